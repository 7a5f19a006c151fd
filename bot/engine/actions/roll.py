"""/roll: the rolls that have come due."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.model.refusal import NotNow, NotUpToDate
from bot.rules.timeline import due, stun
from bot.rules.timeline.recovery import heal


class RollAction(Action):
    id = "roll"
    verb = "roll"
    slow = True

    character: str | None = None

    def run(self, ctx: Context) -> None:
        character = access.controlled(ctx, self.character, "gm-control-roll")
        character.must_live()
        if not due.owed(ctx.play, character):
            raise NotNow("action-no-roll-due", character.id, name=character.name, days=due.days_owed(character))
        due.roll_due(ctx.play, character)


class StayConsciousAction(Action):
    id = "stay conscious"
    verb = "roll"

    character: str

    def run(self, ctx: Context) -> None:
        character = access.controlled(ctx, self.character, "gm-control-roll")
        if due.owed(ctx.play, character):
            raise NotUpToDate("action-other-rolls-first", character.id, name=character.name)
        if ctx.play.fighting(character):
            raise Refusal("fight-conscious-by-turns", name=character.name)
        stun.stay_conscious(ctx.play, character)


class RollForEveryoneAction(Action):
    id = "roll everyone"
    verb = "roll"
    slow = True

    recovery: bool = True  # the days owed too
    days: int | None = None
    character: str | None = None  # only to be refused: whoever named one would not expect the others to be rolled
    chooses: bool = False  # a defence, which is refused likewise

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-roll-everyone")
        if self.character is not None:
            raise Refusal("action-character-and-everyone")
        if self.chooses:
            raise Refusal("attack-everyone-chooses")
        for character in ctx.copy.party():
            if self.recovery and due.days_owed(character) and not character.awaiting:
                heal(ctx.play, character, self.days)
            else:
                due.roll_due(ctx.play, character)
        if ctx.play.events:
            return
        hurt = [each for each in ctx.copy.party() if each.wounds and not each.dead]
        if patients := [each for each in hurt if each.awaiting] or hurt:
            raise NotNow("action-nobody-can-roll", patients[0].id)
        raise Refusal("action-nobody-can-roll")
