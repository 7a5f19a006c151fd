"""Known answers on each side of the lines in corrections, where `<` and `<=` differ."""

import pytest

from bot.rules.corrections.overrides import impose, revive
from bot.rules.corrections.wound_edits import amend, remove_wound
from bot.rules.injury import infection, wounds
from bot.rules.injury.crippling import crippled
from bot.rules.timeline import turns
from tests.rules.bench import Bench
from tests.rules.corrections.test_later_blows import resize
from tests.rules.corrections.test_wound_edits import offered
from tests.rules.sickbed import Sickbed
from tests.rules.test_thresholds import WHY, says


@pytest.mark.parametrize(("points", "told"), [(3, True), (4, False)])
def test_only_a_smaller_wound_puts_its_lost_blood_in_doubt(points, told):
    bench = Bench()
    wound = bench.wound("4 cut")
    bench.wait(minutes=1)
    bench.roll(12)
    bench.do(amend, bench.ann, wound, points=points, place="left leg")
    assert says(bench, "correction-drain-stands") == told


def test_a_move_to_a_like_limb_takes_nothing_and_tells_of_no_cap():
    bench = Bench()
    wound = bench.wound("9 cr", "left arm")
    bench.do(amend, bench.ann, wound, place="right arm")
    assert (wound.points, says(bench, "blow-place-takes")) == (6, False)


@pytest.mark.parametrize(("points", "lasts"), [(5, []), (6, ["for good"])])
def test_an_earlier_blow_stands_whole_while_the_latest_can_take_the_difference(points, lasts):
    bench = Bench()
    wound = bench.wound("12 burn", "left arm")
    bench.wound("2 burn", into=wound.number)
    bench.do(amend, bench.ann, wound, points=points)
    assert [each.lasts for each in bench.ann.cripplings] == lasts


def test_a_revival_leaves_the_other_wounds_to_be_corrected():
    bench = Bench()
    arm = bench.wound("6 cr", "left arm")
    bench.wound("60 cr")
    bench.do(revive, bench.ann)
    bench.do(amend, bench.ann, arm, points=5)
    assert crippled(bench.play, bench.ann) == []


@pytest.mark.parametrize(("more", "dead"), [(0, False), (1, True)])
def test_past_a_fallen_maximum_only_another_point_kills(more, dead):
    """Of 200, an arm takes 60."""
    bench = Bench(damage="severity", bleeding=False)
    wound = bench.wound(150)
    bench.wound(120, "left arm")
    bench.do(turns.end, [bench.ann])
    bench.do(amend, bench.ann, wound, points=150 + more, place="groin")
    assert bench.ann.dead == dead


def test_a_later_hit_keeps_its_roll_when_a_lost_arm_has_kept_the_total_from_fatal():
    bench = Bench(damage="severity", bleeding=False)
    bench.wound(50, "left arm")
    wound = bench.wound(140)
    bench.wound(70, "left arm")
    bench.steady()
    bench.wound(20, "right hand")
    bench.do(amend, bench.ann, wound, points=150)
    assert bench.owed == {"knockdown": 1}


def test_a_death_roll_that_was_still_owed_has_left_nothing_to_lift():
    bench = Bench()
    bench.wound(20)
    bench.roll(11, 8, 8)
    bench.do(remove_wound, bench.ann, bench.wound(10))
    assert (bench.ann.dying, bench.owed, offered(bench)) == (True, {}, [])


def test_a_correction_that_takes_off_no_points_leaves_a_death_roll_for_lost_blood():
    bench = Bench()
    wound = bench.wound("19 cut")
    bench.do(wounds.drain, bench.ann, "blood", 1, WHY)
    resize(bench, hp=15)
    bench.do(amend, bench.ann, wound, place="groin")
    assert bench.owed["death"] == 1


def test_a_death_by_the_gms_word_is_not_blamed_on_a_wound():
    bench = Bench()
    wound = bench.wound(2)
    bench.do(impose, bench.ann, "dead")
    bench.do(remove_wound, bench.ann, wound)
    assert offered(bench) == []


def test_a_death_stands_while_the_infection_that_reached_minus_five_does():
    bed = Sickbed()
    other = bed.infected()
    bed.do(infection.turn, bed.ann, bed.infected(at=-4), -1, WHY)
    bed.do(remove_wound, bed.ann, other)
    assert (bed.ann.dead, offered(bed)) == (True, [])


def test_a_roll_that_lapsed_before_the_corrected_blow_stays_lapsed():
    bench = Bench()
    bench.wound(1, "face")
    bench.wait(minutes=1)
    wound = bench.wound(1, "face")
    bench.wait(minutes=1)
    bench.do(amend, bench.ann, wound, points=9)
    assert bench.owed == {"knockdown": 1, "consciousness": 1}
