"""/fight: starting a fight, moving it on, and ending it."""

from bot.engine import access, planned_attacks
from bot.engine.action import Action
from bot.engine.actions.fight_act import FightActAction
from bot.engine.actions.time import note_the_gm
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.secrets import PLAYERS
from bot.rules.timeline import turns
from bot.text import listed


def _living(ctx: Context, typed: str) -> list[Character]:
    """The dead of a group are passed over, and the card says so."""
    named = access.several(ctx, typed)
    living = [each for each in named if not each.dead]
    dead = [each for each in named if each.dead and PLAYERS.sees(each)]
    if living and dead:
        ctx.play.notice("passed over", words=listed(each.name for each in dead))
    return living or named


class FightStartAction(Action):
    id = "fight start"
    verb = "turn"

    who: str | None = None

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "fight-gm-start")
        if self.who is None:
            fighters = [each for each in ctx.copy.everyone() if not each.dead and not each.hidden]
        else:
            fighters = _living(ctx, self.who)
        note_the_gm(ctx)
        survivors = days_owed.roll_first(ctx, fighters)
        if survivors or not fighters:
            turns.start(ctx.play, survivors)


class FightNextAction(Action):
    id = "fight next"
    verb = "turn"

    round: bool = False

    def run(self, ctx: Context) -> None:
        acting = planned_attacks.acting(ctx)
        if self.round:
            access.must_be_gm(ctx, "fight-gm-round")
        if not ctx.gm and all(each.player != ctx.caller.user for each in acting):
            raise Refusal("fight-not-your-turn")
        turns.next_turn(ctx.play, whole_round=self.round)


class FightJoinAction(Action):
    id = "fight join"
    verb = "muster"

    who: str

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "fight-gm-muster")
        turns.join(ctx.play, days_owed.roll_first(ctx, _living(ctx, self.who)))


class ReinforceAction(Action):
    """Those who were added together, less any who have since joined or died."""

    id = "fight reinforce"
    verb = "muster"

    first: str
    count: int

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "fight-gm-muster")
        first = access.character(ctx, self.first)
        added = [ctx.roster[each.id] for each in ctx.copy.everyone() if 0 <= each.serial - first.serial < self.count]
        outside = [each for each in added if each.hidden == first.hidden and not (each.dead or ctx.play.fighting(each))]
        turns.join(ctx.play, days_owed.roll_first(ctx, outside or [first]))


class FightLeaveAction(Action):
    id = "fight leave"
    verb = "muster"

    who: str

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "fight-gm-muster")
        turns.leave(ctx.play, access.several(ctx, self.who))


class StandUpAction(Action):
    id = "stand up"
    verb = "stand"

    character: str

    def run(self, ctx: Context) -> None:
        FightActAction(manoeuvre="stand", character=self.character).run(ctx)


class DoNothingAction(Action):
    id = "do nothing"
    verb = "turn"

    character: str

    def run(self, ctx: Context) -> None:
        turns.do_nothing(ctx.play, access.controlled(ctx, self.character, "fight-control"))


class FightEndAction(Action):
    id = "fight end"
    verb = "fight"

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-end-fight")
        turns.end(ctx.play, ctx.copy.everyone())
