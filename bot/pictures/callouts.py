"""Which wounds are drawn where, and the numbered notes in the margins that point at them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from bot.pictures import places
from bot.pictures.curves import Point, cross, ring
from bot.pictures.figure import Mark
from bot.pictures.lettering import Style, fitted, settable, wrapped
from bot.pictures.plate import BLOOD, BODY, FADED, INK, LINEN, MARGIN, STRONG, WIDTH, Colour, Plate
from bot.rules.body import PARENT, WHOLE_BODY, kind_of
from bot.rules.sheet import Band

_COLUMN, _LINE, _BADGE = 196, 30, 19
_INNER = WIDTH // 2 - MARGIN - _COLUMN
_TOP, _BOTTOM = 34, 820
_SQUEEZED = Style(23)  # a line that fits at this size is shrunk rather than broken


@dataclass(frozen=True, slots=True)
class Pin:
    """A wound's spot. When a place has more wounds than spots, the least pressing share one and are not drawn."""

    mark: Mark
    at: Point
    side: int
    drawn: bool


@dataclass(frozen=True, slots=True)
class Note:
    pin: Pin
    heading: str
    lines: Sequence[tuple[str, Colour]]
    numbered: bool = True

    @property
    def height(self) -> int:
        return _LINE * (1 + len(self.lines)) + (14 if self.numbered else 0)


def _urgency(mark: Mark) -> tuple[bool, bool, int, int]:
    return mark.infection != "none", mark.bleeding, get_args(Band).index(mark.band), mark.points


def _place(mark: Mark) -> str:
    return mark.place if mark.place in PARENT else WHOLE_BODY


def pin_wounds(marks: Sequence[Mark]) -> dict[str, list[Pin]]:
    """Each hurt place's wounds, most pressing first. Those in the middle lean to the emptier margin."""
    groups: dict[str, list[Mark]] = {}
    for mark in sorted(marks, key=_urgency, reverse=True):
        groups.setdefault(_place(mark), []).append(mark)
    lean = sum(places.side_of(place) * min(len(group), 2) for place, group in groups.items())
    pins: dict[str, list[Pin]] = {}
    for place, group in groups.items():
        spots, own, emptier = places.spots(place), places.side_of(place), -1 if lean > 0 else 1
        if not own:
            spots = [(x * emptier, y) for x, y in spots]
            lean += emptier * (len(group) % 2 or len(marks) > 16)
        pins[place] = []
        for index, mark in enumerate(group):
            x, y = spots[index % len(spots)]
            side = own or (emptier * (-1) ** index if x == 0 else 1 if x > 0 else -1)
            pins[place].append(Pin(mark, (x, y), side, index < len(spots)))
    return pins


def _points(count: int) -> str:
    return f"{count} {'pt' if count == 1 else 'pts'}"


def _lines(text: str, colour: Colour) -> list[tuple[str, Colour]]:
    return [(line, colour) for line in wrapped(text, _SQUEEZED, _COLUMN - 4)[:3] if line]


def _full(pin: Pin) -> Note:
    mark = pin.mark
    facts = [_points(mark.points).replace(" ", "\xa0"), *["dressed"] * mark.dressed]
    dangers = ["bleeding"] * mark.bleeding + [mark.infection] * (mark.infection != "none")
    lines = _lines(settable(mark.label), INK) + _lines(", ".join(facts), FADED) + _lines(", ".join(dangers), BLOOD)
    return Note(pin, kind_of(mark.place).capitalize() if mark.place in PARENT else "All over", lines)


def _brief(pin: Pin) -> Note:
    return Note(pin, _points(pin.mark.points), _lines(settable(pin.mark.label), INK))


def _summary(place: str, pins: list[Pin]) -> Note:
    numbers = [f"#{pin.mark.number}" for pin in pins]
    for shown in range(min(len(numbers), 5), 0, -1):
        text = " ".join(numbers[:shown]) + (f" +{len(numbers) - shown} more" if shown < len(numbers) else "")
        if _SQUEEZED.width(text) <= _COLUMN - 4:
            break
    return Note(pins[0], kind_of(place).capitalize(), [(text, INK)], numbered=False)


