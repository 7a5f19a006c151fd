"""What the journal keeps of an action: enough to draw its card again, for a GM or for a player."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from bot.rules.model.events import Check, Event, Notice, Throw, What
from bot.state.schema import Schema

Verb = Literal[
    "wound", "fall", "bandage", "firstaid", "surgery", "care", "cast", "psi", "time", "rest", "roll", "heal", "fight",
    "announce", "overrule", "adjust", "character", "import", "setup", "table", "campaign", "ward", "undo", "privacy",
    "potion", "aside", "turn", "muster", "stand", "check", "fatigue", "afflict", "plant",
]  # fmt: skip
_FOR_THE_TABLE = ("time", "rest", "fight", "setup", "table", "campaign")  # whoever happens to be in their cast
_OF_ONE_PATIENT = ("firstaid", "surgery", "cast", "psi")  # the healer is in their cast too, and is never hidden


class Member(NamedTuple):
    """A character as they were when it happened."""

    name: str
    npc: bool
    unit: str
    hidden: bool = False


@dataclass(slots=True)
class Record:
    verb: Verb
    cast: dict[str, Member] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    unused: list[int] | None = None  # entered totals that no roll called for
    undid: "Record | None" = None
    named: list[str] | None = None  # characters who appear only in the events' words, such as an attacker
    marks: list[str] | None = None  # what it changed besides its cast: the clock, a setting, the wards

    @property
    def rolled(self) -> bool:
        return any(isinstance(event, Check | Throw) for event in self.events)

    def tells_of(self, *whats: What) -> bool:
        return any(event.what in whats for event in self.events if isinstance(event, Notice))

    @property
    def hidden(self) -> bool:
        """Whether it was done in secret or befell only the hidden, so that players may not know that it happened."""
        if self.verb in _FOR_THE_TABLE:
            return False
        if self.verb == "plant":  # a hidden affliction begins
            return True
        if self.undid:
            return self.undid.hiding(self.unseen).hidden
        return bool(self.unseen) and (self.verb in _OF_ONE_PATIENT or self.unseen == self.cast.keys())

    @property
    def unseen(self) -> set[str]:
        return {key for key, member in self.cast.items() if member.hidden}

    def hiding(self, keys: Set[str]) -> "Record":
        """As if these characters, who are hidden now, had been then."""
        if not keys:
            return self
        cast = {key: member._replace(hidden=member.hidden or key in keys) for key, member in self.cast.items()}
        return replace(self, cast=cast, undid=self.undid and self.undid.hiding(keys))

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
