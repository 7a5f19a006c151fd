"""A doctor's care. Ford, "Medical Care": capacity counts wounds, not patients."""

from typing import NamedTuple

from bot.rules.injury import wounds
from bot.rules.model.character import Care, Character
from bot.rules.model.dice import STEP
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.treatment.healers import Healer, can_treat
from bot.text import Phrase, verbatim


class Attendance(NamedTuple):
    doctor: Healer
    skill: int
    wounds: frozenset[int]  # those of this patient's that the doctor has time for
    caseload: int


def take_on(play: Play, patient: Character, doctor: Healer) -> None:
    patient.must_live()
    doctor.must_be_able()
    if not play.care.patients:
        raise Refusal("treatment-no-physicians", tl=play.settings.tl)
    level = doctor.level(play, "Physician")
    days = patient.care.days if patient.care else 0
    patient.care = Care(doctor.character.id if doctor.character else None, doctor.skill, days)
    name = verbatim(doctor.character.name) if doctor.character else Phrase("treatment-a-doctor")
    words = Phrase("treatment-doctor-level", name=name, skill=level.name, level=level.value)
    if doctor.character:
        words = doctor.character.guarded(words, name)
    play.notice("care", patient, words=words)
    rounds = Phrase("treatment-rounds", tl=play.settings.tl, interval=interval(play))
    play.notice("remark", patient, words=rounds)
    attending = attendance(play, patient)
    if attending and attending.caseload > play.care.patients:
        play.notice("overworked", patient, amount=play.care.patients, words=name)


def discharge(play: Play, patient: Character) -> None:
    if patient.care is None:
        raise Refusal("treatment-no-care", name=patient.name)
    patient.care = None
    play.notice("no care", patient)


def interval(play: Play) -> Phrase:
    row = play.care
    if row.rounds > 1:
        return Phrase("treatment-interval-rounds", rounds=row.rounds)
    return Phrase("treatment-interval-days", days=row.days)


def attendance(play: Play, patient: Character) -> Attendance | None:
    """Who attends the patient today. A doctor with too many wounds to tend takes the worst."""
    if patient.care is None or not play.care.patients:
        return None
    patients = [patient]
    character = None
    if patient.care.doctor is not None:
        character = play.campaign.characters.get(patient.care.doctor)
        if character is None or not can_treat(character):
            return None
        patients = [
            each for each in play.campaign.characters.values() if each.care and each.care.doctor == character.id
        ]
    cases = sorted(
        (-play.size(each, wound.points), each.name, wound.number) for each in patients for wound in each.wounds
    )
    tended = frozenset(number for _, name, number in cases[: play.care.patients] if name == patient.name)
    doctor = Healer(character, patient.care.skill)
    return Attendance(doctor, doctor.level(play, "Physician").value, tended, len(cases))


def rounds_on(play: Play, day_of_care: int) -> int:
    return 0 if day_of_care % play.care.days else play.care.rounds


def make_round(play: Play, patient: Character, attending: Attendance) -> None:
    level = attending.doctor.level(play, "Physician")
    scale = play.scale(patient)
    for wound in [wound for wound in patient.wounds if wound.number in attending.wounds and not wound.infection]:
        if patient.dead:
            return
        check = attending.doctor.roll(play, "doctor", level, patient, wound)
        if check.succeeded:
            wounds.restore(play, patient, wound, STEP[check.outcome] * scale, Phrase("treatment-the-doctor"))
        elif check.outcome == "critical failure":
            wounds.worsen(play, patient, wound, scale, Phrase("treatment-doctors-mistake"))
