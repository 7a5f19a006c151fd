"""/infection."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.rulings import MAX_ANNOUNCEMENT, Announce, Infect, Overrule
from bot.gateway import pages
from cogs import complete
from cogs.options import Name, Topic, WoundNumber

_WHOSE, _WHICH, _WORDS = "Whose wound", "Which wound (default: all that wait)", "What the table hears, in your words"
Words = Range[str, 1, MAX_ANNOUNCEMENT]


class InfectionCog(Topic):
    infection = app_commands.Group(name="infection", description="GM: announce, overrule or start infections")

    @infection.command(description="GM: tell the table of an infection that awaits you")
    @app_commands.describe(character=_WHOSE, wound=_WHICH, text=_WORDS)
    @app_commands.autocomplete(character=complete.character, wound=complete.infected_wound)
    async def announce(
        self,
        interaction: discord.Interaction,
        character: Name,
        wound: WoundNumber | None = None,
        text: Words | None = None,
    ) -> None:
        await self.dispatcher.act(interaction, Announce(character=character, wound=wound, text=text))

    @infection.command(description="GM: take an infection away; the wound's modifier stays")
    @app_commands.describe(character=_WHOSE, wound=_WHICH)
    @app_commands.autocomplete(character=complete.character, wound=complete.infected_wound)
    async def overrule(
        self, interaction: discord.Interaction, character: Name, wound: WoundNumber | None = None
    ) -> None:
        await self.dispatcher.act(interaction, Overrule(character=character, wound=wound))

    @infection.command(description="GM: infect a wound, and announce it")
    @app_commands.describe(character=_WHOSE, wound="Which wound", text=_WORDS)
    @app_commands.autocomplete(character=complete.character, wound=complete.wound)
    async def start(
        self, interaction: discord.Interaction, character: Name, wound: WoundNumber, text: Words | None = None
    ) -> None:
        await self.dispatcher.act(interaction, Infect(character=character, wound=wound, text=text))

    @infection.command(description="GM: every infection, announced or not")
    async def list(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.infections)
