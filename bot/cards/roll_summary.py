"""Days or minutes of rolls at a glance: a line for each wound, an emoji for each roll, and what came of them."""

from collections import Counter, defaultdict
from dataclasses import replace

from bot.cards.event_lines import OUTCOME_EMOJI, lines, unit_of
from bot.cards.text import capital, number, told
from bot.rules.model.events import Check, ModifierChange, Throw, WoundChange
from bot.text import Phrase, listed, say, signed, term
from bot.views.events import News, RollOutcome, Seen, Story

_ROLLS_SHOWN = 30
_ROLLS_TOLD_SINGLY = 2
_CHANGES_TOLD_SINGLY = 6
_WOUNDS_TOLD_SINGLY = 8
OF_PASSING_TIME = ("heal", "roll", "time", "rest")
_RECURRING = ("bleeding", "affliction", "resistance", "mortal", "waking", "fading")
_A_WOUNDS_OWN = ("recovery", "infection")
_OF_FP = ("fp lost", "fp regained")


def _recurs(roll: Check | RollOutcome) -> bool:
    return roll.purpose in _RECURRING or (bool(roll.day) and roll.purpose != "death")


def _recurring(events: list[Seen]) -> list[Check | RollOutcome]:
    return [each for each in events if isinstance(each, Check | RollOutcome) and _recurs(each)]


def is_long(story: Story, events: list[Seen]) -> bool:
    """Whether one character's rolls would bury what came of them."""
    if story.verb not in OF_PASSING_TIME and not any(each.day for each in events):
        return False
    kinds = Counter(map(type, events))
    changes = max(kinds[WoundChange], kinds[Throw], sum(map(_is_of_fp, events)))
    return len(_recurring(events)) > _ROLLS_TOLD_SINGLY or changes > _CHANGES_TOLD_SINGLY


def _is_of_fp(event: Seen) -> bool:
    return isinstance(event, News) and event.what in _OF_FP


def with_fp_summed(events: list[Seen]) -> list[Seen]:
    """All the FP of one cause as one piece of news, where the last of them stood."""
    kept: dict[object, Seen] = {}
    for index, event in enumerate(events):
        if not (isinstance(event, News) and event.what in _OF_FP):
            kept[index] = event
            continue
        key = event.what, event.text.args.get("why") if isinstance(event.text, Phrase) else event.text
        earlier = kept.pop(key, None)
        so_far = (earlier.amount or 0) if isinstance(earlier, News) else 0
        kept[key] = replace(event, amount=so_far + (event.amount or 0))
    return list(kept.values())


def days_on_the_move(events: list[Seen]) -> int:
    return len({each.day for each in _recurring(events) if each.purpose == "travel"})


def of_travel(events: list[Seen]) -> list[str]:
    """A success on such a day heals nothing, so it gets no emoji that says it did."""
    days = days_on_the_move(events)
    return [say("card-on-the-move", days=days)] if days else []


def _emoji(rolls: list[Check | RollOutcome]) -> str:
    shown = "".join(OUTCOME_EMOJI[each.outcome] for each in rolls[:_ROLLS_SHOWN])
    if len(rolls) > _ROLLS_SHOWN:
        return say("card-marks-and-more", marks=shown, more=len(rolls) - _ROLLS_SHOWN)
    return shown


def _of_a_wound(story: Story, wound: int, events: list[Seen]) -> str:
    emoji = _emoji([each for each in _recurring(events) if each.purpose in _A_WOUNDS_OWN])
    changes = [each for each in events if isinstance(each, WoundChange)]
    shifts = [each for each in events if isinstance(each, ModifierChange)]
    if changes:
        first = changes[0]
        left = changes[-1].after
        end = f"{number(left)} {say(unit_of(story, first.who))}" if left else say("card-healed")
        return f"**#{wound} {told(first.label)}** {number(first.before)} → {end} {emoji}".strip()
    if shifts:
        before = signed(shifts[0].before)
        title = say("card-course-modifier", wound=wound, before=before, after=signed(shifts[-1].after))
        return f"{title} {emoji}".strip()
    return emoji and f"{say('card-course-unchanged', wound=wound)} {emoji}"


def _wounds(story: Story, events: list[Seen]) -> list[str]:
    by_wound: dict[int, list[Seen]] = defaultdict(list)
    for event in events:
        if event.wound:
            by_wound[event.wound].append(event)
    written = {wound: text for wound in sorted(by_wound) if (text := _of_a_wound(story, wound, by_wound[wound]))}
    if len(written) <= _WOUNDS_TOLD_SINGLY:
        return list(written.values())
    fates = {wound: _fate(by_wound[wound]) for wound in written}
    summed = [text for wound, text in written.items() if fates[wound] == "worse"]
    for fate in ("same", "better", "healed"):
        if numbers := [Phrase("name-wound", number=wound) for wound in written if fates[wound] == fate]:
            summed.append(say("card-course-wounds", fate=fate, wounds=listed(numbers)))
    return summed


def _fate(events: list[Seen]) -> str:
    changes = [each for each in events if isinstance(each, WoundChange)]
    growth = sum(each.after - each.before for each in changes)
    if changes and not changes[-1].after:
        return "healed"
    if growth > 0 or any(isinstance(each, ModifierChange) and each.after < each.before for each in events):
        return "worse"
    return "better" if growth < 0 else "same"


def _other_rolls(events: list[Seen]) -> list[str]:
    by_purpose: dict[str, list[Check | RollOutcome]] = defaultdict(list)
    for roll in _recurring(events):
        told_with_its_wound = roll.wound and roll.purpose in _A_WOUNDS_OWN
        if not told_with_its_wound and roll.purpose != "travel":
            by_purpose[roll.purpose].append(roll)
    return [f"{capital(say(term('roll', purpose)))} {_emoji(rolls)}" for purpose, rolls in by_purpose.items()]


def _turning_points(events: list[Seen]) -> list[Seen]:
    """News, each piece once, and the rolls that are no routine."""
    kept: dict[object, Seen] = {}
    for index, event in enumerate(events):
        if isinstance(event, News) and not (event.day and event.what == "fatigue"):
            kept.setdefault((event.what, event.wound, event.place, event.amount, event.text), event)
        elif isinstance(event, Check | RollOutcome) and not _recurs(event):
            kept[index] = event
    return list(kept.values())


def _was_entered(event: Seen) -> bool:
    if isinstance(event, RollOutcome):
        return bool(event.roll and event.roll.entered)
    return isinstance(event, Check | Throw) and event.entered


def summary(story: Story, events: list[Seen], said: list[Seen]) -> list[str]:
    """`said` is what the title has told already."""
    turning_points = [each for each in _turning_points(with_fp_summed(events)) if each not in said]
    written = [*_wounds(story, events), *of_travel(events), *_other_rolls(events), *lines(story, turning_points)]
    if entered := sum(map(_was_entered, events)):
        written.append(say("card-entered-rolls", count=entered))
    return written
