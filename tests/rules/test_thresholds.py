"""Known answers on each side of the rules' lines, where `<` and `<=` differ."""

from dataclasses import replace
from fractions import Fraction

import pytest

from bot.rules.corrections.overrides import revive, set_bleeding
from bot.rules.corrections.wound_edits import amend
from bot.rules.injury import (
    afflictions,
    armour,
    conditions,
    damage,
    fatigue,
    infection,
    injury_traits,
    timed_conditions,
    wounds,
)
from bot.rules.injury.damage import parse_damage
from bot.rules.injury.falls import fall
from bot.rules.model import dr
from bot.rules.model.afflictions import AFFLICTIONS, AfflictionRow
from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import LocationRow, Part
from bot.rules.model.body.places import read_place
from bot.rules.model.character import DAY, HOUR, MINUTE, Crippling
from bot.rules.model.events import Modifier
from bot.rules.model.refusal import NotUpToDate, Refusal
from bot.rules.model.secrets import has_shown
from bot.rules.model.sheet import Psi
from bot.rules.model.tally import Tally
from bot.rules.odds.triage import Prospect
from bot.rules.settings import remarks
from bot.rules.timeline import clock, turns
from bot.rules.timeline.affliction_cycles import AfflictionCycles
from bot.rules.timeline.death_rolls import roll_to_live
from bot.rules.treatment import care, other_spells, potions, retries, rolls_first, surgery
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.psionics import psi_heal
from bot.rules.treatment.spell_rolls import Casting
from bot.rules.treatment.spells import cast
from bot.text import LANGUAGES, Phrase, understanding
from tests.rules.bench import Bench
from tests.rules.sickbed import Sickbed

WHY = Phrase("blow-damage")


def sums(bench):
    """What each piece of arithmetic that was told is of."""
    return [event.of.id for event in bench.play.events if event.kind == "reckoning"]


def says(bench, message):
    return message in repr(bench.play.events)


def afflict(bench, preset=None, hidden=False, **figures):
    row = AFFLICTIONS[preset] if preset else AfflictionRow(**{"kind": "poison", "damage": "1 tox", **figures})
    dose = afflictions.dose(bench.play, preset or "venom", row, hidden=hidden)
    bench.do(afflictions.start, bench.ann, dose)
    return dose


