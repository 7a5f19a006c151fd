"""Faults that are PostgreSQL's own, and moving to it."""

import asyncio
import sqlite3
from contextlib import closing, suppress

import asyncpg
import pytest

from bot.store import (
    Commit,
    OutcomeUnknown,
    StoreUnavailable,
    StoreUnusable,
    copy_database,
    open_store,
    postgres,
    try_database,
)
from tests.postgres import execute
from tests.store.samples import ANN, SERVER, TABLE, add, commit, entry, listed


class Cable:
    """A relay to the cluster that breaks at the next COMMIT, having delivered it or not."""

    def __init__(self, port):
        self.port, self.armed, self.delivers, self.mends = port, False, False, True
        self.cuts = 0

    async def relay(self, reader, writer):
        with closing(writer):
            if self.cuts and not self.mends:
                return
            answers, questions = await asyncio.open_connection("127.0.0.1", self.port)
            with closing(questions):
                back = asyncio.create_task(self._answer(answers, writer))
                while data := await reader.read(65536):
                    if self.armed and b"COMMIT" in data:
                        self.armed, self.cuts = False, self.cuts + 1
                        questions.write(data if self.delivers else b"")
                        break
                    questions.write(data)
                back.cancel()

    async def _answer(self, answers, writer):
        with suppress(ConnectionError):
            while data := await answers.read(65536):
                writer.write(data)
        writer.close()


@pytest.fixture
async def cable(cluster):
    cable = Cable(cluster.port)
    with closing(await asyncio.start_server(cable.relay, "127.0.0.1", 0)) as server:
        cable.url = cluster.url.replace(str(cluster.port), str(server.sockets[0].getsockname()[1]))
        yield cable


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(postgres, "RETRY_SECONDS", 0.1)


@pytest.mark.parametrize("delivers", [True, False])
async def test_a_commit_that_is_cut_off_is_saved_once(cable, opened, delivers):
    store = await opened(cable.url)
    cable.armed, cable.delivers = True, delivers
    assert await store.commit(commit()) == "saved"
    assert (cable.cuts, await listed(store)) == (1, [1])


@pytest.mark.parametrize("delivers", [True, False])
async def test_a_batch_that_is_cut_off_is_saved_once(cable, opened, delivers):
    store = await opened(cable.url)
    cable.armed, cable.delivers = True, delivers
    servers = range(1, 9)
    assert await asyncio.gather(*(store.commit(commit(0, server)) for server in servers)) == ["saved"] * 8
    assert [await listed(store, server) for server in servers] == [[1]] * 8
    assert cable.cuts == 1


async def test_commits_that_wait_together_are_one_transaction(postgres_url, opened):
    store = await opened(postgres_url)
    await asyncio.gather(*(store.commit(commit(0, server)) for server in range(1, 51)))
    (counts,) = await store._fetch("SELECT count(*), count(DISTINCT CAST(xmin AS TEXT)) FROM journal")
    assert tuple(counts) == (50, 1)


async def test_a_commit_that_cannot_be_traced_says_so(cable, opened, impatient):
    store = await opened(cable.url)
    cable.armed, cable.mends = True, False
    with pytest.raises(OutcomeUnknown):
        await store.commit(commit())


async def test_a_stopped_database_refuses_and_then_recovers(cluster, opened, impatient):
    store = await opened(cluster.url)
    await add(store)
    cluster.stop()
    with pytest.raises(StoreUnavailable, match="out of reach") as refusal:
        await store.commit(commit(1))
    assert refusal.type is StoreUnavailable
    with pytest.raises(StoreUnusable, match="Cannot reach"):
        await open_store(cluster.url)
    cluster.start()
    await add(store)


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_a_restart_in_mid_burst_loses_and_doubles_nothing(cluster, opened, monkeypatch, mode):
    monkeypatch.setattr(postgres, "RETRY_SECONDS", 60)
    store = await opened(cluster.url)
    await add(store, 1)
    restart = asyncio.create_task(asyncio.to_thread(cluster.restart, mode))

    async def play(server):
        seq, _ = await store.check(server)
        while not restart.done():
            assert await store.commit(commit(seq, server)) == "saved"
            seq += 1
        assert await listed(store, server, limit=seq + 1) == list(range(seq, 0, -1))

    await asyncio.gather(restart, *map(play, range(1, 21)))


