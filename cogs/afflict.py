"""/fatigue and /afflict."""

from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.injury.afflicting import (
    Afflict,
    AfflictInSecret,
    AnnounceAffliction,
    Douse,
    EndAffliction,
    Impose,
    Tire,
)
from bot.gateway.describing import command_group, labelled
from bot.rules.model.ailments import CONDITIONS, MAX_CYCLES, PRESETS, AfflictionKind, ConditionName
from bot.rules.model.sheet import MAX_SCORE
from bot.text import term
from cogs import complete
from cogs.options import Name, Names, Shift, Short, Topic, Totals, Words

Points = Range[int, -2 * MAX_SCORE, 2 * MAX_SCORE]
Span = Range[str, 1, 50]
Cycles = Range[int, 1, MAX_CYCLES]


class AfflictCog(Topic):
    afflict = command_group("afflict")

    @app_commands.command()
    @app_commands.autocomplete(character=complete.group)
    async def fatigue(self, interaction: discord.Interaction, points: Points, character: Names | None = None) -> None:
        await self.dispatcher.act(interaction, Tire(points=points, character=character))

    @afflict.command(extras=labelled(preset={name: term("exposure", name) for name in PRESETS}))
    @app_commands.autocomplete(target=complete.group)
    async def start(
        self,
        interaction: discord.Interaction,
        target: Names,
        preset: str | None = None,
        name: Name | None = None,
        kind: AfflictionKind | None = None,
        delay: Span | None = None,
        resist: Shift | None = None,
        damage: Short | None = None,
        every: Span | None = None,
        cycles: Cycles | None = None,
        hidden: bool = False,
    ) -> None:
        how = AfflictInSecret if hidden else Afflict
        action = how(
            target=target,
            preset=preset,
            name=name,
            sort=kind,
            delay=delay,
            resist=resist,
            damage=damage,
            every=every,
            cycles=cycles,
        )
        await self.dispatcher.act(interaction, action)

    @afflict.command(extras=labelled(condition={name: term("condition", name) for name in CONDITIONS}))
    @app_commands.autocomplete(target=complete.group)
    async def condition(
        self, interaction: discord.Interaction, target: Names, condition: str, lasts: Span | None = None
    ) -> None:
        action = Impose(target=target, condition=cast(ConditionName, condition), lasts=lasts)
        await self.dispatcher.act(interaction, action)

    @afflict.command()
    @app_commands.autocomplete(target=complete.group, name=complete.ailment)
    async def end(self, interaction: discord.Interaction, target: Names, name: Name | None = None) -> None:
        await self.dispatcher.act(interaction, EndAffliction(target=target, name=name))

    @afflict.command()
    @app_commands.autocomplete(target=complete.group)
    async def announce(
        self, interaction: discord.Interaction, target: Names, name: Name | None = None, text: Words | None = None
    ) -> None:
        await self.dispatcher.act(interaction, AnnounceAffliction(target=target, name=name, text=text))

    @afflict.command()
    @app_commands.autocomplete(character=complete.character)
    async def douse(
        self, interaction: discord.Interaction, character: Name | None = None, dice: Totals | None = None
    ) -> None:
        await self.dispatcher.act(interaction, Douse(character=character, dice=dice))
