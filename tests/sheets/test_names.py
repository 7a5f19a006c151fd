import pytest

from bot.sheets import read_sheet
from tests.sheets.samples import GCA5, gcs, saved


def traits(*rows):
    return read_sheet(saved(gcs(traits=list(rows)))).sheet.traits


def options(*names):
    return [{"name": name.lstrip("-"), "disabled": name.startswith("-")} for name in names]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("rapid healing, very", {"Very Rapid Healing": 1}),
        ("Slow Healing 2", {"Slow Healing": 2}),
        ("Hard to Subdue (3)", {"Hard to Subdue": 3}),
        ("Easy to Kill 2 [-4]", {"Easy to Kill": 2}),
        ("Hard to Kill [10]", {"Hard to Kill": 1}),
        ("Haemophilia", {"Hemophilia": 1}),
        ("Unhealing (Partial)", {"Unhealing": 1}),
        ("Low Pain Threshold  [Only on Mondays]", {"Low Pain Threshold": 1}),
        ("Homogeneous", {"Homogenous": 1}),
        ("Injury Tolerance (No Blood, No Neck, Unliving)", {"No Blood": 1, "No Neck": 1, "Unliving": 1}),
        ("Injury Tolerance: Diffuse", {"Diffuse": 1}),
        ("Regeneration (Very Fast)", {"Regeneration (Very Fast)": 1}),
        ("Regeneration", {"Regeneration (Regular)": 1}),
        ("Resistant to Disease (+8)", {"Resistant to Disease (+8)": 1}),
        ("Resistant to Disease 5", {"Resistant to Disease": 1}),
        ("Resistant (Sickness, +3)", {"Resistant to Disease": 1}),
        ("Immunity to Metabolic Hazards", {"Immunity to Metabolic Hazards": 1}),
        ("Fragile (Brittle)", {"Fragile (Brittle)": 1}),
        ("Damage Resistance 5 (Hardened 2)", {"Hardened": 2}),
        ("Injury Tolerance (Damage Reduction 3)", {"Damage Reduction": 3}),
        ("Immunity to Motion Sickness", {}),
        ("Legal Immunity", {}),
        ("Healing", {}),
        ("Fit of Rage", {}),
        ("Regeneration (Fast; Radiation Only)", {}),
    ],
)
def test_traits_by_name(name, expected):
    assert traits({"name": name}) == expected


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ({"name": "Injury Tolerance", "modifiers": options("-Diffuse", "No Vitals")}, ["No Vitals"]),
        ({"name": "Injury Tolerance", "local_notes": "No brain.  Unliving"}, ["No Brain", "Unliving"]),
        ({"name": "Regeneration", "modifiers": options("-Extreme", "Slow")}, ["Regeneration (Slow)"]),
        ({"name": "Resistant", "modifiers": options("Disease", "-Immunity", "+8")}, ["Resistant to Disease (+8)"]),
        ({"name": "Resistant", "modifiers": options("-Disease", "Poison", "Immunity")}, ["Immunity to Poison"]),
        ({"name": "Resistant", "notes": "Immune to disease"}, ["Immunity to Disease"]),
        ({"name": "Resistant to Poison", "notes": "No help against disease"}, ["Resistant to Poison"]),
        ({"name": "Resistant", "modifiers": options("@Poison or Sickness@", "+3")}, []),
        ({"name": "Immunity to @What@", "replacements": {"What": "Disease"}}, ["Immunity to Disease"]),
        ({"name": "Fit", "disabled": True}, []),
        ({"name": "Werewolf", "disabled": True, "children": [{"name": "Fit"}]}, []),
        ({"name": "Fit", "type": "trait_container"}, []),
        ({"name": "Hard to Kill", "can_level": True}, []),
    ],
)
def test_traits_by_what_is_switched_on(row, expected):
    assert list(traits(row)) == expected


def test_levels_add_up_and_the_computed_level_wins():
    rows = {"name": "Hard to Kill", "levels": 1.5}, {"name": "Hard to Kill", "levels": 1, "calc": {"current_level": 3}}
    assert traits(*rows) == {"Hard to Kill": 4}


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        ("Fit", "Very Fit"),
        ("Unfit", "Very Unfit"),
        ("Rapid Healing", "Very Rapid Healing"),
        ("Slow Healing", "Unhealing"),
        ("Regeneration (Slow)", "Regeneration (Fast)"),
        ("Resistant to Disease (+8)", "Immunity to Disease"),
        ("Unliving", "Diffuse"),
    ],
)
def test_the_strongest_of_a_family_is_kept(weaker, stronger):
    rows = {"name": weaker}, {"name": stronger}
    assert traits(*rows) == traits(*reversed(rows)) == {stronger: 1}


@pytest.mark.parametrize(
    ("name", "level", "level_names", "expected"),
    [
        ("Fit", 1, ",Very Fit", "Fit"),
        ("Rapid Healing", 2, ",Very Rapid Healing", "Very Rapid Healing"),
        ("Regeneration", 3, "Slow,Regular,Fast", "Regeneration (Fast)"),
        ("Resistant to Disease", 2, "+3,+8,Immune", "Resistant to Disease (+8)"),
        ("Resistant to Disease", 3, "+3,+8,Immune", "Immunity to Disease"),
    ],
)
def test_a_gca5_level_can_choose_the_trait(name, level, level_names, expected):
    chosen = f"{name}</name><level>{level}</level><calcs><levelnames>{level_names}"
    save = GCA5.replace("Fit</name><level>2</level><calcs><levelnames>,Very Fit", chosen)
    assert read_sheet(save.encode()).sheet.traits == {expected: 1, "Hard to Kill": 2}


def test_skills_and_spells_match_whole_names():
    def levelled(*names):
        return [{"name": name, "calc": {"level": 15}} for name in names]

    skills = [*levelled("Mental Surgery", "Physician/TL8 (Elves)", "Minor Healing"), {"name": "First Aid"}]
    spells = levelled("Healing Slumber", "Resist Disease", "Resist Fire", "HEAL BURNS", "Critical Healing")
    imported = read_sheet(saved(gcs(skills=skills, spells=spells)))
    assert imported.sheet.skills == {"Physician": 15}
    assert imported.sheet.spells == {"Resist Fire": 15, "Heal Burns": 15, "Critical Healing": 15}
    assert list(map(str, imported.notes)) == ["First Aid has no level. Set it by hand."]


def test_esoteric_medicine_and_the_further_spells_are_read():
    further = ["Stop Bleeding", "Great Healing", "Cure Disease", "Neutralize Poison", "Awaken", "Lend Energy"]
    further += ["Restoration", "Regeneration"]
    spells = [{"name": name, "calc": {"level": 15}} for name in further]
    skills = [{"name": "Esoteric Medicine", "difficulty": "per/h", "calc": {"level": 13}}]
    sheet = read_sheet(saved(gcs(skills=skills, spells=spells))).sheet
    assert sheet.spells == dict.fromkeys(further, 15)
    assert sheet.other_skills["Esoteric Medicine"].level == 13