class TestFatigue:
    @pytest.mark.parametrize(("left", "tired"), [(4, False), (3, True)])
    def test_below_a_third_is_tired(self, left, tired):
        bench = Bench(ht=12)
        bench.do(fatigue.lose, bench.ann, 12 - left, WHY)
        assert bench.ann.tired == tired

    @pytest.mark.parametrize(("lost", "wounds"), [(10, []), (11, [1])])
    def test_only_points_below_zero_injure(self, lost, wounds):
        bench = Bench()
        bench.do(fatigue.lose, bench.ann, lost, WHY)
        assert [wound.points for wound in bench.ann.wounds] == wounds

    @pytest.mark.parametrize(("lost", "collapsed"), [(19, False), (20, True)])
    def test_minus_fp_is_a_collapse(self, lost, collapsed):
        bench = Bench(hp=30)
        bench.do(fatigue.lose, bench.ann, lost, WHY)
        assert bench.ann.collapsed == bench.ann.unconscious == collapsed

    @pytest.mark.parametrize(("regained", "out"), [(10, True), (11, False)])
    def test_a_collapse_ends_above_zero(self, regained, out):
        bench = Bench(hp=30)
        bench.do(fatigue.lose, bench.ann, 20, WHY)
        bench.do(fatigue.restore, bench.ann, regained, WHY)
        assert bench.ann.unconscious == out

    @pytest.mark.parametrize(("wound", "since"), [(29, 60), (30, 0)])
    def test_the_wait_to_wake_begins_again_after_a_collapse_unless_at_minus_hp(self, wound, since):
        bench = Bench(hp=20, bleeding=False)
        bench.do(fatigue.lose, bench.ann, 20, WHY)
        bench.wound(f"{wound} cr")
        bench.play.campaign.clock = 60
        bench.do(fatigue.restore, bench.ann, 11, WHY)
        assert bench.ann.out_since == since

    @pytest.mark.parametrize(("rounds", "winded"), [(10, False), (11, True)])
    def test_a_fight_of_more_than_ten_rounds_is_tiring(self, rounds, winded):
        bench = Bench()
        bench.do(turns.start, [bench.ann])
        bench.play.campaign.fight = replace(bench.play.campaign.fight, round=rounds)
        bench.do(turns.end, [bench.ann])
        assert bench.ann.winded == winded

    def test_awaken_cannot_rouse_someone_with_no_fp(self):
        bench = Bench()
        bench.do(fatigue.lose, bench.ann, 10, WHY)
        bench.do(conditions.knock_out, bench.ann)
        casting = Casting("awaken", other_spells.SPELLS["awaken"], 1, Healer(skill=14))
        with pytest.raises(Refusal, match="FP"):
            bench.do(other_spells.cast, bench.ann, casting, None, None, dice=[10, 10])
        bench.ann.stunned = True
        bench.do(other_spells.cast, bench.ann, casting, None, None, dice=[10])
        assert (bench.ann.stunned, bench.ann.unconscious) == (False, True)

    def test_regaining_none_is_no_loss(self):
        bench = Bench()
        bench.do(fatigue.restore, bench.ann, 1, WHY)
        assert bench.notices == ["fp regained"]

    @pytest.mark.parametrize(("minutes", "left"), [(9, 8), (10, 9)])
    def test_fitness_does_not_hasten_what_powers_cost(self, minutes, left):
        bench = Bench(traits="Fit")
        fatigue.spend(bench.ann, 2)
        bench.wait(minutes=minutes)
        assert bench.ann.fp == left


