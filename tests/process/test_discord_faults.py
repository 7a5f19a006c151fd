"""Discord repeats itself, drops the line, fails, or has to wait."""

import asyncio
import json

import pytest

from bot.gateway.throttle import BURST
from tests.loopback import Failure, failures, until, world
from tests.process.harness import PATIENCE, label
from tests.sheets.samples import gcs

pytestmark = pytest.mark.asyncio(loop_scope="module")


def cards(table):
    return [message for message in table.said() if "blow-" in message.text]


async def test_an_event_delivered_twice_acts_and_answers_once(table):
    await asyncio.gather(*(table.hit(repeat=3) for _ in range(10)))
    assert await table.audit() == len(cards(table)) == 10


async def test_two_people_pressing_one_button_roll_once(shared, table):
    await table.slash("campaign setup", healing="ford")
    await table.slash("wound", target="Ann", damage="40 cr")
    await table.slash("rest", days=3)
    card = await table.slash("status", who="ann")
    heal = label(card, "heal")
    replies = await asyncio.gather(*(shared.discord.click(who, card, heal) for who in ("ann", "gm", "ann", "gm")))
    assert sorted(reply.private for reply in replies) == [False, True, True, True]
    assert [past["record"]["verb"] for past in (await table.export())["campaign"]["history"]].count("heal") == 1


async def test_a_confirmed_action_is_its_proposers(shared, table):
    await table.slash("campaign setup", pace="players")
    await table.slash("character add", name="Mike", player="@bob")
    await table.slash("wound", target="Mike", damage="5 cut", location="right arm", final=True)
    await shared.discord.click("gm", await table.slash("rest", who="ann"), "Confirm")
    assert (await table.export())["campaign"]["history"][-1]["user"] == int(world.USERS["ann"])


async def test_a_dropped_gateway_resumes_and_misses_nothing(shared, table):
    gateway = shared.discord.gateway
    await table.hit()
    async with gateway.dropped():
        hits = [asyncio.create_task(table.hit()) for _ in range(5)]
    await asyncio.gather(*hits)
    assert (gateway.identifies, gateway.resumes) == (1, 1)
    assert await table.audit() == 6
    await shared.logged("lost its connection")
    await shared.logged("resumed")


@pytest.mark.parametrize("failure", [failures.RATE_LIMITED, failures.SERVER_ERROR, failures.LOST_RESPONSE])
async def test_a_failed_answer_is_tried_again(shared, table, failure):
    injected = shared.discord.fail("callback", failure)
    calls = shared.discord.calls["callback"]
    assert not (await table.hit()).private
    await until(lambda: shared.discord.calls["callback"] >= calls + 2, PATIENCE)
    assert await table.audit() == len(cards(table)) == injected.hits == 1


@pytest.mark.parametrize("failure", [failures.EXPIRED, failures.RATE_LIMITED])
async def test_a_result_that_cannot_be_answered_goes_to_the_channel(shared, table, failure):
    shared.discord.fail("callback", failure, times=None)
    hit = asyncio.create_task(table.hit())
    (card,) = await until(lambda: cards(table), PATIENCE)
    hit.cancel()
    await asyncio.gather(hit, return_exceptions=True)
    shared.discord.mend()
    assert await table.audit() == 1
    assert card.payload["content"].startswith(f"<@{world.USERS['gm']}>")
    assert "Do not give it again" in card.text
    await shared.discord.click("gm", card, "Undo")
    assert await table.audit() == 0


async def test_a_private_answer_that_is_too_late_stays_private(shared, table):
    shown, complaints = len(table.said()), shared.log.count("Could not answer")
    shared.discord.fail("callback", failures.EXPIRED)
    with pytest.raises(TimeoutError):
        await table.slash("export")
    await shared.logged("Could not answer", complaints + 1)
    await table.hit()
    assert len(table.said()) == shown + 1


async def slow_import(shared, table, tmp_path, content):
    """A command that takes long enough to be deferred, because its attachment is slow in coming."""
    sheet = tmp_path / "sheet.gcs"
    sheet.write_text(content)
    deferrals = shared.discord.deferrals
    shared.discord.fail("download", Failure(delay=2))
    reply = await table.slash("character import", file=sheet)
    assert shared.discord.deferrals == deferrals + 1
    return reply


SHEET = json.dumps(gcs(profile={"name": "Rosalind"}))


async def test_a_slow_result_fills_its_deferred_reply(shared, table, tmp_path):
    shown = table.said()
    reply = await slow_import(shared, table, tmp_path, SHEET)
    assert table.said() == [*shown, reply]
    assert "Rosalind" in await table.characters()


@pytest.mark.parametrize("deleting", [Failure(), failures.LOST_RESPONSE])
async def test_a_slow_refusal_stays_private(shared, table, tmp_path, deleting):
    shown = table.said()
    shared.discord.fail("delete_reply", deleting)
    assert (await slow_import(shared, table, tmp_path, "not a sheet")).private
    await until(lambda: table.said() == shown, PATIENCE)


async def test_a_deferral_whose_receipt_is_lost_still_gets_its_result(shared, table, tmp_path):
    shared.discord.fail("callback", failures.LOST_RESPONSE)
    assert "Rosalind" in (await slow_import(shared, table, tmp_path, SHEET)).text


async def test_a_deferred_result_whose_token_has_died_goes_to_the_channel(shared, table, tmp_path):
    shared.discord.fail("edit_reply", failures.INVALID_TOKEN)
    importing = asyncio.create_task(slow_import(shared, table, tmp_path, SHEET))
    await until(lambda: any("Rosalind" in message.text for message in table.said()), PATIENCE)
    importing.cancel()
    assert "Rosalind" in await table.characters()


async def test_a_form_carries_the_gms_words_from_behind_the_screen_to_the_table(shared, table):
    discord = shared.discord
    await table.slash("campaign setup", healing="harn", edition="3e", bleeding=False, gm_channel="#screen")
    await table.slash("character add", name="Mike", ht=11, player="@bob")
    await table.slash("wound", target="Mike", damage="5 cut", location="right arm", final=True)
    await table.slash("rest", days=1, character="Mike")
    await table.slash("heal", channel="thread", character="Mike", dice="13")
    (waiting,) = await until(lambda: table.said("screen"), PATIENCE)
    review = await discord.click("gm", waiting, label(waiting, "review"))
    form = await discord.click("gm", review, label(review, "speak"))
    card = await discord.submit("gm", form, {form.components[0]["label"]: "It reeks"})
    assert "It reeks" in card.text
    await until(lambda: "It reeks" in table.said("thread")[-1].text, PATIENCE)
    assert (await table.characters())["Mike"]["wounds"]["1"]["infection"] == "infected"


async def test_a_flood_is_refused_politely_and_others_are_answered(shared, table):
    elsewhere, sent, refusals = await shared.table(), 0, []
    while not refusals:
        flood = asyncio.gather(*(table.slash("help", who="ann") for _ in range(200)))
        assert not (await elsewhere.hit(who="ann")).private
        refusals = [reply for reply in await flood if "wait a few seconds" in reply.text]
        sent += 200
        assert sent < 10 * BURST
    assert sent > BURST
    assert all(reply.private for reply in refusals)
    await asyncio.gather(*(table.hit(who="ann") for _ in range(30)))
    assert not (await table.hit()).private
    await table.audit()
    await elsewhere.audit()
