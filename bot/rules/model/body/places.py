"""Places as people type them. The words are in each language's `typed.toml`, and the places are the body's own."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import Part
from bot.rules.model.body.place_names import place_name
from bot.rules.model.refusal import Refusal, nearest_of
from bot.text import Language, Phrase, listed, quoted, understanding
from bot.text.phrase import say_in
from bot.text.typed import UNDERSTOOD, spellings

WHOLE_BODY = "whole body"
RANDOM = "random"
LARGE_AREA = "large area"

_SHORTEST_JOINED_SIDE = 3  # `leftarm` has a side, and `rib` has none


class Named(NamedTuple):
    """The places that some words could mean, the likeliest first. They are `singled` out by a side or a number."""

    places: list[str]
    singled: bool


class _TypedPlace(NamedTuple):
    name: str
    sides: frozenset[str]
    numbers: frozenset[str]


def _words(text: str) -> list[str]:
    bare = "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return re.findall(r"[0-9]+|[^\W_0-9]+", bare)


@cache
def _meanings(languages: tuple[Language, ...], family: str) -> dict[str, str]:
    meanings: dict[str, str] = {}
    for language in languages:
        for keyword, spelled in spellings(language).get("place", {}).get(family, {}).items():
            for spelling in spelled:
                meanings.setdefault("".join(_words(spelling)), keyword)
    return meanings


def _known(family: str) -> dict[str, str]:
    return _meanings(UNDERSTOOD.get(), family)


def _take_apart(text: str) -> _TypedPlace:
    name = ""
    sides = set()
    numbers = set()
    for word in _words(text):
        if word in _known("side"):
            sides.add(_known("side")[word])
        elif word.isdecimal() or word in _known("number"):
            numbers.add(_known("number").get(word, word.lstrip("0")))
        elif word not in _known("filler"):
            name += word
    return _TypedPlace(name, frozenset(sides), frozenset(numbers))


def _readings(typed: str) -> list[_TypedPlace]:
    """As it stands, and then with a side that was typed with no space after it."""
    reading = _take_apart(typed)
    return [reading] + [
        reading._replace(name=reading.name.removeprefix(word), sides=reading.sides | {side})
        for word, side in _known("side").items()
        if len(word) >= _SHORTEST_JOINED_SIDE and reading.name.startswith(word)
    ]


def _singulars(name: str) -> list[str]:
    return list(dict.fromkeys([name, *(name.removesuffix(ending) for ending in _known("plural"))]))


def _of_keyword(body: Body, kind: str) -> list[Part]:
    """Where a body has no part of that very kind, its forelegs and hind legs are legs, and its brain is a skull."""
    if own := [part for part in body.parts if part.kind == kind]:
        return own
    trunk = body.part(body.trunk)
    if trunk.role == kind:
        return [trunk]
    return [part for part in body.parts if part.armoured_as == kind and part.role in ("limb", "extremity", "skull")]


def _called(body: Body, name: str) -> list[Part]:
    """A body's own word for a place comes before the same word as a synonym."""
    for singular in filter(None, _singulars(name)):
        if own := [part for part in body.parts if _take_apart(part.name).name == singular]:
            return own
        if singular in _known("kind"):
            return _of_keyword(body, _known("kind")[singular])
    return []


def _fits(part: Part, reading: _TypedPlace) -> bool:
    own = _take_apart(part.name)
    return reading.sides <= own.sides and reading.numbers <= own.numbers


def _keywords(typed: str) -> str | None:
    reading = _take_apart(typed)
    known = _known("aim") | _known("kind")
    kind = next((known[name] for name in _singulars(reading.name) if name in known), None)
    return kind and " ".join([*sorted(reading.sides), kind, "-".join(sorted(reading.numbers, key=int))]).strip()


def kept_place(typed: str) -> str:
    """The English for a place that is named in another language, and anything else as it stands."""
    keywords = _keywords(typed)
    with understanding():
        if keywords is None or keywords == _keywords(typed):
            return typed
    return keywords


def place_on(body: Body, place: str) -> str:
    """Where a wound from another body falls on this one."""
    return place if place in body or place == WHOLE_BODY else body.trunk


def lacking(body: Body, typed: str, whose: str | None) -> Refusal:
    """`whose` is None for a character who is not named yet."""
    names = [place_name(place) for place in body.places]
    places = listed(names)
    known = {say_in(language, name): name for language in UNDERSTOOD.get() for name in names}
    hint = nearest_of(typed, known, Phrase("body-or-nowhere"))
    if whose is None:
        return Refusal("body-no-such-place", typed=quoted(typed), places=places, hint=hint)
    return Refusal("body-lacks-place", name=whose, typed=quoted(typed), places=places, hint=hint)


def _which(typed: str, places: list[str], whose: str | None) -> Refusal:
    choices = listed(map(place_name, places), "or")
    if whose is None:
        return Refusal("body-which-place", typed=quoted(typed), places=choices)
    return Refusal("body-which-of-theirs", name=whose, typed=quoted(typed), places=choices)


def named(body: Body, typed: str, whose: str | None = None) -> Named:
    for part in body.parts:
        if part.name.casefold() == typed.strip().casefold():
            return Named([part.name], singled=part.name != part.kind)
    for reading in _readings(typed):
        parts = _called(body, reading.name)
        if not parts:
            continue
        fitting = [part for part in parts if _fits(part, reading)]
        if fitting:
            fitting.sort(key=lambda part: (part.side == "left", part.number or 0))
            return Named([part.name for part in fitting], singled=bool(reading.sides or reading.numbers))
        if len(reading.sides) > 1:
            raise Refusal("body-both-sides", typed=quoted(typed))
        if reading.sides and len(parts) == 1 and parts[0].side is None:
            raise Refusal("body-has-no-side", typed=quoted(typed), place=place_name(parts[0].name))
        raise _which(typed, [part.name for part in parts], whose)
    raise lacking(body, typed, whose)


def no_one_place(typed: str) -> str | None:
    """`random`, `whole body` or `large area`, if that is what was typed."""
    reading = _take_apart(typed)
    if reading.sides or reading.numbers:
        return None
    return next((_known("aim")[name] for name in _singulars(reading.name) if name in _known("aim")), None)


def read_aim(body: Body, typed: str, whose: str | None = None) -> str:
    """One of the body's places, or what `no_one_place` reads. With no side it is the right one, or the first."""
    if typed in body:
        return typed
    if aim := no_one_place(typed):
        return aim
    places = named(body, typed, whose).places
    if len({body.part(place).kind for place in places}) > 1:
        raise _which(typed, [place for place in body.places if place in places], whose)
    return places[0]


def read_place(body: Body, typed: str, whose: str | None = None) -> str:
    """As `read_aim`, but a large area is only something to aim at."""
    place = read_aim(body, typed, whose)
    if place == LARGE_AREA and place not in body:
        raise lacking(body, typed, whose)
    return place
