"""A character sheet as it is typed."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from bot.engine.sheet_options.armour import put_on
from bot.engine.sheet_options.lists import read_items
from bot.rules import Refusal, Sheet, parse_damage
from bot.rules.injury.damage import Damage
from bot.rules.model.body.plans import plan
from bot.rules.model.dr import change_body
from bot.rules.model.sheet import (
    EVERYWHERE,
    MAX_LEVEL,
    Band,
    Psi,
    Skill,
    SpellName,
)
from bot.rules.model.typed_traits import read_traits, says_none
from bot.state import names
from bot.text import Phrase, quoted, term
from bot.text.meanings import meanings
from bot.text.phrase import say_in
from bot.text.typed import UNDERSTOOD

PsiReach = Literal["any wound", "up to serious", "light only", "none"]
_REACH: dict[PsiReach, Band] = {"any wound": "critical", "up to serious": "serious", "light only": "light"}


def _spell_names() -> dict[str, tuple[str, SpellName]]:
    """By spelling: the name to suggest, and the spell."""
    language = UNDERSTOOD.get()[-1]
    spells = {spell: (say_in(language, term("spell", spell)), spell) for spell in get_args(SpellName)}
    return {spelling: spells[spell] for spelling, spell in meanings("spell", *spells).items()}


def _read_spells(typed: str) -> dict[SpellName, int]:
    spells: dict[SpellName, int] = {}
    for item in read_items(typed, term("example", "spells")):
        if int(item["level"]) > MAX_LEVEL or item["against"]:
            raise Refusal("character-spell-level", most=MAX_LEVEL)
        name = names.pick(item["name"], _spell_names(), "spell")
        level = int(item["level"])
        if spells.setdefault(name, level) != level:
            raise Refusal("character-spell-twice", spell=term("spell", name), first=spells[name], second=level)
    return spells


def _learn_spells(sheet: Sheet, typed: str) -> None:
    """They join those that the sheet has, unless `none` is among them. A level of 0 drops one."""
    spells = ({} if says_none(typed) else sheet.spells) | _read_spells(typed)
    sheet.spells = {spell: level for spell, level in spells.items() if level}


def _read_dice(typed: str) -> str:
    damage = parse_damage(typed)
    if not 0 < damage.dice < 1000 or abs(damage.adds) >= 1000 or damage != Damage(damage.dice, damage.adds):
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

    def apply(self, sheet: Sheet, tl: int) -> list[Phrase]:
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
            _learn_spells(sheet, self.spells)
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
            sheet.layering = {}
        put_on(sheet, self.armour or "", tl)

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
