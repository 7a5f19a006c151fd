"""/fall."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.wound import victims_of
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.rules import parse_damage
from bot.rules.injury.falls import fall


class FallAction(Action):
    id = "fall"
    verb = "fall"

    target: str
    damage: str | None = None
    yards: int | None = None
    soft: bool = False
    split: bool = True

    def run(self, ctx: Context) -> None:
        damage = None if self.damage is None else parse_damage(self.damage)
        victims = victims_of(ctx, access.several(ctx, self.target))
        for victim in days_owed.roll_first(ctx, victims):
            victim.hidden = False
            fall(ctx.play, victim, damage, self.yards, soft=self.soft, split=self.split)
