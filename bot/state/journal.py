"""What the journal keeps of an action: enough to draw its card again, for a GM or for a player."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.rules.model.bounds import Name, UserId
from bot.rules.model.events import Check, Event, Notice, Throw, What
from bot.state.schema import Schema

Verb = Literal[
    "wound", "fall", "bandage", "firstaid", "surgery", "care", "cast", "psi", "time", "rest", "roll", "heal", "fight",
    "announce", "overrule", "adjust", "character", "import", "setup", "table", "campaign", "ward", "undo", "privacy",
    "potion", "aside", "turn", "muster", "stand", "check", "fatigue", "afflict", "plant", "attack", "dice",
    "secret check",
]  # fmt: skip

TREATMENT_VERBS: tuple[Verb, ...] = ("bandage", "firstaid", "surgery", "cast", "psi", "potion")


class CastMember(NamedTuple):
    """A character as they were when it happened."""

    name: str
    npc: bool
    unit: str
    hidden: bool = False


class Leaver(NamedTuple):
    """A character that has left the campaign. An export has no images, so only this tells an erasure whose it was."""

    name: Name
    player: UserId | None


@dataclass(slots=True)
class Record:
    verb: Verb
    cast: dict[str, CastMember] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    unused: list[int] | None = None  # entered totals that no roll called for
    undid: "Record | None" = None
    named: list[str] | None = None  # characters who appear only in the events' words, such as an attacker
    marks: list[str] | None = None  # what it changed besides its cast: the clock, a setting, the wards
    leavers: dict[str, Leaver] | None = None

    @property
    def rolled(self) -> bool:
        return any(isinstance(event, Check | Throw) for event in self.events)

    def tells_of(self, *whats: What) -> bool:
        return any(event.what in whats for event in self.events if isinstance(event, Notice))

    @property
    def subjects(self) -> list[str]:
        """What history, and the undoing of an older action, can find it by."""
        wounds = {subject(event.who, event.wound) for event in self.events if event.who and event.wound}
        undone = self.undid.subjects if self.undid else ()
        return list({*self.cast, *(self.named or ()), *(self.marks or ()), *wounds, *undone})

    def json(self) -> str:
        return RECORD_SCHEMA.write(self)


RECORD_SCHEMA = Schema("record", Record, exclude_none=True)


def subject(character: str, wound: int | None = None) -> str:
    return character if wound is None else f"{character}#{wound}"
