"""A file's hit locations, and what their names mean."""

import re
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from bot.rules.model.body.bodies import NOT_PLACES, Body
from bot.rules.model.body.parts import MAX_PLACE_NAME, MAX_PLACES
from bot.rules.model.body.places import kept_place
from bot.rules.model.body.plans import PLAN_NAMES, plan
from bot.rules.model.dr import PlaceDr
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import EVERYWHERE
from bot.sheets.values import shortened
from bot.text import Language, understanding
from bot.text.typed import UNDERSTOOD

EXTREMITY = "extremity"  # the books' row for a centaur's hands and feet, or a squid's lesser arms
TOTALS = range(3, 19)
MAX_LOCATIONS = 4 * MAX_PLACES  # rows may repeat a place

_MAX_KIND = MAX_PLACE_NAME - len("right ") - len(" 999")
_SIDE = re.compile(r"(right|left)[ _-]+(.+)|(r|l)(?:\. ?| )(.+)")
_JOINED_SIDE = re.compile(r"(right|left)(.+)")
_NUMBERS = re.compile(r"(.+?) #?([0-9]{1,3})(?: ?[-–] ?([0-9]{1,3}))?")
_SPELLINGS = {
    "frontleg": "foreleg", "backleg": "hind leg", "rearleg": "hind leg", "middleleg": "mid leg",
    "extremity": EXTREMITY, "extremities": EXTREMITY,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Reading:
    """A name taken apart. `kind` is one of the plans' if it is `known`, and otherwise the file's own words."""

    kind: str
    known: bool
    side: str | None = None
    numbers: range = range(0)

    def names(self) -> list[str]:
        name = f"{self.side} {self.kind}" if self.side else self.kind
        return [f"{name} {number}" for number in self.numbers] or [name]


@dataclass(slots=True, eq=False)
class FileLocation:
    """One line of a file's table. `totals` are the rolls that find it, and `within` is its sub-table."""

    title: str
    key: str = ""
    totals: range = range(0)
    protection: PlaceDr | None = None
    within: list["FileLocation"] = field(default_factory=list)

    def reading(self) -> Reading:
        """The title's, unless only the id says what kind of place it is: ids are never translated."""
        titled = read_name(self.title or self.key)
        keyed = read_name(self.key)
        if titled.known or not keyed.known:
            return titled
        return replace(titled, kind=keyed.kind, known=True, side=titled.side or keyed.side)


def too_many_places() -> Refusal:
    return Refusal("sheet-too-many-places", most=MAX_PLACES)


def every(locations: list[FileLocation]) -> list[FileLocation]:
    """With those of the sub-tables, which come last."""
    found = list(locations)
    for location in found:
        found += location.within
    return found


def plans() -> list[Body]:
    return [plan(name) for name in PLAN_NAMES]


@cache
def _kinds() -> dict[str, str]:
    return {part.kind.replace(" ", ""): part.kind for body in plans() for part in body.parts} | _SPELLINGS


def _known_kind(words: str) -> str | None:
    letters = re.sub(r"[\W_]", "", words).replace("feet", "foot")
    return _kinds().get(letters) or _kinds().get(letters.removesuffix("s"))


def read_name(name: str) -> Reading:
    """Understands `LeftArm`, `R. Shin`, `Feet`, `Hindleg*`, `Leg 3-4` and `Braço Esq`."""
    return _read_name(name, UNDERSTOOD.get())


@lru_cache(maxsize=1024)
def _read_name(name: str, languages: tuple[Language, ...]) -> Reading:
    written = shortened(name, 2 * MAX_PLACE_NAME)
    with understanding(*languages):
        words = kept_place(written).lower().replace("_", " ").strip("*†‡ ")
    side = None
    joined = _JOINED_SIDE.fullmatch(words)
    if sided := _SIDE.fullmatch(words):
        side = "right" if words.startswith("r") else "left"
        words = sided[2] or sided[4]
    elif joined and _known_kind(joined[2]):
        side, words = joined.groups()
    numbers = range(0)
    if numbered := _NUMBERS.fullmatch(words):
        words = numbered[1]
        ends = [int(number) for number in numbered.groups()[1:] if number]
        numbers = range(min(ends), max(ends) + 1)
    if kind := _known_kind(words):
        return Reading(kind, True, side, numbers)
    if words in (*NOT_PLACES, EVERYWHERE):
        words = f"({words})"  # bare, it would mean something else in a command
    return Reading(shortened(words, _MAX_KIND), False, side, numbers)


def read_totals(roll: str) -> range:
    """`5` or `6-7`. Anything else is never rolled."""
    found = re.fullmatch(r"([0-9]{1,3})(?: ?[-–] ?([0-9]{1,3}))?", roll)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
