"""The one path from an interaction to its reply, errors included. Commands and buttons both take it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import discord

from bot.cards import answers, odds
from bot.cards.card import Card
from bot.engine import access
from bot.engine.actions.base import Action
from bot.engine.context import Caller, Request
from bot.engine.results import Asked, Done, Dropped, Lapsed, Refused, Result, Undecided
from bot.engine.transactions import Engine
from bot.gateway.buttons import Answer, Look, Prompt, View, read_press
from bot.gateway.reply import Reply, post, split_origin
from bot.gateway.throttle import Throttle
from bot.gateway.tracker import Trackers
from bot.rules import Refusal
from bot.store import OutcomeUnknown, StoreUnavailable

log = logging.getLogger(__name__)

Work = Callable[[Request], Awaitable[Result | Card | None]]
FAILED = "Something went wrong on our side, and nothing changed. Try again; if it goes on, tell whoever hosts the bot."
_TOO_FAST = "That is a great many commands at once. Nothing changed: wait a few seconds, and try again."
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True,
    pin_messages=True,
)  # fmt: skip


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


def request_of(interaction: discord.Interaction) -> Request:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("Sawbones keeps campaigns by server. Use it in a server's channel.")
    user, channel = interaction.user, interaction.channel
    # `roles` would leave out any that are not cached yet, as they are not just after a start.
    roles = tuple(user._roles) if isinstance(user, discord.Member) else ()
    manages = interaction.permissions.manage_guild or interaction.permissions.administrator
    home = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    return Request(interaction.guild_id, home, Caller(user.id, manages, roles), str(interaction.id))


class Dispatcher:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self.client, self.engine = client, engine
        self.trackers = Trackers(client, engine)
        self._throttle = Throttle()
        self._serving: set[asyncio.Task[Any] | None] = set()
        self.closing = False

    async def act(self, interaction: discord.Interaction, action: Action, campaign: str | None = None) -> None:
        async def work(request: Request) -> Result:
            return await self.engine.perform(await self._aimed(request, campaign), action)

        await self.serve(interaction, work)

    async def show(
        self, interaction: discord.Interaction, view: View, campaign: str | None = None, *, likely_private: bool = True
    ) -> None:
        async def work(request: Request) -> Result | Card:
            return await self._look(await self._aimed(request, campaign), Look(view))

        await self.serve(interaction, work, likely_private=likely_private)

    async def _aimed(self, request: Request, campaign: str | None) -> Request:
        if campaign is None:
            return request
        return replace(request, campaign=access.campaign(await self.engine.look(request), campaign))

    async def press(self, interaction: discord.Interaction) -> None:
        """A button, or the form that a button opened."""
        data: dict[str, Any] = dict(interaction.data or {})
        found, message = read_press(split_origin(data.get("custom_id", ""))[0]), interaction.message

        async def work(request: Request) -> Result | Card | None:
            if found is None:
                raise Refusal("That button is from a newer Sawbones than this one. Use the command instead.")
            request, press = replace(request, campaign=found.campaign, stamp=found.stamp), found.press
            if isinstance(press, Look):
                return await self._look(request, press)
            if isinstance(press, Answer):
                return await self.engine.answer(request, press.key, press.yes, alternative=press.alternative)
            if isinstance(press, Prompt) and interaction.type is discord.InteractionType.component:
                ctx = await self.engine.look(request)
                access.must_be_gm(ctx, "do that")
                if found.stamp:  # before they write anything
                    found.stamp(ctx)
                if interaction.response.is_done():  # a form cannot follow a deferral
                    raise Refusal("Sawbones was too slow to open the prompt. Press the button again.")
                await interaction.response.send_modal(_modal(press, data["custom_id"]))
                return None
            action = press.action(_typed(data)) if isinstance(press, Prompt) else press
            # A double click is two interactions, but one message and one button.
            once = f"{message.id}:{data['custom_id']}" if message else None
            return await self.engine.perform(replace(request, once=once), action)

        press = found.press if found else None
        answering = isinstance(press, Answer)
        in_place = answering or (isinstance(press, Look) and press.turns_page)
        await self.serve(
            interaction, work, likely_private=isinstance(press, Look), in_place=in_place, answering=answering
        )

    async def serve(
        self,
        interaction: discord.Interaction,
        work: Work,
        *,
        likely_private: bool = False,
        in_place: bool = False,
        answering: bool = False,
    ) -> None:
        if not self._throttle.is_new(interaction.id):
            return
        reply, task = Reply(interaction, likely_private, in_place), asyncio.current_task()
        self._serving.add(task)
        try:
            async with self._throttle.turn(interaction.guild_id):
                result = await self._attempt(interaction, work)
                if card := await self._draw(interaction, result):
                    replaces = isinstance(result, Card | Done | Dropped | Asked)
                    retiring = answering and not isinstance(result, Refused)
                    await reply.send(card, may_replace=replaces, retiring=retiring)
            if isinstance(result, Done):
                await self._follow_up(interaction, reply, result, card)
        finally:
            reply.drop()
            self._serving.discard(task)

    async def close(self) -> None:
        """Finish what has begun, and turn away what has not."""
        self.closing = True
        if serving := set(filter(None, self._serving)):
            await asyncio.wait(serving)
        await self.trackers.close()

    async def _look(self, request: Request, look: Look) -> Result | Card:
        ctx = await self.engine.look(request)
        try:
            card = await look.view(ctx)
        except Refusal as refusal:
            return Refused(ctx, refusal)
        card.belong_to(ctx)
        card.private |= look.turns_page
        return card

    async def _attempt(self, interaction: discord.Interaction, work: Work) -> Result | Card | None:
        try:
            request = request_of(interaction)
            if self.closing:
                raise Refusal("Sawbones is restarting, and nothing changed. Try again in a moment.")
            if not self._throttle.allows(request.server, request.caller.user):
                raise Refusal(_TOO_FAST)
            # A server can add the commands without the bot. The sweep would take it for one that had removed it.
            if self.client.get_guild(request.server) is None:
                text = f"Sawbones is not a member of this server. [Invite it]({invite_link(self.client)}) to play."
                return Card(text=text, private=True)
            return await work(request)
        except Refusal as refusal:
            return Refused(None, refusal)
        except StoreUnavailable as error:
            log.warning("The database is unavailable: %s", error)
            if isinstance(error, OutcomeUnknown):
                text = "The database went away while saving, so that may or may not stand. Look at /history first."
            else:
                text = f"Nothing changed, because {error}. Try again soon; if it goes on, tell whoever hosts the bot."
            return Refused(None, Refusal(text))
        except Exception:
            log.exception("Interaction %d in server %s failed", interaction.id, interaction.guild_id)
            return Refused(None, Refusal(FAILED))

    async def _draw(self, interaction: discord.Interaction, result: Result | Card | None) -> Card | None:
        owner = interaction.guild.owner_id if interaction.guild else None
        try:
            match result:
                case Done():
                    return answers.done(result, owner)
                case Refused():
                    return answers.refused(result.refusal, result.ctx)
                case Asked():
                    return await answers.asked(result, owner)
                case Undecided():
                    card = await odds.triage(result.ctx, result.triage)
                    card.belong_to(result.ctx)
                    return card
                case Dropped():
                    private = bool(interaction.message and interaction.message.flags.ephemeral)
                    return Card("Called off", "Nothing was done.", private=private)
                case Lapsed():
                    return answers.plain("That question has lapsed, and nothing was done.")
                case Card() | None:
                    return result
                case _:
                    return answers.plain("That button has done its work already.") if interaction.message else None
        except Exception:
            log.exception("The card for interaction %d could not be drawn", interaction.id)
            saved = "That is done and saved, but its card could not be drawn. /status shows how things stand."
            return answers.plain(saved if isinstance(result, Done) else FAILED)

    async def _follow_up(
        self, interaction: discord.Interaction, reply: Reply, result: Done, shown: Card | None
    ) -> None:
        ctx, origin = result.ctx, reply.origin or interaction.channel_id
        if shown and not shown.private and origin and origin != interaction.channel_id:
            await post(self.client, origin, shown)
        await self.trackers.follow(result)
        if card := answers.whisper(result):
            channel, guild = ctx.campaign.settings.gm_channel, interaction.guild
            # An export could name any channel, so only this server's own are believed.
            posted = channel and guild and guild.get_channel(channel) and await post(self.client, channel, card, origin)
            if not posted and ctx.gm and any(member.npc for member in result.record.cast.values()):
                await reply.whisper(card)


def _modal(prompt: Prompt, custom_id: str) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=prompt.title, custom_id=custom_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text", style=discord.TextStyle.paragraph, placeholder=prompt.example, max_length=prompt.most
    )
    modal.add_item(discord.ui.Label(text=prompt.label, component=box))
    modal.stop()  # its answer is routed by id, like a button's
    return modal


def _typed(data: dict[str, Any]) -> str:
    return str(data["components"][0]["component"]["value"])
