"""Each way that one hit can fall, and whether its victim stays up.

A hit is rerun in two halves, so that their cases add and do not multiply: from the dice to a wound's points, and from
those points to the rolls that they call for.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from bot.rules.combat import critical_hit
from bot.rules.injury import injury, location, wounds
from bot.rules.injury.blow import Blow
from bot.rules.injury.crippling import capped
from bot.rules.injury.hits import strike
from bot.rules.model.body.places import RANDOM
from bot.rules.model.character import Character, Due
from bot.rules.model.dice import Dice, EnteredDice
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play
from bot.rules.model.wound import Dealt, Risk, WoundType
from bot.rules.odds.exact import TooMuchWork, outcomes
from bot.rules.odds.stand_ins import IMMEDIATE_ROLLS, fighter_stand_in, is_down, table_for
from bot.rules.timeline import due

T = TypeVar("T")

MOST_RUNS = 18_000
_SUMS_TO_A_RUN = 120  # cost about as much
_NEGLIGIBLE = 1e-12


class _Cut(NamedTuple):
    """A wound that a hit makes, but for its points."""

    place: str
    type: WoundType
    bane: bool
    major: bool


class _WoundPoints(NamedTuple):
    """A number, or with `sides` that many dice."""

    number: int
    sides: int = 0


class _Effect(NamedTuple):
    stays_up: float
    maimed: bool


class Harm(NamedTuple):
    """What the hits so far have added, as far as it bears on the next."""

    total: int = 0
    parts: tuple[tuple[str, int, bool], ...] = ()  # each with its points, and whether it is maimed


class _HitCase(NamedTuple):
    """One way for a hit to land: its wounds, each with the chance of each amount of points."""

    chance: float
    cuts: list[tuple[_Cut, dict[int, float]]]
    keeps_feet: float


_Rerun = tuple[tuple[tuple[_Cut, _WoundPoints], ...], float]  # its wounds, and the chance to keep their feet
UNHARMED = Harm()
HARMED = Harm(-1)  # by an amount that no longer matters


class _PointsUnrolled(Play):
    """A damage model's own dice have hundreds of totals. They are set aside, to be summed and not rerun."""

    unrolled: list[_WoundPoints]

    def throw(self, purpose: str, *args: Any, **options: Any) -> int:
        if purpose != "severity":
            return super().throw(purpose, *args, **options)
        self.unrolled.append(_WoundPoints(options["count"], options["sides"]))
        return int(options["count"])


def _with_another_die(chances: list[float], sides: int) -> list[float]:
    """By total. Each is the mean of the `sides` totals below it."""
    below = list(accumulate([*chances, *[0.0] * (sides - 1)], initial=0.0))
    return [(upper - lower) / sides for upper, lower in zip(below, [*[0.0] * sides, *below], strict=False)]


