"""/undo, /history, /export, /privacy and /help."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.cards.card import Card
from bot.cards.help import FIRST, PAGES, help_page
from bot.engine.actions.privacy import AskToErase
from bot.engine.actions.undo import Undo
from bot.engine.context import Request
from bot.gateway import pages
from cogs import complete
from cogs.options import CAMPAIGN, Name, Topic, WoundNumber


class RecordsCog(Topic):
    privacy = app_commands.Group(name="privacy", description="Your own data")

    @app_commands.command(description="Take back the latest action, whole")
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.act(interaction, Undo())

    @app_commands.command(description="What has happened, latest first")
    @app_commands.describe(character="Only this character", wound="Only this wound, healed or not")
    @app_commands.autocomplete(character=complete.character, wound=complete.wound)
    async def history(
        self, interaction: discord.Interaction, character: Name | None = None, wound: WoundNumber | None = None
    ) -> None:
        await self.dispatcher.show(interaction, lambda ctx: pages.history(ctx, character, wound))

    @app_commands.command(description="GM: the whole campaign as a file, to keep or to restore")
    @app_commands.describe(name=CAMPAIGN)
    @app_commands.autocomplete(name=complete.campaign)
    async def export(self, interaction: discord.Interaction, name: Name | None = None) -> None:
        await self.dispatcher.show(interaction, pages.export, name)

    @privacy.command(description="Erase your characters and your name from Sawbones, on every server")
    async def erase(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.act(interaction, AskToErase())

    @app_commands.command(description="How to play, a page to a topic")
    @app_commands.describe(topic="What to read about")
    @app_commands.choices(topic=[Choice(name=page.label, value=key) for key, page in PAGES.items()])
    async def help(self, interaction: discord.Interaction, topic: str = FIRST) -> None:
        async def work(request: Request) -> Card:
            return help_page(topic)

        await self.dispatcher.serve(interaction, work, likely_private=True)
