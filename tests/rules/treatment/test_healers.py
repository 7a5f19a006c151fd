"""A healer's skill, its defaults, and who is fit to treat."""

import pytest

from bot.rules.injury.conditions import kill, knock_out
from bot.rules.model.events import TYPED, typed_level
from bot.rules.model.refusal import Refusal
from bot.rules.treatment.firstaid import first_aid
from bot.rules.treatment.healers import Healer, can_treat, skill_level
from bot.rules.treatment.spells import cast
from bot.text import term
from tests.rules.sickbed import Sickbed


@pytest.mark.parametrize(
    ("edition", "iq", "skills", "levels"),
    [
        ("4e", 12, {}, [8, 5, 0]),
        ("3e", 12, {}, [7, 5, 0]),
        ("4e", 10, {"Physician": 14}, [14, 14, 9]),
        ("4e", 10, {"First Aid": 18}, [18, 7, 6]),
        ("4e", 10, {"First Aid": 11, "Physician": 13, "Surgery": 12}, [13, 13, 12]),
        ("4e", 14, {"Physician": 8}, [10, 8, 3]),
    ],
)
def test_first_aid_physician_and_surgery_take_their_best_default(edition, iq, skills, levels):
    bed = Sickbed(edition=edition, iq=iq, skills=skills)
    assert [
        skill_level(bed.play, bed.ann.sheet, name).value for name in ("First Aid", "Physician", "Surgery")
    ] == levels


def test_a_typed_skill_and_modifier_replace_the_sheets_and_are_marked():
    bed = Sickbed(healing="harn", skills={"First Aid": 15})
    check = bed.do(first_aid, bed.ann, bed.wound(3), Healer(bed.ann, 9, 2), dice=[10])
    assert check.base == (typed_level(term("skill", "First Aid")), 9)
    assert check.modifiers == ((TYPED, 2),)
    assert check.typed


@pytest.mark.parametrize(
    ("fell", "state"), [(knock_out, "unconscious"), (lambda play, who: kill(play, who, ""), "dead")]
)
def test_the_dead_and_the_unconscious_treat_nobody(fell, state):
    bed = Sickbed()
    doctor = bed.add("Doc", skills={"Physician": 18})
    assert can_treat(doctor)
    bed.do(fell, doctor)
    assert not can_treat(doctor)
    with pytest.raises(Refusal, match=state):
        bed.do(first_aid, bed.ann, bed.wound(3), Healer(doctor), dice=[10, 6])


def test_under_severity_a_wounded_healer_takes_their_penalty_and_half_of_it_on_a_spell():
    bed = Sickbed(healing="harn", damage="severity")
    doctor = bed.add("Doc", skills={"Physician": 14}, spells={"Minor Healing": 14})
    bed.wound(80, who=doctor)
    assert bed.do(first_aid, bed.ann, bed.wound(15), Healer(doctor), dice=[10]).target == 10
    bed.do(cast, bed.ann, "minor", 1, Healer(doctor), dice=[10])
    assert bed.targets == [12]


def test_shock_modifies_no_roll():
    bed = Sickbed(healing="harn", skills={"First Aid": 12})
    wound = bed.wound(4)
    assert bed.ann.shock == 4
    assert bed.do(first_aid, bed.ann, wound, Healer(bed.ann), dice=[10]).target == 12
