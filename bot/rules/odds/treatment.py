"""How likely a treatment is to help, and to harm."""

from fractions import Fraction
from typing import NamedTuple

from bot.rules.injury.wounds import to_restore
from bot.rules.model.character import Character
from bot.rules.model.dice import Outcome
from bot.rules.model.events import Check
from bot.rules.model.play import Play
from bot.rules.model.wound import Wound
from bot.rules.odds import exact, triage, worst_case
from bot.rules.treatment import surgery
from bot.rules.treatment.healers import Healer

_FUMBLE: tuple[Outcome, ...] = ("critical failure",)


class Chances(NamedTuple):
    success: Fraction
    helps: Fraction
    harms: Fraction

    @property
    def balance(self) -> Fraction:
        return self.helps - self.harms


def _at(target: int, harmful: tuple[Outcome, ...]) -> Chances:
    success = exact.chance_of("success", target) + exact.chance_of("critical success", target)
    harms = sum((exact.chance_of(outcome, target) for outcome in harmful), Fraction())
    return Chances(success, success, harms)


def of_first_aid(play: Play, patient: Character, wound: Wound, medic: Healer) -> Chances:
    _, success, helps, harms = triage.weigh(play, patient, wound, medic)
    return Chances(success, helps, harms)


def of_first_aid_unseen(play: Play, medic: Healer) -> Chances:
    """By the medic's skill alone, which tells nothing of the wound."""
    return _at(medic.target(play, "First Aid"), ())


def of_operation(play: Play, surgeon: Healer) -> Chances:
    return _at(surgeon.target(play, "Surgery"), _FUMBLE)


def of_cautery(play: Play, surgeon: Healer) -> Chances:
    return _at(surgeon.target(play, "Surgery"), ("failure", *_FUMBLE))


def of_amputation(play: Play, surgeon: Healer) -> Chances:
    """Whatever does not kill takes the part off."""
    deaths = exact.chance_of("critical failure", surgeon.target(play, "Surgery"))
    return Chances(1 - deaths, 1 - deaths, deaths)


def of_stabilizing(play: Play, patient: Character | None, surgeon: Healer) -> Chances:
    """With no patient, by the surgeon's skill alone."""
    modifiers = surgery.stabilizing_modifiers(play, patient) if patient else []
    return _at(surgeon.target(play, "Surgery", modifiers), ())


def of_care(play: Play, doctor: Healer) -> Chances:
    """At each of the doctor's rounds."""
    return _at(doctor.target(play, "Physician"), _FUMBLE)


def of_power(play: Play, patient: Character, heal: worst_case.HealingRule, healer: Healer) -> Chances | None:
    """Of a spell or of psionics. None if this healer cannot try it."""
    victim, events = worst_case.rehearse(play, patient, healer, heal)
    check = next((event for event in events if isinstance(event, Check)), None)
    if check is None:
        return None
    return _at(check.target, _FUMBLE if to_restore(victim.wounds) > to_restore(patient.wounds) else ())
