"""Fatigue Points: losing them, spending them on powers, and getting them back."""

from dataclasses import replace

from bot.rules.injury import conditions, damage, wounds
from bot.rules.model.character import Character
from bot.rules.model.play import Play
from bot.rules.model.tally import Tally
from bot.text import Phrase

LONG_FIGHT = 10  # rounds; a longer one may cost each fighter 1 FP
_CAUSE = "fatigue"


def lose(play: Play, character: Character, points: int, cause: Phrase) -> None:
    """Each point below 0 is also an injury. At −FP they collapse, and further points are injury alone."""
    if character.dead:
        return
    most = character.sheet.max_fp
    before = character.fp
    lost = min(points, before + most)
    character.exertion = min(character.exertion, character.fatigue) + lost
    character.fatigue = most - before + lost
    if lost:
        _tell(play, character, -lost, cause)
    _overstrain(play, character, points - max(0, before))
    if character.fp <= -most and not character.dead:
        conditions.knock_out(play, character)
        character.collapsed = True


def spend(character: Character, cost: int) -> int:
    """On a spell or psionics, and never below 0. Says how many were spent, which the caller tells."""
    spent = min(cost, max(0, character.fp))
    character.exertion = min(character.exertion, character.fatigue)
    character.fatigue += spent
    return spent


def restore(play: Play, character: Character, points: int, cause: Phrase) -> int:
    """Up to the maximum. Says how many came back."""
    regained = min(points, character.fatigue)
    character.fatigue -= regained
    character.exertion = max(0, character.exertion - regained)
    _tell(play, character, regained, cause)
    come_round(play, character, play.now)
    return regained


def come_round(play: Play, character: Character, at: int) -> None:
    """A collapse ends above 0 FP. Whoever has other wounds that keep them under then rolls to wake, from `at`."""
    if not character.collapsed or character.fp <= 0:
        return
    character.collapsed = False
    if not character.unconscious:
        return
    otherwise = replace(character, wounds=[wound for wound in character.wounds if wound.cause != _CAUSE])
    if not play.depth(otherwise):
        conditions.wake(play, character)
    elif play.depth(character) < conditions.AT_MINUS_HP:
        character.out_since = at


def _tell(play: Play, character: Character, change: int, cause: Phrase) -> None:
    words = Phrase("power-fatigue", why=cause, left=character.fp, most=character.sheet.max_fp)
    play.notice("fp lost" if change < 0 else "fp regained", character, amount=abs(change), words=words)


def _overstrain(play: Play, character: Character, points: int) -> None:
    if points <= 0:
        return
    cause = Phrase("affliction-below-no-fp")
    tally = Tally(points, cause)
    damage.keep_rollable(play, tally)
    injury = play.damage.injury(play, character, tally)
    wound = next((wound for wound in character.wounds if wound.cause == _CAUSE), None)
    wound = wound or wounds.open_or_join(character, "tox", _CAUSE)
    wounds.worsen(play, character, wound, injury, cause)