async def test_a_read_only_database_refuses_and_then_recovers(cluster, opened):
    store = await opened(cluster.url)
    await execute(cluster.url, "ALTER DATABASE postgres SET default_transaction_read_only = on")
    with pytest.raises(StoreUnavailable, match="read-only"):
        await store.commit(commit())
    await execute(cluster.url, "BEGIN READ WRITE; ALTER DATABASE postgres RESET ALL; COMMIT")
    await add(store)


async def test_a_locked_server_holds_up_no_other(postgres_url, opened, monkeypatch):
    monkeypatch.setitem(postgres._SETTINGS, "lock_timeout", "50ms")
    store = await opened(postgres_url)
    await add(store)
    outsider = await asyncpg.connect(postgres_url)
    try:
        await outsider.execute("BEGIN; UPDATE servers SET seq = 99")
        commits = [store.commit(commit(1)), store.commit(commit(0, 7))]
        refusal, other = await asyncio.gather(*commits, return_exceptions=True)
        assert (str(refusal), other) == ("the database is locked", "saved")
    finally:
        await outsider.close()
    await add(store)


async def test_trying_a_database_makes_no_tables_and_finds_it_read_only(postgres_url, opened):
    assert "can be read and written" in await try_database(postgres_url)
    await execute(postgres_url, "CREATE TABLE servers (); DROP TABLE servers")
    await opened(postgres_url)
    with pytest.raises(StoreUnusable, match="read-only"):
        await try_database(f"{postgres_url}&default_transaction_read_only=on")


async def test_another_programs_tables_are_refused(postgres_url):
    await execute(postgres_url, "CREATE TABLE people (name TEXT)")
    with pytest.raises(StoreUnusable, match="another program"):
        await open_store(postgres_url)


async def test_a_copy_holds_everything(sqlite_url, path, postgres_url, opened):
    source = await opened(sqlite_url)
    entries = [entry(seq, once=str(seq), before="[1]", subjects=[str(seq % 2)]) for seq in range(1, 501)]
    await source.commit(Commit(SERVER, 0, entries, {(TABLE, "a"): '"🩸\\u0000"', (0, "a"): "1"}, [ANN]))
    await add(source, 7)
    await source.set_removed([7], 100)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("UPDATE documents SET body = x'ff00' WHERE campaign = 0")

    async def everything(store):
        lines = await store.history(SERVER, TABLE, 500, "1")
        newest = await store.latest(SERVER, TABLE)
        return await store.load(SERVER), await store.servers(), await store.servers_of(ANN), lines, newest

    expected = await everything(source)
    await source.close()
    assert await copy_database(sqlite_url, postgres_url) == 2
    target = await opened(postgres_url)
    assert await everything(target) == expected
    await add(target)
    with pytest.raises(StoreUnusable, match="already holds"):
        await copy_database(sqlite_url, postgres_url)
    with pytest.raises(StoreUnusable, match="from a sqlite"):
        await copy_database(postgres_url, sqlite_url)


async def test_a_failed_copy_leaves_the_target_empty(sqlite_url, postgres_url, opened):
    source = await opened(sqlite_url)
    await add(source, people=[ANN])
    await source.close()
    target = await opened(postgres_url)
    await execute(postgres_url, "ALTER TABLE people ADD CHECK (user_id = 0)")
    with pytest.raises(StoreUnusable, match="people"):
        await copy_database(sqlite_url, postgres_url)
    assert await target.servers() == {}
