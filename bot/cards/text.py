"""Small pieces of wording."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bot.rules.model.character import DAY, HOUR, MINUTE
from bot.rules.model.events import Modifier
from bot.text import Phrase, Value, say, signed, term, verbatim

_MARKUP = re.compile(r"[\\*_~|`\[\]<>]|^[#-]")
_INVISIBLE = "\u200b"


@lru_cache(maxsize=512)
def escape(text: str) -> str:
    """Users' text, such that Discord shows it as typed: no Markdown, mention or link."""
    text = _MARKUP.sub(r"\\\g<0>", text)
    return text.replace("@", f"@{_INVISIBLE}").replace("://", f":{_INVISIBLE}//")


def told(words: Value) -> str:
    """A plain phrase, or somebody's own text, fit to stand in Markdown."""
    return escape(say(words if isinstance(words, Phrase) else verbatim(words)))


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
    return term("place", part)


def at(part: str) -> Phrase:
    return Phrase("card-all-over") if part == "whole body" else Phrase("card-to-the", place=place(part))


def unit(keyword: str) -> Phrase:
    return term("score", keyword)
