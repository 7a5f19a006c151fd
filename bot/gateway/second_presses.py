"""A button acts once, but for those that act again when there is something new for them to do."""

from dataclasses import replace
from datetime import datetime, timedelta

import discord

from bot.engine.action import Action
from bot.engine.actions.bandage import BandageAction
from bot.engine.actions.campaign import CampaignSetupAction
from bot.engine.actions.hit import HitAction
from bot.engine.actions.roll import RollAction, RollForEveryoneAction
from bot.engine.context import Request
from bot.engine.results import Refused, Repeated, Result
from bot.engine.transactions import Engine
from bot.gateway.reply import is_a_pick, pressed_id

_DOUBLE_CLICK = timedelta(seconds=2)


def only_once(request: Request, interaction: discord.Interaction) -> Request:
    """A double click is two interactions, but one message and one button. A menu sends a pick only once."""
    if interaction.message is None or is_a_pick(interaction):
        return request
    return request._replace(once=f"{interaction.message.id}:{pressed_id(interaction)}")


def _again(action: Action) -> Action | None:
    """Only an action that is refused straight after itself, so that a double click still acts once."""
    match action:
        case CampaignSetupAction():
            return replace(action, must_change=True)
        case RollAction() | BandageAction() | RollForEveryoneAction(recovery=False):
            return action
    return None


def _settled_edit(interaction: discord.Interaction) -> datetime | None:
    """When the pressed card was last drawn again, unless that was so lately that this may be a double click."""
    edited = interaction.message.edited_at if interaction.message else None
    return edited if edited and interaction.created_at - edited > _DOUBLE_CLICK else None


async def perform(engine: Engine, request: Request, action: Action, interaction: discord.Interaction) -> Result:
    request = only_once(request, interaction)
    result = await engine.perform(request, action)
    if not (isinstance(result, Repeated) and request.once):
        return result
    if isinstance(action, HitAction) and (edited := _settled_edit(interaction)):
        # The same blow may be dealt twice in a turn, from the card that took the first.
        return await engine.perform(request._replace(once=f"{request.once}:{edited.timestamp()}"), action)
    again = _again(action)
    if again is None:
        return result
    second = await engine.perform(request._replace(once=None), again)
    return result if isinstance(second, Refused) else second
