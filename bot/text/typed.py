"""The languages in which typed words are read. English always is; a word can mean one thing in each of the others."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from bot.text.language import ENGLISH, Language

UNDERSTOOD: ContextVar[tuple[Language, ...]] = ContextVar("understood", default=(ENGLISH,))


@contextmanager
def understanding(*languages: Language) -> Iterator[None]:
    """Where two give one word a meaning, the earlier wins."""
    token = UNDERSTOOD.set(tuple(dict.fromkeys((ENGLISH, *languages))))
    try:
        yield
    finally:
        UNDERSTOOD.reset(token)


@cache
def spellings(language: Language) -> dict[str, Any]:
    """Its `typed.toml`, if it has one."""
    file = language.folder / "typed.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
