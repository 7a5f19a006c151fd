"""The exact chances of a patient's course, from the rules that play it.

The possible states of a case are stepped a day at a time, and equal states are merged. Where wounds heal apart each is
a case, and the patient's chances are products of theirs, with Regeneration given to each in full. Otherwise the patient
is stepped whole. The death rolls that a doctor's mistake can bring due are not made.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from bot.rules.injury.conditions import count_deaths
from bot.rules.model.character import DAY, Character, Rest
from bot.rules.model.dice import Dice
from bot.rules.model.play import Play, band_of
from bot.rules.model.refusal import Refusal
from bot.rules.model.tables import FORD
from bot.rules.model.wound import Wound
from bot.rules.odds import exact
from bot.rules.odds.death_rolls import peril
from bot.rules.odds.exact import ChanceByState, Rule
from bot.rules.odds.forecast import UNHURT, Forecast, either, in_spite_of, together
from bot.rules.timeline import clock, recovery, regeneration
from bot.rules.treatment import care, firstaid, surgery
from bot.rules.treatment.healers import Healer

MAX_FORECAST_DAYS = 730
MAX_WORK = 4_000_000  # in moves of one state through one part of a day
# What running a rule, each further wound in it, and beginning a part of a day cost, in those moves.
_RULE_RUN = 80
_FURTHER_WOUND = 8
_STEP = 10
_NEGLIGIBLE = 1e-10
_SETTLED = 1e-6
_HEALED = 0
_DEAD = 1
_ANY_WOUND = 1  # the number that every wound goes by, where they heal apart
_CaseKind = tuple[int, bool]  # a state, and whether a doctor attends: cases of one kind run the same course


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
    outlooks: Sequence[Outlook]  # none unless wounds heal apart
    whole: Forecast
    capped: bool  # the work ran out before every chance was settled
    peril: float  # the chance of dying of death rolls that are due, or of a mortal wound; `whole` counts it
    of_wounds: Forecast  # `whole` without that


class _DayPart:
    """A part of a day, and what it has been found to do to each state."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self.moves: dict[int, list[tuple[int, float]]] = {}


