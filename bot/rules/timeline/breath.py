"""Fatigue, which comes back by itself."""

from bot.rules.model.character import MINUTE, Character
from bot.rules.model.play import Play
from bot.rules.timeline.timer import Timer

_FP_EVERY = 10 * MINUTE


class Breath(Timer):
    kind = "breath"

    def elapse(self, play: Play, character: Character, since: int) -> None:
        regained, character.breather = divmod(character.breather + play.now - since, _FP_EVERY)
        character.fatigue = max(0, character.fatigue - regained)
        if not character.fatigue:
            character.breather = 0
