"""What due rolls, bleeding and afflictions will do: the real rolls, made on every state that they lead to.

They roll apart, so taking them one after another comes to the same and has far fewer states. Nothing heals meanwhile.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count, islice
from typing import TypeVar

from bot.rules.injury import injury_traits, wounds
from bot.rules.injury.damage import parse_damage
from bot.rules.model.afflictions import Affliction
from bot.rules.model.character import Character
from bot.rules.model.dice import Dice
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.odds import death_rolls, exact
from bot.rules.odds.exact import ChanceByState, Rule
from bot.rules.timeline import bleeding_rolls, due
from bot.rules.timeline.affliction_cycles import ends_if_resisted, resists, roll_harm, take_harm

MAX_RUNS = 20_000  # of a rule, for one threat; a hundred moves of a state count as one
MOST_DICE = 50  # in one cycle's damage
_MOVE = 0.01
_NEGLIGIBLE = 1e-12
_SETTLED = 1e-7
_DEADLY = ("death",)
_DEADLY_BY_COMA = ("death", "knockdown", "consciousness")

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Threat:
    loss: float  # the injury that is expected
    death: float  # counting a mortal wound as left without a surgeon
    coma: float  # the chance of living only to fall into one, or to stay in it
    coma_roll: float  # the chance that each of its rolls then kills


def _key(play: Play, patient: Character) -> Hashable:
    """All that the rolls to come depend on."""
    flows = tuple((wound.number, wound.bleeding, wound.clotting) for wound in patient.wounds if wound.bleeding)
    rolls = tuple(roll.kind for roll in patient.due)
    mortal = patient.mortal_since is not None
    injury = play.injury(patient) if play.damage.adds_up else tuple(wound.points for wound in patient.wounds)
    return injury, patient.fatigue, patient.dead, patient.unconscious, mortal, rolls, flows


def _stand_in(patient: Character) -> Character:
    stand_in = exact.stand_in(patient, patient.wounds)
    stand_in.due = list(patient.due)
    return stand_in


def _add(total: ChanceByState, chances: ChanceByState, share: float = 1.0) -> None:
    for state, chance in chances.items():
        total[state] = total.get(state, 0.0) + chance * share


class _ThreatChain:
    """The states that a patient can be left in, and what each rule has been found to do to them."""

    def __init__(self, play: Play, patient: Character, kinds: tuple[str, ...]) -> None:
        self.play = play
        self.patient = patient
        self.work: float = MAX_RUNS
        self.kinds = kinds  # of the due rolls that are made
        self.states: list[Character] = []
        self.numbers: dict[Hashable, int] = {}
        self.moves: dict[Rule, dict[int, ChanceByState]] = defaultdict(dict)

    def _spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0:
            raise exact.TooMuchWork

    def _number(self, patient: Character) -> int:
        patient.due = [roll for roll in patient.due if roll.kind in self.kinds and roll.at <= self.play.now]
        number = self.numbers.setdefault(_key(self.play, patient), len(self.states))
        if number == len(self.states):
            self.states.append(patient)
        return number

    def odds(self, rule: Callable[[Play, Character], T], patient: Character) -> dict[T, float]:
        def run(dice: Dice) -> T:
            self._spend(1 + len(patient.wounds) // 10)
            return rule(Play(replace(self.play.campaign), dice), _stand_in(patient))

        return exact.chances(run)

    def _after(self, rule: Rule, state: int) -> ChanceByState:
        def run(play: Play, patient: Character) -> int:
            rule(play, patient)
            return self._number(patient)

        return self.odds(run, self.states[state])

    def step(
        self, chances: ChanceByState, rule: Rule, applies: Callable[[Character], bool] | None = None
    ) -> ChanceByState:
        self._spend(_MOVE * len(chances))
        moves = self.moves[rule]
        result: ChanceByState = defaultdict(float)
        for state, chance in chances.items():
            if chance < _NEGLIGIBLE:
                continue
            if state not in moves:
                patient = self.states[state]
                spared = patient.dead or (applies and not applies(patient))
                moves[state] = {state: 1.0} if spared else self._after(rule, state)
            for following, odds in moves[state].items():
                result[following] += chance * odds
        return result

    def share(self, chances: ChanceByState, holds: Callable[[Character], bool]) -> float:
        return sum(chance for state, chance in chances.items() if holds(self.states[state]))

    def roll_due(self, chances: ChanceByState) -> ChanceByState:
        while self.share(chances, _owes_a_roll):
            chances = self.step(chances, _make_a_due_roll, _owes_a_roll)
        return chances

    def start(self) -> ChanceByState:
        return self.roll_due({self._number(_stand_in(self.patient)): 1.0})

    def threat(self, chances: ChanceByState) -> Threat:
        mortal_kills = death_rolls.of_a_mortal_wound(self.play, self.patient)
        loss = death = coma = coma_roll = 0.0
        for state, chance in chances.items():
            end = self.states[state]
            dies = 1.0 if end.dead else mortal_kills * (end.mortal_since is not None)
            loss += chance * (self.play.injury(end) - self.play.injury(self.patient))
            death += chance * dies
            if sinks := death_rolls.of_a_coma(self.play, end):
                coma += chance * (1 - dies) * sinks
                coma_roll = coma_roll or death_rolls.of_a_roll_in_a_coma(self.play, end)
        return Threat(loss, death, coma, coma_roll)


def _owes_a_roll(patient: Character) -> bool:
    return bool(patient.due) and not patient.dead


def _make_a_due_roll(play: Play, patient: Character) -> None:
    kinds = {roll.kind for roll in patient.due}
    next(timer for timer in due.TIMERS if timer.kind in kinds).roll(play, patient)


def _bleed(chain: _ThreatChain, chances: ChanceByState, numbers: list[int], minutes: int | None) -> ChanceByState:
    """One case, for so many minutes, after which it is taken as stopped; or until it stops by itself."""

    def bleeds(patient: Character) -> bool:
        return any(patient.wound(number).bleeding for number in numbers)

    def roll(play: Play, patient: Character) -> None:
        bleeding_rolls.roll_minute(
            play, patient, next(wound for wound in map(patient.wound, numbers) if wound.bleeding)
        )

    def stop(play: Play, patient: Character) -> None:
        for number in numbers:
            patient.wound(number).bleeding = None

    for _ in islice(count(), minutes):
        if chain.share(chances, bleeds) < _SETTLED:
            break
        chances = chain.roll_due(chain.step(chances, roll, bleeds))
    return chain.step(chances, stop, bleeds)


class _Cycle:
    """The harm of one cycle that is not resisted.

    Where it all adds up, it is taken a point at a time. Then a state has one move, however many totals the
    dice can show. The Supernaturally Durable take their bane whole, since its size alone may kill.
    """

    def __init__(self, chain: _ThreatChain, affliction: Affliction) -> None:
        self.chain = chain
        self.harms = chain.odds(partial(roll_harm, affliction=affliction), chain.patient)
        if affliction.cycles != 1 and any(harm.wear for harm in self.harms):
            raise exact.TooMuchWork  # each cycle would meet other armour
        self.taking = cache(lambda harm: partial(take_harm, affliction=affliction, harm=harm))
        self.durable = injury_traits.is_durable(chain.patient.sheet)

    def after(self, chances: ChanceByState) -> ChanceByState:
        result: ChanceByState = {}
        harmed = chances
        taken = 0
        for harm in sorted(self.harms, key=lambda harm: harm.points):
            if (harm.bane and self.durable) or not self.chain.play.damage.adds_up:
                harmed = self.chain.step(chances, self.taking(harm))
            else:
                for _ in range(harm.points - taken):
                    harmed = self.chain.step(harmed, self.taking(harm._replace(points=1)))
                taken = harm.points
            _add(result, harmed, self.harms[harm])
        return self.chain.roll_due(result)


def _suffer(chain: _ThreatChain, chances: ChanceByState, affliction: Affliction) -> ChanceByState:
    resisted = chain.odds(partial(resists, affliction=affliction), chain.patient)[True]
    cycle = _Cycle(chain, affliction)
    ended: ChanceByState = {}
    for _ in range(affliction.cycles or 0):
        if chain.share(chances, lambda patient: not patient.dead) < _SETTLED:
            break
        running: ChanceByState = {}
        _add(ended if ends_if_resisted(affliction) else running, chances, resisted)
        _add(running, cycle.after(chances), 1 - resisted)
        chances = running
    _add(ended, chances)
    return ended


def can_reckon(affliction: Affliction) -> bool:
    """One that runs until it is lifted has no odds of its own."""
    return affliction.cycles is not None and parse_damage(affliction.damage).dice <= MOST_DICE


def threat(
    play: Play, patient: Character, afflictions: Sequence[Affliction] = (), *, untended: bool = False
) -> Threat | None:
    """Of the rolls that are due, a mortal wound and these afflictions. None if it is too much to work out.

    Bleeding is taken as stopped once its due rolls are made, unless it is `untended`. Then, to save work, nobody
    is taken to faint.
    """
    comas = injury_traits.dies_of_comas(play, patient.sheet) and not untended
    chain = _ThreatChain(play, patient, _DEADLY_BY_COMA if comas else _DEADLY)
    try:
        chances = chain.start()
        owed = {
            wound.number: wounds.minutes_of_bleeding_owed(play, wound) for wound in patient.wounds if wound.bleeding
        }
        for case in play.cases([patient.wound(number) for number in owed if untended or owed[number]]):
            numbers = [wound.number for wound in case]
            chances = _bleed(chain, chances, numbers, None if untended else max(owed[number] for number in numbers))
        for affliction in afflictions:
            chances = _suffer(chain, chances, affliction)
    except (exact.TooMuchWork, Refusal):  # the rules refuse too many dice, and too many wounds
        return None
    return chain.threat(chances)
