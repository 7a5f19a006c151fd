"""No limit on one character stops the clock."""

from bot.rules.injury import afflictions, fatigue
from bot.rules.model.afflictions import AfflictionRow
from bot.rules.model.character import MAX_WOUNDS
from bot.rules.model.dice import MAX_DICE
from bot.rules.timeline import clock
from bot.text import verbatim
from tests.rules.bench import Bench


def afflict(bench, name, damage):
    dose = afflictions.dose(bench.play, name, AfflictionRow(kind="hazard", damage=damage, delay=1))
    bench.do(afflictions.start, bench.ann, dose)


def test_time_hurts_whoever_has_the_most_wounds_and_adds_one_wound_of_each_type():
    bench = Bench(hp=500)
    for _ in range(MAX_WOUNDS):
        bench.wound(1)
    for name, damage in {"fire": "2 burn", "steam": "3 burn", "gas": "4 tox", "cold": "12 fat"}.items():
        afflict(bench, name, damage)
    bench.wait(1)
    bench.roll()
    assert [(wound.type, wound.points) for wound in bench.ann.wounds[MAX_WOUNDS:]] == [("burn", 5), ("tox", 6)]


def test_harm_that_would_need_too_many_dice_rolls_the_most():
    bench = Bench(damage="severity")
    afflict(bench, "sun", "5000 tox")
    bench.wait(1)
    bench.roll(5 * MAX_DICE)
    assert bench.ann.dead

    bench = Bench(damage="severity")
    bench.do(fatigue.lose, bench.ann, 5000, verbatim("a march"), dice=[5 * MAX_DICE])
    assert bench.ann.dead


def test_rests_past_the_limit_join_the_latest_like_them():
    bench = Bench()
    bench.wound(3)
    for number in range(clock.MAX_RESTS + 4):
        bench.do(clock.rest, 1, number % 2)
    bench.wait(1)
    assert bench.standing.days_owed == clock.MAX_RESTS + 4
    assert [(each.days, each.modifier) for each in bench.ann.rests[-3:]] == [(1, 1), (3, 0), (3, 1)]
