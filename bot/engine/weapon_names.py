"""Which of a sheet's weapons or skills is meant."""

import zlib
from collections.abc import Collection, Iterable

from bot.rules import Character, Refusal
from bot.rules.injury.damage import is_damage
from bot.rules.model.refusal import nearest
from bot.state import names
from bot.text import Phrase, listed, quoted

_SHOWN = 8


def tag(name: str) -> str:
    """Stands for a weapon or a place in a button's id, which has no room for its name."""
    return f"{zlib.crc32(name.encode()):x}"


def by_tag(wanted: str, known: Iterable[str]) -> str:
    for name in known:
        if tag(name) == wanted:
            return name
    raise Refusal("fault-old-button")


def usable(character: Character) -> list[str]:
    """The weapons whose damage can be read."""
    return [name for name, weapon in character.sheet.weapons.items() if is_damage(weapon.damage)]


def match(typed: str, known: Collection[str]) -> str | None:
    """The exact name, or else the only one that begins so. With several, the refusal lists them."""
    key = names.fold(typed)
    if exact := [name for name in known if names.fold(name) == key]:
        return exact[0]
    begun = [name for name in known if key and names.begins(names.fold(name), key)]
    if len(begun) > 1:
        raise Refusal("fight-ambiguous", typed=quoted(typed), names=listed(names.first_few(begun, _SHOWN), "or"))
    return begun[0] if begun else None


def chosen(attacker: Character, typed: str | None) -> str:
    """The weapon named or, with none, the last one used or the only one."""
    known = attacker.sheet.weapons
    if not known:
        raise Refusal("fight-unarmed", name=attacker.name)
    choices = listed(names.first_few(usable(attacker) or list(known), _SHOWN), "or")
    if typed is not None:
        if found := match(typed, known):
            return found
        hint = nearest(typed, known, Phrase("fight-weapons", names=choices))
        raise Refusal("fight-no-such-weapon", name=attacker.name, typed=quoted(typed), hint=hint)
    if attacker.last_blow and attacker.last_blow.weapon in known:
        return attacker.last_blow.weapon
    if len(ready := usable(attacker) or list(known)) == 1:
        return ready[0]
    raise Refusal("fight-which-weapon", name=attacker.name, names=choices)
