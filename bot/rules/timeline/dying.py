"""Death rolls, and the half-hourly rolls of a mortal wound."""

from bot.rules.injury import conditions, monsters
from bot.rules.model.character import Character, Due
from bot.rules.model.play import Play
from bot.rules.timeline.timer import CalledRoll, Timer
from bot.text import Phrase


class DeathRoll(CalledRoll):
    kind = "death"

    def make(self, play: Play, character: Character, due: Due) -> None:
        check = play.roll_ht(self.kind, character, due.modifiers, margin=True)
        if check.succeeded:
            return
        if check.miss <= play.edition.mortal_margin and not monsters.is_brittle(character.sheet):
            conditions.wound_mortally(play, character)
        else:
            conditions.kill(play, character, Phrase("roll-died"))


class MortalWound(Timer):
    kind = "mortal"

    def owed(self, play: Play, character: Character) -> int:
        if character.mortal_since is None:
            return 0
        return (play.now - character.mortal_since) // conditions.MORTAL_EVERY

    def next_at(self, play: Play, character: Character) -> int | None:
        if character.mortal_since is None:
            return None
        return character.mortal_since + conditions.MORTAL_EVERY

    def endangers(self, play: Play, character: Character) -> bool:
        return character.mortal_since is not None

    def roll(self, play: Play, character: Character) -> None:
        character.mortal_since = self.next_at(play, character)
        check = play.roll_ht(self.kind, character)
        if check.outcome == "critical success":
            conditions.stabilize(play, character)
        elif not check.succeeded:
            conditions.kill(play, character, Phrase("roll-died-of-mortal-wound"))
