"""The one path from an interaction to its reply, errors included. Commands and buttons both take it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from typing import Any

import discord
from discord.ext import commands

from bot.cards import answers
from bot.cards.card import Button, Card
from bot.engine import access
from bot.engine.action import Action
from bot.engine.context import Caller, Request
from bot.engine.results import Asked, Done, Dropped, Refused, Result
from bot.engine.transactions import Engine
from bot.gateway import result_cards, second_presses
from bot.gateway.buttons import Answer, Look, Pick, Press, Pressed, View, read_press
from bot.gateway.forms import Form
from bot.gateway.gm_channel import GmChannels
from bot.gateway.interaction_age import InteractionAge
from bot.gateway.internals import role_ids
from bot.gateway.languages import callers_language, for_its_readers, servers_locale
from bot.gateway.payloads import custom_id
from bot.gateway.refused_forms import hand_back, handed_back
from bot.gateway.reply import Reply, post, pressed_id, split_pressed_id
from bot.gateway.result_cards import Occasion
from bot.gateway.throttle import Throttle
from bot.gateway.tracker import Trackers
from bot.gateway.turn_cards import TurnCards, opened_from, pass_on_the_anchor
from bot.gateway.user_names import UserNames
from bot.rules import Refusal
from bot.store import OutcomeUnknown, StoreUnavailable
from bot.text import Phrase, say, speaking
from bot.text.language import SPOKEN

log = logging.getLogger(__name__)

Work = Callable[[Request], Awaitable[Result | Card | None]]
Job = Action | Look | Form | Pressed | Work  # `Work` is for a command that does more than one action or one view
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


async def _refuse_unknown_button(request: Request) -> None:
    raise Refusal("fault-newer-button")


def _refusal_for(error: Exception, interaction: discord.Interaction) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, StoreUnavailable):
        log.warning("The database is unavailable: %s", error)
        if isinstance(error, OutcomeUnknown):
            return Refusal("fault-outcome-unknown")
        return Refusal("fault-unavailable", reason=error.reason)
    log.error("Interaction %d in server %s failed", interaction.id, interaction.guild_id, exc_info=error)
    return Refusal("fault-failed")


class Dispatcher:
    def __init__(self, client: commands.AutoShardedBot, engine: Engine) -> None:
        self.client = client
        self.engine = engine
        self.trackers = Trackers(client, engine)
        self.closing = False
        self._throttle = Throttle()
        self._ages = InteractionAge()
        self._user_names = UserNames()
        self._gm_channels = GmChannels(client)
        self._turn_cards = TurnCards(engine)
        self._serving: set[asyncio.Task[Any] | None] = set()

    async def show(
        self, interaction: discord.Interaction, view: View, campaign: str | None = None, *, likely_private: bool = True
    ) -> None:
        await self.serve(interaction, Look(view), campaign, likely_private=likely_private)

    async def press(self, interaction: discord.Interaction) -> None:
        """A button, or the form that a button opened."""
        pressed = split_pressed_id(interaction).button
        await self.serve(interaction, read_press(pressed) or _refuse_unknown_button)

    async def serve(
        self, interaction: discord.Interaction, job: Job, campaign: str | None = None, *, likely_private: bool = False
    ) -> None:
        """Nothing is done for someone whom Discord has shown a failure, since they will try again."""
        queue = self._throttle.queue(interaction.guild_id)
        if queue.is_overrun or not self._throttle.is_new(interaction.id):
            return
        if self._ages.has_expired(interaction.id):
            log.info("Interaction %d came too late, and changed nothing", interaction.id)
            return
        press = job.press if isinstance(job, Pressed) else job
        opening_form = isinstance(press, Form) and interaction.type is not discord.InteractionType.modal_submit
        answering = isinstance(press, Answer) or (isinstance(press, Form) and press.answers and not opening_form)
        in_place = answering or isinstance(press, Pick) or (isinstance(press, Look) and press.turns_page)
        likely_private = likely_private or opening_form or (isinstance(job, Pressed) and isinstance(press, Look | Pick))
        flooding = queue.is_full or not self._throttle.allows(interaction.guild_id, interaction.user.id)
        lag = self._ages.lag(interaction.id)
        age = self._ages.age(lag)
        reply = Reply(interaction, likely_private, in_place, age or 0)
        self._user_names.meet(interaction.guild_id, interaction.user)
        task = asyncio.current_task()
        self._serving.add(task)
        queue.length += 1
        SPOKEN.set(callers_language(interaction))  # for this interaction's own task
        try:
            # Opening a form changes nothing, and cannot follow an acknowledgement, so its age is not put to the test.
            if age is None and not opening_form and await reply.acknowledge():
                self._ages.was_in_time(lag)
            async with nullcontext() if flooding else queue.turn:
                if not await reply.is_awaited():
                    log.info("Interaction %d came too late, and changed nothing", interaction.id)
                    return
                try:
                    if flooding:
                        raise Refusal("fault-too-fast")
                    result = await self._run(interaction, job, campaign, likely_private)
                except Exception as error:
                    result = Refused(None, _refusal_for(error, interaction))
                has_landed = not answering and await self._land(interaction, reply, result)
                if card := None if has_landed else await self._draw(interaction, result):
                    pass_on_the_anchor(card, interaction, result, answering)
                    await self._deliver(interaction, reply, result, card, answering)
            if opening_form and result is None:
                await reply.forget_pick()
            if answering and isinstance(result, Done):
                await self._turn_cards.after_a_yes(interaction, reply, result)
            await self._follow_up(interaction, reply, result, card, has_landed)
        finally:
            reply.drop()
            queue.length -= 1
            self._serving.discard(task)

    async def close(self) -> None:
        """Finish what has begun, and turn away what has not."""
        self.closing = True
        if serving := set(filter(None, self._serving)):
            await asyncio.wait(serving)
        await self.trackers.close()

    async def _run(
        self, interaction: discord.Interaction, job: Job, campaign: str | None, likely_private: bool
    ) -> Result | Card | None:
        request = request_of(interaction)
        if self.closing:
            raise Refusal("fault-restarting")
        # A server can add the commands without the bot. The sweep would take it for one that had removed it.
        if self.client.get_guild(request.server) is None:
            return Card(text=say("fault-not-a-member", link=invite_link(self.client)), private=True)
        if campaign is not None:
            request = request._replace(campaign=access.campaign(await self.engine.look(request), campaign))
        match job:
            case Action():
                return await self.engine.perform(request, job)
            case Look():
                return await self._look(interaction, request, job, likely_private)
            case Form():
                return await self._form(interaction, request, job)
            case Pressed():
                request = request._replace(campaign=job.campaign, stamp=job.stamp)
                return await self._press(interaction, request, job.press)
        return await job(request)

    async def _press(self, interaction: discord.Interaction, request: Request, press: Press) -> Result | Card | None:
        match press:
            case Action():
                return await second_presses.perform(self.engine, request, press, interaction)
            case Look():
                return await self._look(interaction, request, press, True)
            case Pick():
                kept = await self.engine.perform(request, press.action)
                return await self._look(interaction, request, press.then, True) if isinstance(kept, Done) else kept
            case Answer():
                return await self.engine.answer(request, press.key, press.yes, alternative=press.alternative)
            case Form():
                return await self._form(interaction, request, press)

    async def _form(self, interaction: discord.Interaction, request: Request, form: Form) -> Result | None:
        if interaction.type is discord.InteractionType.modal_submit:
            if not form.repeats:
                request = second_presses.only_once(request, interaction)
            sent = form.submitted(interaction)
            if isinstance(sent, Action):
                return await self.engine.perform(request, sent)
            return await sent(interaction, self.engine, request)
        ctx = await self.engine.look(request)
        if form.gm_only:
            access.must_be_gm(ctx, "gm-only")
        if request.stamp:  # before they write anything
            request.stamp(ctx)
        if interaction.response.is_done():  # a form cannot follow a deferral
            raise Refusal("fault-form-too-late")
        typed = handed_back(form, interaction.message)
        with speaking(ctx.readers_language):
            fitted = form.opening(ctx) if form.opening else form
            form_id = pressed_id(interaction) or custom_id(Button("", form.verb), ctx.copy.id)
            await interaction.response.send_modal(fitted.modal(form_id, typed))
        return None

    async def _deliver(
        self, interaction: discord.Interaction, reply: Reply, result: Result | Card | None, card: Card, answering: bool
    ) -> None:
        replaces = isinstance(result, Card | Done | Dropped | Asked)
        retiring = answering and not isinstance(result, Refused)
        if isinstance(result, Refused) and interaction.type is discord.InteractionType.modal_submit:
            hand_back(card, result.refusal, interaction)
        with speaking(card.language):
            if interaction.guild:
                await self._user_names.name(card, interaction.guild)
            await reply.send(card, may_replace=replaces, retiring=retiring, saved=isinstance(result, Done))

    async def _look(
        self, interaction: discord.Interaction, request: Request, look: Look, likely_private: bool
    ) -> Result | Card:
        ctx = await self.engine.look(request)

        async def draw() -> Card:
            card = await look.view(ctx)
            card.private |= look.turns_page
            card.anchor = opened_from(interaction) if look.panel else ""
            return card

        try:
            if request.stamp:
                request.stamp(ctx)
            card = await for_its_readers(ctx, draw, likely_private=likely_private)
        except Refusal as refusal:
            return Refused(ctx, refusal)
        return await result_cards.with_picture(result_cards.with_campaign(card, ctx), request.server)

    async def _land(self, interaction: discord.Interaction, reply: Reply, result: Result | Card | None) -> bool:
        """If this fails, the result is told by a card of its own."""
        try:
            return isinstance(result, Done) and await self._turn_cards.land(interaction, reply, result)
        except Exception:
            log.exception("The result of interaction %d could not be put in its card", interaction.id)
            return False

    async def _draw(self, interaction: discord.Interaction, result: Result | Card | None) -> Card | None:
        if result is None or isinstance(result, Card):
            return result
        pressed = interaction.message
        owner = interaction.guild.owner_id if interaction.guild else None
        try:
            return await result_cards.draw(
                result, Occasion(owner, bool(pressed), bool(pressed and pressed.flags.ephemeral))
            )
        except Exception:
            log.exception("The card for interaction %d could not be drawn", interaction.id)
            return answers.plain(Phrase("fault-undrawn") if isinstance(result, Done) else Phrase("fault-failed"))

    async def _follow_up(
        self,
        interaction: discord.Interaction,
        reply: Reply,
        result: Result | Card | None,
        shown: Card | None,
        has_landed: bool,
    ) -> None:
        origin = reply.origin or interaction.channel_id
        try:
            if isinstance(result, Done):
                if shown and not shown.private and origin and origin != interaction.channel_id:
                    await post(self.client, origin, shown)
                await self.trackers.follow(result)
            if isinstance(result, Done | Asked):
                await self._gm_channels.tell_secrets(result, interaction.guild, reply, origin)
            if shown and self._gm_channels.has_missed(interaction.guild_id):
                await self._tell_missed(interaction, reply, result)
            if isinstance(result, Done):
                await self._turn_cards.catch_up(interaction, reply, result, has_landed)
        except Exception:
            log.exception("Interaction %d was answered, but could not be followed up", interaction.id)

    async def _tell_missed(self, interaction: discord.Interaction, reply: Reply, result: Result | Card | None) -> None:
        with suppress(Refusal, StoreUnavailable):
            ctx = result.ctx if isinstance(result, Done) else await self.engine.look(request_of(interaction))
            await self._gm_channels.tell_missed(ctx, reply)
