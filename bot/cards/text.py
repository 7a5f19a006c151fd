"""Small pieces of wording."""

import re
from functools import lru_cache

from bot.rules.model.character import DAY, HOUR, MINUTE
from bot.rules.model.events import Modifier

_MARKUP = re.compile(r"[\\*_~|`\[\]<>]|^[#-]")
_INVISIBLE = "\u200b"


@lru_cache(maxsize=512)
def escape(text: str) -> str:
    """Users' text, such that Discord shows it as typed: no Markdown, mention or link."""
    text = str(text)  # TRANSITION
    text = _MARKUP.sub(r"\\\g<0>", text)
    return text.replace("@", f"@{_INVISIBLE}").replace("://", f":{_INVISIBLE}//")


def clip(text: str, most: int) -> str:
    text = str(text)  # TRANSITION
    return text if len(text) <= most else text[: most - 1].rstrip("\\") + "…"


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(chance: float) -> str:
    """To 0.1%, but never 0% or 100% for what is only nearly so."""
    if 1e-9 < chance < 0.0005:
        return "under 0.1%"
    return "over 99.9%" if 0.9995 <= chance < 1 - 1e-9 else f"{max(0.0, chance):.1%}"


def duration(seconds: int) -> str:
    parts = []
    for unit, length in (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)):
        count, seconds = divmod(seconds, length)
        if count:
            parts.append(counted(count, unit))
    return " ".join(parts)


def game_time(clock: int) -> str:
    return f"Day {clock // DAY + 1}, {clock % DAY // HOUR:02}:{clock % HOUR // MINUTE:02}"


def gauge(share: float, width: int = 10) -> str:
    full = min(width, max(int(share > 0), round(share * width) - (0.95 <= share < 1)))
    return "▰" * full + "▱" * (width - full)


def sum_of(base: Modifier, modifiers: tuple[Modifier, ...]) -> str:
    return ", ".join([f"{base.name} {number(base.value)}", *(f"{signed(value)} {name}" for name, value in modifiers)])


def at(place: str) -> str:
    return "all over" if place == "whole body" else f"to the {place}"
