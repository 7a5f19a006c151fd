"""A character sheet as it is typed."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from bot.rules import Damage, Refusal, Sheet, parse_damage
from bot.rules.model import body
from bot.rules.model.armour import Protection, read_resistance, wear
from bot.rules.model.places import RANDOM, WHOLE_BODY
from bot.rules.model.sheet import (
    EVERYWHERE,
    MAX_DR,
    MAX_LEVEL,
    OTHER_PIERCING,
    SKULL_BONE,
    Band,
    DamageType,
    Psi,
    Skill,
    SpellName,
)
from bot.rules.model.traits import read_traits
from bot.state import names
from bot.text import Phrase, quoted, term

PsiReach = Literal["any wound", "up to serious", "light only", "none"]
_REACH: dict[PsiReach, Band] = {"any wound": "critical", "up to serious": "serious", "light only": "light"}
_SPELLS: dict[str, tuple[str, SpellName]] = {names.fold(name): (name, name) for name in get_args(SpellName)}
_SPELLS["burns"] = _SPELLS["heal burns"]
_SPELLS["bleeding"] = _SPELLS["stop bleeding"]
_LONGEST_ITEM = 60  # the pattern backtracks, so it is never shown anything long
_ITEM = re.compile(r"\s*(?P<name>\D+?)[\s:=-]*(?P<level>\d{1,6})\s*(?:(?:vs\.?|against)\s*(?P<against>\D+?))?\s*", re.I)
_ARMOUR = re.compile(
    r"\s*(?P<name>\D+?)[\s:=-]*(?P<level>(?P<first>\d{1,6})(?: ?\*)?(?: ?/ ?\d{1,6}(?: ?\*)?)?)"
    r"\s*(?:(?:vs\.?|against)\s*(?P<against>\D+?))?\s*",
    re.I,
)


def _items(typed: str, example: str, shape: re.Pattern[str] = _ITEM) -> list[re.Match[str]]:
    found = []
    for item in re.split(r"[,;]", typed):
        if item.strip().casefold() not in ("", "none"):
            match = len(item.strip()) <= _LONGEST_ITEM and shape.fullmatch(" ".join(item.split()))
            if not match:
                raise Refusal("character-list-unread", typed=quoted(item), example=example)
            found.append(match)
    return found


def _read_spells(typed: str) -> dict[SpellName, int]:
    spells: dict[SpellName, int] = {}
    for item in _items(typed, "minor 14, major 12"):
        if int(item["level"]) > MAX_LEVEL or item["against"]:
            raise Refusal("character-spell-level", most=MAX_LEVEL)
        name = names.pick(item["name"], _SPELLS, "spell")
        level = int(item["level"])
        if spells.setdefault(name, level) != level:
            raise Refusal("character-spell-twice", spell=term("spell", name), first=spells[name], second=level)
    return spells


class _Piece(NamedTuple):
    side: str | None
    part: str
    protection: Protection
    against: DamageType | None


def _read_type(typed: str) -> DamageType:
    damage = parse_damage(f"1 {typed}")
    if damage.type is None or damage.type == "fat" or damage != Damage(adds=1, type=damage.type):
        raise Refusal("character-armour-against", typed=quoted(typed))
    return damage.type


def _read_armour(typed: str, tl: int) -> list[_Piece]:
    """The broadest first, so that no piece wipes out a narrower one that was typed before it."""
    pieces: dict[tuple[str | None, str, DamageType | None], tuple[_Piece, str]] = {}
    for item in _items(typed, "torso 4/2*, arms 2, left hand 1, torso 2 vs cr", _ARMOUR):
        side, kind = body.read_place(item["name"])
        if kind in (RANDOM, WHOLE_BODY) or int(item["first"]) + SKULL_BONE > MAX_DR:
            raise Refusal("character-armour-unfit", limit=MAX_DR - 1)
        protection = read_resistance(item["level"], tl)
        against = _read_type(item["against"]) if item["against"] else None
        if against and protection != Protection(protection.general):
            raise Refusal("character-armour-typed-plain", typed=quoted(item[0]))
        piece = _Piece(side, kind, protection, against)
        first, figure = pieces.setdefault((side, kind, against), (piece, item["level"]))
        if first.protection != protection:
            raise Refusal("character-armour-twice", place=quoted(item["name"]), first=figure, second=item["level"])
    return [
        piece._replace(part=part)
        for piece in sorted((piece for piece, _ in pieces.values()), key=_narrowness)
        for part in (("skull", "face") if piece.part == "head" else (piece.part,))
    ]


def _narrowness(piece: _Piece) -> tuple[bool, ...]:
    return bool(piece.against), bool(piece.side), piece.part != "head", piece.against in OTHER_PIERCING


def _wear(sheet: Sheet, piece: _Piece) -> None:
    """Armour with no side covers both."""
    key = f"{piece.side} {piece.part}" if piece.side else piece.part
    sides = [] if piece.side else [f"{side} {piece.part}" for side in body.SIDES]
    if piece.against is None:
        for covered in sides:
            sheet.dr.pop(covered, None)
            sheet.typed_dr.pop(covered, None)
            sheet.rigid_dr.pop(covered, None)
        wear(sheet, key, piece.protection)
        return
    for covered in (key, *(side for side in sides if side in sheet.dr or side in sheet.typed_dr)):
        typed = sheet.typed_dr.setdefault(covered, {})
        for size in OTHER_PIERCING if piece.against == "pi" else ():
            typed.pop(size, None)
        typed[piece.against] = piece.protection.general + SKULL_BONE * (piece.part == "skull")


def _read_dice(typed: str) -> str:
    damage = parse_damage(typed)
    if not 0 < damage.dice < 1000 or abs(damage.adds) >= 1000 or damage != type(damage)(damage.dice, damage.adds):
        raise Refusal("character-plain-dice", typed=quoted(typed))
    return f"{damage.dice}d{damage.adds:+}" if damage.adds else f"{damage.dice}d"


@dataclass(kw_only=True)
class SheetEdits:
    """None leaves a figure as it is."""

    st: int | None = None
    dx: int | None = None
    iq: int | None = None
    ht: int | None = None
    hp: int | None = None
    fp: int | None = None
    dr: int | None = None
    armour: str | None = None
    skills: dict[Skill, int | None] = field(default_factory=dict)
    traits: str | None = None
    spells: str | None = None
    thrust: str | None = None
    swing: str | None = None
    psi: PsiReach | None = None
    psi_skill: int | None = None
    psi_power: int | None = None
    empathic: bool | None = None

    def apply(self, sheet: Sheet, tl: int = 0) -> list[Phrase]:
        """The TL decides how split DR is read. Gives remarks for whoever typed it."""
        remarks = []
        for score in ("st", "dx", "iq", "ht", "hp", "fp"):
            if (value := getattr(self, score)) is not None:
                setattr(sheet, score, value)
        if self.dr is not None:
            sheet.dr = {EVERYWHERE: self.dr} if self.dr else {}
            sheet.typed_dr = {}
            sheet.rigid_dr = {}
        for piece in _read_armour(self.armour or "", tl):
            _wear(sheet, piece)
        if self.traits is not None:
            traits = read_traits(self.traits)
            traits.put_on(sheet)
            remarks = traits.remarks
        if self.spells is not None:
            sheet.spells = _read_spells(self.spells)
        if self.thrust is not None:
            sheet.thrust = _read_dice(self.thrust)
        if self.swing is not None:
            sheet.swing = _read_dice(self.swing)
        self._apply_skills(sheet)
        self._apply_psi(sheet)
        return remarks

    def _apply_skills(self, sheet: Sheet) -> None:
        for skill, level in self.skills.items():
            if level == 0:
                sheet.skills.pop(skill, None)
            elif level is not None:
                sheet.skills[skill] = level

    def _apply_psi(self, sheet: Sheet) -> None:
        if self.psi == "none":
            sheet.psi = None
        elif (self.psi, self.psi_skill, self.psi_power, self.empathic) != (None,) * 4:
            psi = sheet.psi or Psi()
            sheet.psi = replace(
                psi,
                reach=_REACH[self.psi] if self.psi else psi.reach,
                skill=self.psi_skill or psi.skill,
                power=self.psi_power or psi.power,
                empathic=psi.empathic if self.empathic is None else self.empathic,
            )
