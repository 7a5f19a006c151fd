"""An affliction's cycles, and the end of a condition."""

from dataclasses import replace
from math import ceil
from typing import Literal, NamedTuple

from bot.rules.injury import afflictions, armour, fatigue, infection, multipliers, timed_conditions, wear, wounds
from bot.rules.injury.damage import Damage, keep_rollable, parse_damage, roll_damage
from bot.rules.injury.wear import Causes
from bot.rules.model import traits
from bot.rules.model.afflictions import Affliction
from bot.rules.model.body.places import WHOLE_BODY
from bot.rules.model.character import DAY, Character
from bot.rules.model.events import HT, Modifier, Reckoning
from bot.rules.model.play import Play
from bot.rules.model.sheet import DamageType
from bot.rules.model.system_contract import Hit
from bot.rules.model.tally import Tally
from bot.rules.model.wound import Wound
from bot.rules.timeline.timer import Timer
from bot.text import Phrase, term

_TRAIT_BONUS = {"poison": "poison", "disease": "infection", "hazard": "hazard"}
_MEET_DR: tuple[DamageType, ...] = ("burn", "cor")
_UNKNOWN = "unknown ailment"


class CycleHarm(NamedTuple):
    """What one cycle's dice come to: FP if its type is `fat`, and otherwise injury."""

    type: DamageType | Literal["fat"]
    points: int
    bane: bool = False  # it met a Vulnerability
    wear: Causes = ()


def _horizon(play: Play, character: Character, affliction: Affliction) -> int:
    """Cycles wait for their own day, but not for days that were over before the affliction began."""
    for rest in character.rests:
        if (rest.resting or character.infected) and rest.since + rest.days * DAY > affliction.since:
            return min(play.now, rest.since + DAY)
    return play.now


def _due(play: Play, character: Character) -> list[Affliction]:
    return [each for each in character.afflictions if each.next_at <= _horizon(play, character, each)]


class AfflictionCycles(Timer):
    kind = "affliction"

    def owed(self, play: Play, character: Character) -> int:
        """Once, however many cycles and afflictions there are."""
        return int(bool(character.afflictions and _due(play, character)))

    def owed_today(self, play: Play, character: Character) -> int:
        return sum(each.next_at <= character.rolls_until(play.now) for each in _due(play, character))

    def next_at(self, play: Play, character: Character) -> int | None:
        return min((each.next_at for each in character.afflictions), default=None)

    def endangers(self, play: Play, character: Character) -> bool:
        return bool(character.afflictions)

    def roll(self, play: Play, character: Character) -> None:
        soonest = min(_due(play, character), key=lambda each: each.next_at)
        if _is_kept_out(character, soonest):
            _pass_over(play, character, soonest)
        else:
            run_cycle(play, character, soonest)

    def settle(self, play: Play, character: Character) -> None:
        for condition in character.conditions:
            if condition.until is not None and condition.until <= play.now:
                timed_conditions.lift(play, character, condition.name)


def _is_kept_out(victim: Character, affliction: Affliction) -> bool:
    """An endless hazard that can neither pass nor wear their DR would otherwise use up the work of every command."""
    if affliction.kind != "hazard" or affliction.cycles is not None:
        return False
    damage = parse_damage(affliction.damage)
    if damage.type not in _MEET_DR:
        return False
    most = Tally(max(1, ceil((6 * damage.dice + damage.adds) * damage.times)), term("damage", damage.type))
    worn = _meet_armour(most, victim, damage, damage.type)
    return not (most.amount or worn)


def _pass_over(play: Play, victim: Character, affliction: Affliction) -> None:
    """All the cycles that are due, with no roll, since their result is fixed."""
    cycles = (_horizon(play, victim, affliction) - affliction.next_at) // affliction.every + 1
    index = victim.afflictions.index(affliction)
    victim.afflictions[index] = replace(affliction, next_at=affliction.next_at + cycles * affliction.every)
    play.notice("no injury", victim, place=WHOLE_BODY)


