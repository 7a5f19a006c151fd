"""A body as a value: a tree of named parts, a random table, and the questions that rules ask of them.

`plans.plan` gives the stock bodies, and `place_names.place_name` the words for a place.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from bot.rules.model.body.parts import (
    LIMB_ROLES,
    MAX_PLACE_NAME,
    MAX_PLACES,
    LocationRow,
    Part,
    PlaceName,
    Role,
    split_name,
)

NOT_PLACES = ("whole body", "random")
# What to pass to `Body.without` for each trait.
NO_HEAD: tuple[Role, ...] = ("head", "skull", "face")
NO_NECK: tuple[Role, ...] = ("neck",)
NO_EYES: tuple[Role, ...] = ("eye",)

_CRIPPLED_WHOLE = ("limb", "extremity", "eye")
_BARRED = LIMB_ROLES | {"neck", "head"}


@dataclass(frozen=True)
class Body:
    """Immutable and hashable. Making one that is not a tree, or has too many places, raises `ValueError`.

    `name` is a plan's, or a sheet's own in lower case. `drawing` names the plate that pictures it; with none it is
    drawn as a schematic. To keep one in a stored document, annotate the field as `plans.StoredBody`.

    A question about a place that the body lacks, such as the whole body, is answered as for a place that hangs from
    nothing and has no role. `place in body` says whether it has one.
    """

    name: PlaceName
    parts: tuple[Part, ...]
    rows: tuple[LocationRow, ...] = ()
    drawing: PlaceName | None = None

    def __post_init__(self) -> None:
        self._check_names()
        self._check_tree()
        self._check_rows()

    def _check_names(self) -> None:
        if not 1 <= len(self.parts) <= MAX_PLACES:
            raise ValueError(f"a body has 1 to {MAX_PLACES} places")
        if len(self._parts) < len(self.parts):
            raise ValueError("two places have the same name")
        for place in self.places:
            if not place.strip() or len(place) > MAX_PLACE_NAME or place in NOT_PLACES:
                raise ValueError(f"{place[:MAX_PLACE_NAME]!r} cannot name a place")

    def _check_tree(self) -> None:
        reached = [part.name for part in self.parts if part.parent is None]
        if len(reached) != 1:
            raise ValueError("exactly one place hangs from no other")
        for place in reached:
            reached.extend(self.children(place))
        if adrift := [place for place in self.places if place not in reached]:
            raise ValueError(f"{adrift[0]!r} is not joined to {reached[0]!r}")

    def _check_rows(self) -> None:
        for row in self.rows:
            if not 3 <= row.least <= row.most <= 18:
                raise ValueError("a row covers totals from 3 to 18")
            if not row.places or not all(place in self for place in row.places):
                raise ValueError("a row names places of the body")
        for edition in {row.edition for row in self.rows}:
            if any(row.most >= after.least for row, after in pairwise(self.table(edition))):
                raise ValueError("rows go upward and do not overlap")

    def __hash__(self) -> int:
        return hash((self.name, len(self.parts)))

    def __deepcopy__(self, memo: object) -> "Body":
        return self

    def __contains__(self, place: object) -> bool:
        return place in self._parts

    @cached_property
    def _parts(self) -> dict[str, Part]:
        return {part.name: part for part in self.parts}

    @cached_property
    def places(self) -> tuple[str, ...]:
        """Every place's name, in the order in which lists show them."""
        return tuple(self._parts)

    @cached_property
    def trunk(self) -> str:
        """The place that all others hang from: the torso, or what stands for it. It is never crippled or lost."""
        return next(part.name for part in self.parts if part.parent is None)

    def part(self, place: str) -> Part:
        """Unlike the other questions, this raises `KeyError` for a place that the body lacks."""
        return self._parts[place]

    def role(self, place: str) -> Role | None:
        return self._parts[place].role if place in self._parts else None

    def parent(self, place: str) -> str | None:
        """The next place toward the torso, which is where an infection spreads."""
        return self._parts[place].parent if place in self._parts else None

    def children(self, place: str) -> list[str]:
        return [part.name for part in self.parts if part.parent == place]

    def with_role(self, *roles: Role) -> list[str]:
        return [part.name for part in self.parts if part.role in roles]

    def of_kind(self, kind: str) -> list[str]:
        """The places of one kind. The first is the one meant when no side or number is given."""
        return [part.name for part in self.parts if part.kind == kind]

    def inward(self, place: str | None) -> Iterator[str]:
        """The place, then each one between it and the torso, then the torso."""
        while place is not None:
            yield place
            place = self.parent(place)

    def is_within(self, place: str, part: str) -> bool:
        """Whether losing `part` takes `place` with it."""
        return part in self.inward(place)

    def highest(self, parts: Iterable[str]) -> list[str]:
        """Those of the parts that are within no other."""
        distinct = dict.fromkeys(parts)
        return [part for part in distinct if not any(above in distinct for above in self.inward(self.parent(part)))]

    def is_limb(self, place: str) -> bool:
        """Whether it is a limb, an extremity or a piece of one: what a surgeon can take off."""
        return self.role(place) in LIMB_ROLES and place != self.trunk

    def cripples(self, place: str) -> str | None:
        """The limb, extremity or eye that a hard hit there cripples: the arm for a forearm, the foot for a toe.

        That part's role sets the threshold.
        """
        if not self.is_limb(place) and self.role(place) != "eye":
            return None
        return next((part for part in self._short_of_trunk(place) if self.role(part) in _CRIPPLED_WHOLE), None)

    def family(self, place: str) -> str:
        """Its kind, at the broadest: a foreleg and a sheet's own `front leg` are both a `leg`."""
        part = self.part(place)
        return (part.armoured_as or part.kind).rpartition(" ")[2]

    def count_like(self, place: str) -> int:
        """How many parts have its role and its family."""
        return sum(self.family(each) == self.family(place) for each in self.with_role(self.part(place).role))

    def bar_of(self, place: str) -> str | None:
        """The part whose Severity bar a wound there counts against: the head for an eye, and none for the torso.

        That part's role sets the size of the bar.
        """
        return self._bars.get(place)

    @cached_property
    def _bars(self) -> dict[str, str | None]:
        return {
            place: next((part for part in self._short_of_trunk(place) if self.role(part) in _BARRED), None)
            for place in self.places
        }

    def _short_of_trunk(self, place: str) -> Iterator[str]:
        return (part for part in self.inward(place) if part != self.trunk)

    def armour_keys(self, place: str) -> tuple[str, ...]:
        """Where to look in a sheet's DR, nearest first: `left foreleg`, `foreleg`, `left leg`, `leg`.

        A kind of place may be asked about too.
        """
        part = self._by_armour_key.get(place)
        return _armour_keys(place, part.armoured_as if part else None)

    def own_dr(self, place: str) -> int:
        """The DR that a place, or the places under a key of DR, have with no armour on: a skull 2 and a brain 1."""
        part = self._by_armour_key.get(place)
        return part.own_dr if part else 0

    @cached_property
    def _by_armour_key(self) -> dict[str, Part]:
        """A part that each key of DR covers: the one of that name, else of that kind, else one that shares it."""
        sharers = {part.armoured_as: part for part in reversed(self.parts) if part.armoured_as}
        kinds = {part.kind: part for part in reversed(self.parts)}
        return sharers | kinds | self._parts

    def table(self, edition: str | None = None) -> tuple[LocationRow, ...]:
        """The random table for `3e` or `4e`. A body with an empty one rolls nothing, and is hit in the trunk."""
        own = tuple(row for row in self.rows if row.edition == edition)
        return own or tuple(row for row in self.rows if row.edition is None)

    def row_at(self, total: int, edition: str | None = None) -> LocationRow:
        """The row for a total of 3d. If its `sides` is not 0, roll that die for `pick`. A gap is the trunk."""
        found = (row for row in self.table(edition) if row.least <= total <= row.most)
        return next(found, LocationRow(total, total, (self.trunk,)))

    def without(self, *roles: Role) -> "Body":
        """The body less its parts of these roles, as in `without(*NO_NECK)`. It keeps its name and its trunk.

        What hung from a missing part hangs from the next one in, and a roll that found it finds the trunk.
        """
        return _without(self, frozenset(self.with_role(*roles)) - {self.trunk})


@lru_cache(maxsize=256)
def _armour_keys(place: str, shared: str | None) -> tuple[str, ...]:
    side, kind, _ = split_name(place)
    keys = [place, kind]
    if shared:
        keys += [f"{side} {shared}" if side else shared, shared]
    return tuple(dict.fromkeys(keys))


@lru_cache(maxsize=64)
def _without(body: Body, gone: frozenset[str]) -> Body:
    if not gone:
        return body
    parts = []
    for part in body.parts:
        if part.name not in gone:
            parent = next((place for place in body.inward(part.parent) if place not in gone), None)
            parts.append(replace(part, parent=parent))
    rows = []
    for row in body.rows:
        places = tuple(body.trunk if place in gone else place for place in row.places)
        rows.append(replace(row, places=places if len(set(places)) > 1 else places[:1]))
    return replace(body, parts=tuple(parts), rows=tuple(rows))
