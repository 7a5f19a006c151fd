"""The GM's word on infections, and the GM's corrections."""

from dataclasses import dataclass

from bot import access
from bot.actions.base import Action
from bot.names import tidy
from bot.rules import Character, Refusal, body, corrections, infection
from bot.rules.corrections import Condition
from bot.rules.events import Edit
from bot.table import Table

MAX_ANNOUNCEMENT = 1000


@dataclass(kw_only=True)
class _Ruling(Action):
    character: str
    wound: int | None = None

    def _subject(self, table: Table) -> Character:
        access.must_be_gm(table, "do that")
        return access.character(table, self.character)


@dataclass(kw_only=True)
class Announce(_Ruling):
    verb = "announce"

    text: str | None = None

    def run(self, table: Table) -> None:
        infection.announce(table.play, self._subject(table), self.wound, tidy(self.text or "") or None)


@dataclass(kw_only=True)
class Overrule(_Ruling):
    verb = "overrule"

    def run(self, table: Table) -> None:
        infection.overrule(table.play, self._subject(table), self.wound)


@dataclass(kw_only=True)
class Infect(_Ruling):
    verb = "announce"

    wound: int
    text: str | None = None

    def run(self, table: Table) -> None:
        infection.start(table.play, self._subject(table), self.wound, tidy(self.text or "") or None)


@dataclass(kw_only=True)
class Adjust(_Ruling):
    verb = "adjust"

    points: int | None = None
    bleeding: bool | None = None
    modifier: int | None = None
    impose: Condition | None = None
    lift: Condition | None = None
    revive: bool = False
    give_back: str | None = None
    lasting: str | None = None
    lasting_months: int | None = None
    end_exposure: bool = False
    fp: int | None = None

    def run(self, table: Table) -> None:
        play, character = table.play, self._subject(table)
        if self.revive:
            corrections.revive(play, character)
        if self.end_exposure:
            corrections.end_exposure(play, character, None if self.wound is None else character.wound(self.wound))
        if self.lasting is not None or self.lasting_months is not None:
            corrections.word_lasting(play, character, self.wound, tidy(self.lasting or "") or None, self.lasting_months)
        if (self.points, self.bleeding, self.modifier) != (None, None, None):
            self._adjust_wound(table, character)
        if self.give_back is not None:
            corrections.give_back(play, character, body.parse_place(self.give_back))
        if self.lift:
            corrections.lift(play, character, self.lift)
        if self.impose:
            corrections.impose(play, character, self.impose)
        if self.fp is not None:
            if self.fp > character.sheet.max_fp:
                raise Refusal(f"{character.name} has {character.sheet.max_fp} FP at most. /character edit raises that.")
            play.tell(Edit(field="FP left", before=str(character.fp), after=str(self.fp)), character)
            character.fatigue = character.sheet.max_fp - self.fp
        if not play.events:
            raise Refusal(
                f"That would change nothing about {character.name}. Give something to adjust, such as points."
            )

    def _adjust_wound(self, table: Table, character: Character) -> None:
        if self.wound is None and len(character.wounds) != 1:
            raise Refusal("points, bleeding and modifier belong to one wound. Say which, with wound.")
        wound = character.wounds[0] if self.wound is None else character.wound(self.wound)
        if self.modifier is not None:
            corrections.set_modifier(table.play, character, wound, self.modifier)
        if self.points is not None:
            corrections.set_points(table.play, character, wound, self.points)
        if self.bleeding is not None and wound.points:
            corrections.set_bleeding(table.play, character, wound, self.bleeding)
