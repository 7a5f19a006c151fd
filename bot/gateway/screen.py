"""The GM's channel: whether secrets can be posted there, and telling a GM when one was not."""

import discord

from bot.cards.card import WARNING, Card
from bot.engine import access
from bot.engine.context import Context
from bot.engine.results import Done
from bot.gateway import drawing
from bot.gateway.reply import Reply, post
from bot.rules import Refusal
from bot.text import Phrase, listed, say, speaking
from bot.views.whispers import concerns_an_npc, has_news, sends_numbers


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


class Screens:
    """A player is never told that a secret went astray, since that would say that there is one."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._missed: dict[int, set[int]] = {}  # each server's campaigns whose GM has yet to hear of it

    async def confide(self, result: Done, guild: discord.Guild | None, reply: Reply, origin: int | None) -> None:
        if sends_numbers(result):
            await self._send_numbers(result, guild, reply, origin)
        if has_news(result.record):
            await self._send_news(result, guild, reply, origin)

    async def _send_numbers(self, result: Done, guild: discord.Guild | None, reply: Reply, origin: int | None) -> None:
        """A private reply reaches only whoever acted. Where neither way is open, the card's button remains."""
        ctx = result.ctx
        channel = ctx.campaign.settings.gm_channel
        by_channel = ctx.campaign.settings.npc_numbers == "channel" or not ctx.gm
        if by_channel and channel and guild and guild.get_channel(channel):
            with speaking(ctx.language):
                card = await drawing.numbers(result)
            if await post(self._client, channel, card, origin):
                return
            self._missed.setdefault(ctx.request.server, set()).add(ctx.copy.id)
        if ctx.gm:
            with speaking(ctx.readers_language):
                card = await drawing.numbers(result)
            await reply.whisper(card)

    async def _send_news(self, result: Done, guild: discord.Guild | None, reply: Reply, origin: int | None) -> None:
        ctx = result.ctx
        channel = ctx.campaign.settings.gm_channel
        with speaking(ctx.language if channel else ctx.readers_language):
            card = await drawing.whisper(result)
        # An export could name any channel, so only this server's own are believed.
        if channel and guild and guild.get_channel(channel) and await post(self._client, channel, card, origin):
            return
        if ctx.gm and (channel or concerns_an_npc(result)):
            await reply.whisper(card)
        if channel:
            self._missed.setdefault(ctx.request.server, set()).add(ctx.copy.id)

    def has_missed(self, server: int | None) -> bool:
        return server in self._missed

    async def own_up(self, ctx: Context, reply: Reply) -> None:
        """To the first GM who does anything in the campaign."""
        campaigns = self._missed.get(ctx.request.server, set())
        if not ctx.gm or ctx.copy.id not in campaigns:
            return
        if await reply.whisper(Card(text=say("delivery-screen-missed"), colour=WARNING, private=True)):
            campaigns.discard(ctx.copy.id)
        if not campaigns:
            self._missed.pop(ctx.request.server, None)
