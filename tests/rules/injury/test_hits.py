"""Bursts, blasts, follow-ups, armour as it is written, and monsters."""

import pytest

from bot.rules import Refusal, parse_damage
from bot.rules.corrections.wound_edits import remove_wound
from bot.rules.injury.falls import fall
from bot.rules.model.dr import put_on_place, read_typed_dr
from bot.rules.model.fight import Fight
from bot.rules.model.typed_traits import read_traits
from tests.rules.bench import Bench


def wounds(bench):
    return [(each.place, each.type, each.points) for each in bench.ann.wounds]


def monster(traits, **options):
    bench = Bench(**options)
    read_traits(traits).put_on(bench.ann.sheet)
    return bench


@pytest.mark.parametrize(
    ("traits", "dr", "damage", "place", "options", "points"),
    [
        ("", 0, "3 cr inc", None, {}, 4),
        ("", 0, "3 burn inc", None, {}, 3),
        ("", 0, "9 cr nw", None, {}, 0),
        ("", 2, "9 cr", None, {"half": True}, 2),
        ("", 0, "5 (0.2) cut", None, {}, 6),
        ("", 1, "5 (0.5) cr", None, {}, 3),
        ("", 0, "3 tox", "skull", {}, 3),
        ("", 0, "2 imp @eyes", None, {}, 8),
        ("", {"torso": 5}, "10 cr", "large area", {}, 7),
        ("", {"torso": 5}, "10 cr", "whole body", {}, 7),
        ("", {"torso": 5}, "10 cr", "whole body", {"cause": "pressure"}, 10),
        ("", 4, "31 (4) cr ex", None, {"distance": 1}, 6),
        ("Hardened 1", 10, "12 (3) cr", None, {}, 7),
        ("Hardened 2", 20, "12 (inf) cr", None, {}, 10),
        ("Hardened 6", 10, "12 (inf) cr", None, {}, 2),
        ("Damage Reduction 4", 0, "3 cr", None, {}, 1),
        ("Vulnerability (silver x3), Damage Reduction 2", 0, "5 cr", None, {"source": "Silver"}, 7),
        ("Vulnerability (cold x2)", 0, "5 cold", None, {}, 10),
        ("Vulnerability (crushing x4)", 0, "20 cr", "right arm", {}, 51),
        ("Diffuse", 0, "9 cr", None, {}, 2),
        ("Diffuse", 0, "9 cr ex", None, {}, 9),
        ("Diffuse", 0, "9 burn", "large area", {}, 9),
        ("Homogenous", 0, "4 cut", "neck", {}, 6),
        ("Tough Skin", 20, "19 cr", None, {}, 3),
        ("Tough Skin", 20, "19 cut", None, {}, 1),
        ("Tough Skin", 20, "19 cr nbt", None, {}, 0),
        ("Tough Skin", 20, "19 burn", None, {}, 0),
    ],
)
def test_what_a_blow_comes_to(traits, dr, damage, place, options, points):
    bench = monster(traits, hp=100, dr=dr)
    bench.hit(damage, place, **options)
    assert bench.ann.injury == points


def test_each_hit_of_a_burst_has_its_own_place_and_roll():
    bench = Bench(hp=30, dr=2)
    bench.hit("1d pi", "random", hits=3, dice=[9, 5, 10, 2, 8, 4])
    assert wounds(bench) == [("torso", "pi", 3), ("right arm", "pi", 2)]


def test_a_burst_stops_at_a_death():
    bench = Bench()
    bench.hit("1dx20 cr", hits=5, dice=[6])
    assert bench.ann.dead


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        ("4 imp + 2 tox", [("imp", 2), ("tox", 2)]),
        ("3 imp + 2 tox", []),
        ("4 cr + 2 imp", [("cr", 1), ("imp", 2)]),
        ("3 cr + 5 imp", [("imp", 2)]),
        ("5 pi + follow-up 2 points toxic", [("pi", 2), ("tox", 2)]),
        ("5 pi, follow up: 2 tox", [("pi", 2), ("tox", 2)]),
        ("5 cr + linked 5 imp", [("cr", 2), ("imp", 4)]),
        ("5 cr + 5 imp linked", [("cr", 2), ("imp", 4)]),
        ("3 cr linked 5 tox", [("tox", 2)]),
    ],
)
def test_a_follow_up_goes_in_with_its_blow(damage, expected):
    bench = Bench(hp=30, dr=3)
    bench.hit(damage)
    assert [wound[1:] for wound in wounds(bench)] == expected


def test_a_blast_reaches_two_yards_a_die():
    bench = Bench(hp=30)
    bench.hit("2dx3 cr ex", distance=13)
    bench.hit("2dx3 cr ex", distance=12, dice=[12])
    assert wounds(bench) == [("torso", "cr", 1)]


def test_fragments_hit_once_more_for_each_three_of_margin():
    bench = Bench(hp=30)
    bench.ann.prone = True
    bench.hit("1d cr ex [1d]", distance=5, dice=[12])
    bench.hit("1d cr ex [1d]", distance=6)
    bench.hit("1d cr ex [1d]", distance=5, dice=[8, 9, 4, 8, 2])
    assert wounds(bench) == [("torso", "cut", 6), ("right arm", "cut", 3)]


