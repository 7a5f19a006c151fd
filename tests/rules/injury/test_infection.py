"""How an infection starts, runs and ends, and the GM's say in it."""

import pytest

from bot.rules.injury import infection
from bot.rules.model.refusal import Refusal
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.spells import cast
from tests.rules.sickbed import SCALES, Sickbed

FIRST_FAILURE, FIRST_CRITICAL, LATER_FAILURE, LATER_CRITICAL = (14,), (18,), (6, 14), (6, 18)


def festers(blow, rolls, *, treated=False, **options):
    bed = Sickbed(healing="harn", **options)
    wound = bed.wound(blow)
    if treated:
        bed.aid(wound, 12)
    bed.sleep(*rolls, days=len(rolls))
    return wound.infection is not None


# Whether a first failure, a first critical failure and a later critical failure infect.
@pytest.mark.parametrize(
    ("damage", "treated", "as_written", "open_only"),
    [
        ("3 cr", False, "-x-", "---"), ("3 cr", True, "-x-", "---"),
        ("5 cr", False, "xx-", "---"), ("5 cr", True, "-x-", "---"),
        ("3 cut", False, "-xx", "-xx"), ("3 cut", True, "-xx", "---"),
        ("4 cut", False, "xxx", "xxx"), ("4 cut", True, "xxx", "---"),
        ("3 imp", False, "-xx", "-xx"), ("3 imp", True, "-xx", "---"),
        ("4 pi", False, "xxx", "xxx"), ("4 pi", True, "xxx", "---"),
        ("3 burn", False, "-x-", "-x-"), ("3 burn", True, "-x-", "---"),
        ("5 burn", False, "xxx", "xxx"), ("5 burn", True, "-x-", "---"),
    ],
)  # fmt: skip
def test_which_rolls_infect_which_wounds(damage, treated, as_written, open_only):
    for setting, expected in (("written", as_written), ("open", open_only), ("off", "---")):
        rolls = (FIRST_FAILURE, FIRST_CRITICAL, LATER_CRITICAL, LATER_FAILURE)
        found = ["x" if festers(damage, each, treated=treated, infection=setting) else "-" for each in rolls]
        assert "".join(found) == expected + "-", setting


def test_the_size_that_counts_is_the_present_one():
    assert not festers("4 burn", LATER_CRITICAL)
    bed = Sickbed()
    wound = bed.wound("4 cut")
    bed.aid(wound, 10, 1)
    bed.sleep(14)
    assert not wound.infection


@pytest.mark.parametrize(("counting", "scale"), SCALES)
def test_the_size_that_counts_is_scaled(counting, scale):
    assert not festers(f"{3 * scale} cut", FIRST_FAILURE, **counting)
    assert festers(f"{3 * scale + 1} cut", FIRST_FAILURE, **counting)


@pytest.mark.parametrize(("damage", "place"), [("6 tox", None), ("6 tox", "whole body"), ("6 cr", "whole body")])
def test_poison_and_exposure_heal_at_plain_ht_and_never_fester(damage, place):
    bed = Sickbed()
    wound = bed.wound(damage, place)
    bed.sleep(18)
    assert (bed.targets, wound.infection) == ([10], None)


def test_the_immune_never_fester():
    assert not festers("6 cut", FIRST_CRITICAL, traits="Immunity to Disease")


@pytest.mark.parametrize("healing", ["harn", "both"])
@pytest.mark.parametrize(("counting", "scale"), SCALES)
@pytest.mark.parametrize(("roll", "after"), [(4, 0), (8, -1), (9, -3), (17, -4)])
def test_an_infections_roll_moves_the_modifier_and_heals_nothing(healing, counting, scale, roll, after):
    bed = Sickbed(healing=healing, **counting)
    wound = bed.infected(f"{5 * scale} cut", at=-2)
    bed.sleep(roll)
    assert (bed.targets, bed.modifier(wound), wound.points) == ([8], after, 5 * scale)
    assert bed.profile(wound).infection == ("gangrene" if after == -4 else "infected")


@pytest.mark.parametrize(("roll", "die", "spreads"), [(12, 1, True), (12, 2, False), (18, 2, True), (18, 3, False)])
def test_a_failure_spreads_on_a_one_and_a_critical_failure_on_a_two(roll, die, spreads):
    bed = Sickbed()
    wound = bed.infected("4 cut", "left hand")
    bed.sleep(roll, die)
    assert wound.reach == ("left forearm" if spreads else "left hand")


@pytest.mark.parametrize(
    "way",
    [
        ["left finger", "left hand", "left forearm", "left arm", "torso"],
        ["right toe", "right foot", "right shin", "right leg", "torso"],
        ["face", "head", "neck", "torso"],
    ],
)
def test_it_spreads_a_step_at_a_time_and_stops_at_the_torso(way):
    bed = Sickbed()
    wound = bed.infected("2 cut", way[0])
    for place in way[1:]:
        bed.sleep(12, 1)
        assert wound.reach == place
        bed.sleep(7)
    bed.sleep(12)
    assert wound.reach == "torso"


