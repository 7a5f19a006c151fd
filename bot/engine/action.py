"""What every action is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, dataclass_transform

from bot.engine.context import Context
from bot.state.journal import Verb
from bot.store.contract import EntryKind


@dataclass(frozen=True, slots=True)
class Triage:
    """The answer to first aid when the medic must choose among wounds. Characters are named by id."""

    patient: str
    medic: str | None
    skill: int | None
    modifier: int | None
    minutes: int | None
    dice: str | None = None  # entered, though there was nothing yet to roll


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
@dataclass(kw_only=True)
class Action(ABC):
    """Every subclass is a dataclass, whose fields are given by keyword.

    An action that awaits confirmation is stored under its `id`, with its fields as they then stand.
    """

    id: ClassVar[str]  # each class has its own, which never changes
    verb: ClassVar[Verb]
    kind: ClassVar[EntryKind] = "action"
    slow: ClassVar[bool] = False  # may make thousands of rolls, or hundreds of characters
    repairs: ClassVar[bool] = False  # runs even on a damaged campaign
    by_id: ClassVar[dict[str, type["Action"]]] = {}

    dice: str | None = None

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True)(cls)
        if "id" in vars(cls) and Action.by_id.setdefault(cls.id, cls) is not cls:
            raise TypeError(f"two actions have the id {cls.id!r}")

    async def consult(self, ctx: Context) -> None:  # noqa: B027 (few actions read the journal)
        """Read what `run` needs from the journal."""

    @abstractmethod
    def run(self, ctx: Context) -> Triage | None: ...
