"""One action, as a viewer may know it. What they may not know of an event is not in the story at all."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from bot.rules.model.dice import Outcome, Roll
from bot.rules.model.events import Check, Event, Notice, Standing, Throw, WoundChange
from bot.rules.model.secrets import OF_BLOWS, Viewer
from bot.rules.timeline.recovery import END_OF_THE_PAST
from bot.state.journal import TREATMENT_VERBS, Record, Verb
from bot.state.names import in_order
from bot.text import Value


@dataclass(slots=True, kw_only=True)
class _Seen:
    who: str
    wound: int | None = None
    day: int | None = None


@dataclass(slots=True, kw_only=True)
class News(_Seen):
    """A notice. `text` is None where it has no words of its own."""

    what: str
    place: str | None = None
    amount: int | None = None
    text: Value | None = None
    outside: bool = False  # of someone whose numbers the viewer does not see


@dataclass(slots=True, kw_only=True)
class RollOutcome(_Seen):
    """A healer's roll without its target. The dice are there if they were a player's."""

    purpose: str
    outcome: Outcome
    by: str | None
    roll: Roll | None = None
    typed: bool = False


@dataclass(slots=True, kw_only=True)
class SeenHit(_Seen):
    """Where a hit landed, and nothing of how hard."""

    place: str


@dataclass(slots=True, kw_only=True)
class SeenStanding(_Seen):
    """How someone stands, in a word."""

    word: str


@dataclass(slots=True, kw_only=True)
class HiddenThrow(_Seen):
    entered: bool


Seen: TypeAlias = Event | News | RollOutcome | SeenHit | SeenStanding | HiddenThrow


class Story(NamedTuple):
    verb: Verb
    names: dict[str, str]
    units: dict[str, str]
    order: list[str]  # of the cast, for an action that befell everyone: players' characters first
    events: list[Seen]
    unused: list[int]
    undid: "Story | None"
    partial: bool  # a GM could be told more
    hidden: bool = False  # players do not know of it, so its card is for the GM alone
    earlier: "Story | None" = None  # days of rest that had to be rolled first

    @property
    def is_a_treatment(self) -> bool:
        return self.verb in TREATMENT_VERBS


def tell(whole: Record, viewer: Viewer) -> Story:
    record = viewer.witnessed(whole) or Record("aside")
    ends = [index for index, event in enumerate(record.events) if _ends_the_past(event)]
    if not ends:
        return _story(record, viewer)
    before = [event for event in record.events[: ends[-1]] if not _ends_the_past(event)]
    past = replace(record, verb="heal", events=before, unused=None)
    present = replace(record, events=record.events[ends[-1] + 1 :])
    if all(isinstance(event, Standing) for event in present.events):  # the past has left nobody to hurt
        story = _story(replace(past, events=past.events + present.events), viewer)
        return story._replace(hidden=viewer.knows_alone(record))
    earlier = _story(past, viewer)
    story = _story(present, viewer)
    return story._replace(earlier=earlier if earlier.events else None, partial=story.partial or earlier.partial)


def _ends_the_past(event: Event) -> bool:
    return isinstance(event, Notice) and event.words == END_OF_THE_PAST


def _story(record: Record, viewer: Viewer) -> Story:
    events = [seen for event in record.events if (seen := _seen(event, record, viewer))]
    if record.verb not in OF_BLOWS:
        events = _without_echoes(events)
    cast = {key: member for key, member in record.cast.items() if viewer.sees(member)}
    return Story(
        record.verb,
        {key: member.name for key, member in cast.items()},
        {key: member.unit for key, member in cast.items()},
        sorted(cast, key=lambda key: (cast[key].npc, in_order(cast[key].name))),
        events,
        record.unused or [],
        tell(record.undid, viewer) if record.undid else None,
        not (all(map(viewer.knows, cast.values())) and all(map(viewer.knows_dice, record.events))),
        viewer.knows_alone(record),
    )


def _without_echoes(events: list[Seen]) -> list[Seen]:
    """With an NPC's rolls left out, what each of them came to would be said over and over."""
    kept: list[Seen] = []
    for event in events:
        is_an_echo = isinstance(event, News) and event.outside and kept[-1:] == [event]
        if not is_an_echo:
            kept.append(event)
    return kept


def _seen(event: Event, record: Record, viewer: Viewer) -> Seen | None:
    if isinstance(event, Notice):
        return _news(event, record, viewer)
    match viewer.detail(event, record), event:
        case "whole", _:
            return event
        case "outline", Check() as check:
            return _outcome(check, record, viewer)
        case "outline", Standing() as standing:
            return SeenStanding(who=standing.who, word=standing.word)
        case "outline", WoundChange() as change:
            return SeenHit(who=change.who, wound=change.wound, place=change.place)
        case "outline", Throw() as throw:
            return HiddenThrow(who=throw.who, entered=throw.entered)
    return None


def _news(notice: Notice, record: Record, viewer: Viewer) -> News | None:
    what = viewer.word_for(notice, record)
    if what is None:
        return None
    outside = not viewer.knows(record.cast.get(notice.who))
    if outside and what != notice.what:
        return News(who=notice.who, what=what, outside=True)
    return News(
        who=notice.who,
        wound=notice.wound,
        day=None if outside else notice.day,
        what=what,
        place=notice.place,
        amount=notice.amount,
        text=viewer.hears(notice.words) if notice.words else notice.text,
        outside=outside,
    )


def _outcome(check: Check, record: Record, viewer: Viewer) -> RollOutcome:
    told = RollOutcome(who=check.who, purpose=check.purpose, outcome=check.outcome, by=check.by)
    if viewer.knows(record.cast.get(check.who)):
        told = replace(told, wound=check.wound, day=check.day)
    if viewer.knows(record.cast.get(check.by or "")):
        told = replace(told, roll=Roll(check.total, check.faces, check.entered), typed=check.typed)
    return told
