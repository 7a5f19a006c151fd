import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.engine.sheet_options.weapons import arm
from bot.rules import Refusal, Sheet, parse_damage
from bot.rules.model.sheet import Weapon
from bot.sheets import read_file, read_text

SCORES = "Ghoul\nST 14; DX 12; IQ 8; HT 13\n"
GHOUL = """Ghoul
ST: 14 HP: 16 Speed: 6.25
DX: 12 Will: 10 Move: 6
IQ: 8 Per: 11
HT: 13 FP: 13 SM: -1
Dodge: 9 Parry/Block: 10 DR: 2
Rusty Knife (14): 1d+1 cutting or 1d-1 impaling + follow-up 2 points toxic. Reach C, 1.
Short Bow (12): 1d(2) piercing. Ranged, with Acc 1, 1/2D 140, Max 210, Shots 1(2), Bulk -6.
Traits: Bad Smell; Hard to Kill 2; High Pain Threshold; Injury Tolerance (No Blood; No Vitals); Night Vision 9.
Skills: First Aid/TL3-9; Knife-14; Survival (Swampland)-12.
"""
TAIL = GHOUL[GHOUL.index("Rusty") :]
ON_ONE_LINE = (
    "ST 14 [40]; DX 12 [40]; IQ 8 [-40]; HT 13 [30]. HP 16; Will 10; Per 11; FP 13; Basic Speed 6.25, Basic Move 6, "
    "Dodge 9, Parry 10, Block 10, SM -1, DR 2.\n"
)
STYLES = {
    "on one line": f"Ghoul\n{ON_ONE_LINE}{TAIL}",
    "after its name": f"Ghoul: {ON_ONE_LINE}{TAIL}",
    "with no line breaks": GHOUL.replace("\n", " "),
    "with emoji and hard spaces": f"🧟 {GHOUL}".replace("Short", "- Short").replace(" ", "\xa0"),
    "double spaced": GHOUL.replace("\n", "\n\n"),
    "a cell to a line": GHOUL[: -len(TAIL)].replace(": ", ":\n|\n") + TAIL,
    "tabs and typeset signs": GHOUL.replace(": ", ":\t").replace("-1", "−1").replace("1/2D", "½D").replace("-6", "–6"),
    "hyphenated": GHOUL.replace("cutting", "cut-\nting")
    .replace("Threshold", "Thresh\xad\nold")
    .replace("e-14", "e-\n14"),
    "a forum's": "[b]" + GHOUL.replace("Ghoul", "Ghoul[/b]").replace("Traits:", "[i]Traits:[/i]"),
    "markdown": "## Ghoul\n\n| ST | DX | IQ | HT |\n|---|---|---|---|\n| 14 | 12 | 8 | 13 |\n\n"
    "**HP** 16; **Will:** 10; __Per__ 11; *FP* 13; **Speed** 6,25; Move 6; Dodge 9; Parry 10; Block 10; SM -1; DR 2\n"
    + "".join(f"- **{line.replace(':', ':**', 1)}\n" for line in TAIL.splitlines()),
    **{
        f"wrapped at {width}": "\n".join(
            textwrap.fill(line, width, break_on_hyphens=False) for line in f"Ghoul\n{ON_ONE_LINE}{TAIL}".split("\n")
        )
        for width in range(24, 64, 3)
    },
}


def read(text):
    (found,) = read_text(text)
    return found


def weapons(line):
    return read(SCORES + line).sheet.weapons


def test_a_block_in_columns():
    found = read(GHOUL)
    sheet = found.sheet
    assert (found.name, found.unread, found.notes, found.estimated) == ("Ghoul", [], [], [])
    assert (sheet.st, sheet.dx, sheet.iq, sheet.ht, sheet.hp, sheet.fp) == (14, 12, 8, 13, 16, 13)
    assert (sheet.will, sheet.per, sheet.sm, sheet.speed, sheet.move) == (10, 11, -1, 6.25, 6)
    assert (sheet.dodge, sheet.parry, sheet.block, sheet.dr_at("torso"), sheet.dr_at("skull")) == (9, 10, 10, 2, 4)
    assert sheet.weapons == {
        "Rusty Knife (cut)": Weapon("1d+1 cutting", 14, "Knife", reach="C, 1"),
        "Rusty Knife (imp)": Weapon("1d-1 impaling + follow-up 2 toxic", 14, "Knife", reach="C, 1"),
        "Short Bow": Weapon("1d(2) piercing", 12, ranged=True, acc=1, half_range=140, max_range=210, bulk=-6),
    }
    assert sheet.traits == {"Hard to Kill": 2, "High Pain Threshold": 1, "No Blood": 1, "No Vitals": 1}
    assert sheet.other_traits == ["Bad Smell", "Night Vision 9"]
    assert sheet.skills == {"First Aid": 9}
    assert sheet.other_skills["Survival (Swampland)"].attribute == "iq"


