"""While Discord keeps some servers' answers waiting, others are served, and what waits is bounded."""

import asyncio
import time
from types import SimpleNamespace

import discord
import pytest

from bot.engine.actions.character_add import CharacterAddAction
from bot.engine.transactions import Engine
from bot.gateway import pages, reply, throttle
from bot.gateway.dispatcher import Dispatcher
from bot.store import open_store
from tests.loopback import until, world

AT_ONCE, QUEUE_LENGTH = 3, 5
STUCK_SECONDS = 30  # only so that a fault fails the test, and does not hang it


class StalledDiscord:
    """Takes every answer, but confirms those of the `stalled` servers only when `mended`."""

    def __init__(self, store):
        self.client = discord.Client(intents=discord.Intents(guilds=True))
        self.dispatcher = Dispatcher(self.client, Engine(store))
        self.stalled = set()
        self.mended = asyncio.Event()
        self.answers = []
        self._ids = world.snowflakes(time.time)

    def interaction(self, server):
        async def send_message(embed, **rest):
            self.answers.append((server, f"{embed.title} {embed.description}"))
            if server in self.stalled:
                await self.mended.wait()
            return SimpleNamespace(message_id=next(self._ids))

        state = self.client._connection
        state.user = discord.ClientUser(state=state, data=world.BOT)
        state._add_guild_from_data({"id": world.guild_id(server), "name": "Table"})
        event = world.interaction(str(next(self._ids)), "gm", server, "table")
        interaction = discord.Interaction(data=event | {"type": 2}, state=state)
        interaction._cs_response = SimpleNamespace(send_message=send_message)
        return interaction

    def add(self, server, name):
        return asyncio.create_task(self.dispatcher.serve(self.interaction(server), CharacterAddAction(name=name)))

    def show(self, server, view):
        return asyncio.create_task(self.dispatcher.show(self.interaction(server), view))


@pytest.fixture
async def stall(tmp_path, monkeypatch):
    monkeypatch.setattr(throttle, "AT_ONCE", AT_ONCE)
    monkeypatch.setattr(throttle, "QUEUE_LENGTH", QUEUE_LENGTH)
    monkeypatch.setattr(reply, "DEFER_AFTER", STUCK_SECONDS)
    monkeypatch.setattr("bot.gateway.interaction_age.InteractionAge.age", lambda self, lag: 0)
    store = await open_store(f"sqlite:///{tmp_path / 'bot.db'}")
    stall = StalledDiscord(store)
    yield stall
    stall.mended.set()
    await stall.dispatcher.close()
    await store.close()


async def test_stalled_servers_hold_nothing_that_another_needs(stall):
    stall.stalled = set(range(1, 41))
    waiting = [stall.add(server, name) for server in stall.stalled for name in ("Ann", "Bob")]
    waiting += [stall.show(server, pages.export) for server in stall.stalled]  # by way of a lane
    await until(lambda: len(stall.answers) == len(waiting), STUCK_SECONDS)
    async with asyncio.timeout(STUCK_SECONDS):
        await stall.add(99, "Eve")
        await stall.show(99, pages.export)
    assert [server for server, _ in stall.answers[-2:]] == [99, 99]
    assert "Eve" in stall.answers[-2][1]
    assert not any(each.done() for each in waiting)


async def test_a_flood_waits_then_is_refused_then_is_not_kept(stall):
    stall.stalled = {1}
    flood = [stall.add(1, f"Orc {number}") for number in range(100)]
    await until(lambda: len(stall.answers) == AT_ONCE + QUEUE_LENGTH, STUCK_SECONDS)
    assert sum("wait a few seconds" in text for _, text in stall.answers) == QUEUE_LENGTH
    assert sum(not each.done() for each in flood) == 2 * QUEUE_LENGTH
    await stall.add(2, "Eve")
    assert "Eve" in stall.answers[-1][1]

    stall.mended.set()
    await asyncio.gather(*flood)
    await stall.add(1, "Ann")
    names = (await stall.dispatcher.engine.cache.current(world.guild_id(1))).campaigns[0].listings
    assert set(names) == {"ann", *(f"orc {number}" for number in range(QUEUE_LENGTH))}