def test_under_severity_the_multipliers_act_on_impact():
    bench = monster("Vulnerability (cutting x2), Damage Reduction 3", damage="severity")
    bench.hit("4 cut", dice=[40])
    assert [event.count for event in bench.play.events if event.kind == "throw"] == [4]


def test_blunt_trauma_is_a_crushing_wound():
    bench = Bench()
    put_on_place(bench.ann.sheet, "torso", read_typed_dr("12/5*", 8))
    bench.hit("11 pi+")
    assert wounds(bench) == [("torso", "cr", 1)]


def test_limited_dr_meets_its_source_alone():
    bench = Bench(hp=30)
    bench.ann.sheet.source_dr = {"cold": 20}
    bench.hit("5 cold")
    bench.hit("4 burn")
    assert bench.ann.injury == 4


@pytest.mark.parametrize(
    ("damage", "options", "penalties"),
    [
        ("17 cr", {}, [-1]),
        ("8 cut", {}, [0]),
        ("17 cr dkb", {}, [-3]),
        ("17 kb", {}, [-1]),
        ("7 cr", {}, []),
        ("21 cut", {}, []),
        ("17 imp", {}, []),
        ("17 cr nkb", {}, []),
        ("17 cr", {"final": True}, []),
        ("17 cr", {"place": "whole body"}, []),
    ],
)
def test_knockback_in_a_fight(damage, options, penalties):
    bench = Bench(hp=100, dr=20)
    bench.play.campaign.fight = Fight(order=("Ann",), acting=())
    bench.hit(damage, **options)
    due = [roll for roll in bench.ann.due if roll.kind == "knockback"]
    assert [sum(each.value for each in roll.modifiers) for roll in due] == penalties


def test_a_struck_out_blow_knocks_nobody_back():
    bench = Bench(hp=100)
    bench.play.campaign.fight = Fight(order=("Ann",), acting=())
    wound = bench.hit("17 cr")
    assert bench.owed == {"knockback": 1}
    bench.do(remove_wound, bench.ann, wound)
    assert bench.owed == {}


def test_a_crippled_hand_is_not_crippled_again():
    bench = Bench(hp=30)
    bench.wound("11 cr", "right hand")
    bench.roll(10)
    bench.wound("11 cr", "right hand")
    assert ("crippled" in bench.notices, bench.owed, bench.ann.injury) == (False, {}, 22)


@pytest.mark.parametrize(("traits", "survives"), [("Fragile (Unnatural)", 19), ("Unkillable 1", 109)])
def test_some_die_at_a_line_of_their_own_with_no_roll(traits, survives):
    bench = monster(traits)
    bench.wound(survives)
    assert not bench.ann.dead
    assert "death" not in bench.owed
    bench.wound(1)
    assert bench.ann.dead


def test_the_brittle_lose_what_is_crippled_and_die_of_any_failed_roll():
    bench = monster("Fragile (Brittle)")
    bench.wound(6, "left arm")
    assert bench.ann.severed == ["left arm"]
    bench.wound(14)
    bench.roll(11)
    assert bench.ann.dead


def test_the_durable_shrug_off_all_but_one_great_blow():
    bench = monster("Supernatural Durability")
    bench.wound(6, "left arm")
    bench.wound(99)
    assert (bench.ann.cripplings, bench.owed, bench.ann.shock, bench.ann.dead) == ([], {}, 0, False)
    wound = bench.wound(100)
    assert bench.ann.dead
    bench.do(remove_wound, bench.ann, wound)
    assert not bench.ann.dead


def test_the_durable_die_of_their_vulnerability():
    bench = monster("Supernatural Durability, Vulnerability (silver x2)")
    bench.hit("10 cr", source="silver")
    assert bench.owed == {"death": 1}
    wound = bench.hit("20 cr", source="silver")
    assert bench.ann.dead
    bench.do(remove_wound, bench.ann, wound)
    assert (bench.ann.dead, bench.owed) == (False, {"death": 1})


@pytest.mark.parametrize("model", ["hp", "severity"])
def test_a_mook_drops_and_rolls_nothing(model):
    bench = monster("Mook", damage=model)
    bench.wound("25 cut")
    assert (bench.ann.unconscious, bench.owed, bench.ann.bleeding) == (True, {}, False)


@pytest.mark.parametrize("damage", ["2d fat", "2d cr ex", "2d cr [1d]", "2d cr @skull", "2d imp + 1 tox"])
def test_a_fall_refuses_what_it_cannot_play(damage):
    bench = Bench()
    with pytest.raises(Refusal, match="plain damage"):
        bench.do(fall, bench.ann, parse_damage(damage))


def test_fatigue_damage_meets_dr_and_comes_off_fp():
    bench = Bench(dr=1)
    bench.hit("4 fat", "vitals")
    assert (bench.ann.fp, bench.ann.wounds) == (7, [])
