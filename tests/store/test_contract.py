"""What both engines promise."""

import asyncio
import json

import pytest

from bot.store import Commit, Erasure, Revision, StoreUnavailable
from tests.store.samples import ANN, BOB, SERVER, TABLE, add, commit, entry, listed


async def test_an_unknown_server_is_empty(store):
    assert await store.load(SERVER) == (0, {})
    assert await store.check(SERVER, "key 1", "button") == (0, False)
    assert await store.entry(SERVER, "key 1") is None
    assert await store.latest(SERVER, TABLE) is None
    assert await listed(store) == []
    assert await store.servers() == {}


async def test_documents_are_written_replaced_and_deleted(store, opened, url):
    await add(store, documents={(TABLE, "a"): "1", (TABLE, "b"): "2", (0, "a"): "3"})
    await add(store, documents={(TABLE, "a"): "4", (TABLE, "b"): None, (TABLE, "never"): None})
    await store.close()
    assert await (await opened(url)).load(SERVER) == (2, {TABLE: {"a": "4"}, 0: {"a": "3"}})


async def test_any_text_comes_back_as_it_went_in(store):
    awkward = "Hârn 🩸 龍 \u202e ? $1 {} ', \\ \n"
    text = json.dumps(awkward + "\0", ensure_ascii=False)
    await add(store, documents={(0, awkward): text, (0, ""): ""}, record=text, before=text, subjects=[awkward])
    assert await store.load(SERVER) == (1, {0: {awkward: text, "": ""}})
    assert await store.latest(SERVER, TABLE) == entry(1, record=text, before=text)
    assert await listed(store, subject=awkward) == [1]


@pytest.mark.parametrize("seen", [0, 2])
async def test_a_stale_commit_changes_nothing(store, seen):
    await add(store)
    assert await store.commit(commit(seen, key="new", documents={(0, "a"): "1"}, people=[BOB])) == "stale"
    assert await store.load(SERVER) == (1, {})
    assert await store.servers_of(BOB) == []


@pytest.mark.parametrize("taken", [{"key": "key 1"}, {"once": "button"}, {"key": "key 1", "wipe": TABLE}])
async def test_a_repeat_changes_nothing(store, taken):
    await add(store, once="button")
    assert await store.commit(commit(1, documents={(0, "a"): "1"}, **taken)) == "repeat"
    assert await store.load(SERVER) == (1, {})
    assert await listed(store) == [1]


async def test_check_finds_a_key_or_a_once(store):
    await add(store, once="button")
    assert await store.check(SERVER) == (1, False)
    assert await store.check(SERVER, "key 1") == (1, True)
    assert await store.check(SERVER, "other", "button") == (1, True)
    assert await store.check(SERVER, "button", "key 1") == (1, False)


async def test_servers_do_not_see_each_other(store):
    await add(store, once="button", subjects=["ann"], documents={(TABLE, "a"): "1"}, people=[ANN], before="[1]")
    await add(store, 7, once="button", subjects=["ann"])
    await add(
        store,
        7,
        undone=1,
        wipe=TABLE,
        erasure=Erasure(ANN, 0, 1, [Revision(TABLE, 1, None, dropped=["ann"])]),
        documents={(TABLE, "a"): None},
    )
    assert await store.load(SERVER) == (1, {TABLE: {"a": "1"}})
    assert await store.entry(SERVER, "key 1") == entry(1, once="button", before="[1]")
    assert await store.check(SERVER, "key 2") == (1, False)
    assert await listed(store, subject="ann") == [1]
    assert await store.servers_of(ANN) == [SERVER]


async def test_undo_steps_back_and_frees_the_button(store):
    await add(store, before="[1]")
    await add(store, once="button")
    await add(store, campaign=0)
    await add(store, kind="past", undone=2)
    assert await store.latest(SERVER, TABLE) == entry(1, before="[1]")
    assert await store.entry(SERVER, "key 2") == entry(2, kind="undone")
    await add(store, once="button")


async def test_history_pages_and_filters(store):
    kinds = ["action", "past", "aside", "undone", "action", "action"]
    for number, kind in enumerate(kinds):
        await add(store, kind=kind, before="[1]", subjects=["all", "all", f"parity {number % 2}"])
    await add(store, campaign=0, subjects=["all"])
    assert await listed(store) == await listed(store, subject="all") == [6, 5, 4, 2, 1]
    assert await listed(store, limit=2, before=5) == [4, 2]
    assert await listed(store, subject="parity 0", limit=1, before=5) == [1]
    assert await listed(store, before=0) == []
    assert await store.history(SERVER, TABLE, 1) == [entry(6)]


async def test_a_wipe_takes_one_campaigns_earlier_journal(store):
    await add(store, subjects=["ann"])
    await add(store, kind="aside")
    await add(store, campaign=0)
    await add(store, wipe=TABLE, subjects=["ann"])
    assert await listed(store) == await listed(store, subject="ann") == [4]
    assert await store.entry(SERVER, "key 2") is None
    assert await listed(store, campaign=0) == [3]
    await add(store, wipe=0)
    assert await listed(store, campaign=0) == []


