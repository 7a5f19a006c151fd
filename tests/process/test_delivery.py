"""Interactions that come late, a host whose clock is wrong, and messages that Discord will not take as they are."""

import pytest

from tests.loopback import failures, until, world
from tests.process.harness import PATIENCE, Table, label

in_the_shared_process = pytest.mark.asyncio(loop_scope="module")
HIT = {"target": "Ann", "damage": "1 cr", "note": "late"}
VIEW_CHANNEL, EMBED_LINKS = 1 << 10, 1 << 14


async def too_late(host, interaction):
    turned_away = host.log.count("came too late")
    with pytest.raises(TimeoutError):
        await interaction
    await host.logged("came too late", turned_away + 1)


@pytest.mark.parametrize("clock_error", [0, 60, -60])
async def test_from_the_first_interaction_on_only_late_ones_are_turned_away(host, clock_error):
    discord = host.discord
    discord.clock_error = clock_error
    table = Table(discord, 0)
    async with host.bot():
        await too_late(host, discord.slash("gm", "character add", {"name": "Late"}, age=10))
        await table.add("Ann", player="@ann")
        await too_late(host, discord.slash("gm", "wound", HIT, age=10))
        await table.hit()
        assert await table.audit() == 1
        assert list(await table.characters()) == ["Ann"]


async def test_commands_can_be_clicked_after_a_start_that_registers_nothing(host):
    discord = host.discord
    for _ in range(2):
        async with host.bot():
            card = await discord.slash("ann", "help", {})
            page = await discord.slash("ann", "help", {"topic": "characters"})
        ids = {command["name"]: command["id"] for command in discord.commands}
        assert card.clickable["wound"] == ids["wound"]
        assert page.clickable["character add"] == ids["character"]
    assert discord.syncs == 1


async def infect(table, who="gm"):
    await table.slash("campaign setup", healing="harn", edition="3e", bleeding=False, own_dice=True)
    await table.slash("character add", name="Mike", ht=11, player="@bob")
    await table.slash("wound", target="Mike", damage="5 cut", location="right arm", final=True)
    await table.slash("rest", days=1, character="Mike")
    return await table.slash("heal", who=who, character="Mike", dice="13")


@in_the_shared_process
async def test_a_late_press_or_form_changes_nothing(shared, table):
    discord = shared.discord
    card = await table.hit()
    await too_late(shared, discord.click("gm", card, "Undo", age=10))
    assert await table.audit() == 1
    waiting = await infect(table)
    review = await discord.click("gm", waiting, label(waiting, "review"))
    form = await discord.click("gm", review, label(review, "speak"))
    before = await table.characters()
    await too_late(shared, discord.submit("gm", form, {form.components[0]["label"]: "It reeks"}, age=10))
    assert await table.characters() == before


@in_the_shared_process
async def test_a_private_change_whose_answer_is_lost_is_owned_to_without_its_card(shared, table):
    shared.discord.fail("callback", failures.EXPIRED)
    with pytest.raises(TimeoutError):
        await table.slash("character add", name="Lurker", hidden=True)
    (notice,) = await until(lambda: [each for each in table.said() if "went through" in each.text], PATIENCE)
    assert "Lurker" not in notice.text


@in_the_shared_process
async def test_a_closed_gm_channel_is_refused_by_what_it_lacks(shared, table):
    await shared.discord.gateway.deny(table.guild, "screen", EMBED_LINKS)
    refusal = await table.slash("campaign setup", gm_channel="#screen", tl=7)
    assert refusal.private
    assert "lacks Embed Links there" in refusal.text
    await shared.discord.gateway.deny(table.guild, "screen", VIEW_CHANNEL)
    assert "lacks View Channel" in (await table.slash("campaign setup", gm_channel="#screen")).text
    assert [past["record"]["verb"] for past in (await table.export())["campaign"]["history"]].count("setup") == 0


@in_the_shared_process
async def test_only_a_gm_hears_that_a_secret_went_astray(shared, table):
    def warnings():
        return [each for each in shared.discord.messages.values() if "could not be posted in the GM" in each.text]

    await table.slash("campaign setup", gm_channel="#screen")
    shared.discord.fail("post", failures.FORBIDDEN)
    await infect(table, who="bob")
    await shared.logged(f"Could not post in channel {world.channel_id(table.guild, 'screen')}")
    await table.slash("status", who="bob")
    await table.slash("status")
    (warning,) = await until(warnings, PATIENCE)
    assert (warning.private, warning.asker) == (True, "gm")


@in_the_shared_process
async def test_a_refused_file_is_not_sent_again(shared, table, monkeypatch):
    await table.hit()
    monkeypatch.setattr(shared.discord, "uploads_limited", True)
    status = await table.slash("status", who="ann")
    assert "499" in status.text
    assert "would not take the picture" in status.text
    export = await table.slash("export")
    assert export.private
    assert "not attached" in export.text
    assert shared.discord.refused_uploads == 2


@in_the_shared_process
async def test_a_slow_card_that_calls_someone_notifies_them_in_a_new_message(shared, table):
    await table.slash("character add", name="Mike", player="@bob")
    options = {"target": "Mike", "damage": "21 cr", "final": True}
    card = await shared.discord.slash("gm", "wound", options, table.guild, age=2.5)
    (call,) = await until(lambda: [each for each in table.said() if "<@2002>" in each.payload["content"]], PATIENCE)
    assert call is not card
    assert not call.edits


@in_the_shared_process
async def test_people_are_named_beside_their_mentions(shared, table):
    assert f"ann (<@{world.USERS['ann']}>)" in (await table.slash("character list")).text
    await table.add("Mike", player="@eve")
    shared.discord.fail("member", failures.UNKNOWN_MEMBER)
    listing = await table.slash("character list")
    assert "someone who has left" in listing.text
    assert world.USERS["eve"] not in listing.text


@in_the_shared_process
async def test_no_escape_shows_where_markdown_is_not_read(shared, table):
    name = "[Sir] *Bo_*"
    await table.add(name, player="@bob")
    await table.slash("wound", target=name, damage="5 cut", note=name)
    cards = [await table.slash(command, character=name) for command in ("status", "prognosis", "history")]
    cards += [await table.slash("fight start"), await table.slash("fight next")]
    cards.append(await shared.discord.slash("gm", "wound", {"target": "["}, table.guild, typing="target"))
    assert all("Sir" in card.text for card in cards)
    assert not shared.discord.faults
