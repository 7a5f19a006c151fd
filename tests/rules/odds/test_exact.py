"""Running a rule once for each way that the dice can fall."""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from itertools import product

import pytest

from bot.rules.model.dice import outcome_cuts, outcome_of
from bot.rules.odds import exact
from bot.rules.treatment.care import take_on_all
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.spells import cast
from tests.rules.sickbed import Sickbed

THROWS = [sum(faces) for faces in product(range(1, 7), repeat=3)]


def distribution(rule):
    found = Counter()
    for chance, result in exact.outcomes(rule):
        found[result] += chance
    return found


@pytest.mark.parametrize("target", range(-10, 25))
def test_one_total_of_each_run_gives_the_odds_of_all_216_throws(target):
    expected = {
        outcome: Fraction(ways, 216) for outcome, ways in Counter(outcome_of(t, target) for t in THROWS).items()
    }
    assert distribution(lambda dice: outcome_of(dice.roll(3, 6, "", outcome_cuts(target)).total, target)) == expected
    assert {outcome: exact.chance_of(outcome, target) for outcome in expected} == expected


def test_a_later_roll_may_depend_on_an_earlier_one():
    def exploding(dice):
        first = dice.roll(1, 4, "").total
        return first + dice.roll(2, 2, "").total if first == 4 else first

    assert distribution(exploding) == {1: 1 / 4, 2: 1 / 4, 3: 1 / 4, 6: 1 / 16, 7: 1 / 8, 8: 1 / 16}


def test_a_rule_that_rolls_nothing_is_certain():
    assert list(exact.outcomes(lambda dice: "so")) == [(1, "so")]


def test_nothing_done_to_a_double_reaches_the_original():
    bed = Sickbed()
    bed.wound(5)
    bed.do(take_on_all, [bed.ann], Healer(skill=12))
    before, double = deepcopy(bed.ann), exact.stand_in(bed.ann, bed.ann.wounds)
    bed.do(cast, double, "major", 1, Healer(skill=12), dice=[10])
    double.care.days += 1
    assert (double.injury, bed.ann) == (3, before)
