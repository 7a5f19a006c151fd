"""A table at which to play against the real process, and what must be true of it afterwards."""

import asyncio
import itertools
import json
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager

from tests.loopback import Discord, until, world
from tests.process.warm import warm

PATIENCE = 60
MERGE_SECONDS = 0.5  # of the tracker's edits, in a process that tests share


def sql(file, statement, *values):
    with closing(sqlite3.connect(file, timeout=PATIENCE, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


@contextmanager
def locked(file):
    with closing(sqlite3.connect(file, timeout=PATIENCE, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


def label(message, verb):
    """A button's label, found by its id, which never changes."""
    return next(part["label"] for part in message.components if f":{verb}:" in part.get("custom_id", ""))


class Host:
    """A loopback Discord, and a folder in which to run the bot against it."""

    def __init__(self, discord, home):
        self.discord, self.home, self.database = discord, home, home / "bot.db"
        self._guilds = itertools.count()

    @property
    def log(self):
        return (self.home / "bot.log").read_text()

    def bot(self, **env):
        return self.discord.bot(warm(), self.home, **env)

    async def logged(self, words, times=1):
        await until(lambda: self.log.count(words) >= times, PATIENCE)

    async def run(self, *arguments, typed="", **env):
        """The exit code and the output of a command that ends by itself."""
        folder = self.home / "shell"
        folder.mkdir(exist_ok=True)
        (folder / "bot.log").write_text("")
        env.setdefault("DATABASE_URL", f"sqlite:///{self.database}")
        async with self.discord.launch(warm(*arguments, typed=typed), folder, **env) as process:
            return await asyncio.wait_for(process.wait(), PATIENCE), (folder / "bot.log").read_text()

    async def table(self):
        """The next unused server, with Ann in it."""
        table = Table(self.discord, next(self._guilds))
        await table.add("Ann", player="@ann")
        return table


@asynccontextmanager
async def hosting(home, guilds=4, shards=1):
    async with Discord(guilds, shards).serving() as discord:
        discord.ack_deadline = discord.reply_deadline = PATIENCE  # A busy machine must not fail a test.
        yield Host(discord, home)
        assert not discord.faults


async def stop(process):
    process.terminate()
    assert await asyncio.wait_for(process.wait(), PATIENCE) == 0


class Table:
    """One server. Each `hit` is a wound with a note of its own, so that a lost or doubled one can be named."""

    def __init__(self, discord, guild):
        self.discord, self.guild, self.id = discord, guild, world.guild_id(guild)
        self.via = None
        self.confirmed, self.unanswered = set(), set()
        self._notes = (f"blow-{number}-" for number in itertools.count())

    def slash(self, command, who="gm", channel="table", repeat=1, via=None, **options):
        return self.discord.slash(who, command, options, self.guild, channel, repeat=repeat, via=via or self.via)

    def said(self, channel="table"):
        return self.discord.said(channel, self.guild)

    async def add(self, name, **options):
        assert not (await self.slash("character add", name=name, hp=500, ht=12, **options)).private

    async def hit(self, **how):
        note = next(self._notes)
        self.unanswered.add(note)
        reply = await self.slash("wound", target="Ann", damage="1 cr", note=note, **how)
        if "may or may not" not in reply.text:
            self.unanswered.remove(note)
        if not reply.private:
            self.confirmed.add(note)
        return reply

    async def export(self, **how):
        (content,) = (await self.slash("export", **how)).files.values()
        return json.loads(content)

    async def characters(self, **how):
        return (await self.export(**how))["summary"]["characters"]

    async def audit(self, **how):
        """Each confirmed hit stands once, each unanswered one at most once, and no other. Gives their number."""
        ann = (await self.characters(**how))["Ann"]
        notes = [wound["note"] for wound in ann["wounds"].values()]
        assert len(notes) == len(set(notes))
        assert self.confirmed <= set(notes) <= self.confirmed | self.unanswered
        assert ann["hp"] == 500 - len(notes)
        return len(notes)


@asynccontextmanager
async def burst(tables, each=40):
    """A stream of hits on every table. The block begins once some are answered, and its end gives up the rest."""
    under_way = asyncio.Semaphore(8 * len(tables))  # so that the bot cannot be through them all by then

    async def hit(table):
        async with under_way:
            await table.hit()

    hits = [asyncio.create_task(hit(table)) for _ in range(each) for table in tables]
    try:
        await asyncio.gather(*hits[:5])
        yield hits
    finally:
        for task in hits:
            task.cancel()
        await asyncio.gather(*hits, return_exceptions=True)
