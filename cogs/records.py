"""/undo, /history, /export, /privacy and /help."""

import discord
from discord import app_commands

from bot.cards.card import Card
from bot.cards.help import FIRST, PAGES, help_page
from bot.engine.actions.privacy import AskToErase
from bot.engine.actions.undo import Undo
from bot.engine.context import Request
from bot.gateway import pages
from bot.gateway.describing import command_group, labelled
from bot.gateway.languages import readers_language
from bot.text import Phrase, speaking
from cogs import complete
from cogs.options import Name, Topic, WoundNumber

_TOPICS = {key: Phrase(page.label) for key, page in PAGES.items()}


class RecordsCog(Topic):
    privacy = command_group("privacy")

    @app_commands.command()
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.act(interaction, Undo())

    @app_commands.command()
    @app_commands.autocomplete(character=complete.character, wound=complete.wound)
    async def history(
        self, interaction: discord.Interaction, character: Name | None = None, wound: WoundNumber | None = None
    ) -> None:
        await self.dispatcher.show(interaction, lambda ctx: pages.history(ctx, character, wound))

    @app_commands.command()
    @app_commands.autocomplete(name=complete.campaign)
    async def export(self, interaction: discord.Interaction, name: Name | None = None) -> None:
        await self.dispatcher.show(interaction, pages.export, name)

    @privacy.command()
    async def erase(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.act(interaction, AskToErase())

    @app_commands.command(extras=labelled(topic=_TOPICS))
    async def help(self, interaction: discord.Interaction, topic: str = FIRST) -> None:
        async def work(request: Request) -> Card:
            with speaking(await readers_language(self.dispatcher.engine, request)):
                return help_page(topic)

        await self.dispatcher.serve(interaction, work, likely_private=True)
