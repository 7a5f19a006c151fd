"""Known answers on each side of the lines in the odds, where `<` and `<=` differ."""

from dataclasses import replace

import pytest

from bot.rules.combat.combat_table import COMBAT
from bot.rules.model.secrets import GM
from bot.rules.model.sheet import Weapon
from bot.rules.odds import attack_samples, threats, treatment, worst_case
from bot.rules.odds.attack import attack_odds
from bot.rules.odds.forecast import Forecast
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.spells import cast
from tests.rules.bench import Bench
from tests.rules.combat.duel import RIFLE, Duel
from tests.rules.test_thresholds import afflict

PIN = Weapon("1 imp", 14)


def minor_healing(play, patient, healer):
    cast(play, patient, "minor", 1, healer, {})


def test_an_older_wound_is_not_one_of_this_attacks():
    duel = Duel(PIN, bob={"dr": 20})
    duel.wound(1, who=duel.bob)
    assert attack_odds(duel.play, duel.plan(), GM).wounds == 0


def test_a_sample_counts_no_wound_that_armour_stops(monkeypatch):
    monkeypatch.setattr(attack_samples, "_MOST_HITS", 3)
    duel = Duel(PIN, bob={"dr": 20})
    assert attack_samples.shares(duel.play, duel.plan()) == (0, 0)


def test_a_sample_is_of_the_stated_number_of_hits(monkeypatch):
    monkeypatch.setattr(attack_samples, "_MOST_HITS", 11)
    duel = Duel(Weapon("1d imp", 14), bob={"dr": 3})
    assert attack_samples.shares(duel.play, duel.plan()).wounds in [count / 11 for count in range(1, 11)]


@pytest.mark.parametrize(("shots", "exact"), [(1, True), (2, False)])
def test_a_table_of_more_critical_hits_leaves_a_single_shot_exact(monkeypatch, shots, exact):
    critical = COMBAT.critical.model_copy(update={"critical_hits_of_a_burst": 2})
    monkeypatch.setattr("bot.rules.odds.attack.COMBAT", COMBAT.model_copy(update={"critical": critical}))
    monkeypatch.setattr(attack_samples, "_MOST_HITS", 1)
    duel = Duel(replace(RIFLE, damage="1 pi"))
    assert attack_odds(duel.play, duel.plan(shots=shots), GM).exact == exact


def test_whoever_is_sure_to_die_has_no_day_of_healing():
    assert Forecast([0.0, 0.0], [0.0, 1.0]).days(0.5) is None


def test_a_death_roll_of_this_second_is_a_threat():
    """At HT 10, 56 throws in 216 miss by 3 or more, and 52 leave a mortal wound. Then 108 kill and 4 end it."""
    bench = Bench(bleeding=False)
    bench.wound(20)
    assert threats.threat(bench.play, bench.ann).death == pytest.approx((56 + 52 * 108 / 112) / 216)


@pytest.mark.parametrize(("dice", "reckoned"), [(50, True), (51, False)])
def test_an_affliction_of_up_to_50_dice_has_odds(dice, reckoned):
    assert threats.can_reckon(afflict(Bench(), damage=f"{dice}d tox")) == reckoned


@pytest.mark.parametrize(("physician", "throws"), [(14, 4), (15, 0)])
def test_a_physicians_first_casting_cannot_harm(physician, throws):
    bench = Bench()
    bench.wound(2)
    bob = bench.add("Bob", spells={"Minor Healing": 12}, skills={"Physician": physician})
    assert treatment.of_power(bench.play, bench.ann, minor_healing, Healer(bob)).harms * 216 == throws


@pytest.mark.parametrize(("earlier", "harm"), [(11, None), (12, "roll")])
def test_a_healing_is_risky_from_where_its_worst_six_points_reach_a_death_roll(earlier, harm):
    bench = Bench()
    bench.wound(2)
    bench.wound(earlier)
    bench.steady()
    assert worst_case.harm(bench.play, bench.ann, Healer(skill=12), minor_healing) == harm
