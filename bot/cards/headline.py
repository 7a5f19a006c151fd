"""The title of an action's card: whom it is about, and its result in a few words."""

from collections.abc import Callable

from bot.cards import attack, check_summary
from bot.cards.character_results import how_they_fared, in_words, notices_in, results_for, still_bleeds, the_worst
from bot.cards.event_lines import name
from bot.cards.text import dotted, told
from bot.cards.worst_news import worst_off
from bot.rules.model.dice import spell_dice
from bot.rules.model.events import Check, Edit, Reckoning, Throw, WardState, WoundChange
from bot.text import keyed, listed, say, term
from bot.views.events import News, RollOutcome, SeenHit, SeenStanding, Story
from bot.views.exchanges import exchanges

_OF_THE_CLOCK = ("time", "rest", "travel")
OF_EVERYONE = (
    *_OF_THE_CLOCK,
    "turn",
    "fight over",
    "campaign begun",
    "campaign restored",
    "campaign deleted",
    "erased",
)
_LEADS = 2


def topic(story: Story) -> str:
    return say(keyed("headline-topic", story.verb))


def _names(story: Story, keys: list[str]) -> str:
    names = [name(story, key) for key in keys]
    if len(names) <= 2:
        return say(listed(names))
    return say("headline-and-more", name=names[0], more=len(names) - 1)


def _of_rules(story: Story) -> str:
    changed = any(isinstance(each, Edit) for each in story.events)
    return say("headline-rules", table=int(story.verb == "table"), changed=int(changed))


def _of_a_ward(story: Story) -> str:
    ward = next(event for event in story.events if isinstance(event, WardState))
    notices = notices_in(story.events)
    if "ward opened" in notices:
        return say("headline-ward-opened", name=told(ward.name))
    if "ward closed" in notices:
        return say("headline-ward-closed", name=told(ward.name))
    return say("headline-ward-cycle", name=told(ward.name), deaths=sum(ward.deaths[-1:]), cycle=len(ward.deaths))


def _of_sheets(story: Story) -> str:
    notices = [event for event in story.events if isinstance(event, News)]
    if added := [each.who for each in notices if each.what == "added"]:
        return say("headline-added", names=_names(story, added))
    if removed := [each.who for each in notices if each.what == "removed"]:
        return say("headline-removed", names=_names(story, removed))
    if any(each.what == "chosen" for each in notices):
        return say("headline-chosen", names=_names(story, list(story.names)))
    return say("headline-changed", names=_names(story, list(story.names)))


def led_by_the_worst(story: Story, title: str) -> str:
    """For a title that sums up several things, and so says nothing of how any of them went."""
    worst = list(worst_off(story).items())[:_LEADS]
    return dotted([*(f"{name(story, key)}: {', '.join(the_worst(news))}" for key, news in worst), title])


def _was_struck(story: Story, key: str) -> bool:
    """A blast and its fragments may all miss."""
    events = [each for each in story.events if each.who == key and not each.day]
    if any(isinstance(each, WoundChange | SeenHit) for each in events):
        return True
    return not notices_in(events).keys().isdisjoint(("no injury", "fp lost", "seen tiring"))


def is_of_everyone(story: Story) -> bool:
    """Whether its title is about the table, and so does not say whom a line is about."""
    return story.verb == "muster" or not notices_in(story.events).keys().isdisjoint(OF_EVERYONE)


def _of_several(story: Story, keys: list[str]) -> str | None:
    names = _names(story, keys)
    if story.verb == "bandage":
        bleeding = [key for key in keys if still_bleeds([each for each in story.events if each.who == key])]
        warning = f"{_names(story, bleeding)}: {say('headline-still-bleeding')}" if bleeding else ""
        return dotted([warning, f"{names}: {say('headline-bandaged')}"])
    if story.verb in ("afflict", "plant", "fatigue", "stand"):
        return names
    if story.verb == "roll":
        return say("headline-rolls-made", names=names)
    if story.verb in ("wound", "fall"):
        struck = [key for key in keys if _was_struck(story, key)]
        return say("headline-all-hit", names=_names(story, struck)) if struck else say("headline-nobody-hit")
    return None


