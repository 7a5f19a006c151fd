"""The bot: its connection to Discord, and its life from login to shutdown."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards import answers
from bot.cards.help import greeting
from bot.engine.transactions import Engine
from bot.gateway import retention
from bot.gateway.dispatcher import Dispatcher, invite_link
from bot.gateway.internals import forget_guild
from bot.gateway.languages import callers_language
from bot.gateway.reply import Reply, post
from bot.gateway.sync import fetch_commands, sync_commands
from bot.rules.model.character import DAY
from bot.store import Store, StoreUnavailable
from bot.text import ENGLISH, Phrase, language_of, speaking

log = logging.getLogger(__name__)

GRACE_SECONDS = 8  # Docker kills a process 10 seconds after asking it to stop.
SYNC_AGAIN_SECONDS = 900
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Sawbones(commands.AutoShardedBot):
    def __init__(
        self,
        store: Store,
        cogs: Sequence[Callable[[Dispatcher], commands.Cog]],
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            help_command=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None, for all shards, is its documented default
        )
        self.engine = Engine(store)
        self.dispatcher = Dispatcher(self, self.engine)
        self._cog_classes = cogs
        self._next_sweep: asyncio.TimerHandle | None = None
        self._syncing: asyncio.Task[None] | None = None
        self._greeted: set[int] = set()
        self._cut_off: dict[int, list[discord.Guild]] = {}
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        for cog_class in self._cog_classes:
            await self.add_cog(cog_class(self.dispatcher))
        if not await self._sync(starting=True):
            self._syncing = asyncio.create_task(self._sync_later())
        log.info("Invite Sawbones to a server: %s", invite_link(self))

    async def _sync(self, *, starting: bool = False) -> bool:
        if self.shard_ids is None or 0 in self.shard_ids:
            return await sync_commands(self, starting=starting)
        return await fetch_commands(self)

    async def _sync_later(self) -> None:
        while True:
            await asyncio.sleep(SYNC_AGAIN_SECONDS)
            if await self._sync():
                return

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))
        await self.on_sweep()

    async def on_shard_disconnect(self, shard: int) -> None:
        if shard not in self._cut_off and not self.dispatcher.closing:
            log.info("Shard %d lost its connection to Discord", shard)
            self._cut_off[shard] = [guild for guild in self.guilds if guild.shard_id == shard]

    async def on_shard_resumed(self, shard: int) -> None:
        log.info("Shard %d resumed", shard)
        self._cut_off.pop(shard, None)

    async def on_shard_connect(self, shard: int) -> None:
        log.info("Shard %d connected", shard)
        # A new session replaces each server that still has the bot. discord.py would keep the others for ever.
        for guild in self._cut_off.pop(shard, ()):
            if self.get_guild(guild.id) is guild:
                forget_guild(self, guild)
                self.dispatch("guild_remove", guild)

    async def on_sweep(self) -> None:
        if self._next_sweep:
            self._next_sweep.cancel()
        self._next_sweep = self.loop.call_later(DAY, self.dispatch, "sweep")
        try:
            await retention.sweep(self, self.engine)
        except StoreUnavailable as error:
            log.warning("The daily sweep must wait until tomorrow: %s", error)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES:
            await self.dispatcher.press(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if guild.id in self._greeted:
            return
        self._greeted.add(guild.id)
        with suppress(StoreUnavailable):  # the next sweep notices
            await self.engine.store.set_removed([guild.id], None)
        for channel in filter(None, [guild.system_channel, *guild.text_channels]):
            allowed = channel.permissions_for(guild.me)
            if allowed.send_messages and allowed.embed_links:
                with speaking(language_of(guild.preferred_locale.value) or ENGLISH):
                    await post(self, channel.id, greeting())
                return

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._greeted.discard(guild.id)
        with suppress(StoreUnavailable):  # the next sweep notices
            await self.engine.store.set_removed([guild.id], int(time.time()))

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Errors from before a command reaches the dispatcher, such as a client with an older command list."""
        stale = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        if not stale:
            log.error("A command failed", exc_info=error)
        if interaction.type is discord.InteractionType.application_command and not interaction.response.is_done():
            why = Phrase("help-command-changed") if stale else Phrase("fault-failed")
            with speaking(callers_language(interaction)):
                await Reply(interaction, likely_private=True, in_place=False).send(answers.plain(why))

    async def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()
        if self._next_sweep:
            self._next_sweep.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE_SECONDS):
                await self.dispatcher.close()
                # Commands arrive until the gateway is shut, and their refusals need the HTTP session.
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                await self.dispatcher.close()
        await super().close()
