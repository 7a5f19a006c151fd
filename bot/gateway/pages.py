"""What can be looked at: each page is a view made for its reader, and the card that draws it."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Concatenate, ParamSpec

from bot.background import in_background
from bot.cards import answers
from bot.cards import attack_panel as panel_cards
from bot.cards import campaign as campaign_cards
from bot.cards import fight as fight_cards
from bot.cards import history as history_cards
from bot.cards import party as party_cards
from bot.cards import prognosis as prognosis_cards
from bot.cards import sheet as sheet_cards
from bot.cards import status as status_cards
from bot.cards import triage as triage_cards
from bot.cards import turn_card as turn_cards
from bot.cards.card import Card
from bot.engine import access, weights
from bot.engine.action import Triage
from bot.engine.context import Context
from bot.views import attack_odds, refusals
from bot.views import attack_panel as panel_views
from bot.views import blast_panel as blast_views
from bot.views import campaign as campaign_views
from bot.views import fight as fight_views
from bot.views import history as history_views
from bot.views import hit_menus as hit_menu_views
from bot.views import party as party_views
from bot.views import prognosis as prognosis_views
from bot.views import sheet as sheet_views
from bot.views import status as status_views
from bot.views import triage as triage_views
from bot.views import turn_card as turn_views
from bot.views.status import NpcStatus

P = ParamSpec("P")


def _of_everyone(page: Callable[Concatenate[Context, P], Card]) -> Callable[Concatenate[Context, P], Awaitable[Card]]:
    """A page that goes through all the characters is made off the event loop when they are many."""

    @wraps(page)
    async def made(ctx: Context, /, *args: P.args, **kwargs: P.kwargs) -> Card:
        return await in_background(ctx.request.server, partial(page, ctx, *args, **kwargs), weights.of_campaign(ctx))

    return made


async def status(ctx: Context, name: str | None = None, page: int = 0) -> Card:
    if name is None and (ctx.gm or access.own(ctx) is None):
        return await party(ctx, page)
    return await in_background(ctx.request.server, partial(_patient, ctx, name, page))


def _patient(ctx: Context, name: str | None, page: int) -> Card:
    view = status_views.status(ctx, access.character(ctx, name))
    if isinstance(view, NpcStatus):
        return status_cards.stranger(view)
    return status_cards.patient(view, page)


async def sheet(ctx: Context, name: str, page: int = 0) -> Card:
    return await in_background(ctx.request.server, lambda: sheet_cards.sheet(sheet_views.sheet(ctx, name), page))


@_of_everyone
def party(ctx: Context, page: int = 0) -> Card:
    return party_cards.party(party_views.party(ctx), page)


def tracker(ctx: Context) -> Card:
    card = party_cards.tracker(party_views.tracker(ctx))
    card.campaign = ctx.copy.id
    return card


current_tracker = _of_everyone(tracker)


@_of_everyone
def characters(ctx: Context, page: int = 0) -> Card:
    return party_cards.characters(party_views.members(ctx), page)


@_of_everyone
def infections(ctx: Context, page: int = 0) -> Card:
    return party_cards.infections(party_views.infections(ctx), page)


async def review(ctx: Context, name: str) -> Card:
    return party_cards.review(party_views.review(ctx, name))


async def call(ctx: Context, key: str) -> Card:
    return answers.called(refusals.call(ctx, key))


async def triage(ctx: Context, asked: Triage, page: int = 0) -> Card:
    weight = weights.of_odds(access.character(ctx, asked.patient))
    return await in_background(ctx.request.server, partial(_triage, ctx, asked, page), weight)


def _triage(ctx: Context, asked: Triage, page: int) -> Card:
    return triage_cards.triage(triage_views.triage(ctx, asked), page)


async def prognosis(
    ctx: Context, name: str | None = None, wound: int | None = None, skill: int | None = None, page: int = 0
) -> Card:
    view = await prognosis_views.prognosis(ctx, name, wound, skill)
    return prognosis_cards.prognosis(view, page)


async def history(ctx: Context, name: str | None = None, wound: int | None = None, before: int | None = None) -> Card:
    view = await history_views.history(ctx, name, wound, before)
    return await in_background(ctx.request.server, partial(history_cards.history, view))


async def recall(ctx: Context, key: str, page: int = 0) -> Card:
    action, offers = await history_views.recall(ctx, key)
    return await in_background(ctx.request.server, partial(history_cards.recall, action, offers, page))


async def numbers(ctx: Context, key: str) -> Card:
    access.must_be_gm(ctx, "gm-numbers")
    return await recall(ctx, key)


async def settings(ctx: Context) -> Card:
    return campaign_cards.overview(await campaign_views.overview(ctx))


async def treatment_table(ctx: Context) -> Card:
    return campaign_cards.treatment_table(campaign_views.treatment_table(ctx))


async def wards(ctx: Context, page: int = 0) -> Card:
    return campaign_cards.wards(campaign_views.wards(ctx), page)


async def export(ctx: Context) -> Card:
    return campaign_cards.export(await campaign_views.export(ctx))


@_of_everyone
def fight(ctx: Context, page: int = 0) -> Card:
    turn = fight_views.turn(ctx, with_order=True)
    return fight_cards.fight(turn, fight_views.offers(ctx), page)


@_of_everyone
def hit_menus(ctx: Context, attacker: str | None, weapon: str | None = None, target: str | None = None) -> Card:
    return fight_cards.hit_menus(hit_menu_views.hit_menus(ctx, attacker, weapon, target))


@_of_everyone
def attack_panel(ctx: Context, who: int | None, page: int | None) -> Card:
    return panel_cards.panel(panel_views.panel(ctx, who, page or 0))


@_of_everyone
def blast_panel(ctx: Context, who: int | None, yards: int) -> Card:
    return panel_cards.panel(blast_views.blast(ctx, who, yards))


@_of_everyone
def stray_blast(ctx: Context, attacker: str, yards: int) -> Card:
    return panel_cards.stray_blast(blast_views.stray(ctx, attacker, yards))


async def odds_of_attack(ctx: Context, who: int | None) -> Card:
    return await in_background(ctx.request.server, lambda: panel_cards.odds(*attack_odds.chances(ctx, who)), "heavy")


async def sums(ctx: Context, tag: str, page: int) -> Card:
    stories = await turn_views.sums(ctx, tag)
    return await in_background(ctx.request.server, partial(turn_cards.sums, stories, tag, page))
