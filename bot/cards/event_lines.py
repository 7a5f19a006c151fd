"""One line for each event: the dice, the target, and every modifier by name."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from bot.cards.health import ward_text
from bot.cards.settings import setting_name, setting_value
from bot.cards.text import at, capital, dotted, duration, escape, noun, number, place, sum_of, told, unit
from bot.rules.model.character import MINUTE
from bot.rules.model.dice import Roll, spell_dice
from bot.rules.model.events import (
    Attacked,
    Check,
    Edit,
    ModifierChange,
    Reckoning,
    Share,
    Step,
    Throw,
    WardState,
    WoundChange,
)
from bot.text import Phrase, keyed, respelled, say, signed, term, verbatim
from bot.views.events import HiddenThrow, News, RollOutcome, Seen, SeenHit, Story

OUTCOME_EMOJI = {"critical success": "🌟", "success": "✅", "failure": "❌", "critical failure": "💥"}
# Told by the headline, or not at all.
SILENT = {
    "may ignite",
    "time",
    "turn",
    "owed",
    "days rolled",
    "fight over",
    "added",
    "removed",
    "ward opened",
    "ward closed",
}
_NOTHING = verbatim("")
_BLEEDING = term("cause", "bleeding")
_NO_ESTIMATES = (Phrase("character-nothing-estimated"), verbatim(Phrase("character-nothing-estimated")))

_MENTIONED = {"gm_role": "@&", "gm_channel": "#"}


def name(story: Story, key: str | None) -> str:
    return escape(story.names.get(key or "", ""))


def unit_of(story: Story, key: str) -> Phrase:
    return unit(story.units.get(key, "hp"))


def _dice(roll: Check | Throw | Roll) -> str:
    """What the dice showed."""
    if roll.entered:
        return say("card-entered", total=roll.total)
    if roll.faces and len(roll.faces) > 1:
        return f"{roll.total} ({'+'.join(map(str, roll.faces))})"
    return str(roll.total)


def _news(story: Story, news: News) -> str:
    if news.what in SILENT or (news.what in ("rest", "travel") and not news.text):
        return ""
    if news.what == "estimated" and news.text in _NO_ESTIMATES:
        return ""
    amount = news.amount or 0
    return say(
        keyed("notice", news.what),
        name=name(story, news.who),
        wound=news.wound or 0,
        place=place(news.place) if news.place else "",
        worded=int(news.text is not None),
        text=noun(news.text) if news.text else _NOTHING,
        counted=int(news.amount is not None),
        amount=amount,
        signed=signed(amount),
        minutes=duration(amount * MINUTE) if news.what == "took" else "",
        time=duration(amount) if news.what == "condition" else "",
    )


def _verdict_of(story: Story, roll: Check | RollOutcome) -> str:
    title = capital(say(term("roll", roll.purpose))) + (f" #{roll.wound}" if roll.wound else "")
    if roll.by:
        title = say("card-roll-by", roll=title, name=name(story, roll.by))
    return f"{OUTCOME_EMOJI[roll.outcome]} {title}: **{say(term('outcome', roll.outcome))}**"


def _against(check: Check) -> str:
    return say("card-against", dice=_dice(check), target=check.target)


def _sums(check: Check) -> str:
    return f"*({escape(sum_of(check.base, check.modifiers))})*"


def roll_against(check: Check) -> str:
    return f"{_against(check)} {_sums(check)}"


def _check(story: Story, check: Check) -> str:
    return f"{_verdict_of(story, check)}\n↳ {roll_against(check)}"


def _verdict(story: Story, verdict: RollOutcome) -> str:
    if verdict.roll is None:
        return _verdict_of(story, verdict)
    return say("card-rolling", verdict=_verdict_of(story, verdict), dice=_dice(verdict.roll), typed=int(verdict.typed))


def attacker_name(story: Story, attack: Attacked) -> str:
    return name(story, attack.by) or say("name-someone")


def _attacked(story: Story, attack: Attacked) -> str:
    names = {"name": attacker_name(story, attack), "target": name(story, attack.who)}
    pieces = [
        say("attack-heading-resumed" if attack.resumed else "attack-heading", **names),
        escape(attack.weapon or ""),
        say(place(attack.place)),
        say(term("manoeuvre", attack.manoeuvre)) * (attack.manoeuvre != "attack"),
        say("attack-count", count=attack.count) * (attack.count > 1),
        say("attack-hits", hits=attack.hits) * (attack.hits > 1),
    ]
    return dotted(pieces)


def _throw(story: Story, throw: Throw) -> str:
    purpose = capital(told(term("throw", throw.purpose)))
    line = f"🎲 {purpose}, {spell_dice(throw.count, throw.sides, throw.adds)}: {_dice(throw)}"
    if throw.adds:
        line += f" {signed(throw.adds)} = **{number(throw.total + throw.adds)}**"
    return line


def _step(step: Step) -> str:
    if step.sign == "at least":
        return say("card-at-least", result=step.result, why=told(step.name))
    if step.sign == "at most":
        return say("card-at-most", result=step.result, why=told(step.name))
    if not step.sign and not step.operand:
        return f"{number(step.result)} ({told(step.name)})"
    operand = say(respelled("damage", step.operand))  # with the reader's decimal sign
    operation = f"{step.sign}{operand} {say(step.name)}".strip()
    return f"{escape(operation)} = {number(step.result)}"


def _reckoning(story: Story, reckoning: Reckoning) -> str:
    return f"{told(reckoning.of)}: {dotted(map(_step, reckoning.steps))}"


def _wound(story: Story, change: WoundChange) -> str:
    title = f"#{change.wound} {told(change.label)}"
    points = f"{number(change.after)} {say(unit_of(story, change.who))}"
    if change.new:
        return f"**{title}** {say(at(change.place))}: {points}"
    return f"**{title}:** {number(change.before)} → {points} ({told(change.cause)})"


def _seen_hit(story: Story, hit: SeenHit) -> str:
    """The headline has the place of a single blow."""
    if story.verb == "wound" and len(story.names) == 1 and sum(isinstance(e, SeenHit) for e in story.events) == 1:
        return ""
    return say("card-hit", at=at(hit.place))


def _modifier(story: Story, change: ModifierChange) -> str:
    before = signed(change.before)
    return say(
        "card-modifier", wound=change.wound or 0, before=before, after=signed(change.after), why=told(change.cause)
    )


def _setting(key: str, value: Phrase) -> str:
    """A role or a channel is recorded as its id."""
    text = str(value)
    if key in _MENTIONED and text.isdecimal():
        return f"<{_MENTIONED[key]}{text}>"
    return setting_value(key, text)


def _edit(story: Story, edit: Edit) -> str:
    field = told(edit.field)
    figure: Callable[[Phrase], str] = told
    if story.verb == "setup" and not edit.who:
        field = escape(setting_name(str(edit.field)))
        figure = partial(_setting, str(edit.field))
    was = "" if edit.before is None else f"{figure(edit.before)} → "
    return f"{field}: {was}**{figure(edit.after)}**"


def _share(story: Story, share: Share) -> str:
    rate = f"{share.rate}%"
    if share.shift:
        rate = f"{share.mortality}% {signed(share.shift)} = {rate}"
    return say("setting-ward-share", rate=rate, patients=share.patients, deaths=share.deaths)


_LINES: dict[type, Callable[[Story, Any], str]] = {
    Attacked: _attacked,
    News: _news,
    Check: _check,
    RollOutcome: _verdict,
    Throw: _throw,
    HiddenThrow: lambda story, throw: say("card-hidden-throw", entered=int(throw.entered)),
    Reckoning: _reckoning,
    WoundChange: _wound,
    SeenHit: _seen_hit,
    ModifierChange: _modifier,
    Edit: _edit,
    Share: _share,
    WardState: lambda story, ward: ward_text(ward),
}


def line(story: Story, event: Seen) -> str:
    draw = _LINES.get(type(event))
    return draw(story, event) if draw else ""


def _brief(roll: Check | RollOutcome, with_sums: bool) -> str:
    purpose = "" if roll.purpose == "recovery" else f"{say(term('roll', roll.purpose))} "
    title = f"{OUTCOME_EMOJI[roll.outcome]} {purpose}#{roll.wound}"
    if isinstance(roll, RollOutcome):
        return f"{title}: {say(term('outcome', roll.outcome))}"
    return f"{title}: {_against(roll)}" + f" {_sums(roll)}" * with_sums


def _result(story: Story, change: WoundChange | ModifierChange) -> str:
    if isinstance(change, ModifierChange):
        return say("card-brief-modifier", after=signed(change.after))
    if change.cause == _BLEEDING:
        return say("card-brief-lost", points=change.after - change.before, unit=unit_of(story, change.who))
    if change.after:
        return f"**{number(change.after)} {say(unit_of(story, change.who))}**"
    return f"**{say('card-healed')}**"


def _is_routine(event: Seen) -> bool:
    """A roll that is made day by day or minute by minute."""
    return (
        isinstance(event, Check | RollOutcome) and bool(event.wound) and bool(event.day or event.purpose == "bleeding")
    )


def _follows(event: Seen, roll: Check | RollOutcome) -> bool:
    return roll.day == event.day and (roll.purpose == "bleeding" or roll.wound == event.wound)


def lines(story: Story, events: Iterable[Seen]) -> list[str]:
    """What a routine roll did joins its line, and its modifiers are named only when they differ from the last."""
    written: list[str] = []
    day = None
    sums_told: dict[object, object] = {}
    routine: Check | RollOutcome | None = None
    for event in events:
        if routine and isinstance(event, WoundChange | ModifierChange) and _follows(event, routine):
            written[-1] += f" → {_result(story, event)}"
            routine = None
            continue
        routine = event if isinstance(event, Check | RollOutcome) and _is_routine(event) else None
        if routine:
            key = (routine.who, routine.wound, routine.purpose)
            sums = isinstance(routine, Check) and (routine.base, routine.modifiers)
            text = _brief(routine, sums_told.get(key) != sums)
            sums_told[key] = sums
        else:
            text = line(story, event)
        if text and event.day and event.day != day:
            day = event.day
            text = f"{say('card-day', day=day)} {text}"
        if text and not (isinstance(event, News) and written[-1:] == [text]):
            written.append(text)
    return written
