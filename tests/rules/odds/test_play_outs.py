"""The odds of each healing model and each remedy, against seeded play by the rules that a table uses."""

from math import sqrt
from statistics import fmean, median, pstdev

import pytest

from bot.rules.injury import wounds
from bot.rules.model import afflictions
from bot.rules.model.afflictions import Affliction
from bot.rules.model.body.plans import plan
from bot.rules.model.character import DAY, HOUR, MINUTE, Due
from bot.rules.model.events import Notice
from bot.rules.odds import threats
from bot.rules.odds.prognosis import foretell
from bot.rules.presets import TYPICAL, of_typical_wounds, treat_well, wounded
from bot.rules.settings import PRESETS
from bot.rules.timeline import clock, due, recovery
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.surgery import amputate
from tests.rules.sickbed import Sickbed

PLAY_OUTS = 300


def played(bed, to_the_end):
    for play, ann in bed.replays(PLAY_OUTS, seed=7):
        yield ann, to_the_end(play, ann)


def near(chance):
    return pytest.approx(chance, abs=3.5 * sqrt(max(0, chance * (1 - chance)) / PLAY_OUTS) + 1e-6)


def convalesce(play, ann):
    while ann.wounds and not ann.dead:
        clock.rest(play)
        recovery.heal(play, ann)
    return play.now // DAY


@pytest.mark.parametrize("healing", ["ford", "harn", "both"])
@pytest.mark.parametrize("antibiotics", [False, True])
def test_an_untreated_cut_goes_as_foretold(healing, antibiotics):
    bed = Sickbed(healing=healing, antibiotics=antibiotics)
    bed.wound("5 cut")
    told = foretell(bed.play, bed.ann).whole
    ends = list(played(bed, convalesce))
    halfway = told.days(0.5)
    assert fmean(ann.dead for ann, _ in ends) == near(told.death)
    assert fmean(not ann.dead and days <= halfway for ann, days in ends) == near(told.healed[halfway])


@pytest.mark.parametrize("preset", PRESETS)
def test_a_treated_cut_goes_as_its_preset_says(preset):
    bed = Sickbed(**PRESETS[preset])
    patient = wounded(bed.play, "cut")
    bed.ann.sheet, bed.ann.wounds, bed.ann.last_wound = patient.sheet, patient.wounds, patient.last_wound

    def treated_and_rested(play, ann):
        treat_well(play, ann)
        return convalesce(play, ann)

    ends = list(played(bed, treated_and_rested))
    fate = of_typical_wounds("hp", "4e")[preset][list(TYPICAL).index("cut")]
    assert fmean(ann.dead for ann, _ in ends) == near(fate.death)
    assert median(days for ann, days in ends if not ann.dead) == pytest.approx(fate.days, rel=0.2)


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
        due.roll_due(play, ann)
        while not ann.dead and (ann.bleeding or ann.afflictions):
            clock.pass_time(play, step)
            due.roll_due(play, ann)
        injury = ann.injury + min(0, play.damage.to_kill(play, ann))
        while ann.mortal_since is not None:
            clock.pass_time(play, HOUR)
            due.roll_due(play, ann)
        return injury

    return wait


def agrees(bed, step=MINUTE):
    threat = threats.threat(bed.play, bed.ann, bed.ann.afflictions, untended=True)
    ends = list(played(bed, left_alone(step)))
    losses = [injury - bed.ann.injury for _, injury in ends]
    assert 0.02 < threat.death < 0.98
    assert fmean(ann.dead for ann, _ in ends) == near(threat.death)
    assert fmean(losses) == pytest.approx(threat.loss, abs=3.5 * pstdev(losses) / sqrt(PLAY_OUTS))


def quick(damage, cycles, resist=None, kind="poison"):
    return Affliction(damage, kind, damage, 0, MINUTE, MINUTE, cycles, resist=resist)


def test_two_wounds_bleed_as_foretold():
    bed = Sickbed(hp=10, ht=11, bleeding=True)
    bed.wound("5 cut")
    bed.wound("4 cut")
    agrees(bed)


def test_a_gusher_bleeds_as_foretold():
    bed = Sickbed(hp=10)
    bed.do(wounds.start_bleeding, bed.ann, bed.wound("5 cut"), "gusher")
    agrees(bed)


@pytest.mark.parametrize(("kind", "antibiotics"), [("poison", False), ("disease", True)])
def test_an_affliction_runs_as_foretold(kind, antibiotics):
    bed = Sickbed(hp=10, antibiotics=antibiotics)
    bed.ann.afflictions = [quick("2d tox", 6, -3, kind)]
    agrees(bed)


@pytest.mark.parametrize("name", ["arsenic", "cobra venom"])
def test_a_poison_runs_as_foretold_in_the_severity_system(name):
    row = afflictions.AFFLICTIONS[name]
    bed = Sickbed(damage="severity", ht=7)
    bed.ann.afflictions = [quick(row.damage, row.cycles, row.resist)]
    agrees(bed)


@pytest.mark.parametrize("damage", ["hp", "severity"])
def test_a_hazard_that_takes_fatigue_runs_as_foretold(damage):
    bed = Sickbed(damage=damage)
    bed.ann.afflictions = [quick("4d fat", 6, 0, "hazard")]
    agrees(bed, 6 * MINUTE)


def test_bleeding_and_two_poisons_are_counted_together():
    bed = Sickbed(hp=10, ht=12, bleeding=True)
    bed.wound("7 cut")
    bed.ann.afflictions = [quick("1d tox", 2), quick("1d+1 tox", 3, -4)]
    agrees(bed)


def test_the_bleeding_rolls_that_are_due_are_counted_though_a_bandage_is_assumed():
    bed = Sickbed(hp=10, bleeding=True)
    bed.wound("18 cut")
    assert threats.threat(bed.play, bed.ann).death == 0
    bed.do(clock.pass_time, 4 * MINUTE)
    told = threats.threat(bed.play, bed.ann).death

    def bandaged(play, ann):
        due.roll_due(play, ann)
        wounds.stop_bleeding(play, ann, ann.wounds[0])
        left_alone(MINUTE)(play, ann)

    assert 0.02 < told < threats.threat(bed.play, bed.ann, untended=True).death
    assert fmean(ann.dead for ann, _ in played(bed, bandaged)) == near(told)


def test_death_rolls_and_a_coma_go_as_foretold():
    bed = Sickbed(hp=10, ht=11)
    bed.wound("31 cr")
    bed.ann.due = [Due("death", 0), Due("death", 0), Due("knockdown", 0), Due("consciousness", 0)]
    threat = threats.threat(bed.play, bed.ann)
    assert threat.death == pytest.approx(foretell(bed.play, bed.ann).peril)

    def half_a_day(play, ann):
        left_alone(MINUTE)(play, ann)
        died = ann.dead
        if ann.unconscious and not ann.coma:
            clock.pass_time(play, max(1, ann.out_since + 12 * HOUR - play.now))
            due.roll_due(play, ann)
        return died

    ends = list(played(bed, half_a_day))
    assert fmean(died for _, died in ends) == near(threat.death)
    assert fmean(ann.coma for ann, _ in ends) == near(threat.coma)
    assert threat.coma > 0.08
    assert threat.coma_roll == pytest.approx(0.375)


def test_half_a_reckoning_is_not_given_as_odds(monkeypatch):
    monkeypatch.setattr(threats, "MAX_RUNS", 30)
    bed = Sickbed(bleeding=True)
    bed.wound("9 cut")
    assert threats.threat(bed.play, bed.ann, untended=True) is None
