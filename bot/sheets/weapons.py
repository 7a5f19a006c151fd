"""A file's weapons, as one named entry for each way of using each."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.rules.injury.damage import is_damage
from bot.rules.model.sheet import MAX_TITLE, MAX_WEAPONS, Sheet
from bot.sheets.modes import LONGEST_USAGE, Mode, title_of, weapon_of
from bot.sheets.remarks import no_room, some_of
from bot.sheets.values import shortened
from bot.sheets.weapon_damage import damage_of, is_attack, is_tied_to_arm, says_more
from bot.text import Phrase

_LONGEST_NOTES = 150
_MOST_QUOTED = 3
_TYPE = r"(?:cr|cut|imp|pi(?:-|\+\+?)?|burn|cor|tox|fat)"
_ANY_TYPE = re.compile(rf"(?<![a-z]){_TYPE}(?![a-z])", re.IGNORECASE)
_EITHER_TYPE = re.compile(rf"(?<![a-z]){_TYPE}(?: ?/ ?{_TYPE}){{1,3}}(?![a-z])", re.IGNORECASE)


def arm(sheet: Sheet, modes: Iterable[Mode], notes: list[Phrase]) -> None:
    """Thrust, swing and the skills must be on the sheet already."""
    titled = list(_titled(filter(is_attack, modes)))
    doubtful = []
    for title, mode in titled[:MAX_WEAPONS]:
        figures: list[str] = []
        weapon = weapon_of(mode, damage_of(mode, sheet), sheet, figures)
        sheet.weapons[title] = replace(weapon, given_as_dice=is_tied_to_arm(mode, sheet))
        doubtful += [f"{shortened(title, 24)}: {figure}" for figure in figures]
    if left_out := [title for title, _ in titled[MAX_WEAPONS:]]:
        notes.append(no_room("weapons", MAX_WEAPONS, left_out))
    if unread := [title for title, weapon in sheet.weapons.items() if not is_damage(weapon.damage)]:
        notes.append(Phrase("sheet-unread-weapons", names=some_of(unread), count=len(unread)))
    if doubtful:
        notes.append(Phrase("sheet-unread-weapon-figures", figures=some_of(doubtful)))
    if unrated := [title for title, weapon in sheet.weapons.items() if weapon.level is None and title not in unread]:
        notes.append(Phrase("sheet-unrated-weapons", names=some_of(unrated)))
    notes += _quoted_notes(sheet, titled[:MAX_WEAPONS])


def _quoted_notes(sheet: Sheet, titled: list[tuple[str, Mode]]) -> list[Phrase]:
    dealt = [(title, mode) for title, mode in titled if is_damage(sheet.weapons[title].damage)]
    noted = [(title, shortened(mode.notes, _LONGEST_NOTES)) for title, mode in dealt if says_more(mode)]
    quotes = [
        Phrase("sheet-weapon-notes", name=title, damage=sheet.weapons[title].damage, notes=words)
        for title, words in noted[:_MOST_QUOTED]
    ]
    if others := [title for title, _ in noted[_MOST_QUOTED:]]:
        quotes.append(Phrase("sheet-more-weapon-notes", names=some_of(others)))
    return quotes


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
        usage = shortened(listed.usage.lower(), LONGEST_USAGE)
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
            title = first = title_of(mode.weapon, label)
            while title.casefold() in repeats:
                repeats[first.casefold()] += 1
                title = title_of(mode.weapon, f"{label} {repeats[first.casefold()]}".strip())
            repeats[title.casefold()] = 1
            yield title, mode
