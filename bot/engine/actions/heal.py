"""/heal: the days of rest that are owed."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules.timeline.recovery import heal


class HealAction(Action):
    id = "heal"
    verb = "heal"
    slow = True

    character: str | None = None
    days: int | None = None

    def run(self, ctx: Context) -> None:
        heal(ctx.play, access.controlled(ctx, self.character, "gm-control-roll"), self.days)
