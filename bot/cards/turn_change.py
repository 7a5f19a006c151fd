"""What befell people as a turn or a fight ended. An overdue defence takes a line, as a chosen one does."""

from bot.cards import turn_lines
from bot.cards.card import Card, spaced
from bot.cards.health import owed_rolls
from bot.cards.report import offer_every_roll, report
from bot.cards.text import escape, lined
from bot.rules.model.events import Attacked, Standing
from bot.text import say
from bot.views.events import News, Seen, SeenStanding, Story
from bot.views.fight import Turn

_ROOM_FOR_DEFENCES = 1000  # beside a full page of the rest


def _apart(story: Story) -> tuple[list[Seen], list[Seen]]:
    """The defences with what came of them, and all else."""
    defences: list[Seen] = []
    rest: list[Seen] = []
    defender = None
    for event in story.events:
        if isinstance(event, Attacked):
            defender = event.who
        elif event.who != defender:
            defender = None
        (defences if defender else rest).append(event)
    struck = {each.who for each in defences}
    defences += [each for each in rest if isinstance(each, Standing | SeenStanding) and each.who in struck]
    return defences, [each for each in rest if not (isinstance(each, Standing | SeenStanding) and each.who in struck)]


def _without_echoes(events: list[Seen]) -> list[Seen]:
    """An NPC's state adds nothing to the news that they have passed out, nor where there is no news of them."""
    passed_out = {each.who for each in events if isinstance(each, News) and each.what == "unconscious"}
    told_of = {each.who for each in events if not isinstance(each, SeenStanding)} - passed_out
    return [each for each in events if not isinstance(each, SeenStanding) or each.who in told_of]


def _owing(story: Story, defences: list[Seen]) -> list[str]:
    standings = [each for each in defences if isinstance(each, Standing) and each.due]
    return [say("turn-must-roll", name=escape(story.names[each.who]), rolls=owed_rolls(each.due)) for each in standings]


def opening(story: Story, key: str, turn: Turn | None) -> Card:
    """The card has a field for those whose turn it is, so an undo need not say how they stand."""
    if story.undid:
        acting = [each.name for each in turn.acting] if turn else []
        events = [each for each in story.events if not (isinstance(each, Standing) and story.names[each.who] in acting)]
        return report(story._replace(events=_without_echoes(events)), key)
    defences, rest = _apart(story)
    card = report(story._replace(events=_without_echoes(rest)), key)
    if not defences:
        return card
    lines = [*turn_lines.deeds([story._replace(events=defences)], []), *_owing(story, defences)]
    card.text = spaced(lined([turn_lines.latest(lines, _ROOM_FOR_DEFENCES), card.text]))
    offer_every_roll(card, key)
    return card
