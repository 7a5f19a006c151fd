"""Landing a result in the card that it belongs on. A new message is posted only to call somebody."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.background import in_background
from bot.cards import turn_card as cards
from bot.cards.card import Card
from bot.engine import weights
from bot.engine.context import Context
from bot.engine.results import Asked, Done
from bot.engine.transactions import Engine
from bot.gateway.anchors import Anchor
from bot.gateway.open_cards import OpenCard, RecentFights
from bot.gateway.payloads import as_update
from bot.gateway.reply import UNREACHABLE, Reply, split_pressed_id
from bot.gateway.result_cards import with_campaign
from bot.rules import Refusal
from bot.store import StoreUnavailable
from bot.text import speaking
from bot.views import turn_card as views
from bot.views import turn_log
from bot.views.turn_log import Log

log = logging.getLogger(__name__)


def opened_from(interaction: discord.Interaction) -> str:
    """The anchor of a panel: the turn card that was pressed, or that of the panel which it replaces."""
    anchor = split_pressed_id(interaction).anchor
    pressed = interaction.message
    if anchor is None or pressed is None:
        return ""
    return str(anchor if pressed.flags.ephemeral else Anchor(anchor.tag, pressed.id))


def pass_on_the_anchor(card: Card, interaction: discord.Interaction, result: object, answering: bool) -> None:
    """A question remembers the turn card that led to it, and so does the call to defend that follows a yes."""
    anchor = split_pressed_id(interaction).anchor
    if anchor is None:
        return
    if isinstance(result, Asked):
        card.anchor = str(anchor) if answering else opened_from(interaction)
    elif answering and card.anchor and isinstance(result, Done) and views.can_land(result):
        card.anchor = str(Anchor(turn_log.tag(result.ctx.request.key), anchor.message))


def _anchored(card: Card, ctx: Context, key: str, turn_card: int | None = None) -> Card:
    card.anchor = str(Anchor(turn_log.tag(key), turn_card))
    return with_campaign(card, ctx)


def _drawn(ctx: Context, entries: Log, result: Done, turn_card: int | None) -> Card:
    with speaking(ctx.language):
        if entries.is_a_turn:
            return _anchored(cards.turn_card(views.turn_card(ctx, entries, result)), ctx, entries.first.key)
        card = cards.call(views.call(ctx, entries, result, [], alone=turn_card is None))
        return _anchored(card, ctx, entries.first.key, turn_card)


class TurnCards:
    """One message is drawn and edited by one press at a time, so that the last edit is of the latest state."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._fights = RecentFights()

    def _lock(self, message: int) -> asyncio.Lock:
        return self._locks.setdefault(message, asyncio.Lock())

    async def land(self, interaction: discord.Interaction, reply: Reply, result: Done) -> bool:
        """False, with nothing sent, if the result belongs on no card that can be found."""
        pressed, anchor = interaction.message, reply.anchor
        if pressed is None or anchor is None or not views.can_land(result):
            return False
        channel = interaction.client.get_partial_messageable(pressed.channel.id)
        on_a_panel = pressed.flags.ephemeral
        home = channel.get_partial_message(anchor.message or 0 if on_a_panel else pressed.id)
        async with self._lock(home.id):
            card, is_a_turn = await self._draw(result, anchor)
            if card is None:
                return False
            if on_a_panel:
                await _from_a_panel(reply, result, anchor, home, card)
            elif not await reply.update(card):
                await reply.send(_calling_nobody(card), may_replace=False, saved=True)
        await self._call(interaction, reply, result, home.id if is_a_turn else anchor.message)
        if anchor.message and not is_a_turn:
            await self._refresh(channel.get_partial_message(anchor.message), result, anchor, whole_turn=True)
        return True

    async def after_a_yes(self, interaction: discord.Interaction, reply: Reply, result: Done) -> None:
        """The answer has told the result. The card whose button raised the question takes it too."""
        anchor = reply.anchor
        if anchor is None or anchor.message is None or interaction.channel_id is None or not views.can_land(result):
            return
        await self._redraw(interaction, OpenCard(interaction.channel_id, anchor.message, Anchor(anchor.tag)), result)

    async def catch_up(self, interaction: discord.Interaction, reply: Reply, result: Done, has_landed: bool) -> None:
        """Draws again the other cards that the result bears on, so that none waits for what has been done."""
        ctx = result.ctx
        if not (ctx.campaign.fight or result.record.tells_of("fight over")):
            return
        fight = self._fights.of(ctx)
        turn, calls = fight.turn, list(fight.calls)
        if reply.posted and interaction.channel_id and turn_log.moves_the_turn(result.record):
            fight.turn = OpenCard(interaction.channel_id, reply.posted, Anchor(turn_log.tag(ctx.request.key)))
        if not views.outdates_cards(result):
            return
        drawn = set()
        if has_landed and interaction.message and reply.anchor:
            drawn = {interaction.message.id, reply.anchor.message}
        for call in calls:
            is_new = call.anchor.tag == turn_log.tag(ctx.request.key)
            if is_new or call.message in drawn or not await self._redraw(interaction, call, result):
                continue
            if call.anchor.message and call.anchor.message not in drawn:
                await self._redraw(interaction, call._replace(message=call.anchor.message), result, whole_turn=True)
                drawn.add(call.anchor.message)
        if turn and turn.message not in drawn:
            await self._redraw(interaction, turn, result)

    async def _redraw(
        self, interaction: discord.Interaction, card: OpenCard, result: Done, *, whole_turn: bool = False
    ) -> bool:
        message = interaction.client.get_partial_messageable(card.channel).get_partial_message(card.message)
        with suppress(Refusal, StoreUnavailable):
            return await self._refresh(message, result, card.anchor, whole_turn=whole_turn)
        return False

    async def _call(self, interaction: discord.Interaction, reply: Reply, result: Done, turn_card: int | None) -> None:
        ctx = result.ctx
        with speaking(ctx.language):
            call = views.new_call(result, interaction.guild.owner_id if interaction.guild else None)
            posted = call and await reply.add(_anchored(cards.call(call), ctx, ctx.request.key, turn_card))
        if posted and interaction.channel_id:
            anchor = Anchor(turn_log.tag(ctx.request.key), turn_card)
            self._fights.of(ctx).calls.append(OpenCard(interaction.channel_id, posted, anchor))

    async def _draw(self, result: Done, anchor: Anchor, *, whole_turn: bool = False) -> tuple[Card | None, bool]:
        """With whether it is a turn's card, and not a call."""
        ctx = await self._engine.look(result.ctx.request)
        entries = await turn_log.read(ctx, anchor.tag, whole_turn=whole_turn)
        if entries is None or not (entries.is_a_turn if whole_turn else views.has_a_place_for(entries, result)):
            return None, False
        draw = partial(_drawn, ctx, entries, result, anchor.message)
        weight = weights.of_telling(ctx, result.record)
        return await in_background(ctx.request.server, draw, weight), entries.is_a_turn

    async def _refresh(
        self, message: discord.PartialMessage, result: Done, anchor: Anchor, *, whole_turn: bool
    ) -> bool:
        """The result has been told already, so a card that cannot be edited is left as it is."""
        async with self._lock(message.id):
            card, _ = await self._draw(result, anchor, whole_turn=whole_turn)
            return card is not None and await _edit(message, card)


async def _from_a_panel(reply: Reply, result: Done, anchor: Anchor, home: discord.PartialMessage, card: Card) -> None:
    with speaking(result.ctx.readers_language):
        receipt = with_campaign(cards.receipt(views.receipt(result)), result.ctx)
    receipt.anchor = str(anchor)
    _, is_edited = await asyncio.gather(reply.update(receipt), _edit(home, card))
    if not is_edited:
        await reply.add(_calling_nobody(card))


def _calling_nobody(card: Card) -> Card:
    return replace(card, call="", users=[], roles=[])


async def _edit(message: discord.PartialMessage, card: Card) -> bool:
    try:
        await message.edit(**as_update(card))
    except UNREACHABLE as error:
        log.warning("Could not edit a turn's card: %s", error)
        return False
    return True
