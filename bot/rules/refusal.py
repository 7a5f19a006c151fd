"""The one error that a user is meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):
    """Something that cannot be done. The message is plain text that names the cause and what to do instead."""


class NotUpToDate(Refusal):
    """A character must make the rolls that they owe first."""

    def __init__(self, message: str, character: str) -> None:
        super().__init__(message)
        self.character = character


class NoDayOwed(NotUpToDate):
    """Recovery was asked for before any rest."""


def quoted(text: str) -> str:
    """What somebody typed, short enough to repeat back."""
    text = " ".join(text.split())
    return f"“{text[:60]}{'…' if len(text) > 60 else ''}”"


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    spellings = {name.casefold(): name for name in known}
    near = get_close_matches(typed.casefold(), spellings, n=3, cutoff=0.6)
    return f" Did you mean {listed((spellings[name] for name in near), 'or')}?" if near else ""
