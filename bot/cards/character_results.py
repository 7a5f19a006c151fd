"""How one character fared in an action, in the few words that its title has for them."""

from bot.cards import roll_summary
from bot.cards.event_lines import name, unit_of
from bot.cards.text import at, duration, noun, place, told
from bot.cards.worst_news import FEVER, bad_news
from bot.rules.model.events import Check, ModifierChange, Standing, WoundChange
from bot.text import Phrase, keyed, listed, say, term, written_as
from bot.views.events import News, RollOutcome, Seen, SeenHit, SeenStanding, Story

# The most telling first. They have the headline only when there is no bad news.
NEWS = (
    "aims", "defends",
    "revived", "overruled", "cured", "stable", "woke", "lasting worded", "care", "no care", "unstunned", "stood",
    "rallied", "knelt", "lay down",
    "revealed", "afflicted", "condition", "affliction over", "condition over", "immune", "fp lost", "fp regained",
)  # fmt: skip
CORRECTIONS = ("struck out", "moved", "relocated")
# News whose own line says no more than the headline does.
_BARE = (
    "stunned", "unconscious", "woke", "stable", "revived", "crippled", "severed", "amputated", "awaits", "unstunned",
    "stood", "knelt", "lay down", "no care", "struck out",
)  # fmt: skip
_OF_WOUNDS = ("awaits", "unannounced", "announced", "infected", "worsens")
_OF_PARTS = ("severed", "crippled")
_STATES_SEEN = {"seen dead": "dead", "seen dying": "dying"}


def notices_in(events: list[Seen]) -> dict[str, News]:
    return {event.what: event for event in events if isinstance(event, News)}


def in_words(news: News) -> str:
    if news.what in _OF_WOUNDS:
        return _of_wounds([news])
    if news.what in _STATES_SEEN:
        return say(term("state", _STATES_SEEN[news.what]))
    amount = news.amount or 0
    return say(
        keyed("headline-news", news.what),
        wound=news.wound or 0,
        place=place(news.place) if news.place else "",
        text=noun(news.text or ""),
        amount=amount,
        time=duration(amount) if news.what == "time" else "",
    )


def _of_wounds(news: list[News]) -> str:
    """One piece of news, of one wound or several."""
    numbers = dict.fromkeys(each.wound or 0 for each in news)
    wounds = listed(Phrase("name-wound", number=number) for number in numbers)
    return say(keyed("headline-news", news[0].what), wounds=wounds, count=len(numbers))


def _attempts(story: Story, events: list[Seen]) -> list[str]:
    """How the healers did. A roll that a blow brought on is no result of the blow."""
    if story.verb in ("wound", "fall"):
        return []
    rolls = [
        each for each in events if isinstance(each, RollOutcome) or (isinstance(each, Check) and not each.own_health)
    ]
    outcomes = [each.outcome for each in rolls if not each.day and each.purpose != "knockback"]
    if len(outcomes) == 1:
        return [say(term("outcome", outcomes[0]))]
    if outcomes and not any(isinstance(each, SeenStanding) for each in events):
        successes = sum(each in ("success", "critical success") for each in outcomes)
        return [say("headline-successes", successes=successes, rolls=len(outcomes))]
    return [say("headline-bandaged")] if story.verb == "bandage" else []


def _from_outside(story: Story, events: list[Seen], outline: SeenStanding) -> list[str]:
    word = say(term("state", outline.word))
    if story.verb == "stand":
        return _other_news(events) or [word]
    if story.verb != "wound":
        return [word]
    if hit := next((each for each in events if isinstance(each, SeenHit)), None):
        return [say("headline-hit", at=at(hit.place)), word]
    if "seen tiring" in notices_in(events):
        return [word]
    return [say("headline-no-injury"), word]


def _injury(story: Story, key: str, events: list[Seen]) -> list[str]:
    changes = [event for event in events if isinstance(event, WoundChange)]
    if story.verb in ("wound", "fall"):
        changes = [each for each in changes if not each.day]  # days that were owed come before the blow
    net = sum(change.after - change.before for change in changes)
    unit = unit_of(story, key)
    if story.verb in ("wound", "fall") and not changes:
        return [] if "fp lost" in notices_in(events) else [say("headline-no-injury")]
    if story.verb == "wound":
        first = changes[0]
        label = written_as(f"#{first.wound} {told(first.label)}", first.label)
        return [say("headline-wound", label=label, at=at(first.place), points=net, unit=unit)]
    if story.verb == "fall":
        return [say("headline-wounds", points=net, unit=unit, wounds=len(changes))]
    moved = sum(change.on_total for change in changes)
    if moved > 0:
        return [say("headline-worse", points=moved, unit=unit)]
    return [say("headline-better", points=-moved, unit=unit)] if moved else []


