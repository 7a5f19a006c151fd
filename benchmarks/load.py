"""Time a command on the real process beside a bot that does nothing, on the loopback Discord. Linux only.

Both run in turns, so that a busy spell on the machine slows both. Each round is 50 commands one after another, for
latency, and then 200 at once, for throughput.
"""

import argparse
import asyncio
import itertools
import os
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.engine.actions.base import Action
from bot.engine.actions.correcting import Adjust
from bot.engine.actions.injury.fighting import StartFight
from bot.engine.actions.injury.hurting import Strike
from bot.engine.actions.roster.characters import AddCharacter
from bot.engine.actions.roster.sheet_edits import SheetEdits
from bot.engine.context import Caller, Request
from bot.engine.results import Done
from bot.engine.transactions import Engine
from bot.store import open_store
from tests.loopback import SAWBONES, Discord, Message, world

SERIAL, BURST = 50, 200
FLOOR = [sys.executable, str(Path(__file__).with_name("floor_bot.py"))]
HIT_POINTS = 19
FIGHTERS = 10


async def seed(url: str, servers: int, roster: int, past: int, fighting: bool) -> None:
    """Make the characters and their fights, and give the first server a journal of so many actions."""
    store, keys = await open_store(url), itertools.count()
    engine, gm = Engine(store), Caller(int(world.USERS["gm"]), manages=True)

    async def play(server: int, action: Action) -> None:
        result = await engine.perform(Request(world.guild_id(server), 1, gm, f"seed{next(keys)}"), action)
        assert isinstance(result, Done), result

    try:
        hero = SheetEdits(hp=HIT_POINTS, ht=12)
        add = AddCharacter(name="Hero", edits=hero, player=int(world.USERS["ann"]), count=roster, first=1)
        await asyncio.gather(*(play(server, add) for server in range(servers)))
        if fighting:
            await asyncio.gather(*(play(server, StartFight()) for server in range(servers)))
        for _ in range(past // 2):
            await play(0, Strike(target="Hero 1", damage="1 cr"))
            await play(0, Adjust(character="Hero 1", points=0))
    finally:
        await store.close()


class Meter:
    """One bot under load."""

    def __init__(self, discord: Discord, pid: int, command: str, servers: int, roster: int) -> None:
        self.command = command
        self.discord, self.proc, self.servers, self.roster = discord, Path(f"/proc/{pid}"), servers, roster
        self.first_cpu, self.first_requests = self.cpu_seconds(), discord.requests
        self.latencies: list[float] = []
        self.rates: list[float] = []
        self.memory: list[float] = []
        self.sent = self.lost = 0

    def cpu_seconds(self) -> float:
        fields = (self.proc / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def options(self) -> dict[str, str]:
        if self.command == "fight next":
            return {}
        spared = int(self.command == "hit")  # the first has the turn, and strikes the others
        target = self.sent // self.servers % (self.roster - spared) + spared + 1
        return {"target": f"Hero {target}", "damage": "1 cr"}

    async def hit(self) -> None:
        self.sent += 1
        options = self.options()
        try:
            reply: Message = await self.discord.slash("gm", self.command, options, self.sent % self.servers)
            self.lost += reply.private
        except TimeoutError:
            self.lost += 1

    async def round(self) -> None:
        for _ in range(SERIAL):
            start = time.perf_counter()
            await self.hit()
            self.latencies.append(time.perf_counter() - start)
        start = time.perf_counter()
        await asyncio.gather(*(self.hit() for _ in range(BURST)))
        self.rates.append(BURST / (time.perf_counter() - start))
        self.memory.append(int((self.proc / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20)

    @property
    def rate(self) -> float:
        return statistics.median(self.rates)

    def __str__(self) -> str:
        cpu, calls = self.cpu_seconds() - self.first_cpu, self.discord.requests - self.first_requests
        quarters = ", ".join(f"{self.memory[(len(self.memory) * n - 1) // 4]:.0f}" for n in (1, 2, 3, 4))
        return (
            f"median {statistics.median(self.latencies) * 1000:.1f} ms, {self.rate:.0f}/s, "
            f"CPU {cpu * 1000 / self.sent:.2f} ms and {calls / self.sent:.2f} API calls each, "
            f"{self.lost} of {self.sent} late or refused; MiB by quarter: {quarters}"
        )


@asynccontextmanager
async def running(
    program: list[str], command: str, home: Path, url: str, servers: int, roster: int
) -> AsyncIterator[Meter]:
    async with Discord(servers).serving() as discord, discord.bot(program, home, DATABASE_URL=url) as process:
        await asyncio.sleep(3)  # discord.py waits 2 seconds for the last server before it is ready
        yield Meter(discord, process.pid, command, servers, roster)


async def main(given: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        url = given.database or f"sqlite:///{home / 'bot.db'}"
        fighting = given.command != "wound"
        roster = given.roster or (FIGHTERS if fighting else 5)
        await seed(url, given.servers, roster, given.past, fighting)
        shape = (home, url, given.servers, roster)
        async with running(FLOOR, "wound", *shape) as floor, running(SAWBONES, given.command, *shape) as ours:
            for _ in range(given.rounds):
                await floor.round()
                await ours.round()
            print(f"floor     {floor}\nSawbones  {ours}")
        print(f"throughput ×{ours.rate / floor.rate:.2f}, memory ×{ours.memory[-1] / floor.memory[-1]:.2f}")
        if not given.database:
            store = await open_store(url)  # closing the last connection folds the log into the file
            await store.close()
            actions = given.servers * (1 + fighting) + given.past + ours.sent
            print(f"database  {(home / 'bot.db').stat().st_size / actions:.0f} bytes for each of {actions} actions")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", choices=["wound", "hit", "fight next"], default="wound")
    parser.add_argument("--servers", type=int, default=100)
    parser.add_argument("--roster", type=int, help="characters in each server (default: 5, or 10 in a fight)")
    parser.add_argument("--past", type=int, default=0, help="actions already in the first server's journal")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--database", help="an empty PostgreSQL database on 127.0.0.1 (default: a new SQLite file)")
    asyncio.run(main(parser.parse_args()))
