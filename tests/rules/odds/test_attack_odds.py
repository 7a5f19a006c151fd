"""The odds of an attack, against hand sums and against the rules played out."""

import random
from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from bot.rules.combat import attack
from bot.rules.model.dice import RandomDice
from bot.rules.model.events import Attacked
from bot.rules.model.play import Play
from bot.rules.model.secrets import GM, PLAYERS
from bot.rules.model.sheet import Weapon
from bot.rules.odds import blows
from bot.rules.odds.attack import attack_odds
from bot.rules.timeline import due, turns
from tests.rules.combat.duel import AXE, RIFLE, SPEAR, SWORD, Duel

PLAY_OUTS = 600
ORC = {"hp": 11, "ht": 11, "dr": 2, "player": None, "weapons": {"Axe": AXE}}
PISTOL = replace(RIFLE, damage="1d+1 pi", rof=3, rcl=1)
CASES = {
    "a cut": (SWORD, {}),
    "anywhere": (SWORD, {"place": "random"}),
    "the vitals": (SPEAR, {"place": "vitals"}),
    "a leg": (SWORD, {"place": "left leg", "manoeuvre": "strong"}),
    "twice": (SWORD, {"manoeuvre": "double"}),
    "a burst": (PISTOL, {"shots": 3, "range": 3}),
    "a shove": (Weapon("3d kb", 14), {}),
    "venom": (Weapon("1d imp + 1d tox", 12), {"unaware": True}),
}


def played_out(duel, plan, times):
    counts = Counter()
    dice = RandomDice(random.Random(1))
    for _ in range(times):
        ann, bob = blows.fighter_stand_in(duel.ann), blows.fighter_stand_in(duel.bob)
        play = Play(replace(duel.play.campaign, characters={"Ann": ann, "Bob": bob}), dice)
        attack.make(play, plan)
        due.roll_due(play, bob)
        counts["hits"] += any(each.hits for each in play.events if isinstance(each, Attacked))
        counts["wounds"] += bool(bob.wounds)
        counts["drops"] += bob.prone or not turns.can_act(bob)
    return counts


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize(("damage", "edition"), [("hp", "4e"), ("hp", "3e"), ("severity", "4e")])
def test_the_odds_agree_with_play(case, damage, edition):
    weapon, choices = CASES[case]
    duel = Duel(weapon, bob=ORC, damage=damage, edition=edition)
    odds = attack_odds(duel.play, duel.plan(**choices), GM)
    counts = played_out(duel, duel.plan(**choices), PLAY_OUTS)
    assert odds.exact
    for name in ("hits", "wounds", "drops"):
        chance = getattr(odds, name)
        spread = sqrt(max(0, chance * (1 - chance)) / PLAY_OUTS)
        assert counts[name] / PLAY_OUTS == pytest.approx(chance, abs=3.5 * spread + 1e-9), name


def test_a_sum_by_hand():
    """Skill 10 has 4 criticals and 104 other hits in 216, and Dodge 8 fails 160 times. Any hit drops a Mook."""
    duel = Duel(Weapon("1d+1 cut", 10), bob={"traits": "Mook", "player": None})
    chance = (4 + 104 * 160 / 216) / 216
    assert attack_odds(duel.play, duel.plan(), GM) == pytest.approx((chance, chance, chance, True))


def test_asking_changes_nobody():
    duel = Duel(bob=ORC)
    before = repr(duel.play.campaign)
    attack_odds(duel.play, duel.plan(manoeuvre="double"), GM)
    assert repr(duel.play.campaign) == before


def test_a_player_learns_nothing_of_an_npc():
    duel = Duel(bob=ORC)
    assert attack_odds(duel.play, duel.plan(), PLAYERS) is None
    assert attack_odds(duel.play, duel.plan(attacker="Bob", target="Ann", weapon="Axe"), PLAYERS) is None
    duel.bob.player = 2
    assert attack_odds(duel.play, duel.plan(), PLAYERS) == attack_odds(duel.play, duel.plan(), GM)


def test_when_the_work_runs_out_it_gives_an_estimate(monkeypatch):
    duel = Duel(PISTOL, bob=ORC)
    plan = duel.plan(shots=3)
    whole = attack_odds(duel.play, plan, GM)
    monkeypatch.setattr(blows, "MOST_RUNS", 50)
    part = attack_odds(duel.play, plan, GM)
    assert not part.exact
    assert part.hits == pytest.approx(whole.hits)
    assert part.drops == pytest.approx(whole.drops, abs=0.03)


@pytest.mark.parametrize(
    ("weapon", "choices"),
    [
        (Weapon("2d cr ex [1d]", 12, ranged=True), {}),
        (replace(PISTOL, damage="2d+2 pi"), {"shots": 3, "place": "random"}),
    ],
)
def test_hits_that_fall_anywhere_are_estimated_and_it_says_so(weapon, choices):
    duel = Duel(weapon, bob=ORC, damage="severity")
    odds = attack_odds(duel.play, duel.plan(**choices), GM)
    assert not odds.exact
    assert odds.drops == pytest.approx(played_out(duel, duel.plan(**choices), PLAY_OUTS)["drops"] / PLAY_OUTS, abs=0.07)


def test_two_heavy_cuts_are_exact_in_the_severity_system():
    duel = Duel(Weapon("2d+1 cut", 14), bob=ORC, damage="severity")
    assert attack_odds(duel.play, duel.plan(manoeuvre="double"), GM).exact
