"""What the articles' courses of healing share: each wound is a case of its own."""

from collections.abc import Iterable

from bot.rules.injury import infection, wounds
from bot.rules.model.character import Character
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play
from bot.rules.model.system_contract import Day
from bot.rules.model.tables import FORD
from bot.rules.model.wound import Wound
from bot.text import Phrase, term


class SeparateWounds:
    apart = True
    banded = True
    burns_drain = True
    surgical = True
    least_to_bleed = 2

    def in_order(self, among: Iterable[Wound]) -> list[Wound]:
        return wounds.worst_first(list(among))

    def bleeding(self, play: Play, patient: Character, wound: Wound) -> Modifier:
        band = play.band(patient, wound)
        return Modifier(Phrase("roll-wound-band", band=term("band", band)), FORD.bands[band].bleeding)

    def adopt(self, play: Play, patient: Character) -> None:
        for wound in patient.wounds:
            wounds.stop_if_a_scratch(play, patient, wound)

    def live(self, play: Play, patient: Character, day: Day) -> None:
        for wound in day.wounds:
            if patient.dead:
                return
            if wound.infection:
                infection.fester(play, patient, wound, day.surroundings)
            elif day.spent == "travelling":
                self.travel(play, patient, wound, day)
            elif day.spent == "resting":
                self.rest(play, patient, wound, day)

    def rest(self, play: Play, patient: Character, wound: Wound, day: Day) -> None:
        """For a wound that is not infected."""
        raise NotImplementedError

    def travel(self, play: Play, patient: Character, wound: Wound, day: Day) -> None:
        """With nothing to gain and no infection to fear, there is no roll."""
