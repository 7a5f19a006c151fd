"""The exact chances of a wound's course, from the rules that play it.

A wound's possible states are stepped a day at a time, and equal states are merged. Wounds roll apart, so the
patient's chances are products of theirs.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from bot.rules import care, clock, firstaid, odds, recovery, surgery
from bot.rules.character import DAY, Character, Rest, Wound
from bot.rules.dice import Dice
from bot.rules.events import Check, Modifier
from bot.rules.healers import Healer
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.tables import TRAITS

MAX_DAYS = 730
MAX_WORK = 12_000_000  # in steps of one state by one outcome
_RULE_RUN = 250  # what running a rule costs, in those steps
_NEGLIGIBLE, _SETTLED = 1e-10, 1e-6
_HEALED, _DEAD = 0, 1

Rule = Callable[[Play, Character], object]
Chances = dict[int, float]


@dataclass(frozen=True, slots=True)
class Forecast:
    """The chances of being healed, and dead, by the end of each day. Day 0 is now."""

    healed: Sequence[float]
    dead: Sequence[float]

    @property
    def death(self) -> float:
        return self.dead[-1]

    @property
    def undecided(self) -> float:
        """What was still hurt when the reckoning stopped."""
        return max(0.0, 1 - self.healed[-1] - self.death)

    def days(self, share: float) -> int | None:
        """The day by which that share of those who live have healed."""
        wanted = share * (1 - self.death) - 1e-12
        return next((day for day, healed in enumerate(self.healed) if healed >= wanted and healed > 0), None)


@dataclass(frozen=True, slots=True)
class Outlook:
    wound: Wound
    waiting: Forecast
    infection: float  # the chance that it becomes infected, or 1 if it is
    treated: Forecast | None = None  # after a plain success
    cautery: Forecast | None = None
    amputation: Forecast | None = None


@dataclass(frozen=True, slots=True)
class Prognosis:
    outlooks: Sequence[Outlook]
    whole: Forecast
    capped: bool  # the work ran out before every chance was settled


class _Chain:
    """One wound's states, and what each part of a day does to them."""

    def __init__(
        self, play: Play, patient: Character, wound: Wound, attending: care.Attendance | None, work: int
    ) -> None:
        self.play, self.patient, self.work = play, patient, work
        self.wounds: list[Wound] = [wound, wound]  # the first two numbers are the ends
        self.numbers: dict[tuple[Any, ...], int] = {}
        self.attending = attending if attending and wound.number in attending.wounds else None
        rest = Rest(0, 1, wound.number)
        self.day = self._part(lambda play, patient: recovery.live_day(play, patient, rest, self.attending))
        self.round = self._part(self._make_round)
        regenerates = any(TRAITS[name].regenerates for name in patient.sheet.traits)
        self.dawn = [self._part(lambda play, patient: clock.regenerate(play, patient, DAY))] if regenerates else []
        self.start = self._number(odds.double(patient, [wound]))

    def _make_round(self, play: Play, patient: Character) -> None:
        if self.attending:
            care.make_round(play, patient, self.attending)

    @staticmethod
    def _part(rule: Rule) -> tuple[Rule, dict[int, list[tuple[int, float]]]]:
        return rule, {}

    def _number(self, patient: Character) -> int:
        if patient.dead or not patient.wounds:
            return _DEAD if patient.dead else _HEALED
        wound = patient.wounds[0]
        # Bleeding is taken as stopped, and the GM's word as given. Where an infection has spread changes no roll.
        wound.bleeding, wound.bled_until, wound.spread_to = None, 0, None
        wound.infection = wound.infection and "infected"
        number = self.numbers.setdefault(odds.wound_values(wound), len(self.wounds))
        if number == len(self.wounds):
            self.wounds.append(wound)
        return number

    def after(self, rule: Rule, wound: Wound) -> Chances:
        def run(dice: Dice) -> int:
            self.work -= _RULE_RUN
            patient = odds.double(self.patient, [wound])
            rule(Play(self.play.campaign, dice), patient)
            return self._number(patient)

        chances: Chances = defaultdict(float)
        for chance, state in odds.outcomes(run):
            chances[state] += float(chance)
        return chances

    def forecast(self, chances: Chances, *, until_infected: bool = False) -> Forecast:
        """With `until_infected`, an infection ends the wound's story and is counted among the deaths."""
        chances, healed, dead = dict(chances), [0.0], [0.0]
        days_of_care = self.patient.care.days if self.patient.care else 0
        while True:
            healed[-1] += chances.pop(_HEALED, 0.0)
            dead[-1] += chances.pop(_DEAD, 0.0)
            if until_infected:
                dead[-1] += sum(chances.pop(state) for state in list(chances) if self.wounds[state].infection)
            if sum(chances.values()) < _SETTLED or len(healed) > MAX_DAYS or self.work <= 0:
                return Forecast(healed, dead)
            rounds = care.rounds_on(self.play, days_of_care + len(healed)) if self.attending else 0
            for rule, known in [*self.dawn, self.day, *[self.round] * rounds]:
                chances = self._step(chances, rule, known)
            healed.append(healed[-1])
            dead.append(dead[-1])

    def _step(self, chances: Chances, rule: Rule, known: dict[int, list[tuple[int, float]]]) -> Chances:
        result: Chances = defaultdict(float)
        for state, chance in chances.items():
            if state <= _DEAD:
                result[state] += chance
            elif chance > _NEGLIGIBLE:
                if state not in known:
                    known[state] = list(self.after(rule, self.wounds[state]).items())
                for following, odds_of_it in known[state]:
                    result[following] += chance * odds_of_it
        self.work -= 4 * len(chances)
        return result


