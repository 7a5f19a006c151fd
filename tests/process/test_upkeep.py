"""Backups, erasure, and servers that come and go."""

import asyncio
import time

import pytest

from bot.gateway.retention import KEEP_DAYS
from tests.loopback import until, world
from tests.process.harness import PATIENCE, Table, sql, stop

DAY = 86_400


def removed(host):
    return {server for (server,) in sql(host.database, "SELECT server FROM servers WHERE removed_at IS NOT NULL")}


def greetings(table):
    return [message for message in table.said() if "/character add" in message.text]


async def test_a_backup_taken_in_play_restores(host):
    copy = host.home / "copy.db"
    async with host.bot() as process:
        table = await host.table()
        await table.hit()
        backup = asyncio.create_task(host.run("backup", str(copy)))
        await table.add("Bob")
        while not backup.done():
            await table.slash("time", seconds=1)
            await asyncio.sleep(0.05)
        assert backup.result()[0] == 0
        await table.slash("wound", target="Ann", damage="9 cr")
        await stop(process)
    copy.replace(host.database)
    async with host.bot():
        await table.hit()
        assert await table.audit() == 2


async def test_erasing_a_user_from_the_shell_reaches_a_running_bot(host):
    async with host.bot():
        tables = [await host.table() for _ in range(2)]
        for table in tables:
            await table.add("Rosalind", player="@bob")
            await table.slash("wound", who="bob", target="Rosalind", damage="2 cr")
            await table.hit()
        code, output = await host.run("erase", world.USERS["bob"])
        assert (code, "2 servers" in output) == (0, True)
        for table in tables:
            await table.hit()
            assert list(await table.characters()) == ["Ann"]
            assert await table.audit() == 2
        assert not any(b"Rosalind" in file.read_bytes() for file in host.home.glob("bot.db*"))
    for name in ("journal", "people"):
        assert not sql(host.database, f"SELECT 1 FROM {name} WHERE user_id = ?", int(world.USERS["bob"]))


@pytest.mark.parametrize("user", ["-5", "9" * 23, "bob"])
async def test_erasing_needs_a_user_id(host, user):
    code, output = await host.run("erase", user)
    assert code == 2
    assert "not a Discord user id" in output.splitlines()[-1]


@pytest.mark.parametrize("command", [["erase", world.USERS["bob"]], ["backup", "copy.db"]])
@pytest.mark.parametrize("content", [None, b"a shopping list"])
async def test_upkeep_names_a_wrong_database_and_makes_none(host, command, content):
    if content:
        host.database.write_bytes(content)
    code, output = await host.run(*command)
    (line,) = output.splitlines()
    assert code == 1
    assert str(host.database) in line
    assert [file.read_bytes() for file in host.home.rglob("*.db*")] == ([content] if content else [])


async def test_only_a_removal_leads_to_deletion_and_only_after_30_days(host):
    gateway = host.discord.gateway
    async with host.bot():
        tables = gone, recent, returned, cut_off = [await host.table() for _ in range(4)]
        for table in tables:
            await table.hit()
        await gateway.outage(cut_off.guild)
        for table in (gone, recent, returned):
            await gateway.remove(table.guild)
        await until(lambda: removed(host) == {gone.id, recent.id, returned.id}, PATIENCE)

    await gateway.join(returned.guild)  # while the bot is down
    for table, days in ((gone, KEEP_DAYS + 0.1), (recent, KEEP_DAYS - 0.1), (returned, KEEP_DAYS + 0.1)):
        sql(
            host.database, "UPDATE servers SET removed_at = ? WHERE server = ?", int(time.time() - days * DAY), table.id
        )
    async with host.bot():
        await host.logged("Deleted the data")
        assert removed(host) == {recent.id}
        for name in ("servers", "documents", "journal", "subjects", "people"):
            assert not sql(host.database, f"SELECT 1 FROM {name} WHERE server = ?", gone.id)
        await gateway.restore(cut_off.guild)
        await gateway.join(recent.guild)
        await until(lambda: not removed(host), PATIENCE)
        for table in (recent, returned, cut_off):
            assert await table.audit() == 1


async def test_a_process_deletes_nothing_of_another_shards(host):
    async with host.bot():
        elsewhere, ours = await host.table(), await host.table()
    await host.discord.gateway.remove(ours.guild)
    sql(host.database, "UPDATE servers SET removed_at = 1")
    async with host.bot(shards=[0], SHARD_COUNT="2", SHARD_IDS="0"):
        await host.logged("Deleted the data")
    assert sql(host.database, "SELECT server FROM servers") == [(elsewhere.id,)]


async def test_a_removal_missed_in_a_lost_session_is_noticed(host):
    gateway = host.discord.gateway
    async with host.bot():
        gone, kept = await host.table(), await host.table()
        async with gateway.dropped(resumable=False):
            await gateway.remove(gone.guild)
        await kept.hit()
        assert await until(lambda: removed(host), PATIENCE) == {gone.id}
        assert await kept.audit() == 1


async def test_the_greeting_comes_once_on_joining_and_at_no_other_time(host):
    discord, gateway = host.discord, host.discord.gateway
    new, old = Table(discord, 4), Table(discord, 0)
    async with host.bot():
        await host.logged("Ready")
        # A server that took the commands without the bot would be deleted as one that had removed it.
        refusal = await new.slash("character add", name="Ann")
        assert refusal.private
        assert "invite" in refusal.text.lower()

        await gateway.outage(old.guild)
        await gateway.restore(old.guild)
        for _ in range(2):
            await gateway.join(new.guild)
        greeting, *_ = await until(lambda: greetings(new), PATIENCE)
        assert (await discord.click("ann", greeting, greeting.components[-1]["label"])).private
        assert await new.characters() == {}
        assert (len(greetings(new)), discord.calls["post"]) == (1, 1)


async def test_a_gm_by_role_is_known_before_the_server_is(host):
    async with host.bot():
        table = await host.table()
        await table.slash("campaign setup", gm_role="@deputy")
    await host.discord.gateway.outage(table.guild)  # so that no GUILD_CREATE brings its roles and threads
    async with host.bot():
        assert not (await table.hit(who="eve", channel="thread")).private
        assert (await table.hit(who="bob")).private
        assert await table.audit() == 1
