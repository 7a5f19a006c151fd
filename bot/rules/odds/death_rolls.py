"""The chance of dying of the rolls that are already called for, whatever becomes of the wounds."""

from functools import partial

from bot.rules.injury import injury_traits
from bot.rules.injury.conditions import AT_MINUS_HP, MORTAL_EVERY
from bot.rules.model.character import Character, Due
from bot.rules.model.dice import Dice
from bot.rules.model.play import Play
from bot.rules.odds import exact
from bot.rules.timeline.death_rolls import DeathRoll, MortalWound
from bot.rules.timeline.timer import Timer
from bot.rules.timeline.unconsciousness import Waking


def _fate(play: Play, patient: Character, timer: Timer, dice: Dice) -> str:
    stand_in = exact.stand_in(patient, patient.wounds)
    stand_in.due = list(patient.due)
    timer.roll(Play(play.campaign, dice), stand_in)
    if stand_in.dead:
        return "dead"
    if stand_in.mortal_since is not None:
        return "mortal"
    return "safe" if stand_in.fading_since is None else "coma"


def _chances(play: Play, patient: Character, timer: Timer) -> dict[str, float]:
    """Of one roll of that timer."""
    return exact.chances(partial(_fate, play, patient, timer))


def _stand_in(play: Play, patient: Character, *, mortal: bool = False, coma: bool = False) -> Character:
    stand_in = exact.stand_in(patient, patient.wounds)
    stand_in.mortal_since = play.now - MORTAL_EVERY if mortal else None
    stand_in.fading_since = play.now if coma else None
    stand_in.coma = coma
    stand_in.collapsed = False
    return stand_in


def _death_roll(play: Play, patient: Character, roll: Due, *, mortal: bool) -> dict[str, float]:
    stand_in = _stand_in(play, patient, mortal=mortal)
    stand_in.due = [roll]
    return _chances(play, stand_in, DeathRoll())


def of_a_mortal_wound(play: Play, patient: Character) -> float:
    """The chance that one kills, if no surgeon comes."""
    half_hour = _chances(play, _stand_in(play, patient, mortal=True), MortalWound())
    return half_hour["dead"] / (half_hour["safe"] + half_hour["dead"])


def of_a_coma(play: Play, patient: Character) -> float:
    """The chance of falling into one, as they now lie. It is 1 if they are in one that can kill."""
    if (
        not patient.unconscious
        or play.depth(patient) < AT_MINUS_HP
        or not injury_traits.dies_of_comas(play, patient.sheet)
    ):
        return 0.0
    if patient.coma:
        return float(patient.fading_since is not None)
    return _chances(play, _stand_in(play, patient), Waking())["coma"]


def of_a_roll_in_a_coma(play: Play, patient: Character) -> float:
    """The chance that one of them kills someone who lies unconscious at −HP."""
    return _chances(play, _stand_in(play, patient, coma=True), Waking())["dead"]


def peril(play: Play, patient: Character) -> float:
    """From the death rolls that are due, and from a mortal wound that no surgeon stabilizes."""
    mortal = float(patient.mortal_since is not None)
    safe = 1 - mortal
    if rolls := [roll for roll in patient.due if roll.kind == DeathRoll.kind]:
        if_safe = _death_roll(play, patient, rolls[0], mortal=False)
        if_mortal = _death_roll(play, patient, rolls[0], mortal=True)
        for _ in rolls:
            mortal = mortal * if_mortal["mortal"] + safe * if_safe["mortal"]
            safe *= if_safe["safe"]
    if not mortal:
        return 1 - safe
    return 1 - safe - mortal * (1 - of_a_mortal_wound(play, patient))
