import pytest

from bot.rules import Refusal, Sheet
from bot.rules.model.dr import dr_against_source, flexible_at, put_on_place, read_typed_dr
from bot.rules.model.traits import level_of, spell_all, vulnerability
from bot.rules.model.typed_traits import read_traits
from bot.sheets import read_sheet
from tests.sheets.samples import GCA5, gcs1, saved


@pytest.mark.parametrize(("tl", "impaling"), [(5, 4), (6, 2)])
def test_the_tech_level_decides_a_split_typed_or_imported(tl, impaling):
    typed = Sheet()
    put_on_place(typed, "torso", read_typed_dr("4 / 2*", tl))
    for sheet in (typed, read_sheet(GCA5.replace("4*", "4/2*").encode()).sheet_at(tl)):
        assert [sheet.dr_at("vitals", kind) for kind in ("cut", "pi+", "cr", "imp")] == [4, 4, 2, impaling]
        assert flexible_at(sheet, "vitals", "cr") == 2


def test_bone_is_never_flexible():
    sheet = Sheet(dr={"all": 3}, traits={"Tough Skin": 1})
    assert (sheet.dr_at("skull"), flexible_at(sheet, "skull")) == (5, 3)
    assert flexible_at(Sheet(dr={"all": 3}), "torso") == 0


def test_dr_against_one_source_is_no_general_dr():
    hide = {"type": "dr_bonus", "location": "full body", "amount": 9}
    fur = {"name": "Damage Resistance", "features": [hide], "modifiers": [{"name": "Limited", "notes": "Cold"}]}
    sheet = read_sheet(saved(gcs1(advantages=[fur]))).sheet
    assert (sheet.dr_at("torso"), dr_against_source(sheet, "COLD"), dr_against_source(sheet, None)) == (4, 9, 0)


def test_typed_traits_of_every_kind():
    sheet = Sheet()
    typed = "Vulnerability (Silver, x2), vulnerable to crushing ×3, Hardened 2, Phobia (Dogs, Cats), Hard to Kil"
    found = read_traits(typed)
    found.put_on(sheet)
    blows = [("cut", None), ("cut", "silver"), ("cr", "silver")]
    assert [vulnerability(sheet, *blow) for blow in blows] == [1, 2, 3]
    assert (level_of(sheet, "hardened"), sheet.other_traits) == (2, ["Phobia (Dogs, Cats)", "Hard to Kil"])
    assert ["Did you mean" in str(remark) for remark in found.remarks] == [False, True]
    assert read_traits(", ".join(map(str, spell_all(sheet)))) == found


@pytest.mark.parametrize("typed", ["Vulnerability", "Vulnerability (silver)", "Vulnerability (silver x5)"])
def test_a_vulnerability_needs_a_source_and_a_multiplier(typed):
    with pytest.raises(Refusal, match="silver x2"):
        read_traits(typed)
