"""What is asked before an action goes ahead, and what a yes to it covers."""

import hashlib
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal

from bot.rules import Refusal
from bot.rules.model.secrets import PLAYERS
from bot.state.journal import Record
from bot.text import Phrase

Decider = Literal["patient", "medic", "target"]


class Outdated(Refusal):
    def __init__(self) -> None:
        super().__init__("question-outdated")


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another way to say yes, which changes these fields of the action."""

    label: Phrase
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

    title: Phrase
    text: Phrase
    decider: int | None = None
    role: Decider = "patient"  # whose player `decider` is
    topic: str = ""  # tells apart the questions of an action that asks several people
    basis: str = ""  # state that the answer rests on, besides what the words say
    dangers: tuple[str, ...] = ()  # of a warning, which stands for these and not for its words
    alternative: Alternative | None = None
    private: bool = False
    previews: bool = False  # its card shows the sheets that would be added
    with_export: bool = False
    to_treat: tuple[str, ...] = ()  # characters who could be treated first
    about: Record | None = None

    @property
    def terms(self) -> Terms:
        # The messages' ids and figures, as anyone may know them. No language's wording comes into it.
        words = () if self.dangers else (PLAYERS.hears(self.title), PLAYERS.hears(self.text))
        digest = hashlib.sha256(repr((words, self.basis)).encode()).hexdigest()
        return Terms(digest[:16], self.dangers)


def in_turn(*sentences: Phrase) -> Phrase:
    """Whole sentences, one after another."""
    return reduce(lambda first, then: Phrase("question-sentences", first=first, then=then), sentences)


def in_lines(*lines: Phrase) -> Phrase:
    return reduce(lambda first, then: Phrase("question-lines", first=first, then=then), lines)


class Questions:
    """What one run of an action has been told, and what it must still ask."""

    def __init__(self) -> None:
        self.agreed: dict[str, Terms | None] = {}  # by topic; None is a yes to whatever is asked
        self.answered = False  # this run is the answer to a question
        self.waiting: list[int] = []  # the users who asked it or were asked, but did not answer
        self.open: Question | None = None
        self._asked: set[str] = set()

    def ask(self, question: Question) -> None:
        """Until it is answered, the action goes on only as a rehearsal, to find its refusals early."""
        self._asked.add(question.topic)
        if question.topic not in self.agreed:
            self.open = self.open or question
        elif (terms := self.agreed[question.topic]) and not terms.cover(question.terms):
            raise Outdated

    def must_have_asked(self) -> None:
        """A question that no longer arises was about something that is gone. A danger may pass, though."""
        for topic, terms in self.agreed.items():
            if terms and not terms.dangers and topic not in self._asked:
                raise Outdated
