"""The floor: a discord.py bot that answers with a fixed embed and does nothing else."""

import logging
import os

import discord
from discord import app_commands
from discord.ext import commands


class Floor(commands.Bot):
    async def setup_hook(self) -> None:
        self.tree.add_command(wound)
        await self.tree.sync()


@app_commands.command(description="Do nothing")
async def wound(interaction: discord.Interaction, target: str, damage: str) -> None:
    await interaction.response.send_message(embed=discord.Embed(title=target, description=damage))


if __name__ == "__main__":
    bot = Floor(commands.when_mentioned, intents=discord.Intents(guilds=True), max_messages=None)
    bot.run(os.environ["DISCORD_TOKEN"], log_level=logging.ERROR)
