"""Registering commands with Discord, only when they differ from what it has."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from typing import Any

import aiohttp
import discord
from discord.ext import commands

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 15  # discord.py sleeps through a rate limit, and the one on new commands lasts up to a day.
_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
_COMPARED = (
    "name", "description", "type", "value", "required", "autocomplete", "min_value", "max_value", "min_length",
    "max_length",
)  # fmt: skip
_UNORDERED = ("channel_types", "contexts", "integration_types")


def outline(node: Mapping[str, Any]) -> dict[str, Any]:
    """A command, option or choice without what Discord adds to it, or leaves out when false or empty."""
    own = {key: node[key] for key in _COMPARED if node.get(key) is not None and node[key] is not False}
    own |= {key: sorted(node[key]) for key in _UNORDERED if node.get(key)}
    return own | {key: [outline(child) for child in node[key]] for key in ("options", "choices") if node.get(key)}


def _by_name(nodes: Iterable[Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    return {node["name"]: outline(node) for node in nodes}


async def sync_commands(bot: commands.AutoShardedBot, *, starting: bool = False) -> bool:
    """Says whether Discord has today's commands. A failure stops only a bot that is starting with none at all."""
    assert bot.application_id is not None  # set at login
    registered = None
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            # The raw payloads, because discord.py's own model of a fetched command drops some of what is compared.
            registered = await bot.http.get_global_commands(bot.application_id)
            if _by_name(registered) != _by_name(command.to_dict(bot.tree) for command in bot.tree.get_commands()):
                await bot.tree.sync()
                log.info("Commands have changed, and are registered anew")
    except _FAILURES as error:
        if starting and registered == []:
            raise
        reason = str(error) or "Discord took too long"
        log.warning("Commands could not be registered. The old ones stay, until a later try: %s", reason)
        return False
    return True
