"""The notes in the margins, and the lines from them to the figure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.pictures import places
from bot.pictures.curves import Point, cross, ring
from bot.pictures.figure import Figure, Mark
from bot.pictures.lettering import Style, fitted, settable, wrapped
from bot.pictures.patient import is_lost
from bot.pictures.pins import CROWD, Pin
from bot.pictures.plate import BLOOD, BODY, FADED, INK, LINEN, MARGIN, SLATE, STRONG, WIDTH, Colour, Plate
from bot.rules.model.body import PARENT, kind_of
from bot.text import say, term

_COLUMN, _LINE, _BADGE = 196, 30, 19
_INNER = WIDTH // 2 - MARGIN - _COLUMN
_TOP, _BOTTOM = -14, 820
_SQUEEZED = Style(23)  # a line that fits at this size is shrunk rather than broken


@dataclass(frozen=True, slots=True)
class Note:
    at: Point
    side: int
    heading: str
    lines: Sequence[tuple[str, Colour]]
    number: int | None = None

    @property
    def height(self) -> int:
        return _LINE * (1 + len(self.lines)) + (4 if self.number is None else 14)

    @property
    def level(self) -> float:
        """The height that suits it. A thigh's note hangs low, so that its line passes under the hand."""
        x, y = self.at
        return max(y, 570) if y > 400 and abs(x) < 100 else y


def _heading(place: str) -> str:
    if place not in PARENT:
        return say("picture-all-over")
    return say(term("place", kind_of(place))).capitalize()


def _lines(text: str, colour: Colour) -> list[tuple[str, Colour]]:
    return [(line, colour) for line in wrapped(text, _SQUEEZED, _COLUMN - 4)[:3] if line]


def _facts(mark: Mark) -> Iterator[str]:
    yield say("picture-points", points=mark.points)
    if mark.dressed:
        yield say("picture-dressed")


def _dangers(mark: Mark) -> Iterator[str]:
    if mark.bleeding:
        yield say("picture-bleeding")
    if mark.infection == "infected":
        yield say("picture-infected")
    if mark.infection == "gangrene":
        yield say("picture-gangrene")


def _of_wound(pin: Pin, *, full: bool) -> Note:
    mark = pin.mark
    lines = _lines(settable(mark.label) or say(term("band", mark.band)), INK)
    if full:
        lines += _lines(", ".join(_facts(mark)), FADED)
        lines += _lines(", ".join(_dangers(mark)), BLOOD)
    return Note(pin.at, pin.side, _heading(mark.place), lines, mark.number)


def _of_place(pins: list[Pin], rows: int) -> Note:
    numbers = [f"#{pin.mark.number}" for pin in pins]
    for shown in range(min(len(numbers), 4 * rows), 0, -1):
        more = [say("picture-more", count=len(numbers) - shown)] if shown < len(numbers) else []
        lines = wrapped(" ".join(numbers[:shown] + more), _SQUEEZED, _COLUMN - 4)
        if len(lines) <= rows:
            break
    return Note(pins[0].at, pins[0].side, _heading(pins[0].mark.place), [(line, INK) for line in lines])


def _of_parts(figure: Figure) -> list[Note]:
    """Lost and crippled parts in words, since a finger or an eye is easily missed."""
    fates = {part: (say("picture-crippled"), SLATE) for part in figure.crippled if not is_lost(figure, part)}
    fates |= dict.fromkeys(figure.lost, (say("picture-lost"), BLOOD))
    return [
        Note(places.spots(part)[0], places.side_of(part) or 1, _heading(part), [fate]) for part, fate in fates.items()
    ]


def _drafts(figure: Figure, pins: dict[str, list[Pin]]) -> Iterator[list[Note]]:
    """Sets of notes, from the fullest to the tersest."""
    parts = _of_parts(figure)
    if len(figure.marks) <= CROWD:
        for full in (True, False):
            notes = [_of_wound(pin, full=full) for group in pins.values() for pin in group]
            yield notes + parts
        yield notes
    for rows in (3, 2, 1):
        notes = [_of_place(group, rows) for group in pins.values()]
        yield notes + parts
        yield notes


def _notes(figure: Figure, pins: dict[str, list[Pin]]) -> list[Note]:
    for notes in _drafts(figure, pins):
        if all(sum(note.height for note in notes if note.side == side) <= _BOTTOM - _TOP for side in (-1, 1)):
            break
    return notes


def _stacked(notes: list[Note]) -> list[float]:
    """The top of each note: as near its wound as the others allow."""
    squeeze = min(1.0, (_BOTTOM - _TOP) / sum(note.height for note in notes))
    tops: list[float] = []
    floor: float = _TOP
    for note in notes:
        tops.append(max(floor, note.level - note.height * 0.6))
        floor = tops[-1] + note.height * squeeze
    ceiling: float = _BOTTOM
    for index in reversed(range(len(notes))):
        ceiling = tops[index] = min(tops[index], ceiling - notes[index].height * squeeze)
    return tops


def _untangled(notes: list[Note], side: int) -> list[tuple[Note, float]]:
    notes = sorted(notes, key=lambda note: note.level)
    for _ in range(3):
        for index in range(len(notes) - 1):
            upper, lower = ((side * _INNER, top + _BADGE) for top in _stacked(notes)[index : index + 2])
            if cross(upper, notes[index].at, lower, notes[index + 1].at):
                notes[index], notes[index + 1] = notes[index + 1], notes[index]
    return list(zip(notes, _stacked(notes), strict=True))


def lay_out(figure: Figure, pins: dict[str, list[Pin]]) -> list[tuple[Note, float]]:
    notes = _notes(figure, pins)
    columns = {side: [note for note in notes if note.side == side] for side in (-1, 1)}
    return [row for side, column in columns.items() if column for row in _untangled(column, side)]


def draw_leader(plate: Plate, note: Note, top: float, origin: Point) -> None:
    side = note.side
    y = origin[1] + top + _BADGE
    end = origin[0] + note.at[0], origin[1] + note.at[1]
    plate.stroke(INK, 1.4, [(origin[0] + side * (_INNER - 6), y), (origin[0] + side * (_INNER - 20), y), end])


def draw_note(plate: Plate, note: Note, top: float, origin: Point) -> None:
    side = note.side
    y = origin[1] + top + _BADGE
    x = origin[0] + side * _INNER
    align = "l" if side > 0 else "r"
    indent = 0 if note.number is None else 2 * _BADGE + 2
    if note.number is not None:
        centre = x + side * (_BADGE - 6)
        plate.fill(INK, ring((centre, y), _BADGE))
        number, style = fitted(str(note.number), Style(26, bold=True), 2 * _BADGE - 8, 12)
        plate.write((centre, y + style.size * 0.36), number, style, LINEN, "m")
    plate.write((x + side * indent, y + 10), *fitted(note.heading, STRONG, _COLUMN - indent, 22), INK, align)
    for row, (line, colour) in enumerate(note.lines, 1):
        baseline = y + (8 if note.number is None else 13) + row * _LINE
        plate.write((x, baseline), *fitted(line, BODY, _COLUMN, 22), colour, align)
