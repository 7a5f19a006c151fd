"""What tells the presets apart: how the same patient would fare under each."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import NamedTuple

from bot.rules.campaign import Campaign, Settings
from bot.rules.model.character import Character
from bot.rules.model.dice import Dice, EnteredDice
from bot.rules.model.play import Play
from bot.rules.model.sheet import DamageType
from bot.rules.model.tables import read_table
from bot.rules.model.wound import Wound
from bot.rules.odds import exact
from bot.rules.odds.death_rolls import peril
from bot.rules.odds.forecast import Forecast, in_spite_of
from bot.rules.odds.prognosis import at_rest
from bot.rules.settings import PRESETS, Preset, change_settings
from bot.rules.treatment import firstaid

# Each is one patient's wounds, as a damage type and a size.
TYPICAL = read_table("typical-wounds", dict[str, list[tuple[DamageType, int]]])


class Fate(NamedTuple):
    death: float
    days: int | None  # by which half of those who live have healed, if they ever do


def _fate(forecast: Forecast) -> Fate:
    return Fate(forecast.death, forecast.days(0.5))


def wounded(play: Play, typical: str) -> Character:
    """An average person."""
    patient = Character("patient", "Patient")
    for number, (type, size) in enumerate(TYPICAL[typical], 1):
        points = size * play.scale(patient)
        patient.wounds.append(Wound(number, patient.body.trunk, type, points, points))
    patient.last_wound = len(patient.wounds)
    return patient


def treat_well(play: Play, patient: Character) -> None:
    """A plain success on every roll of first aid, and of surgery where a wound needs it."""
    rolls = [list(patient.wounds)] if play.simple_first_aid else [[wound] for wound in patient.wounds]
    for treated in rolls:
        firstaid.treat(play, patient, treated, firstaid.PLAIN_SUCCESS)
    for wound in patient.wounds:
        if play.profile(patient, wound).needs_surgery:
            play.healing.course.treat(play, patient, wound, "success")


def _after_treatment(campaign: Campaign, typical: str) -> Fate:
    play = Play(campaign, EnteredDice([]))
    patient = wounded(play, typical)

    def treated(dice: Dice) -> list[Wound]:
        stand_in = exact.stand_in(patient, patient.wounds)
        treat_well(Play(campaign, dice), stand_in)
        return stand_in.wounds

    starts = [(float(chance), wounds) for chance, wounds in exact.outcomes(treated)]
    return _fate(at_rest(play, patient, starts))


@cache
def of_typical_wounds(damage: str, edition: str) -> Mapping[Preset, list[Fate]]:
    """In the order of `TYPICAL`. No preset changes the damage model or the edition."""
    fates = {}
    for name, preset in PRESETS.items():
        campaign = Campaign(Settings.model_validate(preset | {"damage": damage, "edition": edition}))
        fates[name] = [_after_treatment(campaign, typical) for typical in TYPICAL]
    return fates


def _under(campaign: Campaign, patient: Character, preset: Preset) -> Fate:
    doctor = campaign.characters.get(patient.care.doctor) if patient.care and patient.care.doctor else None
    copies = {each.id: deepcopy(each) for each in (patient, doctor) if each}
    play = Play(Campaign(campaign.settings, campaign.clock, campaign.house_cells, copies), EnteredDice([]))
    change_settings(play, PRESETS[preset])
    stand_in = copies[patient.id]
    if stand_in.dead:
        return Fate(1.0, None)
    return _fate(in_spite_of(at_rest(play, stand_in), peril(play, stand_in)))


def of_patient(campaign: Campaign, patient: Character) -> Mapping[Preset, list[Fate]]:
    """If the campaign took up each preset now, with a prognosis's assumptions."""
    return {name: [_under(campaign, patient, name)] for name in PRESETS}
