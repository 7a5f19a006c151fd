"""A command's cost depends neither on the journal's length nor on the number of servers."""

import asyncio
import json
import sqlite3
from contextlib import closing

import asyncpg

from bot.store import Commit, postgres
from tests.store.samples import ANN, SERVER, TABLE, add, entry, listed


async def use(store, server):
    """Everything but `servers`, `purge` and an erasure."""
    await add(store, server, campaign=5, subjects=["a"], documents={(5, "a"): "1"})
    seq, _ = await store.load(server)
    await add(store, server, once="button", undone=seq, wipe=5, documents={(5, "a"): None}, people=[1])
    await store.check(server, "no such key", "no such button")
    await store.entry(server, "key 1")
    await store.latest(server, TABLE)
    await store.latest(server, 0)
    await store.later(server, TABLE, 1, 5)
    await store.later(server, TABLE, 1, 5, "a")
    await store.later(server, TABLE, 1, 5, "rare")
    await store.questions(5)
    await listed(store, server, limit=5)
    await listed(store, server, campaign=0, limit=5)
    await listed(store, server, limit=5, subject="a", before=20)
    await listed(store, server, limit=5, subject="rare")
    await store.servers_of(2)
    await store.set_removed([server], 1)


async def fill(store, server, length):
    kinds = ["action", "undone", "past", "aside"]  # in runs, so that the newest of a kind lies far back
    entries = [entry(n + 1, kind=kinds[n * 4 // length], once=str(n), subjects=["a"]) for n in range(length)]
    await store.commit(Commit(server, 0, entries, {(0, "a"): "1"}, [ANN]))


async def test_no_sqlite_plan_scans_a_table(sqlite_url, path, opened):
    store, statements = await opened(sqlite_url), []
    for db in (store._reader, store._writer):
        await db.set_trace_callback(statements.append)
    await use(store, SERVER)
    with closing(sqlite3.connect(path)) as db:
        plans = [row[3].split()[:2] for sql in statements for row in db.execute(f"EXPLAIN QUERY PLAN {sql}")]
    tables = {"servers", "documents", "journal", "subjects", "people"}
    assert {step[1] for step in plans if step[0] == "SEARCH"} >= tables
    assert not {step[1] for step in plans if step[0] == "SCAN"} & tables


async def test_sqlites_work_does_not_grow(sqlite_url, opened):
    store = await opened(sqlite_url)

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


def most_rows(plan):
    own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    return max([own, *map(most_rows, plan.get("Plans", []))])


async def test_no_postgres_plan_reads_many_rows(postgres_url, opened, monkeypatch):
    store, statements = await opened(postgres_url), []
    await fill(store, 1, 8000)
    await asyncio.gather(*(fill(store, server, 4) for server in range(2, 1000)))
    fetch, stage = store._fetch, postgres._stage

    async def noting_fetch(sql, *values):
        statements.append((sql, values))
        return await fetch(sql, *values)

    async def noting_stage(db, staged, **settings):
        staged = list(staged)
        statements.extend(each[:2] for each in staged if not each.sql.startswith("INSERT"))
        await stage(db, staged)

    monkeypatch.setattr(store, "_fetch", noting_fetch)
    monkeypatch.setattr(postgres, "_stage", noting_stage)
    await use(store, 1)
    assert {sql.split()[0] for sql, _ in statements} == {"SELECT", "UPDATE", "DELETE"}
    db = await asyncpg.connect(postgres_url)
    try:
        await db.execute("ANALYZE servers, documents, journal, subjects, people")
        for sql, values in statements:
            plan = await db.fetchval(f"EXPLAIN (ANALYZE, FORMAT JSON) {postgres._numbered(sql)}", *values)
            assert most_rows(json.loads(plan)[0]["Plan"]) < 50, plan
    finally:
        await db.close()