@pytest.mark.parametrize("style", STYLES)
def test_every_style_gives_the_same_foe(style):
    assert read(STYLES[style]) == read(GHOUL)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_file_as_it_is_saved(encoding):
    (found,) = read_file(GHOUL.replace("Ghoul", "Carniçal").replace("\n", "\r\n").encode(encoding))
    assert (found.name, found.sheet) == ("Carniçal", read(GHOUL).sheet)


def test_a_block_in_portuguese():
    found = read(
        "Lobo Atroz\nST 16; DX 12; IQ 4; HT 12; PV 18; Vont 11; Veloc. Básica 6,75; Desloc. 9; MT +1\n"
        "Esquiva: 9 Aparar: N/D RD: 2 (Pele Resistente)\n"
        "Mordida (NH 14): 1d+1 de dano por corte + acompanhamento 2 pontos de toxina. Alcance C.\n"
        "Cuspe (12): 1d cor; Prec 2; Alcance 10/1.200; CdT 3; Rco 2.\n"
        "Vantagens: Hipoalgia; Quadrúpede; Vulnerabilidade (prata x2).\nPerícias: Primeiros Socorros 11."
    )
    sheet = found.sheet
    assert (found.unread, sheet.hp, sheet.will, sheet.speed, sheet.move, sheet.sm) == ([], 18, 11, 6.75, 9, 1)
    assert sheet.weapons == {
        "Mordida": Weapon("1d+1 cut + 2 tox", 14, parry="no", unarmed=True, reach="C"),
        "Cuspe": Weapon("1d cor", 12, ranged=True, acc=2, half_range=10, max_range=1200, rof=3, rcl=2),
    }
    assert sheet.traits == {"High Pain Threshold": 1, "Tough Skin": 1}
    assert (sheet.body.name, sheet.vulnerabilities, sheet.skills) == ("quadruped", {"silver": 2}, {"First Aid": 11})


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Club (12) 1d+2 cr", {"Club": Weapon("1d+2 cr", 12)}),
        ("Club-12: 2 dice crushing damage", {"Club": Weapon("2d crushing", 12)}),
        ("Club\nDamage: 1d cr\nSkill: 12\nParry: -1U", {"Club": Weapon("1d cr", 12, parry=8, unbalanced=True)}),
        ("Foil (Rapier-13): thr+1 imp", {"Foil": Weapon("thr+1 imp", 13, "Rapier", fencing=True)}),
        ("Maul (13): swing 3d cr (3d+1 if raging)", {"Maul": Weapon("3d cr", 13)}),
        ("Brand (9): 1d cut (plus linked 1d burn)", {"Brand": Weapon("1d cut + linked 1d burn", 9)}),
        ("Dirk (9): 1d cut/imp", {"Dirk (cut)": Weapon("1d cut", 9), "Dirk (imp)": Weapon("1d imp", 9)}),
        (
            "Staff (9): 1d+2 cr (swing) or 1d cr (thrust)",
            {"Staff (swing)": Weapon("1d+2 cr", 9), "Staff (thrust)": Weapon("1d cr", 9)},
        ),
        (
            "Pike (9): 1d cut, Reach 1; 2d imp, Reach 2, 3*",
            {"Pike (cut)": Weapon("1d cut", 9, reach="1"), "Pike (imp)": Weapon("2d imp", 9, reach="2, 3*")},
        ),
        (
            "Dart (9): 1d imp. Reach C; can be thrown, Range ×1/×1.5",
            {
                "Dart (imp)": Weapon("1d imp", 9, reach="C"),
                "Dart (thrown)": Weapon(
                    "1d imp", 9, ranged=True, thrown=True, half_range=1, max_range=1.5, range_by_st=True
                ),
            },
        ),
        (
            "Shotgun, 12G (13): 1d+1 pi, Acc 3, Range 40/1,800, RoF 2x9, ST 10†",
            {"Shotgun, 12G": Weapon("1d+1 pi", 13, ranged=True, acc=3, half_range=40, max_range=1800, rof=18)},
        ),
        ("Chakram (9): 1d cut, thrown", {"Chakram": Weapon("1d cut", 9, ranged=True, thrown=True)}),
        ("Javelin (9): 1d imp, Max 25", {"Javelin": Weapon("1d imp", 9, ranged=True, thrown=True, max_range=25)}),
        ("Dart Gun (9): 1d imp, Max 25", {"Dart Gun": Weapon("1d imp", 9, ranged=True, max_range=25)}),
        (
            "Cleaver (9): 1d cut. Reach 1; can be thrown.",
            {
                "Cleaver (cut)": Weapon("1d cut", 9, reach="1"),
                "Cleaver (thrown)": Weapon("1d cut", 9, ranged=True, thrown=True),
            },
        ),
        ("Pot (9): 2d cr ex [1d]. Thrown.", {"Pot": Weapon("2d cr ex [1d]", 9, ranged=True, thrown=True)}),
        (
            "Frost Breath (14): A cone that does 2d burning as large-area injury.",
            {"Frost Breath": Weapon("2d burning @large area", 14, ranged=True)},
        ),
        ("| Weapon | Skill | Damage |\n|-|-|-|\n| Axe | 13 | 2d cut |", {"Axe": Weapon("2d cut", 13)}),
        ("Equipment: Cloak; Cosh (Reach C, 1d cr).", {"Cosh": Weapon("1d cr", reach="C")}),
        ("Spike (12): 1d imp, or 2d with a run. The victim takes 1d toxic.", {"Spike": Weapon("1d imp", 12)}),
    ],
)
def test_attacks(line, expected):
    assert weapons(line) == expected


