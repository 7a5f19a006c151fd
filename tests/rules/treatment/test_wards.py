"""Mass casualties."""

import pytest

from bot.rules.model.events import Share
from bot.rules.model.refusal import Refusal
from bot.rules.model.tables import FORD
from bot.rules.model.ward import MAX_DOCTORS, MAX_WARDS, Ward
from bot.rules.treatment.wards import cycle, open_ward
from tests.rules.bench import Bench


def run(ward, skills, *dice, modifier=0):
    bench = Bench()
    bench.do(cycle, ward, skills, modifier, dice=dice)
    return bench


@pytest.mark.parametrize(
    ("mortality", "roll", "deaths"),
    [(30, 4, 10), (30, 12, 30), (30, 13, 40), (30, 17, 50), (5, 4, 0), (95, 13, 100), (95, 18, 100)],
)
def test_the_doctors_roll_shifts_the_mortality_within_0_and_100(mortality, roll, deaths):
    ward = Ward("Pesthouse", 100, 3, mortality)
    run(ward, [12], roll)
    assert (ward.patients, ward.deaths, ward.convalescence) == (100 - deaths, [deaths], 2)


def test_a_shift_lasts_one_cycle():
    ward = Ward("Pesthouse", 1000, 3, 10)
    run(ward, [12], 18)
    run(ward, [12], 10)
    assert ward.deaths == [300, 70]


def test_shares_are_as_equal_as_can_be_and_each_rounds_by_itself_halves_up():
    ward = Ward("Pesthouse", 14, 3, 10)
    events = run(ward, [12, 12, 12], 10, 10, 10).play.events
    assert [(each.patients, each.deaths) for each in events if isinstance(each, Share)] == [(5, 1), (5, 1), (4, 0)]


def test_each_doctor_rolls_their_own_skill_with_the_gms_modifier():
    assert run(Ward("Pesthouse", 10, 3, 0), [12, 15], 9, 9, modifier=-2).targets == [10, 13]


def test_a_doctor_with_no_patient_makes_no_roll():
    assert run(Ward("Pesthouse", 1, 3, 0), [12, 15], 9).targets == [12]


def test_no_doctor_counts_as_a_failure():
    ward = Ward("Pesthouse", 100, 3, 5)
    run(ward, [])
    assert ward.deaths == [15]


@pytest.mark.parametrize(("convalescence", "mortality", "left"), [(1, 10, 90), (5, 100, 0)])
def test_a_ward_is_finished_when_all_are_well_or_dead(convalescence, mortality, left):
    ward = Ward("Pesthouse", 100, convalescence, mortality)
    run(ward, [12], 10)
    with pytest.raises(Refusal, match="run its course"):
        run(ward, [12])
    assert ward.patients == left


def test_a_million_patients_take_the_same_rolls_and_events_as_ten():
    few, many = (run(Ward("Pesthouse", heads, 3, 10), [12, 14], 10, 15).play.events for heads in (10, 10**6))
    assert [event.kind for event in few] == [event.kind for event in many] == ["check", "share"] * 2 + ["ward"]
    assert many[-1].deaths == (150_000,)


@pytest.mark.parametrize(
    "figures", [(0, 3, 10), (10**9 + 1, 3, 10), (10, 0, 10), (10, 101, 10), (10, 3, -1), (10, 3, 101)]
)
def test_impossible_figures_are_refused(figures):
    with pytest.raises(Refusal):
        Bench().do(open_ward, Ward("Pesthouse", *figures))


def test_wards_and_doctors_are_limited_in_number():
    bench = Bench()
    for number in range(MAX_WARDS):
        bench.do(open_ward, Ward(str(number), 100, 3, 10))
    with pytest.raises(Refusal, match="Close one"):
        bench.do(open_ward, Ward("Another", 100, 3, 10))
    with pytest.raises(Refusal, match="doctors"):
        run(bench.play.campaign.wards[0], [12] * (MAX_DOCTORS + 1))


def test_the_presets_lie_within_the_articles_ranges():
    battle, siege, plague, fever = (FORD.wards[key] for key in ("battle", "siege", "plague", "fever"))
    assert {battle.convalescence, siege.convalescence} == {7, 8}
    assert 80 <= plague.mortality <= 90
    assert plague.convalescence < battle.convalescence < fever.convalescence
    assert max(battle.mortality, siege.mortality, fever.mortality) < 10