class Victim:
    """One character under fire. `whole` turns False once anything that could hurt them has been left out."""

    def __init__(self, play: Play, character: Character) -> None:
        self._play = play
        self._character = character
        self._harmed = {UNHARMED: character}
        self._made_by: dict[Harm, tuple[Harm, _Cut, int]] = {}
        self._landings: dict[tuple[Blow, bool], list[_HitCase]] = {}
        self._totals: dict[int, list[list[float]]] = {}  # by sides, and then by the number of dice
        self._most = max(1, play.damage.to_kill(play, character)) + play.injury(character)  # more is no worse
        self._effects: dict[tuple[Harm, _Cut, int], _Effect] = {}
        self._rolls: dict[tuple[str, tuple[Modifier, ...], Risk], float] = {}
        self._hits: dict[tuple[Harm, Blow, bool, bool], dict[tuple[Harm, bool], float]] = {}
        self._runs = 0.0
        self.wears = False  # a hit can weaken their armour against the next
        self.whole = True

    def _spend(self, runs: float) -> None:
        self._runs += runs
        if self._runs > MOST_RUNS:
            raise TooMuchWork

    def table(self, dice: Dice, *characters: Character, kind: type[Play] = Play) -> Play:
        self._spend(1)
        return table_for(self._play, dice, *characters, kind=kind)

    def _each(self, rule: Callable[[Play, Character], T], kind: type[Play] = Play) -> Iterator[tuple[float, T]]:
        def run(dice: Dice) -> T:
            victim = fighter_stand_in(self._character)
            return rule(self.table(dice, victim, kind=kind), victim)

        return ((float(chance), result) for chance, result in outcomes(run))

    def after(self, harm: Harm) -> Character:
        if harm not in self._harmed:
            self._harmed[harm] = self._wound(*self._made_by[harm])[0]
        return self._harmed[harm]

    def hit(self, harm: Harm, blow: Blow, critical: bool, last: bool) -> dict[tuple[Harm, bool], float]:
        """The chance of each harm, and whether they are down. After the `last` hit, any harm is as good as another."""
        key = (harm, blow, critical, last)
        if key not in self._hits:
            results: dict[tuple[Harm, bool], float] = defaultdict(float)
            for chance, cuts, keeps_feet in self._landings_of(blow, critical):
                standing = {harm: chance}
                for index, (cut, amounts) in enumerate(cuts, 1):
                    standing = self._cut(standing, cut, amounts, last and index == len(cuts))
                for each, share in standing.items():
                    results[each, False] += share * keeps_feet
                fallen = chance - sum(standing.values()) * keeps_feet
                results[HARMED if cuts or harm.total else UNHARMED, True] += fallen
            self._hits[key] = results
        if harm != UNHARMED:
            self._spend(len(self._hits[key]) / _SUMS_TO_A_RUN)
        return self._hits[key]

    def _landings_of(self, blow: Blow, critical: bool) -> list[_HitCase]:
        if (blow, critical) not in self._landings:
            blows: dict[Blow, float] = defaultdict(float)
            for chance, aimed in self._each(partial(_settle, blow=blow, critical=critical)):
                blows[aimed] += chance
            landings: dict[_Rerun, float] = defaultdict(float)
            for aimed, share in blows.items():
                for chance, landing in self._each(partial(self._land, blow=aimed), _PointsUnrolled):
                    landings[landing] += share * chance
            self._landings[blow, critical] = self._merged(landings)
        return self._landings[blow, critical]

    def _merged(self, found: dict[_Rerun, float]) -> list[_HitCase]:
        """Those that differ only in their last wound's points are one."""
        alike: dict[tuple[_Rerun, _Cut], dict[int, float]] = defaultdict(lambda: defaultdict(float))
        landings = []
        for (cuts, keeps_feet), chance in found.items():
            if not cuts:
                landings.append(_HitCase(chance, [], keeps_feet))
                continue
            cut, points = cuts[-1]
            for amount, share in self._amounts(points).items():
                alike[(cuts[:-1], keeps_feet), cut][amount] += chance * share
        for ((earlier, keeps_feet), cut), amounts in alike.items():
            chance = sum(amounts.values())
            last = (cut, {amount: share / chance for amount, share in amounts.items()})
            first = [(each, self._amounts(points)) for each, points in earlier]
            landings.append(_HitCase(chance, [*first, last], keeps_feet))
        return landings

    def _amounts(self, points: _WoundPoints) -> dict[int, float]:
        if not points.sides:
            return {points.number: 1.0}
        if points.number >= self._most:
            return {self._most: 1.0}
        rows = self._totals.setdefault(points.sides, [[1.0]])
        while len(rows) <= points.number:
            self._spend(len(rows[-1]) / _SUMS_TO_A_RUN / points.sides)
            rows.append(_with_another_die(rows[-1], points.sides)[: self._most])
        below = dict(enumerate(rows[points.number]))
        every = below | {self._most: 1 - sum(below.values())}
        return {amount: chance for amount, chance in every.items() if chance > _NEGLIGIBLE}

    def _land(self, play: Play, victim: Character, blow: Blow) -> _Rerun:
        assert isinstance(play, _PointsUnrolled)
        play.unrolled = []
        before = self._character
        strike(play, victim, blow)
        self.wears |= victim.wear != before.wear
        self.whole &= victim.fatigue == before.fatigue
        dealt = [(wound, each) for wound in victim.wounds for each in wound.blows or () if each.hit > before.last_hit]
        cuts = [_Cut(wound.place, wound.type, each.bane, each.severe == "major") for wound, each in dealt]
        points = play.unrolled or [_WoundPoints(each.points) for _, each in dealt]
        keeps_feet = self._passes([each for each in victim.due if each.kind == "knockback"])
        return tuple(zip(cuts, points, strict=False)), keeps_feet

    def _cut(self, standing: dict[Harm, float], cut: _Cut, amounts: dict[int, float], last: bool) -> dict[Harm, float]:
        """Those who are still up after one more wound."""
        left: dict[Harm, float] = defaultdict(float)
        for harm, share in standing.items():
            if self.after(harm).has_lost(cut.place):  # it would land on the stump, which is another case
                self.whole = False
                left[harm] += share
                continue
            self._spend(len(amounts) / _SUMS_TO_A_RUN)
            for amount, effect in self._effects_of(harm, cut, sorted(amounts), 0, 1 << max(amounts).bit_length()):
                if effect.stays_up:
                    worse = HARMED if last else self._worse(harm, cut, amount, effect.maimed)
                    left[worse] += share * amounts[amount] * effect.stays_up
        return left

    def _worse(self, harm: Harm, cut: _Cut, points: int, maimed: bool) -> Harm:
        body = self._character.body
        kept = capped(self._play, self._character, cut.place, points)
        parts = {part: (taken, lame) for part, taken, lame in harm.parts}
        if part := body.bar_of(cut.place) or body.cripples(cut.place):
            taken, lame = parts.get(part, (0, False))
            parts[part] = (taken + kept, lame or maimed)
        worse = Harm(harm.total + kept, tuple((part, *parts[part]) for part in sorted(parts)))
        self._made_by.setdefault(worse, (harm, cut, points))
        return worse

    def _effects_of(self, harm: Harm, cut: _Cut, amounts: list[int], low: int, high: int) -> list[tuple[int, _Effect]]:
        """The amounts lie above `low`, up to `high`. More points never do less, so equal ends speak for all between."""
        if len(amounts) <= 2:
            return [(amount, self._effect(harm, cut, amount)) for amount in amounts]
        effect = self._effect(harm, cut, high)
        if effect == self._effect(harm, cut, max(low, 1)):
            return [(amount, effect) for amount in amounts]
        middle = (low + high) // 2
        split = bisect_right(amounts, middle)
        lower = self._effects_of(harm, cut, amounts[:split], low, middle)
        return lower + self._effects_of(harm, cut, amounts[split:], middle, high)

    def _effect(self, harm: Harm, cut: _Cut, points: int) -> _Effect:
        if (harm, cut, points) not in self._effects:
            victim, maimed = self._wound(harm, cut, points)
            down = is_down(victim, self._character)
            self._effects[harm, cut, points] = _Effect(0.0, True) if down else _Effect(self._passes(victim.due), maimed)
        return self._effects[harm, cut, points]

    def _wound(self, harm: Harm, cut: _Cut, points: int) -> tuple[Character, bool]:
        victim = fighter_stand_in(self.after(harm))
        play = self.table(EnteredDice([]), victim)
        wound = wounds.open_wound(victim, cut.place, cut.type)
        number = injury.next_hit(victim)
        dealt = Dealt(number, play.now, points, bane=cut.bane, severe="major" if cut.major else None)
        hit = injury.land(play, victim, [(wound, dealt)])
        injury.take(play, victim, hit, number)
        return victim, hit.maimed

    def _passes(self, rolls: list[Due]) -> float:
        """None of these rolls depends on another."""
        chance = 1.0
        for roll in rolls:
            key = (roll.kind, roll.modifiers, roll.risk)
            if roll.kind in IMMEDIATE_ROLLS and key not in self._rolls:
                self._rolls[key] = sum(share for share, up in self._each(partial(self._stays_up, roll=roll)) if up)
            chance *= self._rolls.get(key, 1.0)
        return chance

    def _stays_up(self, play: Play, victim: Character, roll: Due) -> bool:
        victim.due = [roll]
        next(timer for timer in due.TIMERS if timer.kind == roll.kind).roll(play, victim)
        return not is_down(victim, self._character)


def _settle(play: Play, victim: Character, blow: Blow, critical: bool) -> Blow:
    """With its place and its critical row rolled. Rows that do the same to a blow are one."""
    if critical:
        blow = critical_hit.roll(play, victim, blow)
        return replace(blow, critical=replace(blow.critical, name="plain"))
    return replace(blow, place=location.random_place(play, victim)) if blow.place == RANDOM else blow
