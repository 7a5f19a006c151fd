"""The odds of each healing model and each remedy, against seeded play by the rules that a table uses."""

import random
from copy import deepcopy
from math import sqrt
from statistics import fmean, pstdev

import pytest

from bot.rules import Healer, amputate
from bot.rules.injury import wounds
from bot.rules.model.ailments import Affliction
from bot.rules.model.body.plans import plan
from bot.rules.model.character import DAY, HOUR, MINUTE
from bot.rules.model.dice import RandomDice
from bot.rules.model.events import Notice
from bot.rules.model.play import Play
from bot.rules.odds import threats
from bot.rules.odds.prognosis import foretell
from bot.rules.presets import deadliness
from bot.rules.settings import PRESETS
from bot.rules.timeline import clock, due, recovery
from tests.rules.sickbed import Sickbed

PLAY_OUTS = 300


def played(bed, to_the_end):
    dice = RandomDice(random.Random(7))
    for _ in range(PLAY_OUTS):
        play = Play(deepcopy(bed.play.campaign), dice)
        ann = play.campaign.characters["Ann"]
        yield ann, to_the_end(play, ann)


def near(chance):
    return pytest.approx(chance, abs=3.5 * sqrt(max(0, chance * (1 - chance)) / PLAY_OUTS) + 1e-6)


def convalesce(play, ann):
    while ann.wounds and not ann.dead:
        clock.rest(play)
        recovery.heal(play, ann)
    return play.now // DAY


def dressed(**settings):
    bed = Sickbed(**settings)
    cut = bed.wound("6 cut")
    bed.do(wounds.stop_bleeding, bed.ann, cut)
    bed.do(bed.play.healing.course.treat, bed.ann, cut, "success")
    return bed


@pytest.mark.parametrize("healing", ["ford", "harn", "both"])
@pytest.mark.parametrize("antibiotics", [False, True])
def test_an_untreated_cut_goes_as_foretold(healing, antibiotics):
    bed = Sickbed(healing=healing, antibiotics=antibiotics)
    bed.wound("5 cut")
    told = foretell(bed.play, bed.ann).whole
    ends = list(played(bed, convalesce))
    median = told.days(0.5)
    assert fmean(ann.dead for ann, _ in ends) == near(told.death)
    assert fmean(not ann.dead and days <= median for ann, days in ends) == near(told.healed[median])


@pytest.mark.parametrize("preset", PRESETS)
def test_a_dressed_cut_kills_as_often_as_its_preset_says(preset):
    ends = played(dressed(**PRESETS[preset]), convalesce)
    assert fmean(ann.dead for ann, _ in ends) == near(deadliness()[preset])


def test_an_infection_in_a_beasts_foot_goes_as_foretold_with_and_without_the_saw():
    bed = Sickbed(body=plan("quadruped"), healing="harn")
    bed.infected("5 cut", "left hind foot", at=-2)
    surgeon = Healer(skill=9)
    (outlook,) = foretell(bed.play, bed.ann, surgeon).outlooks

    def wait(play, ann):
        convalesce(play, ann)
        return tuple(event.place for event in play.events if isinstance(event, Notice) and event.what == "spread")

    def cut(play, ann):
        amputate(play, ann, ann.wounds[0], surgeon)
        convalesce(play, ann)

    ends = list(played(bed, wait))
    assert {spread for _, spread in ends} == {(), ("left hind leg",), ("left hind leg", "torso")}
    assert fmean(ann.dead for ann, _ in ends) == near(outlook.waiting.death)
    assert fmean(ann.dead for ann, _ in played(bed, cut)) == near(outlook.amputation.death)


def left_alone(step):
    def wait(play, ann):
        """Gives the injury when the harm stopped, and then lets a mortal wound run."""
        while not ann.dead and (ann.bleeding or ann.afflictions):
            clock.pass_time(play, step)
            due.roll_due(play, ann)
        injury = ann.injury
        while ann.mortal_since is not None:
            clock.pass_time(play, HOUR)
            due.roll_due(play, ann)
        return injury

    return wait


def agrees(bed, threat, step):
    ends = list(played(bed, left_alone(step)))
    losses = [injury - bed.ann.injury for _, injury in ends]
    assert threat.undecided < 1e-4
    assert threat.death > 0.02
    assert fmean(ann.dead for ann, _ in ends) == near(threat.death)
    assert fmean(losses) == pytest.approx(threat.loss, abs=3.5 * pstdev(losses) / sqrt(PLAY_OUTS))


def test_two_wounds_bleed_as_foretold():
    bed = Sickbed(hp=10, ht=11, bleeding=True)
    bed.wound("5 cut")
    bed.wound("4 cut")
    agrees(bed, threats.of_bleeding(bed.play, bed.ann), MINUTE)


def test_a_gusher_bleeds_as_foretold():
    bed = Sickbed(hp=10)
    bed.do(wounds.start_bleeding, bed.ann, bed.wound("5 cut"), "gusher")
    agrees(bed, threats.of_bleeding(bed.play, bed.ann), MINUTE)


@pytest.mark.parametrize(("kind", "antibiotics"), [("poison", False), ("disease", True)])
def test_an_affliction_runs_as_foretold(kind, antibiotics):
    bed = Sickbed(hp=10, antibiotics=antibiotics)
    bed.ann.afflictions = [Affliction("Venom", kind, "2d tox", 0, MINUTE, MINUTE, 6, resist=-3)]
    agrees(bed, threats.of_afflictions(bed.play, bed.ann, bed.ann.afflictions), MINUTE)


def test_the_reckoning_stops_at_its_cap_and_says_how_much_is_left(monkeypatch):
    monkeypatch.setattr(threats, "MAX_RUNS", 30)
    bed = Sickbed(bleeding=True)
    bed.wound("9 cut")
    assert threats.of_bleeding(bed.play, bed.ann).undecided > 0.5
