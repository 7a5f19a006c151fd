import pytest

from bot.rules import Refusal
from bot.rules.model import body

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
    assert body.parse_place(typed) == place


def test_every_place_reads_as_itself():
    assert [body.parse_place(place.title()) for place in body.PLACES] == list(body.PLACES)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("spleen", "“spleen” is not a place"),
        ("", "Try torso"),
        ("left", "is not a place"),
        ("skul", "Did you mean skull"),
        ("left chest", "has a side.*Type torso"),
        ("left right arm", "both sides"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        body.parse_place(typed)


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
    assert list(body.inward(places[0])) == places


def test_the_highest_parts_hide_those_beyond_them():
    assert body.highest(["left hand", "right hand", "left arm", "left arm"]) == ["right hand", "left arm"]