@pytest.mark.parametrize(
    "line",
    [
        "Wail (Resisted by Will): The victim flees for 1d minutes.",
        "Web (14): Binding ST 20. Range 50, Acc 3. Costs 2 fatigue.",
        "Gore (12): 1d8 imp.",
        "Gore (12): 2d stabby.",
        "Notes: The young have ST 9, DX 10, IQ 6 and a bite (10): 1d-3 cutting.",
        "Fright Check: -2",
    ],
)
def test_what_is_no_attack_is_shown_whole(line):
    found = read(SCORES + line)
    assert (found.sheet.weapons, found.unread) == ({}, [line])


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("Move 6 (Air Move 12)", "Move … (Air Move 12)"),
        ("HP 10-14", "HP 10-14"),
        ("Will 12.5", "Will 12.5"),
        ("DR 15 (not vs. silver)", "not vs. silver"),
        ("DR 4,0,2", "4,0,2"),
        ("Horn (12): 2d imp. Counts as a weapon. Reach 1.", "Counts as a weapon"),
        ("Skills: Stealth-12; Lurking", "Lurking"),
    ],
)
def test_a_part_that_is_left_out_is_shown(line, shown):
    (unread,) = read(SCORES + line).unread
    assert shown in unread


def test_a_level_that_is_taken_from_a_skill_is_told():
    found = read(f"{SCORES}Long Knife: 1d cut\nCosh: 1d cr\nSkills: Fast-Draw (Knife)-15; Knife (E) DX+1 [2]-13.")
    assert [weapon.level for weapon in found.sheet.weapons.values()] == [13, None]
    assert [note.id for note in found.notes if "level" in note.id] == ["block-level-taken", "block-no-level"]


def test_a_parry_goes_to_the_weapon_that_it_names():
    sheet = read(f"{SCORES}Parry 11 (unarmed)\nPunch (14): 1d cr\nAxe (10): 1d cut\nBite (14): 1d cut").sheet
    assert (sheet.parry, [weapon.parry for weapon in sheet.weapons.values()]) == (None, [11, None, "no"])


@pytest.mark.parametrize(
    ("line", "torso", "skull", "arm"),
    [
        ("DR 4 (torso), 2 (limbs)", 4, 2, 2),
        ("DR 1 (4 on the skull)", 1, 6, 1),
        ("DR: torso 12/5* + 3, arms and legs 1", 15, 2, 1),
        ("DR 4 (torso) 2 (arms)", 4, 2, 2),
        ("DR 2 (flexible) + 3 (ablative)", 5, 7, 5),
        ("DR 3 (Hardened 1)", 3, 5, 3),
        ("DR 3 (torso only)", 3, 2, 0),
        ("Traits: DR 3", 3, 5, 3),
        ("DR 5\nTraits: Damage Resistance 3; DR 9 (against cold).", 5, 7, 5),
    ],
)
def test_dr(line, torso, skull, arm):
    found = read(SCORES + line)
    assert [found.sheet.dr_at(place) for place in ("torso", "skull", "left arm")] == [torso, skull, arm]
    assert not found.unread


