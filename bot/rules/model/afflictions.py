"""Afflictions and conditions, and their tables. Both are immutable, so that exact odds can use them as keys."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.rules.model.bounds import Count, Name, Shift
from bot.rules.model.defences import Defence
from bot.rules.model.tables import Row, read_table

MAX_AFFLICTIONS = 10
MAX_CYCLES = 1000

AfflictionKind = Literal["poison", "disease", "hazard"]
ConditionName = Literal[
    "tipsy", "drunk", "drowsy", "nauseated", "coughing", "moderate pain", "severe pain", "terrible pain",
    "retching", "grappled", "agony", "dazed", "paralysed", "seizure",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Affliction:
    name: Name
    kind: AfflictionKind
    damage: Name  # in the books' notation
    since: Count
    next_at: Count
    every: Annotated[int, Field(ge=1, le=10**12)]
    cycles: Annotated[int, Field(ge=1, le=MAX_CYCLES)] | None  # still to come, or None until it is lifted
    resist: Shift | None = None  # None allows no roll
    hidden: bool = False  # until the GM announces it
    flames: Annotated[int, Field(ge=-100, le=0)] = 0  # the DX penalty of burning clothes
    wound: Count | None = None  # the one that its damage adds into
    sapped: Count = 0  # FP that do not come back while it runs
    felt: bool = False  # a cycle has been rolled


@dataclass(frozen=True, slots=True)
class Condition:
    name: ConditionName
    until: Count | None = None  # or until it is lifted


class AfflictionRow(Row):
    kind: AfflictionKind
    damage: str
    delay: int = 0
    resist: int | None = None
    every: int | None = None
    cycles: int | None = None
    flames: int = 0
    lit_by: int | None = None
    unverified: bool = False


class ConditionRow(Row):
    dx: int = 0
    iq: int = 0
    defences: dict[Defence, int] = Field(default_factory=dict)
    family: Literal["drink", "pain"] | None = None
    helpless: bool = False


AFFLICTIONS = read_table("afflictions", dict[str, AfflictionRow])
CONDITIONS = read_table("conditions", dict[ConditionName, ConditionRow])
