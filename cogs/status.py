"""/status and /prognosis."""

import discord
from discord import app_commands

from bot.gateway import pages
from cogs import autocomplete
from cogs.options import BaseCog, LevelOption, NameOption, WoundOption


class StatusCog(BaseCog):
    @app_commands.command()
    @app_commands.autocomplete(character=autocomplete.character)
    async def status(self, interaction: discord.Interaction, character: NameOption | None = None) -> None:
        await self.dispatcher.show(interaction, lambda ctx: pages.status(ctx, character), likely_private=False)

    @app_commands.command()
    @app_commands.autocomplete(character=autocomplete.character, wound=autocomplete.wound)
    async def prognosis(
        self,
        interaction: discord.Interaction,
        character: NameOption | None = None,
        wound: WoundOption | None = None,
        surgeon: LevelOption | None = None,
    ) -> None:
        await self.dispatcher.show(
            interaction, lambda ctx: pages.prognosis(ctx, character, wound, surgeon), likely_private=False
        )