def the_worst(bad: list[News]) -> list[str]:
    what = bad[0].what
    alike = [each for each in bad if each.what == what]
    if what in _OF_WOUNDS:
        return [_of_wounds(alike)]
    if what in _OF_PARTS:
        return list(dict.fromkeys(map(in_words, alike)))[:2]
    return [in_words(alike[-1])]


def _other_news(events: list[Seen]) -> list[str]:
    notices = notices_in(roll_summary.with_fp_summed(events))
    if what := next((what for what in NEWS if what in notices), None):
        return [in_words(notices[what])]
    rallies = [each for each in events if isinstance(each, ModifierChange) and each.cause in FEVER]
    return [say("headline-rallies", wound=each.wound or 0) for each in rallies[-1:]]


def still_bleeds(events: list[Seen]) -> bool:
    return any(
        each.what in ("bleeder", "gusher", "stump") or getattr(each.text, "id", None) == "notice-still-bleeding"
        for each in events
        if isinstance(each, News)
    )


def still_dying(story: Story, events: list[Seen]) -> bool:
    dying = any(isinstance(each, Standing) and "mortal" in each.conditions for each in events)
    return dying and story.is_a_treatment


def _what_is_left(story: Story, events: list[Seen], bad: list[News]) -> list[str]:
    if still_dying(story, events) and not any(each.what == "mortal" for each in bad):
        return [say("headline-still-dying")]
    return [say("headline-still-bleeding")] if still_bleeds(events) else []


def _days(events: list[Seen], days: int, has_results: bool) -> list[str]:
    if days and roll_summary.days_on_the_move(events) == days:
        told = say("headline-news-travel", amount=days)
        return [told] if has_results else [told, say("headline-no-healing")]
    return [say(Phrase("unit-days", count=days))] + [say("headline-no-change")] * (not has_results)


def how_they_fared(story: Story, key: str, events: list[Seen]) -> list[str]:
    """The worst news leads, except that a blow or a treatment comes before what it caused."""
    bad = bad_news(events)
    worst = the_worst(bad) if bad else []
    injury = _injury(story, key, events)
    others = [] if bad else _other_news(events)
    if story.verb in ("wound", "fall"):
        return injury + worst + others
    if story.verb not in ("heal", "roll"):
        return worst + _what_is_left(story, events, bad) + injury + others
    rolled = notices_in(events).get("days rolled")
    days = _days(events, rolled.amount or 0, bool(worst or injury or others)) if rolled else []
    return worst + days + injury + others


def results_for(story: Story, key: str, events: list[Seen]) -> list[str]:
    notices = notices_in(events)
    if story.verb == "surgery" and "amputated" in notices and "dead" not in notices:
        return [in_words(notices["amputated"])]  # the part comes off whatever the roll, and its wounds go with it
    results = _attempts(story, events) + [in_words(notices[what]) for what in CORRECTIONS if what in notices]
    if outline := next((each for each in events if isinstance(each, SeenStanding)), None):
        return results + _from_outside(story, events, outline)
    results += how_they_fared(story, key, events)
    if results or story.verb not in ("roll", "adjust"):
        return results
    if story.verb == "adjust":
        return [say("headline-adjusted")]
    steady = all(event.succeeded for event in events if isinstance(event, Check))
    return [say("headline-holds-on") if steady else say("headline-shaken")]


def _is_said(title: str, news: News) -> bool:
    if news.what == "no injury":
        return say("headline-no-injury") in title
    if news.what in _STATES_SEEN:
        return title.endswith(say(term("state", _STATES_SEEN[news.what])))
    return news.what in _BARE and in_words(news) in title


def said_by(title: str, story: Story, events: list[Seen]) -> list[Seen]:
    """Those of its one character's events that the title has told whole, and that need no line."""
    results = title.removeprefix(name(story, events[0].who))
    said: list[Seen] = [each for each in events if isinstance(each, News) and _is_said(results, each)]
    changes = [each for each in events if isinstance(each, WoundChange)]
    if story.verb == "wound" and len(changes) == 1 and changes[0].new:
        said += changes
    return said
