"""What a reader found in a file, and the one way in which that becomes a valid sheet."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.rules.model.character import MAX_NAME
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import MAX_LEVEL, MAX_SCORE, Sheet
from bot.rules.model.strength import basic_damage
from bot.sheets import names
from bot.sheets.armour import Armour
from bot.sheets.imported import Imported

Name = TypeVar("Name", bound=str)
Levels = list[tuple[str, int | None]]


@dataclass(slots=True)
class Draft:
    """Names are still the file's own, and None is a figure that the file does not give."""

    format: str
    name: str = ""
    st: int | None = None
    iq: int | None = None
    ht: int | None = None
    hp: int | None = None
    fp: int | None = None
    current_hp: int | None = None
    thrust: str | None = None
    swing: str | None = None
    striking_st: int | None = None
    usual_damage_table: bool = True
    body_plan: str = ""
    armour: Armour = field(default_factory=Armour)
    skills: Levels = field(default_factory=list)
    spells: Levels = field(default_factory=list)
    traits: list[names.Trait] = field(default_factory=list)
    estimated: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def finish(self) -> Imported:
        if self.st is None and self.iq is None and self.ht is None:
            raise Refusal(
                f"That {self.format} file has no figures for ST, IQ or HT. "
                "Open the character in its program, save or export it again, and send that file."
            )
        sheet = Sheet(st=self._attribute("ST", self.st), iq=self._attribute("IQ", self.iq))
        sheet.ht = self._attribute("HT", self.ht)
        self._pools(sheet)
        self._damage(sheet)
        sheet.skills = self._best(self.skills, names.skill)
        sheet.spells = self._best(self.spells, names.spell)
        sheet.traits = names.traits(self.traits, self.notes)
        self.armour.put_on(sheet, self.body_plan, self.notes)
        if self.armour.split:
            self.estimated.append("DR")
        if "Physician" not in sheet.skills and any(names.is_named(n, "Esoteric Medicine") for n, _ in self.skills):
            self.notes.append("Esoteric Medicine was not taken. Set Physician by hand if it counts as that.")
        notes = [_printable(note) for note in dict.fromkeys(self.notes)]
        name = _printable(self.name)[:MAX_NAME].strip()
        return Imported(name, self.format, sheet, list(dict.fromkeys(self.estimated)), notes)

    def _within(self, label: str, value: int, most: int = MAX_SCORE) -> int:
        held = max(0, min(value, most))
        if held != value:
            self.notes.append(f"{label} is outside 0 to {most} in the file, and was set to {held}.")
        return held

    def _attribute(self, label: str, value: int | None) -> int:
        if value is None:
            self.estimated.append(label)
        return self._within(label, 10 if value is None else value)

    def _pools(self, sheet: Sheet) -> None:
        if self.hp is None:
            self.estimated.append("HP")
        elif self.hp <= 0:
            self.notes.append("The file gives no HP above 0, so HP follows the attributes. Set it by hand if need be.")
        else:
            sheet.hp = self._within("HP", self.hp)
            if self.current_hp is not None and self.current_hp < self.hp:
                self.notes.append(f"The file shows {self.current_hp} of {self.hp} HP. That injury was not imported.")
        if self.fp is None:
            self.estimated.append("FP")
        else:
            sheet.fp = self._within("FP", self.fp)

    def _damage(self, sheet: Sheet) -> None:
        sheet.thrust, sheet.swing = self.thrust, self.swing
        missing = [label for label, dice in (("thrust", self.thrust), ("swing", self.swing)) if dice is None]
        st = self.st if self.striking_st is None else self.striking_st
        if missing and not self.usual_damage_table:
            self.notes.append("The file uses another damage table and stores no dice. Set thrust and swing by hand.")
        elif missing and st is not None and st > 0:
            thrust, swing = basic_damage(min(st, MAX_SCORE))
            sheet.thrust, sheet.swing = self.thrust or thrust, self.swing or swing
            self.estimated += missing

    def _best(self, levels: Levels, recognise: Callable[[str], Name | None]) -> dict[Name, int]:
        """A skill can be listed once for each species or tech level."""
        best: dict[Name, int] = {}
        for spelling, level in levels:
            if name := recognise(spelling):
                best[name] = max(best.get(name, 0), level or 0)
        self.notes += [f"{name} has no level in the file. Set it by hand." for name, level in best.items() if not level]
        return {name: self._within(name, level, MAX_LEVEL) for name, level in best.items() if level}


def _printable(words: str) -> str:
    """Without control characters, or the lone surrogates that JSON can spell but no database can store."""
    kept = (letter for letter in words if unicodedata.category(letter) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept))
