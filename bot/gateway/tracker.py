"""The pinned message of everyone's state. Its edits are merged, and happen after the replies that cause them."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.cards import tracker_trouble
from bot.cards.card import Card
from bot.engine import access
from bot.engine.actions.campaign import CampaignTrackerAction
from bot.engine.context import Caller, Context, Request
from bot.engine.results import Done, Result
from bot.engine.transactions import Engine
from bot.gateway import pages
from bot.gateway.payloads import as_edit, as_new
from bot.gateway.reply import UNREACHABLE, post
from bot.rules import Refusal
from bot.state.documents import PIN_SCHEMA, TRACKER, Damaged, TrackerMessage, read
from bot.store import StoreUnavailable
from bot.text import say, speaking
from bot.text.language import SPOKEN

log = logging.getLogger(__name__)

MERGE_SECONDS = 2.0
RETRY_SECONDS = 900  # Discord bans a host that makes too many forbidden requests.
_CHANNEL_GONE = 10003
_MESSAGE_GONE = 10008
_TOO_MANY_EDITS = 30046
_THREAD_ARCHIVED = 50083
_WHY_REPOSTED = {
    _MESSAGE_GONE: "tracker-was-deleted",
    _TOO_MANY_EDITS: "tracker-was-too-old",
    _THREAD_ARCHIVED: "tracker-was-archived",
}


def _own_request(request: Request, campaign: int) -> Request:
    """Bookkeeping in a campaign, on behalf of whoever made the request."""
    return Request(request.server, request.channel, request.caller, f"tracker:{time.time_ns()}", campaign=campaign)


def _is_lasting(error: discord.HTTPException) -> bool:
    return error.status in (400, 403, 404)  # a locked thread may give a 400


def _trouble(error: discord.HTTPException) -> str:
    if error.code == _CHANNEL_GONE:
        return tracker_trouble.CHANNEL_GONE
    return tracker_trouble.OUT_OF_DATE


class _Pause(NamedTuple):
    """A tracker that Discord refused is left alone until its `setup` changes, or for a while."""

    setup: tuple[int, ...]
    until: float


async def _drawn(ctx: Context) -> Card:
    with speaking(ctx.language):
        return await pages.current_tracker(ctx)


class Trackers:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        self._stale: set[tuple[int, int]] = set()
        self._pauses: dict[tuple[int, int], _Pause] = {}
        self._tasks: dict[tuple[int, int], asyncio.Task[None]] = {}

    async def move(self, request: Request, channel: int | None) -> Result | Card:
        """A GM posts the tracker in a channel or, with none, takes it down."""
        ctx = await self._engine.look(request)
        access.must_be_gm(ctx, "gm-tracker")
        if channel is None:
            if ctx.copy.pin is None:
                raise Refusal("tracker-none")
            return await self._replace(ctx, None, say("tracker-taken-down"))
        try:
            pin, pinned = await self._put_up(ctx, channel)
        except discord.HTTPException as error:
            raise Refusal("tracker-not-allowed" if _is_lasting(error) else "tracker-try-again") from error
        return await self._replace(ctx, pin, say("tracker-posted" if pinned else "tracker-posted-unpinned"))

    async def _replace(self, ctx: Context, pin: TrackerMessage | None, told: str) -> Result | Card:
        """Saves the tracker's new place, and then takes the old message down."""
        result = await self._note(ctx.request, CampaignTrackerAction(pin=pin))
        if not isinstance(result, Done):
            return result
        with suppress(Damaged):
            await self._take_down(ctx.copy.pin)
        return Card(text=told, topic=say("tracker-topic"), private=True)

    async def _note(self, request: Request, move: CampaignTrackerAction) -> Result:
        """A new message whose place is not saved would never be edited again, so it is taken down."""
        result = None
        try:
            result = await self._engine.perform(request, move)
            return result
        finally:
            if not isinstance(result, Done) and move.pin and move.pin.message != move.replaces:
                await self._take_down(move.pin)

    async def _put_up(self, ctx: Context, channel: int, why: str = "") -> tuple[TrackerMessage, bool]:
        """Gives where it is, and whether it could be pinned."""
        card = await _drawn(ctx)
        card.call = why
        message = await self._client.get_partial_messageable(channel).send(**as_new(card))
        try:
            await message.pin()
        except discord.HTTPException:
            return TrackerMessage(channel, message.id), False
        return TrackerMessage(channel, message.id), True

    async def _take_down(self, pin: TrackerMessage | None) -> None:
        if pin:
            try:
                await self._client.get_partial_messageable(pin.channel).get_partial_message(pin.message).delete()
            except UNREACHABLE as error:
                log.info("An old tracker could not be deleted: %s", error)

    async def follow(self, result: Done) -> None:
        ctx = result.ctx
        for server, campaign in result.elsewhere:
            self._touch(server, campaign)
        with suppress(Refusal, StoreUnavailable):
            if TRACKER in ctx.copy.snapshot.documents:
                self._touch(ctx.request.server, ctx.copy.id)
            elif ended := ctx.copy.stored.documents.get(TRACKER):  # with its campaign
                await self._give_back(result, read(PIN_SCHEMA, ended))
            elif ctx.copy.id and not ctx.copy.stored.documents:
                await self._inherit(ctx)

    async def _inherit(self, ctx: Context) -> None:
        """A tracker shows the campaign of its channel. The server's, if it is in this one, passes to the newcomer."""
        main = _own_request(ctx.request, 0)
        pin = (await self._engine.look(main)).copy.pin
        if pin is None or await self._home(pin.channel) != ctx.copy.id:
            return
        if isinstance(await self._engine.perform(main, CampaignTrackerAction(pin=None, replaces=pin.message)), Done):
            await self._adopt(_own_request(ctx.request, ctx.copy.id), pin)
            with speaking(ctx.language):
                await post(self._client, pin.channel, Card(text=say("tracker-inherited")))

    async def _give_back(self, result: Done, pin: TrackerMessage) -> None:
        """Undoing a channel's campaign gives the tracker back to the server's, unless that has another by now."""
        main = _own_request(result.ctx.request, 0)
        undone = result.ctx.journal.undoes
        was_restored = undone and TRACKER in json.loads(undone.before)  # and so was never the server's
        if undone and not was_restored and (await self._engine.look(main)).copy.pin is None:
            await self._adopt(main, pin)
        else:
            await self._take_down(pin)

    async def _adopt(self, request: Request, pin: TrackerMessage) -> None:
        await self._note(request, CampaignTrackerAction(pin=pin))
        self._touch(request.server, request.campaign or 0)

    async def _home(self, channel: int) -> int:
        """A thread's parent. An archived thread is not cached."""
        with suppress(*UNREACHABLE):
            found = self._client.get_channel(channel) or await self._client.fetch_channel(channel)
            if isinstance(found, discord.Thread):
                return found.parent_id
        return channel

    def _touch(self, server: int, campaign: int) -> None:
        key = (server, campaign)
        self._stale.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._keep_current(key))

    async def close(self) -> None:
        await asyncio.gather(*self._tasks.values())

    async def _keep_current(self, key: tuple[int, int]) -> None:
        try:
            while key in self._stale:
                await asyncio.sleep(MERGE_SECONDS)
                self._stale.discard(key)
                await self._refresh(Request(key[0], 0, Caller(0), f"tracker:{time.time_ns()}", campaign=key[1]))
        except (*UNREACHABLE, Refusal, StoreUnavailable) as error:
            log.warning("A tracker stays out of date until its campaign's next action: %s", error)
        except Exception:
            log.exception("A tracker could not be drawn")
        finally:
            self._stale.discard(key)
            del self._tasks[key]

    async def _refresh(self, request: Request) -> None:
        ctx = await self._engine.look(request)
        if (old := ctx.copy.pin) is None:
            return
        SPOKEN.set(ctx.language)  # for the tracker's own task
        key = (request.server, ctx.copy.id)
        pause = self._pauses.get(key)
        if pause and pause.setup == self._setup_of(old) and time.monotonic() < pause.until:
            return
        self._pauses.pop(key, None)
        try:
            pin = await self._edit_or_repost(ctx, old)
        except discord.HTTPException as error:
            if not _is_lasting(error):
                raise
            self._pauses[key] = _Pause(self._setup_of(old), time.monotonic() + RETRY_SECONDS)
            pin = replace(old, trouble=_trouble(error))
        if pin != old:
            await self._note(request, CampaignTrackerAction(pin=pin, replaces=old.message))

    def _setup_of(self, pin: TrackerMessage) -> tuple[int, ...]:
        """What a GM can change to mend a tracker: its message, the bot's permissions there, and a thread's lock."""
        channel = self._client.get_channel(pin.channel)
        locked = False
        if isinstance(channel, discord.Thread):
            locked = channel.locked
            channel = channel.parent
        if not isinstance(channel, discord.abc.GuildChannel):
            return (pin.message,)
        return (pin.message, channel.permissions_for(channel.guild.me).value, locked)

    async def _edit_or_repost(self, ctx: Context, pin: TrackerMessage) -> TrackerMessage:
        message = self._client.get_partial_messageable(pin.channel).get_partial_message(pin.message)
        try:
            await message.edit(**as_edit(await _drawn(ctx)))
        except discord.HTTPException as error:
            if error.code not in _WHY_REPOSTED:
                raise
            reposted, _ = await self._put_up(ctx, pin.channel, say(_WHY_REPOSTED[error.code]))
            if error.code != _MESSAGE_GONE:
                await self._take_down(pin)
            return reposted
        return replace(pin, trouble=None)
