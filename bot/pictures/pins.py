"""Which wounds are drawn, and at which of their place's spots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from bot.pictures import places
from bot.pictures.curves import Point
from bot.pictures.figure import Mark
from bot.rules.model.body import PARENT, WHOLE_BODY
from bot.rules.model.sheet import Band

CROWD = 18  # more wounds than this are noted by place, not one by one


@dataclass(frozen=True, slots=True)
class Pin:
    """A wound's spot. When a place has more wounds than spots, the least pressing share one and are not drawn."""

    mark: Mark
    at: Point
    side: int
    drawn: bool


def _urgency(mark: Mark) -> tuple[bool, bool, int, int]:
    return mark.infection != "none", mark.bleeding, get_args(Band).index(mark.band), mark.points


def _place(mark: Mark) -> str:
    return mark.place if mark.place in PARENT else WHOLE_BODY


def pin_wounds(marks: Sequence[Mark]) -> dict[str, list[Pin]]:
    """Each hurt place's wounds, most pressing first. Those in the middle lean to the emptier margin."""
    groups: dict[str, list[Mark]] = {}
    for mark in sorted(marks, key=_urgency, reverse=True):
        groups.setdefault(_place(mark), []).append(mark)
    crowded = len(marks) > CROWD
    lean = sum(places.side_of(place) * (1 if crowded else len(group)) for place, group in groups.items())
    pins: dict[str, list[Pin]] = {}
    for place, group in groups.items():
        spots, own, emptier = places.spots(place), places.side_of(place), -1 if lean > 0 else 1
        if not own:
            spots = [(x * emptier, y) for x, y in spots]
            lean += emptier * (1 if crowded else len(group) % 2)
        pins[place] = []
        for index, mark in enumerate(group):
            x, y = spots[index % len(spots)]
            side = own or (emptier * (-1) ** index if x == 0 else 1 if x > 0 else -1)
            pins[place].append(Pin(mark, (x, y), side, index < len(spots)))
    return pins
