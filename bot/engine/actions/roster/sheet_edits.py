"""A character sheet as it is typed."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from bot.rules import Damage, Refusal, Sheet, parse_damage
from bot.rules.model.anatomy import body_of
from bot.rules.model.armour import Protection, change_body, read_resistance, wear
from bot.rules.model.body import places
from bot.rules.model.body.bodies import Body
from bot.rules.model.body.plans import plan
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
from bot.text.meanings import any_word, is_word, meanings
from bot.text.phrase import say_in
from bot.text.typed import UNDERSTOOD

PsiReach = Literal["any wound", "up to serious", "light only", "none"]
_REACH: dict[PsiReach, Band] = {"any wound": "critical", "up to serious": "serious", "light only": "light"}
_LONGEST_ITEM = 60  # the pattern backtracks, so it is never shown anything long
_ITEM = r"\s*(?P<name>\D+?)[\s:=-]*(?P<level>\d{1,6})"
_ARMOUR = (
    r"\s*(?P<name>\D+?(?:\d{1,3}(?=[\s:=]))??)[\s:=-]*"
    r"(?P<level>(?P<first>\d{1,6})(?: ?\*)?(?: ?/ ?\d{1,6}(?: ?\*)?)?)"
)


def _items(typed: str, example: Phrase, start: str = _ITEM) -> list[re.Match[str]]:
    shape = re.compile(rf"{start}\s*(?:{any_word('against')}\.?\s*(?P<against>\D+?))?\s*", re.IGNORECASE)
    found = []
    for item in re.split(r"[,;]", typed):
        if item.strip() and not is_word(item, "none"):
            match = len(item.strip()) <= _LONGEST_ITEM and shape.fullmatch(" ".join(item.split()))
            if not match:
                raise Refusal("character-list-unread", typed=quoted(item), example=example)
            found.append(match)
    return found


def _spell_names() -> dict[str, tuple[str, SpellName]]:
    """By spelling: the name to suggest, and the spell."""
    language = UNDERSTOOD.get()[-1]
    spells = {spell: (say_in(language, term("spell", spell)), spell) for spell in get_args(SpellName)}
    return {spelling: spells[spell] for spelling, spell in meanings("spell", *spells).items()}


def _read_spells(typed: str) -> dict[SpellName, int]:
    spells: dict[SpellName, int] = {}
    for item in _items(typed, term("example", "spells")):
        if int(item["level"]) > MAX_LEVEL or item["against"]:
            raise Refusal("character-spell-level", most=MAX_LEVEL)
        name = names.pick(item["name"], _spell_names(), "spell")
        level = int(item["level"])
        if spells.setdefault(name, level) != level:
            raise Refusal("character-spell-twice", spell=term("spell", name), first=spells[name], second=level)
    return spells


class _Piece(NamedTuple):
    keys: tuple[str, ...]  # of `Sheet.dr`
    singled: bool  # by a side or a number
    broad: bool  # it covers several kinds of place, as `head` does, or a wolf's `legs`
    protection: Protection
    against: DamageType | None


def _read_type(typed: str) -> DamageType:
    damage = parse_damage(f"1 {typed}")
    if damage.type is None or damage.type == "fat" or damage != Damage(adds=1, type=damage.type):
        raise Refusal("character-armour-against", typed=quoted(typed))
    return damage.type


def _read_cover(body: Body, typed: str) -> tuple[tuple[str, ...], bool, bool]:
    """The keys that armour of this name goes under, and whether it is singled out and broad."""
    found, singled = places.named(body, typed)
    parts = [body.part(place) for place in found]
    helmeted = [body.part(inner) for place in found if body.role(place) == "head" for inner in body.children(place)]
    helmeted = [part for part in helmeted if part.role in ("skull", "face")]
    shared = len({part.kind for part in parts}) > 1
    if singled:
        keys = [part.name for part in helmeted or parts]
    elif shared:
        keys = [part.armoured_as or part.kind for part in parts]
    else:
        keys = [part.kind for part in helmeted or parts]
    return tuple(dict.fromkeys(keys)), singled, shared or bool(helmeted)


def _read_armour(body: Body, typed: str, tl: int) -> list[_Piece]:
    """The broadest first, so that no piece wipes out a narrower one that was typed before it."""
    pieces: dict[tuple[tuple[str, ...], DamageType | None], tuple[_Piece, str]] = {}
    for item in _items(typed, term("example", "armour"), _ARMOUR):
        if places.no_one_place(item["name"]) or int(item["first"]) + SKULL_BONE > MAX_DR:
            raise Refusal("character-armour-unfit", limit=MAX_DR - 1)
        cover = _read_cover(body, item["name"])
        protection = read_resistance(item["level"], tl)
        against = _read_type(item["against"]) if item["against"] else None
        if against and protection != Protection(protection.general):
            raise Refusal("character-armour-typed-plain", typed=quoted(item[0]))
        piece = _Piece(*cover, protection, against)
        first, figure = pieces.setdefault((piece.keys, against), (piece, item["level"]))
        if first.protection != protection:
            raise Refusal("character-armour-twice", place=quoted(item["name"]), first=figure, second=item["level"])
    return sorted((piece for piece, _ in pieces.values()), key=_narrowness)


def _narrowness(piece: _Piece) -> tuple[bool, ...]:
    return bool(piece.against), piece.singled, not piece.broad, piece.against in OTHER_PIERCING


def _narrower_keys(body: Body, key: str) -> list[str]:
    """Those that would hide this one: each arm's for `arm`, and the forelegs' and hind legs' for a wolf's `leg`."""
    found: list[str] = []
    for place in body.of_kind(key) or ([] if key in body else body.places):
        keys = body.armour_keys(place)
        if key in keys:
            found += keys[: keys.index(key)]
    return found


def _wear(sheet: Sheet, key: str, piece: _Piece) -> None:
    """Armour with no side covers both."""
    narrower = _narrower_keys(sheet.body, key)
    if piece.against is None:
        for covered in narrower:
            sheet.dr.pop(covered, None)
            sheet.typed_dr.pop(covered, None)
            sheet.rigid_dr.pop(covered, None)
        wear(sheet, key, piece.protection)
        return
    for covered in (key, *(each for each in narrower if each in sheet.dr or each in sheet.typed_dr)):
        typed = sheet.typed_dr.setdefault(covered, {})
        for size in OTHER_PIERCING if piece.against == "pi" else ():
            typed.pop(size, None)
        typed[piece.against] = piece.protection.general + sheet.body.own_dr(key)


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
    body: str | None = None  # a plan's name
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
        if self.body is not None:
            change_body(sheet, plan(self.body))
        if self.traits is not None:
            traits = read_traits(self.traits)
            traits.put_on(sheet)
            remarks = traits.remarks
        self._apply_armour(sheet, tl)
        if self.spells is not None:
            sheet.spells = _read_spells(self.spells)
        if self.thrust is not None:
            sheet.thrust = _read_dice(self.thrust)
        if self.swing is not None:
            sheet.swing = _read_dice(self.swing)
        self._apply_skills(sheet)
        self._apply_psi(sheet)
        return remarks

    def _apply_armour(self, sheet: Sheet, tl: int) -> None:
        if self.dr is not None:
            sheet.dr = {EVERYWHERE: self.dr} if self.dr else {}
            sheet.typed_dr = {}
            sheet.rigid_dr = {}
        for piece in _read_armour(body_of(sheet), self.armour or "", tl):
            for key in piece.keys:
                _wear(sheet, key, piece)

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
