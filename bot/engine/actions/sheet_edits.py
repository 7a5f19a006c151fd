"""A character sheet as it is typed."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from bot.rules import Refusal, Sheet, parse_damage
from bot.rules.model import body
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
from bot.rules.model.traits import parse_traits
from bot.state import names
from bot.text import quoted, term

PsiReach = Literal["any wound", "up to serious", "light only", "none"]
_REACH: dict[PsiReach, Band] = {"any wound": "critical", "up to serious": "serious", "light only": "light"}
_SPELLS: dict[str, tuple[str, SpellName]] = {names.fold(name): (name, name) for name in get_args(SpellName)}
_SPELLS["burns"] = _SPELLS["heal burns"]
_LONGEST_ITEM = 60  # the pattern backtracks, so it is never shown anything long
_ITEM = re.compile(r"\s*(?P<name>\D+?)[\s:=-]*(?P<level>\d{1,6})\s*(?:(?:vs\.?|against)\s*(?P<against>\D+?))?\s*", re.I)


def _items(typed: str, example: str) -> list[re.Match[str]]:
    found = []
    for item in re.split(r"[,;]", typed):
        if item.strip().casefold() not in ("", "none"):
            match = len(item.strip()) <= _LONGEST_ITEM and _ITEM.fullmatch(" ".join(item.split()))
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
    dr: int
    against: DamageType | None


def _read_armour(typed: str) -> list[_Piece]:
    """The broadest first, so that no piece wipes out a narrower one that was typed before it."""
    pieces: dict[tuple[str | None, str, DamageType | None], _Piece] = {}
    for item in _items(typed, "torso 4, arms 2, left hand 1, torso 2 vs cr"):
        side, kind = body.read_place(item["name"])
        dr = int(item["level"])
        if kind in (body.RANDOM, body.WHOLE_BODY) or dr + SKULL_BONE > MAX_DR:
            raise Refusal("character-armour-unfit", limit=MAX_DR - 1)
        against = parse_damage(f"1 {item['against']}").type if item["against"] else None
        first = pieces.setdefault((side, kind, against), _Piece(side, kind, dr, against))
        if first.dr != dr:
            raise Refusal("character-armour-twice", place=quoted(item["name"]), first=first.dr, second=dr)
    return [
        piece._replace(part=part, dr=piece.dr + SKULL_BONE * (part == "skull"))
        for piece in sorted(pieces.values(), key=_narrowness)
        for part in (("skull", "face") if piece.part == "head" else (piece.part,))
    ]


def _narrowness(piece: _Piece) -> tuple[bool, ...]:
    return bool(piece.against), bool(piece.side), piece.part != "head", piece.against in OTHER_PIERCING


def _wear(sheet: Sheet, piece: _Piece) -> None:
    """Armour with no side covers both."""
    key = f"{piece.side} {piece.part}" if piece.side else piece.part
    sides = [] if piece.side else [f"{side} {piece.part}" for side in body.SIDES]
    if piece.against is None:
        for covered in (key, *sides):
            sheet.dr.pop(covered, None)
            sheet.typed_dr.pop(covered, None)
        sheet.dr[key] = piece.dr
        return
    for covered in (key, *(side for side in sides if side in sheet.dr or side in sheet.typed_dr)):
        typed = sheet.typed_dr.setdefault(covered, {})
        for size in OTHER_PIERCING if piece.against == "pi" else ():
            typed.pop(size, None)
        typed[piece.against] = piece.dr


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

    def apply(self, sheet: Sheet) -> None:
        for score in ("st", "dx", "iq", "ht", "hp", "fp"):
            if (value := getattr(self, score)) is not None:
                setattr(sheet, score, value)
        if self.dr is not None:
            sheet.dr = {EVERYWHERE: self.dr} if self.dr else {}
            sheet.typed_dr = {}
        for piece in _read_armour(self.armour or ""):
            _wear(sheet, piece)
        if self.traits is not None:
            sheet.traits = parse_traits(self.traits)
        if self.spells is not None:
            sheet.spells = _read_spells(self.spells)
        if self.thrust is not None:
            sheet.thrust = _read_dice(self.thrust)
        if self.swing is not None:
            sheet.swing = _read_dice(self.swing)
        self._apply_skills(sheet)
        self._apply_psi(sheet)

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
