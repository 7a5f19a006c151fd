"""Exact odds: the same rule, run once for each way that the dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import fields, replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from operator import attrgetter, sub
from typing import Any, TypeVar

from bot.rules.model.character import Character
from bot.rules.model.dice import Dice, Outcome, Roll, outcome_of
from bot.rules.model.play import Play
from bot.rules.model.wound import Wound
from bot.text import Phrase

T = TypeVar("T")
Rule = Callable[[Play, Character], object]
ChanceByState = dict[int, float]

wound_values: Callable[[Wound], tuple[Any, ...]] = attrgetter(*(field.name for field in fields(Wound)))
_character_values: Callable[[Character], tuple[Any, ...]] = attrgetter(*(field.name for field in fields(Character)))


class TooMuchWork(Exception):
    """The reruns that one answer may take are spent."""


@lru_cache(maxsize=256)
def _branches(count: int, sides: int, cuts: tuple[int, ...] | None) -> list[tuple[int, int]]:
    """One total from each run of totals that count alike, and in how many ways that run comes up."""
    ways = [1]
    for _ in range(count):
        # A total's ways are those of the `sides` totals below it, which is a difference of running sums.
        below = list(accumulate([*ways, *[0] * (sides - 1)], initial=0))
        ways = list(map(sub, below, [*[0] * sides, *below]))
    tops = cuts or tuple(range(count, count * sides + 1))
    return [(top, sum(ways[bottom + 1 : top + 1])) for bottom, top in zip((0, *tops), tops, strict=False)]


def chance_of(outcome: Outcome, target: int) -> Fraction:
    return Fraction(sum(ways for total, ways in _branches(3, 6, None) if outcome_of(total, target) == outcome), 6**3)


class _PathDice:
    """Dice that follow a list of choices, and take the first branch of each roll past its end."""

    def __init__(self, choices: list[int]) -> None:
        self.choices = choices
        self.widths: list[int] = []
        self.ways = self.out_of = 1

    def roll(self, count: int, sides: int, purpose: Phrase, cuts: tuple[int, ...] | None = None) -> Roll:
        branches = _branches(count, sides, cuts)
        depth = len(self.widths)
        if depth == len(self.choices):
            self.choices.append(0)
        self.widths.append(len(branches))
        total, ways = branches[self.choices[depth]]
        self.ways *= ways
        self.out_of *= sides**count
        return Roll(total)


def outcomes(rule: Callable[[Dice], T]) -> Iterator[tuple[Fraction, T]]:
    """Every result of the rule, with its chance. The rule must start from the same state each time it is called."""
    choices: list[int] = []
    while True:
        path = _PathDice(choices)
        result = rule(path)
        yield Fraction(path.ways, path.out_of), result
        while choices and choices[-1] == path.widths[len(choices) - 1] - 1:
            choices.pop()
        if not choices:
            return
        choices[-1] += 1


def chances(rule: Callable[[Dice], T]) -> defaultdict[T, float]:
    """As `outcomes`, with equal results added together."""
    found: defaultdict[T, float] = defaultdict(float)
    for chance, result in outcomes(rule):
        found[result] += float(chance)
    return found


def stand_in(character: Character, wounds: list[Wound]) -> Character:
    """A stand-in with copies of these wounds, whom a rule may change freely."""
    other = Character(*_character_values(character))
    other.wounds = [Wound(*wound_values(wound)) for wound in wounds]
    other.losses = [copy(loss) for loss in character.losses]
    other.healings = dict(character.healings)
    other.care = character.care and replace(character.care)
    other.due = []
    other.incoming = ()
    other.rests = []
    other.lasting = []
    other.cripplings = []
    other.afflictions = []
    other.conditions = list(character.conditions)
    other.mending = []
    other.tries = {}
    return other
