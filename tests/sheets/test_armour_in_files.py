"""DR as files write it, and which of it wears."""

import pytest

from bot.rules import Character
from bot.rules.model.wear import ablating, ablation_at, worn
from tests.sheets.samples import FANTASY_GROUNDS, GCA5, gcs, gcs1, read


def with_torso(figure):
    return read(GCA5.replace("4*", figure))


def bonus(amount, location, **more):
    return {"type": "dr_bonus", "amount": amount, "location": location, **more}


def hide(*modifiers, features=None):
    features = [bonus(1, "full body", per_level=True)] if features is None else features
    return {"name": "Damage Resistance", "levels": 10, "modifiers": list(modifiers), "features": features}


def gear(name, *features):
    return {"description": name, "equipped": True, "quantity": 1, "features": list(features)}


def wears(sheet, place):
    return sheet.dr_at(place), ablation_at(sheet, place), ablating(sheet, place)


@pytest.mark.parametrize(
    ("figure", "piercing", "crushing"),
    [("37/7[note]*", 37, 7), ("1/3/3", 3, 1), ("8/24", 24, 8), ("12/5* + 23", 35, 28)],
)
def test_a_split_is_read_by_size(figure, piercing, crushing):
    imported = with_torso(figure)
    assert (imported.sheet.dr_at("torso", "pi+"), imported.sheet.dr_at("torso", "cr")) == (piercing, crushing)
    assert [imported.sheet_at(tl).dr_at("torso", "imp") for tl in (5, 6)] == [piercing, crushing]
    assert not any("not understood" in str(note) for note in imported.notes)


@pytest.mark.parametrize(("figure", "dr"), [("5F + 2", 7), ("spec.", 0), ("99999", 10_000)])
def test_what_can_be_read_is_taken_and_the_importer_is_told(figure, dr):
    imported = with_torso(figure)
    assert imported.sheet.dr_at("torso") == dr
    assert any(f"“{figure}” as {dr}." in str(note) for note in imported.notes)


def test_gcs_dr_that_is_text_is_read_or_told_of():
    document = gcs()
    torso = next(each for each in document["settings"]["body_type"]["locations"] if each["id"] == "torso")
    torso["calc"]["dr"] = "4/2*"
    assert read(document).sheet.dr_at("torso", "cr") == 2
    torso["calc"]["dr"] = {"all": 3, "crushing": "half"}
    assert any("“half” as 0" in str(note) for note in read(document).notes)


def test_plate_over_an_ablative_hide_does_not_wear():
    plate = gear("Plate", bonus(6, "torso"))
    sheet = read(gcs1(advantages=[hide({"name": "Ablative"})], equipment=[plate])).sheet
    assert "Ablative" in sheet.traits
    assert [wears(sheet, place) for place in ("torso", "left arm", "skull")] == [
        (16, "Ablative", 10), (10, "Ablative", 10), (12, "Ablative", 10),
    ]  # fmt: skip


def test_a_modifier_that_is_switched_off_does_nothing():
    sheet = read(gcs1(advantages=[hide({"name": "Ablative", "disabled": True})], equipment=[])).sheet
    assert wears(sheet, "torso") == (10, None, 0)


def test_ablative_gear_wears_only_where_it_is_worn():
    vest = gear("Semi-Ablative Vest", bonus(12, "torso"))
    sheet = read(gcs1(advantages=[hide()], equipment=[vest])).sheet
    assert [wears(sheet, place) for place in ("vitals", "groin")] == [(22, "Semi-Ablative", 12), (10, None, 0)]


def test_ablative_dr_against_fire_alone_leaves_the_rest_whole():
    shield = hide({"name": "Ablative"}, {"name": "Limited", "notes": "Fire"})
    sheet = read(gcs1(advantages=[shield], equipment=[gear("Mail", bonus(4, "torso"))])).sheet
    burnt = Character("a", "Ann", sheet=sheet, wear={"torso": 7})
    assert [burnt.sheet.dr_at("torso", type) - worn(burnt, "torso", type).lost for type in ("burn", "cut")] == [7, 4]


def test_gca5_says_it_of_a_renamed_trait_and_of_gear():
    trait = "<trait><name>Golem Damage Resistance</name><level>3</level><modifiers><modifier><name>Ablative</name>"
    sheet = read(GCA5.replace("<advantages>", f"<advantages>{trait}</modifier></modifiers></trait>")).sheet
    assert wears(sheet, "torso") == (4, "Ablative", 3)
    vest = "<name>Ablative Vest</name><armordata><chardr>3/1*</chardr><location>torso, groin</location></armordata>"
    sheet = read(GCA5.replace("</traits>", f"<equipment><trait>{vest}</trait></equipment></traits>")).sheet
    assert wears(sheet, "torso") == (4, "Ablative", 3)


def test_an_export_says_it_in_a_traits_name_and_cannot_of_gear():
    trait = "<adslist><id-9><name>Damage Resistance 1 (Semi-Ablative)</name></id-9>"
    vest = "<inventorylist><id-1><name>Ablative Vest</name></id-1></inventorylist></character>"
    imported = read(FANTASY_GROUNDS.replace("<adslist>", trait).replace("</character>", vest))
    assert wears(imported.sheet, "torso")[1:] == ("Semi-Ablative", 1)
    assert any("“Ablative Vest”" in str(note) for note in imported.notes)
