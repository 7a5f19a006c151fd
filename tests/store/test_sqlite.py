"""Durability, batching and faults that are SQLite's own."""

import asyncio
import json
import os
import sqlite3
from contextlib import closing

import pytest

from bot.store import Erasure, Revision, StoreUnavailable, StoreUnusable, open_store, sqlite_file, try_database
from bot.store.batches import MAX_BATCH
from tests.store.samples import ANN, SERVER, TABLE, add, commit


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
        await store.set_removed([SERVER], 1)
        await store.purge(2)
    else:
        erasure = Erasure(ANN, 0, 1, [Revision(TABLE, 1, "{}", dropped=["Rosalind"])])
        deletion = {"wipe": TABLE} if how == "wipe" else {"erasure": erasure}
        await add(store, documents={(TABLE, "hero"): None}, **deletion)
    assert not on_disk()


async def test_a_batch_takes_as_many_statements_as_one_commit(store):
    async def statements(servers):
        seen = []
        await store._writer.set_trace_callback(seen.append)
        commits = [commit(0, server, documents={(0, "a"): "1"}, people=[ANN], subjects=["a"]) for server in servers]
        assert set(await asyncio.gather(*map(store.commit, commits))) == {"saved"}
        return len(seen)

    assert await statements([1]) == await statements(range(2, 2 + MAX_BATCH)) == 8


async def test_a_lock_refuses_writes_but_not_reads(monkeypatch, opened, url, outsider):
    monkeypatch.setattr(sqlite_file, "LOCK_SECONDS", 0.05)
    store = await opened(url)
    await add(store)
    outsider.execute("BEGIN IMMEDIATE")
    outsider.execute("UPDATE servers SET seq = 99")
    for write in (store.commit(commit(1)), store.set_removed([SERVER], 1)):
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


@pytest.mark.parametrize("name", ["bot.db", "bot.db-wal", "bot.db-shm"])
@pytest.mark.parametrize("replaced", [False, True])
async def test_a_file_that_is_gone_refuses_every_change_until_it_is_back(store, path, name, replaced, caplog):
    file = path.with_name(name)
    moved = file.rename(path.with_name("elsewhere"))
    if replaced:
        file.touch()
    for write in (store.commit(commit()), store.set_removed([SERVER], 1)):
        with pytest.raises(StoreUnavailable, match="moved or removed"):
            await write
    (record,) = caplog.records
    assert f"{file}." in record.getMessage()
    moved.replace(file)
    assert await store.commit(commit()) == "saved"


async def test_a_database_behind_a_link_is_watched_where_it_really_is(opened, path, tmp_path):
    link = tmp_path / "link.db"
    link.symlink_to(path)
    store = await opened(f"sqlite:///{link}")
    await add(store)
    path.with_name("bot.db-wal").unlink()
    with pytest.raises(StoreUnavailable, match="moved or removed"):
        await add(store)


@pytest.mark.parametrize("name", ["bot.db", "bot.db-wal", "bot.db-shm", "."])
@pytest.mark.parametrize("attempt", [open_store, try_database])
async def test_a_read_only_start_names_the_culprit_and_the_companions(store, url, path, monkeypatch, name, attempt):
    culprit = path.parent / name
    monkeypatch.setattr(os, "access", lambda file, mode: file != culprit)  # File permissions do not bind root.
    with pytest.raises(StoreUnusable, match=r"bot\.db-wal and bot\.db-shm") as refusal:
        await attempt(url)
    assert str(refusal.value).startswith(f"{culprit} is read-only")


async def test_a_clean_stop_keeps_what_was_in_a_removed_log(opened, url, path):
    store = await open_store(url)
    await add(store)
    for companion in sqlite_file.companions(path):
        companion.unlink()
    await store.close()
    assert await (await opened(url)).check(SERVER) == (1, False)


async def test_a_database_moved_without_its_log_is_made_whole(opened, url, path):
    store = await open_store(url)
    await add(store)
    moved = path.rename(path.with_name("elsewhere.db"))
    await store.close()
    assert await (await opened(f"sqlite:///{moved}")).check(SERVER) == (1, False)