class TestStanding:
    @pytest.mark.parametrize(
        ("points", "word"),
        [(3, "lightly hurt"), (4, "hurt"), (7, "hurt"), (8, "badly hurt"), (11, "badly hurt"), (12, "barely standing")],
    )
    def test_the_word_changes_at_each_third(self, points, word):
        bench = Bench(hp=12)
        bench.wound(f"{points} cr")
        assert bench.standing.word == word

    @pytest.mark.parametrize(("points", "woken"), [(9, False), (10, True)])
    def test_waking_is_remembered_only_at_zero_or_less(self, points, woken):
        bench = Bench()
        bench.wound(f"{points} cr")
        bench.do(conditions.wake, bench.ann)
        assert bench.ann.woken == woken

    def test_a_tiny_creature_reels_only_once_hurt_in_the_third_edition(self):
        bench = Bench(edition="3e", hp=3)
        assert "reeling" not in bench.conditions
        bench.wound("1 cr")
        assert "reeling" in bench.conditions

    @pytest.mark.parametrize(("points", "reeling"), [(10, False), (11, True)])
    def test_the_durable_reel_only_below_zero(self, points, reeling):
        bench = Bench(traits="Supernatural Durability")
        bench.wound(f"{points} cr")
        assert ("reeling" in bench.conditions) == reeling

    @pytest.mark.parametrize(("before", "crippled"), [(10, False), (11, True)])
    def test_the_durable_are_crippled_only_below_zero(self, before, crippled):
        bench = Bench(traits="Supernatural Durability")
        bench.wound(f"{before} cr")
        bench.wound("6 cr", "left arm")
        assert ("crippled" in bench.notices) == crippled

    def test_one_hit_point_is_enough_to_play(self):
        bench = Bench(hp=1)
        bench.do(bench.play.damage.vet, bench.ann)
        assert bench.standing.maximum == 1

    def test_a_full_bar_cripples_once(self):
        bench = Bench(damage="severity", sever_at="double")
        bench.wound("1 cr", "left arm")
        (bar,) = [bar for bar in bench.standing.bars if bar.points]
        bench.wound(f"{bar.limit - 1} cr", "left arm")
        assert "crippled" in bench.notices
        bench.wound("1 cr", "left arm")
        assert "crippled" not in bench.notices

    @pytest.mark.parametrize(("total", "dead"), [(12, False), (13, True)])
    def test_a_death_roll_missed_by_two_is_a_mortal_wound(self, total, dead):
        bench = Bench(bleeding=False)
        bench.wound("20 cr")
        bench.ann.due = [due for due in bench.ann.due if due.kind == "death"]
        bench.do(conditions.knock_out, bench.ann)
        bench.roll(total)
        assert (bench.ann.dead, bench.ann.mortal_since is None) == (dead, dead)

    def test_a_target_of_three_to_live_needs_no_raising(self):
        bench = Bench(ht=5, traits="Easy to Kill 2")
        check = bench.do(roll_to_live, "death", bench.ann, dice=[3])
        assert check.target == 3
        assert "time-least-target" not in repr(check)

    def test_equals_take_turns_in_the_order_that_they_came(self):
        bench = Bench()
        bench.do(turns.start, [bench.ann])
        bench.do(turns.join, [bench.add("Bob")])
        assert bench.play.campaign.fight.order == ("Ann", "Bob")

    @pytest.mark.parametrize(("seconds", "bleeding"), [(59, None), (60, "bleeding")])
    def test_the_one_bleeding_roll_is_for_the_wounds_of_its_minute(self, seconds, bleeding):
        bench = Bench(healing="basic")
        bench.wound("2 cut")
        bench.wait(seconds)
        later = bench.wound("2 cut")
        bench.wait(1)
        bench.roll(3)
        assert later.bleeding == bleeding

    def test_a_crippling_of_months_ends_on_its_last_second(self):
        bench = Bench()
        bench.ann.cripplings = [Crippling("left leg", 60, "months")]
        bench.wait(59)
        assert bench.ann.cripplings
        bench.wait(1)
        assert not bench.ann.cripplings

    def test_a_condition_ends_on_its_last_second(self):
        bench = Bench()
        bench.do(timed_conditions.impose, bench.ann, "drunk", 60)
        bench.wait(59)
        assert bench.ann.conditions
        bench.wait(1)
        assert not bench.ann.conditions


