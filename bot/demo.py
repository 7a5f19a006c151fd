"""The real cogs in a simulated server, shown in a browser, on a throwaway database."""

import asyncio
import signal
import sys
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import discord
import simcord

from bot.cards.card import Card, spaced
from bot.cards.help import manual_button
from bot.gateway.client import Sawbones
from bot.gateway.reply import post
from bot.store import open_store
from bot.text import say
from cogs import COGS


@dataclass(frozen=True, slots=True)
class Stage:
    env: simcord.Env
    channel: simcord.ChannelHandle
    gm: simcord.MemberActor
    ann: simcord.MemberActor
    bob: simcord.MemberActor


async def _seat_the_party(stage: Stage) -> None:
    gm = stage.gm
    here = stage.channel
    await gm.slash(here, "campaign setup", own_dice=True)
    await gm.slash(here, "character add", name="Mike", hp=11, ht=11, player=stage.ann)
    await gm.slash(here, "wound", target="Mike", damage="5 cut", location="right arm", final=True)
    await gm.slash(here, "bandage", patient="Mike")
    await gm.slash(here, "firstaid", patient="Mike", skill=8, dice="12")
    await gm.slash(here, "rest", days=10)
    await gm.slash(here, "character add", name="Ann", st=13, ht=12, armour="torso 2", traits="Fit", player=stage.ann)
    await stage.ann.slash(here, "character use", name="Ann")
    await gm.slash(
        here, "character add", name="Bob", iq=13, first_aid=14, physician=13, surgery=12, spells="minor 14, major 13",
        player=stage.bob,
    )  # fmt: skip
    await gm.slash(here, "character add", name="Bandit", st=11, dr=1, count=3)


@asynccontextmanager
async def staged() -> AsyncIterator[Stage]:
    """A server with a GM, two players and a ready party."""
    with tempfile.TemporaryDirectory() as folder:
        store = await open_store(f"sqlite:///{Path(folder) / 'demo.db'}")
        bot = Sawbones(store, COGS, shard_count=1)
        try:
            async with simcord.run(bot, check_errors=False) as env:
                env.backend.bot_user.name = "Sawbones"
                guild = env.create_guild("Sawbones demo")
                await env.settle()
                role = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
                gm = guild.add_member(env.create_user("GM"), roles=[role])
                ann, bob = (guild.add_member(env.create_user(name)) for name in ("ann", "bob"))
                # The party is made in another channel of the same campaign, so that the table starts clear.
                await _seat_the_party(Stage(env, guild.create_text_channel("wings"), gm, ann, bob))
                table = guild.create_text_channel("table")
                welcome = Card(say("demo-title"), spaced(say("demo-welcome")), buttons=[manual_button()])
                await post(bot, table.id, welcome)
                yield Stage(env, table, gm, ann, bob)
        finally:
            await store.close()


async def demo(port: int | None, open_browser: bool) -> None:
    async with staged() as stage, AsyncExitStack() as stack:
        viewers = [stage.gm, stage.ann, stage.bob]
        try:
            preview = await stack.enter_async_context(
                stage.env.preview(stage.channel, viewers=viewers, layout="channel", port=port)
            )
        except simcord.SetupError as error:
            sys.exit(f"The demo cannot start ({error}). Without --port it takes any free port.")
        with suppress(NotImplementedError):  # Windows has no SIGTERM to catch
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, lambda: asyncio.create_task(preview.close()))
        print(f"The demo is at {preview.url}\nCtrl+C ends it. Nothing is kept.", flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
