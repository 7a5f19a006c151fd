"""What carried gear does to Move and Dodge, for files that do not say."""

import re

from bot.sheets.values import FileRow, number, row, rows, text

# The multiples of Basic Lift at which each level of encumbrance ends.
_LIMITS = (1, 2, 3, 6)
HEAVIEST = len(_LIMITS)
# The game's own round conversions, which GCS uses too.
_POUNDS = {"": 1, "#": 1, "lb": 1, "lbs": 1, "oz": 1 / 16, "tn": 2000, "t": 2000, "kg": 2, "g": 1 / 500}
_WEIGHT = re.compile(r"([0-9.]*) ?(.*)")


def pounds(weight: object) -> float:
    found = _WEIGHT.fullmatch(text(weight).replace(",", "").casefold())
    if not found:
        return 0
    return (number(found[1]) or 0) * _POUNDS.get(found[2], 1)


def carried(gear: object) -> float:
    """The weight of a GCS list of gear."""
    total = 0.0
    for item in rows(gear):
        stored = row(item.get("calc")).get("extended_weight")
        total += pounds(stored) if stored else _weight_with_contents(item)
    return total


def _weight_with_contents(item: FileRow) -> float:
    quantity = number(item.get("quantity"))
    each = pounds(item.get("weight")) + carried(item.get("children"))
    return each if quantity is None else each * max(quantity, 0)


def basic_lift(st: int) -> float:
    lift = st * st / 5
    return round(lift) if lift >= 10 else lift


def encumbrance(gear: object, lift: float) -> int:
    weight = carried(gear)
    return sum(weight > limit * lift for limit in _LIMITS)


def move_under(load: int, basic_move: int) -> int:
    """No load takes the last yard."""
    return max(basic_move * (5 - load) // 5, min(basic_move, 1))
