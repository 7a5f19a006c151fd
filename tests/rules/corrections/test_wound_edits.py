"""A correction leaves what the right blow would have left."""

import random
from collections import Counter

import pytest

from bot.rules import Refusal, parse_damage
from bot.rules.corrections.wound_edits import amend, remove_wound
from bot.rules.injury.crippling import crippled
from bot.rules.injury.falls import fall
from bot.rules.model.body.places import WHOLE_BODY
from bot.rules.model.events import Notice
from bot.rules.timeline.due import standing
from bot.rules.treatment.firstaid import bandage, first_aid
from bot.rules.treatment.healers import Healer
from bot.state.upgrades.first_release_guesses import guessed
from tests.rules.bench import Bench

SYSTEMS = [{"damage": damage, "edition": edition} for damage in ("hp", "severity") for edition in ("4e", "3e")]
PLACES = ["torso", "skull", "face", "vitals", "neck", "left arm", "left hand", "right leg", "left eye"]


def state(bench, who):
    """All that play can tell of a character, but for the numbers of their wounds."""
    play = bench.play
    wounds = [
        (each.place, each.type, each.points, each.peak, each.bleeding, each.bleeding and each.bled_until)
        for each in who.wounds
    ]
    now = standing(play, who)
    return {
        "wounds": wounds,
        "conditions": now.conditions,
        "due": now.due,
        "rolls": Counter((each.kind, each.risk, each.modifiers) for each in who.due),
        "shock": 0 if who.unconscious else who.shock,
        "crippled": sorted(crippled(play, who)),
        "lasts": {(each.part, each.lasts) for each in who.cripplings},
        "severed": sorted(who.severed),
        "stumps": sorted(loss.part for loss in who.losses if loss.bleeding),
    }


def any_blow(rng, system):
    points = rng.choice([1, 2, 3, 4, 6, 7, 9, 12, 15, 22, 33, 70]) * (5 if system["damage"] == "severity" else 1)
    return {"points": points, "type": rng.choice(["cr", "cut", "imp"]), "place": rng.choice(PLACES)}


def played(system, blows, seconds):
    """None if the blows cannot all be dealt, as on the dead or on a part that is gone."""
    bench = Bench(**system)
    bench.bob = bench.add("Bob", st=13, ht=12)
    try:
        for blow in blows:
            bench.wound(f"{blow['points']} {blow['type']}", blow["place"], who=getattr(bench, blow.get("who", "ann")))
    except Refusal:
        return None
    # A stump bleeds with no roll, and what it has lost is a wound of its own.
    if seconds and not any(loss.bleeding for each in (bench.ann, bench.bob) for loss in each.losses):
        bench.wait(seconds)
    return bench


@pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: "-".join(system.values()))
@pytest.mark.parametrize("mistake", ["points", "place", "strike", "owner"])
def test_hitting_wrongly_and_correcting_is_hitting_rightly(system, mistake):
    compared = 0
    for seed in range(120):
        rng = random.Random(f"{system} {mistake} {seed}")
        wrong = [any_blow(rng, system) for _ in range(rng.randint(1, 3))]
        index = rng.randrange(len(wrong))
        seconds = rng.choice([0, 0, 30, 300])
        other = any_blow(rng, system)
        right = list(wrong)
        if mistake == "strike":
            del right[index]
        else:
            change = {"who": "bob"} if mistake == "owner" else {mistake: other[mistake]}
            right[index] = wrong[index] | change
        mended = played(system, wrong, seconds)
        model = played(system, right, seconds)
        if mended is None or model is None or mended.play.now != model.play.now:
            continue
        wound = mended.ann.wounds[index]
        if mistake in ("place", "owner") and wound.points < wrong[index]["points"]:
            continue  # what a cap took stays lost
        if mistake == "strike":
            mended.do(remove_wound, mended.ann, wound)
        elif mistake == "owner":
            mended.do(amend, mended.ann, wound, owner=mended.bob)
        elif mistake == "place" and mended.ann.has_lost(other["place"]):
            continue
        else:
            mended.do(amend, mended.ann, wound, **{mistake: other[mistake]})
        compared += 1
        story = (seed, wrong, right, seconds)
        assert state(mended, mended.ann) == state(model, model.ann), story
        assert state(mended, mended.bob) == state(model, model.bob), story
    assert compared > 40


def offered(bench):
    return [each.text for each in bench.play.events if isinstance(each, Notice) and each.what == "may lift"]


def remarks(bench):
    return " ".join(str(each.words) for each in bench.play.events if isinstance(each, Notice) and each.what == "remark")


