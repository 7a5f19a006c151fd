"""Ford's healing: first aid that restores points or adds them, and a recovery roll for each wound."""

from collections.abc import Sequence

from bot.rules.injury import wounds
from bot.rules.model import traits
from bot.rules.model.character import Character
from bot.rules.model.dice import Outcome
from bot.rules.model.events import Check, Modifier
from bot.rules.model.play import Play, within
from bot.rules.model.system_contract import Day, Profile
from bot.rules.model.tables import FORD, at_tech_level
from bot.rules.model.wound import Wound
from bot.rules.systems.separate_wounds import SeparateWounds
from bot.rules.treatment.failed_treatment import maltreat
from bot.text import Phrase, term

_GOOD_DOCTOR = 12


class RiskyFirstAid:
    """Ford, "First Aid"."""

    restores = True
    always_simple = False

    def modifiers(self, play: Play, patient: Character, wound: Wound) -> list[Modifier]:
        band = play.band(patient, wound)
        standing = play.damage.standing(play, patient)
        return [
            Modifier(
                Phrase("treatment-tech-level", tl=play.settings.tl),
                at_tech_level(FORD.first_aid, play.settings.tl).modifier,
            ),
            Modifier(Phrase("roll-wound-band", band=term("band", band)), FORD.bands[band].first_aid),
            Modifier(
                Phrase("treatment-patient-at", current=str(standing.current), unit=term("score", standing.unit)),
                -max(0, standing.depth - 1),
            ),
        ]

    def mend(self, play: Play, patient: Character, treated: Sequence[Wound], check: Check) -> None:
        if play.simple_first_aid:
            simple_first_aid(play, patient, treated, check)
        else:
            self._mend_one(play, patient, treated[0], check)

    def _mend_one(self, play: Play, patient: Character, wound: Wound, check: Check) -> None:
        band = play.band(patient, wound)
        row = at_tech_level(FORD.first_aid, play.settings.tl)
        if not check.succeeded:
            harm = FORD.bands[band].failure if check.outcome == "failure" else FORD.bands[band].critical_failure
            if check.total == 18:
                maltreat(play, patient, wound, wound.points, Phrase("treatment-doubled"))
            elif harm:
                cause = Phrase("treatment-botched", outcome=term("outcome", check.outcome), band=term("band", band))
                maltreat(play, patient, wound, harm * play.scale(patient), cause)
        elif not within(band, row.reach):
            play.notice("beyond the age", patient, wound, amount=play.settings.tl)
        else:
            need = play.size(patient, wound.points)
            amount = 1 if row.restores is None else _restored(play, patient, wound, row.restores, check, need)
            wounds.restore(play, patient, wound, amount * play.scale(patient), Phrase("treatment-first-aid"))


def simple_first_aid(play: Play, patient: Character, new: Sequence[Wound], check: Check) -> None:
    scale = play.scale(patient)
    if check.outcome == "critical failure":
        worst = wounds.worst_first(play.case(patient, *new))[0]
        maltreat(play, patient, worst, 2 * scale, term("outcome", check.outcome))
    elif check.succeeded and play.care.restores is not None:
        need = play.size(patient, wounds.to_restore(new)) + patient.bandage_point
        amount = _restored(play, patient, None, play.care.restores, check, need)
        if patient.bandage_point:
            play.notice("remark", patient, words=Phrase("treatment-less-bandage"))
        for wound in new:
            # The amount includes a bandage's point, which therefore cannot be had afterwards.
            wound.bandaged = True
        wounds.share_out(play, patient, new, (amount - patient.bandage_point) * scale, Phrase("treatment-first-aid"))
    patient.bandage_point = False


def _restored(play: Play, patient: Character, wound: Wound | None, adds: int, check: Check, need: int) -> int:
    """1d with adds, at least 1. The die is not rolled when every face would give the same."""
    least = max(1, 1 + adds)
    most = max(1, 6 + adds)
    if check.outcome == "critical success" or least >= need:
        return most
    return max(1, play.throw("restored", patient, wound, adds=adds))


def day_of_roll(patient: Character, case: Sequence[Wound], every: int) -> bool:
    """Count a day of rest, and say whether these wounds roll to recover on it."""
    if traits.has(patient.sheet, "no recovery"):
        return False
    rested = 1 + max(wound.rested for wound in case)
    rolls = rested >= every << patient.sheet.traits.get("Slow Healing", 0)
    for wound in case:
        wound.rested = 0 if rolls else rested
    return rolls


def roll_to_recover(play: Play, patient: Character, wound: Wound | None, surroundings: int, doctor: int | None) -> bool:
    care = Modifier(Phrase("roll-doctors-care"), int(doctor is not None and doctor >= _GOOD_DOCTOR))
    modifiers = [Modifier(Phrase("roll-surroundings"), surroundings), care]
    return play.roll_ht("recovery", patient, modifiers, wound).succeeded


def recover(play: Play, patient: Character, case: Sequence[Wound], amount: int) -> None:
    double = traits.has(patient.sheet, "double recovery")
    cause = Phrase("time-rest-doubled") if double else Phrase("time-rest")
    wounds.share_out(play, patient, case, amount * (1 + double) * play.scale(patient), cause)


class NaturalRecovery(SeparateWounds):
    """Ford, "Natural Recovery"."""

    festers = False

    def remarks(self, play: Play) -> list[Phrase]:
        return [Phrase("system-no-infection")]

    def profile(self, play: Play, patient: Character, wound: Wound) -> Profile:
        return Profile()

    def treat(self, play: Play, patient: Character, wound: Wound, outcome: Outcome) -> None:
        """Treatment does not change the course of natural recovery."""

    def rest(self, play: Play, patient: Character, wound: Wound, day: Day) -> None:
        if day_of_roll(patient, [wound], play.settings.recovery_every):
            wound.healing = True
            if roll_to_recover(play, patient, wound, day.surroundings, day.doctor_of(wound)):
                recover(play, patient, [wound], 1)