async def test_an_erasure_revises_one_stretch_of_the_journal(store):
    await add(store, subjects=["orc"], people=[ANN, BOB])
    await add(store, user=BOB, subjects=["hero", "orc"])
    await add(store, before="[1]", subjects=["hero", "orc"])
    await add(store)
    revisions = [Revision(TABLE, 2, None, dropped=["hero", "orc"]), Revision(TABLE, 3, "less", "[]", ["hero"])]
    await add(store, erasure=Erasure(ANN, 1, 3, revisions, last=False))
    assert await store.page(SERVER, 0) == [entry(1), entry(3, user=0, record="less", before="[]"), entry(4), entry(5)]
    assert await listed(store, subject="hero") == []
    assert await listed(store, subject="orc", limit=2) == [3, 1]
    assert await store.servers_of(ANN) == [SERVER]
    await add(store, erasure=Erasure(ANN, 3, 5))
    assert (await store.servers_of(ANN), await store.servers_of(BOB)) == ([], [SERVER])


async def test_later_actions_leave_out_those_that_do_not_stand(store):
    for kind in ["action", "undone", "past", "action", "aside", "action"]:
        await add(store, kind=kind, subjects=["ann"], before="[1]")
    await add(store, campaign=0, subjects=["ann"])
    await add(store)
    assert [each.seq for each in await store.later(SERVER, TABLE, 1, 9)] == [4, 6, 8]
    assert [each.seq for each in await store.later(SERVER, TABLE, 1, 9, "ann")] == [4, 6]
    assert await store.later(SERVER, TABLE, 1, 1, "ann") == [entry(4, before="[1]")]


async def test_a_page_is_bounded_by_count_and_by_size(store, monkeypatch):
    monkeypatch.setattr("bot.store.shared.PAGE_ENTRIES", 3)
    monkeypatch.setattr("bot.store.shared.PAGE_CHARACTERS", 100)
    for size in (500, 1, 1, 1, 60, 60, 1):
        await add(store, record="x" * size)
    pages = [[each.seq for each in await store.page(SERVER, after)] for after in (0, 1, 4, 6, 7)]
    assert pages == [[1], [2, 3, 4], [5, 6], [7], []]


async def test_open_questions_are_listed_and_dropped(store):
    for server in (7, SERVER):
        await add(store, server, kind="aside")
        await add(store, server, kind="aside", record="{}")
        await add(store, server)
    assert await store.questions(1) == [(7, 1, "key 1")]
    assert await store.questions(9, (7, 1)) == [(SERVER, 1, "key 1")]
    await store.drop_question(7, "key 1")
    await store.drop_question(7, "key 3")
    assert await store.questions(9) == [(SERVER, 1, "key 1")]
    assert await listed(store, 7) == [3]


async def test_removed_servers_are_purged_when_their_time_is_up(store):
    for server in (1, 2, 3, 4):
        await add(store, server, documents={(0, "a"): "1"}, people=[ANN], subjects=["ann"])
    await store.set_removed([1, 2, 99], 100)
    await store.set_removed([1, 3], 200)
    await store.set_removed([2], None)
    assert await store.servers() == {1: 100, 2: None, 3: 200, 4: None}
    assert await store.purge(200) == [1]
    assert await store.load(1) == (0, {})
    assert await store.servers_of(ANN) == [2, 3, 4]
    assert await store.commit(commit(1, server=1)) == "stale"
    await add(store, 1)
    assert (await store.load(1), await listed(store, 1, subject="ann")) == ((1, {}), [])


async def test_a_commit_may_hold_more_values_than_one_statement_can(store):
    entries = [entry(seq) for seq in range(1, 4001)]
    assert await store.commit(Commit(SERVER, 0, entries)) == "saved"
    assert await store.check(SERVER, "key 4000") == (4000, True)


async def test_one_bad_commit_does_not_fail_the_others(store):
    await add(store, 1)
    await add(store, 2)
    bad = [commit(0, 1), commit(1, 2, key="key 1"), commit(0, 3, documents={(0, "a"): "\ud800"})]
    good = [commit(0, server) for server in range(4, 304)]
    outcomes = await asyncio.gather(*map(store.commit, good[:9] + bad + good[9:]), return_exceptions=True)
    assert outcomes[9:11] == ["stale", "repeat"]
    assert isinstance(outcomes[11], Exception)
    assert outcomes[:9] + outcomes[12:] == ["saved"] * 300
    assert set(await store.servers()) == {1, 2, *range(4, 304)}


async def test_racing_stores_lose_no_update(store, opened, url):
    async def count(store, name):
        for number in range(20):
            verdict = "stale"
            while verdict == "stale":
                seq, documents = await store.load(SERVER)
                total = str(int(documents.get(0, {}).get("total", 0)) + 1)
                verdict = await store.commit(commit(seq, key=f"{name} {number}", documents={(0, "total"): total}))

    await asyncio.gather(count(store, "a"), count(store, "b"), count(await opened(url), "c"))
    assert await store.load(SERVER) == (60, {0: {"total": "60"}})


async def test_closing_finishes_waiting_commits_despite_a_cancelled_caller(store, opened, url):
    tasks = [asyncio.create_task(store.commit(commit(0, server))) for server in range(1, 21)]
    await asyncio.sleep(0)
    tasks[0].cancel()
    await store.close()
    assert await asyncio.gather(*tasks[1:]) == ["saved"] * 19
    assert set(await (await opened(url)).servers()) >= set(range(2, 21))
    for late in (store.commit(commit()), store.load(SERVER)):
        with pytest.raises(StoreUnavailable, match="shutting down"):
            await late


async def test_no_task_outlives_a_commit(store):
    before = asyncio.all_tasks()
    await add(store)
    await asyncio.sleep(0)
    assert asyncio.all_tasks() == before