class TestRollsAlreadyMade:
    def test_a_failed_knockdown_stands_and_is_offered(self):
        bench = Bench()
        wound = bench.wound(7)
        bench.roll(12)
        bench.do(amend, bench.ann, wound, points=2)
        assert bench.conditions == {"stunned", "prone"}
        assert offered(bench) == ["stunned", "prone"]

    def test_nothing_is_offered_when_the_right_blow_calls_for_the_same_roll(self):
        bench = Bench()
        wound = bench.wound(7)
        bench.roll(12)
        bench.do(amend, bench.ann, wound, points=6)
        assert (offered(bench), bench.owed) == ([], {})

    def test_a_roll_is_not_made_again_at_another_modifier(self):
        bench = Bench()
        wound = bench.wound(6)
        bench.roll(8)
        bench.do(amend, bench.ann, wound, place="face")
        assert bench.owed == {}

    def test_a_death_by_a_roll_stands_and_is_offered(self):
        bench = Bench()
        wound = bench.wound(33)
        bench.roll(16)
        bench.do(amend, bench.ann, wound, points=3)
        assert (bench.ann.dead, bench.ann.injury, offered(bench)) == (True, 3, ["dead"])

    def test_only_the_death_roll_of_the_line_no_longer_crossed_goes(self):
        bench = Bench()
        bench.wound(20)
        bench.roll(8, 8, 8)
        wound = bench.wound(21)
        bench.do(amend, bench.ann, wound, points=12)
        assert (bench.owed["death"], offered(bench)) == (1, [])

    def test_a_crippling_whose_length_was_rolled_stands(self):
        bench = Bench()
        wound = bench.wound(6, "left arm")
        bench.wait(minutes=1)
        bench.roll(8)
        bench.do(amend, bench.ann, wound, points=2)
        assert crippled(bench.play, bench.ann) == ["left arm"]
        assert "give_back" in remarks(bench)

    def test_lost_blood_stands_and_the_name_no_longer_follows(self):
        bench = Bench()
        wound = bench.wound("5 cut")
        bench.wait(minutes=1)
        bench.roll(14)
        bench.do(amend, bench.ann, wound, points=2)
        assert ([each.points for each in bench.ann.wounds], wound.peak) == ([2, 1], 5)
        assert "blood loss of wound #2 stands" in remarks(bench)


class TestATreatedWound:
    def treated(self, damage, place=None, roll=12, **options):
        bench = Bench(healing="harn", **options)
        wound = bench.wound(damage, place)
        bench.do(first_aid, bench.ann, wound, Healer(None, 10), dice=[roll])
        return bench, wound

    def test_keeps_its_name_and_its_crippling_but_not_its_rolls(self):
        bench, wound = self.treated("6 cr", "left arm")
        bench.do(amend, bench.ann, wound, points=2)
        assert (wound.peak, crippled(bench.play, bench.ann), bench.owed) == (6, ["left arm"], {})

    def test_starts_no_bleeding_and_cripples_nothing(self):
        bench, wound = self.treated("2 cut", "left arm", roll=8)
        bench.do(amend, bench.ann, wound, points=6)
        assert (wound.bleeding, crippled(bench.play, bench.ann), bench.owed) == (None, [], {"knockdown": 1})

    def test_the_roll_for_a_lasting_effect_goes_and_comes_by_its_size(self):
        bench, wound = self.treated("5 cr", roll=18)
        assert bench.owed == {"lasting": 1}
        bench.do(amend, bench.ann, wound, points=2)
        assert bench.owed == {}
        bench, wound = self.treated("2 cr", roll=18)
        bench.do(amend, bench.ann, wound, points=5)
        assert bench.owed == {"lasting": 1}

    def test_struck_out_it_takes_its_rolls_and_its_crippling(self):
        bench, wound = self.treated("6 cr", "left arm", roll=18)
        bench.do(remove_wound, bench.ann, wound)
        assert state(bench, bench.ann) == state(bench, bench.add("Unhurt"))

    def test_moved_it_keeps_its_treatment_and_the_roll_that_follows_from_it(self):
        bench, wound = self.treated("5 cr", roll=18)
        bob = bench.add("Bob")
        moved = bench.do(amend, bench.ann, wound, owner=bob)
        assert (moved.treatment, bench.owed) == ("critical failure", {})
        assert [(roll.kind, roll.wound) for roll in bob.due] == [("lasting", 1)]

    def test_a_bandage_is_no_treatment_but_still_holds(self):
        bench = Bench()
        wound = bench.wound("9 cut")
        bench.do(bandage, bench.ann)
        bench.do(amend, bench.ann, wound, points=3)
        assert (wound.peak, wound.bleeding) == (3, None)


