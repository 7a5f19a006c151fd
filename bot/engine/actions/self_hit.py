"""/attack's critical miss: the blow that it turns on whoever made it."""

from bot.engine import access, weapon_names
from bot.engine.action import Action
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.rules.combat import critical_miss


class SelfHitAction(Action):
    id = "self hit"
    verb = "wound"

    character: str
    weapon: str  # its name or, from a button, its tag
    half: bool = False

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "attack-gm-self-hit")
        character = access.character(ctx, self.character)
        character.must_live()
        known = character.sheet.weapons
        weapon = self.weapon if self.weapon in known else weapon_names.by_tag(self.weapon, known)
        for victim in days_owed.roll_first(ctx, [character]):
            critical_miss.hit_oneself(ctx.play, victim, weapon, half=self.half)
