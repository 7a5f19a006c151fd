"""Stored values keep their meaning. Documents leave defaults out, so those count."""

import re
from dataclasses import field, make_dataclass
from typing import Annotated, Literal

import pytest
from pydantic import Field

from bot.state.upgrades import VERSION
from bot.text import Phrase
from tests.released import write_pins
from tests.released.write_pins import load, retyped, stored, stored_breaks

# The fields whose type version 2 changed from text to a phrase. Any other change of a stored type needs an upgrade too.
RETYPED = {
    "character.due[].modifiers[].0",
    "record.events[]<check>.base.0",
    "record.events[]<check>.modifiers[].0",
    "record.events[]<reckoning>.of",
    "record.events[]<reckoning>.steps[].2",
    "record.events[]<wound>.label",
    "record.events[]<wound>.cause",
    "record.events[]<modifier>.cause",
    "record.events[]<edit>.field",
    "record.events[]<edit>.before",
    "record.events[]<edit>.after",
}


def test_what_version_1_stored_means_the_same_once_upgraded():
    # A place now has a longest name. Version 1 wrote only a human's, which are all well within it.
    bound = {"min_length": 1, "max_length": 40}
    first = retyped(load("stored-1"), RETYPED)
    places = [path for path in first if re.fullmatch(r"character\.\w+\[\]\.(place|part|spread_to)", path)]
    assert list(stored_breaks(first | {path: first[path] | bound for path in places}, stored())) == []


def test_todays_shape_is_pinned():
    pinned = load(f"stored-{VERSION}")
    assert list(stored_breaks(pinned, stored())) == [], "This changes what is already stored."
    assert stored() == pinned, "Pin it: uv run python -m tests.released.write_pins"


def shape(**changes):
    fields = {"points": (Annotated[int, Field(ge=0, le=9)],), "state": (Literal["open", "shut"], "open")}
    fields |= {"note": (str, ""), "aided": (bool, False)} | changes
    kind = make_dataclass("Wound", [(name, *each) for name, each in fields.items() if each], kw_only=True)
    return stored({"wound": kind})


@pytest.mark.parametrize(
    "change",
    [
        {"aided": (bool, True)},
        {"aided": (bool,)},
        {"aided": None},
        {"points": (Annotated[int, Field(ge=1, le=9)],)},
        {"points": (Annotated[int, Field(ge=0, le=8)],)},
        {"state": (Literal["open"], "open")},
        {"note": (Annotated[str, Field(max_length=5)], "")},
        {"note": (Phrase, "")},
        {"depth": (int,)},
    ],
    ids=str,
)
def test_a_break_of_what_is_stored_is_found(change):
    assert list(stored_breaks(shape(), shape(**change))) == [f"wound.{name}" for name in change]


def test_what_only_adds_is_no_break():
    wider = shape(points=(int, 0), state=(str, "open"), scars=(list[int], field(default_factory=list)))
    assert list(stored_breaks(shape(), wider)) == []


def test_a_retyped_field_must_still_keep_its_default():
    upgraded = retyped(shape(), ["wound.note"])
    assert list(stored_breaks(upgraded, shape(note=(Phrase, "")))) == []
    assert list(stored_breaks(upgraded, shape(note=(Phrase, "other")))) == ["wound.note"]


def test_a_released_version_cannot_be_pinned_again_with_a_break(monkeypatch, tmp_path):
    monkeypatch.setattr(write_pins, "PINS", tmp_path)
    write_pins.save("versions", {})
    write_pins.pin_release("9.0.0")
    write_pins.save(f"stored-{VERSION}", stored() | {"character.gone": {"takes": ["int"], "default": 0}})
    with pytest.raises(SystemExit, match=r"character\.gone"):
        write_pins.pin_stored()
