"""What a hit does at once, and the other places where the editions part ways."""

import pytest

from tests.rules.bench import Bench


@pytest.mark.parametrize(("edition", "hp", "most"), [("4e", None, 14), ("3e", None, 11), ("4e", 9, 9), ("3e", 9, 9)])
def test_hit_points_default_by_edition(edition, hp, most):
    assert Bench(edition=edition, st=14, ht=11, hp=hp).standing.maximum == most


@pytest.mark.parametrize(
    ("edition", "hp", "points", "shock"),
    [("4e", 10, 3, 3), ("4e", 19, 9, 4), ("4e", 20, 1, 0), ("4e", 20, 5, 2), ("4e", 35, 11, 3), ("3e", 30, 9, 9)],
)
def test_shock(edition, hp, points, shock):
    bench = Bench(edition=edition, hp=hp)
    bench.wound(points)
    assert bench.ann.shock == shock


@pytest.mark.parametrize(
    ("place", "points", "target"),
    [
        ("torso", 10, None), ("torso", 11, 12), ("neck", 10, None), ("neck", 11, 12), ("groin", 10, None),
        ("skull", 1, None), ("skull", 2, 12), ("face", 2, 12), ("head", 2, 12), ("left eye", 2, 12), ("vitals", 2, 12),
        ("face", 11, 7), ("head", 11, 7), ("vitals", 11, 7), ("groin", 11, 7), ("skull", 11, 2), ("left eye", 3, 2),
        ("left hand", 6, None), ("left hand", 7, 12),
    ],
)  # fmt: skip
def test_fourth_edition_knockdown_at_20_hp(place, points, target):
    bench = Bench(hp=20, ht=12)
    bench.wound(points, place)
    if target is None:
        assert bench.owed == {}
    else:
        bench.roll(3)
        assert bench.targets == [target]


@pytest.mark.parametrize(
    ("ht", "total", "conditions"),
    [
        (10, 10, set()),
        (10, 11, {"stunned", "prone"}),
        (10, 14, {"stunned", "prone"}),
        (10, 15, {"stunned", "prone", "unconscious"}),
        (15, 17, {"stunned", "prone", "unconscious"}),
        (16, 17, {"stunned", "prone"}),
    ],
)
def test_what_a_fourth_edition_knockdown_roll_does(ht, total, conditions):
    bench = Bench(ht=ht)
    bench.wound(6)
    bench.roll(total)
    assert bench.conditions == conditions


@pytest.mark.parametrize(
    ("damage", "place", "dice", "conditions"),
    [
        ("6", "torso", [], set()),
        ("7", "torso", [12], {"stunned"}),
        ("7", "torso", [18], {"stunned", "prone"}),
        ("5", "left hand", [], set()),
        ("4", "skull", [12], set()),
        ("4", "skull", [13], {"prone", "unconscious"}),
        ("5", "skull", [], {"stunned"}),
        ("7", "skull", [], {"stunned", "unconscious"}),
        ("1", "face", [13], {"prone", "unconscious"}),
        ("7", "face", [12, 13], {"stunned", "prone", "unconscious"}),
        ("1 cr", "vitals", [13], {"prone", "unconscious"}),
        ("1 imp", "vitals", [], set()),
    ],
)
def test_third_edition_stun_and_knockout_at_12_hp(damage, place, dice, conditions):
    bench = Bench(edition="3e", ht=12)
    bench.wound(damage, place)
    bench.roll(*dice)
    assert bench.conditions == conditions


@pytest.mark.parametrize(("edition", "hp", "left"), [("4e", 12, 3), ("4e", 10, 3), ("4e", 19, 6), ("3e", 19, 3)])
def test_where_reeling_begins(edition, hp, left):
    bench = Bench(edition=edition, hp=hp)
    bench.wound(hp - left - 1)
    assert "reeling" not in bench.conditions
    bench.wound(1)
    assert "reeling" in bench.conditions


@pytest.mark.parametrize(("edition", "lines"), [("4e", [-12, -24, -36, -48]), ("3e", list(range(-12, -60, -5)))])
def test_death_lines_and_certain_death(edition, lines):
    bench, crossed = Bench(edition=edition, hp=12), []
    for left in range(11, -60, -1):
        bench.wound(1)
        if bench.owed.get("death", 0) > len(crossed):
            crossed.append(left)
    assert crossed == lines
    assert not bench.ann.dead
    bench.wound(1)
    assert (bench.conditions, bench.owed) == ({"dead"}, {})


@pytest.mark.parametrize(
    ("edition", "left", "target"), [("4e", 0, 12), ("4e", -9, 12), ("4e", -10, 11), ("4e", -39, 9), ("3e", -39, 12)]
)
def test_the_roll_to_stay_conscious(edition, left, target):
    bench = Bench(edition=edition, hp=10, ht=12)
    bench.wound(10 - left)
    bench.roll(*[3] * sum(bench.owed.values()))
    assert [check.target for check in bench.checks if check.purpose == "consciousness"] == [target]


@pytest.mark.parametrize(
    ("options", "scale"),
    [({"hp": 19}, 1), ({"hp": 20}, 2), ({"hp": 39}, 3), ({"hp": 39, "edition": "3e"}, 1), ({"damage": "severity"}, 5)],
)
def test_bands_follow_the_scale(options, scale):
    bench = Bench(**options)
    wounds = [bench.wound(points) for points in (scale, scale + 1, 3 * scale, 3 * scale + 1, 8 * scale, 8 * scale + 1)]
    bands = ["superficial", "light", "light", "serious", "serious", "critical"]
    assert [bench.play.band(bench.ann, wound) for wound in wounds] == bands


@pytest.mark.parametrize(
    ("edition", "restores", "most_patients"),
    [
        ("4e", [-4, -4, -3, -3, -2, -2, -1, -1, 0, 1, 1, 1, 1, 1], 200),
        ("3e", [None, -4, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0], 100),
    ],
)
def test_care_at_every_tech_level(edition, restores, most_patients):
    rows = [Bench(edition=edition, tl=tl).play.care for tl in range(14)]
    assert [row.minutes for row in rows] == [30] * 5 + [20] * 3 + [10] * 6
    assert [row.restores for row in rows] == restores
    assert [row.rounds for row in rows] == [0] + [1] * 8 + [2, 3, 4, 5, 5]
    assert [row.days for row in rows[1:]] == [7, 7, 7, 3, 2] + [1] * 8
    assert [row.patients for row in rows] == [0, 10, 10, 10, 10, 15, 20, 25, 50, 50, 50, 100] + [most_patients] * 2