def _treat_well(play: Play, patient: Character) -> None:
    wound = patient.wounds[0]
    if play.profile(patient, wound).needs_surgery:
        play.healing.course.treat(play, patient, wound, "success")
    else:
        plain_success = Check(purpose="first aid", base=Modifier("", 10), modifiers=(), total=10)
        firstaid.treat(play, patient, [wound], plain_success)


def _outlook(chain: _Chain, wound: Wound, surgeon: Healer | None) -> Outlook:
    play, patient, now = chain.play, chain.patient, {chain.start: 1.0}
    waiting = chain.forecast(now)
    if not wound.infection:
        festers = any(each.infection for each in chain.wounds[2:])
        outlook = Outlook(wound, waiting, chain.forecast(now, until_infected=True).death if festers else 0.0)
        treatable = play.profile(patient, wound).needs
        return replace(outlook, treated=chain.forecast(chain.after(_treat_well, wound))) if treatable else outlook

    def operation(procedure: Callable[[Play, Character, Wound, Healer], None], possible: bool) -> Forecast | None:
        if surgeon is None or not possible:
            return None
        known = replace(wound, infection="infected")
        return chain.forecast(
            chain.after(lambda play, double: procedure(play, double, double.wounds[0], surgeon), known)
        )

    return Outlook(
        wound,
        waiting,
        1.0,
        cautery=operation(surgery.cauterize, surgery.can_cauterize(play, wound)),
        amputation=operation(surgery.amputate, surgery.can_amputate(patient, wound)),
    )


def foretell(play: Play, patient: Character, surgeon: Healer | None = None, number: int | None = None) -> Prognosis:
    """Assumes rest every day, the present care, and that bleeding and fluid loss are stopped."""
    patient.must_live()
    wounds = patient.wounds if number is None else [patient.wound(number)]
    if not wounds:
        raise Refusal(f"{patient.name} is unhurt, so there is nothing to foretell.")
    attending, outlooks, work, capped = care.attendance(play, patient), [], MAX_WORK, False
    for index, wound in enumerate(wounds):
        # What one wound leaves of its share passes to the rest.
        share = min(MAX_WORK // 4, work // (len(wounds) - index))
        chain = _Chain(play, patient, wound, attending, share)
        outlooks.append(_outlook(chain, replace(wound, bleeding=None), surgeon))
        work -= share - chain.work
        capped |= chain.work <= 0
    forecasts = [outlook.waiting for outlook in outlooks]
    days = range(max(len(each.healed) for each in forecasts))
    healed = [prod(each.healed[min(day, len(each.healed) - 1)] for each in forecasts) for day in days]
    dead = [1 - prod(1 - each.dead[min(day, len(each.dead) - 1)] for each in forecasts) for day in days]
    return Prognosis(outlooks, Forecast(healed, dead), capped)
