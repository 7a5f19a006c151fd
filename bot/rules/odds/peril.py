"""The chance of dying of the rolls that are already called for, whatever becomes of the wounds."""

from functools import partial

from bot.rules.injury.conditions import MORTAL_EVERY
from bot.rules.model.character import Character, Due
from bot.rules.model.dice import Dice
from bot.rules.model.play import Play
from bot.rules.odds import exact
from bot.rules.timeline import due


def _roll(play: Play, patient: Character, death_roll: Due | None, dice: Dice) -> str:
    """One death roll or, with none, one half hour of a mortal wound."""
    double = exact.double(patient, [])
    double.out_since = None
    double.mortal_since = None if death_roll else play.now - MORTAL_EVERY
    double.due = [death_roll] if death_roll else []
    due.roll_due(Play(play.campaign, dice), double)
    if double.dead:
        return "dead"
    return "safe" if double.mortal_since is None else "mortal"


def _chances(play: Play, patient: Character, death_roll: Due | None) -> dict[str, float]:
    chances = dict.fromkeys(("dead", "mortal", "safe"), 0.0)
    for chance, fate in exact.outcomes(partial(_roll, play, patient, death_roll)):
        chances[fate] += float(chance)
    return chances


def peril(play: Play, patient: Character) -> float:
    """From the death rolls that are due, and from a mortal wound that no surgeon stabilizes."""
    safe = float(patient.mortal_since is None)
    alive = 1.0
    if rolls := [roll for roll in patient.due if roll.kind == "death"]:
        each = _chances(play, patient, rolls[0])
        safe *= each["safe"] ** len(rolls)
        alive = (1 - each["dead"]) ** len(rolls)
    if alive == safe:
        return 1 - alive
    half_hour = _chances(play, patient, None)
    pulls_through = half_hour["safe"] / (half_hour["safe"] + half_hour["dead"])
    return 1 - safe - (alive - safe) * pulls_through
