"""Names as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from bot.rules.model.character import MAX_NAME
from bot.rules.model.refusal import Refusal
from bot.text import listed, quoted

T = TypeVar("T")

_ALIKE = str.maketrans(
    {**dict.fromkeys("’‘`´ʼʻ′", "'"), **dict.fromkeys("“”„", '"'), **dict.fromkeys("‐‑–—−", "-")}
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}  # accents that Unicode does not take apart
)
# Accents and invisible characters. Other scripts' marks, such as Japanese voicing, tell names apart and stay.
_IGNORED = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MORE_DIGITS = re.compile(r"[.,]?\d")


def tidy(text: str) -> str:
    """One line, with single spaces."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


@lru_cache(maxsize=512)
def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    bare = _IGNORED.sub("", unicodedata.normalize("NFKD", name.translate(_ALIKE).casefold()))
    return " ".join(bare.translate(_ALIKE).split())


def in_order(name: str) -> list[tuple[int, str]]:
    """A sort key that puts Bandit 2 before Bandit 10."""
    return [(len(part) if part.isdecimal() else 0, part) for part in re.split(r"(\d+)", fold(name))]


def usable(typed: str) -> bool:
    name = tidy(typed)
    return bool(fold(name)) and len(name) <= MAX_NAME


def new_name(typed: str) -> str:
    if not usable(typed):
        raise Refusal(f"A name has from 1 to {MAX_NAME} characters that can be seen.")
    return tidy(typed)


def begins(folded: str, start: str) -> bool:
    """Whether `start` may stand for a name. It never ends inside a number: `orc 1` is not `orc 10`."""
    if not start or not folded.startswith(start):
        return False
    return not (start[-1].isdecimal() and _MORE_DIGITS.match(folded, len(start)))


def pick(typed: str, known: Mapping[str, tuple[str, T]], what: str, advice: str) -> T:
    """From names and things by folded name: an exact match, or else the only one that starts so."""
    key = fold(typed)
    if key in known:
        return known[key][1]
    started = [entry for folded, entry in known.items() if begins(folded, key)]
    if len(started) == 1:
        return started[0][1]
    if started:
        names = sorted((name for name, _ in started), key=in_order)
        shown = names if len(names) <= 8 else [*names[:7], f"{len(names) - 7} more"]
        raise Refusal(f"{quoted(typed)} could be {listed(shown, 'or')}. Type more of the name.")
    hint = did_you_mean(typed.strip(), (name for name, _ in known.values())) or f" {advice}"
    raise Refusal(f"There is no {what} called {quoted(typed)}.{hint}")
