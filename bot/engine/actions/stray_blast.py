"""/attack with an explosive that missed or was dodged. A GM says who is near where it came down."""

from dataclasses import replace

from bot.engine import access, planned_attacks, weapon_names
from bot.engine.action import Action
from bot.engine.actions.hit import HitAction
from bot.engine.actions.targets import Targets
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.attack import Attack


def thrown(ctx: Context, key: str) -> Attack:
    """Their last attack, whose bystanders are kept up to date as the GM ticks them."""
    access.must_be_gm(ctx, "panel-gm-stray")
    attacker = access.character(ctx, key)
    attack = attacker.last_attack
    if (
        not attack
        or attack.weapon not in weapon_names.usable(attacker)
        or not planned_attacks.explodes(attacker, attack.weapon)
    ):
        raise Refusal("fault-old-button")
    present = {each.id for each in planned_attacks.living(ctx)}
    return replace(attack, attacker=attacker.id, near=tuple(each for each in attack.near if each[0] in present))


def in_reach(ctx: Context, attack: Attack) -> list[Character]:
    """The target's side first."""
    side = ctx.roster[attack.attacker].npc
    return sorted(planned_attacks.living(ctx), key=lambda each: each.npc == side)[: planned_attacks.MENU_LENGTH]


class PlanStrayBlastAction(Action):
    id = "stray blast plan"
    verb = "aside"
    kind = "aside"

    attacker: str
    yards: int
    ticked: int

    def run(self, ctx: Context) -> None:
        attack = thrown(ctx, self.attacker)
        ctx.roster[attack.attacker].last_attack = planned_attacks.with_near(
            attack, in_reach(ctx, attack), self.yards, self.ticked
        )


class StrayBlastAction(HitAction):
    id = "stray blast"
    slow = True

    target: str = ""

    def run(self, ctx: Context) -> None:
        attack = thrown(ctx, self.attacker or "")
        if not attack.near:
            raise Refusal("panel-changed")
        self.target = Targets([ctx.roster[key] for key, _ in attack.near], dict(attack.near)).by_id()
        self.weapon, self.energy = attack.weapon, attack.energy
        super().run(ctx)
