import logging
from functools import partialmethod

import pytest
from simcord import Env

from bot.gateway.client import Sawbones
from bot.rules.model.dice import RandomDice, Roll
from bot.store import open_store
from cogs import COGS
from tests.cogs.driver import Locales, Server
from tests.simulated import commands_worded_once, no_wait_for_the_disk, one_thread  # noqa: F401


@pytest.fixture(autouse=True)
def errors():
    """discord.py only logs what a button or an autocomplete raises. A test that expects an error takes it out."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(map(logging.Formatter().format, records))


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    """The totals that the bot's own dice show next. After those, each roll is its average, rounded down."""
    totals = []

    def roll(self, count, sides, purpose, cuts=None):
        return Roll(totals.pop(0) if totals else count * (sides + 1) // 2)

    monkeypatch.setattr(RandomDice, "roll", roll)
    return totals


@pytest.fixture(autouse=True)
def prompt_tracker(monkeypatch):
    """SimCord waits out a sleeping task in real time."""
    monkeypatch.setattr("bot.gateway.tracker.MERGE_SECONDS", 0)


@pytest.fixture(autouse=True)
def prompt_settling(monkeypatch):
    """If a last callback is still to run, SimCord would sleep 50 ms before looking again."""
    monkeypatch.setattr(Env, "_settle_internal", partialmethod(Env._settle_internal, idle=0.001))


@pytest.fixture
async def new_bot(tmp_path):
    """Each bot has its own connection to one database, and remembers nothing of the others."""
    stores = []

    async def build():
        stores.append(await open_store(f"sqlite:///{tmp_path / 'sawbones.db'}"))
        return Sawbones(stores[-1], COGS, shard_count=1)

    yield build
    for store in stores:
        await store.close()


@pytest.fixture
async def simcord_bot(new_bot):
    return await new_bot()


@pytest.fixture
async def server(simcord_env):
    return await Server.open(simcord_env)


@pytest.fixture
def locales(monkeypatch):
    return Locales(monkeypatch)


@pytest.fixture
def gm(server):
    return server.gm


@pytest.fixture
async def ann(server):
    await server.gm.does("/character add name:Ann hp:19 ht:12 player:@ann")
    return server.ann


@pytest.fixture
async def bob(server):
    """The party's healer."""
    await server.gm.does(
        "/character add name:Bob hp:12 iq:12 fp:14 first_aid:13 physician:12 surgery:12 "
        "spells:minor 14, major 14 player:@bob"
    )
    return server.bob


@pytest.fixture
def eve(server):
    """A member with no character."""
    return server.eve
