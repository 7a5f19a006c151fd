import pytest

from bot.rules import Refusal
from bot.rules.injury.crippling import crippled
from bot.rules.model.play import Play
from bot.rules.model.tables import TRAITS
from bot.rules.model.traits import spell_trait
from bot.rules.model.typed_traits import read_traits
from bot.rules.treatment.severe_bleeding import defies_bandage, only_surgery_stops
from tests.rules.bench import Bench

ROLLS = ["death", "mortal", "knockdown", "consciousness", "crippling", "bleeding", "waking", "recovery", "infection"]


@pytest.mark.parametrize(
    ("typed", "traits"),
    [
        ("", {}),
        ("None.", {}),
        (" fit ,, HARD-TO-KILL 2; hpt,", {"Fit": 1, "Hard to Kill": 2, "High Pain Threshold": 1}),
        ("Fit, Very, Haemophilia", {"Very Fit": 1, "Hemophilia": 1}),
        ("Hard to Subdue (level 3)", {"Hard to Subdue": 3}),
        ("Hard to Kill", {"Hard to Kill": 1}),
        ("Fit, fit", {"Fit": 1}),
        ("Fit [5]; Hard to Kill 2 [4]; Hemophilia [-30]", {"Fit": 1, "Hard to Kill": 2, "Hemophilia": 1}),
        ("Injury Tolerance (Homogeneous, No Blood)", {"Homogenous": 1, "No Blood": 1}),
        ("resistant to disease +3", {"Resistant to Disease": 1}),
        ("resistant to disease +8", {"Resistant to Disease (+8)": 1}),
        ("immune to disease", {"Immunity to Disease": 1}),
        ("very fast regeneration", {"Regeneration (Very Fast)": 1}),
    ],
)
def test_traits_as_people_type_them(typed, traits):
    assert read_traits(typed).traits == traits
    assert read_traits(typed).others == []


def test_every_trait_reads_back_as_it_is_shown():
    for name, row in TRAITS.items():
        level = 2 if row.levelled else 1
        assert read_traits(str(spell_trait(name, level))).traits == {name: level}


@pytest.mark.parametrize(
    ("typed", "remark"),
    [
        ("Fit, Luck", "“Luck”"),
        ("Injury Tolerance", "“Injury Tolerance”"),
        ("Hard to Kil", "Did you mean Hard to Kill"),
    ],
)
def test_a_trait_that_is_not_played_is_remarked_on(typed, remark):
    (only,) = read_traits(typed).remarks
    assert remark in str(only)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Fit 2", "Type one of: Fit, Very Fit"),
        ("Hard to Kill 51", "up to 50"),
        pytest.param("Hard to Kill " + "9" * 5000, "up to 50", id="endless level"),
        ("Hard to Kill 2 3", "one level"),
        ("Hard to Kill 2, Hard to Kill 3", "twice"),
        ("Fit, Unfit", "both Fit and Unfit"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_traits(typed)


@pytest.mark.parametrize(
    ("trait", "bonus", "rolls"),
    [
        ("Fit", 1, ROLLS), ("Very Fit", 2, ROLLS), ("Unfit", -1, ROLLS), ("Very Unfit", -2, ROLLS),
        ("Rapid Healing", 5, ["recovery", "crippling"]), ("Very Rapid Healing", 5, ["recovery", "crippling"]),
        ("Resistant to Disease", 3, ["infection"]), ("Resistant to Disease (+8)", 8, ["infection"]),
        ("Hard to Subdue 2", 2, ["consciousness"]),
        ("High Pain Threshold", 3, ["knockdown"]), ("Low Pain Threshold", -4, ["knockdown"]),
    ],
)  # fmt: skip
def test_a_trait_modifies_its_own_rolls_and_no_others(trait, bonus, rolls):
    bench = Bench(ht=10, traits=trait)
    for roll in ROLLS:
        assert bench.do(Play.roll_ht, roll, bench.ann, dice=[10]).target == 10 + bonus * (roll in rolls), roll


def test_hard_to_kill_helps_the_death_roll_and_the_mortal_wound():
    bench = Bench(hp=10, ht=10, traits="Hard to Kill 2, Fit")
    bench.wound(20)
    bench.steady()
    bench.wait(minutes=1)
    bench.roll(15)
    bench.wait(minutes=30)
    bench.roll(13)
    assert (bench.targets, bench.ann.dead) == ([13], False)


@pytest.mark.parametrize(("trait", "points", "shock"), [("HPT", 3, 0), ("LPT", 3, 6), ("LPT", 9, 8)])
def test_pain_threshold_changes_shock_but_not_whether_to_roll(trait, points, shock):
    bench = Bench(hp=19, traits=trait)
    bench.wound(points, "face")
    assert (bench.ann.shock, bench.owed) == (shock, {"knockdown": 1})


@pytest.mark.parametrize(
    ("trait", "places", "from_thirty"),
    [
        ("No Vitals", "vitals, groin", [30, 45, 60, 60, 45, 30, 15]),
        ("No Brain", "skull, left eye", [30, 45, 60, 60, 45, 30, 15]),
        ("Unliving", "torso, face, left arm", [30, 45, 30, 30, 15, 10, 6]),
        ("Unliving", "vitals", [30, 45, 90, 90, 90, 90, 90]),
        ("Unliving", "skull, left eye", [120] * 7),
        ("Homogenous", "torso, vitals, skull, left eye, left arm", [30, 45, 15, 15, 10, 6, 3]),
        ("Diffuse", "torso, vitals, skull, left arm", [2, 2, 1, 1, 1, 1, 1]),
        ("Diffuse", "whole body", [30] * 7),
    ],
)
def test_injury_tolerance(trait, places, from_thirty):
    for place in places.split(", "):
        types = ["cr", "cut", "imp", "pi++", "pi+", "pi", "pi-"]
        assert [Bench(hp=1000, traits=trait).hit(f"30 {type}", place, dr=0).points for type in types] == from_thirty


@pytest.mark.parametrize(
    ("trait", "place", "target"), [("No Vitals", "vitals", 12), ("No Vitals", "groin", 12), ("No Brain", "skull", 7)]
)
def test_a_missing_organ_softens_knockdown(trait, place, target):
    bench = Bench(hp=10, ht=12, traits=trait)
    bench.wound(6, place)
    bench.roll(3)
    assert bench.targets == [target]


@pytest.mark.parametrize(("trait", "bleeds"), [("No Blood", False), ("Diffuse", False), ("Homogenous", True)])
def test_who_bleeds(trait, bleeds):
    assert bool(Bench(traits=trait).wound("4 cut").bleeding) == bleeds


@pytest.mark.parametrize(("damage", "points"), [("hp", 20), ("severity", 130)])
def test_the_diffuse_are_never_crippled(damage, points):
    bench = Bench(damage=damage, traits="Diffuse")
    assert bench.wound(f"{points} cut", "left arm").points == points
    bench.wound(5, "left eye")
    assert (crippled(bench.play, bench.ann), bench.ann.severed) == ([], [])


@pytest.mark.parametrize(
    ("damage", "place", "surgery"), [("3 imp", "torso", True), ("3 pi", "vitals", True), ("3 cut", "torso", False),
                                     ("3 imp", "left arm", False)],
)  # fmt: skip
def test_hemophilia_needs_more_than_a_bandage(damage, place, surgery):
    bench = Bench(traits="Hemophilia")
    wound = bench.wound(damage, place)
    assert (defies_bandage(bench.ann, wound), only_surgery_stops(bench.ann, wound)) == (True, surgery)
