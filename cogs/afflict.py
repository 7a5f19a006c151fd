"""/fatigue and /afflict."""

from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.afflict import (
    AfflictAnnounceAction,
    AfflictConditionAction,
    AfflictEndAction,
    AfflictHiddenAction,
    AfflictStartAction,
    DouseAction,
)
from bot.engine.actions.fatigue import FatigueAction
from bot.gateway.descriptions import command_group, labelled
from bot.gateway.input_limits import FATIGUE
from bot.rules.model.afflictions import AFFLICTIONS, CONDITIONS, MAX_CYCLES, AfflictionKind, ConditionName
from bot.text import term
from cogs import autocomplete
from cogs.options import AnnouncementOption, BaseCog, DamageOption, DiceOption, ModifierOption, NameOption, NamesOption

Points = Range[int, *FATIGUE]
Span = Range[str, 1, 50]
CyclesOption = Range[int, 1, MAX_CYCLES]


class AfflictCog(BaseCog):
    afflict = command_group("afflict")

    @app_commands.command()
    @app_commands.autocomplete(character=autocomplete.group)
    async def fatigue(
        self, interaction: discord.Interaction, points: Points, character: NamesOption | None = None
    ) -> None:
        await self.dispatcher.serve(interaction, FatigueAction(points=points, character=character))

    @afflict.command(extras=labelled(preset={name: term("exposure", name) for name in AFFLICTIONS}))
    @app_commands.autocomplete(target=autocomplete.group)
    async def start(
        self,
        interaction: discord.Interaction,
        target: NamesOption,
        preset: str | None = None,
        name: NameOption | None = None,
        kind: AfflictionKind | None = None,
        delay: Span | None = None,
        resist: ModifierOption | None = None,
        damage: DamageOption | None = None,
        every: Span | None = None,
        cycles: CyclesOption | None = None,
        hidden: bool = False,
    ) -> None:
        how = AfflictHiddenAction if hidden else AfflictStartAction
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
        await self.dispatcher.serve(interaction, action)

    @afflict.command(extras=labelled(condition={name: term("condition", name) for name in CONDITIONS}))
    @app_commands.autocomplete(target=autocomplete.group)
    async def condition(
        self, interaction: discord.Interaction, target: NamesOption, condition: str, lasts: Span | None = None
    ) -> None:
        action = AfflictConditionAction(target=target, condition=cast(ConditionName, condition), lasts=lasts)
        await self.dispatcher.serve(interaction, action)

    @afflict.command()
    @app_commands.autocomplete(target=autocomplete.group, name=autocomplete.ailment)
    async def end(self, interaction: discord.Interaction, target: NamesOption, name: NameOption | None = None) -> None:
        await self.dispatcher.serve(interaction, AfflictEndAction(target=target, name=name))

    @afflict.command()
    @app_commands.autocomplete(target=autocomplete.group)
    async def announce(
        self,
        interaction: discord.Interaction,
        target: NamesOption,
        name: NameOption | None = None,
        text: AnnouncementOption | None = None,
    ) -> None:
        await self.dispatcher.serve(interaction, AfflictAnnounceAction(target=target, name=name, text=text))

    @afflict.command()
    @app_commands.autocomplete(character=autocomplete.character)
    async def douse(
        self, interaction: discord.Interaction, character: NameOption | None = None, dice: DiceOption | None = None
    ) -> None:
        await self.dispatcher.serve(interaction, DouseAction(character=character, dice=dice))
