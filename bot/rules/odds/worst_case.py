"""The worst that a healing can do, found by trying it on stand-ins."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import Literal

from bot.rules.injury.conditions import count_deaths
from bot.rules.injury.crippling import crippled_or_lost
from bot.rules.model.character import Character
from bot.rules.model.dice import Roll
from bot.rules.model.events import Event
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.treatment.healers import Healer
from bot.text import Phrase

WorstHarm = Literal["death", "roll", "maiming"]
HealingRule = Callable[[Play, Character, Healer], None]


class _WorstDice:
    """An 18 fails worst, and then the highest die does the most harm."""

    def roll(self, count: int, sides: int, purpose: Phrase, cuts: tuple[int, ...] | None = None) -> Roll:
        return Roll(count * sides)


def rehearse(play: Play, patient: Character, healer: Healer, heal: HealingRule) -> tuple[Character, list[Event]]:
    """The patient as the worst dice would leave them, and what would happen."""
    # Copied together, since the healer may be the patient.
    victim, bungler = deepcopy((patient, healer))
    trial = Play(play.campaign, _WorstDice())
    # The real attempt gives its own refusals.
    with suppress(Refusal):
        heal(trial, victim, bungler)
    return victim, trial.events


def harm(play: Play, patient: Character, healer: Healer, heal: HealingRule) -> WorstHarm | None:
    victim, _ = rehearse(play, patient, healer, heal)
    if victim.dead and not patient.dead:
        return "death"
    if count_deaths(victim.due) > count_deaths(patient.due):
        return "roll"
    if set(crippled_or_lost(play, victim)) - set(crippled_or_lost(play, patient)):
        return "maiming"
    return None