def _fits(notes: list[Note]) -> bool:
    return all(sum(note.height for note in notes if note.pin.side == side) <= _BOTTOM - _TOP for side in (-1, 1))


def _notes(pins: dict[str, list[Pin]]) -> list[Note]:
    """The fullest notes that fit: one a wound, and then one a place, starting with the most crowded."""
    every = [pin for group in pins.values() for pin in group]
    if len(every) <= 16 and _fits(notes := [_full(pin) for pin in every]):
        return notes
    by_place = {
        place: [_brief(pin) for pin in group] if len(group) <= 16 else [_summary(place, group)]
        for place, group in pins.items()
    }
    for place in sorted(pins, key=lambda place: -len(pins[place])):
        if _fits([note for group in by_place.values() for note in group]):
            break
        by_place[place] = [_summary(place, pins[place])]
    return [note for group in by_place.values() for note in group]


def _stacked(notes: list[Note]) -> list[float]:
    """The top of each note: as near its wound as the others allow."""
    squeeze = min(1.0, (_BOTTOM - _TOP) / sum(note.height for note in notes))
    tops: list[float] = []
    floor: float = _TOP
    for note in notes:
        tops.append(max(floor, note.pin.at[1] - note.height * 0.6))
        floor = tops[-1] + note.height * squeeze
    ceiling: float = _BOTTOM
    for index in reversed(range(len(notes))):
        ceiling = tops[index] = min(tops[index], ceiling - notes[index].height * squeeze)
    return tops


def _untangled(notes: list[Note], side: int) -> list[tuple[Note, float]]:
    notes = sorted(notes, key=lambda note: note.pin.at[1])
    for _ in range(3):
        for index in range(len(notes) - 1):
            upper, lower = ((side * _INNER, top + _BADGE) for top in _stacked(notes)[index : index + 2])
            if cross(upper, notes[index].pin.at, lower, notes[index + 1].pin.at):
                notes[index], notes[index + 1] = notes[index + 1], notes[index]
    return list(zip(notes, _stacked(notes), strict=True))


def lay_out(pins: dict[str, list[Pin]]) -> list[tuple[Note, float]]:
    notes = _notes(pins)
    columns = {side: [note for note in notes if note.pin.side == side] for side in (-1, 1)}
    return [row for side, column in columns.items() if column for row in _untangled(column, side)]


def draw_leader(plate: Plate, note: Note, top: float, origin: Point) -> None:
    side, y = note.pin.side, origin[1] + top + _BADGE
    end = origin[0] + note.pin.at[0], origin[1] + note.pin.at[1]
    plate.stroke(INK, 1.4, [(origin[0] + side * (_INNER - 6), y), (origin[0] + side * (_INNER - 20), y), end])


def draw_note(plate: Plate, note: Note, top: float, origin: Point) -> None:
    side, y = note.pin.side, origin[1] + top + _BADGE
    x, align = origin[0] + side * _INNER, "l" if side > 0 else "r"
    indent = 2 * _BADGE if note.numbered else 0
    if note.numbered:
        centre = x + side * (_BADGE - 6)
        plate.fill(INK, ring((centre, y), _BADGE))
        number, style = fitted(str(note.pin.mark.number), Style(26, bold=True), 2 * _BADGE - 5, 12)
        plate.write((centre, y + style.size * 0.36), number, style, LINEN, "m")
    plate.write((x + side * indent, y + 10), *fitted(note.heading, STRONG, _COLUMN - indent, 22), INK, align)
    for row, (line, colour) in enumerate(note.lines, 1):
        baseline = y + (13 if note.numbered else 7) + row * _LINE
        plate.write((x, baseline), *fitted(line, BODY, _COLUMN, 22), colour, align)
