"""/infection."""

import discord
from discord import app_commands

from bot.engine.actions.infection import InfectionAnnounceAction, InfectionOverruleAction, InfectionStartAction
from bot.gateway import pages
from bot.gateway.descriptions import command_group
from cogs import autocomplete
from cogs.options import AnnouncementOption, BaseCog, NameOption, WoundOption


class InfectionCog(BaseCog):
    infection = command_group("infection")

    @infection.command()
    @app_commands.autocomplete(character=autocomplete.character, wound=autocomplete.infected_wound)
    async def announce(
        self,
        interaction: discord.Interaction,
        character: NameOption,
        wound: WoundOption | None = None,
        text: AnnouncementOption | None = None,
    ) -> None:
        await self.dispatcher.serve(interaction, InfectionAnnounceAction(character=character, wound=wound, text=text))

    @infection.command()
    @app_commands.autocomplete(character=autocomplete.character, wound=autocomplete.infected_wound)
    async def overrule(
        self, interaction: discord.Interaction, character: NameOption, wound: WoundOption | None = None
    ) -> None:
        await self.dispatcher.serve(interaction, InfectionOverruleAction(character=character, wound=wound))

    @infection.command()
    @app_commands.autocomplete(character=autocomplete.character, wound=autocomplete.wound)
    async def start(
        self,
        interaction: discord.Interaction,
        character: NameOption,
        wound: WoundOption,
        text: AnnouncementOption | None = None,
    ) -> None:
        await self.dispatcher.serve(interaction, InfectionStartAction(character=character, wound=wound, text=text))

    @infection.command()
    async def list(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.infections)
