"""Whether a record from a file is one that play could have made, and so one that a card can draw."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass

from bot.rules.model.body.parts import MAX_PLACE_NAME
from bot.rules.model.events import Attacked, Check, Event, Notice, Standing, Throw, WardState, WoundChange
from bot.state.journal import Record
from bot.text import ENGLISH, Phrase, term

_LARGEST = 2**63  # a notice may hold a Discord id
_DEEPEST = 3  # of `Standing.depth`


def is_possible(record: Record) -> bool:
    if record.undid and not is_possible(record.undid):
        return False
    if record.verb == "ward" and not any(isinstance(event, WardState) for event in record.events):
        return False
    if record.verb == "dice" and not any(isinstance(event, Throw) for event in record.events):
        return False
    numbers = (part for part in _parts([record.events, record.unused]) if isinstance(part, int | float))
    return (
        _known("score", [member.unit for member in record.cast.values()])
        and all(event.who in record.cast for event in record.events if event.who)
        and all(event.by in record.cast for event in record.events if isinstance(event, Attacked | Check) and event.by)
        and all(abs(number) < _LARGEST for number in numbers)
        and has_words(record.events)
        and all(map(_could_happen, record.events))
    )


def _known(family: str, keywords: Iterable[str | None]) -> bool:
    return all(ENGLISH.has(term(family, keyword).id) for keyword in keywords if keyword is not None)


def _could_be_place(place: str | None) -> bool:
    """It may be of a body that has since changed, so any name that a sheet could give will do."""
    return place is None or (bool(place.strip()) and len(place) <= MAX_PLACE_NAME)


def has_words(value: object) -> bool:
    """Whether every phrase in it is one of the catalogue's."""
    return all(ENGLISH.has(part.id) for part in _parts(value) if isinstance(part, Phrase))


def _parts(value: object) -> list[object]:
    """The value, and all that is inside it at any depth."""
    parts = [value]
    for part in parts:
        if part is None or isinstance(part, (str, int)):
            continue
        if isinstance(part, list | tuple):
            parts += part
        elif isinstance(part, Phrase):
            parts += part.args.values()
        elif is_dataclass(part):
            parts += [getattr(part, field.name) for field in fields(part)]
    return parts


def _could_happen(event: Event) -> bool:
    match event:
        case Check():
            return _known("roll", [event.purpose]) and _could_show(event.faces, 6)
        case Throw():
            return _known("throw", [event.purpose]) and event.count >= 0 and _could_show(event.faces, event.sides)
        case WoundChange():
            return bool(event.who) and _could_be_place(event.place) and min(event.before, event.after) >= 0
        case Attacked():
            return bool(event.who) and _could_be_place(event.place)
        case Notice():
            return _could_be_place(event.place)
        case Standing():
            return _could_stand(event)
    return True


def _could_show(faces: tuple[int, ...] | None, sides: int) -> bool:
    return sides > 0 and all(1 <= face <= sides for face in faces or ())


def _could_stand(standing: Standing) -> bool:
    return (
        bool(standing.who)
        and 0 <= standing.depth <= _DEEPEST
        and _known("score", [standing.unit])
        and _known("state", [standing.word])
        and _known("condition", standing.conditions)
        and _known("rank", [standing.rank, *(rank.name for rank in standing.ranks)])
        and all(_could_be_place(bar.part) for bar in standing.bars)
        and _known("roll", [owed.kind for owed in standing.due])
        and all(bar.limit > 0 for bar in standing.bars)
    )
