"""Lengths of time as people type them: `90s`, `10 min`, `1h 30m`, `1.5 days`."""

import re
import unicodedata
from fractions import Fraction

from bot.rules.model.character import DAY, HOUR, MINUTE
from bot.rules.model.refusal import Refusal
from bot.text import Phrase, listed, quoted

LONGEST = 365 * DAY
_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds", "round", "rounds", "turn", "turns"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), 7 * DAY),
}
_PIECE = re.compile(r"(\d{1,9}(?:[.,]\d{1,2})?) ?([a-z]+)\.?(?:,? and |,? ?)")
_SPELLED = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}


def parse_span(typed: str) -> int:
    """In seconds. A bare number could be in any unit, and is refused."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if text in ("0", "none"):
        return 0
    pieces = [(amount, _UNITS.get(unit)) for amount, unit in _PIECE.findall(text)]
    if not pieces or _PIECE.sub("", text) or not all(unit for _, unit in pieces):
        raise Refusal("affliction-not-a-time", typed=quoted(typed))
    seconds = sum(Fraction(amount.replace(",", ".")) * (unit or 0) for amount, unit in pieces)
    if seconds > LONGEST or seconds % 1:
        raise Refusal("affliction-time-range", typed=quoted(typed), most_days=LONGEST // DAY)
    return int(seconds)


def spell_span(seconds: int) -> Phrase:
    pieces = []
    for unit, length in _SPELLED.items():
        count, seconds = divmod(seconds, length)
        if count:
            pieces.append(Phrase("affliction-span", unit=unit, count=count))
    return listed(pieces)
