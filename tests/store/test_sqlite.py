"""Durability, faults and costs that are SQLite's own."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.store import Commit, Erasure, StoreUnavailable, sqlite_file
from tests.store.samples import ANN, SERVER, TABLE, add, commit, entry, listed


@pytest.fixture
def url(sqlite_url):
    return sqlite_url


@pytest.fixture
def outsider(store, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        yield db


async def test_commits_are_synced_to_disk(store):
    for pragma, value in {"journal_mode": "wal", "synchronous": 2, "secure_delete": 1}.items():
        assert await store._writer.execute_fetchall(f"PRAGMA {pragma}") == [(value,)]


@pytest.mark.parametrize("how", ["erasure", "wipe", "purge"])
async def test_deleted_data_leaves_no_trace_in_the_files(store, path, how):
    def on_disk():
        return any(b"Rosalind" in file.read_bytes() for file in path.parent.glob("bot.db*"))

    text = json.dumps("Rosalind " * 2000)
    await add(store, documents={(TABLE, "hero"): text}, record=text, before=text, subjects=["Rosalind"])
    assert on_disk()
    if how == "purge":
        await store.mark_removed([SERVER], 1)
        await store.purge(2)
    else:
        deletion = {"wipe": TABLE} if how == "wipe" else {"erasure": Erasure(ANN, ["Rosalind"])}
        await add(store, documents={(TABLE, "hero"): None}, **deletion)
    assert not on_disk()


async def test_a_batch_takes_as_many_statements_as_one_commit(store):
    async def statements(servers):
        seen = []
        await store._writer.set_trace_callback(seen.append)
        commits = [commit(0, server, documents={(0, "a"): "1"}, people=[ANN], subjects=["a"]) for server in servers]
        assert set(await asyncio.gather(*map(store.commit, commits))) == {"saved"}
        return len(seen)

    assert await statements([1]) == await statements(range(2, 202)) == 8


async def test_a_lock_refuses_writes_but_not_reads(monkeypatch, opened, url, outsider):
    monkeypatch.setattr(sqlite_file, "LOCK_SECONDS", 0.05)
    store = await opened(url)
    await add(store)
    outsider.execute("BEGIN IMMEDIATE")
    outsider.execute("UPDATE servers SET seq = 99")
    for write in (store.commit(commit(1)), store.mark_removed([SERVER], 1)):
        with pytest.raises(StoreUnavailable, match="locked"):
            await write
    assert await store.load(SERVER) == (1, {})
    outsider.rollback()
    await add(store)


async def test_reads_do_not_queue_behind_a_waiting_writer(store, outsider):
    outsider.execute("BEGIN IMMEDIATE")
    waiting = asyncio.create_task(store.commit(commit()))
    for _ in range(5):
        assert await store.load(SERVER) == (0, {})
    outsider.rollback()
    assert await waiting == "saved"


async def test_a_full_database_refuses_only_what_does_not_fit(store):
    large = commit(documents={(0, "a"): "1" * 100_000})
    await store._writer.execute_fetchall("PRAGMA max_page_count = 1")  # It becomes the present size.
    refused, small = await asyncio.gather(store.commit(large), store.commit(commit(0, 1)), return_exceptions=True)
    assert (type(refused), str(refused), small) == (StoreUnavailable, "the database is full", "saved")
    await store._writer.execute_fetchall("PRAGMA max_page_count = 10000")
    assert await store.commit(large) == "saved"


async def test_a_read_only_connection_is_replaced(store):
    await store._writer.execute_fetchall("PRAGMA query_only = ON")  # File permissions do not bind root.
    with pytest.raises(StoreUnavailable, match="read-only"):
        await store.commit(commit())
    assert await store.commit(commit()) == "saved"


@pytest.mark.parametrize("stored_as", ["TEXT", "BLOB"])
@pytest.mark.parametrize("damage", [b'{"name": "A\xffn"}', b'{"name": "Ann"}\0, 1 2', b'{"name'])
async def test_damaged_text_loads_but_does_not_parse(store, outsider, damage, stored_as):
    await add(store, documents={(TABLE, "a"): "1", (0, "a"): "2"})
    outsider.execute(f"UPDATE documents SET body = CAST(? AS {stored_as}) WHERE campaign = 0", (damage,))
    outsider.execute(f"UPDATE journal SET record = CAST(? AS {stored_as})", (damage,))
    _, documents = await store.load(SERVER)
    assert documents[TABLE] == {"a": "1"}
    for text in (documents[0]["a"], (await store.latest(SERVER, TABLE)).record):
        with pytest.raises(json.JSONDecodeError):
            json.loads(text)


async def use(store, server):
    """Everything but `servers`, `purge` and an erasure."""
    await add(store, server, campaign=5, subjects=["a"], documents={(5, "a"): "1"})
    seq, _ = await store.load(server)
    await add(store, server, once="button", undone=seq, wipe=5, documents={(5, "a"): None}, people=[1])
    await store.check(server, "no such key", "no such button")
    await store.entry(server, "key 1")
    await store.latest(server, TABLE)
    await store.latest(server, 0)
    await listed(store, server, limit=5)
    await listed(store, server, campaign=0, limit=5)
    await listed(store, server, limit=5, subject="a", before=20)
    await listed(store, server, limit=5, subject="rare")
    await store.servers_of(2)
    await store.mark_removed([server], 1)


async def fill(store, server, length):
    kinds = ["action", "undone", "past", "aside"]  # in runs, so that the newest of a kind lies far back
    entries = [entry(n + 1, kind=kinds[n * 4 // length], once=str(n), subjects=["a"]) for n in range(length)]
    await store.commit(Commit(server, 0, entries, {(0, "a"): "1"}, [ANN]))


async def test_no_query_plan_scans_a_table(store, outsider):
    statements = []
    for db in (store._reader, store._writer):
        await db.set_trace_callback(statements.append)
    await use(store, SERVER)
    plans = [row[3].split()[:2] for sql in statements for row in outsider.execute(f"EXPLAIN QUERY PLAN {sql}")]
    tables = {"servers", "documents", "journal", "subjects", "people"}
    assert {step[1] for step in plans if step[0] == "SEARCH"} >= tables
    assert not {step[1] for step in plans if step[0] == "SCAN"} & tables


async def test_work_does_not_grow_with_the_journal_or_the_servers(store):
    async def instructions(server):
        steps = []
        for db in (store._reader, store._writer):
            await db.set_progress_handler(lambda: steps.append(1), 1)
        await use(store, server)
        for db in (store._reader, store._writer):
            await db.set_progress_handler(None, 1)
        return len(steps)

    await fill(store, 1, 40)
    small = await instructions(1)
    await fill(store, 2, 4000)
    await asyncio.gather(*(fill(store, server, 4) for server in range(3, 1000)))
    assert await instructions(2) < small * 1.1
