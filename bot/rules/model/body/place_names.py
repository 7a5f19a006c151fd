"""The words for a place, a kind of place or a body."""

import re
from functools import lru_cache

from bot.rules.model.body.parts import split_name
from bot.text import ENGLISH, Phrase, keyed, verbatim

# Ids drop everything else, so `尾 tail` would otherwise be taken for `tail`.
_KEYWORD = re.compile(r"[a-z]+( [a-z]+)*")


def _catalogued(keyword: str, *families: str) -> Phrase | None:
    if not _KEYWORD.fullmatch(keyword):
        return None
    ids = (keyed(family, keyword) for family in families)
    return next((Phrase(id) for id in ids if ENGLISH.has(id)), None)


@lru_cache(maxsize=256)
def place_name(place: str) -> Phrase:
    """Any place or kind of place, or the whole body. A name that only a sheet knows is given as it stands."""
    side, kind, number = split_name(place)
    numbered = side is None and place == f"{kind} {number}"
    known = _catalogued(kind if numbered else place, "term-place", "place-name")
    if known is None:
        return verbatim(place)
    if numbered and number is not None:
        return Phrase("place-numbered", kind=known, number=number)
    return known


def body_name(name: str) -> Phrase:
    """A plan's name, or a sheet's own name for its body as it stands."""
    return _catalogued(name, "place-plan") or verbatim(name)
