"""/status and /prognosis."""

import discord
from discord import app_commands

from bot.gateway import pages
from cogs import complete
from cogs.options import OWN, Level, Name, Topic, WoundNumber


class StatusCog(Topic):
    @app_commands.command(description="How a character stands, wound by wound; for a GM, the whole party")
    @app_commands.describe(character="Who (default: your own character, or everyone for a GM)")
    @app_commands.autocomplete(character=complete.character)
    async def status(self, interaction: discord.Interaction, character: Name | None = None) -> None:
        await self.dispatcher.show(interaction, lambda ctx: pages.status(ctx, character), likely_private=False)

    @app_commands.command(description="The exact chance of living and the days to heal, with a chart")
    @app_commands.describe(
        character=OWN, wound="Only this wound", surgeon="A Surgery level to reckon with (default: the party's best)"
    )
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
