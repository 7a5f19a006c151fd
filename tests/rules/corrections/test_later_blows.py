"""A correction is not misled by what has happened since the blow."""

import pytest

from bot.rules.campaign import Settings
from bot.rules.corrections.overrides import lift, set_modifier
from bot.rules.corrections.wound_edits import amend, remove_wound
from bot.rules.injury import infection, wounds
from bot.rules.injury.crippling import crippled
from bot.rules.timeline import clock, recovery
from bot.rules.timeline.due import days_owed
from bot.rules.treatment.firstaid import bandage, first_aid
from bot.rules.treatment.healers import Healer
from bot.text import verbatim
from tests.rules.bench import Bench
from tests.rules.corrections.test_wound_edits import offered


def heal(bench, wound, points):
    bench.do(wounds.restore, bench.ann, wound, points, verbatim("a spell"))


def resize(bench, **figures):
    bench.ann.sheet = bench.add("Twin", **figures).sheet


def switch(bench, edition):
    bench.play.campaign.settings = Settings(edition=edition)
    bench.play.reread_settings()


@pytest.mark.parametrize("healed", [1, 3])
class TestAnEarlierWoundHasHealed:
    def test_a_death_roll_is_withdrawn(self, healed):
        bench = Bench()
        first = bench.wound(3)
        second = bench.wound(17)
        heal(bench, first, healed)
        bench.do(remove_wound, bench.ann, second)
        assert bench.owed == {}

    def test_a_death_roll_is_added_and_withdrawn_again(self, healed):
        bench = Bench()
        first = bench.wound(3)
        second = bench.wound(7)
        heal(bench, first, healed)
        bench.do(amend, bench.ann, second, points=17)
        assert bench.owed["death"] == 1
        bench.do(amend, bench.ann, second, points=16)
        assert "death" not in bench.owed

    def test_healing_before_the_blow_counts(self, healed):
        bench = Bench()
        heal(bench, bench.wound(3), healed)
        bench.do(amend, bench.ann, bench.wound(7), points=17)
        assert "death" not in bench.owed

    def test_what_a_needless_roll_left_is_offered(self, healed):
        bench = Bench()
        first = bench.wound(3)
        second = bench.wound(17)
        bench.roll(11, 8, 8)
        heal(bench, first, healed)
        bench.do(amend, bench.ann, second, points=1)
        assert offered(bench) == ["mortal"]

    def test_severity_withdraws_its_knockdown(self, healed):
        bench = Bench(damage="severity")
        first = bench.wound(15)
        second = bench.wound(28)
        heal(bench, first, 5 * healed)
        bench.do(remove_wound, bench.ann, second)
        assert bench.owed == {}


def test_a_later_blow_met_only_what_was_left_of_the_wound_struck_out():
    bench = Bench()
    first = bench.wound(5)
    heal(bench, first, 4)
    bench.wound(20)
    bench.do(remove_wound, bench.ann, first)
    assert (bench.owed["death"], offered(bench)) == (1, [])


def test_a_death_roll_for_lost_blood_goes_though_a_bandage_has_hidden_the_line():
    bench = Bench()
    bench.wound("3 cut")
    second = bench.wound(16)
    bench.do(wounds.drain, bench.ann, "blood", 1, verbatim("bleeding"))
    bench.do(bandage, bench.ann)
    assert (bench.ann.injury, bench.owed["death"]) == (19, 1)
    bench.do(remove_wound, bench.ann, second)
    assert bench.owed == {}


class TestTheSheetOrTheRulesHaveChanged:
    def test_more_hit_points(self):
        bench = Bench()
        wound = bench.wound(22)
        resize(bench, hp=15)
        bench.do(amend, bench.ann, wound, points=2)
        assert bench.owed == {}

    def test_fewer_hit_points_bring_no_roll_for_a_smaller_blow(self):
        bench = Bench(hp=15)
        wound = bench.wound(24)
        resize(bench, hp=10)
        bench.do(amend, bench.ann, wound, points=23)
        assert "death" not in bench.owed

    def test_an_untouched_hit_keeps_its_rolls(self):
        bench = Bench()
        bench.wound(22)
        scratch = bench.wound(1)
        resize(bench, hp=15)
        bench.do(remove_wound, bench.ann, scratch)
        assert bench.owed == {"death": 1, "knockdown": 1, "consciousness": 1}

    @pytest.mark.parametrize(("then", "now"), [("3e", "4e"), ("4e", "3e")])
    def test_another_edition(self, then, now):
        bench = Bench(edition=then)
        wound = bench.wound(26)
        switch(bench, now)
        bench.do(remove_wound, bench.ann, wound)
        assert bench.owed == {}

    @pytest.mark.parametrize("damage", ["6 cr", "12 cr", "12 cut"])
    def test_a_limb_is_made_whole(self, damage):
        bench = Bench()
        wound = bench.wound(damage, "left arm")
        resize(bench, hp=30)
        bench.do(remove_wound, bench.ann, wound)
        assert (crippled(bench.play, bench.ann), bench.ann.severed, bench.owed) == ([], [], {})


