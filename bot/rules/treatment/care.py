"""A doctor's care. Ford, "Medical Care": capacity counts cases, which are wounds or patients."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.rules.injury import wounds
from bot.rules.model.character import Care, Character
from bot.rules.model.dice import STEP
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal, is_allowed
from bot.rules.model.secrets import guarded
from bot.rules.model.tables import FORD, Spell
from bot.rules.treatment import spells
from bot.rules.treatment.healers import Healer, can_treat, learned
from bot.rules.treatment.spell_rolls import Casting, must_be_possible, must_have_a_chance
from bot.text import Phrase, listed, term, verbatim


class Attendance(NamedTuple):
    doctor: Healer
    skill: int
    wounds: frozenset[int]  # those of this patient's that the doctor has time for
    caseload: int


class DailySpell(NamedTuple):
    spell: Spell
    energy: int


def take_on_all(play: Play, patients: Sequence[Character], doctor: Healer, daily: DailySpell | None = None) -> None:
    """With a daily spell, a typed skill is the spell's, and only a trained physician makes a doctor's rounds too."""
    doctor.must_be_able()
    if daily is None and not play.care.patients:
        raise Refusal("treatment-no-physicians", tl=play.settings.tl)
    care = Care(doctor.character.id if doctor.character else None, doctor.skill)
    if daily:
        care = replace(care, spell=daily.spell, energy=daily.energy)
    if doctor.character is None and len(patients) > 1:
        care.practice = 1 + max(each.care.practice if each.care else 0 for each in play.campaign.characters.values())
    for patient in patients:
        patient.must_live()
        patient.care = replace(care, days=patient.care.days if patient.care else 0)
    for patient in patients:
        if daily:
            _promise_spell(play, patient, doctor, daily)
        _tell_of_rounds(play, patient, first=patient is patients[0])
    for other in _patients_of(play, patients[0], care):
        _tell_left_over(play, other)


def _name(doctor: Healer) -> Phrase:
    return verbatim(doctor.character.name) if doctor.character else Phrase("treatment-a-doctor")


def with_level(doctor: Healer, level: Modifier) -> Phrase:
    words = Phrase("treatment-doctor-level", name=_name(doctor), skill=level.name, level=level.value)
    return guarded(words, _name(doctor), doctor.character)


def _casting(caster: Healer, daily: DailySpell) -> Casting:
    return Casting(daily.spell, FORD.spells[daily.spell], daily.energy, caster, at_leisure=True)


def _promise_spell(play: Play, patient: Character, caster: Healer, daily: DailySpell) -> None:
    casting = _casting(caster, daily)
    spells.must_take(casting.row, daily.energy)
    level = casting.level(play)
    if caster.character:
        Healer(replace(caster.character, fatigue=0)).must_afford(casting.cost(play))
    must_have_a_chance(play, caster, level, [])
    play.notice("care", patient, words=with_level(caster, level))
    words = Phrase("treatment-daily-spell", spell=term("spell", casting.row.name), energy=daily.energy)
    if not play.healing.course.apart:
        words = Phrase("treatment-daily-spell-whole", spell=term("spell", casting.row.name), energy=daily.energy)
    play.notice("remark", patient, words=words)


def _tell_of_rounds(play: Play, patient: Character, first: bool) -> None:
    attending = attendance(play, patient)
    if attending is None:
        return
    play.notice("care", patient, words=with_level(attending.doctor, attending.doctor.level(play, "Physician")))
    if not first:
        return
    overworked = attending.caseload > play.care.patients
    tl = play.settings.tl
    if play.healing.course.apart:
        play.notice("remark", patient, words=Phrase("treatment-rounds", tl=tl, interval=interval(play)))
        if overworked:
            play.notice("overworked", patient, amount=play.care.patients, words=_name(attending.doctor))
        return
    play.notice("remark", patient, words=Phrase("treatment-rounds-whole", tl=tl, interval=interval(play)))
    if overworked:
        play.notice("seen", patient, words=Phrase("treatment-too-many-patients", most=play.care.patients))


def _tell_left_over(play: Play, patient: Character) -> None:
    attending = attendance(play, patient)
    if attending is None:
        return
    if numbers := [f"#{wound.number}" for wound in patient.wounds if wound.number not in attending.wounds]:
        words = Phrase("treatment-left-over", name=patient.name, wounds=listed(numbers), count=len(numbers))
        if not play.healing.course.apart:
            words = Phrase("treatment-patient-left-over", name=patient.name)
        play.notice("remark", patient, words=words)


def _patients_of(play: Play, patient: Character, care: Care) -> list[Character]:
    """Everyone who has the same doctor."""
    if care.doctor is None and not care.practice:
        return [patient]
    cared_for = [(each, each.care) for each in play.campaign.characters.values() if each.care]
    return [each for each, theirs in cared_for if (theirs.doctor, theirs.practice) == (care.doctor, care.practice)]


def _carer(play: Play, care: Care) -> Healer | None:
    """None if they are gone, or in no state to treat anyone."""
    if care.doctor is None:
        return Healer(None, care.skill)
    character = play.campaign.characters.get(care.doctor)
    if character is None or not can_treat(character):
        return None
    return Healer(character, care.skill)


def _physician(play: Play, care: Care) -> Healer | None:
    carer = _carer(play, care)
    if carer is None or care.spell is None:
        return carer
    if carer.character and learned(play, carer.character.sheet, "Physician"):
        return Healer(carer.character)
    return None


def cast_daily(play: Play, patient: Character) -> None:
    """On wounds in reach that the patient had on that day. A caster who cannot manage it lets the day go."""
    care = patient.care
    spell = next((key for key in FORD.spells if care and key == care.spell), None)
    if care is None or spell is None or (caster := _carer(play, care)) is None:
        return
    casting = _casting(caster, DailySpell(spell, care.energy))
    if not is_allowed(must_be_possible, play, patient, casting):
        return
    borne = [wound for wound in patient.wounds if not patient.rests or patient.rests[0].covers(wound.number)]
    if targets := spells.best_served(play, patient, spell, borne):
        spells.restore(play, patient, casting, targets, {})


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
    """Who attends the patient today. A doctor with too many cases to tend takes the worst."""
    if patient.care is None or not play.care.patients:
        return None
    doctor = _physician(play, patient.care)
    if doctor is None:
        return None
    patients = [each for each in _patients_of(play, patient, patient.care) if each.care and _physician(play, each.care)]
    cases = sorted(
        (-play.size(each, wounds.to_restore(case)), each.name, [wound.number for wound in case])
        for each in patients
        for case in play.cases(each.wounds)
    )
    tended = frozenset(
        number for _, name, case in cases[: play.care.patients] if name == patient.name for number in case
    )
    return Attendance(doctor, doctor.level(play, "Physician").value, tended, len(cases))


def rounds_on(play: Play, day_of_care: int) -> int:
    return 0 if day_of_care % play.care.days else play.care.rounds


def make_round(play: Play, patient: Character, attending: Attendance) -> None:
    level = attending.doctor.level(play, "Physician")
    scale = play.scale(patient)
    tended = [wound for wound in patient.wounds if wound.number in attending.wounds and not wound.infection]
    for case in play.cases(tended):
        if patient.dead:
            return
        check = attending.doctor.roll(play, "doctor", level, patient, case[0] if play.healing.course.apart else None)
        if check.succeeded:
            wounds.share_out(play, patient, case, STEP[check.outcome] * scale, Phrase("treatment-the-doctor"))
        elif check.outcome == "critical failure":
            wounds.worsen(play, patient, wounds.worst_first(case)[0], scale, Phrase("treatment-doctors-mistake"))
