"""One way of using a weapon, as a file has it, and its figures as a sheet's weapon."""

import re
from dataclasses import dataclass, replace

from bot.rules.model.sheet import MAX_LEVEL, MAX_SCORE, MAX_TITLE, Sheet, Weapon
from bot.sheets.ranges import read_range
from bot.sheets.values import is_blank, shortened

UNARMED_SKILLS = ("karate", "judo", "boxing", "brawling", "sumo wrestling", "wrestling")
LONGEST_USAGE = 28  # leaves most of a title for the name
SHIELD = re.compile(r"(?i)\b(?:shield|buckler|cloak|escudo|broquel)")

_BARE = re.compile(rf"(?i)\b(?:natural attack|punch|kick|bite|claws?|talons?|soco|chute|{'|'.join(UNARMED_SKILLS)})\b")
_THROWN = re.compile(r"(?i)\b(?:throw|arremess)")
_FENCING = ("rapier", "saber", "smallsword", "main-gauche")
_DEFENCE = re.compile(r"([+-]?[0-9]{1,4}) ?([FU ]*)(?:\W.*)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Mode:
    """The figures are the file's own text. `arm` is `sw` or `thr` where the dice in `damage` came from that."""

    weapon: str
    usage: str
    damage: str
    level: int | None = None
    ranged: bool = False
    arm: str = ""
    notes: str = ""
    skill: str = ""
    unarmed: bool = False
    reach: str = ""
    parry: str = ""
    block: str = ""
    acc: str = ""
    range: str = ""
    rof: str = ""
    rcl: str = ""
    bulk: str = ""
    shots: str = ""


def defence(written: str) -> tuple[int, str] | None:
    """The figure and the letters of `9F` or `0U`."""
    found = _DEFENCE.fullmatch(written.replace("−", "-"))
    return (int(found[1]), found[2].upper()) if found else None


def is_bare(mode: Mode) -> bool:
    if mode.ranged:
        return False
    if mode.unarmed or mode.skill.casefold() in UNARMED_SKILLS:
        return True
    return not mode.skill and bool(_BARE.search(f"{mode.weapon} {mode.usage}"))


def title_of(name: str, label: str) -> str:
    suffix = f" ({label})" if label else ""
    return shortened(name, MAX_TITLE - len(suffix)) + suffix


def weapon_of(mode: Mode, damage: str, sheet: Sheet, unread: list[str]) -> Weapon:
    """The skills must be on the sheet already. The text of each figure that is not understood is added to `unread`."""
    level = min(mode.level, MAX_LEVEL) if mode.level and mode.level > 0 else None
    weapon = Weapon(damage, level, skill=shortened(mode.skill, MAX_TITLE) or None, parry="no")
    if mode.ranged:
        return missile(weapon, mode, unread)
    if is_bare(mode):
        weapon = replace(weapon, unarmed=True, skill=weapon.skill or _unarmed_skill(sheet, level))
    weapon = replace(weapon, reach=shortened(mode.reach, MAX_TITLE) or None)
    return _with_parry(weapon, mode.parry, unread)


def _unarmed_skill(sheet: Sheet, level: int | None) -> str | None:
    """An export does not say which skill a punch uses, but its level does."""
    known = {title.casefold(): title for title, each in sheet.other_skills.items() if each.level == level}
    return next((known[skill] for skill in UNARMED_SKILLS if skill in known), None)


def _with_parry(weapon: Weapon, written: str, unread: list[str]) -> Weapon:
    found = defence(written)
    if found is None:
        if not is_blank(written):
            unread.append(written)
        return weapon
    figure, letters = found
    if figure < 1:
        return weapon
    fencing = "F" in letters or (weapon.skill or "").casefold() in _FENCING
    return replace(weapon, parry=min(figure, MAX_SCORE), fencing=fencing, unbalanced="U" in letters)


def _numbers(written: str, unread: list[str]) -> list[int]:
    found = [int(digits) for digits in re.findall("[0-9]{1,9}", written)]
    if not found and not is_blank(written) and written.casefold() != "jet":
        unread.append(written)
    return found


def missile(weapon: Weapon, mode: Mode, unread: list[str]) -> Weapon:
    """Acc `4+1` counts its scope, and RoF `3x9` its pellets. Of two figures for two loads, the first stands."""
    shots, pellets, *_ = [*_numbers(mode.rof.partition("/")[0], unread), 1, 1]
    weapon = replace(
        weapon,
        ranged=True,
        thrown=mode.shots.upper().startswith("T") or bool(_THROWN.search(f"{mode.usage} {mode.skill}")),
        acc=min(sum(_numbers(mode.acc.partition("/")[0], unread)), MAX_LEVEL),
        rof=max(1, min(shots * pellets, MAX_SCORE)),
        rcl=max(1, min([*_numbers(mode.rcl, unread), 1][0], MAX_LEVEL)),
        bulk=-min([*_numbers(mode.bulk, unread), 0][0], MAX_LEVEL),
    )
    return _with_range(weapon, mode.range, unread)


def _with_range(weapon: Weapon, written: str, unread: list[str]) -> Weapon:
    found = read_range(written)
    if found is None:
        unread.append(written)
        return weapon
    return replace(weapon, half_range=found.half, max_range=found.most, range_by_st=found.by_st)
