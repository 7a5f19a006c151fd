"""What release 1.0.0 did not record and a correction needs: a wound's blows, a roll's hit, and how someone died.

These guesses rest on the campaign's rules, so they are made before a correction and not when a document is read.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.rules.corrections import replay
from bot.rules.injury import conditions, crippling, injury
from bot.rules.model.character import MINUTE, Character, Death, Due
from bot.rules.model.play import Play
from bot.rules.model.wound import Dealt, Wound


@contextmanager
def guessed(play: Play, character: Character) -> Iterator[None]:
    """A blow that is still only a guess afterwards is forgotten, so that no other rule takes it for a record."""
    guesses = {wound.number: _blows(play, character, wound) for wound in character.wounds if wound.blows is None}
    for number, blows in guesses.items():
        character.wound(number).blows = blows
    if guesses:
        _name_the_hits(play, character)
    if character.dead and character.death is None:
        character.death = _death(play, character)
    yield
    for wound in character.wounds:
        if wound.blows == guesses.get(wound.number):
            wound.blows = None


def _blows(play: Play, victim: Character, wound: Wound) -> tuple[Dealt, ...]:
    """One blow, whose time and force are read from what it left."""
    if wound.drained:
        return ()
    lamed = [each for each in victim.cripplings if victim.body.is_within(wound.place, each.part)]
    times = [each.at for each in lamed if each.lasts == "unknown"]
    if not wound.whole_body:
        times.append(wound.bled_until)
    if wound.number == victim.last_wound:
        times += [victim.dazed_at, *(roll.at for roll in victim.due)]
    at = max(times, default=0)
    if _has_bled(victim, wound):
        at = max(0, min(at, wound.bled_until - MINUTE))
    points = crippling.capped(play, victim, wound.place, wound.peak)
    destroyed = victim.has_lost(wound.place) or any(each.lasts == "for good" for each in lamed)
    if destroyed and points == play.damage.limit(play, victim, wound.place):
        points *= 2
    return (Dealt(wound.number, at, points),)


def _has_bled(victim: Character, wound: Wound) -> bool:
    lost_blood = any(each.type == "blood" and each.number > wound.number for each in victim.wounds)
    return wound.kind in ("cut", "stab") and (lost_blood or wound.clotting > 0)


def _name_the_hits(play: Play, victim: Character) -> None:
    """A roll that is owed goes to the latest hit that would have called for its like."""
    for landing in reversed(replay.as_dealt(play, victim).hits.values()):
        for called in landing.rolls:
            alike = (each for each in victim.due if each == replace(called, at=each.at, hit=None))
            if called.kind in conditions.FLEETING and (roll := next(alike, None)):
                roll.hit = called.hit


def _death(play: Play, victim: Character) -> Death:
    if not conditions.past_living(play, victim):
        return Death()
    living = replace(victim, dead=False)
    untended = [wound for wound in victim.wounds if not (wound.bandaged or wound.aided or wound.healing)]
    bleeding = [wound for wound in untended if injury.may_bleed(play, living, wound)]
    for wound in bleeding:
        wound.bled_until = play.now
    moot = replay.as_dealt(play, living).moot
    return Death(
        outright=True,
        due=tuple(Due("death", play.now) for _ in range(moot)),
        bleeding=tuple((wound.number, "bleeding") for wound in bleeding),
    )
