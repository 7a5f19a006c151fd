import pytest

from bot.rules import Sheet

MAIL = Sheet(
    dr={"all": 1, "torso": 4, "arm": 2, "left arm": 3, "hand": 5, "face": 6, "foot": 0},
    typed_dr={"torso": {"cr": 2}},
)


@pytest.mark.parametrize(
    ("place", "dr"),
    [
        ("torso", 4), ("vitals", 4), ("groin", 4), ("right arm", 2), ("right forearm", 2), ("left arm", 3),
        ("left forearm", 3), ("left finger", 5), ("head", 6), ("left toe", 0), ("neck", 1), ("left eye", 1),
        ("skull", 3),
    ],
)  # fmt: skip
def test_a_place_wears_the_nearest_armour_on_the_sheet(place, dr):
    assert MAIL.dr_at(place) == dr


def test_armour_may_differ_against_one_type():
    assert [MAIL.dr_at("vitals", "cr"), MAIL.dr_at("vitals", "cut"), MAIL.dr_at("neck", "cr")] == [2, 4, 1]


def test_fatigue_follows_health_until_it_is_given():
    assert [Sheet(ht=13).max_fp, Sheet(ht=13, fp=0).max_fp] == [13, 0]


def test_armour_against_piercing_meets_each_size_that_has_no_figure_of_its_own():
    sheet = Sheet(dr={"torso": 5}, typed_dr={"torso": {"pi": 12, "pi++": 8}, "arm": {"pi+": 3}})
    types = ("pi-", "pi", "pi+", "pi++", "imp")
    assert [sheet.dr_at("vitals", type) for type in types] == [12, 12, 12, 8, 5]
    assert [sheet.dr_at("left arm", type) for type in types] == [0, 0, 3, 0, 0]
