"""Attacks in full: what came of them in a few words, and each roll in the order in which it was made."""

from collections import Counter

from bot.cards.event_lines import attacker_name, lines, name
from bot.cards.health import standing_text
from bot.cards.text import dotted
from bot.rules.model.events import Attacked, Check, Standing, Throw
from bot.text import say
from bot.views.events import News, RollOutcome, Seen, SeenStanding, Story
from bot.views.exchanges import Exchange

_TALLIED = {"critical miss": "miss", "critical hit": "hit"}


def result(story: Story, exchange: Exchange) -> str:
    attack = exchange.attack
    word = attack.result.replace(" ", "-")
    if attack.result == "defended":
        word = exchange.defence.purpose if exchange.defence else "miss"
    return say("attack-result", result=word, name=attacker_name(story, attack), target=name(story, attack.who))


def tally(exchanges: list[Exchange]) -> str:
    counts = Counter(_TALLIED.get(each.attack.result, each.attack.result) for each in exchanges)
    return ", ".join(say("attack-tally", result=word, count=count) for word, count in counts.items())


def _is_a_fumble(event: Seen) -> bool:
    if isinstance(event, Throw):
        return event.purpose == "critical miss"
    return isinstance(event, News) and event.what in ("critical miss", "self hit", "prone")


def arithmetic(story: Story, *, with_standings: bool) -> list[str]:
    written: list[str] = []
    subject = roller = ""
    for event in story.events:
        told = lines(story, [event])
        if isinstance(event, Attacked):
            written += [""] * bool(written)
            subject = event.who
        elif isinstance(event, Check | RollOutcome) and event.by:
            roller = event.by  # its line names them, and so stands for a heading over their fumble
        elif told and event.who not in ("", subject) and not (event.who == roller and _is_a_fumble(event)):
            written.append(f"**{name(story, event.who)}**")
            subject = event.who
        written += told
    standings = [each for each in story.events if with_standings and isinstance(each, Standing | SeenStanding)]
    names = [dotted([f"**{name(story, each.who)}**", standing_text(each)]) for each in standings]
    return written + [""] * bool(names) + names
