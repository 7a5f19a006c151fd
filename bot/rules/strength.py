"""Thrust and swing from ST."""

import tomllib

from pydantic import BaseModel, ConfigDict, PositiveInt

from bot.datafiles import DATA
from bot.rules.sheet import DiceText


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    step: PositiveInt
    damage: dict[PositiveInt, tuple[DiceText, DiceText]]


_TABLE = _Table.model_validate(tomllib.loads((DATA / "strength.toml").read_text(encoding="utf-8")))


def basic_damage(st: int) -> tuple[str, str]:
    """Thrust and swing, such as `("1d-2", "1d")`. An ST below the table uses its first row."""
    row = max((row for row in _TABLE.damage if row <= st), default=min(_TABLE.damage))
    extra = max(0, st - max(_TABLE.damage)) // _TABLE.step
    thrust, swing = _TABLE.damage[row]
    return _add_dice(thrust, extra), _add_dice(swing, extra)


def _add_dice(damage: str, extra: int) -> str:
    dice, _, adds = damage.partition("d")
    return f"{int(dice) + extra}d{adds}"
