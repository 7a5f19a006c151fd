"""The card that tells what an action did. It needs only the story, so the journal can draw it again."""

from collections import defaultdict

from bot.cards import volley
from bot.cards.card import Button, Card
from bot.cards.headline import colour, topic
from bot.cards.lines import MARKS, lines, name, unit_of
from bot.cards.sheet import is_listed, weapons_and_skills
from bot.cards.standing import standing_text
from bot.cards.text import clip, dotted, number, told
from bot.rules.model.events import Check, Edit, ModifierChange, Standing, WoundChange
from bot.text import say, signed, term
from bot.views.story import Bearing, News, Seen, Story

_MARKS_SHOWN = 30
_SHORT_FIGURE = 6
_OF_TWO = ("cast", "psi")  # cards of a patient and a healer
_OF_HEALERS = ("doctor", "spell")  # rolls in a day of rest that are not the wound's own


def _wounds_course(story: Story, wound: int, events: list[Seen]) -> str:
    marks = [MARKS[each.outcome] for each in events if isinstance(each, Check) and each.purpose not in _OF_HEALERS]
    changes = [each for each in events if isinstance(each, WoundChange)]
    shifts = [each for each in events if isinstance(each, ModifierChange)]
    if not marks and not changes:
        return ""
    if changes:
        first, last = changes[0], changes[-1]
        end = f"{number(last.after)} {say(unit_of(story, first.who))}" if last.after else say("card-healed")
        title = f"**#{wound} {told(first.label)}** {number(first.before)} → {end}"
    elif shifts:
        title = say(
            "card-course-modifier", wound=wound, before=signed(shifts[0].before), after=signed(shifts[-1].after)
        )
    else:
        title = say("card-course-unchanged", wound=wound)
    shown = "".join(marks[:_MARKS_SHOWN])
    if len(marks) > _MARKS_SHOWN:
        shown = say("card-marks-and-more", marks=shown, more=len(marks) - _MARKS_SHOWN)
    return f"{title} {shown}".strip()


def _course(story: Story, events: list[Seen]) -> list[str]:
    """Days of rolls at a glance: a line for each wound, a mark for each of its own rolls."""
    by_wound: dict[int, list[Seen]] = defaultdict(list)
    for event in events:
        if event.day and event.wound:
            by_wound[event.wound].append(event)
    return list(filter(None, (_wounds_course(story, wound, by_wound[wound]) for wound in sorted(by_wound))))


def _sheet(story: Story, events: list[Seen]) -> list[str]:
    """A new sheet's short figures share a line."""
    figures = []
    listed = {}
    rest = []
    for event in events:
        if not isinstance(event, Edit) or event.before is not None:
            rest.append(event)
        elif is_listed(event.field):
            listed[event.field] = event.after
        elif len(say(event.after)) <= _SHORT_FIGURE:
            figures.append(f"{told(event.field)} **{told(event.after)}**")
        else:
            rest.append(event)
    return [dotted(figures)] * bool(figures) + lines(story, rest) + weapons_and_skills(listed)


def _by_character(story: Story) -> dict[str, list[Seen]]:
    events: dict[str, list[Seen]] = defaultdict(list)
    for event in story.events:
        events[event.who].append(event)
    if story.verb in ("time", "rest"):
        return {key: events[key] for key in ["", *story.order] if key in events}
    return events


def _is_a_mob(story: Story) -> bool:
    added = sum(isinstance(event, News) and event.what == "added" for event in story.events)
    return added > 1 and added == len(story.names)


def _must_be_seen(event: Seen) -> bool:
    return isinstance(event, News) and event.what in ("unfinished", "paused", "fading")


def _standing(story: Story, standing: Standing | Bearing) -> str:
    changed = any(isinstance(each, WoundChange) and each.who == standing.who for each in story.events)
    return standing_text(standing, injury_changed=changed)


def _body(story: Story, with_standings: bool) -> list[str]:
    """Where days were rolled, every character's summary comes before anyone's details."""
    by_character = _by_character(story)
    summaries = lines(story, by_character.pop("", []))
    if _is_a_mob(story):  # they share one sheet, which the first of them carries
        return summaries + _sheet(story, next(iter(by_character.values())))
    several = len(by_character) > 1 and story.verb not in _OF_TWO
    details = []
    for key, events in by_character.items():
        written = _sheet(story, events) if story.verb in ("character", "import") else lines(story, events)
        glance = _course(story, events) if sum(isinstance(each, Check) for each in events) > 2 else []
        standings = [
            _standing(story, each) for each in events if with_standings and isinstance(each, Standing | Bearing)
        ]
        if standings or (written and (with_standings or several)):
            summaries += ["", dotted([f"**{name(story, key)}**", *standings])]
        if glance:
            summaries += [*glance, *lines(story, filter(_must_be_seen, events))]
            heading = say("card-rolls-of", name=name(story, key)) if several else say("card-rolls")
            details += ["", heading, *written]
        else:
            summaries += written
    return summaries + details


def _adds_to(title: str, standing: Standing | Bearing) -> bool:
    return isinstance(standing, Standing) or say(term("state", standing.word)) not in title


def report(story: Story, key: str, page: int = 0, *, in_full: bool = False) -> Card:
    card = Card(volley.title(story), colour=colour(story), topic=topic(story))
    standings = [event for event in story.events if isinstance(event, Standing | Bearing)]
    in_fields = len(standings) == 1 or story.verb in _OF_TWO
    if in_fields:
        card.fields = [
            (name(story, each.who), _standing(story, each)) for each in standings if _adds_to(card.title, each)
        ]
    if story.hidden:
        card.footer = say("character-hidden-footer")
    if story.unused:
        card.footer = clip(
            say("card-unused", count=len(story.unused), totals=" ".join(map(str, story.unused))[:200]), 200
        )
    if not in_full and volley.is_volley(story):
        card.text, whole = volley.glance(story)
        if not whole:
            card.buttons.append(Button(say("offer-next-page"), "open", (key, 0)))
        card.fields = []
        card.buttons.append(Button(say("blast-arithmetic"), "recall", (key,)))
        return card
    card.show_page(_body(story, not in_fields), page, "open", key)
    return card
