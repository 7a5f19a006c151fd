"""What bleeding, or a poison, will do if it is left to run: the real rolls, made on every state that they lead to."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from bot.rules.injury import bleeding
from bot.rules.injury.damage import parse_damage
from bot.rules.model.ailments import Affliction
from bot.rules.model.character import Character
from bot.rules.model.dice import Dice
from bot.rules.model.play import Play
from bot.rules.odds import exact
from bot.rules.odds.peril import peril
from bot.rules.timeline import cycles
from bot.rules.timeline.dying import DeathRoll

MAX_RUNS = 20_000  # of a rule, for one threat; a hundred moves of a state count as one
MOST_DICE = 50  # in one cycle's damage
_MOVE = 0.01
_NEGLIGIBLE = 1e-9
_DEATH_ROLL = DeathRoll()

Rule = Callable[[Play, Character], None]


@dataclass(frozen=True, slots=True)
class Threat:
    """`undecided` is the share that was still running when the work ran out, which makes the rest the least."""

    loss: float  # the injury that is expected
    death: float  # counting a mortal wound as left without a surgeon
    undecided: float


def _key(patient: Character) -> Hashable:
    """All that the rolls to come depend on."""
    flows = tuple((wound.number, wound.bleeding, wound.clotting) for wound in patient.wounds if wound.bleeding)
    to_come = tuple((each.name, each.cycles) for each in patient.afflictions)
    mortal = patient.mortal_since is not None
    return patient.injury, patient.fatigue, patient.dead, mortal, len(patient.due), flows, to_come


def _double(patient: Character) -> Character:
    double = exact.double(patient, patient.wounds)
    double.afflictions = list(patient.afflictions)
    double.due = list(patient.due)
    return double


class _Course:
    """The states that one rule, made again and again, can leave a patient in."""

    def __init__(self, play: Play, rule: Rule) -> None:
        self.play = play
        self.rule = rule
        self.work: float = MAX_RUNS
        self.states: list[Character] = []
        self.over: list[bool] = []
        self.numbers: dict[Hashable, int] = {}
        self.moves: dict[int, dict[int, float]] = {}

    def _number(self, patient: Character) -> int:
        patient.due = [roll for roll in patient.due if roll.kind == _DEATH_ROLL.kind]
        number = self.numbers.setdefault(_key(patient), len(self.states))
        if number == len(self.states):
            running = patient.due or patient.afflictions or any(wound.bleeding for wound in patient.wounds)
            self.states.append(patient)
            self.over.append(patient.dead or not running)
        return number

    def _run(self, state: int, dice: Dice) -> int:
        self.work -= 1 + len(self.states[state].wounds) // 10
        patient = _double(self.states[state])
        play = Play(replace(self.play.campaign), dice)
        if patient.due:
            play.campaign.clock = patient.due[0].at
            _DEATH_ROLL.roll(play, patient)
        else:
            self.rule(play, patient)
        return self._number(patient)

    def _moves(self, state: int) -> dict[int, float]:
        if state not in self.moves:
            self.moves[state] = defaultdict(float)
            for chance, following in exact.outcomes(partial(self._run, state)):
                self.moves[state][following] += float(chance)
        return self.moves[state]

    def _step(self, chances: dict[int, float], ended: dict[int, float]) -> dict[int, float]:
        result: dict[int, float] = defaultdict(float)
        for state, chance in chances.items():
            if self.over[state] or chance < _NEGLIGIBLE or self.work <= 0:
                ended[state] += chance
                continue
            self.work -= _MOVE
            for following, odds in self._moves(state).items():
                result[following] += chance * odds
        return result

    def threat(self, patient: Character) -> Threat:
        """Death rolls that are due already, and a mortal wound, are `peril`'s to count."""
        patient.due = []
        patient.mortal_since = None
        chances = {self._number(patient): 1.0}
        ended: dict[int, float] = defaultdict(float)
        while chances:
            chances = self._step(chances, ended)
        ends = [(self.states[state], chance) for state, chance in ended.items()]
        dead = sum(chance for end, chance in ends if end.dead)
        mortal = sum(chance for end, chance in ends if end.mortal_since is not None)
        return Threat(
            loss=sum(chance * (end.injury - patient.injury) for end, chance in ends),
            death=dead + mortal * peril(self.play, replace(patient, mortal_since=self.play.now)),
            undecided=sum(chance for state, chance in ended.items() if not self.over[state]),
        )


def _bleed(play: Play, patient: Character) -> None:
    """Wounds bleed apart, so taking them one after another comes to the same and has far fewer states."""
    bleeding.roll_minute(play, patient, next(wound for wound in patient.wounds if wound.bleeding))


def of_bleeding(play: Play, patient: Character, number: int | None = None) -> Threat | None:
    """Of every wound that bleeds, or of the one numbered."""
    double = exact.double(patient, patient.wounds)
    for wound in double.wounds:
        if number not in (None, wound.number):
            wound.bleeding = None
    if not any(wound.bleeding for wound in double.wounds):
        return None
    return _Course(play, _bleed).threat(double)


def _suffer(play: Play, patient: Character) -> None:
    soonest = min(patient.afflictions, key=lambda each: each.next_at)
    play.campaign.clock = max(play.now, soonest.next_at)
    cycles.run_cycle(play, patient, soonest)


def can_reckon(affliction: Affliction) -> bool:
    """One that runs until it is lifted has no odds of its own."""
    return affliction.cycles is not None and parse_damage(affliction.damage).dice <= MOST_DICE


def of_afflictions(play: Play, patient: Character, running: list[Affliction]) -> Threat | None:
    if not running:
        return None
    double = exact.double(patient, patient.wounds)
    for wound in double.wounds:
        wound.bleeding = None
    double.afflictions = list(running)
    return _Course(play, _suffer).threat(double)