def _of_characters(story: Story) -> str:
    keys = list(dict.fromkeys(event.who for event in story.events if event.who))
    if story.verb == "muster":
        joined = "joined" in notices_in(story.events)
        title = say("fight-joined" if joined else "fight-left", names=_names(story, keys), count=len(keys))
        return led_by_the_worst(story, title)
    if len(keys) > 1 and (title_of_all := _of_several(story, keys)):
        return led_by_the_worst(story, title_of_all)
    # A healer's fatigue may be told first, but the patient is the subject.
    rolled_for = [event.who for event in story.events if isinstance(event, Check | RollOutcome)]
    key = next(iter(rolled_for or keys), "")
    results = results_for(story, key, [event for event in story.events if event.who == key])
    return f"{name(story, key)}: {', '.join(results) or say('headline-no-change')}"


def _of_a_check(story: Story) -> str:
    rolls = check_summary.rolls(story)
    if len(rolls) > 1:
        successes = sum(each.outcome.endswith("success") for each in rolls)
        tally = say("headline-successes", successes=successes, rolls=len(rolls))
        return f"{_names(story, [each.who for each in rolls])}: {tally}"
    (roll,) = rolls
    outcome = say(term("outcome", roll.outcome))
    if isinstance(roll, RollOutcome):
        return f"{name(story, roll.who)}: {outcome}"
    return f"{name(story, roll.who)}: {told(roll.base.name)}, {outcome}"


def _of_attacks(story: Story) -> str:
    made = exchanges(story)
    if not made:
        return _of_characters(story) if story.verb == "roll" else say("attack-none-made")
    targets = list(dict.fromkeys(each.attack.who for each in made))
    if len(made) > 1:
        several = say("attack-several", count=len(made), targets=_names(story, targets))
        return led_by_the_worst(story, f"{several}: {attack.tally(made)}")
    result = attack.result(story, made[0])
    events = [each for each in story.events if each.who == targets[0]]
    if not made[0].attack.result.endswith("hit"):
        return led_by_the_worst(story, result)
    wounds = sum(isinstance(each, WoundChange) for each in events)
    as_a_blow = story._replace(verb="fall" if wounds > 1 else "wound")
    if outline := next((each for each in events if isinstance(each, SeenStanding)), None):
        hurt = any(isinstance(each, SeenHit) for each in events)
        return f"{result}: {say(term('state', outline.word)) if hurt else say('headline-no-injury')}"
    return f"{result}: {', '.join(how_they_fared(as_a_blow, targets[0], events))}"


def _of_plain_dice(story: Story) -> str:
    throw = next(each for each in story.events if isinstance(each, Throw))
    dice = spell_dice(throw.count, throw.sides, throw.adds)
    if step := next((each.steps[-1] for each in story.events if isinstance(each, Reckoning)), None):
        return say("attack-plain-dice", dice=f"{dice}×{step.operand}", total=step.result)
    return say("attack-plain-dice", dice=dice, total=throw.total + throw.adds)


_BY_VERB: dict[str, Callable[[Story], str]] = {
    "attack": _of_attacks,
    "roll": _of_attacks,
    "dice": _of_plain_dice,
    "check": _of_a_check,
    "secret check": _of_a_check,
    "setup": _of_rules,
    "table": _of_rules,
    "ward": _of_a_ward,
    "character": _of_sheets,
    "import": _of_sheets,
}


def headline(story: Story) -> str:
    if story.undid:
        return say("headline-undone", action=about(story.undid))
    notices = notices_in(story.events)
    for what in OF_EVERYONE:
        if what in notices:
            title = in_words(notices[what])
            if what in _OF_THE_CLOCK and "fight over" in notices:
                title = dotted([in_words(notices["fight over"]), title])
            return title if what == "turn" else led_by_the_worst(story, title)
    return _BY_VERB.get(story.verb, _of_characters)(story)


def about(story: Story) -> str:
    """An action that is being taken back. An announcement's news is a secret again, and is not repeated."""
    if story.verb == "announce" or "revealed" in notices_in(story.events):
        return say("headline-word-on", names=_names(story, list(story.names)))
    return f"{topic(story)} ({headline(story)})"