class _CaseChain:
    """The states that a patient's cases can pass through. What one case finds out about a state serves them all."""

    def __init__(self, play: Play, patient: Character, watched: int | None = None) -> None:
        self.play = play
        self.patient = patient
        self.watched = watched  # the one wound of a whole patient's that is asked about
        self.work = MAX_WORK
        self.states: dict[int, list[Wound]] = {}
        self.numbers: dict[tuple[Any, ...], int] = {}
        self.attending = care.attendance(play, patient)
        regenerates = regeneration.regrowth(patient) is not None
        dawn = [_DayPart(lambda play, patient: regeneration.regenerate(play, patient, DAY))] if regenerates else []
        numbers = frozenset({_ANY_WOUND, *(wound.number for wound in patient.wounds)})
        rest = Rest(0, 1, max(numbers))
        self.alone = [*dawn, _DayPart(lambda play, patient: recovery.live_day(play, patient, rest, None))]
        if self.attending:
            doctor = self.attending._replace(wounds=numbers)
            self.attended = [*dawn, _DayPart(lambda play, patient: recovery.live_day(play, patient, rest, doctor))]
            self.round = _DayPart(lambda play, patient: care.make_round(play, patient, doctor))

    def is_attended(self, case: list[Wound]) -> bool:
        return self.attending is not None and case[0].number in self.attending.wounds

    def _parts(self, case: list[Wound], day: int) -> list[_DayPart]:
        if self.patient.care and self.is_attended(case):
            return [*self.attended, *[self.round] * care.rounds_on(self.play, self.patient.care.days + day)]
        return self.alone

    def _number(self, stand_in: Character) -> int:
        if stand_in.dead:
            return _DEAD
        if not any(self.watched in (None, wound.number) for wound in stand_in.wounds):
            return _HEALED
        for wound in stand_in.wounds:
            _forget_the_idle(self.play, stand_in, wound)
        key = tuple(map(exact.wound_values, stand_in.wounds))
        number = self.numbers.setdefault(key, _DEAD + 1 + len(self.numbers))
        self.states.setdefault(number, stand_in.wounds)
        return number

    def now(self, case: list[Wound]) -> ChanceByState:
        return {self._number(exact.stand_in(self.patient, case)): 1.0}

    def kind_of(self, case: list[Wound]) -> _CaseKind:
        (state,) = self.now(case)
        return state, self.is_attended(case)

    def after(self, rule: Rule, case: list[Wound]) -> ChanceByState:
        def run(dice: Dice) -> int:
            self.work -= _RULE_RUN + _FURTHER_WOUND * (len(case) - 1)
            stand_in = exact.stand_in(self.patient, case)
            rule(Play(self.play.campaign, dice), stand_in)
            return self._number(stand_in)

        return exact.chances(run)

    def _days(self, case: list[Wound], chances: ChanceByState) -> Iterator[ChanceByState]:
        """The chances at the end of each day from day 0. The caller takes out the states that it has done with."""
        yield chances
        for day in range(1, MAX_FORECAST_DAYS + 1):
            if sum(chances.values()) < _SETTLED or self.work <= 0:
                return
            for part in self._parts(case, day):
                chances = self._step(chances, part)
            yield chances

    def _step(self, chances: ChanceByState, part: _DayPart) -> ChanceByState:
        result: ChanceByState = defaultdict(float)
        moves = part.moves
        for state, chance in chances.items():
            if state <= _DEAD:
                result[state] += chance
            elif chance > _NEGLIGIBLE:
                if state not in moves:
                    moves[state] = list(self.after(part.rule, self.states[state]).items())
                for following, odds_of_it in moves[state]:
                    result[following] += chance * odds_of_it
        self.work -= _STEP + len(chances)
        return result

    def forecast(self, case: list[Wound], start: ChanceByState) -> Forecast:
        ends = [(chances.pop(_HEALED, 0.0), chances.pop(_DEAD, 0.0)) for chances in self._days(case, start)]
        healed, dead = zip(*ends, strict=True)
        return Forecast(list(accumulate(healed)), list(accumulate(dead)))

    def infection(self, wound: Wound) -> float:
        """The chance that it is ever infected."""
        total = 0.0
        for chances in self._days([wound], self.now([wound])):
            chances.pop(_HEALED, None)
            chances.pop(_DEAD, None)
            total += sum(chances.pop(state) for state in list(chances) if self.states[state][0].infection)
        return total

    def what_if(self, rule: Rule, wound: Wound) -> Forecast | None:
        """None if the work ran out first, since half a reckoning would make the choice look safe."""
        # Bleeding is taken as stopped, and the GM's word as given.
        known = replace(wound, bleeding=None, infection=wound.infection and "infected")
        forecast = self.forecast([wound], self.after(rule, [known]))
        return forecast if self.work > 0 or forecast.undecided < _SETTLED else None


def _forget_the_idle(play: Play, patient: Character, wound: Wound) -> None:
    """Blank whatever changes no roll of the days to come, so that states which differ only in that are merged."""
    if play.healing.course.apart:
        wound.number = _ANY_WOUND
    wound.note = None
    wound.spread_to = None
    wound.bleeding = None
    wound.infection = wound.infection and "infected"
    wound.bled_until = wound.clotting = wound.retry_at = wound.stanch_at = 0
    wound.bandaged = wound.aided = wound.treat_again = wound.untyped = False
    wound.blows = None
    if not wound.whole_body and not patient.has_lost(wound.place):
        wound.place = patient.body.trunk
    if not play.healing.course.banded:
        wound.peak = wound.points
        return
    # Of the largest size that a wound has had, only the band is ever read.
    least = FORD.bands[band_of(play.size(patient, wound.peak))].size
    wound.peak = max(wound.points, (least - 1) * play.scale(patient) + 1)


def _treat_well(play: Play, patient: Character) -> None:
    wound = patient.wounds[0]
    if play.profile(patient, wound).needs_surgery:
        play.healing.course.treat(play, patient, wound, "success")
    else:
        firstaid.treat(play, patient, [wound], firstaid.PLAIN_SUCCESS)


