"""The languages in which typed words are read. English always is; a word can mean one thing in each of the others."""

import re
import tomllib
import unicodedata
from contextvars import ContextVar
from functools import cache
from typing import Any

from bot.text.language import ENGLISH, Language, Within

UNDERSTOOD: ContextVar[tuple[Language, ...]] = ContextVar("understood", default=(ENGLISH,))
_ACCENT = re.compile("[\u0300-\u036f]")


def unaccented(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))


def bare(text: str) -> str:
    """In lower case, with single spaces and no accents."""
    return " ".join(unaccented(text.casefold()).split())


def understanding(*languages: Language) -> Within[tuple[Language, ...]]:
    """Where two give one word a meaning, the earlier wins."""
    return Within(UNDERSTOOD, _with_english(languages))


@cache
def _with_english(languages: tuple[Language, ...]) -> tuple[Language, ...]:
    return tuple(dict.fromkeys((ENGLISH, *languages)))


@cache
def spellings(language: Language) -> dict[str, Any]:
    """Its `typed.toml`, if it has one."""
    file = language.folder / "typed.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
