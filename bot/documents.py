"""A campaign as it is stored: one JSON document for its head, its wards, its tracker and each character.

Values at their defaults are left out, so the defaults of the stored classes are part of the format.
"""

import logging
import secrets
from collections.abc import Iterator, Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from bot.names import fold
from bot.rules.campaign import Settings
from bot.rules.character import Character, Count, Name, UserId
from bot.rules.refusal import Refusal
from bot.rules.sheet import Sheet, Skill
from bot.rules.tables import Cell, Column
from bot.rules.wards import Ward

T = TypeVar("T")
log = logging.getLogger(__name__)

HEAD, WARDS, TRACKER = "campaign", "wards", "tracker"
ID_PATTERN = r"~[0-9a-f]{10}"  # a character's id, which is also its document's key

_NAME_AT = len('{"id":"~0123456789",')


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This campaign's saved data is damaged. A GM can load an export with /campaign restore or start afresh "
            "with /campaign delete, and whoever hosts the bot can restore a backup. Other campaigns are not affected."
        )


@dataclass(frozen=True, slots=True)
class Head:
    name: Name | None = None
    settings: Settings = field(default_factory=Settings)
    clock: Count = 0
    house_cells: dict[str, dict[Column, Cell]] = field(default_factory=dict)
    gm: UserId | None = None  # the GM who last ran the game, and is pinged when it needs one


@dataclass(frozen=True, slots=True)
class Pin:
    """Where the tracker is, and why it cannot be kept current if it cannot."""

    channel: int
    message: int
    trouble: str | None = None


@dataclass(frozen=True, slots=True)
class Training:
    iq: int = Sheet().iq
    skills: dict[Skill, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Seat:
    """Enough of a character to find it by name, by player or by medical skill."""

    id: str
    name: str
    player: int | None = None
    chosen: bool = False
    sheet: Training = Training()


HEAD_FORM, CHARACTER_FORM, WARDS_FORM = TypeAdapter(Head), TypeAdapter(Character), TypeAdapter(list[Ward])
PIN_FORM, _SEAT_FORM = TypeAdapter(Pin), TypeAdapter(Seat)


def new_id() -> str:
    """Random, so that an old button never reaches another character, even after a restore."""
    return f"~{secrets.token_hex(5)}"


def read(form: TypeAdapter[T], text: str) -> T:
    try:
        return form.validate_json(text)
    except ValidationError as error:
        log.warning("A stored document is damaged: %s", error.errors(include_input=False, include_url=False)[0])
        raise Damaged from error


def write(form: TypeAdapter[T], value: T) -> str:
    return form.dump_json(value, exclude_defaults=True).decode()


@lru_cache(maxsize=256)
def read_head(text: str) -> Head:
    return read(HEAD_FORM, text)


class Papers:
    """One campaign's documents at one moment. They never change, so any number of requests may share them."""

    def __init__(self, documents: Mapping[str, str]) -> None:
        self.documents = documents

    @cached_property
    def seats(self) -> Mapping[str, tuple[str, Seat]]:
        """Each character's name and seat, by folded name."""
        seats = (read(_SEAT_FORM, text) for key, text in self.documents.items() if key.startswith("~"))
        return {fold(seat.name): (seat.name, seat) for seat in seats}

    def spelled(self, name: str) -> str | None:
        """The id of the character with exactly this name, as autocomplete gives it, found without reading any."""
        start = f'"name":{to_json(name).decode()}'
        return next((key for key, text in self.documents.items() if text.startswith(start, _NAME_AT)), None)

    def after(self, changes: Mapping[str, str | None]) -> "Papers":
        documents = dict(self.documents)
        for key, text in changes.items():
            if text is None:
                documents.pop(key, None)
            else:
                documents[key] = text
        papers = Papers(documents)
        if "seats" in vars(self) and all(self._keeps_seat(key, text) for key, text in changes.items()):
            papers.seats = self.seats
        return papers

    def _keeps_seat(self, key: str, text: str | None) -> bool:
        if not key.startswith("~"):
            return True
        seat = read(_SEAT_FORM, text) if text else None
        return seat is not None and self.seats.get(fold(seat.name)) == (seat.name, seat)


class Roster(MutableMapping[str, Character]):
    """Characters by id, each read only when it is wanted, so that a hit costs the same in any size of party."""

    def __init__(self, papers: Papers) -> None:
        self._documents = papers.documents
        self.opened: dict[str, Character | None] = {}  # None: removed

    def __getitem__(self, key: str) -> Character:
        if key not in self.opened and key.startswith("~"):
            self.opened[key] = read(CHARACTER_FORM, self._documents[key])
        if (character := self.opened.get(key)) is None:
            raise KeyError(key)
        return character

    def __contains__(self, key: object) -> bool:
        return key in self._documents if key not in self.opened else self.opened[str(key)] is not None

    def __setitem__(self, key: str, character: Character) -> None:
        self.opened[key] = character

    def __delitem__(self, key: str) -> None:
        self.opened[key] = None

    def __iter__(self) -> Iterator[str]:
        return iter([key for key in {**self._documents, **self.opened} if key.startswith("~") and key in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)
