"""/fatigue, and the cost of a long fight."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.targets import without_the_dead
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.engine.party import party_or_several
from bot.rules import Refusal
from bot.rules.injury import fatigue
from bot.text import Phrase


class FatigueAction(Action):
    id = "fatigue"
    verb = "fatigue"

    points: int
    character: str | None = None

    def run(self, ctx: Context) -> None:
        named = party_or_several(ctx, self.character or None)
        for character in named:
            access.must_control(ctx, character, "gm-control-edit")
        if not self.points:
            raise Refusal("affliction-no-points")
        tired = without_the_dead(ctx, named)
        injured = [each for each in tired if self.points > max(0, each.fp)]
        survivors = days_owed.roll_first(ctx, injured)
        for character in [each for each in tired if each in survivors or each not in injured]:
            character.must_live()
            if self.points > 0:
                fatigue.lose(ctx.play, character, self.points, Phrase("affliction-exertion"))
            else:
                fatigue.restore(ctx.play, character, -self.points, Phrase("affliction-given-back"))


class FightFatigueAction(Action):
    id = "fight fatigue"
    verb = "fatigue"

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "affliction-gm-winded")
        winded = [each for each in ctx.copy.everyone() if each.winded and not each.dead]
        if not winded:
            raise Refusal("affliction-nobody-winded")
        for fighter in winded:
            fighter.winded = False
            fatigue.lose(ctx.play, fighter, 1, Phrase("affliction-long-fight"))
