"""Lengths of time as people type them: `90s`, `10 min`, `1h 30m`, `1.5 days`."""

import re
from fractions import Fraction

from bot.rules.model.character import DAY, HOUR, MINUTE
from bot.rules.model.refusal import Refusal
from bot.text import Phrase, listed, quoted
from bot.text.meanings import any_word, is_word, meant
from bot.text.typed import bare

MAX_DURATION = 365 * DAY
_AMOUNT = r"(\d{1,9}(?:[.,]\d{1,2})?) ?([^\W\d_]+)\.?"
_SPELLED = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
_UNITS = {"week": 7 * DAY, **_SPELLED}


def parse_duration(typed: str) -> int:
    """In seconds. A bare number could be in any unit, and is refused."""
    text = bare(typed)
    if text == "0" or is_word(text, "none"):
        return 0
    piece = re.compile(rf"{_AMOUNT}(?:,? {any_word('and')} |,? ?)")
    pieces = [(amount, _UNITS.get(meant(unit, "span") or "")) for amount, unit in piece.findall(text)]
    if not pieces or piece.sub("", text) or not all(unit for _, unit in pieces):
        raise Refusal("affliction-not-a-time", typed=quoted(typed))
    seconds = sum(Fraction(amount.replace(",", ".")) * (unit or 0) for amount, unit in pieces)
    if seconds > MAX_DURATION or seconds % 1:
        raise Refusal("affliction-time-range", typed=quoted(typed), most_days=MAX_DURATION // DAY)
    return int(seconds)


def spell_duration(seconds: int) -> Phrase:
    pieces = []
    for unit, length in _SPELLED.items():
        count, seconds = divmod(seconds, length)
        if count:
            pieces.append(Phrase("affliction-span", unit=unit, count=count))
    return listed(pieces)


def spell_interval(seconds: int) -> Phrase:
    """A span as it reads after "every", where a single unit takes no number."""
    for unit, length in _SPELLED.items():
        if seconds == length:
            return Phrase("affliction-one-unit", unit=unit)
    return spell_duration(seconds)
