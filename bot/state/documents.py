"""A campaign as it is stored: one JSON document for its head, its wards, its tracker and each character.

Values at their defaults are left out, so the defaults of the stored classes are part of the format.
"""

import logging
import secrets
from collections.abc import Hashable, Iterator, Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple, TypeVar

from pydantic import AfterValidator, ValidationError
from pydantic_core import to_json

from bot.rules.campaign import Settings
from bot.rules.model.bounds import Count, Name, UserId
from bot.rules.model.character import Character
from bot.rules.model.fight import Fight
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Sheet, Skill, Training
from bot.rules.model.tables import Cell, Column
from bot.rules.model.ward import Ward
from bot.rules.treatment.healers import is_esoteric
from bot.state.names import fold
from bot.state.schema import Schema

T = TypeVar("T")
log = logging.getLogger(__name__)

HEAD = "campaign"
WARDS = "wards"
TRACKER = "tracker"
ID_PATTERN = r"~[0-9a-f]{10}"  # a character's id, which is also its document's key

_NAME_AT = len('{"id":"~0123456789",')


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__("export-campaign-damaged")


@dataclass(frozen=True, slots=True)
class Head:
    name: Name | None = None
    settings: Settings = field(default_factory=Settings)
    clock: Count = 0
    house_cells: dict[str, dict[Column, Cell]] = field(default_factory=dict)
    gm: UserId | None = None  # the GM who last ran the game, and is pinged when it needs one
    fight: Fight | None = None


@dataclass(frozen=True, slots=True)
class Pin:
    """Where the tracker is, and why it cannot be kept current if it cannot."""

    channel: int
    message: int
    trouble: str | None = None


def _medical(skills: dict[str, Training]) -> dict[str, Training]:
    return {name: training for name, training in skills.items() if is_esoteric(name)}


@dataclass(frozen=True, slots=True)
class Schooling:
    iq: int = Sheet().iq
    skills: dict[Skill, int] = field(default_factory=dict)
    other_skills: Annotated[dict[str, Training], AfterValidator(_medical)] = field(default_factory=dict)
    kit: int = 0


@dataclass(frozen=True, slots=True)
class Listing:
    """Enough of a character to find it by name, by player or by medical skill."""

    id: str
    name: str
    player: int | None = None
    chosen: bool = False
    hidden: bool = False
    serial: int = 0
    sheet: Schooling = Schooling()
    levels: dict[Hashable, int] = field(default_factory=dict, compare=False)  # as they have been worked out

    def describes(self, character: Character) -> bool:
        sheet = character.sheet
        schooling = Schooling(sheet.iq, sheet.skills, _medical(sheet.other_skills), sheet.kit)
        return self == Listing(
            character.id,
            character.name,
            character.player,
            character.chosen,
            character.hidden,
            character.serial,
            schooling,
        )


@dataclass(frozen=True, slots=True)
class _Wards:
    wards: list[Ward]


HEAD_SCHEMA = Schema("campaign", Head, exclude_defaults=True)
CHARACTER_SCHEMA = Schema("character", Character, exclude_defaults=True)
PIN_SCHEMA = Schema("tracker", Pin, exclude_defaults=True)
_LISTING_SCHEMA = Schema("character", Listing)


class _WardsSchema(Schema[list[Ward]]):
    """A list has no place for a mark, so it is stored inside an object."""

    _whole = Schema("wards", _Wards, exclude_defaults=True)

    def validate_json(self, text: str) -> list[Ward]:
        return self._whole.validate_json(text).wards

    def write(self, value: list[Ward]) -> str:
        return self._whole.write(_Wards(value))


WARDS_SCHEMA = _WardsSchema("wards", list[Ward])


def is_character(key: str) -> bool:
    return key.startswith("~")


def new_id() -> str:
    """Random, so that an old button never reaches another character, even after a restore."""
    return f"~{secrets.token_hex(5)}"


def read(schema: Schema[T], text: str) -> T:
    try:
        return schema.validate_json(text)
    except ValidationError as error:
        log.warning("A stored document is damaged: %s", error.errors(include_input=False, include_url=False)[0])
        raise Damaged from error


def write(schema: Schema[T], value: T) -> str:
    return schema.write(value)


@lru_cache(maxsize=256)
def read_head(text: str) -> Head:
    return read(HEAD_SCHEMA, text)


@lru_cache(maxsize=128)
def _glimpse(text: str) -> Character:
    return read(CHARACTER_SCHEMA, text)


class _Listed(NamedTuple):
    text: str  # the document that it was read from
    folded: str
    listing: Listing


class Snapshot:
    """One campaign's documents at one moment. They never change, so any number of requests may share them."""

    def __init__(self, documents: Mapping[str, str]) -> None:
        self.documents = documents
        self._listed: dict[str, _Listed] = {}  # shared with later snapshots, which read only what has changed

    @cached_property
    def size(self) -> int:
        """In characters of text."""
        return sum(map(len, self.documents.values()))

    @cached_property
    def listings(self) -> Mapping[str, tuple[str, Listing]]:
        """Each character's name and listing, by folded name."""
        listed = (self._list(key, text) for key, text in self.documents.items() if is_character(key))
        return {folded: (listing.name, listing) for _, folded, listing in listed}

    def _list(self, key: str, text: str) -> _Listed:
        listed = self._listed.get(key)
        if listed is None or listed.text != text:
            listing = read(_LISTING_SCHEMA, text)
            listed = self._listed[key] = _Listed(text, fold(listing.name), listing)
        return listed

    def foresee(self, text: str, character: Character) -> None:
        """Spares a later snapshot from reading this new document, if it lists as the present one does."""
        folded = fold(character.name)
        if (entry := self.listings.get(folded)) and entry[1].describes(character):
            self._listed[character.id] = _Listed(text, folded, entry[1])

    def spelled(self, name: str) -> str | None:
        """The id of the character with exactly this name, as autocomplete gives it, found without reading any."""
        start = f'"name":{to_json(name).decode()}'
        return next((key for key, text in self.documents.items() if text.startswith(start, _NAME_AT)), None)

    def after(self, changes: Mapping[str, str | None]) -> "Snapshot":
        documents = dict(self.documents)
        for key, text in changes.items():
            if text is None:
                documents.pop(key, None)
            else:
                documents[key] = text
        snapshot = Snapshot(documents)
        if None not in changes.values():  # or the removed would be remembered for ever
            snapshot._listed = self._listed
        return snapshot


class Roster(MutableMapping[str, Character]):
    """Characters by id, each read only when it is wanted, so that a hit costs the same in any size of party."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._documents = snapshot.documents
        self.opened: dict[str, Character | None] = {}  # None: removed

    def __getitem__(self, key: str) -> Character:
        if key not in self.opened and is_character(key):
            self.opened[key] = read(CHARACTER_SCHEMA, self._documents[key])
        if (character := self.opened.get(key)) is None:
            raise KeyError(key)
        return character

    def glimpse(self, key: str) -> Character:
        """A character that must not be changed, since other requests may be shown the same one."""
        if key in self.opened:
            return self[key]
        return _glimpse(self._documents[key])

    def __contains__(self, key: object) -> bool:
        if key in self.opened:
            return self.opened[str(key)] is not None
        return key in self._documents

    def __setitem__(self, key: str, character: Character) -> None:
        self.opened[key] = character

    def __delitem__(self, key: str) -> None:
        self.opened[key] = None

    def __iter__(self) -> Iterator[str]:
        return iter([key for key in {**self._documents, **self.opened} if is_character(key) and key in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)
