"""The GM's channel: whether secrets can be posted there, delivering them, and telling a GM when one was not."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.cards import answers
from bot.cards.card import WARNING, Card
from bot.engine import access
from bot.engine.context import Context
from bot.engine.results import Asked, Done
from bot.gateway import result_cards
from bot.gateway.reply import Reply, post
from bot.rules import Refusal
from bot.rules.model.events import Standing
from bot.text import Phrase, listed, say, speaking
from bot.views import gm_news


def must_be_open(ctx: Context, channel: discord.TextChannel) -> None:
    """A private channel is closed to the bot until it is let in."""
    access.must_be_gm(ctx, "gm-setup")
    if channel.guild.unavailable:  # its roles are not known yet
        raise Refusal("delivery-screen-unknown")
    allowed = channel.permissions_for(channel.guild.me)
    needs = {
        Phrase("delivery-view-channel"): allowed.view_channel,
        Phrase("delivery-send-messages"): allowed.send_messages,
        Phrase("delivery-embed-links"): allowed.embed_links,
    }
    if missing := [permission for permission, held in needs.items() if not held]:
        raise Refusal("delivery-screen-closed", channel=channel.name, missing=listed(missing))


async def _warning(words: Phrase) -> Card:
    return answers.plain(words)


async def _call_to_roll(result: Done) -> Card:
    """It is no entry of the journal, so it has none of the buttons that name one."""
    card = await result_cards.draw(result, result_cards.Occasion()) or Card()
    card.buttons = [each for each in card.buttons if result.ctx.request.key not in each.args]
    if all(isinstance(each, Standing) for each in result.record.events):
        card.title = say("secret-roll-due")
    return card


class GmChannels:
    """A player is never told that a secret went astray, since that would say that there is one."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._missed: dict[int, set[int]] = {}  # each server's campaigns whose GM has yet to hear of it

    async def tell_secrets(
        self, result: Done | Asked, guild: discord.Guild | None, reply: Reply, origin: int | None
    ) -> None:
        ctx = result.ctx
        tell = partial(self._tell, ctx, guild, reply, origin)
        if isinstance(result, Asked):
            if warning := gm_news.warning(result):
                await tell(partial(_warning, warning), by_channel=not ctx.reader.gm)
            return
        if origin and (call := gm_news.for_the_table(result)):
            with speaking(ctx.language):
                await post(self._client, origin, await _call_to_roll(call))
        if gm_news.sends_numbers(result):
            by_channel = ctx.campaign.settings.npc_numbers == "channel" or not ctx.reader.gm
            await tell(partial(result_cards.numbers, result), by_channel=by_channel)
        if gm_news.has_news(result.record) and (ctx.campaign.settings.gm_channel or gm_news.concerns_an_npc(result)):
            await tell(partial(result_cards.whisper, result), by_channel=True)

    async def _tell(
        self,
        ctx: Context,
        guild: discord.Guild | None,
        reply: Reply,
        origin: int | None,
        draw: Callable[[], Awaitable[Card]],
        *,
        by_channel: bool,
    ) -> None:
        """A private reply reaches only whoever acted. Where neither way is open, a GM has `/history`."""
        if by_channel and (channel := ctx.campaign.settings.gm_channel):
            with speaking(ctx.language):
                card = await draw()
            # An export could name any channel, so only this server's own are believed.
            if guild and guild.get_channel(channel) and await post(self._client, channel, card, origin):
                return
            self._missed.setdefault(ctx.request.server, set()).add(ctx.copy.id)
        if ctx.reader.gm:
            with speaking(ctx.readers_language):
                card = await draw()
            await reply.whisper(card)

    def has_missed(self, server: int | None) -> bool:
        return server in self._missed

    async def tell_missed(self, ctx: Context, reply: Reply) -> None:
        """To the first GM who does anything in the campaign."""
        campaigns = self._missed.get(ctx.request.server, set())
        if not ctx.reader.gm or ctx.copy.id not in campaigns:
            return
        if await reply.whisper(Card(text=say("delivery-screen-missed"), colour=WARNING, private=True)):
            campaigns.discard(ctx.copy.id)
        if not campaigns:
            self._missed.pop(ctx.request.server, None)
