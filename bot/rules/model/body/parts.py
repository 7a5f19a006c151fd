"""What a body is made of: parts with roles, and the rows of its random table."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

MAX_PLACES = 60
MAX_PLACE_NAME = 40
MAX_OWN_DR = 100
SIDES = ("right", "left")

# A forearm or shin is a lesser limb, a hand, foot or fin an extremity, and a finger or toe a digit. A brain is a skull.
Role = Literal[
    "torso", "vitals", "groin", "neck", "head", "skull", "face", "eye", "limb", "lesser limb", "extremity", "digit"
]
LIMB_ROLES: frozenset[Role] = frozenset({"limb", "lesser limb", "extremity", "digit"})
SMALL_ROLES: frozenset[Role] = frozenset({"head", "lesser limb", "digit"})  # a list of places may leave these out
PlaceName = Annotated[str, Field(min_length=1, max_length=MAX_PLACE_NAME)]

_NAME = re.compile(r"(?:(right|left) (?=.))?(.*?)(?: ([0-9]{1,3}))?", re.DOTALL)


@lru_cache(maxsize=256)
def split_name(place: str) -> tuple[str | None, str, int | None]:
    """The side, kind and number in a place's name: `left hind leg` is a `hind leg`, and `arm 3` an `arm`."""
    found = _NAME.fullmatch(place)
    assert found is not None  # every group may be empty
    side, kind, number = found.groups()
    return side, kind, int(number) if number else None


@dataclass(frozen=True, slots=True)
class Part:
    """One place on a body. `name` is what wounds store, and `parent` the next place toward the torso.

    `armoured_as` is the kind of part whose armour it wears when a sheet gives it none: a `foreleg` wears a `leg`'s.
    `own_dr` is the bone round it.
    """

    name: PlaceName
    role: Role
    parent: PlaceName | None = None
    armoured_as: PlaceName | None = None
    own_dr: Annotated[int, Field(ge=0, le=MAX_OWN_DR)] = 0

    @property
    def side(self) -> str | None:
        return split_name(self.name)[0]

    @property
    def kind(self) -> str:
        return split_name(self.name)[1]

    @property
    def number(self) -> int | None:
        return split_name(self.name)[2]


@dataclass(frozen=True, slots=True)
class LocationRow:
    """The totals of 3d from `least` to `most`, and the place that they hit or the places to pick among.

    Places go front to back, right before left. One that is listed twice is twice as likely, which is how a sheet's
    sub-table fits. A row with an `edition` belongs to that edition's own table.
    """

    least: int
    most: int
    places: Annotated[tuple[PlaceName, ...], Field(min_length=1, max_length=MAX_PLACES)]
    edition: PlaceName | None = None

    @property
    def sides(self) -> int:
        """Of the one die that picks the place: six for a pair, one for each of more, and 0 with nothing to pick."""
        count = len(self.places)
        return {1: 0, 2: 6}.get(count, count)

    @property
    def cuts(self) -> tuple[int, ...]:
        """The highest face of that die for each place, as `Dice.roll` wants them."""
        step = self.sides // len(self.places)
        return tuple(step * (index + 1) for index in range(len(self.places)))

    def pick(self, face: int = 0) -> str:
        """The place for a face of that die. Give none when `sides` is 0."""
        return next(place for place, cut in zip(self.places, self.cuts, strict=True) if face <= cut)
