"""What autocomplete may suggest to its caller."""

from bot.engine import access
from bot.engine.actions.targets import read_targets
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.body.bodies import Body
from bot.rules.model.body.plans import plan
from bot.rules.model.tables import FORD, Spell
from bot.rules.model.wound import Wound
from bot.rules.treatment import spells
from bot.state import names
from bot.views import wounds
from bot.views.wounds import WoundOutline, WoundView

Wounds = list[WoundView | WoundOutline]


def characters(ctx: Context) -> list[str]:
    """The caller's own first, and NPCs last."""
    listings = [listing for _, listing in access.listings(ctx).values()]
    listings.sort(key=lambda each: (each.player != ctx.caller.user, each.player is None, names.in_order(each.name)))
    return [listing.name for listing in listings]


def campaigns(ctx: Context) -> list[str]:
    return [name for name, _ in access.channel_campaigns(ctx).values() if ctx.gm]


def _bodies(ctx: Context, typed: str | None) -> list[Body]:
    """A name that the caller may not see is like one that is not there, or not typed yet: it gives the usual body."""
    try:
        return [each.body for each in read_targets(ctx, typed).named] if typed else [plan()]
    except Refusal:
        return [plan()]


def places(ctx: Context, whose: str | None, *, to_maim: bool = False) -> list[str]:
    """Those that all of them have. `to_maim` keeps to those that can be crippled or lost."""
    first, *others = _bodies(ctx, whose)
    shared = [place for place in first.places if all(place in other for other in others)]
    return [place for place in shared if not to_maim or first.is_limb(place) or first.cripples(place)]


def _seen(ctx: Context, patient: Character, among: list[Wound]) -> Wounds:
    return [wounds.as_seen(ctx.play, patient, wound, ctx.viewer) for wound in among]


def all_wounds(ctx: Context, patient: Character) -> Wounds:
    return _seen(ctx, patient, patient.wounds)


def infected_wounds(ctx: Context, patient: Character) -> Wounds:
    return _seen(ctx, patient, [wound for wound in patient.wounds if wound.infection and ctx.gm])


def has_bands(ctx: Context) -> bool:
    return ctx.play.healing.course.banded


def wounds_in_reach(ctx: Context, patient: Character, spell: Spell) -> tuple[Wounds, bool]:
    """And whether the spell can share itself among them. Which of an NPC's it reaches would tell their sizes."""
    if spell not in FORD.spells or not ctx.viewer.knows(patient):
        return all_wounds(ctx, patient), False
    reached = [wound for wound in patient.wounds if spells.can_reach(ctx.play, patient, wound, spell)]
    return _seen(ctx, patient, reached), spells.can_share(ctx.play, spell)
