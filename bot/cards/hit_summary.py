"""A burst or a blast at a glance: a line for each victim."""

from bot.cards.card import PAGE_CHARACTERS, PAGE_LINES
from bot.cards.event_lines import line, lines, name, unit_of
from bot.cards.headline import headline, led_by_the_worst
from bot.cards.health import in_brief, owing
from bot.cards.text import at, clip, dotted
from bot.cards.worst_news import worst_off
from bot.rules.model.events import Standing, WoundChange
from bot.text import Phrase, say
from bot.views.events import News, Seen, SeenHit, SeenStanding, Story

_WOUNDS_NAMED = 3
_LONGEST_LINE = 400
_ROOM_FOR_THE_REST = 100
_SHARED = ("struck by", "note")
# A standing tells of the other conditions, but only to those who see its numbers.
_GRAVE = ("crippled", "severed", "bleeder", "gusher", "stump", "seen")
_SEEN = ("stunned", "prone", "seen tiring")  # of an NPC
_STEPS = ("blast-hit-of", "blast-follow-up")


def _changes(events: list[Seen]) -> list[WoundChange | SeenHit]:
    return [each for each in events if isinstance(each, WoundChange | SeenHit) and not each.day]


def is_volley(story: Story) -> bool:
    """Whether its arithmetic would bury its results."""
    if story.verb != "wound":
        return False
    stopped = [each for each in story.events if isinstance(each, News) and each.what == "no injury"]
    victims = {each.who for each in story.events if isinstance(each, Standing | SeenStanding)}
    return len(victims) > 1 or len(_changes(story.events)) + len(stopped) > 2


def title(story: Story) -> str:
    """The headline, unless that would give one wound the points of several."""
    changes = _changes(story.events)
    if story.verb != "wound" or len(changes) < 2 or len({each.who for each in story.events if each.who}) > 1:
        return headline(story)
    if worst := led_by_the_worst(story, ""):
        return f"{worst}, {_in_all(story, changes)}"
    return f"{name(story, changes[0].who)}: {_in_all(story, changes)}"


def _in_all(story: Story, changes: list[WoundChange | SeenHit]) -> str:
    known = [each for each in changes if isinstance(each, WoundChange)]
    if not known:
        return say("blast-hits-seen", count=len(changes))
    points = sum(each.after - each.before for each in known)
    count = len({each.wound for each in known})
    return say("blast-wounds", points=points, unit=unit_of(story, known[0].who), count=count)


def _wound(story: Story, change: WoundChange | SeenHit) -> str:
    if isinstance(change, SeenHit):
        return say("headline-hit", at=at(change.place))
    points = change.after - change.before
    unit = unit_of(story, change.who)
    return say("blast-wound", wound=change.wound or 0, at=at(change.place), points=points, unit=unit)


def wounds(story: Story, events: list[Seen]) -> list[str]:
    changes = _changes(events)
    if len(changes) > _WOUNDS_NAMED:
        return [_in_all(story, changes)]
    return [_wound(story, each) for each in changes] or [say("headline-no-injury")]


def _is_news(news: News) -> bool:
    if news.what == "remark":
        return not (isinstance(news.text, Phrase) and news.text.id in _STEPS)
    return news.what in (*_GRAVE, "bleeding", "fp lost") or (news.outside and news.what in _SEEN)


def _standing(standing: Standing | SeenStanding) -> list[str]:
    return in_brief(standing) + (owing(standing) if isinstance(standing, Standing) else [])


def _victim(story: Story, key: str) -> str:
    events = [each for each in story.events if each.who == key]
    standing = [words for each in events if isinstance(each, Standing | SeenStanding) for words in _standing(each)]
    news = [line(story, each).removesuffix(".") for each in events if isinstance(each, News) and _is_news(each)]
    pieces = [f"**{name(story, key)}**", *wounds(story, events), *standing, *dict.fromkeys(news)]
    return clip(dotted(pieces), _LONGEST_LINE)


def summary(story: Story) -> tuple[str, bool]:
    """The text, and whether everyone fits."""
    shared = [each for each in story.events if not each.who or (isinstance(each, News) and each.what in _SHARED)]
    written = [clip(each, _LONGEST_LINE) for each in dict.fromkeys(lines(story, shared))]
    victims = list(dict.fromkeys([*worst_off(story), *(each.who for each in story.events if each.who)]))
    for shown, key in enumerate(victims):
        text = _victim(story, key)
        size = sum(len(each) + 1 for each in written) + len(text)
        if size > PAGE_CHARACTERS - _ROOM_FOR_THE_REST or len(written) >= PAGE_LINES:
            written.append(say("blast-more-victims", count=len(victims) - shown))
            return "\n".join(written), False
        written.append(text)
    return "\n".join(written), True
