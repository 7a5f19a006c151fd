"""The English that version 1 stored, read back as phrases by the patterns of data/english-1.toml."""

import re
import tomllib
from functools import cache, lru_cache
from typing import Any

from bot.datafiles import DATA
from bot.text import term

Stored = dict[str, Any]  # a phrase as it is stored: its id under "", and its arguments

SLOT = re.compile(r"\{(\w+):([\w-]+)([,;&]?)\}")
_PLAIN = {"number": r"0|-?[1-9][0-9]{0,14}", "text": ".+", "own": ".+"}
_LONGEST = 2400  # the most of an argument that a phrase shows


@cache
def groups() -> dict[str, dict[str, Stored]]:
    """The patterns of each group, in the order in which they are tried."""
    file = tomllib.loads((DATA / "english-1.toml").read_text(encoding="utf-8"))
    found = {family: {word: {"": term(family, word).id} for word in words} for family, words in file["terms"].items()}
    for name, group in file["groups"].items():
        found[name] = {}
        for included in group.pop("includes", ()):
            found[name] |= found[included]
        for pattern, meaning in group.items():
            found[name][pattern] = {"": meaning} if isinstance(meaning, str) else meaning
    return found


def verbatim(value: object) -> Stored:
    return {"": "term-verbatim", "value": value}


@lru_cache(maxsize=1024)
def phrase(group: str, text: str) -> Stored:
    """Whatever matches no pattern is somebody's own words."""
    patterns = groups()[group]
    if text in patterns and not SLOT.search(text):
        return patterns[text]
    for pattern, meaning in patterns.items():
        if len(text) <= _LONGEST and (match := _compiled(pattern).fullmatch(text)):
            slots = zip(SLOT.findall(pattern), match.groups(), strict=True)
            return meaning | {name: _argument(kind, joint, part) for (name, kind, joint), part in slots}
    return verbatim(text)


def _argument(kind: str, joint: str, text: str) -> object:
    if joint == ",":
        return [phrase(kind, each) for each in text.split(", ")]
    if joint == ";":
        return _clauses([phrase(kind, each) for each in text.split("; ")])
    if joint == "&":
        return _listed(kind, text)
    if kind == "number":
        return int(text)
    if kind == "text":
        return text
    if kind == "own":
        return verbatim(text)
    return phrase(kind, text)


def _listed(group: str, text: str) -> Stored:
    most, _, last = text.rpartition(" and ")
    if not most:
        return verbatim(phrase(group, last))
    return {"": "term-list", "most": _argument(group, ",", most), "last": phrase(group, last), "joint": "and"}


def _clauses(parts: list[Stored]) -> Stored:
    """Joined four at a time, since a stored phrase may nest only so deep."""
    if len(parts) == 1:
        return parts[0]
    if len(parts) <= 4:
        return {"": "figure-clauses", "count": len(parts)} | dict(zip("abcd", parts, strict=False))
    return _clauses([_clauses(parts[start : start + 4]) for start in range(0, len(parts), 4)])


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_expression(pattern, "({})"), re.DOTALL)


def _expression(pattern: str, brackets: str) -> str:
    expression = ""
    end = 0
    for slot in SLOT.finditer(pattern):
        expression += re.escape(pattern[end : slot.start()]) + brackets.format(_choices(slot[2], slot[3]))
        end = slot.end()
    return expression + re.escape(pattern[end:])


def _choices(kind: str, joint: str) -> str:
    if joint:
        return ".+"
    return _PLAIN.get(kind) or "|".join(_expression(pattern, "(?:{})") for pattern in groups()[kind])
