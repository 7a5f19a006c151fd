"""The card that tells what an action did. It needs only the story, so the journal can draw it again."""

from collections import defaultdict

from bot.cards import attack, check_summary, hit_summary, roll_summary
from bot.cards.card import Button, Card, paginate, spaced
from bot.cards.character_results import said_by
from bot.cards.colour import colour
from bot.cards.event_lines import lines, name
from bot.cards.headline import is_of_everyone, topic
from bot.cards.health import standing_text
from bot.cards.sheet import is_listed, weapons_and_skills
from bot.cards.text import clip, dotted, told
from bot.cards.worst_news import worst_off
from bot.rules.model.events import Edit, Standing, WoundChange
from bot.text import say, term
from bot.views.events import News, Seen, SeenStanding, Story

_SHORT_FIGURE = 6
_ROOM_FOR_THE_PAST = 900
_OF_TWO = ("cast", "psi")  # cards of a patient and a healer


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
        elif len(say(event.after)) <= _SHORT_FIGURE and event.field.id != "figure-body":
            figures.append(f"{told(event.field)} **{told(event.after)}**")
        else:
            rest.append(event)
    return [dotted(figures)] * bool(figures) + lines(story, rest) + weapons_and_skills(listed)


def _by_character(story: Story) -> dict[str, list[Seen]]:
    events: dict[str, list[Seen]] = defaultdict(list)
    for event in story.events:
        events[event.who].append(event)
    if story.verb in ("time", "rest"):
        return {key: events[key] for key in ["", *worst_off(story), *story.order] if key in events}
    if story.verb == "roll":
        return {key: events[key] for key in [*worst_off(story), *events]}
    return events


def _is_a_mob(story: Story) -> bool:
    if len(story.names) < 2 or len({event.who for event in story.events if isinstance(event, Edit)}) > 1:
        return False
    return len(story.names) == sum(isinstance(event, News) and event.what == "added" for event in story.events)


def _are_reinforcements(story: Story) -> bool:
    """Several NPCs who only join a fight. The title names them."""
    others = [each for each in story.events if not isinstance(each, SeenStanding)]
    only_join = all(isinstance(each, News) and each.what == "joined" for each in others)
    return only_join and len(others) > 1


def _standing(story: Story, standing: Standing | SeenStanding) -> str:
    changed = any(isinstance(each, WoundChange) and each.who == standing.who for each in story.events)
    return standing_text(standing, injury_changed=changed)


def _body(story: Story, title: str, with_standings: bool, in_full: bool) -> list[str]:
    """Where days were rolled, every character's summary comes before anyone's details."""
    if len(check_summary.rolls(story)) > 1:
        return check_summary.summary(story)
    if story.verb == "attack":
        return attack.arithmetic(story, with_standings=with_standings)
    if _are_reinforcements(story):
        return [say("turn-all-joined")]
    by_character = _by_character(story)
    summaries = lines(story, by_character.pop("", []))
    if _is_a_mob(story):  # they share one sheet, which the first of them carries
        return summaries + _sheet(story, next(iter(by_character.values())))
    several = len(by_character) > 1 and story.verb not in _OF_TWO
    named = several or is_of_everyone(story)
    details = []
    after_one_line = False
    for key, events in by_character.items():
        said = [] if len(by_character) > 1 else said_by(title, story, events)
        if roll_summary.is_long(story, events):
            written = roll_summary.summary(story, events, said)
            heading = say("card-rolls-of", name=name(story, key)) if several else say("card-rolls")
            details += ["", heading, *lines(story, events)] if in_full else []
        elif story.verb in ("character", "import"):
            written = _sheet(story, events)
        else:
            written = lines(story, [each for each in events if each not in said]) + roll_summary.of_travel(events)
        standings = [
            _standing(story, each) for each in events if with_standings and isinstance(each, Standing | SeenStanding)
        ]
        if standings or (written and (with_standings or named)):
            name_line = dotted([f"**{name(story, key)}**", *standings])
            one_line = not written and "\n" not in name_line
            if not (one_line and after_one_line):
                summaries.append("")
            summaries.append(name_line)
            after_one_line = one_line
        summaries += written
    return summaries + details


def _has_details(story: Story) -> bool:
    return story.verb != "attack" and any(
        roll_summary.is_long(story, events) for events in _by_character(story).values()
    )


def _adds_to(title: str, standing: Standing | SeenStanding) -> bool:
    return isinstance(standing, Standing) or say(term("state", standing.word)) not in title


def _past_at_a_glance(past: Story) -> str:
    written = []
    for key, events in _by_character(past).items():
        written += [f"**{name(past, key)}**", *roll_summary.summary(past, events, [])]
    while len("\n".join(written)) > _ROOM_FOR_THE_PAST:
        written[-2:] = ["…"]
    return "\n".join([f"**{say('time-past-heading')}**", *written])


def _past_in_full(past: Story | None) -> list[str]:
    if past is None:
        return []
    written = ["", f"**{say('time-past-heading')}**"]
    for key, events in _by_character(past).items():
        written += [say("card-rolls-of", name=name(past, key)), *lines(past, events)]
    return written


def every_line(story: Story) -> list[str]:
    return _body(story, "", with_standings=False, in_full=True) + _past_in_full(story.earlier)


def report(story: Story, key: str, page: int = 0, *, in_full: bool = False) -> Card:
    card = _of_the_action(story, key, page, in_full)
    if story.earlier and not in_full:
        card.text = spaced(f"{card.text}\n\n{_past_at_a_glance(story.earlier)}")
        offer_every_roll(card, key)
    return card


def offer_every_roll(card: Card, key: str) -> None:
    if all(button.verb != "recall" for button in card.buttons):
        card.buttons.append(Button(say("offer-every-roll"), "recall", (key,)))


def _of_the_action(story: Story, key: str, page: int, in_full: bool) -> Card:
    card = Card(hit_summary.title(story), colour=colour(story), topic=topic(story))
    standings = [event for event in story.events if isinstance(event, Standing | SeenStanding)]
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
    if not in_full and hit_summary.is_volley(story):
        card.text, whole = hit_summary.summary(story)
        if not whole:
            card.buttons.append(Button(say("offer-next-page"), "open", (key, 0)))
        card.fields = []
        card.buttons.append(Button(say("blast-arithmetic"), "recall", (key,)))
        return card
    if not in_full and _has_details(story):
        first, *later = paginate(_body(story, card.title, not in_fields, in_full=False))
        if not later:  # or else the summaries run on into the pages of the details
            card.text = first
            offer_every_roll(card, key)
            return card
    body = _body(story, card.title, not in_fields, in_full=True)
    card.show_page(body + _past_in_full(story.earlier if in_full else None), page, "open", key)
    return card
