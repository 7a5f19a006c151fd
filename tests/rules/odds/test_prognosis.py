"""The exact odds of recovery, against closed forms and against playing the days out."""

from copy import deepcopy
from functools import cache
from itertools import product
from math import comb, prod, sqrt

import pytest

from bot.rules.model.refusal import Refusal
from bot.rules.model.tables import Cell
from bot.rules.odds import exact, prognosis
from bot.rules.odds.prognosis import foretell
from bot.rules.timeline import clock
from bot.rules.timeline.recovery import heal
from bot.rules.treatment.care import take_on_all
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.surgery import amputate, cauterize
from tests.rules.sickbed import SCALES, Sickbed

THROWS = [sum(faces) for faces in product(range(1, 7), repeat=3)]
SURGEON = Healer(skill=12)
PLAY_OUTS = 600


def exactly(value):
    return pytest.approx(value, abs=1e-5)


def told(bed, number=None):
    return foretell(bed.play, bed.ann, SURGEON, number)


def steps(target):
    """The chances of +2, +1, −1 and −2 on a roll against a target from 3 to 14."""
    best = sum(total <= 4 for total in THROWS)
    good = sum(4 < total <= target for total in THROWS)
    worst = sum(total >= min(17, target + 10) for total in THROWS)
    return {2: best / 216, 1: good / 216, -1: (216 - best - good - worst) / 216, -2: worst / 216}


@cache
def ruin(ht):
    """The chance that an infection kills before it ends, by modifier: five equations, solved by elimination."""
    live = range(-4, 1)
    rows = [
        [(at == to) - steps(ht + at).get(to - at, 0) for to in live]
        + [sum(chance for step, chance in steps(ht + at).items() if at + step <= -5)]
        for at in live
    ]
    for pivot in range(5):
        unit = [value / rows[pivot][pivot] for value in rows[pivot]]
        rows = [[value - row[pivot] * by for value, by in zip(row, unit, strict=True)] for row in rows]
        rows[pivot] = unit
    return {-6: 1, -5: 1, 1: 0, 2: 0} | {at: row[-1] for at, row in zip(live, rows, strict=True)}


def healed_by(day, size, chance):
    """The negative binomial's distribution: so many successes within so many days."""
    return sum(comb(days - 1, size - 1) * chance**size * (1 - chance) ** (days - size) for days in range(size, day + 1))


@pytest.mark.parametrize(("counting", "scale"), SCALES)
def test_fords_days_to_heal_are_negative_binomial(counting, scale):
    bed = Sickbed(healing="ford", ht=12, **counting)
    for size in (6, 3):
        bed.wound(f"{size * scale} cut")
    result, chance = told(bed), 160 / 216
    six = result.outlooks[0]
    assert six.waiting.healed[:16] == exactly([healed_by(day, 6, chance) for day in range(16)])
    assert (six.waiting.days(0.5), six.waiting.days(0.9), six.infection, six.treated) == (8, 10, 0, None)
    assert result.whole.healed[:16] == exactly([healed_by(d, 6, chance) * healed_by(d, 3, chance) for d in range(16)])
    assert result.whole.death == 0


@pytest.mark.parametrize("ht", [9, 11, 13])
@pytest.mark.parametrize("at", range(-4, 1))
def test_an_infection_is_a_gamblers_ruin(ht, at):
    bed = Sickbed(ht=ht)
    bed.infected("3 cr", "left hand", at=at)  # a bruise, which cannot be infected twice
    [outlook] = told(bed).outlooks
    assert (outlook.infection, outlook.waiting.death) == (1, exactly(ruin(ht)[at]))
    assert outlook.cautery.death == exactly(sum(chance * ruin(ht)[at + step] for step, chance in steps(12).items()))
    assert outlook.amputation.death == exactly(4 / 216)


def test_a_fracture_risks_only_its_first_roll():
    bed = Sickbed(healing="harn")
    bed.wound("5 cr")
    [outlook], first = told(bed).outlooks, steps(9)
    assert outlook.infection == exactly(first[-1] + first[-2])
    assert outlook.waiting.death == exactly(first[-1] * ruin(10)[-1] + first[-2] * ruin(10)[-2])
    assert outlook.treated.death == exactly(steps(10)[-2] * ruin(10)[-1])


