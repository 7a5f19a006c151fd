"""The card that tells what an action did. It needs only the record, so the journal can draw it again."""

from collections import defaultdict

from bot.cards.card import Button, Card
from bot.cards.headline import TOPICS, colour, headline
from bot.cards.lines import MARKS, Narrator, standing_text
from bot.cards.text import clip, counted, escape, number, signed
from bot.rules.model.events import Check, Edit, Event, ModifierChange, Notice, Standing, WoundChange
from bot.state.journal import Record
from bot.state.names import in_order

_MARKS_SHOWN = 30


def course(teller: Narrator, events: list[Event]) -> list[str]:
    """Days of rolls at a glance: a line for each wound, a mark for each of its own rolls."""
    marks: dict[int | None, list[str]] = defaultdict(list)
    changes: dict[int | None, list[WoundChange]] = defaultdict(list)
    shifts: dict[int | None, list[ModifierChange]] = defaultdict(list)
    for event in events:
        if event.day and isinstance(event, WoundChange):
            changes[event.wound].append(event)
        elif event.day and isinstance(event, ModifierChange):
            shifts[event.wound].append(event)
        elif event.day and isinstance(event, Check) and event.wound and event.purpose != "doctor":
            marks[event.wound].append(MARKS[event.outcome])
    lines = []
    for wound in sorted({*marks, *changes}, key=lambda number: number or 0):
        title, shown = f"**#{wound}** no change", "".join(marks[wound][:_MARKS_SHOWN])
        if steps := changes[wound]:
            end = f"{number(steps[-1].after)} {teller.member(steps[0].who).unit}" if steps[-1].after else "healed"
            title = f"**#{wound} {escape(steps[0].label)}** {number(steps[0].before)} → {end}"
        elif moves := shifts[wound]:
            title = f"**#{wound}** modifier {signed(moves[0].before)} → {signed(moves[-1].after)}"
        more = f" and {len(marks[wound]) - _MARKS_SHOWN} more" if len(marks[wound]) > _MARKS_SHOWN else ""
        lines.append(f"{title} {shown}{more}".strip())
    return lines


def _sheet(teller: Narrator, events: list[Event]) -> list[str]:
    """A new sheet's short figures share a line."""
    short = [each for each in events if isinstance(each, Edit) and each.before is None and len(str(each.after)) <= 6]
    rest = teller.lines(each for each in events if all(each is not figure for figure in short))
    figures = " · ".join(f"{escape(each.field)} **{escape(each.after)}**" for each in short)
    return [figures, *rest] if figures and not teller.screened(short[0].who) else rest


def body(teller: Narrator, with_standings: bool) -> list[str]:
    """Where days were rolled, every character's summary comes before anyone's details."""
    by_character: dict[str, list[Event]] = defaultdict(list)
    for event in teller.record.events:
        by_character[event.who].append(event)
    several = len(by_character.keys() - {""}) > 1 and teller.record.verb not in ("cast", "psi")
    summaries, details = teller.lines(by_character.pop("", [])), []
    if teller.record.verb in ("time", "rest"):
        order = sorted(by_character, key=lambda key: (teller.member(key).npc, in_order(teller.member(key).name)))
        by_character = {key: by_character[key] for key in order}
    if teller.record.verb == "character" and _added(teller.record) > 1:
        # A mob shares one sheet, which the first of them carries.
        by_character = dict(list(by_character.items())[:1])
        several = with_standings = False
    for key, events in by_character.items():
        lines = _sheet(teller, events) if teller.record.verb in ("character", "import") else teller.lines(events)
        heading = f"**{teller.name(key)}**"
        standings = [standing_text(each, teller.screened(key)) for each in events if isinstance(each, Standing)]
        long = sum(isinstance(each, Check) for each in events) > 2
        glance = course(teller, events) if long and not teller.screened(key) else []
        if with_standings and (standings or lines):
            summaries += ["", " · ".join([heading, *standings])]
        elif several and (glance or lines):
            summaries += ["", heading]
        if glance:
            summaries += [*glance, *teller.lines(each for each in events if _is_news(each))]
            details += ["", f"{heading}, roll by roll" if several else "**Roll by roll**", *lines]
        else:
            summaries += lines
    return summaries + details


def _added(record: Record) -> int:
    return sum(isinstance(event, Notice) and event.what == "added" for event in record.events)


def _is_news(event: Event) -> bool:
    return isinstance(event, Notice) and event.what in ("unfinished", "paused", "fading")


def report(record: Record, key: str, gm: bool, page: int = 0) -> Card:
    teller = Narrator(record, gm)
    card = Card(headline(teller), colour=colour(teller), topic=TOPICS[record.verb])
    standings = [event for event in record.events if isinstance(event, Standing)]
    in_fields = len(standings) == 1 or record.verb in ("cast", "psi")
    if in_fields:
        card.fields = [
            (teller.name(each.who), standing_text(each, teller.screened(each.who)))
            for each in standings
            if not teller.screened(each.who) or each.word not in card.title
        ]
    if record.unused:
        card.footer = clip(
            f"{counted(len(record.unused), 'extra total')} ignored: {' '.join(map(str, record.unused))}", 200
        )
    card.show_page(body(teller, not in_fields), page, "open", key)
    screened = any(member.npc for member in record.cast.values()) or any(map(teller.withheld, record.events))
    if not gm and record.verb != "undo" and screened:
        card.buttons.append(Button("GM: the numbers", "numbers", (key,)))
    return card
