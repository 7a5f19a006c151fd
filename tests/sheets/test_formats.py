import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from bot.rules.model.strength import basic_damage
from bot.sheets import read_sheet
from tests.sheets.samples import FANTASY_GROUNDS, FILES, GCA5, GCS_XML, NAME, NPC, gcs, gcs1, read, saved


def with_body(name, **places):
    locations = [{"id": key, "calc": {"dr": dr}} for key, dr in places.items()]
    return read(gcs(settings={"body_type": {"name": name, "locations": locations}}))


@pytest.mark.parametrize("label", FILES)
def test_every_format_gives_the_same_character(label):
    imported = read_sheet(FILES[label])
    sheet = imported.sheet
    assert (imported.name, imported.format) == (NAME, label)
    assert (sheet.st, sheet.iq, sheet.ht, sheet.hp, sheet.fp) == (12, 13, 11, 14, 10)
    assert (sheet.thrust, sheet.swing) == ("1d-1", "1d+2")
    assert (sheet.skills, sheet.spells) == ({"First Aid": 14}, {"Minor Healing": 12})
    assert sheet.traits == {"Very Fit": 1, "Hard to Kill": 2}
    expected = [4, 4, 6, 4] if "NPC" in label else [4, 4, 2, 0]
    assert [sheet.dr_at(place) for place in ("torso", "vitals", "skull", "left arm")] == expected
    assert len(imported.notes) == ("NPC" in label)


@pytest.mark.parametrize("label", FILES)
def test_only_what_the_file_lacks_is_estimated(label):
    bought = {"First Aid", "Minor Healing", "DR", "thrust", "swing"}
    expected = {"GCS 1": bought, "GCS XML": bought, "Fantasy Grounds NPC": {"DR"}}.get(label, set())
    assert set(map(str, read_sheet(FILES[label]).estimated)) == expected


SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "letter case": lambda text: text.replace("First Aid", "FIRST AID").replace("Fit", "fit").encode(),
    "no-break spaces": lambda text: text.replace("Hard to Kill", " Hard\u00a0to  Kill").encode(),
}


@pytest.mark.parametrize("label", FILES)
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(label, way):
    assert read_sheet(SAVED_AS[way](FILES[label].decode())) == read_sheet(FILES[label])


def test_gca4_exports_keep_their_windows_letters():
    export = FANTASY_GROUNDS.replace("UTF-8", "ISO-8859-1").replace(NAME, "Šárka O’Neil")
    assert read_sheet(export.encode("cp1252")).name == "Šárka O’Neil"


def test_the_oldest_gcs_files_have_no_profile():
    assert read(GCS_XML.replace("<profile>", "").replace("</profile>", "")) == read(GCS_XML)


def test_typed_dr_adds_to_the_general_figure():
    imported = with_body("Humanoid", torso={"all": 4, "crushing": -2, "piercing": 6, "fire": 1, "cold": 9})
    against = {kind: imported.sheet.dr_at("torso", kind) for kind in ("cr", "cut", "pi-", "pi++", "burn")}
    assert against == {"cr": 2, "cut": 4, "pi-": 10, "pi++": 10, "burn": 5}
    assert imported.sheet.source_dr == {"cold": 9}


def test_dr_against_a_source_that_covers_only_some_places_is_left_out_and_named():
    imported = with_body("Humanoid", torso={"all": 4, "cold": 9}, arm={"all": 0})
    assert imported.sheet.source_dr == {}
    assert any("cold" in str(note) for note in imported.notes)


def test_one_size_of_piercing_may_differ_from_the_others():
    sheet = with_body("Humanoid", torso={"all": 4, "piercing": 6, "huge piercing": -6}).sheet
    assert [sheet.dr_at("torso", kind) for kind in ("pi-", "pi", "pi+", "pi++")] == [10, 10, 10, 4]


def test_sub_tables_are_read():
    document = gcs()
    forearm = {"id": "x1", "table_name": "Forearm", "calc": {"dr": {"all": 3}}}
    document["settings"]["body_type"]["locations"][5]["sub_table"] = {"locations": [forearm]}
    sheet = read(document).sheet
    assert (sheet.dr_at("left forearm"), sheet.dr_at("left arm")) == (3, 0)


def test_split_dr_is_lower_against_crushing_and_called_an_estimate():
    imported = read(GCA5.replace("4*", "4/2*+1"))
    assert (imported.sheet.dr_at("torso", "cut"), imported.sheet.dr_at("torso", "cr")) == (5, 3)
    assert list(map(str, imported.estimated)) == ["DR"]