def test_a_death_by_the_infection_of_a_wound_struck_out_is_offered():
    bench = Bench()
    other = bench.wound(1)
    wound = bench.wound("4 cut")
    bench.do(infection.start, bench.ann, wound.number)
    bench.do(set_modifier, bench.ann, wound, -4)
    bench.do(infection.turn, bench.ann, wound, -1, verbatim("cautery"))
    bench.do(remove_wound, bench.ann, other)
    assert offered(bench) == []
    bench.do(remove_wound, bench.ann, wound)
    assert offered(bench) == ["dead"]


@pytest.mark.parametrize(("steps", "owed"), [([7], {"knockdown": 1}), ([2], {}), ([2, 7], {"knockdown": 1})])
def test_lifting_a_rolled_death_brings_the_rolls_of_the_right_blow(steps, owed):
    bench = Bench()
    wound = bench.wound(33)
    bench.roll(16)
    for points in steps:
        bench.do(amend, bench.ann, wound, points=points)
    assert bench.ann.due == []
    bench.do(lift, bench.ann, "dead")
    assert bench.owed == owed


def test_a_treated_limb_owes_no_crippling_roll_that_the_right_blow_would_have_spared():
    bench = Bench()
    wound = bench.wound("6 cr", "left arm")
    bench.do(first_aid, bench.ann, wound, Healer(None, 12), dice=[14])
    bench.wait(minutes=1)
    bench.do(amend, bench.ann, wound, points=2)
    assert (bench.owed, crippled(bench.play, bench.ann)) == ({}, ["left arm"])


@pytest.mark.parametrize(("damage", "points"), [("3 burn", [6]), ("3 tox", [3, 3])])
def test_a_moved_exposure_joins_one_of_its_cause_and_type(damage, points):
    bench = Bench()
    bob = bench.add("Bob")
    wound = bench.wound(damage, cause="fire")
    bench.wound("3 burn", cause="Fire", who=bob)
    bench.do(amend, bench.ann, wound, owner=bob)
    assert ([each.points for each in bob.wounds], bench.ann.wounds) == (points, [])


@pytest.mark.parametrize("hers", [0, 1, 3])
@pytest.mark.parametrize("his", [0, 1, 3])
def test_a_moved_wound_keeps_its_days_and_gives_no_other_wound_more(hers, his):
    bench = Bench(healing="ford")
    bob = bench.add("Bob")
    wound = bench.wound(4)
    bench.wound(4, who=bob)
    bench.do(clock.rest, 3)
    bench.do(recovery.heal, bench.ann, hers, dice=[12] * hers)
    bench.do(recovery.heal, bob, his, dice=[12] * his)
    bench.do(amend, bench.ann, wound, owner=bob)
    assert days_owed(bob) == 3 - min(hers, his)
    assert all(rest.days for rest in bob.rests)
    bench.do(recovery.catch_up, bob, dice=[12] * (6 - hers - his))
    assert sorted(check.wound for check in bench.checks) == [1] * (3 - his) + [2] * (3 - hers)


def test_a_moved_wound_that_has_had_no_rest_shares_its_new_owners_since_the_blow():
    bench = Bench(healing="ford")
    bob = bench.add("Bob")
    bench.wound(4, who=bob)
    bench.do(clock.rest, 1)
    wound = bench.wound(4)
    bench.do(clock.rest, 2, resting=["Bob"])
    bench.do(amend, bench.ann, wound, owner=bob)
    bench.do(recovery.heal, bob, dice=[12] * 5)
    assert [check.wound for check in bench.checks] == [1, 1, 2, 1, 2]