def test_one_place_may_be_ablative():
    sheet = read(f"{SCORES}DR 2, torso 8 (ablative)").sheet
    assert (sheet.traits, sheet.layering["torso"].ablation) == ({}, "Ablative")


def test_dr_against_fire_alone():
    sheet = read(f"{SCORES}DR 1\nTraits: DR 4 vs. heat/fire only.").sheet
    assert (sheet.dr_at("torso", "burn"), sheet.dr_at("torso", "cut")) == (5, 1)


@pytest.mark.parametrize(
    ("traits", "body"),
    [
        ("Vermiform", "vermiform"),
        ("Flight (Winged); Quadruped", "winged quadruped"),
        ("Extra Legs (Eight Legs); Horizontal", "arachnoid"),
        ("Extra Legs (Four Legs)", "humanoid"),
    ],
)
def test_a_trait_gives_the_body(traits, body):
    assert read(f"{SCORES}Traits: {traits}.").sheet.body.name == body


def test_several_blocks_keep_their_own_lines():
    first, second, third = read_text(
        f"{SCORES}Skills: Stealth-12\nBone Hound [page 7]\n40 points\nIt never barks.\n"
        "Advantages: Hard to Kill 2 [4].\nTypical Stats\nST 9; DX 13; IQ 3; HT 12/15\nTraits: Hard to Kill 2.\n"
        "rat: st 2, dx 13, iq 3; bite 12: 1d-5 cut"
    )
    assert [each.name for each in (first, second, third)] == ["Ghoul", "Bone Hound", "rat"]
    assert (first.sheet.traits, second.sheet.traits, second.sheet.hp) == ({}, {"Hard to Kill": 2}, 15)
    assert list(third.sheet.weapons) == ["bite"]


def test_a_foe_with_too_few_attributes_lends_nothing_to_the_one_before():
    found = read(f"{SCORES}HP 16\nClaw (12): 1d cut.\n\nWhelp\nHP 6\nNip (9): 1d-4 cut.")
    assert (found.sheet.hp, list(found.sheet.weapons)) == (16, ["Claw"])
    assert found.unread == ["Whelp", "HP 6", "Nip (9): 1d-4 cut."]


@pytest.mark.parametrize("filler", ["word " * 9000, "a\n" * 2001, "1d cut, " * 801], ids=["long", "lines", "dice"])
def test_text_past_a_limit_is_refused(filler):
    with pytest.raises(Refusal, match="too long"):
        read_text(SCORES + filler)


@pytest.mark.parametrize("gap", [at for at, sign in enumerate(GHOUL) if sign in " \n"][::3])
def test_a_stray_word_is_never_dropped_in_silence(gap):
    found = read(f"{GHOUL[:gap]} zorch{GHOUL[gap:]}")
    sheet = found.sheet
    shown = repr(
        [found.name, found.unread, sheet.weapons, sheet.other_traits, sheet.other_skills, *map(str, found.notes)]
    )
    assert "zorch" in shown


_WORDS = sorted(
    {*GHOUL.split(), *"()[]|*/+-.,;:#\t\n", "or", "linked", "sw", "0d", "99999", "x9", "N/A", "é", "ß", "İ"}
)
# All that UTF-8 can encode, which `st.text` would spend seconds finding out.
_SIGNS = st.text(st.characters(exclude_categories=["Cs"]), max_size=2)
_SOUP = st.lists(st.sampled_from(_WORDS).map("{} ".format) | st.sampled_from(_WORDS) | _SIGNS, max_size=30)
_SHEET = TypeAdapter(Sheet)


def assert_is_sound(sheet):
    assert _SHEET.validate_json(_SHEET.dump_json(sheet)) == sheet
    for weapon in sheet.weapons.values():
        parse_damage(weapon.damage)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(_SOUP, st.integers(0, len(GHOUL)), st.integers(0, 30))
def test_any_damage_to_a_block_leaves_valid_sheets(soup, at, lost):
    for found in read_text(GHOUL[:at] + "".join(soup) + GHOUL[at + lost :]):
        assert_is_sound(found.sheet)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(_SOUP)
def test_any_typed_weapon_is_valid_or_refused(soup):
    sheet = Sheet()
    with suppress(Refusal):
        arm(sheet, " ".join(f"Axe 12: 1d cut {''.join(soup)}".split()))
        assert_is_sound(sheet)
