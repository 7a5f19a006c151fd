"""A server's data is deleted 30 days after the bot is removed from it. An outage is not a removal.

A question that nobody answered is deleted once it has lapsed.
"""

import logging
import time

import discord

from bot.engine.transactions import Engine
from bot.rules.model.character import DAY

log = logging.getLogger(__name__)

KEEP_DAYS = 30


async def sweep(client: discord.AutoShardedClient, engine: Engine) -> None:
    """Catch up on removals and returns that this process missed, then delete what has been left long enough."""
    store = engine.store
    now = int(time.time())
    stored = await store.servers()
    # `guilds` includes those in an outage. Only a connected shard's list can be believed.
    present = {guild.id for guild in client.guilds}
    count = client.shard_count or 1
    connected = {number for number, shard in client.shards.items() if not shard.is_closed()}
    ours = {server: removed for server, removed in stored.items() if (server >> 22) % count in connected}
    if returned := [server for server, removed in ours.items() if removed and server in present]:
        await store.set_removed(returned, None)
    if gone := [server for server, removed in ours.items() if not removed and server not in present]:
        await store.set_removed(gone, now)
    # Another process's server may have invited the bot back while that process was down.
    for server in await store.purge(now - KEEP_DAYS * DAY, spare=stored.keys() - ours.keys()):
        engine.cache.forget(server)
        log.info("Deleted the data of server %d, %d days after the bot left it", server, KEEP_DAYS)
    await engine.drop_lapsed_questions()
