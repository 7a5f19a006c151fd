"""The clock, and the rolls that it brings due."""

from dataclasses import dataclass, replace

from bot.engine import access
from bot.engine.actions.base import Action
from bot.engine.context import Context
from bot.engine.questions import Outdated, Question
from bot.rules import Character, Refusal, heal
from bot.rules.model.refusal import NotUpToDate
from bot.rules.timeline import clock, due, staggering
from bot.text import listed

_DANGERS = {"mortal": "Mortally wounded", "bleeding": "Bleeding", "fluid": "Losing fluid"}


def _in_turn(ctx: Context) -> None:
    """Remember which GM is running the game, to ping them when it needs one."""
    if ctx.gm and ctx.copy.head.gm != ctx.caller.user:
        ctx.copy.head = replace(ctx.copy.head, gm=ctx.caller.user)


def _living_party(ctx: Context) -> list[Character]:
    return [each for each in ctx.copy.party() if not each.dead]


@dataclass(kw_only=True)
class PassTime(Action):
    verb = "time"
    slow = True

    seconds: int
    clock: int | None = None  # when it was asked for

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "move the clock")
        _in_turn(ctx)
        if self.clock not in (None, ctx.campaign.clock):
            raise Outdated
        self.clock = ctx.campaign.clock
        living = _living_party(ctx)
        clock.pass_time(ctx.play, self.seconds)
        if killed := [each for each in living if each.dead]:
            names = listed(each.name for each in killed)
            text = f"{names} would die in that time, of lost blood or fluid. Treat them first, or let less time pass."
            keys = tuple(each.id for each in killed)
            ctx.questions.ask(Question(f"Let {names} die?", text, dangers=keys, to_treat=keys))


@dataclass(kw_only=True)
class CallRest(Action):
    verb = "rest"
    slow = True

    days: int = 1
    modifier: int | None = None
    character: str | None = None
    clock: int | None = None  # when it was asked for, so that a late yes is not a second rest

    def run(self, ctx: Context) -> None:
        if ctx.campaign.settings.pace == "gm":
            access.must_be_gm(ctx, "call a rest, unless the campaign has pace:players")
        access.must_be_playing(ctx, "call a rest")
        if self.modifier:
            access.must_be_gm(ctx, "give a rest a modifier")
        resting = None if self.character is None else {each.id for each in access.several(ctx, self.character)}
        if self.clock not in (None, ctx.campaign.clock):
            raise Outdated
        self.clock = ctx.campaign.clock
        living = _living_party(ctx)
        dangers = _dangers(ctx)
        _in_turn(ctx)
        _end_any_fight(ctx)
        clock.rest(ctx.play, self.days, self.modifier or 0, resting)
        _ask_about_dangers(ctx, dangers, [each for each in living if each.dead])


def _dangers(ctx: Context) -> dict[str, list[Character]]:
    """Who would go on losing blood, fluid or their grip on life through a rest."""
    dangers: dict[str, list[Character]] = {}
    for character in ctx.copy.everyone():
        for kind in due.dangers(ctx.play, character):
            dangers.setdefault(_DANGERS[kind], []).append(character)
    return dangers


def _ask_about_dangers(ctx: Context, dangers: dict[str, list[Character]], killed: list[Character]) -> None:
    if killed:
        dangers = dangers | {"Would die of it": killed}
    if not dangers:
        return
    text = "".join(f"{danger}: {listed(each.name for each in victims)}. " for danger, victims in dangers.items())
    text += "That goes on through the rest, and can kill. Treat them first, or confirm to rest anyway."
    named = tuple(f"{danger} {each.id}" for danger, victims in dangers.items() for each in victims)
    patients = {each.id: None for victims in dangers.values() for each in victims}
    ctx.questions.ask(Question("Rest now?", text, dangers=named, to_treat=tuple(patients)))


def _end_any_fight(ctx: Context) -> None:
    """Or the wounds of a severed part would fester through the rest."""
    if any(clock.awaits_the_end_of_a_fight(each) for each in ctx.roster.values()):
        ctx.play.damage.end_fight(ctx.play, ctx.copy.everyone())


@dataclass(kw_only=True)
class RollDue(Action):
    verb = "roll"
    slow = True

    character: str | None = None

    def run(self, ctx: Context) -> None:
        character = access.controlled(ctx, self.character, "roll for")
        character.must_live()
        if not due.owed(ctx.play, character):
            days = " Days of rest are rolled with /heal." if due.days_owed(character) else ""
            raise Refusal(f"{character.name} has no roll due.{days}")
        due.roll_due(ctx.play, character)


@dataclass(kw_only=True)
class StayConscious(Action):
    verb = "roll"

    character: str

    def run(self, ctx: Context) -> None:
        character = access.controlled(ctx, self.character, "roll for")
        if due.owed(ctx.play, character):
            raise NotUpToDate(f"{character.name} has other rolls due by now. Make those first.", character.id)
        staggering.stay_conscious(ctx.play, character)


@dataclass(kw_only=True)
class Heal(Action):
    verb = "heal"
    slow = True

    character: str | None = None
    days: int | None = None

    def run(self, ctx: Context) -> None:
        heal(ctx.play, access.controlled(ctx, self.character, "roll for"), self.days)


@dataclass(kw_only=True)
class RollForEveryone(Action):
    verb = "roll"
    slow = True

    recovery: bool = True  # the days owed too
    days: int | None = None
    character: str | None = None  # only to be refused: whoever named one would not expect the others to be rolled

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "roll for everyone")
        if self.character is not None:
            raise Refusal("Give character or everyone, not both.")
        for character in ctx.copy.party():
            if self.recovery and due.days_owed(character) and not character.awaiting:
                heal(ctx.play, character, self.days)
            else:
                due.roll_due(ctx.play, character)
        if not ctx.play.events:
            raise Refusal("Nobody has a roll that can be made now. /status shows who is waiting for what.")


@dataclass(kw_only=True)
class EndFight(Action):
    verb = "fight"

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "end a fight")
        ctx.play.damage.end_fight(ctx.play, ctx.copy.everyone())
