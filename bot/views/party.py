"""Everyone at a glance, and the GM's lists."""

from dataclasses import dataclass

from bot.engine import access
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.model.secrets import GM, PLAYERS
from bot.rules.timeline import due
from bot.views import campaign, fight, next_steps, setup, status_menu, wounds
from bot.views.buttons import Menu, Offer
from bot.views.campaign import Tracker
from bot.views.character_line import RosterLine, roster_line
from bot.views.fight import Turn
from bot.views.wounds import WoundView

_DECISIONS_AT_ONCE = 20
_BUTTONS_BESIDE_A_MENU = 18  # and two that turn the pages


@dataclass(frozen=True, slots=True)
class Party:
    name: str | None
    clock: int
    members: list[RosterLine]
    waiting: list[tuple[str, int]]  # names and wounds that the GM has yet to announce
    pin: Tracker | None
    offers: list[Offer]
    private: bool
    turn: Turn | None = None
    menus: tuple[Menu, ...] = ()


@dataclass(frozen=True, slots=True)
class PartyMember:
    name: str
    player: int | None
    chosen: bool


@dataclass(frozen=True, slots=True)
class Infections:
    cases: list[tuple[str, WoundView]]
    offers: list[Offer]


def party(ctx: Context) -> Party:
    viewer = ctx.viewer
    everyone = list(filter(viewer.sees, ctx.copy.everyone()))
    waiting = [(each.name, one.number) for each in everyone if viewer.knows_infections(each) for one in each.awaiting]
    pin = campaign.tracker(ctx)
    troubled = pin if ctx.gm and pin and pin.trouble else None
    standings = [(each, due.standing(ctx.play, each)) for each in everyone if not each.npc]
    offers = next_steps.for_several(ctx, standings) + setup.set_up(ctx)
    return Party(
        ctx.copy.head.name,
        ctx.campaign.clock,
        [roster_line(ctx, each, viewer) for each in everyone],
        waiting,
        troubled,
        offers,
        private=troubled is not None or any(map(viewer.knows_more, everyone)),
        menus=(status_menu.of_characters(everyone),) if len(offers) <= _BUTTONS_BESIDE_A_MENU else (),
    )


def tracker(ctx: Context) -> Party:
    """In a fight, its order and then those who are not in it, but for dead NPCs."""
    turn = fight.turn(ctx, with_order=True) if ctx.campaign.fight else None
    everyone = ctx.copy.everyone()
    if turn:
        everyone = [each for each in everyone if not ctx.play.fighting(each) and not (each.npc and each.dead)]
    members = [roster_line(ctx, each, PLAYERS) for each in everyone if PLAYERS.sees(each)]
    return Party(ctx.copy.head.name, ctx.campaign.clock, members, [], None, [], private=False, turn=turn)


def members(ctx: Context) -> list[PartyMember]:
    seen = filter(ctx.viewer.sees, ctx.copy.everyone())
    return [PartyMember(each.name, each.player, each.chosen and not each.dead) for each in seen]


def infections(ctx: Context) -> Infections:
    access.must_be_gm(ctx, "gm-infections")
    living = [each for each in ctx.copy.everyone() if not each.dead]
    cases = [
        (each.name, wounds.in_full(ctx.play, each, wound, GM))
        for each in living
        for wound in each.wounds
        if wound.infection
    ]
    decisions = [next_steps.for_the_gm(ctx, each, named=True)[0] for each in living if each.awaiting]
    return Infections(cases, decisions[:_DECISIONS_AT_ONCE])


def review(ctx: Context, name: str) -> Infections:
    """The GM's choice on all of one character's waiting wounds."""
    access.must_be_gm(ctx, "gm-decide")
    patient = access.character(ctx, name)
    if not patient.awaiting:
        raise Refusal("fault-nothing-awaits", name=patient.name)
    offers = next_steps.decisions(ctx, patient)
    return Infections(
        [(patient.name, wounds.in_full(ctx.play, patient, each, GM)) for each in patient.awaiting], offers
    )
