"""/adjust: the GM's corrections to a character and their wounds."""

from collections.abc import Collection

from bot.engine import access
from bot.engine.actions.infection import GmAction
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.corrections import overrides, wound_edits
from bot.rules.corrections.overrides import AdjustableCondition
from bot.rules.injury import conditions
from bot.rules.model.body.places import read_place
from bot.rules.model.events import Edit
from bot.rules.model.play import Play
from bot.state.upgrades.first_release_guesses import guessed
from bot.text import Phrase, listed, term, verbatim


class AdjustAction(GmAction):
    id = "adjust"
    verb = "adjust"

    points: int | None = None
    bleeding: bool | None = None
    modifier: int | None = None
    impose: AdjustableCondition | None = None
    lift: AdjustableCondition | None = None
    revive: bool = False
    give_back: str | None = None
    lasting: str | None = None
    lasting_months: int | None = None
    end_exposure: bool = False
    fp: int | None = None
    location: str | None = None
    move_to: str | None = None
    strike: bool = False

    def run(self, ctx: Context) -> None:
        play = ctx.play
        character = self._subject(ctx)
        self._must_agree()
        held = conditions.conditions(character)
        if self.end_exposure:
            overrides.end_exposure(play, character, None if self.wound is None else character.wound(self.wound))
        if self._words_lasting:
            overrides.word_lasting(play, character, self.wound, self.lasting or None, self.lasting_months)
        idle = self._adjust_wound(ctx, character) if self._wound_options else []
        idle += self._adjust_state(play, character, ended=set(held) - set(conditions.conditions(character)))
        if self.fp is not None:
            _set_fp(play, character, self.fp)
        if not play.events:
            raise Refusal("action-adjust-nothing", name=character.name)
        if idle:
            play.notice("remark", character, words=Phrase("action-already-so", options=listed(idle)))
        if self.wound is not None and not (self._wound_options or self._words_lasting or self.end_exposure):
            play.notice("remark", words=Phrase("action-wound-unused", wound=self.wound))

    def _adjust_state(self, play: Play, character: Character, ended: Collection[str]) -> list[str]:
        """Gives the options that changed nothing. `ended` is what the correction of the wound has seen to."""
        if self.revive and "dead" not in ended:
            overrides.revive(play, character)
        if self.lift and self.lift not in ended and not (self.revive and self.lift == "dead"):
            overrides.lift(play, character, self.lift)
        if self.give_back is not None:
            overrides.give_back(play, character, read_place(character.body, self.give_back, character.name))
        if not self.impose:
            return []
        told = len(play.events)
        overrides.impose(play, character, self.impose)
        return ["impose"] * (len(play.events) == told)

    @property
    def _words_lasting(self) -> bool:
        return self.lasting is not None or self.lasting_months is not None

    @property
    def _wound_options(self) -> list[str]:
        given = {
            "strike": self.strike or None,
            "points": self.points,
            "location": self.location,
            "move_to": self.move_to,
            "bleeding": self.bleeding,
            "modifier": self.modifier,
        }
        return [name for name, value in given.items() if value is not None]

    def _must_agree(self) -> None:
        if self.impose and self.impose == self.lift:
            raise Refusal("action-impose-and-lift", condition=term("condition", self.impose))
        if not self.strike and self.points != 0:
            return
        harmless = {"strike", "points" if self.points == 0 else "", "bleeding" if self.bleeding is False else ""}
        if others := [name for name in self._wound_options if name not in harmless]:
            removal = "strike" if self.strike else "points:0"
            raise Refusal("action-removal-and-more", removal=removal, options=listed(others))

    def _adjust_wound(self, ctx: Context, character: Character) -> list[str]:
        """Gives the options that changed nothing."""
        play = ctx.play
        if self.wound is None and not character.wounds:
            raise Refusal("action-no-wound", name=character.name)
        if self.wound is None and len(character.wounds) > 1:
            raise Refusal("action-several-wounds", name=character.name, options=listed(self._wound_options))
        wound = character.wounds[0] if self.wound is None else character.wound(self.wound)
        if self.strike:
            with guessed(play, character):
                wound_edits.remove_wound(play, character, wound)
            return []
        owner = character if self.move_to is None else access.character(ctx, self.move_to)
        if self.move_to is not None and owner is character:
            raise Refusal("action-move-to-owner", name=character.name)
        place = None if self.location is None else read_place(owner.body, self.location, owner.name)
        idle = ["location"] * (place == wound.place and owner is character)
        told = len(play.events)
        with guessed(play, character), guessed(play, owner):
            wound = wound_edits.amend(play, character, wound, points=self.points, place=place, owner=owner)
        idle += ["points"] * (self.points is not None and len(play.events) == told)
        if self.modifier is not None:
            told = len(play.events)
            overrides.set_modifier(play, owner, wound, self.modifier)
            idle += ["modifier"] * (len(play.events) == told)
        if self.bleeding is not None and self.points != 0:
            if self.bleeding:
                owner.must_live()
            told = len(play.events)
            overrides.set_bleeding(play, owner, wound, self.bleeding)
            idle += ["bleeding"] * (len(play.events) == told)
        return idle


def _set_fp(play: Play, character: Character, fp: int) -> None:
    most = character.sheet.max_fp
    if fp > most:
        raise Refusal("action-fp-too-high", name=character.name, most=most)
    play.tell(Edit(field=Phrase("figure-fp-left"), before=verbatim(character.fp), after=verbatim(fp)), character)
    character.fatigue = most - fp