def test_it_spreads_to_no_part_that_is_gone():
    bed = Sickbed()
    wound = bed.infected("2 cut", "left hand")
    bed.wound("20 cut", "left arm")
    bed.wait(days=1)
    bed.heal(12, 1)
    assert wound.reach == "torso"


def test_a_cure_leaves_the_modifier_at_one_and_healing_resumes_next_day():
    bed = Sickbed()
    wound = bed.infected(at=0)
    bed.sleep(3)
    assert (bed.modifier(wound), wound.infection, wound.points) == (1, None, 5)
    bed.sleep(11)
    assert wound.points == 4


def test_a_failure_that_ends_an_infection_cannot_spread_it():
    bed = Sickbed()
    wound = bed.infected("3 cut", "left hand", at=2)
    bed.sleep(14)
    assert (wound.infection, wound.spread_to) == (None, None)


def test_gangrene_can_recede_unaided():
    bed = Sickbed()
    wound = bed.infected(at=-4)
    bed.sleep(6)
    assert bed.profile(wound).infection == "infected"


@pytest.mark.parametrize(("at", "roll"), [(-4, 12), (-3, 18), (-4, 18)])
def test_five_below_zero_kills_and_nothing_more_is_rolled(at, roll):
    bed = Sickbed()
    bed.infected("4 cut", "left hand", at=at)
    bed.wound(3)
    bed.sleep(roll, days=3)
    assert bed.ann.dead


@pytest.mark.parametrize(
    ("traits", "surroundings", "target"),
    [("Resistant to Disease", 0, 10), ("Resistant to Disease (+8), Fit", 0, 16), ("Rapid Healing", 0, 7), ("", 2, 9)],
)
def test_traits_and_surroundings_move_the_roll_but_not_the_lines(traits, surroundings, target):
    bed = Sickbed(traits=traits)
    wound = bed.infected(at=-3)
    bed.sleep(7, modifier=surroundings)
    assert (bed.targets, bed.modifier(wound), wound.infection) == ([target], -2, "infected")


def test_an_infection_rolls_every_day_whether_or_not_they_rest():
    bed = Sickbed(recovery_every=3)
    wound = bed.infected(at=-3)
    bed.wound(3)
    for _ in range(4):
        bed.wait(hours=12)
    bed.heal(7, 7)
    assert (bed.modifier(wound), bed.points) == (-1, [5, 3])


def test_a_wound_that_magic_has_closed_stays_until_its_infection_ends():
    bed = Sickbed()
    wound = bed.infected("4 cut", at=0)
    bed.do(cast, bed.ann, "major", 2, Healer(skill=12), dice=[10])
    assert (bed.points, wound.infection) == ([0], "infected")
    bed.sleep(10)
    assert bed.points == []


def awaiting():
    bed = Sickbed(announce="gm")
    wound = bed.wound("5 cut")
    bed.sleep(18, days=5)
    return bed, wound


def test_a_new_infection_stops_the_days_unnamed_until_the_gm_announces_it():
    bed, wound = awaiting()
    assert "infected" not in bed.notices
    with pytest.raises(Refusal, match="awaits the GM") as refusal:
        bed.heal(8)
    assert "infect" not in str(refusal.value)
    bed.do(infection.announce, bed.ann)
    bed.heal(8, most=1)
    assert (wound.infection, bed.modifier(wound)) == ("infected", -1)


def test_overruling_keeps_the_modifier_and_spends_the_first_roll():
    bed, wound = awaiting()
    bed.do(infection.overrule, bed.ann)
    bed.heal(14, most=1)
    assert (bed.targets, wound.infection) == ([8], None)


def test_overruling_with_no_wound_named_spares_an_infection_already_known():
    bed, new = awaiting()
    known = bed.infected()
    bed.do(infection.overrule, bed.ann)
    assert (new.infection, known.infection) == (None, "infected")


@pytest.mark.parametrize("ruling", [infection.announce, infection.overrule])
def test_there_is_no_ruling_on_a_clean_wound(ruling):
    bed = Sickbed()
    bed.wound("5 cut")
    with pytest.raises(Refusal, match="/infection list"):
        bed.do(ruling, bed.ann, 1)


def test_the_gm_starts_an_infection_at_the_wounds_modifier_and_only_once():
    bed = Sickbed(announce="gm")
    wound = bed.wound("9 cut")
    bed.do(infection.start, bed.ann, 1)
    assert (wound.infection, bed.modifier(wound), bed.notices) == ("infected", -2, ["announced"])
    with pytest.raises(Refusal, match="already"):
        bed.do(infection.start, bed.ann, 1)


@pytest.mark.parametrize(("healing", "damage", "why"), [("ford", "5 cut", "no infection"), ("both", "5 tox", "cannot")])
def test_the_gm_cannot_start_an_infection_that_the_rules_lack(healing, damage, why):
    bed = Sickbed(healing=healing)
    bed.wound(damage)
    with pytest.raises(Refusal, match=why):
        bed.do(infection.start, bed.ann, 1)
