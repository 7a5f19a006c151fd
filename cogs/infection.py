"""/infection."""

import discord
from discord import app_commands

from bot.engine.actions.rulings import Announce, Infect, Overrule
from bot.gateway import pages
from bot.gateway.describing import command_group
from cogs import complete
from cogs.options import Name, Topic, Words, WoundNumber


class InfectionCog(Topic):
    infection = command_group("infection")

    @infection.command()
    @app_commands.autocomplete(character=complete.character, wound=complete.infected_wound)
    async def announce(
        self,
        interaction: discord.Interaction,
        character: Name,
        wound: WoundNumber | None = None,
        text: Words | None = None,
    ) -> None:
        await self.dispatcher.act(interaction, Announce(character=character, wound=wound, text=text))

    @infection.command()
    @app_commands.autocomplete(character=complete.character, wound=complete.infected_wound)
    async def overrule(
        self, interaction: discord.Interaction, character: Name, wound: WoundNumber | None = None
    ) -> None:
        await self.dispatcher.act(interaction, Overrule(character=character, wound=wound))

    @infection.command()
    @app_commands.autocomplete(character=complete.character, wound=complete.wound)
    async def start(
        self, interaction: discord.Interaction, character: Name, wound: WoundNumber, text: Words | None = None
    ) -> None:
        await self.dispatcher.act(interaction, Infect(character=character, wound=wound, text=text))

    @infection.command()
    async def list(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.infections)
