"""Thrust and swing from ST."""

from pydantic import PositiveInt

from bot.rules.model.sheet import DiceText
from bot.rules.model.tables import Row, read_table


class _Table(Row):
    step: PositiveInt
    damage: dict[PositiveInt, tuple[DiceText, DiceText]]


_TABLE = read_table("strength", _Table)


def basic_damage(st: int) -> tuple[str, str]:
    """Thrust and swing, such as `("1d-2", "1d")`. An ST below the table uses its first row."""
    row = max((row for row in _TABLE.damage if row <= st), default=min(_TABLE.damage))
    extra = max(0, st - max(_TABLE.damage)) // _TABLE.step
    thrust, swing = _TABLE.damage[row]
    return _add_dice(thrust, extra), _add_dice(swing, extra)


def _add_dice(damage: str, extra: int) -> str:
    dice, _, adds = damage.partition("d")
    return f"{int(dice) + extra}d{adds}"
