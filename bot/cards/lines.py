"""One line for each event: the dice, the target, and every modifier by name."""

from collections.abc import Iterable

from bot.cards.notices import notice_line
from bot.cards.text import at, counted, escape, gauge, number, signed, sum_of
from bot.rules.model.dice import spell_dice
from bot.rules.model.events import (
    Check,
    Edit,
    Event,
    ModifierChange,
    Notice,
    Reckoning,
    Share,
    Standing,
    Throw,
    WardState,
    WoundChange,
)
from bot.state.journal import Member, Record

MARKS = {"critical success": "🌟", "success": "✅", "failure": "❌", "critical failure": "💥"}
_ROLL_NAMES = {"lasting": "lasting effect", "mortal": "mortal wound", "ward": "doctor", "fading": "staying alive"}
_SPARKS = "▁▂▃▄▅▆▇█"
NOBODY = Member("", False, "")


def roll_name(purpose: str) -> str:
    return _ROLL_NAMES.get(purpose, purpose)


def _dice(event: Check | Throw) -> str:
    """What the dice showed."""
    if event.entered:
        return f"{event.total} (entered)"
    return (
        f"{event.total} ({'+'.join(map(str, event.faces))})"
        if event.faces and len(event.faces) > 1
        else str(event.total)
    )


def total(standing: Standing) -> str:
    return f"{number(standing.current)} of {number(standing.maximum)} {standing.unit}"


def total_gauge(standing: Standing, width: int = 10) -> str:
    return gauge(standing.current / standing.maximum, width)


def states(standing: Standing) -> list[str]:
    ranked = [f"{standing.rank.title()} {signed(standing.penalty)}"] if standing.rank and standing.penalty else []
    # Of someone who is out cold, the lesser conditions go without saying.
    lesser = ("reeling", "stunned", "prone") if "unconscious" in standing.conditions else ()
    return [
        *ranked,
        *(each.replace("mortal", "mortally wounded") for each in standing.conditions if each not in lesser),
    ]


def owing(standing: Standing) -> list[str]:
    due = ", ".join(roll_name(kind) + (f" ×{count}" if count > 1 else "") for kind, count in standing.due)
    days = f"{counted(standing.days_owed, 'day')} to roll" if standing.days_owed else ""
    return list(filter(None, [due and f"**Due:** {due}", days]))


def standing_text(standing: Standing, screened: bool) -> str:
    if screened:
        return standing.word.capitalize()
    top = " · ".join([f"{total_gauge(standing)} **{total(standing)}**", *states(standing)])
    return "\n".join([top, *(f"🎲 {line}" for line in owing(standing))])


