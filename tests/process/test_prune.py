"""`sawbones prune`, beside a running bot."""

import pytest

from tests.loopback import world
from tests.process.harness import label, sql

HUNDRED_DAYS = 100 * 86_400_000 << 22  # in an id


def grow_old(host):
    sql(host.database, "UPDATE journal SET key = CAST(key AS INTEGER) - ?", HUNDRED_DAYS)


def undoable(host):
    return sql(host.database, "SELECT count(*) FROM journal WHERE kind = 'action'")[0][0]


async def test_it_asks_first_keeps_the_history_and_refuses_the_undo(host):
    discord = host.discord
    async with host.bot():
        table = await host.table()
        card = await table.hit()
        keys = sql(host.database, "SELECT key, seq FROM journal")
        grow_old(host)
        await table.hit()
        history = (await table.slash("history")).text

        code, output = await host.run("prune", typed="\n")
        assert code == 1
        assert "older than 90 days: 2." in output
        assert "nobody can ever undo them" in output
        assert "nothing to prune" in (await host.run("prune", "--days", "101"))[1]
        assert undoable(host) == 3

        code, output = await host.run("prune", typed="Yes\n")
        assert code == 0
        assert "Actions pruned: 2." in output
        assert sql(host.database, "SELECT images FROM journal WHERE seq = 2") == [("{}",)]
        assert (await table.slash("history")).text == history
        for key, seq in keys:  # so that the posted button finds its action
            sql(host.database, "UPDATE journal SET key = ? WHERE seq = ?", key, seq)

        refusal = await discord.click("gm", card, label(card, "undo"))
        assert refusal.private
        assert "can no longer be taken back" in refusal.text
        assert await table.audit() == 2
        assert not (await table.slash("undo")).private
        assert (await table.slash("undo")).private
        assert (await table.characters())["Ann"]["hp"] == 499
    assert "Traceback" not in host.log


async def test_an_erasure_still_finds_a_character_who_left_before_the_pruning(host):
    def mentions():
        return sql(host.database, "SELECT count(*) FROM journal WHERE record || images LIKE '%Rosalind%'")[0][0]

    async with host.bot():
        table = await host.table()
        await table.add("Rosalind", player="@bob")
        await table.slash("wound", target="Rosalind", damage="1 cr")
        assert "removed" in (await table.slash("character remove", name="Rosalind")).text
    grow_old(host)
    assert (await host.run("prune", "--yes"))[0] == 0
    assert undoable(host) == 0
    assert mentions()
    await host.run("erase", world.USERS["bob"])
    assert not mentions()


@pytest.mark.parametrize(("arguments", "status", "words"), [([], 1, "no database"), (["--days", "0"], 2, "from 1")])
async def test_a_wrong_path_or_age_is_refused(host, arguments, status, words):
    code, output = await host.run("prune", "--yes", *arguments)
    assert code == status
    assert words in output
    assert not host.database.exists()
