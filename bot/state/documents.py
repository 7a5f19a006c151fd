"""A campaign as it is stored: one JSON document for its head, its wards, its tracker and each character.

Values at their defaults are left out, so the defaults of the stored classes are part of the format.
"""

import logging
import secrets
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from pydantic import ValidationError

from bot.rules.campaign import Settings
from bot.rules.model.bounds import Count, Name, UserId
from bot.rules.model.character import Character
from bot.rules.model.fight import Fight
from bot.rules.model.refusal import Refusal
from bot.rules.model.tables import Cell, Column
from bot.rules.model.ward import Ward
from bot.state.schema import Schema

T = TypeVar("T")
log = logging.getLogger(__name__)

HEAD = "campaign"
WARDS = "wards"
TRACKER = "tracker"
ID_PATTERN = r"~[0-9a-f]{10}"  # a character's id, which is also its document's key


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
class TrackerMessage:
    """Where the tracker is, and why it cannot be kept current if it cannot."""

    channel: int
    message: int
    trouble: str | None = None


@dataclass(frozen=True, slots=True)
class _Wards:
    wards: list[Ward]


HEAD_SCHEMA = Schema("campaign", Head, exclude_defaults=True)
CHARACTER_SCHEMA = Schema("character", Character, exclude_defaults=True)
PIN_SCHEMA = Schema("tracker", TrackerMessage, exclude_defaults=True)


class _WardsSchema(Schema[list[Ward]]):
    """A list has no place for a version, so it is stored inside an object."""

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


@lru_cache(maxsize=256)
def read_head(text: str) -> Head:
    return read(HEAD_SCHEMA, text)
