"""The one error that a user is meant to read."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import ParamSpec

from bot.text import Phrase, Value, listed
from bot.text.secret_phrase import revealed

P = ParamSpec("P")


class Refusal(Exception):
    """Something that cannot be done. Its phrase is plain text that names the cause and what to do instead."""

    def __init__(self, message: str | Phrase, /, **args: Value) -> None:
        super().__init__(message)
        self.phrase = Phrase(message, **args) if isinstance(message, str) else message

    def __str__(self) -> str:
        return str(revealed(self.phrase))


class NotNow(Refusal):
    """Not as this character now stands. Its card offers what can be done for them instead."""

    def __init__(self, message: str | Phrase, character: str, /, **args: Value) -> None:
        super().__init__(message, **args)
        self.character = character


class TooSoon(NotNow):
    """Only the clock is in the way."""

    def __init__(self, message: str | Phrase, character: str, until: int, /, **args: Value) -> None:
        super().__init__(message, character, **args)
        self.until = until


class NotUpToDate(NotNow):
    """A character must make the rolls that they owe first."""


class NoDayOwed(NotUpToDate):
    """Recovery was asked for before any rest."""


def is_allowed(rule: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    """Whether a rule that changes nothing gets through without a refusal."""
    try:
        rule(*args, **kwargs)
    except Refusal:
        return False
    return True


def nearest(typed: str, known: Iterable[str], otherwise: Value = "") -> Value:
    """A sentence that suggests the names most like what was typed."""
    return nearest_of(typed, {name: name for name in known}, otherwise)


def nearest_of(typed: str, known: Mapping[str, Value], otherwise: Value = "") -> Value:
    """As `nearest`, from the name to suggest for each spelling."""
    spellings = {spelling.casefold(): name for spelling, name in known.items()}
    near = dict.fromkeys(spellings[each] for each in get_close_matches(typed.casefold(), spellings, n=3, cutoff=0.6))
    return Phrase("term-did-you-mean", names=listed(near, "or")) if near else otherwise
