"""Who is caught in an explosion. They are ticked distance by distance, with no typing."""

from dataclasses import dataclass

from bot.engine import planned_attacks
from bot.engine.actions import stray_blast
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.attack import Attack
from bot.text import Phrase
from bot.views import attack_menus, attack_panel
from bot.views.attack_panel import Panel
from bot.views.buttons import TICKED, Menu, Offer, offer

_YARDS = (*range(1, 16), 20, 25, 30, 40, 50)


@dataclass(frozen=True, slots=True)
class StrayBlast:
    weapon: str
    near: list[tuple[str, int]]  # names, with their yards from it
    menus: list[Menu]
    offers: list[Offer]


def _distance_menu(ctx: Context, verb: str, whose: str | int | None, every: tuple[int, ...], yards: int) -> Menu:
    options = [offer(ctx, Phrase("panel-blast-yards", yards=each), verb, whose, each) for each in every]
    return Menu(Phrase("panel-menu-yards"), options, every.index(yards) if yards in every else None)


def _who_menu(ctx: Context, ticking: Offer, others: list[Character], attack: Attack, yards: int) -> Menu:
    near = dict(attack.near)
    return Menu(
        Phrase("panel-menu-near", yards=yards),
        [ticking._replace(label=attack_menus.target_label(ctx, each)) for each in others],
        ticked=sum(1 << index for index, each in enumerate(others) if near.get(each.id) == yards),
    )


def blast(ctx: Context, who: int | None, yards: int) -> Panel:
    """Around the target of an attack that has yet to be made."""
    attacks = planned_attacks.for_the_panel(ctx, who)
    if len(attacks) != 1:
        raise Refusal("panel-changed")
    (attack,) = attacks
    ticking = offer(ctx, Phrase("panel-offer-blast"), "near", who, yards, TICKED)
    menus = [
        _distance_menu(ctx, "blast", who, _YARDS, yards),
        _who_menu(ctx, ticking, planned_attacks.bystanders(ctx, attack), attack, yards),
    ]
    intents = [attack_panel.intent(ctx, attack)]
    back = offer(ctx, Phrase("panel-offer-back"), "panel", who, 0)
    return Panel(intents, [], menus, [*attack_panel.attack_buttons(ctx, who, attacks, intents), back])


def stray(ctx: Context, attacker: str, yards: int) -> StrayBlast:
    attack = stray_blast.thrown(ctx, attacker)
    ticking = offer(ctx, Phrase("panel-offer-blast"), "caught", attacker, yards, TICKED)
    menus = [
        _distance_menu(ctx, "stray", attacker, (0, *_YARDS), yards),
        _who_menu(ctx, ticking, stray_blast.in_reach(ctx, attack), attack, yards),
    ]
    offers = [offer(ctx, Phrase("panel-offer-explode"), "explode", attacker, style="danger")] if attack.near else []
    return StrayBlast(attack.weapon, attack_panel.caught(ctx, attack), menus, offers)
