"""/wound: a blow whose damage is typed."""

from functools import partial

from bot.engine import access
from bot.engine.actions.targets import BlowAction, without_the_dead
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.rules import Blow, Character, Refusal, parse_damage, strike
from bot.rules.injury.wounds import kept_cause
from bot.rules.model.secrets import PLAYERS
from bot.rules.model.tables import Quality
from bot.rules.model.traits import kept_source


def victims_of(ctx: Context, named: list[Character]) -> list[Character]:
    for victim in named:
        access.must_control(ctx, victim, "gm-control-wound")
    return without_the_dead(ctx, named)


class WoundAction(BlowAction):
    id = "wound"
    verb = "wound"

    damage: str
    dr: int | None = None
    final: bool = False
    cause: str | None = None
    into: int | None = None
    attacker: str | None = None
    yards: int | None = None
    quality: Quality | None = None
    note: str | None = None

    def run(self, ctx: Context) -> None:
        targets = self.targets(ctx)
        victims = victims_of(ctx, targets.named)
        damage = parse_damage(self.damage)
        if self.into is not None and len(victims) > 1:
            raise Refusal("action-into-several")
        attacker = None if self.attacker is None else access.character(ctx, self.attacker)
        if attacker:
            if damage.needs_attacker and not PLAYERS.knows(attacker):
                access.must_be_gm(ctx, "gm-npc-damage")
            damage = damage.dealt_by(attacker.sheet)
            attacker.hidden = False
            ctx.journal.named.append(attacker.id)
        aims = self.aims(damage, victims, targets)
        blow = partial(
            Blow,
            damage,
            dr=self.dr,
            final=self.final,
            cause=kept_cause(self.cause or "") or None,
            into=self.into,
            yards=self.yards,
            quality=self.quality,
            note=self.note or None,
            secret=ctx.gm and not PLAYERS.knows(attacker),
            hits=self.hits,
            half=self.half,
            source=kept_source(self.source or "") or None,
        )
        for victim in days_owed.roll_first(ctx, victims):
            strike(ctx.play, victim, blow(place=aims.get(victim.id), distance=targets.distance(victim)))
            if attacker:
                ctx.play.notice("struck by", victim, text=attacker.name)
