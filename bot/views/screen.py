"""The GM's screen: the one test of who may know what."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.context import Context
from bot.rules import Character, Play, Wound
from bot.rules.injury import afflictions
from bot.rules.model.ailments import Affliction
from bot.state.journal import Member
from bot.text import Phrase, concealed, revealed

Infection = Literal["none", "unannounced", "infected", "gangrene"]


@dataclass(frozen=True, slots=True)
class Viewer:
    gm: bool

    def sees(self, character: Character | Member) -> bool:
        """Whether they may know that this character exists."""
        return self.gm or not character.hidden

    def knows(self, character: Character | Member | None) -> bool:
        """Whether they may see this character's numbers."""
        return self.gm or character is None or not character.npc

    def hears(self, phrase: Phrase) -> Phrase:
        return revealed(phrase) if self.gm else concealed(phrase)

    def afflictions(self, character: Character) -> list[Affliction]:
        """Only a GM knows of one that is unannounced."""
        return [each for each in character.afflictions if self.gm or not each.hidden]

    def infection(self, play: Play, character: Character, wound: Wound) -> Infection:
        """Only a GM knows of one that is unannounced, or an NPC's."""
        state = play.profile(character, wound).infection
        if self.gm or (self.knows(character) and state != "unannounced"):
            return state
        return "none"


PLAYERS = Viewer(gm=False)  # and so whatever is posted for all to see
GM = Viewer(gm=True)


def caller(ctx: Context) -> Viewer:
    return GM if ctx.gm else PLAYERS


def has_secrets(character: Character) -> bool:
    """Whether what a GM sees of them must be kept off the table."""
    return character.npc or bool(character.awaiting or afflictions.unannounced(character))
