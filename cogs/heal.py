"""/time, /rest, /roll and /heal."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.rolling import Heal, RollDue, RollForEveryone
from bot.engine.actions.timekeeping import CallRest, PassTime
from bot.rules.model.character import DAY, HOUR, MINUTE
from cogs import complete
from cogs.options import Days, Name, Names, Shift, Topic, Totals

Amount = Range[int, 0, 100_000_000]


class HealCog(Topic):
    @app_commands.command()
    async def time(
        self,
        interaction: discord.Interaction,
        seconds: Amount = 0,
        minutes: Amount = 0,
        hours: Amount = 0,
        days: Amount = 0,
    ) -> None:
        await self.dispatcher.act(interaction, PassTime(seconds=seconds + minutes * MINUTE + hours * HOUR + days * DAY))

    @app_commands.command()
    @app_commands.autocomplete(character=complete.group)
    async def rest(
        self,
        interaction: discord.Interaction,
        days: Days = 1,
        modifier: Shift | None = None,
        character: Names | None = None,
        travel: bool = False,
    ) -> None:
        await self.dispatcher.act(
            interaction, CallRest(days=days, modifier=modifier, character=character, travel=travel)
        )

    @app_commands.command()
    @app_commands.autocomplete(character=complete.character)
    async def roll(
        self,
        interaction: discord.Interaction,
        character: Name | None = None,
        dice: Totals | None = None,
        everyone: bool = False,
    ) -> None:
        if everyone:
            await self.dispatcher.act(interaction, RollForEveryone(recovery=False, character=character, dice=dice))
        else:
            await self.dispatcher.act(interaction, RollDue(character=character, dice=dice))

    @app_commands.command()
    @app_commands.autocomplete(character=complete.character)
    async def heal(
        self,
        interaction: discord.Interaction,
        character: Name | None = None,
        days: Days | None = None,
        dice: Totals | None = None,
        everyone: bool = False,
    ) -> None:
        kind = RollForEveryone if everyone else Heal
        await self.dispatcher.act(interaction, kind(character=character, days=days, dice=dice))
