import pytest

from bot.rules import Refusal
from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import Part
from bot.rules.model.body.places import read_aim, read_place
from bot.rules.model.body.plans import PLAN_NAMES, plan
from bot.text import Language, understanding

SPELLINGS = {
    "left arm": ["Left Arm", " left  arm ", "leftarm", "left-arm", "left_arm", "L arm", "l. arm", "arm (left)"],
    "right arm": ["arm", "the arm", "R arm", "shoulder", "upper arm", "elbow"],
    "left shin": ["left shin", "left lower leg", "left calf"],
    "right hand": ["hand", "wrist"],
    "right foot": ["foot", "feet", "ankle"],
    "right eye": ["eye", "Eyes"],
    "torso": ["TORSO", "chest", "body"],
    "skull": ["skull", "brain"],
    "vitals": ["vital", "heart"],
    "whole body": ["whole body", "Whole-Body", "full body"],
    "random": ["Random"],
}


@pytest.mark.parametrize(("typed", "place"), [(typed, place) for place, all in SPELLINGS.items() for typed in all])
def test_places_as_people_type_them(typed, place):
    assert read_place(plan(), typed) == place


@pytest.mark.parametrize("name", PLAN_NAMES)
def test_every_place_reads_as_itself(name):
    body = plan(name)
    for spell in (str.title, lambda place: place.replace(" ", ""), lambda place: f"the {place}."):
        assert tuple(read_place(body, spell(place)) for place in body.places) == body.places


@pytest.mark.parametrize(
    ("name", "typed", "place"),
    [
        ("quadruped", "foreleg", "right foreleg"),
        ("quadruped", "front left leg", "left foreleg"),
        ("quadruped", "L. Hindleg", "left hind leg"),
        ("quadruped", "rear paws", "right hind foot"),
        ("avian", "wings", "right wing"),
        ("octopod", "arm", "arm 1"),
        ("octopod", "3rd arm", "arm 3"),
        ("octopod", "the eighth arm", "arm 8"),
        ("squid", "Arm #10", "arm 10"),
        ("squid", "skull", "brain"),
    ],
)
def test_a_beasts_places_as_people_type_them(name, typed, place):
    assert read_place(plan(name), typed) == place


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("quadruped", "left arm", "not a place on Rex, who has torso.*left foreleg.*tail"),
        ("quadruped", "left leg", "no one place on Rex. Type left foreleg or left hind leg"),
        ("quadruped", "left tail", "only one. Type tail"),
        ("octopod", "left arm", "Type arm 1, arm 2"),
        ("octopod", "arm 9", "or arm 8"),
        ("humanoid", "arm 2", "Type right arm or left arm"),
        ("humanoid", "large area", "not a place"),
        ("formless", "skull", "who has torso\\."),
    ],
)
def test_a_place_that_a_body_lacks_is_refused_with_those_it_has(name, typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_place(plan(name), typed, "Rex")


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("torso", "chest"), ("Jaw", "jaw"), ("horns", "right horn"), ("horn, l", "left horn"), ("尾", "尾"),
        ("eye of storm", "eye of the storm"), ("(random)", "(random)"), ("random", "random"), ("Area", "large area"),
    ],
)  # fmt: skip
def test_a_sheets_own_names_come_before_synonyms(typed, place):
    names = ("jaw", "left horn", "right horn", "尾", "eye of the storm", "(random)")
    parts = (Part("chest", "torso"), Part("face", "face", "chest"), *(Part(name, "torso", "chest") for name in names))
    assert read_aim(Body("thing", parts), typed) == place


def test_another_language_needs_only_its_words(tmp_path):
    (tmp_path / "typed.toml").write_text(
        """
        [place]
        kind = { arm = ["braço"], foreleg = ["perna dianteira"], vitals = ["órgãos vitais"] }
        side = { left = ["esquerdo"], right = ["direita"] }
        """,
        encoding="utf-8",
    )
    typed = ("Braco esquerdo", "perna dianteira direita", "órgãos vitais", "left braço")
    with understanding(Language("xx", tmp_path)):
        read = [read_place(plan("centaur"), each) for each in typed]
    assert read == ["left arm", "right foreleg", "vitals", "left arm"]
    with pytest.raises(Refusal):
        read_place(plan("centaur"), typed[0])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("spleen", "“spleen” is not a place"),
        ("", "which has torso, vitals"),
        ("left", "is not a place"),
        ("skul", "Did you mean skull"),
        ("left chest", "has a side.*Type torso"),
        ("left right arm", "both sides"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_place(plan(), typed)


@pytest.mark.parametrize(
    "path",
    [
        "left finger, left hand, left forearm, left arm, torso",
        "right toe, right foot, right shin, right leg, torso",
        "left eye, head, neck, torso",
        "skull, head, neck, torso",
        "face, head, neck, torso",
        "vitals, torso",
        "groin, torso",
    ],
)
def test_the_way_to_the_torso(path):
    places = path.split(", ")
    assert list(plan().inward(places[0])) == places


def test_the_highest_parts_hide_those_beyond_them():
    assert plan().highest(["left hand", "right hand", "left arm", "left arm"]) == ["right hand", "left arm"]