def test_a_six_point_cut_kills_half_if_untreated_and_a_quarter_if_well_dressed():
    bed = Sickbed(healing="harn")
    wound = bed.wound("6 cut")
    [outlook] = told(bed).outlooks
    assert outlook.waiting.death == pytest.approx(0.5114, abs=5e-5)
    assert outlook.treated.death == pytest.approx(0.25, abs=0.025)
    bed.aid(wound, 12)
    assert told(bed).whole.death == exactly(outlook.treated.death)


def test_mighty_mikes_dilemma():
    bed = Sickbed(healing="harn", edition="3e", hp=None, ht=11)
    bed.infected("5 cut", "right arm", at=-3)
    [outlook] = told(bed).outlooks
    deaths = [each.death for each in (outlook.waiting, outlook.cautery, outlook.amputation)]
    assert deaths == pytest.approx([0.9169, 0.7981, 0.0185], abs=5e-5)


def test_only_the_operations_that_are_possible_are_weighed():
    bed = Sickbed()
    bed.infected()
    bed.operate(cauterize, bed.infected("4 cut", "left hand"), 13)
    torso, hand = told(bed).outlooks
    assert (torso.amputation, hand.cautery) == (None, None)
    assert torso.cautery and hand.amputation
    assert not any(each.cautery or each.amputation for each in foretell(bed.play, bed.ann).outlooks)


def test_a_death_by_bad_doctoring_is_not_counted_as_an_infection():
    bed = Sickbed(hp=1, tl=12)
    bed.wound("5 cr")
    bed.do(take_on_all, [bed.ann], Healer(skill=0))
    [outlook] = told(bed).outlooks
    assert outlook.waiting.death > 0.9
    assert outlook.infection == exactly(steps(9)[-1] + steps(9)[-2])


def test_the_unhealing_stay_undecided():
    bed = Sickbed(traits="Unhealing")
    bed.wound(3)
    result = told(bed)
    assert (result.whole.undecided, result.whole.days(0.5), result.capped) == (1, None, False)


def test_the_unhurt_have_no_prognosis():
    with pytest.raises(Refusal, match="unhurt"):
        told(Sickbed())


def test_a_wounds_odds_are_the_same_alone_as_among_others_and_nothing_is_changed():
    bed = Sickbed(bleeding=True, edition="3e", hp=40, tl=6)
    for damage, place in [("4 cut", "left hand"), ("3 cut", None), ("5 cut", "neck"), ("4 burn", "whole body")]:
        bed.wound(damage, place)
    bed.aid(bed.ann.wounds[2], 10, 4)
    bed.do(take_on_all, [bed.ann], Healer(skill=12))
    before, together = deepcopy(bed.play.campaign), told(bed)
    alone = [told(bed, wound.number).whole.death for wound in bed.ann.wounds]
    assert [each.waiting.death for each in together.outlooks] == exactly(alone)
    assert together.whole.death == exactly(1 - prod(1 - death for death in alone))
    assert bed.play.campaign == before


def test_wounds_beyond_the_doctors_caseload_go_without():
    bed = Sickbed(healing="ford")
    for _ in range(11):
        bed.wound(1)
    bed.do(take_on_all, [bed.ann], Healer(skill=12))
    assert [each.waiting.healed[1] for each in told(bed).outlooks] == exactly([135 / 216] * 10 + [108 / 216])


def assert_plays_out_as(forecast, bed, first=None):
    """Rest and heal a day at a time. Deaths, and recoveries by the median day, must be within 3.5 standard errors."""
    median = forecast.days(0.5)
    dead = healed = 0
    for play, ann in bed.replays(PLAY_OUTS, seed=0):
        days = 0
        if first:
            first(play, ann, ann.wounds[0], SURGEON)
        while ann.wounds and not ann.dead and days < len(forecast.dead):
            days += 1
            clock.rest(play)
            if ann.wounds:
                heal(play, ann)
        dead += ann.dead
        healed += not ann.dead and not ann.wounds and days <= median
    for count, chance in ((dead, forecast.death), (healed, forecast.healed[median])):
        assert abs(count / PLAY_OUTS - chance) <= 3.5 * sqrt(chance * (1 - chance) / PLAY_OUTS) + 1e-6


