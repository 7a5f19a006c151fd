"""What typed words mean. A language's names for keywords are its terms, and its `typed.toml`'s spellings."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from bot.text.language import ENGLISH, Language
from bot.text.phrase import term
from bot.text.typed import UNDERSTOOD, bare, spellings, unaccented


@cache
def _meanings(languages: tuple[Language, ...], family: str, keywords: tuple[str, ...]) -> dict[str, str]:
    found = {bare(keyword): keyword for keyword in keywords}
    for language in languages:
        for keyword in keywords:
            if language.has(message := term(family, keyword).id):
                found.setdefault(bare(language.format(message, {})), keyword)
        for keyword, spelled in spellings(language).get(family, {}).items():
            for spelling in spelled:
                found.setdefault(bare(spelling), keyword)
    return found


def meanings(family: str, *keywords: str) -> Mapping[str, str]:
    """Keywords by bare spelling, in the languages understood. Those that are given are known by their terms too."""
    return _meanings(UNDERSTOOD.get(), family, keywords)


def meant(typed: str, family: str, *keywords: str) -> str | None:
    return meanings(family, *keywords).get(bare(typed))


def kept(typed: str, family: str, *keywords: str) -> str:
    """What is stored of a name: the keyword for another language's word, and anything else as it was typed."""
    if not typed or typed.casefold() in _meanings((ENGLISH,), family, keywords):
        return typed
    return meant(typed, family, *keywords) or typed


@cache
def _phrases(
    languages: tuple[Language, ...], family: str, keywords: tuple[str, ...]
) -> tuple[re.Pattern[str], list[str]]:
    """A group for each spelling that is not English, the longest first, and the keyword of each."""
    english = _meanings((ENGLISH,), family, keywords)
    known = _meanings(languages, family, keywords)
    foreign = sorted((spelling for spelling in known if spelling not in english), key=len, reverse=True)
    groups = []
    for spelling in foreign:
        phrase = r"[\W_]{1,4}".join(re.findall(r"[^\W_]+", spelling))
        groups.append(rf"({phrase}(?![^\W\d_])" + r"\)?" * spelling.endswith(")") + ")")
    return re.compile(rf"\b(?:{'|'.join(groups) or '(?!)'})"), [known[spelling] for spelling in foreign]


def in_english(text: str, family: str, *keywords: str) -> str:
    """The text, with the keyword in place of each name that another language has for one."""
    if UNDERSTOOD.get() == (ENGLISH,):
        return text
    phrases, meaning = _phrases(UNDERSTOOD.get(), family, keywords)
    text = unicodedata.normalize("NFC", text)
    letter_for_letter = "".join(unaccented(sign.lower())[:1] or sign for sign in text)
    for found in reversed(list(phrases.finditer(letter_for_letter))):
        text = text[: found.start()] + meaning[(found.lastindex or 1) - 1] + text[found.end() :]
    return text


@cache
def _words(languages: tuple[Language, ...], keyword: str) -> tuple[str, ...]:
    spelled = [word for language in languages for word in spellings(language).get("word", {}).get(keyword, ())]
    return tuple(sorted(dict.fromkeys([*map(bare, spelled), *spelled]), key=len, reverse=True))


def words(keyword: str) -> tuple[str, ...]:
    """The spellings of a small word such as `and`, with and without accents, the longest first."""
    return _words(UNDERSTOOD.get(), keyword)


def is_word(typed: str, *keywords: str) -> bool:
    return any(bare(typed) in words(keyword) for keyword in keywords)


def any_word(keyword: str) -> str:
    """A regular expression for it."""
    return _any_word(UNDERSTOOD.get(), keyword)


@cache
def _any_word(languages: tuple[Language, ...], keyword: str) -> str:
    return f"(?:{'|'.join(map(re.escape, _words(languages, keyword)))})"
