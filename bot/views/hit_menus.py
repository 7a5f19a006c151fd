"""The menus from which a blow is dealt with no typing."""

from dataclasses import dataclass

from bot.engine import access, planned_attacks, weapon_names
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.body.place_names import place_name
from bot.text import Phrase, respelled
from bot.views import attack_menus
from bot.views.buttons import Menu, Offer, offer, short


@dataclass(frozen=True, slots=True)
class HitMenus:
    attacker: str
    weapon: str
    damage: Phrase
    target: str
    menus: list[Menu]
    offers: list[Offer]


def _attackers(ctx: Context, key: str | None) -> list[Character]:
    """A GM chooses among all the NPCs whose turn it is."""
    acting = planned_attacks.acting(ctx)
    if key is None:
        access.must_be_gm(ctx, "fight-gm-npcs")
    elif not (named := access.controlled(ctx, key, "fight-control")).npc:
        acting = [named]
    armed = [each for each in acting if planned_attacks.is_free(each) and weapon_names.usable(each)]
    if not armed or (key and all(each.id != key for each in armed)):
        raise Refusal("fault-old-button")
    return armed


def hit_menus(ctx: Context, key: str | None, weapon_tag: str | None = None, target_key: str | None = None) -> HitMenus:
    armed = _attackers(ctx, key)
    attacker = next((each for each in armed if each.id == key), armed[0])
    last = attacker.last_blow
    ready = weapon_names.usable(attacker)
    weapon = ready[0]
    if weapon_tag:
        weapon = weapon_names.by_tag(weapon_tag, ready)
    elif last and last.weapon in ready:
        weapon = last.weapon
    targets = planned_attacks.targets(ctx, attacker)
    if not targets:
        raise Refusal("fight-no-target")
    standing = [each for each in targets if last and each.id == last.target and not each.unconscious]
    target = next((each for each in targets if each.id == target_key), (standing or targets)[0])
    places = attack_menus.places(target)
    place = last.place if last and last.place in places else target.body.trunk

    def aim(label: Phrase, who: Character, means: str, at: Character) -> Offer:
        return offer(ctx, label, "aim", who.id, weapon_names.tag(means), at.id)

    def hit(label: Phrase, where: str) -> Offer:
        arguments = (attacker.id, weapon_names.tag(weapon), target.id, weapon_names.tag(where))
        return offer(ctx, label, "strike", *arguments, style="danger")

    arms = [(each, name) for each in armed for name in weapon_names.usable(each)]
    menus = [
        attack_menus.paged(
            Phrase("fight-menu-weapon"),
            [aim(_weapon_label(each, name), each, name, target) for each, name in arms],
            arms.index((attacker, weapon)),
        ),
        attack_menus.paged(
            Phrase("fight-menu-target"),
            [aim(attack_menus.target_label(ctx, each), attacker, weapon, each) for each in targets],
            targets.index(target),
        ),
        Menu(
            Phrase("fight-menu-place"),
            [hit(place_name(each), each) for each in places if each != place][: planned_attacks.MENU_LENGTH],
        ),
    ]
    button = hit(Phrase("fight-offer-strike", target=short(target.name), place=place_name(place)), place)
    damage = attacker.sheet.weapons[weapon].damage
    offers = [button]
    # Only the panel has room for these.
    if planned_attacks.explodes(attacker, weapon) or planned_attacks.least_energy(attacker, weapon):
        who = planned_attacks.bit_of(ctx, attacker)
        offers.append(offer(ctx, Phrase("panel-offer-panel"), "pick", who, "weapon", weapon_names.tag(weapon), 0))
    return HitMenus(attacker.name, weapon, respelled("damage", damage), target.name, menus, offers)


def _weapon_label(attacker: Character, weapon: str) -> Phrase:
    damage = respelled("damage", short(attacker.sheet.weapons[weapon].damage, 24))
    return Phrase("fight-menu-arm", name=short(attacker.name, 24), weapon=short(weapon, 44), damage=damage)