class TestArithmetic:
    def test_a_bound_that_is_just_met_adds_no_step(self):
        tally = Tally(6, WHY)
        tally.ceiling = Modifier(WHY, 6)
        tally.at_least(6, WHY)
        tally.wound(up=False)
        assert len(tally.steps) == 1

    def test_nothing_stays_nothing_whatever_would_multiply_it(self):
        tally = Tally(0, WHY)
        tally.vulnerability = tally.reduction = Modifier(WHY, 2)
        tally.wound(up=False)
        assert (tally.amount, len(tally.steps)) == (0, 1)

    def test_a_blow_with_no_arithmetic_tells_of_none(self):
        bench = Bench(hp=20)
        bench.hit("3 cr")
        assert sums(bench) == []
        bench.do(damage.roll_damage, bench.ann, parse_damage("1d"), "cr", True, dice=[3])
        assert sums(bench) == []

    @pytest.mark.parametrize(("points", "told"), [(6, False), (7, True)])
    def test_a_limbs_cap_is_told_only_if_it_takes_something(self, points, told):
        bench = Bench()
        bench.hit(f"{points} cr", "left arm")
        assert ("blow-place-takes" in sums(bench)) == told

    @pytest.mark.parametrize(("points", "injury"), [(4, 0), (5, 1)])
    def test_five_crushing_points_bruise_through_flexible_armour(self, points, injury):
        bench = Bench()
        dr.put_on_place(bench.ann.sheet, "torso", dr.read_typed_dr("10*", 4))
        bench.hit(f"{points} cr")
        assert bench.ann.injury == injury

    @pytest.mark.parametrize(("divisor", "through"), [(Fraction(1, 2), 4), (Fraction(1), 5)])
    def test_bare_skin_is_dr_1_against_a_fractional_divisor(self, divisor, through):
        tally = Tally(5, WHY)
        armour.pass_through(tally, Bench().ann.sheet, armour.Cover(), divisor)
        assert tally.amount == through

    def test_traits_that_do_not_apply_are_not_named(self):
        sheet = Bench().ann.sheet
        sheet.vulnerabilities = {"silver": 2}
        assert injury_traits.vulnerability(sheet, "cut", ("iron",)) is None
        assert not injury_traits.heeds(sheet, "iron")
        assert injury_traits.reduction(Bench(traits="Damage Reduction 1").ann.sheet) is None

    @pytest.mark.parametrize(("dr", "told"), [(0, False), (1, True)])
    def test_fatigue_damage_is_reckoned_only_if_armour_takes_some(self, dr, told):
        bench = Bench(dr=dr)
        bench.hit("3 fat")
        assert bool(sums(bench)) == told

    @pytest.mark.parametrize(("points", "told"), [(2, False), (3, True)])
    def test_only_a_blow_that_injures_reminds_the_gm_of_a_trait(self, points, told):
        bench = Bench(dr=2, traits="Fragile (Flammable)")
        bench.hit(f"{points} burn")
        assert says(bench, "blast-reminder") == told

    def test_the_least_energy_buys_one_share_of_the_dice(self):
        spell = parse_damage("1d burn/2 points")
        assert spell.dealt_by(None, 2) == parse_damage("1d burn")
        with pytest.raises(Refusal):
            spell.dealt_by(None, 1)

    @pytest.mark.parametrize("written", ["~1d burn", "1d burn/2 points"])
    def test_energy_is_written_one_way(self, written):
        assert damage.spell_damage(parse_damage(written)) == written

    def test_a_row_whose_pair_is_gone_needs_no_die_to_pick(self):
        eyes = [Part(f"{side} eye", "eye", "torso") for side in ("right", "left")]
        body = Body("thing", (Part("torso", "torso"), *eyes), (LocationRow(3, 18, ("right eye", "left eye")),))
        assert [(row.places, row.sides) for row in body.without("eye").rows] == [(("torso",), 0)]

    def test_a_side_of_three_letters_needs_no_space(self):
        with understanding(LANGUAGES["pt-BR"]):
            assert read_place(Bench().ann.body, "esqbraço") == "left arm"

    def test_a_fall_on_one_place_is_not_shared_out(self):
        bench = Bench()
        bench.do(fall, bench.ann, parse_damage("1"), dice=[1, 10])
        assert (bench.ann.injury, sums(bench)) == (1, [])

    def test_two_points_are_enough_for_two_places(self):
        bench = Bench()
        bench.do(fall, bench.ann, parse_damage("2"), dice=[2, 10, 10])
        assert bench.ann.injury == 2


