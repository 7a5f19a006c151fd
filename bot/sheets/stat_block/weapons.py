"""A block's attacks as the weapons of a sheet, with what its skills and its Parry say of them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.rules.injury.damage import parse_damage
from bot.rules.model.sheet import MAX_DAMAGE_TEXT, MAX_SCORE, MAX_TITLE, MAX_WEAPONS, Sheet, Weapon
from bot.sheets.modes import LONGEST_USAGE, title_of
from bot.sheets.remarks import no_room, some_of
from bot.sheets.stat_block.attacks import WrittenAttack
from bot.sheets.stat_block.scores import Score
from bot.sheets.stat_block.words import folded, says
from bot.sheets.values import shortened
from bot.text import Phrase, quoted


def titled(attack: WrittenAttack) -> Iterator[tuple[str, Weapon]]:
    """Each of several modes is known by the block's word for it, or else by what sets it apart."""
    also_melee = not all(weapon.ranged for _, weapon in attack.modes)
    labels: list[str] = []
    for usage, weapon in attack.modes:
        apart = ("thrown" if weapon.thrown else "ranged") if weapon.ranged and also_melee else None
        label = shortened(usage or apart or parse_damage(weapon.damage).type or "", LONGEST_USAGE)
        labels.append(label)
        label = f"{label} {labels.count(label)}".strip() if labels.count(label) > 1 else label
        yield title_of(attack.name, label if len(attack.modes) > 1 else ""), weapon


def arm(sheet: Sheet, attacks: list[WrittenAttack], parry: Score | None, notes: list[Phrase]) -> None:
    """The skills must be on the sheet already."""
    weapons: dict[str, Weapon] = {}
    for attack in attacks:
        for title, weapon in titled(attack):
            skill = _skill_for(attack, weapon, sheet)
            if len(weapon.damage) <= MAX_DAMAGE_TEXT:
                weapons[_free(title, weapons)] = _as_its_name_says(attack.name, weapon, skill)
    titles = list(weapons)
    sheet.weapons = {title: weapons[title] for title in titles[:MAX_WEAPONS]}
    if left_out := titles[MAX_WEAPONS:]:
        notes.append(no_room("weapons", MAX_WEAPONS, left_out))
    _take_levels(sheet, notes)
    _take_as_missiles(sheet, notes)
    if untyped := [title for title, weapon in sheet.weapons.items() if parse_damage(weapon.damage).type is None]:
        notes.append(Phrase("block-no-type", names=some_of(untyped)))
    if not weapons:
        notes.append(Phrase("block-no-attacks"))
    if parry:
        _take_parry(sheet, parry)


def _free(title: str, weapons: dict[str, Weapon]) -> str:
    """Two attacks may share a name."""
    taken = {each.casefold() for each in weapons}
    stem = shortened(title, MAX_TITLE - 4)
    return next(
        each for each in (title, *(f"{stem} {n}" for n in range(2, len(taken) + 3))) if each.casefold() not in taken
    )


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", folded(name)))


def _skill_for(attack: WrittenAttack, weapon: Weapon, sheet: Sheet) -> str | None:
    """The skill that the attack names, one that its name contains, or Brawling."""
    if attack.skill:
        return shortened(attack.skill, MAX_TITLE)
    name = _words(attack.name)
    fitting = [
        title
        for title, training in sheet.other_skills.items()
        if weapon.level in (None, training.level) and training.attribute == "dx"
        if (weapon.unarmed and says(title, "bare")) or any(part and part <= name for part in _names_in(title, weapon))
    ]
    return max(fitting, key=lambda title: ("(" not in title, sheet.other_skills[title].level), default=None)


def _names_in(skill: str, weapon: Weapon) -> list[set[str]]:
    """`Axe/Mace` has two, and `Guns (Rifle)` is known by its specialty. `Fast-Draw (Knife)` makes no attack."""
    name, _, specialty = skill.partition("(")
    if weapon.thrown:
        return list(map(_words, specialty.split("/"))) if says(name, "thrown") else []
    return [_words(specialty)] if says(specialty, "missile") else list(map(_words, name.split("/")))


def _as_its_name_says(name: str, weapon: Weapon, skill: str | None) -> Weapon:
    weapon = replace(weapon, skill=skill)
    if weapon.ranged:
        return weapon
    if weapon.parry is None and says(name, "no-parry") and not says(name, "bare"):
        return replace(weapon, parry="no")
    return replace(weapon, fencing=weapon.fencing or says(skill or "", "fencing"))


def _take_levels(sheet: Sheet, notes: list[Phrase]) -> None:
    taken: dict[str, list[str]] = {}
    missing = []
    for title, weapon in sheet.weapons.items():
        if weapon.level is not None:
            continue
        if weapon.skill in sheet.other_skills and weapon.skill:
            sheet.weapons[title] = replace(weapon, level=sheet.other_skills[weapon.skill].level)
            taken.setdefault(weapon.skill, []).append(title)
        else:
            missing.append(title)
    notes += [
        Phrase("block-level-taken", names=some_of(titles), skill=quoted(skill)) for skill, titles in taken.items()
    ]
    if missing:
        notes.append(Phrase("block-no-level", names=some_of(missing)))


def _take_as_missiles(sheet: Sheet, notes: list[Phrase]) -> None:
    """Where other attacks have a reach, a weapon that pierces and has none is a gun."""
    if not any(weapon.reach for weapon in sheet.weapons.values()):
        return
    guns = [
        title
        for title, weapon in sheet.weapons.items()
        if not (weapon.ranged or weapon.reach or weapon.unarmed)
        if (parse_damage(weapon.damage).type or "").startswith("pi")
    ]
    for title in guns:
        sheet.weapons[title] = replace(sheet.weapons[title], ranged=True)
    if guns:
        notes.append(Phrase("block-taken-as-ranged", names=some_of(guns)))


def parrying(sheet: Sheet, remark: str) -> list[str]:
    """The weapons that are meant in `Parry 10 (Knife)` or `Parry 9 (unarmed)`."""
    meant = _words(remark)
    return [
        title
        for title, weapon in sheet.weapons.items()
        if meant and not weapon.ranged and weapon.parry is None
        if meant <= _words(f"{title} {weapon.skill or ''}") or (weapon.unarmed and says(remark, "bare"))
    ]


def _take_parry(sheet: Sheet, parry: Score) -> None:
    """A Parry that names no weapon is that of them all."""
    figure = re.match("[0-9]+", parry.value)
    named = parrying(sheet, parry.remark)
    level = min(int(figure[0]), MAX_SCORE) if figure else 0
    if level and not named:
        sheet.parry = level
    for title in named or list(sheet.weapons):
        weapon = sheet.weapons[title]
        if weapon.ranged or weapon.parry is not None:
            continue
        if named or not level:
            weapon = replace(weapon, parry=level or "no")
        if figure and not weapon.unarmed:
            fencing = weapon.fencing or parry.value.endswith("f")
            weapon = replace(weapon, fencing=fencing, unbalanced=weapon.unbalanced or parry.value.endswith("u"))
        sheet.weapons[title] = weapon
