"""/status and /prognosis."""

import discord
from discord import app_commands

from bot.gateway import pages
from cogs import complete
from cogs.options import Level, Name, Topic, WoundNumber


class StatusCog(Topic):
    @app_commands.command()
    @app_commands.autocomplete(character=complete.character)
    async def status(self, interaction: discord.Interaction, character: Name | None = None) -> None:
        await self.dispatcher.show(interaction, lambda ctx: pages.status(ctx, character), likely_private=False)

    @app_commands.command()
    @app_commands.autocomplete(character=complete.character, wound=complete.wound)
    async def prognosis(
        self,
        interaction: discord.Interaction,
        character: Name | None = None,
        wound: WoundNumber | None = None,
        surgeon: Level | None = None,
    ) -> None:
        await self.dispatcher.show(
            interaction, lambda ctx: pages.prognosis(ctx, character, wound, surgeon), likely_private=False
        )