def _untouched(chain: _CaseChain, wound: Wound) -> Outlook:
    infection = chain.infection(wound) if chain.play.healing.course.festers else 0.0
    return Outlook(wound, chain.forecast([wound], chain.now([wound])), infection)


def _with_choices(chain: _CaseChain, outlook: Outlook, surgeon: Healer | None) -> Outlook:
    play = chain.play
    patient = chain.patient
    wound = outlook.wound
    if not wound.infection:
        treatable = play.profile(patient, wound).needs
        return replace(outlook, treated=chain.what_if(_treat_well, wound)) if treatable else outlook

    def operation(procedure: Callable[[Play, Character, Wound, Healer], None], possible: bool) -> Forecast | None:
        if surgeon is None or not possible:
            return None
        return chain.what_if(lambda play, stand_in: procedure(play, stand_in, stand_in.wounds[0], surgeon), wound)

    return replace(
        outlook,
        cautery=operation(surgery.cauterize, surgery.can_cauterize(play, wound)),
        amputation=operation(surgery.amputate, surgery.can_amputate(patient, wound)),
    )


def _outlooks(chain: _CaseChain, wounds: list[Wound], surgeon: Healer | None) -> list[Outlook]:
    # Should the work run out, it is the largest wounds and then the choices that go without.
    untouched: dict[_CaseKind, Outlook] = {}
    for wound in sorted(wounds, key=lambda wound: wound.points):
        if (kind := chain.kind_of([wound])) not in untouched:
            untouched[kind] = _untouched(chain, wound)
    return [_with_choices(chain, replace(untouched[chain.kind_of([wound])], wound=wound), surgeon) for wound in wounds]


def _lasting_wounds(patient: Character) -> list[Wound]:
    """Those of a part that has just been severed go with it, before any day of rest."""
    if clock.awaits_the_end_of_a_fight(patient):
        return [wound for wound in patient.wounds if not patient.has_lost(wound.place)]
    return patient.wounds


def at_rest(play: Play, patient: Character, starts: Sequence[tuple[float, list[Wound]]] = ()) -> Forecast:
    """A prognosis's `of_wounds` alone. `starts` are other wounds to begin with, each with its chance."""
    chain = _CaseChain(play, patient)
    forecasts: dict[_CaseKind, Forecast] = {}

    def kind_of(case: list[Wound]) -> _CaseKind:
        kind = chain.kind_of(case)
        if kind not in forecasts:
            forecasts[kind] = chain.forecast(case, chain.now(case))
        return kind

    chances: dict[tuple[_CaseKind, ...], float] = defaultdict(float)
    for chance, wounds in starts or [(1.0, _lasting_wounds(patient))]:
        chances[tuple(sorted(map(kind_of, play.cases(wounds))))] += chance
    return either(
        [(chance, together([UNHURT, *(forecasts[kind] for kind in kinds)])) for kinds, chance in chances.items()]
    )


def has_odds(patient: Character) -> bool:
    """Afflictions aside. Healing every wound ends no mortal wound, and withdraws no death roll."""
    return bool(patient.wounds) or patient.dying or patient.bleeding or count_deaths(patient.due) > 0


def foretell(play: Play, patient: Character, surgeon: Healer | None = None, number: int | None = None) -> Prognosis:
    """Assumes rest every day, the present care, and that bleeding, fluid loss and afflictions are stopped."""
    patient.must_live()
    wounds = _lasting_wounds(patient) if number is None else [patient.wound(number)]
    if not has_odds(patient) and not patient.afflictions:
        raise Refusal("treatment-nothing-to-foretell", name=patient.name)
    if play.healing.course.apart or not wounds:
        chain = _CaseChain(play, patient)
        outlooks = _outlooks(chain, wounds, surgeon)
        of_wounds = together([UNHURT, *(outlook.waiting for outlook in outlooks)])
    else:
        chain = _CaseChain(play, patient, number)
        outlooks = []
        of_wounds = chain.forecast(wounds, chain.now(_lasting_wounds(patient)))
    danger = peril(play, patient)
    return Prognosis(outlooks, in_spite_of(of_wounds, danger), chain.work <= 0, danger, of_wounds)
