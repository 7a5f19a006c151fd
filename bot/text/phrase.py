"""Something to be said: a message's id and its arguments, in no language yet."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeAlias, Union

from pydantic_core import core_schema

from bot.text.damage_words import respell
from bot.text.language import ENGLISH, SPOKEN, Language
from bot.text.typed import tidy

# Text is somebody's own, or a keyword for the message to choose by. A tuple is a comma list.
Value: TypeAlias = Union[str, float, "Phrase", tuple["Value", ...]]

_LONGEST_ARGUMENT = 2000  # Fluent gives up on a part of a message that is over 2,500 characters
_DEEPEST = 8
_SIZES = {"-": "small", "+": "large", "++": "huge"}  # of piercing, since an id cannot have these signs
_VERBATIM = "term-verbatim"
_RESPELLED = "term-respelled"
_ID = ""  # the key of a stored phrase's id, which no argument can have


class Phrase:
    __slots__ = ("args", "id")

    def __init__(self, id: str, /, **args: Value) -> None:
        self.id = id
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and self.id == other.id and self.args == other.args

    def __hash__(self) -> int:
        return hash((self.id, *self.args.values()))

    def __repr__(self) -> str:
        return f"Phrase({self.id!r}{''.join(f', {name}={value!r}' for name, value in self.args.items())})"

    def __str__(self) -> str:
        return say_in(ENGLISH, self)

    def rewritten(self, change: Callable[[str | float], Value], *, but: str = "") -> "Phrase":
        """With `change` made to every text and figure in it, however deep, but for those of one message."""

        def changed(value: Value) -> Value:
            if isinstance(value, Phrase):
                return value.rewritten(change, but=but)
            return tuple(map(changed, value)) if isinstance(value, tuple) else change(value)

        return self if self.id == but else Phrase(self.id, **{name: changed(each) for name, each in self.args.items()})

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        """It is stored as its id alone or, with arguments, as an object."""
        writing = core_schema.plain_serializer_function_ser_schema(_write)
        return core_schema.no_info_plain_validator_function(_read, serialization=writing)


def _write(phrase: Phrase) -> object:
    return _write_value(phrase) if phrase.args else phrase.id


def _write_value(value: Value) -> object:
    if isinstance(value, Phrase):
        written: dict[str, object] = {_ID: value.id}
        for name, each in value.args.items():
            written[name] = _write_value(each)
        return written
    if isinstance(value, tuple):
        return [_write_value(each) for each in value]
    return value


def _read(stored: object) -> Phrase:
    phrase = Phrase(stored) if isinstance(stored, str) else _read_value(stored, _DEEPEST)
    if not isinstance(phrase, Phrase):
        raise ValueError("not a phrase")
    return phrase


def _read_value(stored: object, depth: int) -> Value:
    if isinstance(stored, str | int | float | Phrase):
        return stored
    if depth and isinstance(stored, list):
        return tuple(_read_value(each, depth - 1) for each in stored)
    if depth and isinstance(stored, dict) and isinstance(stored.get(_ID), str):
        arguments = {name: _read_value(each, depth - 1) for name, each in stored.items() if name != _ID}
        return Phrase(stored[_ID], **arguments)
    raise ValueError("not a phrase")


@lru_cache(maxsize=1024)
def _render(language: Language, message: str, /, **args: Value) -> str:
    arguments = {name: _argument(language, value) for name, value in args.items()}
    if message == _RESPELLED:
        arguments["text"] = respell(language, str(arguments.get("family")), str(arguments.get("text")))
    for name, value in args.items():
        if isinstance(value, Phrase):
            arguments |= {f"{name}-{key}": form for key, form in _grammar(language, value).items()}
    return language.format(message, arguments)


def _grammar(language: Language, phrase: Phrase) -> dict[str, str]:
    """With it a message can agree with a noun: `$place-gender`. One that has none of its own takes its first noun's."""
    keywords = {name: value for name, value in phrase.args.items() if not isinstance(value, Phrase | tuple)}
    if own := language.grammar(phrase.id, keywords):
        return own
    noun = next((value for value in phrase.args.values() if isinstance(value, Phrase)), None)
    return _grammar(language, noun) if noun else {}


def _argument(language: Language, value: Value) -> str | float:
    if isinstance(value, Phrase):
        value = say_in(language, value)
    elif isinstance(value, tuple):
        value = ", ".join(say_in(language, verbatim(each)) for each in value)
    if isinstance(value, str):
        return value if len(value) <= _LONGEST_ARGUMENT else value[:_LONGEST_ARGUMENT] + "…"
    if value < 0:
        return "−" + say_in(language, verbatim(-value))
    return value


def say(phrase: str | Phrase, /, **args: Value) -> str:
    """A phrase, or a message by its id, in the language being spoken. Arguments are put in as they are, unescaped."""
    if isinstance(phrase, str):
        return _render(SPOKEN.get(), phrase, **args)
    return _render(SPOKEN.get(), phrase.id, **phrase.args)


def say_in(language: Language, phrase: Phrase) -> str:
    return _render(language, phrase.id, **phrase.args)


def verbatim(value: Value) -> Phrase:
    """Somebody's own words, or a bare number, where a phrase is called for."""
    return Phrase(_VERBATIM, value=value)


def written_as(text: str, noun: Value) -> Phrase:
    """Finished text, with which a message still agrees as it would with `noun`."""
    return Phrase(_VERBATIM, value=text, noun=noun)


def respelled(family: str, text: str) -> Phrase:
    """`damage` or a `source` that is kept in English, to be shown as its reader would type it."""
    return Phrase(_RESPELLED, family=family, text=text)


@lru_cache(maxsize=1024)
def keyed(family: str, keyword: str) -> str:
    """The id of one of a family of messages: `keyed("notice", "no injury")` is `notice-no-injury`."""
    words = re.findall(r"[a-z0-9]+|[-+]+$", keyword.casefold())
    return "-".join([family, *(_SIZES.get(word, word) for word in words)])


@lru_cache(maxsize=1024)
def term(family: str, keyword: str) -> Phrase:
    """The name of one of the game's keywords, such as a place."""
    return Phrase(keyed(f"term-{family}", keyword))


def listed(values: Iterable[Value], last: str = "and") -> Phrase:
    """`last` is `and` or `or`."""
    *most, final = list(values) or [""]
    if not most:
        return verbatim(final)
    return Phrase("term-list", most=tuple(most), last=final, joint=last)


def quoted(text: str) -> Phrase:
    """What somebody typed, short enough to repeat back."""
    text = tidy(text)
    return Phrase("term-quoted", text=text[:60] + "…" * (len(text) > 60))


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def percent(chance: float) -> Phrase:
    """To 0.1%, but never 0% or 100% for what is only nearly so."""
    if 1e-9 < chance < 0.0005:
        return Phrase("unit-under", percent=percent(0.001))
    if 0.9995 <= chance < 1 - 1e-9:
        return Phrase("unit-over", percent=percent(0.999))
    return Phrase("term-percent", value=round(max(0.0, chance) * 100, 1))


def whole_percent(chance: float) -> int:
    """Never 0 or 100, since no roll is certain."""
    return min(99, max(1, round(100 * chance)))
