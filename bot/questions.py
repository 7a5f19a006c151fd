"""What is asked before an action goes ahead, and what a yes to it covers."""

import hashlib
from dataclasses import dataclass
from typing import Any

from bot.journal import Record
from bot.rules import Refusal


class Outdated(Refusal):
    def __init__(self) -> None:
        super().__init__("Things have changed since that was asked, so nothing was done. Give the command again.")


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another way to say yes, which changes these fields of the action."""

    label: str
    fields: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Terms:
    """What was agreed to. `dangers` may have shrunk by the time of the answer, but not grown."""

    digest: str
    dangers: tuple[str, ...] = ()

    def cover(self, other: "Terms") -> bool:
        return self.digest == other.digest and set(other.dangers) <= set(self.dangers)


@dataclass(frozen=True, slots=True)
class Question:
    """Something that must be confirmed first, by a GM or by `decider`. The text is plain."""

    title: str
    text: str
    decider: int | None = None
    role: str = "the patient's player"  # who `decider` is
    topic: str = ""  # tells apart the questions of an action that asks several people
    basis: str = ""  # state that the answer rests on, besides what the words say
    dangers: tuple[str, ...] = ()  # of a warning, which stands for these and not for its words
    alternative: Alternative | None = None
    private: bool = False
    with_export: bool = False
    to_treat: tuple[str, ...] = ()  # characters who could be treated first
    about: Record | None = None

    @property
    def terms(self) -> Terms:
        words = () if self.dangers else (self.title, self.text)
        digest = hashlib.sha256(repr((words, self.basis)).encode()).hexdigest()
        return Terms(digest[:16], self.dangers)
