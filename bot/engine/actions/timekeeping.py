"""The clock, and the rolls that it brings due."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.engine import access
from bot.engine.actions.base import Action
from bot.engine.context import Context
from bot.engine.questions import Outdated, Question, in_turn
from bot.rules import Character, Refusal, heal
from bot.rules.model.refusal import NotUpToDate
from bot.rules.timeline import clock, due, staggering
from bot.text import Phrase, concealed, listed, revealed, secret, term

_Dangers = list[tuple[Phrase, Character]]


def _note_the_gm(ctx: Context) -> None:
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
        access.must_be_gm(ctx, "gm-clock")
        _note_the_gm(ctx)
        if self.clock not in (None, ctx.campaign.clock):
            raise Outdated
        self.clock = ctx.campaign.clock
        living = _living_party(ctx)
        clock.pass_time(ctx.play, self.seconds)
        if killed := [each for each in living if each.dead]:
            names = listed(each.name for each in killed)
            text = Phrase("question-time-kills-text", names=names, count=len(killed))
            keys = tuple(each.id for each in killed)
            title = Phrase("question-time-kills-title", names=names, count=len(killed))
            ctx.questions.ask(Question(title, text, dangers=keys, to_treat=keys))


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
            access.must_be_gm(ctx, "gm-rest")
        access.must_be_playing(ctx, "gm-playing-rest")
        if self.modifier:
            access.must_be_gm(ctx, "gm-rest-modifier")
        resting = None if self.character is None else {each.id for each in access.several(ctx, self.character)}
        if self.clock not in (None, ctx.campaign.clock):
            raise Outdated
        self.clock = ctx.campaign.clock
        living = _living_party(ctx)
        dangers = _dangers(ctx)
        _note_the_gm(ctx)
        _end_any_fight(ctx)
        clock.rest(ctx.play, self.days, self.modifier or 0, resting)
        _ask_about_dangers(ctx, dangers, [each for each in living if each.dead])


def _dangers(ctx: Context) -> _Dangers:
    """Who would go on losing blood, fluid or their grip on life through a rest."""
    return [(_danger(each, kind), each) for each in ctx.copy.everyone() for kind in due.dangers(ctx.play, each)]


def _danger(character: Character, kind: str) -> Phrase:
    """Anyone can see who is dying, but a loss of fluid would tell the size of a burn."""
    if kind == "mortal":
        return term("danger", kind)
    return character.guarded(term("danger", kind), Phrase("question-rest-some-danger"))


def _warning(dangers: _Dangers, as_read: Callable[[Phrase], Phrase]) -> Phrase:
    """Grouped only once the side is chosen, or the groups would tell one danger from another."""
    victims: dict[Phrase, dict[str, str]] = {}
    for danger, character in dangers:
        victims.setdefault(as_read(danger), {})[character.id] = character.name
    lines = [Phrase("question-rest-danger", danger=key, names=listed(each.values())) for key, each in victims.items()]
    return in_turn(*lines, Phrase("question-rest-text"))


def _ask_about_dangers(ctx: Context, dangers: _Dangers, killed: list[Character]) -> None:
    dangers = dangers + [(Phrase("question-rest-would-die"), each) for each in killed]
    if not dangers:
        return
    text = secret(_warning(dangers, revealed), _warning(dangers, concealed))
    named = tuple(f"{revealed(danger)} {each.id}" for danger, each in dangers)  # as release 1.0.0 stored them
    patients = tuple(dict.fromkeys(each.id for _, each in dangers))
    ctx.questions.ask(Question(Phrase("question-rest-title"), text, dangers=named, to_treat=patients))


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
        character = access.controlled(ctx, self.character, "gm-control-roll")
        character.must_live()
        if not due.owed(ctx.play, character):
            raise Refusal("action-no-roll-due", name=character.name, days=due.days_owed(character))
        due.roll_due(ctx.play, character)


@dataclass(kw_only=True)
class StayConscious(Action):
    verb = "roll"

    character: str

    def run(self, ctx: Context) -> None:
        character = access.controlled(ctx, self.character, "gm-control-roll")
        if due.owed(ctx.play, character):
            raise NotUpToDate("action-other-rolls-first", character.id, name=character.name)
        staggering.stay_conscious(ctx.play, character)


@dataclass(kw_only=True)
class Heal(Action):
    verb = "heal"
    slow = True

    character: str | None = None
    days: int | None = None

    def run(self, ctx: Context) -> None:
        heal(ctx.play, access.controlled(ctx, self.character, "gm-control-roll"), self.days)


@dataclass(kw_only=True)
class RollForEveryone(Action):
    verb = "roll"
    slow = True

    recovery: bool = True  # the days owed too
    days: int | None = None
    character: str | None = None  # only to be refused: whoever named one would not expect the others to be rolled

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-roll-everyone")
        if self.character is not None:
            raise Refusal("action-character-and-everyone")
        for character in ctx.copy.party():
            if self.recovery and due.days_owed(character) and not character.awaiting:
                heal(ctx.play, character, self.days)
            else:
                due.roll_due(ctx.play, character)
        if not ctx.play.events:
            raise Refusal("action-nobody-can-roll")


@dataclass(kw_only=True)
class EndFight(Action):
    verb = "fight"

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-end-fight")
        ctx.play.damage.end_fight(ctx.play, ctx.copy.everyone())
