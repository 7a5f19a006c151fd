"""A correction in a fight, where shock adds up and ends by turns."""

import random

import pytest

from bot.rules.corrections.wound_edits import amend, remove_wound
from bot.rules.timeline import turns
from tests.rules.bench import Bench


def fight(**options):
    """Bob goes first, and then Ann."""
    bench = Bench(**options)
    bench.bob = bench.add("Bob", dx=14)
    bench.do(turns.start, [bench.ann, bench.bob])
    return bench


def pass_turns(bench, count):
    for _ in range(count):
        bench.do(turns.next_turn)


@pytest.mark.parametrize("options", [{}, {"edition": "3e"}, {"traits": "Low Pain Threshold"}], ids=str)
def test_shock_is_what_the_right_blow_would_have_left_now_and_in_later_turns(options):
    def played(blows):
        bench = fight(hp=19, **options)
        for points, wait in blows:
            if points:
                bench.wound(points)
            pass_turns(bench, wait)
        return bench

    for seed in range(150):
        rng = random.Random(seed)
        wrong = [(rng.randint(1, 5), rng.choice([0, 0, 1, 1, 2, 3])) for _ in range(rng.randint(1, 3))]
        index = rng.randrange(len(wrong))
        right = list(wrong)
        right[index] = (rng.randint(0, 5), wrong[index][1])
        mended = played(wrong)
        model = played(right)
        mended.do(amend, mended.ann, mended.ann.wounds[index], points=right[index][0])
        for _ in range(4):
            assert mended.ann.shock == model.ann.shock, (wrong, right)
            pass_turns(mended, 1)
            pass_turns(model, 1)


@pytest.mark.parametrize(("wait", "shock"), [(0, 3), (2, 0)])
def test_a_moved_wound_takes_its_shock_along_unless_that_has_ended(wait, shock):
    bench = fight()
    wound = bench.wound(3)
    pass_turns(bench, wait)
    bench.do(amend, bench.ann, wound, owner=bench.bob)
    assert (bench.ann.shock, bench.bob.shock) == (0, shock)


@pytest.mark.parametrize(("wait", "shock"), [(0, 3), (2, 0)])
def test_shock_from_before_the_fight_ends_with_the_first_turn(wait, shock):
    bench = Bench()
    wound = bench.wound(2)
    bench.do(turns.start, [bench.ann, bench.add("Bob", dx=14)])
    pass_turns(bench, wait)
    bench.do(amend, bench.ann, wound, points=3)
    assert bench.ann.shock == shock


@pytest.mark.parametrize("before_the_fight", [False, True])
@pytest.mark.parametrize(("wait", "shock"), [(0, 3), (1, 3), (2, 0), (3, 0)])
def test_shock_outlasts_the_fight_only_if_no_turn_has_ended_it(before_the_fight, wait, shock):
    bench = Bench()
    order = [bench.add("Bob", dx=14), bench.ann, bench.add("Cy", dx=6)]
    if before_the_fight:
        bench.wound(2)
    bench.do(turns.start, order)
    if not before_the_fight:
        bench.wound(2)
    pass_turns(bench, wait)
    bench.do(turns.end, order)
    for points in (1, 3):
        bench.do(amend, bench.ann, bench.ann.wounds[0], points=points)
    assert bench.ann.shock == shock


def test_a_wound_from_after_the_fight_brings_its_shock_to_one_whose_own_has_ended():
    bench = fight()
    bench.wound(2, who=bench.bob)
    pass_turns(bench, 3)
    bench.do(turns.end, [bench.ann, bench.bob])
    bench.do(amend, bench.ann, bench.wound(3), owner=bench.bob)
    assert bench.bob.shock == 3


def test_a_knockdown_roll_does_not_lapse_and_no_consciousness_roll_is_added():
    bench = fight()
    wound = bench.wound(2)
    pass_turns(bench, 130)
    bench.do(amend, bench.ann, wound, points=12)
    assert bench.owed == {"knockdown": 1}


def test_the_turns_roll_to_stay_conscious_goes_with_the_wound():
    bench = fight()
    wound = bench.wound(12)
    pass_turns(bench, 1)
    assert bench.owed == {"knockdown": 1, "consciousness": 1}
    bench.do(remove_wound, bench.ann, wound)
    assert bench.owed == {}
