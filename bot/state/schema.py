"""A stored value as text, with the version of its format.

The version is the last key, so that today's text is known without parsing it. Text with none is version 1.
"""

from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from bot.rules.model.refusal import Refusal
from bot.state.upgrades import VERSION, StoredKind, upgrade

T = TypeVar("T")

VERSION_KEY = "v"
_ENDING = f'"{VERSION_KEY}":{VERSION}}}'


class TooNew(Refusal):
    def __init__(self) -> None:
        super().__init__("export-saved-by-newer")


def is_current(text: str) -> bool:
    return text.endswith(_ENDING)


def with_version(text: str) -> str:
    """A JSON object, with today's version."""
    if text == "{}":
        return "{" + _ENDING
    return f"{text[:-1]},{_ENDING}"


class Schema(Generic[T]):
    def __init__(self, kind: StoredKind, type: type[T], **leaving_out: Any) -> None:
        """`leaving_out` is pydantic's `exclude_defaults` or `exclude_none`."""
        self.kind = kind
        self.type = type
        self._leaving_out = leaving_out

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        """Built when first wanted, since a large one weighs about a megabyte."""
        return TypeAdapter(self.type)

    def validate_json(self, text: str) -> T:
        """Of any version up to today's. What is damaged raises pydantic's `ValidationError`."""
        if is_current(text):
            return self.adapter.validate_json(text)
        return self.adapter.validate_json(self._upgraded(text))

    def write(self, value: T) -> str:
        return with_version(self.adapter.dump_json(value, **self._leaving_out).decode())

    def _upgraded(self, text: str) -> str | bytes:
        """Text that makes no sense is left for the schema to refuse."""
        try:
            value = from_json(text)
        except (ValueError, TypeError):
            return text
        version = value.get(VERSION_KEY, 1) if isinstance(value, dict) else 1
        if type(version) is not int or version < 1:
            return "null"
        if version > VERSION:
            raise TooNew
        return to_json(upgrade(self.kind, value, version))