class TestAfflictions:
    @pytest.mark.parametrize(("at", "step", "told"), [(-3, -1, True), (-2, -1, False), (-4, 0, False)])
    def test_gangrene_is_told_on_reaching_minus_four(self, at, step, told):
        bed = Sickbed()
        bed.do(infection.turn, bed.ann, bed.infected(at=at), step, WHY)
        assert ("gangrene" in bed.notices) == told

    @pytest.mark.parametrize(("burn", "fire"), [(2, None), (3, "smouldering"), (9, "smouldering"), (10, "ablaze")])
    def test_the_least_burn_that_lights_each_fire(self, burn, fire):
        bench = Bench()
        bench.do(afflictions.kindle, bench.ann, burn, tight_beam=False)
        assert [event.text for event in bench.play.events] == ([fire] if fire else [])

    def test_the_same_fire_does_not_start_again(self):
        bench = Bench()
        first = afflict(bench, "ablaze")
        bench.wait(1)
        afflict(bench, "ablaze")
        assert bench.ann.afflictions == [first]

    def test_a_fire_burns_before_it_can_be_doused_in_the_same_second(self):
        bench = Bench()
        afflict(bench, "ablaze")
        bench.wait(1)
        with pytest.raises(NotUpToDate):
            bench.do(afflictions.douse, bench.ann, dice=[10])

    def test_the_least_affliction_is_one_point_once(self):
        bench = Bench()
        dose = afflict(bench)
        assert (dose.damage, dose.cycles) == ("1 tox", 1)
        with pytest.raises(Refusal):
            afflict(bench, cycles=2)

    @pytest.mark.parametrize("delay", [0, 1])
    def test_with_no_delay_it_is_due_and_shows_at_once(self, delay):
        bench = Bench()
        dose = afflict(bench, hidden=True, delay=delay)
        assert afflictions.figures(bench.play, dose).args["waits"] == delay
        assert (
            has_shown(bench.ann, dose, bench.play.now)
            == AfflictionCycles().owed_today(bench.play, bench.ann)
            == (not delay)
        )

    def test_it_does_not_wait_for_days_that_ended_as_it_began(self):
        bench = Bench()
        bench.wound("1 cr")
        bench.do(clock.rest, 2)
        dose = afflict(bench)
        assert AfflictionCycles().owed(bench.play, bench.ann)
        bench.ann.afflictions = [replace(dose, since=2 * DAY - 1)]
        assert not AfflictionCycles().owed(bench.play, bench.ann)


