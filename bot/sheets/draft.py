"""What a reader found in a file, and the one way in which that becomes a valid sheet."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import floor
from typing import TypeVar

from bot.rules.injury.damage import is_damage
from bot.rules.model.bounds import MAX_NAME
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import MAX_LEVEL, MAX_SCORE, MAX_SM, Sheet
from bot.rules.model.strength import basic_damage
from bot.sheets import ablation, names
from bot.sheets.anatomy import Anatomy
from bot.sheets.armour import FileArmour
from bot.sheets.imported import Imported
from bot.sheets.modes import Mode, defence
from bot.sheets.skills import Learned, other_skills, other_spells
from bot.sheets.values import is_blank, number, printable, written
from bot.sheets.weapons import arm
from bot.text import ENGLISH, LANGUAGES, Language, Phrase, quoted, term, understanding

Key = TypeVar("Key", bound=str)
_SCORES = ("st", "dx", "iq", "ht", "fp", "will", "per", "sm")
_ARMOUR = ("dr", "typed_dr", "rigid_dr", "layering", "source_dr")


@dataclass(slots=True)
class Draft:
    """Names are still the file's own, and None is a figure that the file does not give."""

    format: str
    name: str = ""
    st: int | None = None
    dx: int | None = None
    iq: int | None = None
    ht: int | None = None
    hp: int | None = None
    fp: int | None = None
    current_hp: int | None = None
    speed: float | None = None
    move: int | None = None  # this and Dodge are at the present load
    dodge: int | None = None
    will: int | None = None
    per: int | None = None
    sm: int | None = None
    parry: int | None = None  # these two serve where no weapon gives one
    block: int | None = None
    thrust: str | None = None
    swing: str | None = None
    striking_st: int | None = None
    usual_damage_table: bool = True
    anatomy: Anatomy = field(default_factory=Anatomy)
    armour: FileArmour = field(default_factory=FileArmour)
    skills: list[Learned] = field(default_factory=list)
    weapons: list[Mode] = field(default_factory=list)
    spells: list[Learned] = field(default_factory=list)
    traits: list[names.Trait] = field(default_factory=list)
    estimated: list[Phrase] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)

    def exact(self, score: str, stored: object) -> float | None:
        """A score as the file stores it. One that is there but is no number is told of."""
        found = number(stored)
        if found is None and not is_blank(written(stored)):
            self.notes.append(Phrase("sheet-unread-figure", figure=term("score", score), text=quoted(written(stored))))
        return found

    def whole(self, score: str, stored: object) -> int | None:
        found = self.exact(score, stored)
        return None if found is None else int(found)

    def finish(self) -> Imported:
        """A file has a language of its own. Where two give one word a meaning, the one that reads more of it wins."""
        others = [language for language in LANGUAGES.values() if language is not ENGLISH]
        if len(others) > 1:
            others.sort(key=self._words_in, reverse=True)
        with understanding(*others):
            self.traits = [trait.in_english() for trait in self.traits]
            return self._sheet()

    def _words_in(self, language: Language) -> int:
        with understanding(language):
            skills = sum(bool(names.skill(skill.name)) for skill in self.skills)
            spells = sum(bool(names.spell(spell.name)) for spell in self.spells)
            traits = sum(trait.in_english() != trait for trait in self.traits)
            weapons = sum(is_damage(mode.damage) for mode in self.weapons)
        return skills + spells + traits + weapons

    def _sheet(self) -> Imported:
        if self.st is None and self.iq is None and self.ht is None:
            raise Refusal("sheet-no-attributes", format=self.format)
        sheet = Sheet()
        sheet.st = self._attribute("ST", self.st)
        sheet.dx = self._attribute("DX", self.dx)
        sheet.iq = self._attribute("IQ", self.iq)
        sheet.ht = self._attribute("HT", self.ht)
        self._pools(sheet)
        self._damage(sheet)
        self._movement(sheet)
        sheet.skills = self._best(self.skills, names.skill, "skill")
        sheet.other_skills = other_skills(self.skills, self.notes)
        sheet.spells = self._best(self.spells, names.spell, "spell")
        sheet.other_spells = other_spells(self.spells, self.notes)
        arm(sheet, self.weapons, self.notes)
        self._senses(sheet)
        self._defences(sheet)
        sheet.body = self.anatomy.body(self.armour, self.notes)
        for trait in self.traits:
            self.armour.limit(sheet, trait.limit, trait.general_dr)
        self.armour.soften(names.flexible_dr(self.traits))
        self.armour.ablate(ablation.of_traits(self.traits))
        sheet.traits = names.traits(self.traits, self.notes)
        sheet.vulnerabilities = names.vulnerabilities(self.traits, self.notes)
        self.armour.put_on(sheet, self.notes)
        if self.armour.split:
            self.estimated.append(term("score", "DR"))
        notes = list(dict.fromkeys(self.notes))
        name = printable(self.name)[:MAX_NAME].strip()
        estimated = list(dict.fromkeys(self.estimated))
        return Imported(name, self.format, sheet, estimated, notes, self.armour.split, self._lacking(sheet))

    def _lacking(self, sheet: Sheet) -> list[str]:
        lacking = [score for score in _SCORES if getattr(self, score) is None]
        if sheet.hp is None:
            lacking.append("hp")
        if Phrase("sheet-no-dr") in self.notes:
            lacking += _ARMOUR
        return lacking

    def _within(self, label: Phrase, value: int, most: int = MAX_SCORE) -> int:
        held = max(0, min(value, most))
        if held != value:
            self.notes.append(Phrase("sheet-out-of-range", figure=label, most=most, held=held))
        return held

    def _score(self, score: str, value: int | None) -> int | None:
        return None if value is None else self._within(term("score", score), value)

    def _attribute(self, score: str, value: int | None) -> int:
        if value is None:
            self.estimated.append(term("score", score))
        return self._within(term("score", score), 10 if value is None else value)

    def _pools(self, sheet: Sheet) -> None:
        if self.hp is None:
            self.estimated.append(term("score", "HP"))
        elif self.hp <= 0:
            self.notes.append(Phrase("sheet-no-hp"))
        else:
            sheet.hp = self._score("HP", self.hp)
            if self.current_hp is not None and self.current_hp < self.hp:
                self.notes.append(Phrase("sheet-injured", left=str(self.current_hp), hp=self.hp))
        if self.fp is None:
            self.estimated.append(term("score", "FP"))
        sheet.fp = self._score("FP", self.fp)

    def _movement(self, sheet: Sheet) -> None:
        if self.speed is not None:
            in_range = 0 <= self.speed <= MAX_SCORE
            sheet.speed = float(self.speed if in_range else self._within(term("score", "Speed"), floor(self.speed)))
        sheet.move = self._score("Move", self.move)
        sheet.dodge = self._score("Dodge", self.dodge)

    def _senses(self, sheet: Sheet) -> None:
        sheet.will = self._score("Will", self.will)
        sheet.per = self._score("Per", self.per)
        sheet.sm = max(-MAX_SM, min(self.sm or 0, MAX_SM))
        if self.sm and sheet.sm != self.sm:
            self.notes.append(Phrase("sheet-sm-out-of-range", most=MAX_SM, held=str(sheet.sm)))

    def _defences(self, sheet: Sheet) -> None:
        """A mode that is no attack, such as a cloak or a Judo grab, still defends."""
        parries = [found[0] for mode in self.weapons if (found := defence(mode.parry))]
        blocks = [found[0] for mode in self.weapons if (found := defence(mode.block))]
        parry = max(parries, default=self.parry or 0)
        block = max(blocks, default=self.block or 0)
        if parry > 0 and all(weapon.parry == "no" for weapon in sheet.weapons.values()):
            sheet.parry = self._score("Parry", parry)
        if block > 0:
            sheet.block = self._score("Block", block)

    def _damage(self, sheet: Sheet) -> None:
        sheet.thrust = self.thrust
        sheet.swing = self.swing
        stored = {Phrase("sheet-thrust"): self.thrust, Phrase("sheet-swing"): self.swing}
        missing = [label for label, dice in stored.items() if dice is None]
        st = self.st if self.striking_st is None else self.striking_st
        if missing and not self.usual_damage_table:
            self.notes.append(Phrase("sheet-other-damage-table"))
        elif missing and st is not None and st > 0:
            thrust, swing = basic_damage(min(st, MAX_SCORE))
            sheet.thrust = self.thrust or thrust
            sheet.swing = self.swing or swing
            self.estimated += missing

    def _best(self, listed: list[Learned], recognise: Callable[[str], Key | None], family: str) -> dict[Key, int]:
        """A skill can be listed once for each species or tech level."""
        best: dict[Key, int] = {}
        for learned in listed:
            if name := recognise(learned.name):
                best[name] = max(best.get(name, 0), learned.level or 0)
        self.notes += [Phrase("sheet-no-level", name=term(family, name)) for name, level in best.items() if not level]
        return {name: self._within(term(family, name), level, MAX_LEVEL) for name, level in best.items() if level}
