"""A file's weapons, as one named entry for each way of using each."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.rules.injury.damage import kept_damage, parse_damage
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import MAX_DAMAGE_TEXT, MAX_LEVEL, MAX_TITLE, MAX_WEAPONS, Sheet, Weapon
from bot.sheets.remarks import no_room, some_of
from bot.sheets.values import shortened
from bot.text import Phrase

_LONGEST_USAGE = 28  # leaves most of a title for the name
_TYPE = r"(?:cr|cut|imp|pi(?:-|\+\+?)?|burn|cor|tox|fat)"
_ANY_TYPE = re.compile(rf"(?<![a-z]){_TYPE}(?![a-z])", re.IGNORECASE)
_EITHER_TYPE = re.compile(rf"(?<![a-z]){_TYPE}(?: ?/ ?{_TYPE}){{1,3}}(?![a-z])", re.IGNORECASE)
# GCS writes a bonus for each die after a colon: `thr-1:+1`.
_PER_DIE = re.compile(r"(thr|sw)?(\+?([0-9]{1,3})d)?([+-][0-9]{1,3})?:([+-][0-9]{1,2})")


@dataclass(frozen=True, slots=True)
class Mode:
    weapon: str
    usage: str
    damage: str
    level: int | None = None
    ranged: bool = False


def arm(sheet: Sheet, modes: Iterable[Mode], notes: list[Phrase]) -> None:
    """Thrust and swing must be on the sheet already."""
    weapons: dict[str, Weapon] = {}
    for title, mode in _titled(modes):
        damage = shortened(_with_bonus_per_die(mode.damage, sheet), MAX_DAMAGE_TEXT)
        with suppress(Refusal):
            damage = kept_damage(damage)
        level = min(mode.level, MAX_LEVEL) if mode.level and mode.level > 0 else None
        weapons[title] = Weapon(damage, level)
    titles = list(weapons)
    sheet.weapons = {title: weapons[title] for title in titles[:MAX_WEAPONS]}
    if left_out := titles[MAX_WEAPONS:]:
        notes.append(no_room("weapons", MAX_WEAPONS, left_out))
    if unread := [title for title, weapon in sheet.weapons.items() if not is_damage(weapon.damage)]:
        notes.append(Phrase("sheet-unread-weapons", names=some_of(unread), count=len(unread)))


def is_damage(damage: str) -> bool:
    try:
        parse_damage(damage)
    except Refusal:
        return False
    return True


def _with_bonus_per_die(damage: str, sheet: Sheet) -> str:
    found = _PER_DIE.match(damage)
    if found is None:
        return damage
    muscle, extra, count, adds, per_die = found.groups(default="")
    basic = {"thr": sheet.thrust, "sw": sheet.swing, "": "0d"}[muscle]
    if basic is None:
        return damage
    dice = int(basic.partition("d")[0]) + int(count or 0)
    total = int(adds or 0) + dice * int(per_die)
    bonus = f"{total:+}" if total else ""
    return f"{muscle}{extra}{bonus}{damage[found.end() :]}"


def _by_type(mode: Mode) -> list[Mode]:
    """`cut/imp` is a choice of two blows."""
    found = _EITHER_TYPE.search(mode.damage)
    if found is None:
        return [mode]
    kinds = [kind.strip() for kind in found[0].split("/")]
    return [
        replace(mode, usage=f"{mode.usage} {kind}".strip(), damage=mode.damage.replace(found[0], kind, 1))
        for kind in kinds
    ]


def _by_weapon(modes: Iterable[Mode]) -> list[list[Mode]]:
    """Of modes that differ only in level, the best stands."""
    weapons: dict[str, dict[tuple[str, str, bool], Mode]] = {}
    for listed in modes:
        name = shortened(listed.weapon, MAX_TITLE) or shortened(listed.usage, MAX_TITLE) or "?"
        usage = shortened(listed.usage.lower(), _LONGEST_USAGE)
        known = weapons.setdefault(name.casefold(), {})
        for mode in _by_type(replace(listed, weapon=name, usage="" if usage == name.lower() else usage)):
            key = (mode.usage, mode.damage, mode.ranged)
            if key not in known or (mode.level or 0) > (known[key].level or 0):
                known[key] = mode
    return [list(known.values()) for known in weapons.values()]


def _label(mode: Mode, also_melee: bool) -> str:
    """A mode that the file does not name is known by what sets it apart."""
    if mode.usage:
        return mode.usage
    if mode.ranged and also_melee:
        return "ranged"
    kind = _ANY_TYPE.search(mode.damage)
    return kind[0].lower() if kind else ""


def _titled(modes: Iterable[Mode]) -> Iterator[tuple[str, Mode]]:
    repeats: dict[str, int] = {}
    for kin in _by_weapon(modes):
        also_melee = not all(mode.ranged for mode in kin)
        for mode in kin:
            label = _label(mode, also_melee) if len(kin) > 1 else ""
            title = first = _title(mode.weapon, label)
            while title.casefold() in repeats:
                repeats[first.casefold()] += 1
                title = _title(mode.weapon, f"{label} {repeats[first.casefold()]}".strip())
            repeats[title.casefold()] = 1
            yield title, mode


def _title(name: str, label: str) -> str:
    suffix = f" ({label})" if label else ""
    return shortened(name, MAX_TITLE - len(suffix)) + suffix
