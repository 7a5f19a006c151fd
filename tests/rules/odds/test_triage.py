"""The odds of first aid, against counts of the 216 throws and against playing every throw."""

from copy import deepcopy
from fractions import Fraction
from itertools import product

import pytest

from bot.rules.model.dice import EnteredDice
from bot.rules.model.refusal import NotUpToDate, Refusal
from bot.rules.odds.triage import advised, prospects, treat_in_turn
from bot.rules.treatment.firstaid import first_aid
from bot.rules.treatment.healers import Healer
from tests.rules.sickbed import SCALES, Sickbed

THROWS = [sum(faces) for faces in product(range(1, 7), repeat=3)]


def weigh(bed, skill=12, minutes=None):
    return bed.do(prospects, bed.ann, Healer(skill=skill), minutes)


def in_216ths(prospect):
    return [chance * 216 for chance in (prospect.success, prospect.helps, prospect.harms)]


def test_treating_the_worst_wound_is_likelier_to_harm_than_to_help():
    bed = Sickbed(hp=10, bleeding=True)
    bed.wound("9 cut")
    bed.wound("3 cr")
    before = deepcopy(bed.play.campaign)
    critical, light = weigh(bed, 13)
    assert (critical.check.target, critical.procedure.minutes, in_216ths(critical)) == (9, 45, [81, 81, 135])
    assert (light.check.target, light.procedure.minutes, in_216ths(light)) == (12, 15, [160, 160, 4])
    assert (critical.advisable, light.advisable) == (False, True)
    assert bed.play.campaign == before


@pytest.mark.parametrize("healing", ["ford", "harn", "both"])
@pytest.mark.parametrize(("counting", "scale"), SCALES[1:4])
@pytest.mark.parametrize(("size", "type", "skill"), [(3, "cr", 17), (6, "cut", 6), (10, "burn", 12)])
def test_the_odds_are_those_of_playing_every_throw(healing, counting, scale, size, type, skill):
    bed = Sickbed(healing=healing, **counting)
    wound = bed.wound(f"{size * scale} {type}")
    bed.wound(f"{25 * scale} tox", cause="poison")
    success = harms = Fraction()
    for total in range(3, 19):
        campaign, events = bed.play.campaign.after(
            lambda play: first_aid(play, ann := play.campaign.characters["Ann"], ann.wounds[0], Healer(skill=skill)),
            EnteredDice([total, 1]),
        )
        ann, chance = campaign.characters["Ann"], Fraction(THROWS.count(total), 216)
        success += chance * events[0].succeeded
        harms += chance * (ann.wounds[0].points > wound.points or bed.modifier(ann.wounds[0]) < bed.modifier(wound))
    [prospect] = weigh(bed, skill)
    assert (prospect.check.target, prospect.success, prospect.helps) == (events[0].target, success, success)
    assert prospect.harms == harms


def test_a_success_that_can_do_nothing_is_no_help():
    bed = Sickbed(healing="ford", tl=0)
    bed.wound(5)
    assert in_216ths(weigh(bed)[0]) == [108, 0, 4]


def test_wounds_that_lose_blood_or_fluid_come_first_and_then_the_largest():
    bed = Sickbed(bleeding=True, edition="3e", hp=40)
    for damage, cause in [("3 cr", None), ("8 cr", None), ("2 cut", None), ("5 burn", "fire"), ("4 tox", "poison")]:
        bed.wound(damage, cause=cause)
    found = weigh(bed)
    assert [each.wound.number for each in found] == [4, 3, 2, 1]
    assert (found[0].procedure, in_216ths(found[0])) == (("shock treatment", 30), [160, 160, 0])


def test_the_time_goes_to_the_advisable_wounds_in_turn():
    bed = Sickbed(edition="3e", hp=40)
    for points in (9, 6, 4, 3):
        bed.wound(points)
    assert [each.fits for each in weigh(bed, minutes=45)] == [True, True, False, True]
    assert [wound.number for wound in bed.do(advised, bed.ann, Healer(skill=12), 45)] == [2, 4]


def test_a_wound_is_passed_over_if_the_odds_have_turned_by_its_turn():
    bed, medic = Sickbed(hp=19, healing="ford", tl=4), Healer(skill=13)
    bed.wound(10)
    bed.wound(9)
    chosen = bed.do(advised, bed.ann, medic)
    assert len(chosen) == 2
    bed.do(treat_in_turn, bed.ann, medic, chosen, dice=[14])  # the failure takes her below 0 HP
    assert bed.points == [11, 9]


def test_with_nothing_advisable_nothing_is_treated():
    bed, medic = Sickbed(), Healer(skill=5)
    bed.wound(9)
    with pytest.raises(Refusal, match="not likely to help"):
        bed.do(treat_in_turn, bed.ann, medic, bed.do(advised, bed.ann, medic))


def test_the_rolls_owed_come_before_triage():
    bed = Sickbed(bleeding=True)
    bed.wound("5 cut")
    bed.wait(minutes=1)
    with pytest.raises(NotUpToDate):
        weigh(bed)
