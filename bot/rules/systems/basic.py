"""The base game's healing. Wounds are listed, but it reads only their total."""

from collections.abc import Iterable, Sequence

from bot.rules.injury import wounds
from bot.rules.model.character import Character
from bot.rules.model.dice import Outcome
from bot.rules.model.events import Check, Modifier
from bot.rules.model.play import Play
from bot.rules.model.system_contract import Day, Profile
from bot.rules.model.wound import Wound
from bot.rules.systems.ford import day_of_roll, recover, roll_to_recover, simple_first_aid
from bot.text import Phrase, term

_HP_A_PENALTY = 5  # on the bleeding roll


class PlainHitPoints:
    """Both a `Mending` and a `Course`."""

    restores = True
    always_simple = True
    apart = False
    banded = False
    festers = False
    burns_drain = False
    surgical = False
    least_to_bleed = 1

    def modifiers(self, play: Play, patient: Character, wound: Wound) -> list[Modifier]:
        return []

    def mend(self, play: Play, patient: Character, treated: Sequence[Wound], check: Check) -> None:
        simple_first_aid(play, patient, treated, check)

    def remarks(self, play: Play) -> list[Phrase]:
        """Only for a table that has chosen something which now does nothing."""
        rules = play.settings
        chosen = rules.infection == "open" or rules.announce != "gm" or rules.recovery_every > 1 or rules.partial_spells
        return [Phrase("system-basic-idle")] if chosen else []

    def profile(self, play: Play, patient: Character, wound: Wound) -> Profile:
        return Profile()

    def treat(self, play: Play, patient: Character, wound: Wound, outcome: Outcome) -> None:
        """Treatment does not change the course of recovery."""

    def in_order(self, among: Iterable[Wound]) -> list[Wound]:
        return sorted(among, key=lambda wound: (wound.points, wound.number))

    def bleeding(self, play: Play, patient: Character, wound: Wound) -> Modifier:
        missing = play.injury(patient)
        name = Phrase("treatment-injury-so-far", points=missing, unit=term("score", play.damage.unit))
        if not play.damage.wounds_bleed:  # only the GM's word starts it there, and its points are no HP
            missing = play.size(patient, missing)
        return Modifier(name, -(missing // _HP_A_PENALTY))

    def adopt(self, play: Play, patient: Character) -> None:
        """Carmer's bleeders and gushers become ordinary bleeding."""
        for wound in patient.wounds:
            wound.treat_again = False
            if wound.bleeding not in ("bleeder", "gusher"):
                continue
            if play.settings.bleeding and play.damage.wounds_bleed:
                wound.bleeding = "bleeding"
                wound.bandaged = False
                play.notice("bleeding", patient, wound)
            else:
                wounds.stop_bleeding(play, patient, wound)

    def live(self, play: Play, patient: Character, day: Day) -> None:
        if day.spent != "resting" or not day.wounds or not day_of_roll(patient, day.wounds, every=1):
            return
        for wound in day.wounds:
            wound.healing = True
        if roll_to_recover(play, patient, None, day.surroundings, day.doctor_of(day.wounds[0])):
            recover(play, patient, self.in_order(day.wounds), 1)
