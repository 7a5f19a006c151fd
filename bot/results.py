"""How the engine answers a request."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.actions.base import Triage
from bot.journal import Record
from bot.questions import Question
from bot.rules import Refusal
from bot.table import Table


@dataclass(frozen=True, slots=True)
class Done:
    table: Table
    record: Record
    elsewhere: Sequence[tuple[int, int]] = ()  # other campaigns that it reached, each with its server


@dataclass(frozen=True, slots=True)
class Asked:
    table: Table
    question: Question


@dataclass(frozen=True, slots=True)
class Undecided:
    table: Table
    triage: Triage


@dataclass(frozen=True, slots=True)
class Refused:
    table: Table | None
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Dropped:
    """There is nothing to report: a question was answered no, or a server has forgotten a user."""


@dataclass(frozen=True, slots=True)
class Repeated:
    """The journal has this interaction, or this press of a one-shot button, already."""


@dataclass(frozen=True, slots=True)
class Lapsed:
    """The question is too old to answer, or has gone with its campaign."""


Result = Done | Asked | Undecided | Refused | Dropped | Repeated | Lapsed
