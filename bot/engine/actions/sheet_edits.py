"""A character sheet as it is typed, and as it is read back."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from bot.rules import Play, Refusal, Sheet, parse_damage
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
from bot.rules.model.traits import parse_traits, spell_trait
from bot.state import names
from bot.text import Phrase, quoted, term, verbatim

NONE = Phrase("term-none")  # the value of a figure that a sheet does not hold

PsiReach = Literal["any wound", "up to serious", "light only", "none"]
_REACH: dict[PsiReach, Band] = {"any wound": "critical", "up to serious": "serious", "light only": "light"}
_SPELLS: dict[str, tuple[str, SpellName]] = {names.fold(name): (name, name) for name in get_args(SpellName)}
_SPELLS["burns"] = _SPELLS["heal burns"]
_SMALL_PARTS = ("head", "forearm", "shin", "finger", "toe")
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


def _places_by_dr(sheet: Sheet) -> dict[int, list[str]]:
    """Two sides that are alike are named as one, and a small part only if it has armour of its own."""
    by_dr: dict[int, list[str]] = {}
    for place in body.PLACES:
        kind = body.kind_of(place)
        if kind in _SMALL_PARTS and not {place, kind} & sheet.dr.keys():
            continue
        dr = sheet.dr_at(place)
        alike = all(sheet.dr_at(f"{side} {kind}") == dr for side in body.SIDES)
        name = kind if alike else place
        if name not in by_dr.setdefault(dr, []):
            by_dr[dr].append(name)
    return by_dr


def _clauses(parts: list[Phrase]) -> Phrase:
    """Joined four at a time, since a stored phrase may nest only so deep."""
    if len(parts) == 1:
        return parts[0]
    if len(parts) <= 4:
        return Phrase("figure-clauses", count=len(parts), **dict(zip("abcd", parts, strict=False)))
    return _clauses([_clauses(parts[start : start + 4]) for start in range(0, len(parts), 4)])


def _armour(sheet: Sheet) -> Phrase:
    by_dr = _places_by_dr(sheet)
    usual = max(by_dr, key=lambda dr: len(by_dr[dr]))
    del by_dr[usual]
    parts = [
        Phrase("figure-dr-on", dr=dr, places=tuple(term("place", place) for place in places))
        for dr, places in by_dr.items()
    ]
    parts.append(Phrase("figure-dr-elsewhere", dr=usual) if parts else verbatim(usual))
    for place, types in sheet.typed_dr.items():
        covered = Phrase("figure-dr-all") if place == EVERYWHERE else term("place", place)
        parts += [Phrase("figure-dr-against", place=covered, dr=dr, type=type) for type, dr in types.items()]
    return _clauses(parts)


def _abilities(psi: Psi) -> Phrase:
    abilities = [Phrase("figure-psi-reach", band=term("band", psi.reach))]
    if psi.skill:
        abilities.append(Phrase("figure-psi-skill", level=psi.skill))
    if psi.power:
        abilities.append(Phrase("figure-psi-power", level=psi.power))
    if psi.empathic:
        abilities.append(Phrase("figure-psi-empathic"))
    return verbatim(tuple(abilities))


def figures(play: Play, sheet: Sheet) -> dict[Phrase, Phrase]:
    """What the sheet holds, by name, leaving out what it does not."""
    scores = {"st": sheet.st, "iq": sheet.iq, "ht": sheet.ht, "hp": play.edition.max_hp(sheet), "fp": sheet.max_fp}
    held = {term("score", score): verbatim(value) for score, value in scores.items()}
    if sheet.thrust is not None:
        held[Phrase("figure-thrust")] = verbatim(sheet.thrust)
    if sheet.swing is not None:
        held[Phrase("figure-swing")] = verbatim(sheet.swing)
    held[term("score", "dr")] = _armour(sheet)
    held |= {term("skill", skill): verbatim(level) for skill, level in sheet.skills.items()}
    held |= {term("spell", spell): verbatim(level) for spell, level in sheet.spells.items()}
    if sheet.traits:
        held[Phrase("figure-traits")] = verbatim(tuple(spell_trait(*trait) for trait in sheet.traits.items()))
    if sheet.psi:
        held[Phrase("figure-psi")] = _abilities(sheet.psi)
    return held
