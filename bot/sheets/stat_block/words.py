"""A stat block's labels and small words, as patterns, in the languages that are understood.

Patterns are matched against `folded` text. Each has a bounded length, which keeps reading linear.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from bot.text import Language
from bot.text.typed import UNDERSTOOD, bare, spellings, unaccented

ENDS = r"(?![^\W\d_])"  # of a word, which a figure may touch
CAPITAL = "[A-ZÀ-Þ]"
_BETWEEN = r"[\s.-]{0,3}"
_SIGNS = str.maketrans({**dict.fromkeys("−‐‑‒–—―", "-"), "×": "x", "⁄": "/"})
_LONGEST_LABEL = 40
_PUNCTUATION = " \n,;.:-/+"


@lru_cache(maxsize=1024)
def _folded_sign(sign: str) -> str:
    return (unaccented(sign.lower())[:1] or sign).translate(_SIGNS)


def folded(text: str) -> str:
    """In lower case and without accents, sign for sign, so that a match's span holds for the text too."""
    return text.lower() if text.isascii() else "".join(map(_folded_sign, text))


def trimmed(text: str) -> str:
    """On one line, without the punctuation that set it apart."""
    return " ".join(text.lstrip(" \n,;:/").removeprefix(". ").rstrip(_PUNCTUATION).split())


@cache
def _spelled(languages: tuple[Language, ...], family: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for language in languages:
        for keyword, spelled in spellings(language).get("block", {}).get(family, {}).items():
            found.setdefault(keyword, []).extend(map(bare, spelled))
    return found


@cache
def _any_of(languages: tuple[Language, ...], family: str, keywords: tuple[str, ...]) -> str:
    known = _spelled(languages, family)
    spelled = sorted({each for keyword in keywords or known for each in known[keyword]}, key=len, reverse=True)
    patterns = (_BETWEEN.join(map(re.escape, re.split("[ -]", each))) for each in spelled)
    return f"(?:{'|'.join(patterns)})"


def any_of(family: str, *keywords: str) -> str:
    """A pattern for those keywords of a family, or with none for all of it."""
    return _any_of(UNDERSTOOD.get(), family, keywords)


def word(*keywords: str) -> str:
    return rf"(?<![^\W\d_]){any_of('word', *keywords)}{ENDS}"


def says(text: str, *keywords: str) -> bool:
    """Whether the text has such a word, in the singular or the plural."""
    return re.search(rf"\b{any_of('word', *keywords)}(?:e?s)?\b", folded(text)) is not None


@lru_cache(maxsize=512)
def _keyword_of(languages: tuple[Language, ...], label: str, family: str) -> str | None:
    known = _spelled(languages, family)
    return next((each for each in known if re.fullmatch(_any_of(languages, family, (each,)), label)), None)


def keyword_of(label: str, family: str) -> str | None:
    return _keyword_of(UNDERSTOOD.get(), folded(label).strip(), family) if len(label) <= _LONGEST_LABEL else None


def outside_brackets(text: str, signs: str) -> Iterator[int]:
    """Where those signs are. A bracket that is never closed encloses nothing."""
    opened: list[int] = []
    found: list[int] = []
    for sign in re.finditer(rf"[()\[\]{re.escape(signs)}]", text):
        if sign[0] in "([":
            opened.append(len(found))
        elif sign[0] not in ")]":
            found.append(sign.start())
        elif opened:
            del found[opened.pop() :]
    return iter(found)


def items(text: str, signs: str = ";,") -> list[str]:
    cuts = [-1, *outside_brackets(text, signs), len(text)]
    pieces = (text[start + 1 : end].strip() for start, end in pairwise(cuts))
    return [piece for piece in pieces if piece]
