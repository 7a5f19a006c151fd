"""Each stated limit admits its own figure, and refuses the next."""

import random

import pytest

from bot.rules.injury import afflictions, wounds
from bot.rules.injury.blow import Blow
from bot.rules.injury.damage import parse_damage
from bot.rules.model.afflictions import AFFLICTIONS
from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import Part
from bot.rules.model.character import DAY
from bot.rules.model.dice import EnteredDice, RandomDice
from bot.rules.model.dr import read_typed_dr
from bot.rules.model.durations import parse_duration
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Sheet
from bot.rules.model.typed_traits import read_traits, read_vulnerability
from bot.rules.model.ward import Ward
from bot.rules.timeline import clock
from bot.rules.treatment import wards
from tests.rules.bench import Bench


def throw(count):
    bench = Bench()
    bench.do(lambda play: play.throw("damage", bench.ann, count=count), dice=[count])


def wound_often(count):
    bench = Bench(hp=1000)
    for _ in range(count):
        bench.wound("1 cr")


def poison_often(count):
    bench = Bench()
    for _ in range(count):
        bench.do(afflictions.start, bench.ann, afflictions.dose(bench.play, "arsenic", AFFLICTIONS["arsenic"]))


def wait_until(second):
    bench = Bench()
    bench.play.campaign.clock = second - 1
    bench.wait(1)


def open_ward(patients=1, cycles=1, mortality=0):
    Bench().do(wards.open_ward, Ward("Tent", patients, cycles, mortality))


def staff_a_ward(doctors):
    Bench().do(wards.cycle, Ward("Tent", 1, 1, 0), [12] * doctors, dice=[10])


LIMITS = {
    "an entered total": (999_999, lambda most: EnteredDice.parse(str(most))),
    "dice in a throw": (1000, throw),
    "typed dice": (1000, lambda most: parse_damage(f"{most}d")),
    "dice with a thrust of 1d": (999, lambda most: parse_damage(f"thr+{most}d").dealt_by(Sheet(st=10))),
    "dice from energy": (1000, lambda most: parse_damage("~1d burn").dealt_by(None, most)),
    "points of damage": (100_000, lambda most: parse_damage(str(most))),
    "a multiplier": (1000, lambda most: parse_damage(f"1dx{most}")),
    "damage as text": (100, lambda most: parse_damage("2d" + "cut".rjust(most - 2))),
    "hits": (50, lambda most: Blow(parse_damage("1"), hits=most).must_be_playable()),
    "DR": (9998, lambda most: read_typed_dr(str(most), 4)),
    "wounds": (100, wound_often),
    "afflictions": (10, poison_often),
    "a typed span": (365 * DAY, lambda most: parse_duration(f"{most // DAY}d {most % DAY}s")),
    "time passed at once": (365 * DAY, lambda most: Bench().wait(most)),
    "the clock": (10_000 * 365 * DAY, wait_until),
    "a trait's level": (50, lambda most: read_traits(f"Hard to Subdue {most}")),
    "a trait's name": (80, lambda most: read_traits("q" * most)),
    "unplayed traits": (40, lambda most: read_traits(", ".join("q" * (n + 1) for n in range(most))).put_on(Sheet())),
    "a ward's patients": (10**9, open_ward),
    "a ward's cycles": (100, lambda most: open_ward(cycles=most)),
    "a ward's mortality": (100, lambda most: open_ward(mortality=most)),
    "a ward's doctors": (50, staff_a_ward),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_the_most_is_taken_and_one_more_is_refused(limit):
    most, attempt = LIMITS[limit]
    attempt(most)
    with pytest.raises(Refusal):
        attempt(most + 1)


@pytest.mark.parametrize(("others", "last"), [(98, [1, 1]), (99, [2])])
def test_past_100_wounds_what_time_brings_joins_one_of_its_type(others, last):
    bench = Bench(hp=1000)
    for _ in range(others):
        wounds.open_wound(bench.ann, "torso", "cr")
    for cause in ("arsenic", "fever"):
        wounds.open_or_join(bench.ann, "tox", cause).points += 1
    assert [wound.points for wound in bench.ann.wounds[others:]] == last


def test_a_traits_level_has_up_to_4_digits():
    assert read_traits("Hard to Subdue 0002") == read_traits("Hard to Subdue 2")
    with pytest.raises(Refusal):
        read_traits("Hard to Subdue 00002")


def test_a_body_has_60_places_with_names_of_40_letters():
    parts = [Part("torso", "torso"), *(Part(f"{number:x>40}", "limb", "torso") for number in range(60))]
    assert len(Body("thing", tuple(parts[:60])).places) == 60
    with pytest.raises(ValueError, match="1 to 60"):
        Body("thing", tuple(parts))
    with pytest.raises(ValueError, match="cannot name"):
        Body("thing", (Part("x" * 41, "torso"),))


def test_the_faces_of_up_to_12_dice_are_kept():
    dice = RandomDice(random.Random(1))
    assert len(dice.roll(12, 6, None).faces) == 12
    assert dice.roll(13, 6, None).faces is None


@pytest.mark.parametrize(("days", "spent"), [(9999, False), (10_000, True)])
def test_one_command_does_so_much_work(days, spent):
    play = Bench().play
    play.quiet_days = days
    assert play.spent == spent


@pytest.mark.parametrize(("length", "both"), [(297, True), (298, False)])
def test_two_notes_are_joined_while_they_fit(length, both):
    bench = Bench(hp=30)
    wound = bench.wound("1 cr", note="a")
    bench.wound("1 cr", into=1, note="b" * length)
    assert wound.note == "a; " * both + "b" * length


def test_200_rests_are_kept_apart_and_later_days_join_them():
    bench = Bench()
    bench.wound("1 cr")
    for number in range(201):
        bench.do(clock.rest, 1, number % 2)
    assert len(bench.ann.rests) == 200
    assert sum(rest.days for rest in bench.ann.rests) == 201


def test_a_vulnerability_has_a_source_of_1_to_80_letters():
    assert [bool(read_vulnerability(f"({'q' * length} x2)")) for length in (0, 1, 80, 81)] == [False, True, True, False]