@pytest.mark.parametrize(
    ("options", "wounds", "doctor"),
    [
        ({}, ["6 cut"], None),
        ({"ht": 12, "edition": "3e"}, ["4 imp", "3 cr", "4 burn", "1 cut"], None),
        ({"traits": "Resistant to Disease, Unfit", "infection": "open"}, ["4 cut"], None),
        ({"traits": "Slow Healing 1", "ht": 12}, ["4 cut"], None),
        ({"traits": "Very Rapid Healing", "ht": 7}, ["9 cut"], None),
        ({"traits": "Regeneration (Slow)"}, ["8 cut"], None),
        ({"tl": 9}, ["8 cut"], 7),
        ({"healing": "ford", "tl": 4}, ["4 cut", "2 cr"], 12),
        ({"damage": "severity", "ht": 11, "tl": 6}, ["17 cut", "8 cr"], 12),
    ],
)
def test_the_days_play_out_as_foretold(options, wounds, doctor):
    bed = Sickbed(**options)
    for damage in wounds:
        bed.wound(damage)
    if doctor:
        bed.do(take_on_all, [bed.ann], Healer(skill=doctor))
    assert_plays_out_as(told(bed).whole, bed)


def test_a_house_cell_plays_out_as_foretold():
    bed = Sickbed()
    bed.play.campaign.house_cells["Serious Cut"] = {"untreated": Cell(modifier=3)}
    bed.wound("6 cut", "left hand")
    assert told(bed).whole.death < 0.05
    assert_plays_out_as(told(bed).whole, bed)


@pytest.mark.parametrize(("choice", "procedure"), [("waiting", None), ("cautery", cauterize), ("amputation", amputate)])
def test_each_choice_for_an_infection_plays_out_as_foretold(choice, procedure):
    bed = Sickbed(ht=11)
    bed.infected("4 cut", "left hand", at=-2)
    assert_plays_out_as(getattr(told(bed).outlooks[0], choice), bed, procedure)


def hurt(sizes, doctor=None, **options):
    bed = Sickbed(edition="3e", hp=1000, **options)
    for size, type in product(sizes, ("cut", "cr", "imp", "burn", "pi")):
        bed.wound(f"{size} {type}")
    if doctor:
        bed.do(take_on_all, [bed.ann], Healer(skill=doctor))
    return bed


def test_forty_ordinary_wounds_under_a_doctor_are_settled_within_the_cap():
    result = told(hurt(range(1, 9), doctor=12))
    assert not result.capped
    assert max(each.waiting.undecided for each in result.outlooks) < 1e-4
    assert sum(each.treated is not None for each in result.outlooks) == 35


@pytest.mark.parametrize("traits", ["", "Slow Healing 5", "Unhealing"])
def test_the_cap_bounds_the_work_on_a_hundred_large_wounds(traits, monkeypatch):
    bed, runs, moves = hurt(range(20, 40), doctor=6, tl=12, traits=traits), [], []
    stand_in, step = exact.stand_in, prognosis._CaseChain._step
    monkeypatch.setattr(prognosis, "MAX_WORK", 300_000)
    monkeypatch.setattr(exact, "stand_in", lambda *args: runs.append(1) or stand_in(*args))
    monkeypatch.setattr(prognosis._CaseChain, "_step", lambda *args: moves.append(len(args[1])) or step(*args))
    result = told(bed)
    assert result.capped
    assert sum(moves) + prognosis._RULE_RUN * len(runs) < 1.5 * 300_000
    assert result.outlooks[-1].waiting.undecided == 1


def test_when_the_work_runs_out_small_wounds_are_still_told_and_no_choice_is_half_told(monkeypatch):
    bed = Sickbed(edition="3e", hp=1000)
    bed.wound("900 cut")
    bed.wound("6 cut")
    monkeypatch.setattr(prognosis, "MAX_WORK", 100_000)
    result = told(bed)
    large, small = result.outlooks
    assert result.capped
    assert small.waiting.death == pytest.approx(0.5114, abs=5e-5)
    assert (large.treated, small.treated) == (None, None)


def test_like_wounds_cost_the_work_of_one(monkeypatch):
    monkeypatch.setattr(prognosis, "MAX_WORK", 50_000)
    bed = Sickbed(healing="ford", edition="3e", hp=1000)
    wounds = [bed.wound("40 cut") for _ in range(20)]
    result = told(bed)
    assert not result.capped
    assert [each.wound for each in result.outlooks] == wounds
