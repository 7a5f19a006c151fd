"""/undo, /history, /export, /privacy and /help."""

import discord
from discord import app_commands

from bot.cards.card import Card
from bot.cards.help import FIRST, PAGES, help_page, label
from bot.engine.actions.privacy import PrivacyEraseAction
from bot.engine.actions.undo import UndoAction
from bot.engine.context import Request
from bot.gateway import pages
from bot.gateway.descriptions import command_group, labelled
from bot.gateway.languages import readers_language
from bot.text import speaking
from bot.views.help import reader_of
from cogs import autocomplete
from cogs.options import BaseCog, NameOption, WoundOption

_TOPICS = {topic: label(topic) for topic in PAGES}


class HistoryCog(BaseCog):
    privacy = command_group("privacy")

    @app_commands.command()
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.serve(interaction, UndoAction())

    @app_commands.command()
    @app_commands.autocomplete(character=autocomplete.character, wound=autocomplete.wound)
    async def history(
        self, interaction: discord.Interaction, character: NameOption | None = None, wound: WoundOption | None = None
    ) -> None:
        await self.dispatcher.show(interaction, lambda ctx: pages.history(ctx, character, wound))

    @app_commands.command()
    @app_commands.autocomplete(name=autocomplete.campaign)
    async def export(self, interaction: discord.Interaction, name: NameOption | None = None) -> None:
        await self.dispatcher.show(interaction, pages.export, name)

    @privacy.command()
    async def erase(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.serve(interaction, PrivacyEraseAction())

    @app_commands.command(extras=labelled(topic=_TOPICS))
    async def help(self, interaction: discord.Interaction, topic: str = FIRST) -> None:
        async def work(request: Request) -> Card:
            reader = await reader_of(self.dispatcher.engine, request)
            with speaking(await readers_language(self.dispatcher.engine, request)):
                return help_page(reader, topic)

        await self.dispatcher.serve(interaction, work, likely_private=True)
