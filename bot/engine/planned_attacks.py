"""The attacks that those whose turn it is would make, if their button were pressed now."""

import zlib
from dataclasses import replace
from math import ceil

from bot.engine import access, weapon_names
from bot.engine.context import Context
from bot.rules import Character, Refusal, parse_damage
from bot.rules.combat.attack_level import MELEE_ONLY, attack_level, is_at_range
from bot.rules.injury import timed_conditions
from bot.rules.model.attack import Attack
from bot.rules.model.body.places import LARGE_AREA, RANDOM
from bot.rules.model.defences import level_of
from bot.rules.model.refusal import is_allowed
from bot.rules.timeline import turns
from bot.text import Phrase, term

MENU_LENGTH = 25
FIRST_YARDS = 2  # from a blast, at which its menus open


def fighters(ctx: Context, keys: tuple[str, ...]) -> list[Character]:
    return [ctx.roster[key] for key in keys if key in ctx.roster]


def acting(ctx: Context) -> list[Character]:
    return fighters(ctx, turns.running(ctx.play).acting)


def is_free(character: Character) -> bool:
    held = character.stunned or character.stance.idle or timed_conditions.helpless(character)
    return turns.can_act(character) and not held


def has_acted(ctx: Context, character: Character) -> bool:
    stance = character.stance
    return bool(stance.attacks or stance.aiming or stance.defending or character.id in turns.running(ctx.play).risen)


def squads(ctx: Context) -> list[list[Character]]:
    """Those whose turn it is, one to an option of a menu or, if they are too many for that, a few."""
    everyone = acting(ctx)
    size = max(1, ceil(len(everyone) / MENU_LENGTH))
    return [everyone[start : start + size] for start in range(0, len(everyone), size)]


def bit_of(ctx: Context, character: Character) -> int:
    """That which ticks their squad."""
    return sum(1 << index for index, squad in enumerate(squads(ctx)) if any(each is character for each in squad))


def must_have_the_turn(ctx: Context) -> None:
    for character in acting(ctx):
        access.must_control(ctx, character, "fight-control")


def ticked(ctx: Context, who: int | None) -> list[Character]:
    """`who` has a bit for each squad. With none it is all who have yet to act or, if there are none, all."""
    must_have_the_turn(ctx)
    everyone = acting(ctx)
    if who:
        return [each for index, squad in enumerate(squads(ctx)) if who >> index & 1 for each in squad]
    return [each for each in everyone if is_free(each) and not has_acted(ctx, each)] or everyone


def rolled_weapons(ctx: Context, character: Character) -> list[str]:
    """Those with which the bot makes the attack. Any other only deals its damage."""
    if ctx.campaign.settings.turn_button == "hit":
        return []
    return [name for name in weapon_names.usable(character) if level_of(character.sheet, name) is not None]


def is_rolled(ctx: Context, attack: Attack) -> bool:
    return attack.weapon in rolled_weapons(ctx, ctx.roster[attack.attacker])


def can_be_tried(ctx: Context, attack: Attack) -> bool:
    return is_allowed(attack_level, ctx.play, attack)


def explodes(attacker: Character, weapon: str) -> bool:
    return parse_damage(attacker.sheet.weapons[weapon].damage).hurts_bystanders


def least_energy(attacker: Character, weapon: str) -> int:
    """0 where the damage does not go by energy."""
    return parse_damage(attacker.sheet.weapons[weapon].damage).least_energy


def counts_yards(ctx: Context, attack: Attack) -> bool:
    """Whether the yards that they moved add to its damage."""
    weapon = ctx.roster[attack.attacker].sheet.weapons[attack.weapon]
    return is_allowed(ctx.play.damage.momentum, 0, None) and not weapon.ranged


def living(ctx: Context) -> list[Character]:
    return [each for each in fighters(ctx, turns.running(ctx.play).order) if not each.dead]


def targets(ctx: Context, attacker: Character) -> list[Character]:
    """The other side first, and of those the ones still standing."""
    others = [each for each in living(ctx) if each.id != attacker.id]
    return sorted(others, key=lambda each: (each.npc == attacker.npc, not turns.can_act(each)))


def bystanders(ctx: Context, attack: Attack) -> list[Character]:
    """Those whom a menu offers to put in a blast, the target's own side first."""
    side = ctx.roster[attack.target].npc
    others = [each for each in living(ctx) if each.id != attack.target]
    return sorted(others, key=lambda each: each.npc != side)[:MENU_LENGTH]


def _is_open(ctx: Context, attack: Attack, *, standing: bool) -> bool:
    target = ctx.roster.get(attack.target)
    if target is None or target.dead or not ctx.play.fighting(target):
        return False
    return turns.can_act(target) or not standing


def _repeated(attacker: Character) -> Attack | None:
    """Their last attack, less what was true only of that moment."""
    last = attacker.last_attack
    return last and replace(last, attacker=attacker.id, unaware=False, yards=None, near=())