class TestTheCap:
    def test_a_severing_blow_severs_the_other_arm_instead(self):
        bench = Bench()
        bench.do(amend, bench.ann, bench.wound("12 cut", "left arm"), place="right arm")
        assert (bench.ann.severed, bench.ann.injury) == (["right arm"], 6)

    def test_what_it_took_stays_lost_and_the_card_says_so(self):
        bench = Bench()
        bench.do(amend, bench.ann, bench.wound("12 cut", "left arm"), place="torso")
        assert (bench.ann.severed, bench.ann.injury) == ([], 6)
        assert "The blow was 12" in remarks(bench)

    def test_the_points_that_it_left_cripple_but_do_not_sever(self):
        bench = Bench()
        bench.do(amend, bench.ann, bench.wound("12 cut", "left arm"), points=6)
        assert (bench.ann.severed, crippled(bench.play, bench.ann)) == ([], ["left arm"])

    def test_it_is_for_each_blow_of_a_wound(self):
        bench = Bench()
        bench.wound("4 burn")
        bench.do(amend, bench.ann, bench.wound("4 burn", into=1), place="left arm")
        assert (bench.ann.injury, crippled(bench.play, bench.ann)) == (8, [])


def test_the_fluid_that_the_right_burn_would_have_kept_comes_back_with_the_life_that_it_cost():
    bench = Bench()
    wound = bench.wound("15 burn", cause="fire")
    bench.wait(hours=16)
    assert bench.ann.dead
    bench.do(amend, bench.ann, wound, points=5)
    assert ([each.points for each in bench.ann.wounds], bench.ann.dead, bench.owed) == ([5, 16], False, {"death": 1})
    bench.do(remove_wound, bench.ann, wound)
    assert (bench.ann.wounds, bench.owed) == ([], {})


def test_what_a_stump_has_bled_comes_back_with_the_limb():
    bench = Bench(damage="severity")
    wound = bench.wound("130 cut", "left arm")
    bench.wait(20)
    bench.do(amend, bench.ann, wound, place="right arm")
    assert (bench.ann.injury, bench.ann.severed) == (150, ["right arm"])
    bench.do(amend, bench.ann, wound, points=13)
    assert (bench.ann.injury, bench.ann.severed, bench.ann.bleeding) == (13, [], False)


def test_a_fall_staggers_by_its_total():
    bench = Bench()
    bench.do(fall, bench.ann, parse_damage("8"), dice=[2, 9, 11])
    assert bench.owed == {"knockdown": 1}
    bench.do(amend, bench.ann, bench.ann.wound(1), points=2)
    assert bench.owed == {"knockdown": 1}
    bench.do(amend, bench.ann, bench.ann.wound(1), points=1)
    assert bench.owed == {}


def test_a_wound_moves_to_the_whole_body_and_back():
    bench = Bench(hp=19)
    wound = bench.wound("5 burn")
    bench.do(amend, bench.ann, wound, place=WHOLE_BODY)
    assert (wound.cause, "losing fluid" in bench.notices) == ("fire", True)
    bench.do(amend, bench.ann, wound, place="face")
    bench.wait(hours=2)
    assert (wound.cause, bench.ann.injury) == (None, 5)


def test_no_wound_moves_to_a_part_that_another_took():
    bench = Bench()
    bench.wound("12 cut", "left arm")
    with pytest.raises(Refusal, match="no left hand any more"):
        bench.do(amend, bench.ann, bench.wound(1), place="left hand")


def test_an_npcs_infection_reaches_a_player_unannounced():
    bench = Bench()
    orc = bench.add("Orc", player=None)
    wound = bench.wound("5 cut", who=orc)
    wound.infection = "infected"
    assert bench.do(amend, orc, wound, owner=bench.ann).infection == "unannounced"


class TestAWoundThatKeptNoBlows:
    """As release 1.0.0 stored them."""

    def amend(self, play, victim, wound, **changes):
        with guessed(play, victim), guessed(play, changes.get("owner", victim)):
            return amend(play, victim, wound, **changes)

    def stored(self, *blows, **options):
        bench = Bench(**options)
        bench.wait(days=3)
        for blow in blows:
            bench.wound(*blow)
        for wound in bench.ann.wounds:
            wound.blows = None
        for roll in bench.ann.due:
            roll.hit = None
        bench.ann.death = bench.ann.waived = None
        bench.ann.last_hit = 0
        return bench

    @pytest.mark.parametrize(
        ("wrong", "right"),
        [
            (("33 cr",), 3),
            (("70 cut",), 7),
            (("70 cr",), 25),
            (("1 cut",), 25),
            (("12 cut", "left arm"), 2),
            (("12 cr", "left arm"), 6),
            (("2 cr", "left leg"), 6),
        ],
    )
    def test_is_corrected_like_any_other(self, wrong, right):
        bench = self.stored(("2 cut",), wrong)
        bench.do(self.amend, bench.ann, bench.ann.wound(2), points=right)
        model = self.stored(("2 cut",), (f"{right} {wrong[0].split()[1]}", *wrong[1:]))
        assert state(bench, bench.ann) == state(model, model.ann)

    def test_its_rolls_stay_when_another_wound_is_moved_in(self):
        bench = self.stored(("7 cr",))
        bob = bench.add("Bob")
        bench.do(self.amend, bob, bench.wound(1, who=bob), owner=bench.ann)
        assert bench.owed == {"knockdown": 1}
