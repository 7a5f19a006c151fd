"""Blows and falls."""

from dataclasses import dataclass

from bot import access
from bot.actions.base import Action
from bot.names import tidy
from bot.rules import Blow, Character, Refusal, body, fall, parse_damage, strike
from bot.rules.refusal import listed
from bot.rules.tables import Quality
from bot.table import Table


def _victims(table: Table, typed: str) -> list[Character]:
    """An explosion passes over those of a group who are dead already."""
    named = access.several(table, typed)
    for victim in named:
        access.must_control(table, victim, "wound")
    living = [victim for victim in named if not victim.dead]
    dead = [victim for victim in named if victim.dead]
    if not living and len(dead) > 1:
        raise Refusal("All of those are dead. A GM can take a death back with /undo or /adjust revive.")
    if living and dead:
        table.play.notice("passed over", text=listed(victim.name for victim in dead))
        table.named += [victim.id for victim in dead]
    return living or dead


@dataclass(kw_only=True)
class Strike(Action):
    verb = "wound"

    target: str
    damage: str
    location: str | None = None
    dr: int | None = None
    final: bool = False
    cause: str | None = None
    into: int | None = None
    attacker: str | None = None
    yards: int | None = None
    quality: Quality | None = None
    note: str | None = None

    def run(self, table: Table) -> None:
        victims, damage = _victims(table, self.target), parse_damage(self.damage)
        if self.into is not None and len(victims) > 1:
            raise Refusal("into adds to one character's wound. Name one target, or leave into out.")
        attacker = None if self.attacker is None else access.character(table, self.attacker)
        if attacker:
            if attacker.npc and damage.arm:
                access.must_be_gm(table, "use an NPC's own damage")
            damage = damage.dealt_by(attacker.sheet)
            table.named.append(attacker.id)
        blow = Blow(
            damage,
            place=None if self.location is None else body.parse_place(self.location),
            dr=self.dr,
            final=self.final,
            cause=tidy(self.cause or "") or None,
            into=self.into,
            yards=self.yards,
            quality=self.quality,
            note=tidy(self.note or "") or None,
            secret=attacker is not None and attacker.npc and table.gm,
        )
        for victim in victims:
            strike(table.play, victim, blow)
            if attacker:
                table.play.notice("struck by", victim, text=attacker.name)


@dataclass(kw_only=True)
class Fall(Action):
    verb = "fall"

    target: str
    damage: str | None = None
    yards: int | None = None
    soft: bool = False
    split: bool = True

    def run(self, table: Table) -> None:
        damage = None if self.damage is None else parse_damage(self.damage)
        for victim in _victims(table, self.target):
            fall(table.play, victim, damage, self.yards, soft=self.soft, split=self.split)
