"""What a character's wounds called for when they were dealt, found by dealing them again to a stand-in."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.rules.corrections.shock import lapsed, turns_left
from bot.rules.injury import conditions, injury, wounds
from bot.rules.injury.conditions import count_deaths
from bot.rules.model.body.places import WHOLE_BODY
from bot.rules.model.character import Character, Due, Loss
from bot.rules.model.dice import Roll
from bot.rules.model.events import Check, Notice, Throw
from bot.rules.model.fight import Fight
from bot.rules.model.play import Play
from bot.rules.model.wound import Dealt, Wound
from bot.rules.timeline import unconsciousness
from bot.text import Phrase

_BALANCE = 0  # the number of a stand-in's wound that makes up the difference to the total that a blow met


class ReplayedCrippling(NamedTuple):
    """A crippling as its blow left it, before any roll for how long it lasts."""

    part: str
    at: int
    for_good: bool


@dataclass(slots=True)
class Landing:
    """One hit, dealt again. Two are equal if a correction has made no difference to it."""

    shares: list[tuple[str, int]]  # place and points
    met: int
    rolls: list[Due]
    record: Dealt = field(compare=False)  # of what it did at the table
    maimed: bool = field(compare=False)


@dataclass(slots=True)
class Replay:
    """`victim` is as the blows alone would leave them now, short of dying."""

    victim: Character
    lost_before: list[Loss]  # by other means than the wounds that are left
    hits: dict[int, Landing] = field(default_factory=dict)
    death_rolls: int = 0  # of blows, and of what came by none
    moot: int = 0  # those of them that came with an outright death
    woke_from: set[int] = field(default_factory=set)  # hits whose knockout is over
    shocked_by: int = 0  # the latest hit that gave shock
    rolled: bool = False  # the damage model asked for dice

    @property
    def lameness(self) -> list[ReplayedCrippling]:
        return [ReplayedCrippling(each.part, each.at, each.lasts == "for good") for each in self.victim.cripplings]


class _KindDice:
    """A damage model may roll as a blow lands. A replay passes each such roll, and so invents no harm."""

    def roll(self, count: int, sides: int, purpose: Phrase, cuts: tuple[int, ...] | None = None) -> Roll:
        return Roll(count)


def aside(play: Play, at: int | None = None) -> Play:
    """The same rules, with no real dice, and events that nobody is told."""
    return Play(replace(play.campaign, clock=play.now if at is None else at), _KindDice())


def as_dealt(play: Play, character: Character) -> Replay:
    lost_before = [loss for loss in character.losses if not wounds.on_part(character, loss.part)]
    return _replay(play, character, lost_before, lambda blow: blow.at != character.out_since)


def as_corrected(play: Play, character: Character, dealt: Replay) -> Replay:
    return _replay(play, character, dealt.lost_before, lambda blow: blow.hit in dealt.woke_from)


def _replay(play: Play, character: Character, lost_before: list[Loss], woke_since: Callable[[Dealt], bool]) -> Replay:
    victim = Character(character.id, character.name, character.player, sheet=character.sheet)
    victim.losses = [copy(loss) for loss in lost_before]
    victim.wounds.append(Wound(_BALANCE, WHOLE_BODY, "tox", 0, 0))
    replay = Replay(victim, lost_before)
    pending = {wound.number: wound for wound in character.wounds}
    hits: dict[tuple[int, int], list[tuple[Wound, Dealt]]] = defaultdict(list)
    blows_left: dict[int, int] = {}
    for wound in character.wounds:
        blank = Wound(wound.number, wound.place, wound.type, 0, 0, cause=wound.cause)
        victim.wounds.append(blank)
        blows = [blow for blow in wound.blows or () if blow.points]
        blows_left[wound.number] = len(blows)
        for blow in blows:
            hits[blow.at, blow.hit].append((blank, blow))

    for (at, _), shares in sorted(hits.items(), key=lambda each: each[0]):
        _, blow = shares[0]
        turns = turns_left(play, character, blow)
        then = aside(play, at)
        then.campaign.fight = None
        if play.fighting(character) and blow.shock_until is not None:
            then.campaign.fight = Fight(order=(victim.id,), acting=(victim.id,) if turns > 1 else ())
        newest = max(blank.number for blank, _ in shares)
        done = [pending.pop(number) for number in list(pending) if not blows_left[number] and number < newest]
        _bring_up_to_date(then, replay, done, blow.met)
        _let_time_pass(play, at, victim, character)
        shock = victim.shock
        _deal(then, replay, shares, woke_since)
        if not turns:
            victim.shock = shock
        elif any(isinstance(event, Notice) and event.what == "shock" for event in then.events):
            replay.shocked_by = blow.hit
        for blank, _ in shares:
            blows_left[blank.number] -= 1
    now = aside(play)
    _bring_up_to_date(now, replay, pending.values(), None)
    if victim.dead:
        conditions.resume_life(victim)
    _let_time_pass(play, play.now, victim, character)
    return replay


def _deal(play: Play, replay: Replay, shares: list[tuple[Wound, Dealt]], woke_since: Callable[[Dealt], bool]) -> None:
    victim = replay.victim
    _, blow = shares[0]
    was_out = victim.unconscious
    hit = injury.land(play, victim, shares)
    injury.take(play, victim, hit, blow.hit)
    rolls = _collect_rolls(replay)
    places = [(blank.place, share.points) for blank, share in shares]
    replay.hits[blow.hit] = Landing(places, hit.met, rolls, blow, hit.maimed)
    replay.rolled |= any(isinstance(event, Check | Throw) for event in play.events)
    if victim.unconscious and not was_out and woke_since(blow):
        conditions.wake(play, victim)
        replay.woke_from.add(blow.hit)


def _collect_rolls(replay: Replay) -> list[Due]:
    victim = replay.victim
    rolls = victim.due
    victim.due = []
    if victim.death and victim.death.due:
        rolls = list(victim.death.due)
        replay.moot = count_deaths(rolls)
        victim.death = replace(victim.death, due=())
    replay.death_rolls += count_deaths(rolls)
    return rolls


def _bring_up_to_date(play: Play, replay: Replay, done: Iterable[Wound], total: int | None) -> None:
    """Add what came by no blow, such as lost blood, and take off what has healed, to reach the total if it is known."""
    victim = replay.victim
    before = play.injury(victim)
    for wound in done:
        victim.wound(wound.number).points = wound.points
    balance = victim.wound(_BALANCE)
    balance.points = 0
    if total is not None and play.damage.adds_up:
        balance.points = total - play.injury(victim)
    if (growth := play.injury(victim) - before) > 0:
        play.damage.worsened(play, victim, growth)
        _collect_rolls(replay)
    elif victim.dead and not conditions.past_living(play, victim):
        conditions.resume_life(victim)


def keep(character: Character, before: Replay, after: Replay) -> None:
    """Put on record what the corrected hits called for."""

    def kept(blow: Dealt) -> Dealt:
        right = after.hits.get(blow.hit)
        if right is None or not blow.points:
            return Dealt(blow.hit, blow.at, blow.points, blow.fall, shock_until=blow.shock_until, bane=blow.bane)
        if right == before.hits.get(blow.hit):
            return blow
        called = tuple((roll.kind, roll.risk) for roll in right.rolls)
        return blow._replace(met=right.met, called=called, maimed=right.maimed)

    for wound in character.wounds:
        if wound.blows:
            wound.blows = tuple(map(kept, wound.blows))


def _let_time_pass(play: Play, until: int, victim: Character, character: Character) -> None:
    if lapsed(play, character, victim.dazed_at, until):
        victim.shock = 0
        victim.stunned = victim.lamed = False
    unconsciousness.Waking().settle(aside(play, until), victim)
