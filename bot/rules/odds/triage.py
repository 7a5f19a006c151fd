"""What first aid is likely to do to each of a patient's wounds."""

from dataclasses import dataclass
from fractions import Fraction

from bot.rules.model.body.places import WHOLE_BODY
from bot.rules.model.character import Character
from bot.rules.model.dice import Dice
from bot.rules.model.events import Check
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow
from bot.rules.model.wound import Wound
from bot.rules.odds import exact
from bot.rules.treatment import firstaid, rolls_first
from bot.rules.treatment.healers import Healer, can_treat


@dataclass(frozen=True, slots=True)
class Prospect:
    wound: Wound
    procedure: firstaid.FirstAidPlan
    check: Check  # for its target and modifiers
    success: Fraction
    helps: Fraction
    harms: Fraction
    fits: bool  # in the time allowed, after the advisable ones before it

    @property
    def advisable(self) -> bool:
        return self.helps > self.harms


def _troubles(play: Play, patient: Character, case: list[Wound]) -> list[int]:
    """Measures of each wound, all of which are better when lower."""
    measures: list[int] = []
    for wound in case:
        profile = play.profile(patient, wound)
        bleeding = (None, "bleeding", "bleeder", "gusher").index(wound.bleeding)
        measures += wound.points, -profile.modifier, profile.open, bleeding, patient.bleeds(wound)
        measures.append(not wound.shock_treated)
    return measures


def weigh(play: Play, patient: Character, wound: Wound, medic: Healer) -> tuple[Check, Fraction, Fraction, Fraction]:
    case = play.case(patient, wound)
    before = _troubles(play, patient, case)
    # Wounds of other cases matter only by their total, so one wound stands in for them all.
    numbers = {each.number for each in case}
    total = play.damage.total(each.points for each in patient.wounds if each.number not in numbers)
    others = Wound(0, WHOLE_BODY, "blood", total, total)

    def attempt(dice: Dice) -> tuple[Check, list[int]]:
        trial = Play(play.campaign, dice)
        stand_in = exact.stand_in(patient, [*case, others])
        treated = stand_in.wounds[:-1]
        return firstaid.first_aid(trial, stand_in, treated[0], medic), _troubles(trial, stand_in, treated)

    success = helps = harms = Fraction()
    for chance, (check, after) in exact.outcomes(attempt):
        success += chance * check.succeeded
        if any(now > then for now, then in zip(after, before, strict=True)):
            harms += chance
        elif check.succeeded and after != before:  # a failure only stops bleeding, as a bandage would
            helps += chance
    return check, success, helps, harms


def prospects(play: Play, patient: Character, medic: Healer, minutes: int | None = None) -> list[Prospect]:
    """The most urgent first."""
    plans = firstaid.plans(play, patient)
    found = []
    rolls_first.must_be_up_to_date(play, patient, [wound for wound, _ in plans])
    for wound, procedure in plans:
        fits = minutes is None or procedure.minutes <= minutes
        found.append(Prospect(wound, procedure, *weigh(play, patient, wound, medic), fits))
        # Simple first aid is one roll for them all, and takes its time once.
        if minutes is not None and fits and found[-1].advisable and not play.simple_first_aid:
            minutes -= procedure.minutes
    return found


def advised(play: Play, patient: Character, medic: Healer, minutes: int | None = None) -> list[Wound]:
    return [each.wound for each in prospects(play, patient, medic, minutes) if each.advisable and each.fits]


def treat_in_turn(play: Play, patient: Character, medic: Healer, chosen: list[Wound]) -> None:
    """Treat each of the wounds that is still likelier to be helped than harmed when its turn comes."""
    if not chosen:
        raise NotNow("treatment-nothing-advisable", patient.id, name=patient.name)
    for wound in chosen:
        if patient.dead or (medic.character and not can_treat(medic.character)):
            return
        if wound.points and firstaid.can_aid(play, patient, [wound]):
            _, _, helps, harms = weigh(play, patient, wound, medic)
            if helps > harms:
                firstaid.first_aid(play, patient, wound, medic)
