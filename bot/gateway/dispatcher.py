"""The one path from an interaction to its reply, errors included. Commands and buttons both take it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.cards import answers
from bot.cards.card import Card
from bot.engine import access
from bot.engine.actions.base import Action
from bot.engine.context import Caller, Request
from bot.engine.results import Asked, Done, Dropped, Refused, Result
from bot.engine.transactions import Engine
from bot.gateway import drawing
from bot.gateway.buttons import Answer, Look, View, read_press
from bot.gateway.drawing import Occasion
from bot.gateway.forms import Form
from bot.gateway.internals import role_ids
from bot.gateway.languages import callers_language, for_its_readers, servers_locale
from bot.gateway.lateness import Lateness
from bot.gateway.people import People
from bot.gateway.reply import Reply, post, pressed_id, split_origin
from bot.gateway.screen import Screens
from bot.gateway.throttle import Throttle
from bot.gateway.tracker import Trackers
from bot.rules import Refusal
from bot.store import OutcomeUnknown, StoreUnavailable
from bot.text import Phrase, say, speaking
from bot.text.language import SPOKEN

log = logging.getLogger(__name__)

Work = Callable[[Request], Awaitable[Result | Card | None]]
_Handler = Callable[[discord.Interaction, Request, Any], Awaitable[Result | Card | None]]
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True,
    pin_messages=True,
)  # fmt: skip


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


def request_of(interaction: discord.Interaction) -> Request:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("fault-no-server")
    user = interaction.user
    permissions = interaction.permissions
    manages = permissions.manage_guild or permissions.administrator
    channel = interaction.channel
    home = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    caller = Caller(user.id, manages, role_ids(user), interaction.locale.value)
    return Request(interaction.guild_id, home, caller, str(interaction.id), locale=servers_locale(interaction))


class Dispatcher:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self.client = client
        self.engine = engine
        self.trackers = Trackers(client, engine)
        self.closing = False
        self._throttle = Throttle()
        self._lateness = Lateness()
        self._people = People()
        self._screens = Screens(client)
        self._serving: set[asyncio.Task[Any] | None] = set()
        self._handlers: dict[type, _Handler] = {Look: self._look, Answer: self._answer, Form: self._form}

    @property
    def idle(self) -> bool:
        return not self._serving

    async def act(self, interaction: discord.Interaction, action: Action, campaign: str | None = None) -> None:
        async def work(request: Request) -> Result:
            return await self.engine.perform(await self._aimed(request, campaign), action)

        await self.serve(interaction, work)

    async def show(
        self, interaction: discord.Interaction, view: View, campaign: str | None = None, *, likely_private: bool = True
    ) -> None:
        async def work(request: Request) -> Result | Card:
            return await self._look(interaction, await self._aimed(request, campaign), Look(view), likely_private)

        await self.serve(interaction, work, likely_private=likely_private)

    async def _aimed(self, request: Request, campaign: str | None) -> Request:
        if campaign is None:
            return request
        return request._replace(campaign=access.campaign(await self.engine.look(request), campaign))

    async def _answer(self, interaction: discord.Interaction, request: Request, answer: Answer) -> Result:
        return await self.engine.answer(request, answer.key, answer.yes, alternative=answer.alternative)

    async def _form(self, interaction: discord.Interaction, request: Request, form: Form) -> Result | None:
        if interaction.type is discord.InteractionType.modal_submit:
            action = form.submitted(interaction)
            if form.repeats:
                return await self.engine.perform(request, action)
            return await self._perform(interaction, request, action)
        ctx = await self.engine.look(request)
        if form.gm_only:
            access.must_be_gm(ctx, "gm-only")
        if request.stamp:  # before they write anything
            request.stamp(ctx)
        if interaction.response.is_done():  # a form cannot follow a deferral
            raise Refusal("fault-form-too-late")
        with speaking(ctx.readers_language):
            await interaction.response.send_modal(form.modal(pressed_id(interaction)))
        return None

    async def _perform(self, interaction: discord.Interaction, request: Request, action: Action) -> Result:
        # A double click is two interactions, but one message and one button.
        once = f"{interaction.message.id}:{pressed_id(interaction)}" if interaction.message else None
        return await self.engine.perform(request._replace(once=once), action)

    async def press(self, interaction: discord.Interaction) -> None:
        """A button, or the form that a button opened."""
        custom_id, _ = split_origin(pressed_id(interaction))
        found = read_press(custom_id)

        async def work(request: Request) -> Result | Card | None:
            if found is None:
                raise Refusal("fault-newer-button")
            handle = self._handlers.get(type(found.press), self._perform)
            return await handle(interaction, request._replace(campaign=found.campaign, stamp=found.stamp), found.press)

        press = found.press if found else None
        answering = isinstance(press, Answer)
        in_place = answering or (isinstance(press, Look) and press.turns_page)
        opening = isinstance(press, Form) and interaction.type is discord.InteractionType.component
        await self.serve(
            interaction,
            work,
            likely_private=isinstance(press, Look) or opening,
            in_place=in_place,
            answering=answering,
            opening=opening,
        )

    async def serve(
        self,
        interaction: discord.Interaction,
        work: Work,
        *,
        likely_private: bool = False,
        in_place: bool = False,
        answering: bool = False,
        opening: bool = False,
    ) -> None:
        """Nothing is done for someone whom Discord has shown a failure, since they will try again.

        `opening` a form changes nothing, and cannot follow an acknowledgement, so its age is not put to the test.
        """
        if not self._throttle.is_new(interaction.id):
            return
        if self._lateness.has_expired(interaction.id):
            log.info("Interaction %d came too late, and changed nothing", interaction.id)
            return
        lag = self._lateness.lag(interaction.id)
        age = self._lateness.age(lag)
        reply = Reply(interaction, likely_private, in_place, age or 0)
        self._people.meet(interaction.guild_id, interaction.user)
        task = asyncio.current_task()
        self._serving.add(task)
        SPOKEN.set(callers_language(interaction))  # for this interaction's own task
        try:
            if age is None and not opening and await reply.acknowledge():
                self._lateness.was_in_time(lag)
            async with self._throttle.turn(interaction.guild_id):
                if not await reply.is_awaited():
                    log.info("Interaction %d came too late, and changed nothing", interaction.id)
                    return
                result = await self._attempt(interaction, work)
                if card := await self._draw(interaction, result):
                    await self._deliver(interaction, reply, result, card, answering)
            try:
                if isinstance(result, Done):
                    await self._follow_up(interaction, reply, result, card)
                if card and self._screens.has_missed(interaction.guild_id):
                    await self._own_up(interaction, reply, result)
            except Exception:
                log.exception("Interaction %d was answered, but could not be followed up", interaction.id)
        finally:
            reply.drop()
            self._serving.discard(task)

    async def _deliver(
        self, interaction: discord.Interaction, reply: Reply, result: Result | Card | None, card: Card, answering: bool
    ) -> None:
        replaces = isinstance(result, Card | Done | Dropped | Asked)
        retiring = answering and not isinstance(result, Refused)
        with speaking(card.language):
            if interaction.guild:
                await self._people.name(card, interaction.guild)
            async with self._throttle.answering:
                await reply.send(card, may_replace=replaces, retiring=retiring, saved=isinstance(result, Done))

    async def close(self) -> None:
        """Finish what has begun, and turn away what has not."""
        self.closing = True
        if serving := set(filter(None, self._serving)):
            await asyncio.wait(serving)
        await self.trackers.close()

    async def _look(
        self, interaction: discord.Interaction, request: Request, look: Look, likely_private: bool = True
    ) -> Result | Card:
        ctx = await self.engine.look(request)

        async def draw() -> Card:
            card = await look.view(ctx)
            card.private |= look.turns_page
            return card

        try:
            if request.stamp:
                request.stamp(ctx)
            card = await for_its_readers(ctx, draw, likely_private=likely_private)
        except Refusal as refusal:
            return Refused(ctx, refusal)
        return await drawing.with_picture(drawing.belonging(card, ctx), request.server)

    async def _attempt(self, interaction: discord.Interaction, work: Work) -> Result | Card | None:
        try:
            request = request_of(interaction)
            if self.closing:
                raise Refusal("fault-restarting")
            if not self._throttle.allows(request.server, request.caller.user):
                raise Refusal("fault-too-fast")
            # A server can add the commands without the bot. The sweep would take it for one that had removed it.
            if self.client.get_guild(request.server) is None:
                return Card(text=say("fault-not-a-member", link=invite_link(self.client)), private=True)
            return await work(request)
        except Refusal as refusal:
            return Refused(None, refusal)
        except StoreUnavailable as error:
            log.warning("The database is unavailable: %s", error)
            if isinstance(error, OutcomeUnknown):
                return Refused(None, Refusal("fault-outcome-unknown"))
            return Refused(None, Refusal("fault-unavailable", reason=error.reason))
        except Exception:
            log.exception("Interaction %d in server %s failed", interaction.id, interaction.guild_id)
            return Refused(None, Refusal("fault-failed"))

    async def _draw(self, interaction: discord.Interaction, result: Result | Card | None) -> Card | None:
        if result is None or isinstance(result, Card):
            return result
        pressed = interaction.message
        owner = interaction.guild.owner_id if interaction.guild else None
        try:
            return await drawing.draw(result, Occasion(owner, bool(pressed), bool(pressed and pressed.flags.ephemeral)))
        except Exception:
            log.exception("The card for interaction %d could not be drawn", interaction.id)
            return answers.plain(Phrase("fault-undrawn") if isinstance(result, Done) else Phrase("fault-failed"))

    async def _follow_up(
        self, interaction: discord.Interaction, reply: Reply, result: Done, shown: Card | None
    ) -> None:
        origin = reply.origin or interaction.channel_id
        if shown and not shown.private and origin and origin != interaction.channel_id:
            await post(self.client, origin, shown)
        await self.trackers.follow(result)
        await self._screens.confide(result, interaction.guild, reply, origin)

    async def _own_up(self, interaction: discord.Interaction, reply: Reply, result: Result | Card | None) -> None:
        with suppress(Refusal, StoreUnavailable):
            ctx = result.ctx if isinstance(result, Done) else await self.engine.look(request_of(interaction))
            await self._screens.own_up(ctx, reply)
