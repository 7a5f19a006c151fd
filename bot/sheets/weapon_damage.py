"""A mode's damage as a sheet keeps it: tied to swing or thrust, and with the follow-up from its notes."""

import re
from contextlib import suppress

from bot.rules.injury.damage import is_damage, kept_damage, leading_damage, parse_damage
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import MAX_DAMAGE_TEXT, Sheet
from bot.sheets.modes import Mode
from bot.sheets.values import shortened

# GCS writes a bonus for each die after a colon: `thr-1:+1`.
_PER_DIE = re.compile(r"(thr|sw)?(\+?([0-9]{1,3})d)?([+-][0-9]{1,3})?:([+-][0-9]{1,2})")
_ROLL = re.compile(r"([0-9]{1,3})d6?([+-][0-9]{1,3})?(?![0-9d+-])")
_NO_DICE = re.compile(r"~?0d?6?(?:[+-]0)?(?![0-9d+])")
_SECOND_BLOW = re.compile(r"(?i)\b(?:follow[- ]?up|linked|venom|poison)\b")
# Only at the start of the notes: further in, a follow-up comes with conditions.
_ANNOUNCED = re.compile(r"(?i)\W*(?:plus |with )?(follow[- ]?up|linked|venom|poison)(?: damage| attack| of)*[ :(]*")
_NAMED_LAST = re.compile(r"(?i)\W*(?:plus )?([0-9][0-9d+-]*)( \w+)? (follow[- ]?up|linked)( \w+)?")


def is_attack(mode: Mode) -> bool:
    """GCA gives `0d` to a mode that is only there for its level or its parry."""
    return not _NO_DICE.match(mode.damage)


def damage_of(mode: Mode, sheet: Sheet) -> str:
    """Thrust and swing must be on the sheet already."""
    damage = _with_bonus_per_die(_by_arm(mode, sheet), sheet)
    damage = re.sub(r"^0d\+", "", damage)
    second = _second_blow(mode.notes)
    if second and is_damage(f"{damage} + {second}"):
        damage = f"{damage} + {second}"
    damage = shortened(damage, MAX_DAMAGE_TEXT)
    with suppress(Refusal):
        damage = kept_damage(damage)
    return damage


def is_tied_to_arm(mode: Mode, sheet: Sheet) -> bool:
    """Whether the file's dice are kept as a swing or a thrust."""
    return _by_arm(mode, sheet) != mode.damage


def says_more(mode: Mode) -> bool:
    """Whether its notes speak of a second blow, and are more than that blow's damage."""
    announced = _ANNOUNCED.match(mode.notes)
    rest = mode.notes[announced.end() :].strip(" .)") if announced else ""
    return bool(_SECOND_BLOW.search(mode.notes)) and not (is_damage(rest) and parse_damage(rest).type)


def _second_blow(notes: str) -> str:
    if found := _NAMED_LAST.match(notes):
        link, written = found[3], found[1] + (found[2] or found[4] or "")
    elif found := _ANNOUNCED.match(notes):
        link, written = found[1], leading_damage(notes[found.end() :]).rstrip(",. ")
    else:
        return ""
    return f"linked {written}" if link.casefold() == "linked" else written


def _basic(arm: str, sheet: Sheet) -> str | None:
    return {"thr": sheet.thrust, "sw": sheet.swing}.get(arm)


def _by_arm(mode: Mode, sheet: Sheet) -> str:
    """What the program added for skill stays as an add. With fewer dice than the arm's, a top ST has capped it."""
    roll = _ROLL.match(mode.damage)
    basic = _ROLL.match(_basic(mode.arm, sheet) or "")
    if roll is None or basic is None or int(roll[1]) < int(basic[1]):
        return mode.damage
    dice = int(roll[1]) - int(basic[1])
    adds = int(roll[2] or 0) - int(basic[2] or 0)
    return mode.arm + (f"+{dice}d" if dice else "") + (f"{adds:+}" if adds else "") + mode.damage[roll.end() :]


def _with_bonus_per_die(damage: str, sheet: Sheet) -> str:
    found = _PER_DIE.match(damage)
    if found is None:
        return damage
    muscle, extra, count, adds, per_die = found.groups(default="")
    basic = _basic(muscle, sheet) if muscle else "0d"
    if basic is None:
        return damage
    dice = int(basic.partition("d")[0]) + int(count or 0)
    total = int(adds or 0) + dice * int(per_die)
    bonus = f"{total:+}" if total else ""
    return f"{muscle}{extra}{bonus}{damage[found.end() :]}"


def arm_in(formula: str) -> str:
    """The arm that a program's formula begins with, such as `sw+1` or `thr_leveled`."""
    found = re.match(r"(?i)(?:sw|thr)(?![a-z])", formula)
    return found[0].lower() if found else ""
