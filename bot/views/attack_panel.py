"""The private panel from which an attack is made with no typing, by a player or by a GM for a whole mob."""

from dataclasses import dataclass

from bot.engine import planned_attacks
from bot.engine.actions.attack import must_be_allowed
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.combat.attack_level import AttackLevel, attack_level
from bot.rules.injury import penalties
from bot.rules.model.attack import Attack
from bot.rules.model.events import Modifier
from bot.rules.timeline import turns
from bot.text import Phrase, respelled, whole_percent
from bot.views import attack_menus, fight
from bot.views.buttons import TICKED, Menu, Offer, offer, short
from bot.views.fight import Actor

_MENUS_A_PAGE = 4


@dataclass(frozen=True, slots=True)
class Intent:
    """An attack that has yet to be made. It has no level if it is refused, or is to be rolled elsewhere."""

    attacker: str
    target: str
    weapon: str
    damage: Phrase
    level: AttackLevel | None
    refused: Phrase | None
    made: int  # attacks, on this turn
    lacks_a_range: bool
    unaware: bool
    yards: int | None  # that they moved
    near: list[tuple[str, int]]  # names, with their yards from the blast


@dataclass(frozen=True, slots=True)
class Npc:
    """What their wounds cost them, for the GM."""

    actor: Actor
    costs: list[Modifier]  # on an attack
    state: str  # ticked, ready, acted, held, or waiting for another turn
    intent: Intent | None


@dataclass(frozen=True, slots=True)
class Panel:
    intents: list[Intent]
    npcs: list[Npc]  # empty on a player's turn
    menus: list[Menu]
    offers: list[Offer]


def caught(ctx: Context, attack: Attack) -> list[tuple[str, int]]:
    return [(ctx.roster[key].name, yards) for key, yards in sorted(attack.near, key=lambda each: each[1])]


def intent(ctx: Context, attack: Attack) -> Intent:
    attacker = ctx.roster[attack.attacker]
    weapon = attacker.sheet.weapons[attack.weapon]
    level = refused = None
    try:
        if planned_attacks.is_rolled(ctx, attack):
            must_be_allowed(ctx, attack)
            level = attack_level(ctx.play, attack)
    except Refusal as refusal:
        refused = ctx.viewer.hears(refusal.phrase)
    return Intent(
        attacker.name,
        ctx.roster[attack.target].name,
        attack.weapon,
        respelled("damage", weapon.damage),
        level,
        refused,
        attacker.stance.attacks,
        bool(level and weapon.ranged and attack.range is None),
        attack.unaware,
        attack.yards,
        caught(ctx, attack),
    )


def _state(ctx: Context, npc: Character, is_ticked: bool) -> str:
    if not ctx.play.acting(npc):
        return "waiting"
    if planned_attacks.has_acted(ctx, npc):
        return "acted"
    if not planned_attacks.is_free(npc):
        return "held"
    return "ticked" if is_ticked else "ready"


def _npcs(ctx: Context, attacks: list[Attack]) -> list[Npc]:
    """Those whose turn it is come first."""
    ticked = {each.attacker: each for each in attacks}
    standing = [each for each in planned_attacks.living(ctx) if each.npc and turns.can_act(each)]
    found = []
    for npc in sorted(standing, key=lambda each: not ctx.play.acting(each)):
        state = _state(ctx, npc, npc.id in ticked)
        attack = ticked.get(npc.id) or (planned_attacks.proposed(ctx, npc) if state == "ready" else None)
        costs = [each for each in penalties.melee(ctx.play, npc) if each.value]
        found.append(Npc(fight.in_numbers(ctx, npc), costs, state, intent(ctx, attack) if attack else None))
    return found


def attack_buttons(ctx: Context, who: int | None, attacks: list[Attack], intents: list[Intent]) -> list[Offer]:
    fingerprint = planned_attacks.fingerprint(ctx, attacks)
    first = intents[0]
    if not planned_attacks.is_rolled(ctx, attacks[0]):
        label = Phrase("panel-offer-deal", target=short(first.target))
        return [offer(ctx, label, "deal", who, fingerprint, style="danger")]
    if all(each.refused for each in intents):
        return []
    if len(intents) == 1 and first.level:
        label = Phrase("panel-offer-attack", target=short(first.target), chance=whole_percent(first.level.chance))
    else:
        label = Phrase("panel-offer-mob", count=sum(not each.refused for each in intents))
    offers = [offer(ctx, label, "attack", who, fingerprint, style="danger")]
    if any(ctx.viewer.knows(ctx.roster[each.target]) for each in attacks):
        offers.append(offer(ctx, Phrase("panel-offer-odds"), "chances", who))
    return offers


def _who_menu(ctx: Context, who: int | None) -> list[Menu]:
    squads = planned_attacks.squads(ctx)
    if len(squads) < 2:
        return []
    labels = [
        Phrase("panel-squad", first=short(each[0].name, 40), last=short(each[-1].name, 40), count=len(each))
        for each in squads
    ]
    ticking = offer(ctx, labels[0], "panel", TICKED, 0)
    return [Menu(Phrase("panel-menu-who"), [ticking._replace(label=each) for each in labels], ticked=who or 0)]


def panel(ctx: Context, who: int | None, page: int) -> Panel:
    attacks = planned_attacks.for_the_panel(ctx, who)
    intents = [intent(ctx, each) for each in attacks]
    is_a_gms = any(each.npc for each in planned_attacks.acting(ctx))
    menus = [*_who_menu(ctx, who), *attack_menus.menus(ctx, who, attacks)]
    pages = [menus[start : start + _MENUS_A_PAGE] for start in range(0, len(menus), _MENUS_A_PAGE)] or [[]]
    page %= len(pages)
    offers = attack_buttons(ctx, who, attacks, intents) if attacks else []
    if len(attacks) == 1 and planned_attacks.explodes(ctx.roster[attacks[0].attacker], attacks[0].weapon):
        offers.append(
            offer(ctx, Phrase("panel-offer-blast"), "blast", who, planned_attacks.FIRST_YARDS, style="primary")
        )
    if len(pages) > 1:
        onward = (page + 1) % len(pages)
        label = Phrase("panel-offer-more", menus=tuple(attack_menus.title(each) for each in pages[onward]))
        offers.append(offer(ctx, label, "panel", who, onward))
    if who and len(offers) < 5 and len(planned_attacks.squads(ctx)) > 1:
        offers.append(offer(ctx, Phrase("panel-offer-all"), "panel", None, 0))
    shown = [attack_menus.on_page(each, page) for each in pages[page]]
    return Panel(intents, _npcs(ctx, attacks) if is_a_gms else [], shown, offers)