def _fresh_target(ctx: Context, attacker: Character) -> Character:
    """A mob spreads itself evenly over its foes."""
    every = targets(ctx, attacker)
    if not every:
        raise Refusal("fight-no-target")
    foes = [each for each in every if each.npc != attacker.npc and turns.can_act(each)] or every[:1]
    step = turns.running(ctx.play).acting
    return foes[step.index(attacker.id) * len(foes) // len(step)]


def fitted(ctx: Context, attack: Attack) -> Attack:
    """Without the choices that its weapon or its target does not allow."""
    attacker, target = ctx.roster[attack.attacker], ctx.roster[attack.target]
    weapon = attacker.sheet.weapons[attack.weapon]
    place = attack.place
    if place and place not in (RANDOM, LARGE_AREA) and (place not in target.body or target.has_lost(place)):
        place = None
    if is_at_range(weapon, attack):
        manoeuvre = "attack" if attack.manoeuvre in MELEE_ONLY else attack.manoeuvre
        attack = replace(attack, manoeuvre=manoeuvre, deceptive=0)
    caught = [each for each in attack.near if each[0] != target.id and each[0] in ctx.roster]
    return replace(
        attack,
        place=place,
        shots=min(attack.shots, weapon.rof),
        energy=max(attack.energy or 0, least) if (least := least_energy(attacker, attack.weapon)) else None,
        yards=attack.yards if counts_yards(ctx, attack) else None,
        near=tuple(caught) if explodes(attacker, attack.weapon) else (),
    )


def with_weapon(attack: Attack, attacker: Character, weapon: str) -> Attack:
    if weapon == attack.weapon:
        return attack
    ranged = attacker.sheet.weapons[weapon].ranged or explodes(attacker, weapon)
    return replace(attack, weapon=weapon, place=None, range=attack.range if ranged else None)


def with_near(attack: Attack, listed: list[Character], yards: int, ticked: int) -> Attack:
    """`ticked` has a bit for each of those listed who stand at that distance from its blast."""
    here = [each.id for index, each in enumerate(listed) if ticked >> index & 1]
    elsewhere = {key: distance for key, distance in attack.near if distance != yards}
    return replace(attack, near=tuple((elsewhere | dict.fromkeys(here, yards)).items()))


def choices(attack: Attack) -> dict[Phrase, object]:
    """The words for each choice, and whether it was made."""
    return {
        term("manoeuvre", attack.manoeuvre): attack.manoeuvre != "attack",
        Phrase("attack-deceptive"): attack.deceptive,
        Phrase("attack-range", yards=attack.range or 0): attack.range,
        Phrase("attack-shots", shots=attack.shots): attack.shots > 1,
        Phrase("attack-energy", energy=attack.energy or 0): attack.energy,
        Phrase("attack-moved", yards=attack.yards or 0): attack.yards,
    }


def _kept(ctx: Context, attacker: Character, *, picked: bool = True) -> Attack | None:
    """What they picked or last did, if its target is still there. Only a pick can be of someone who is down."""
    if picked and attacker.plan and _is_open(ctx, attacker.plan, standing=False):
        return attacker.plan
    last = _repeated(attacker)
    return last if last and _is_open(ctx, last, standing=True) else None


def proposed(ctx: Context, attacker: Character) -> Attack | None:
    """What the panel shows: their last choices, and a likely one for any that is gone. None if they are unarmed."""
    arms = rolled_weapons(ctx, attacker)
    attack = _kept(ctx, attacker)
    if attack is None:
        earlier = attacker.plan or _repeated(attacker) or Attack(attacker.id, "", "")
        attack = replace(earlier, target=_fresh_target(ctx, attacker).id)
    usable = weapon_names.usable(attacker)
    if attack.weapon not in usable:
        if not usable:
            return None
        attack = with_weapon(attack, attacker, _likeliest(attacker, arms or usable))
    return fitted(ctx, attack)


def _likeliest(attacker: Character, arms: list[str]) -> str:
    """A sheet lists its bite and its kick before its sword."""
    return min(arms, key=lambda name: (attacker.sheet.weapons[name].unarmed, explodes(attacker, name)))


def for_the_panel(ctx: Context, who: int | None) -> list[Attack]:
    """Of several, those who cannot act are passed over. One alone is left for the rules to refuse."""
    group = ticked(ctx, who)
    able = [each for each in group if is_free(each) or len(group) == 1]
    attacks = [attack for each in able if (attack := proposed(ctx, each))]
    return [each for each in attacks if is_rolled(ctx, each)] or attacks[:1]


def to_repeat(ctx: Context, *, picked: bool = True) -> list[Attack]:
    """What one press on the turn card does. Of a mob, only those who have yet to act and whose foe still stands."""
    everyone = acting(ctx)
    attacks = []
    for attacker in everyone:
        attack = _kept(ctx, attacker, picked=picked)
        is_done = has_acted(ctx, attacker) and (len(everyone) > 1 or not attacker.stance.attacks)
        if not attack or is_done or not is_free(attacker) or not is_rolled(ctx, attack):
            continue
        if not explodes(attacker, attack.weapon):  # who stands near is never the same twice
            attacks.append(fitted(ctx, attack))
    return attacks if any(can_be_tried(ctx, each) for each in attacks) else []


def fingerprint(ctx: Context, attacks: list[Attack]) -> str:
    """Goes into a button's id, so that it does what its label said, and does it once."""
    counts = [ctx.roster[each.attacker].stance.attacks for each in attacks]
    return f"{zlib.crc32(repr((attacks, counts)).encode()):x}"
