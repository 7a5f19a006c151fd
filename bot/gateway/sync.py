"""Registering commands with Discord, only when they differ from what it has."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord.ext import commands

from bot.gateway import command_mentions
from bot.gateway.descriptions import Translator
from bot.gateway.internals import registered_commands
from bot.gateway.reply import UNREACHABLE

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 15  # discord.py sleeps through a rate limit, and the one on new commands lasts up to a day.
_COMPARED = (
    "name", "description", "type", "value", "required", "autocomplete", "min_value", "max_value", "min_length",
    "max_length",
)  # fmt: skip
_LOCALISED = ("name_localizations", "description_localizations")
_UNORDERED = ("channel_types", "contexts", "integration_types")


def outline(node: Mapping[str, Any]) -> dict[str, Any]:
    """A command, option or choice without what Discord adds to it, or leaves out when false or empty."""
    own = {key: node[key] for key in _COMPARED if node.get(key) not in (None, "") and node[key] is not False}
    own |= {key: node[key] for key in _LOCALISED if node.get(key)}
    own |= {key: sorted(node[key]) for key in _UNORDERED if node.get(key)}
    return own | {key: [outline(child) for child in node[key]] for key in ("options", "choices") if node.get(key)}


def _by_name(nodes: Iterable[Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    return {node["name"]: outline(node) for node in nodes}


async def sync_commands(bot: commands.AutoShardedBot, *, starting: bool = False) -> bool:
    """Says whether Discord has today's commands. A failure stops only a bot that is starting with none at all."""
    translator = Translator()
    await bot.tree.set_translator(translator)
    registered = None
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            registered = await registered_commands(bot)
            command_mentions.learn(registered)
            ours = [await command.get_translated_payload(bot.tree, translator) for command in bot.tree.get_commands()]
            if _by_name(registered) != _by_name(ours):
                command_mentions.learn(command.to_dict() for command in await bot.tree.sync())
                log.info("Commands have changed, and are registered anew")
    except UNREACHABLE as error:
        if starting and registered == []:
            raise
        reason = str(error) or "Discord took too long"
        log.warning("Commands could not be registered. The old ones stay, until a later try: %s", reason)
        return False
    finally:
        await bot.tree.set_translator(None)
    return True


async def fetch_commands(bot: commands.AutoShardedBot) -> bool:
    """For a process that leaves the registering to another. Says whether it has the id of every command."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            registered = await bot.tree.fetch_commands()
    except UNREACHABLE as error:
        log.warning("Commands cannot be clicked in cards, until a later try: %s", error)
        return False
    command_mentions.learn(command.to_dict() for command in registered)
    return {command.name for command in registered} >= {command.name for command in bot.tree.get_commands()}