class TestTreatment:
    @pytest.mark.parametrize(("since", "every"), [("mortal_since", 30 * MINUTE), ("fading_since", 12 * HOUR)])
    def test_a_roll_to_live_comes_first_from_the_second_that_it_is_due(self, since, every):
        bench = Bench()
        setattr(bench.ann, since, 0)
        bench.play.campaign.clock = every - 1
        bench.do(rolls_first.must_have_rolled_to_live, bench.ann)
        bench.play.campaign.clock = every
        with pytest.raises(NotUpToDate):
            bench.do(rolls_first.must_have_rolled_to_live, bench.ann)

    def test_a_cycle_comes_before_a_cure_in_the_same_second(self):
        bench = Bench()
        dose = afflict(bench, delay=1)
        bench.do(rolls_first.must_have_suffered, bench.ann, dose)
        bench.wait(1)
        with pytest.raises(NotUpToDate):
            bench.do(rolls_first.must_have_suffered, bench.ann, dose)

    @pytest.mark.parametrize(("wounds", "overworked"), [(10, False), (11, True)])
    def test_a_doctor_is_overworked_only_past_a_full_caseload(self, wounds, overworked):
        bed = Sickbed(healing="ford")
        for _ in range(wounds):
            bed.wound(1)
        bed.do(care.take_on_all, [bed.ann], Healer(skill=12))
        assert ("overworked" in bed.notices) == overworked

    @pytest.mark.parametrize(("early", "ready"), [(1, False), (0, True)])
    def test_a_surgeon_may_try_again_on_the_hour(self, early, ready):
        bed = Sickbed(traits="Hemophilia", bleeding=True)
        wound = bed.wound("2 imp")
        bed.operate(surgery.operate, wound, 14)
        bed.play.campaign.clock = HOUR - early
        assert (wound in surgery.ready_wounds(bed.play, bed.ann)) == ready
        assert retries.next_try(bed.play, bed.ann) == (None if ready else HOUR)

    @pytest.mark.parametrize(("early", "ready"), [(1, False), (0, True)])
    def test_a_mortal_wound_may_be_tried_again_on_the_hour(self, early, ready):
        bench = Bench()
        bench.do(conditions.wound_mortally, bench.ann)
        bench.do(surgery.stabilize, bench.ann, Healer(skill=12), dice=[14])
        bench.wait(HOUR - early)
        bench.roll(*[10] * (1 + ready))
        assert surgery.can_stabilize(bench.play, bench.ann) == ready

    def test_healing_that_is_used_up_does_nothing_to_the_next_wound(self):
        bench = Bench()
        first = bench.wound("3 cut")
        scratch = bench.wound("1 cut")
        bench.do(set_bleeding, bench.ann, scratch, True)
        bench.do(wounds.share_out, bench.ann, [first, scratch], 3, WHY)
        assert (bench.ann.wounds, scratch.bleeding) == ([scratch], "bleeding")

    def test_a_potion_must_be_able_to_restore_a_point(self):
        assert potions.read_amount("1d-5") == parse_damage("1d-5")
        with pytest.raises(Refusal):
            potions.read_amount("1d-6")

    @pytest.mark.parametrize(("points", "dice"), [(2, []), (3, [3])])
    def test_a_potion_is_not_rolled_if_its_least_heals_all(self, points, dice):
        bench = Bench()
        bench.wound(points)
        bench.do(potions.drink, bench.ann, potions.read_amount("2d"), dice=dice)
        assert bench.ann.wounds == []

    @pytest.mark.parametrize(("hp", "told"), [(19, False), (20, True)])
    def test_a_potion_tells_of_a_scale_above_one(self, hp, told):
        bench = Bench(hp=hp)
        bench.wound(4)
        bench.do(potions.drink, bench.ann, potions.read_amount("1"))
        assert says(bench, "power-potion-scaled") == told

    @pytest.mark.parametrize(("every", "idle"), [(1, False), (2, True)])
    def test_plain_hit_points_call_a_slower_recovery_idle(self, every, idle):
        play = Bench(healing="basic", recovery_every=every).play
        assert bool(play.healing.course.remarks(play)) == idle

    def test_a_single_round_is_told_by_its_days(self):
        assert care.interval(Bench().play).id == "treatment-interval-days"

    @pytest.mark.parametrize(("energy", "unused"), [(2, False), (3, True)])
    def test_a_spell_tells_of_spare_energy_or_a_discount_only_if_there_is_one(self, energy, unused):
        bed = Sickbed()
        bob = bed.add("Bob", spells={"Minor Healing": 14})
        bed.wound(3)
        bed.do(cast, bed.ann, "minor", energy, Healer(bob), {1: 2}, dice=[10])
        assert says(bed, "power-energy-unused") == unused
        assert says(bed, "power-energy") and not says(bed, "power-energy-less")

    @pytest.mark.parametrize(("points", "spare"), [(3, False), (4, True)])
    def test_psionics_tells_when_fewer_points_were_needed(self, points, spare):
        bed = Sickbed()
        bob = bed.add("Bob", iq=13, psi=Psi(14, 5, "critical", False))
        bed.do(psi_heal, bed.ann, [bed.wound(3)], Healer(bob), points, dice=[10])
        assert says(bed, "power-fewer-needed") == spare

    def test_first_aid_as_likely_to_harm_as_to_help_is_not_advised(self):
        half = Fraction(1, 2)
        assert not Prospect(None, None, None, success=half, helps=half, harms=half, fits=True).advisable

    def test_whoever_an_infection_killed_is_revived_with_gangrene(self):
        bed = Sickbed()
        wound = bed.infected(at=-4)
        bed.do(infection.turn, bed.ann, wound, -1, WHY)
        assert bed.ann.dead
        bed.do(revive, bed.ann)
        assert bed.modifier(wound) == -4

    @pytest.mark.parametrize(("tl", "suggested"), [(5, False), (6, True)])
    def test_antibiotics_are_suggested_from_their_tech_level(self, tl, suggested):
        assert bool(remarks(Bench(tl=tl).play)) == suggested

    @pytest.mark.parametrize(("points", "capped"), [(6, False), (7, True)])
    def test_a_wound_moved_to_a_limb_tells_of_the_cap_only_if_it_takes_something(self, points, capped):
        bench = Bench()
        bench.do(amend, bench.ann, bench.wound(f"{points} cr"), place="left arm")
        assert says(bench, "blow-place-takes") == capped
        assert not says(bench, "correction-capped")