def test_armour_on_one_arm_stays_there():
    sheet = read(GCA5.replace("LeftArm</name><dr>0", "LeftArm</name><dr>3")).sheet
    assert (sheet.dr_at("left forearm"), sheet.dr_at("right forearm")) == (3, 0)


def test_a_matched_pair_is_stored_as_one_so_that_it_can_be_edited_as_one():
    export = FANTASY_GROUNDS.replace("Arms</location><dr>0", "Left Arm</location><dr>1")
    export = export.replace("Legs</location><dr>0", "Right Arm</location><dr>1")
    assert read(export).sheet.dr == {"torso": 4, "arm": 1}


@pytest.mark.parametrize(("location", "eye"), [("full body", 3), ("full_body_except_eyes", 0)])
def test_natural_dr_in_old_files(location, eye):
    hide = {"levels": "3", "features": [{"type": "dr_bonus", "location": location, "amount": 1, "per_level": True}]}
    sheet = read(gcs1(advantages=[hide])).sheet
    assert [sheet.dr_at(place) for place in ("left eye", "skull", "torso", "vitals", "left toe")] == [eye, 5, 7, 7, 3]


def test_striking_st_changes_only_the_dice():
    feature = {"type": "attribute_bonus", "attribute": "st", "limitation": "striking_only", "amount": 4}
    sheet = read(gcs1(advantages=[{"features": [feature]}])).sheet
    assert (sheet.st, sheet.hp, sheet.thrust, sheet.swing) == (10, 12, "1d", "2d")


@pytest.mark.parametrize(("points", "level"), [(1, 10), (2, 11), (3, 11), (4, 12), (7, 12), (8, 13), (20, 16)])
def test_levels_follow_points(points, level):
    surgery = {"name": "Surgery", "difficulty": "IQ/VH", "points": points}
    assert read(gcs1(skills=[surgery])).sheet.skills == {"Surgery": level}


@pytest.mark.parametrize(
    ("st", "dice", "estimated"),
    [(15, ("1d-1", "1d+2"), []), (20, ("7d", "9d+1"), []), (120, ("13d", "15d"), ["thrust", "swing"])],
)
def test_gca5_uses_its_own_damage_table_as_far_as_that_goes(st, dice, estimated):
    imported = read(GCA5.replace("Striking ST</name><score>12", f"Striking ST</name><score>{st}"))
    assert ((imported.sheet.thrust, imported.sheet.swing), list(map(str, imported.estimated))) == (dice, estimated)


def test_dice_are_not_guessed_under_another_damage_table():
    imported = read(gcs(calc={}, settings={"damage_progression": "knowing_your_own_strength"}))
    assert (imported.sheet.thrust, imported.sheet.swing) == (None, None)
    assert any("damage table" in str(note) for note in imported.notes)


@pytest.mark.parametrize(
    ("st", "dice"),
    [
        (0, ("1d-6", "1d-5")),
        (10, ("1d-2", "1d")),
        (19, ("2d-1", "3d+1")),
        (44, ("4d+1", "7d-1")),
        (119, ("12d", "14d")),
    ],
)
def test_basic_damage(st, dice):
    assert basic_damage(st) == dice


def test_no_hp_is_left_to_follow_the_attributes():
    imported = read(gcs1(HP_adj=-12))
    assert imported.sheet.hp is None
    assert any("HP" in str(note) for note in imported.notes)


def test_figures_out_of_range_are_held_and_reported():
    imported = read(NPC.replace("<strength>12", "<strength>5000").replace("<level>14", "<level>99"))
    assert (imported.sheet.st, imported.sheet.skills) == (1000, {"First Aid": 50})
    assert sum("outside" in str(note) for note in imported.notes) == 2


def test_injury_in_the_file_is_reported_and_not_taken():
    imported = read(gcs1(hp_damage=3))
    assert imported.sheet.hp == 14
    assert any("11 of 14" in str(note) for note in imported.notes)


def test_names_are_short_and_storable():
    content = saved(gcs(profile={"name": "?" + "a" * 500})).replace(b"?", rb"\ud800\u0000")
    assert read_sheet(content).name == "a" * 100
    assert read(gcs(profile={})).name == ""


def test_the_size_limit_can_be_had_without_the_readers():
    script = "import sys; from bot.sheets import MAX_BYTES; print(MAX_BYTES, 'bot.sheets.formats' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True)
    assert printed.split() == ["8388608", "False"]
