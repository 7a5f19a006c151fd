"""What befalls whoever fumbles an attack or a parry."""

from contextlib import suppress
from dataclasses import replace

from bot.rules.combat import weapons
from bot.rules.combat.combat_table import COMBAT, Mishap, up_to
from bot.rules.injury import conditions
from bot.rules.injury.blow import Blow
from bot.rules.injury.damage import Damage
from bot.rules.injury.hits import strike
from bot.rules.model.character import Character
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.secrets import PLAYERS
from bot.rules.model.sheet import Weapon
from bot.text import Phrase, keyed

_SELF: dict[Mishap, int] = {"self": 1, "self at half": 2}  # what the damage is divided by


def roll(play: Play, character: Character, name: str | None, *, at_range: bool = False, parry: bool = False) -> None:
    """`name` is the weapon's. Of the results, only the fall and the loss of balance are played."""
    weapon = character.sheet.weapons.get(name or "")
    total = _throw(play, character)
    if name is None or weapon is None or weapon.unarmed:
        play.notice("critical miss", character, words=Phrase("attack-mishap-unarmed", total=total))
        return
    damage = _damage(character, name)
    mishap = up_to(COMBAT.critical.miss, total)
    if mishap in _SELF and not parry and (at_range or weapons.is_pointed(damage)):
        mishap = up_to(COMBAT.critical.miss, _throw(play, character))
    mishap = _as_it_applies(mishap, weapon, damage, at_range)
    words = Phrase(keyed("attack-mishap", mishap), weapon=weapons.held_as(name))
    if mishap in _SELF:
        play.notice("self hit", character, text=name, amount=_SELF[mishap], words=words)
        return
    play.notice("critical miss", character, words=words)
    if mishap == "falls" and not character.prone:
        conditions.knock_down(play, character)
    if mishap == "off balance" and play.fighting(character):
        character.stance = replace(character.stance, off_balance=True)


def hit_oneself(play: Play, character: Character, name: str, *, half: bool) -> None:
    """In a limb, which a die picks. Whoever has none is hit in the torso."""
    written = weapons.damage_of(character.sheet, name)
    energy = max((character.last_attack and character.last_attack.energy) or 0, written.least_energy)
    damage = written.dealt_by(character.sheet, energy if written.needs_energy else None)
    limbs = [limb for limb in character.body.with_role("limb") if not character.has_lost(limb)]
    places = limbs or [character.body.trunk]
    face = play.throw("part", character, sides=len(places)) if len(places) > 1 else 1
    play.notice("struck by", character, words=Phrase("fight-struck-with", name=character.name, weapon=name))
    strike(play, character, Blow(damage, places[face - 1], half=half, secret=not PLAYERS.knows(character)))


def _throw(play: Play, character: Character) -> int:
    return play.throw("critical miss", character, count=3, cuts=tuple(COMBAT.critical.miss))


def _damage(character: Character, name: str) -> Damage:
    """A weapon can parry though its damage cannot be read."""
    with suppress(Refusal):
        return weapons.damage_of(character.sheet, name)
    return Damage()


def _as_it_applies(mishap: Mishap, weapon: Weapon, damage: Damage, at_range: bool) -> Mishap:
    if mishap == "falls" and at_range:
        return "off balance"
    if mishap == "flings" and (at_range or not weapons.is_swung(weapon, damage)):
        return "drops"
    return mishap
