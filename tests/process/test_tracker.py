"""The pinned message."""

import asyncio

import pytest

from bot.gateway.tracker import MERGE_SECONDS as REAL_MERGE_SECONDS
from tests.loopback import Failure, failures, until
from tests.process.harness import MERGE_SECONDS, PATIENCE, locked

pytestmark = pytest.mark.asyncio(loop_scope="module")


def trackers(table, channel="table"):
    def topic(message):
        return next(iter(message.payload.get("embeds") or []), {}).get("author", {}).get("name")

    return [message for message in table.said(channel) if topic(message) == "Tracker"]


async def showing(table, hp, channel="table"):
    """The tracker, once there is only one, pinned, and with those hit points."""

    def current():
        found = trackers(table, channel)
        return len(found) == 1 and str(hp) in found[0].text and found[0].pinned and found[0]

    return await until(current, PATIENCE)


async def explanation(table):
    async with asyncio.timeout(PATIENCE):
        while True:
            if "out of date" in (text := (await table.slash("campaign show")).text):
                return text
            await asyncio.sleep(0.2)


async def test_it_is_pinned_merges_its_edits_and_gives_npcs_only_words(shared, table):
    await table.slash("character add", name="Ogre", hp=73)
    assert (await table.slash("campaign tracker", who="ann")).private
    assert not trackers(table)
    await table.slash("campaign tracker")
    await table.slash("wound", target="Ogre", damage="6 cr")
    await asyncio.gather(*(table.hit() for _ in range(20)))
    tracker = await showing(table, 480)
    assert tracker.edits < 10
    assert REAL_MERGE_SECONDS >= MERGE_SECONDS  # so a real bot makes no more
    (line,) = (line for line in tracker.text.splitlines() if "Ogre" in line)
    assert not any(map(str.isdigit, line))
    assert not any(number in tracker.text for number in ("73", "67"))
    assert await table.audit() == 20


async def test_a_reply_does_not_wait_for_an_edit(shared, table):
    await table.slash("campaign tracker")
    stuck = shared.discord.fail("edit", Failure(429, retry_after=3600))
    await table.hit()
    await until(lambda: stuck.hits, PATIENCE)
    await table.hit()
    assert await table.audit() == 2
    assert trackers(table)[0].edits == 0


async def test_a_deleted_one_is_posted_again(shared, table):
    await table.slash("campaign tracker")
    del shared.discord.messages[trackers(table)[0].payload["id"]]
    await table.hit()
    again = await showing(table, 499)
    assert "deleted" in again.text
    await table.hit()
    assert await showing(table, 498) is again


@pytest.mark.parametrize(("failure", "word"), [(failures.ARCHIVED, "archived"), (failures.TOO_MANY_EDITS, "limits")])
async def test_one_that_can_no_longer_be_edited_is_replaced(shared, table, failure, word):
    await table.slash("campaign tracker", channel="thread")
    shared.discord.fail("edit", failure, times=None)
    await table.hit()
    assert word in (await showing(table, 499, "thread")).text


@pytest.mark.parametrize("failure", [failures.FORBIDDEN, failures.ARCHIVED], ids=["no permission", "locked thread"])
async def test_one_that_is_out_of_reach_is_explained_and_recovers(shared, table, failure):
    await table.slash("campaign tracker", channel="post")
    await shared.discord.gateway.deny(table.guild, "forum", 1 << 38)
    for route in ("edit", "post"):
        shared.discord.fail(route, failure, times=None)
    await table.hit()
    assert "Send Messages in Threads" in await explanation(table)
    edits = shared.discord.calls["edit"]
    await table.hit()
    await asyncio.sleep(MERGE_SECONDS + 1)
    assert shared.discord.calls["edit"] == edits
    refusal = await table.slash("campaign tracker", channel="thread")
    assert refusal.private
    assert "Send Messages" in refusal.text
    shared.discord.mend()
    await shared.discord.gateway.deny(table.guild, "forum", 0)
    await table.hit()
    await showing(table, 497, "post")
    assert await table.audit() == 3


async def test_without_the_right_to_pin_it_is_posted_and_says_so(shared, table):
    shared.discord.fail("pin", failures.FORBIDDEN)
    assert "Pin Messages" in (await table.slash("campaign tracker")).text
    assert [tracker.pinned for tracker in trackers(table)] == [False]


async def test_one_that_could_not_be_saved_is_taken_down(shared, table):
    with locked(shared.database):
        assert "locked" in (await table.slash("campaign tracker")).text
    assert not trackers(table)


async def test_it_goes_with_its_campaign(shared, table):
    await table.slash("campaign tracker")
    assert trackers(table)
    await shared.discord.click("gm", await table.slash("campaign delete"), "Confirm")
    await until(lambda: not trackers(table), PATIENCE)


async def test_an_erasure_on_another_server_reaches_it(shared, table):
    await table.add("Rosalind", player="@bob")
    await table.slash("campaign tracker")
    (tracker,) = trackers(table)
    assert "Rosalind" in tracker.text
    elsewhere = await shared.table()
    await shared.discord.click("bob", await elsewhere.slash("privacy erase", who="bob"), "Confirm")
    await until(lambda: "Rosalind" not in tracker.text, PATIENCE)


async def test_moving_and_stopping_leave_none_behind(shared, table):
    await table.slash("campaign tracker")
    await table.slash("campaign tracker", channel="other")
    assert (len(trackers(table)), len(trackers(table, "other"))) == (0, 1)
    await table.hit()
    await table.slash("campaign tracker", stop=True)
    await table.hit()
    witness = await shared.table()  # whose edit comes due after any of this table's
    await witness.slash("campaign tracker")
    await witness.hit()
    await showing(witness, 499)
    assert trackers(table) == trackers(table, "other") == []
