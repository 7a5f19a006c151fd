"""`sawbones run`: the bot, until a signal stops it."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

from bot.cli.failures import discord_explained, token_of
from bot.gateway.client import Sawbones
from bot.settings import Environment
from bot.store import open_store
from cogs import COGS

log = logging.getLogger("bot")

# The event loop gives up the interpreter at each of a command's dozens of system calls, and while a thread is busy it
# waits this long to get it back. Python's own 5 ms would add up to a wait that people notice.
SWITCH_SECONDS = 0.0001
# discord.py leaves a dozen objects of garbage for each edit, deferral or file. A search for them in a rush would also
# go through every command under way, so it waits for a lull, unless there are very many.
GARBAGE_THRESHOLDS = (40_000, 1, 1)
GARBAGE_IN_A_LULL = 1000
LULL_SECONDS = 0.2


async def run(environment: Environment) -> None:
    token = token_of(environment)
    store = await open_store(environment.database_url)
    bot = Sawbones(store, COGS, environment.shard_count, environment.shard_ids)
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(*GARBAGE_THRESHOLDS)
    gc.collect()
    gc.freeze()  # What is loaded by now lives for ever, and need not be searched for garbage again.
    try:
        with discord_explained():
            await _until_stopped(bot, token)
    finally:
        await store.close()
    log.info("Stopped")


async def _collect_garbage(bot: Sawbones) -> None:
    while True:
        await asyncio.sleep(LULL_SECONDS)
        if bot.dispatcher.idle and gc.get_count()[0] > GARBAGE_IN_A_LULL:
            gc.collect(1)  # the oldest generation holds every server's channels and roles


async def _until_stopped(bot: Sawbones, token: str) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with bot:
        running = asyncio.create_task(bot.start(token))
        stopping = asyncio.create_task(stop.wait())
        collecting = asyncio.create_task(_collect_garbage(bot))
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        collecting.cancel()
        if running.done():
            running.result()
        running.cancel()