def ward_text(ward: WardState) -> str:
    dead = sum(ward.deaths)
    if not ward.patients:
        lines = [f"**Nobody is left.** {number(dead)} died."]
    elif not ward.convalescence:
        lines = [f"**{number(ward.patients)} return to duty.** {number(dead)} died."]
    else:
        lines = [f"**{number(ward.patients)} living,** {number(dead)} dead."]
        lines.append(f"{counted(ward.convalescence, 'cycle')} to go, at {ward.mortality}% mortality.")
    if ward.deaths:
        worst = max(*ward.deaths, 1)
        sparks = "".join(_SPARKS[deaths * (len(_SPARKS) - 1) // worst] for deaths in ward.deaths)
        lines.append(f"Deaths by cycle: {sparks if len(sparks) > 1 else ''} {', '.join(map(str, ward.deaths))}")
    return "\n".join(lines)


class Narrator:
    """Tells one record to a GM, or to players, from whom an NPC's numbers are screened."""

    def __init__(self, record: Record, gm: bool) -> None:
        self.record, self.gm = record, gm

    def member(self, key: str | None) -> Member:
        return self.record.cast.get(key or "", NOBODY)

    def name(self, key: str | None) -> str:
        return escape(self.member(key).name)

    def screened(self, key: str | None) -> bool:
        return self.member(key).npc and not self.gm

    def withheld(self, event: Event) -> bool:
        """Whether it shows an NPC's damage on the card of someone else."""
        if self.gm or not isinstance(event, Throw | Reckoning):
            return False
        if event.secret is None and isinstance(event, Throw):
            # Release 1.0.0 did not record whether an attacker was an NPC.
            return event.purpose == "damage" and bool(self.record.named)
        return bool(event.secret)

    def lines(self, events: Iterable[Event]) -> list[str]:
        """Rolls made day by day or minute by minute are told briefly: what each did joins its line, and its
        modifiers are named only when they differ from that wound's last."""
        lines: list[str] = []
        day, named = None, dict[object, object]()
        last: Check | None = None
        for event in events:
            follows = last and last.day == event.day and (last.purpose == "bleeding" or last.wound == event.wound)
            if follows and isinstance(event, WoundChange | ModifierChange):
                lines[-1] += f" → {self._result(event)}"
                last = None
                continue
            line, last = self.line(event), None
            if line and isinstance(event, Check) and (event.wound and (event.day or event.purpose == "bleeding")):
                key, sums = (event.who, event.wound, event.purpose), (event.base, event.modifiers)
                line, last, named[key] = self._brief(event, named.get(key) != sums), event, sums
            if line and event.day and event.day != day and not self.screened(event.who):
                day, line = event.day, f"**Day {event.day}** {line}"
            if line:
                lines.append(line)
        return lines

    def _brief(self, check: Check, with_sums: bool) -> str:
        title = f"{MARKS[check.outcome]} {'' if check.purpose == 'recovery' else f'{check.purpose} '}#{check.wound}"
        if self.screened(check.by):
            return f"{title}: {check.outcome}"
        sums = f" *({escape(sum_of(check.base, check.modifiers))})*" if with_sums else ""
        return f"{title}: {_dice(check)} vs {number(check.target)}{sums}"

    def line(self, event: Event) -> str:
        screened, unit = self.screened(event.who), self.member(event.who).unit
        match event:
            case Notice(what="awaits") if self.gm:
                return f"⏳ **Wound #{event.wound} is infected,** and awaits the GM's word."
            case Notice():
                return notice_line(event, self.name(event.who), screened)
            case Check():
                return self._check(event, screened)
            case WoundChange() if screened:
                # The headline has the place of a single blow.
                told = self.record.verb == "wound" and len(self.record.cast) == 1
                hit = self.record.verb in ("wound", "fall") and event.after > event.before and not told
                return f"Hit {at(escape(event.place))}." if hit else ""
            case _ if screened:
                return ""
            case Throw() if self.withheld(event):
                return f"🎲 Damage, rolled behind the screen{' (entered)' * event.entered}"
            case _ if self.withheld(event):
                return ""
            case Throw():
                purpose = escape(event.purpose.removeprefix("the "))
                adds = f" {signed(event.adds)} = **{number(event.total + event.adds)}**" if event.adds else ""
                dice = spell_dice(event.count, event.sides, event.adds)
                return f"🎲 {purpose[:1].upper()}{purpose[1:]}, {dice}: {_dice(event)}{adds}"
            case Reckoning():
                return _reckoning(event)
            case WoundChange(new=True):
                return (
                    f"**#{event.wound} {escape(event.label)}** {at(escape(event.place))}: {number(event.after)} {unit}"
                )
            case WoundChange():
                change = f"{number(event.before)} → {number(event.after)} {unit}"
                return f"**#{event.wound} {escape(event.label)}:** {change} ({escape(event.cause)})"
            case ModifierChange():
                change = f"{signed(event.before)} → **{signed(event.after)}**"
                return f"Wound #{event.wound}'s healing modifier: {change} ({escape(event.cause)})"
            case Edit():
                was = "" if event.before is None else f"{escape(event.before)} → "
                return f"{escape(event.field)}: {was}**{escape(event.after)}**"
            case Share():
                rate = f"{event.mortality}% {signed(event.shift)} = {event.rate}%" if event.shift else f"{event.rate}%"
                return f"↳ {rate} of {number(event.patients)}: **{number(event.deaths)} die**"
            case WardState():
                return ward_text(event)
        return ""

    def _result(self, change: WoundChange | ModifierChange) -> str:
        if isinstance(change, ModifierChange):
            return f"modifier **{signed(change.after)}**"
        unit = self.member(change.who).unit
        if change.cause == "bleeding":
            return f"**{change.after - change.before} {unit} lost**"
        return f"**{number(change.after)} {unit}**" if change.after else "**healed**"

    def _check(self, check: Check, screened: bool) -> str:
        on_self = check.own_health
        if screened and (on_self or check.day):
            return ""
        title = roll_name(check.purpose).capitalize() + (f" #{check.wound}" if check.wound and not screened else "")
        title += f" by {self.name(check.by)}" if check.by else ""
        verdict = f"{MARKS[check.outcome]} {title}: **{check.outcome}**"
        if self.screened(check.by):
            return verdict
        if screened:
            typed = check.typed
            return f"{verdict}, rolling {_dice(check)}{' at a typed skill or modifier' * typed}"
        sums = escape(sum_of(check.base, check.modifiers))
        return f"{verdict}\n↳ {_dice(check)} vs {number(check.target)} *({sums})*"


def _reckoning(reckoning: Reckoning) -> str:
    lines = [f"**{escape(reckoning.of)}: {number(reckoning.steps[-1].result)}**"]
    for sign, operand, name, result in reckoning.steps:
        if operand or not sign:
            lines.append(f"↳ {escape(f'{sign}{operand} {name}'.strip())} = {number(result)}")
        else:
            lines.append(f"↳ {sign} {number(result)} ({escape(name)})")
    return "\n".join(lines)