def run_cycle(play: Play, victim: Character, affliction: Affliction) -> None:
    index = victim.afflictions.index(affliction)
    resisted = resists(play, victim, affliction)
    if not resisted:
        harm = roll_harm(play, victim, affliction)
        affliction = take_harm(play, victim, affliction, harm)
        for points, reason in harm.wear:
            wear.add(play, victim, victim.body.trunk, points, reason)
    affliction = victim.afflictions[index] = replace(affliction, felt=affliction.hidden)
    if affliction.cycles == 1 or (resisted and ends_if_resisted(affliction)):
        afflictions.finish(play, victim, affliction)
        return
    left = affliction.cycles and affliction.cycles - 1
    victim.afflictions[index] = replace(affliction, next_at=affliction.next_at + affliction.every, cycles=left)


def ends_if_resisted(affliction: Affliction) -> bool:
    return affliction.kind != "hazard"


def resists(play: Play, victim: Character, affliction: Affliction) -> bool:
    if affliction.resist is None:
        return False
    modifiers = [Modifier(Phrase("affliction-resistance"), affliction.resist)]
    modifiers += traits.bonuses(victim.sheet, _TRAIT_BONUS[affliction.kind])
    if affliction.kind == "disease":
        modifiers.append(infection.antibiotics(play))
    health = Modifier(HT, victim.sheet.ht)
    return play.check("resistance", health, modifiers, victim, secret=affliction.hidden).succeeded


def roll_harm(play: Play, victim: Character, affliction: Affliction) -> CycleHarm:
    """It changes nothing and reads only their sheet and wear, so the odds work it out once for all the cycles."""
    damage = parse_damage(affliction.damage)
    type = damage.type or "tox"
    tally = roll_damage(play, victim, damage, type, affliction.hidden)
    if type == "fat":
        return CycleHarm(type, tally.amount)
    worn = _meet_armour(tally, victim, damage, type)
    multipliers.weigh_traits(tally, victim.sheet, type, tuple(filter(None, (affliction.name, damage.source))))
    keep_rollable(play, tally)
    told = len(play.events)
    points = play.damage.injury(play, victim, tally)
    for event in play.events[told:]:
        if affliction.hidden and isinstance(event, Reckoning):
            event.secret = True
    return CycleHarm(type, points, bool(tally.vulnerability), worn)


def take_harm(play: Play, victim: Character, affliction: Affliction, harm: CycleHarm) -> Affliction:
    """The affliction comes back knowing its wound, or the FP that it holds."""
    type, points, *_ = harm
    title = afflictions.title(affliction)
    if not points:
        play.notice("no injury", victim, place=WHOLE_BODY)
        return affliction
    if type == "fat":
        before = victim.fp
        fatigue.lose(play, victim, points, title)
        return replace(affliction, sapped=affliction.sapped + before - victim.fp)
    wound = _wound(play, victim, affliction, type)
    bane = Hit(WHOLE_BODY, type, points, maimed=False, bane=True) if harm.bane else None
    wounds.worsen(play, victim, wound, points, title, bane)
    return replace(affliction, wound=wound.number)


def _meet_armour(tally: Tally, victim: Character, damage: Damage, type: DamageType) -> Causes:
    """Gives the wear that the roll would cause."""
    if type not in _MEET_DR:
        return ()
    rolled = tally.amount
    cover = armour.pass_through(tally, victim.sheet, armour.at(victim, victim.body.trunk, type), damage.divisor)
    return wear.causes(victim, cover, type, rolled)


def _wound(play: Play, victim: Character, affliction: Affliction, type: DamageType) -> Wound:
    """Its own, or else one that the same cause is still making."""
    for wound in victim.wounds:
        if wound.number == affliction.wound:
            return wound
    for wound in victim.wounds:
        cause = (wound.veiled if affliction.hidden else wound.cause) or ""
        going_on = victim.is_afflicted(wound) or wounds.still_exposed(play, wound)
        if going_on and wound.type == type and cause.casefold() == affliction.name.casefold():
            return wound
    if not affliction.hidden:
        return wounds.open_or_join(victim, type, affliction.name)
    wound = wounds.open_or_join(victim, type, _UNKNOWN)
    if not wound.peak:
        wound.veiled = affliction.name
    return wound
