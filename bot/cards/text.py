"""Small pieces of wording."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import WHOLE_BODY
from bot.rules.model.character import DAY, HOUR, MINUTE
from bot.rules.model.events import Modifier
from bot.text import Phrase, Value, say, signed, term, verbatim, written_as

_MARKUP = re.compile(r"[\\*_~|`\[\]<>]|^[#-]")
_INVISIBLE = "\u200b"
_OPENING_SLASH = re.compile(r"(?<!\w)/(?=[a-z])")
INERT_SLASH = f"/{_INVISIBLE}"  # begins no command that can be clicked
_ESCAPED = re.compile(r"\\([\\*_~|`\[\]<>#-])")
_LOOKALIKES = {"*": "\u2217", "_": "\uff3f", "`": "\u02cb", "\\": "\u29f5"}


@lru_cache(maxsize=512)
def escape(text: str) -> str:
    """Users' text, such that Discord shows it as typed: no Markdown, mention, command or link."""
    return _without_markup(_OPENING_SLASH.sub(INERT_SLASH, text))


@lru_cache(maxsize=512)
def _without_markup(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", text)
    return text.replace("@", f"@{_INVISIBLE}").replace("://", f":{_INVISIBLE}//")


def told(words: Value) -> str:
    """A plain phrase, or somebody's own text, fit to stand in Markdown. Only the phrase's own commands stay live."""
    phrase = words if isinstance(words, Phrase) else verbatim(words)
    text = say(phrase)
    if "/" in text:
        text = say(phrase.rewritten(_inert))
    return _without_markup(text)


def noun(words: Value) -> Phrase:
    """What `told` gives, as the argument of a message that may have to agree with it."""
    return written_as(told(words), words)


def _inert(value: str | float) -> Value:
    return _OPENING_SLASH.sub(INERT_SLASH, value) if isinstance(value, str) else value


def heading(markdown: str) -> str:
    """For a title or a field's name, where some clients read Markdown and others show its backslashes.

    A sign that could be read as markup is parted from its neighbour or, where that is no help, gives way to its like.
    """

    def harmless(escaped: re.Match[str]) -> str:
        sign = escaped[1]
        if sign in "~|<]":
            return sign + _INVISIBLE
        before = markdown[: escaped.start()][-1:]
        after = markdown[escaped.end() :][:1]
        if sign == "\\":
            is_safe = after.isascii() and after.isalnum()
        else:
            is_safe = markdown.count(sign) == 1 or (sign == "_" and before.isalnum() and after.isalnum())
        return sign if is_safe else _LOOKALIKES.get(sign, sign)

    return _ESCAPED.sub(harmless, markdown).replace(INERT_SLASH, "/")


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip("\\") + "…"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def lined(lines: Iterable[str]) -> str:
    return "\n".join(filter(None, lines))


def number(value: int) -> str:
    return say(verbatim(value))


def duration(seconds: int) -> str:
    days, seconds = divmod(seconds, DAY)
    hours, seconds = divmod(seconds, HOUR)
    minutes, seconds = divmod(seconds, MINUTE)
    parts = [
        Phrase("unit-days", count=days),
        Phrase("unit-hours", count=hours),
        Phrase("unit-minutes", count=minutes),
        Phrase("unit-seconds", count=seconds),
    ]
    return " ".join(say(part) for part in parts if part.args["count"])


def game_time(clock: int) -> str:
    return say("unit-clock", day=clock // DAY + 1, time=f"{clock % DAY // HOUR:02}:{clock % HOUR // MINUTE:02}")


def gauge(share: float, width: int = 10) -> str:
    full = min(width, max(int(share > 0), round(share * width) - (0.95 <= share < 1)))
    return "▰" * full + "▱" * (width - full)


def sum_of(base: Modifier, modifiers: tuple[Modifier, ...]) -> str:
    terms = [f"{signed(value)} {say(name)}" for name, value in modifiers]
    return ", ".join([f"{say(base.name)} {number(base.value)}", *terms])


def place(part: str) -> Phrase:
    """Fit to stand in Markdown, though a sheet may call a place anything."""
    return place_name(part) if escape(part) == part else verbatim(escape(part))


@lru_cache(maxsize=256)
def at(part: str) -> Phrase:
    return Phrase("card-all-over") if part == WHOLE_BODY else Phrase("card-to-the", place=place(part))


def unit(keyword: str) -> Phrase:
    return term("score", keyword)
