"""Copies of the fighters, on whom an attack is tried for its odds."""

from copy import copy
from dataclasses import replace

from bot.rules.model.character import Character
from bot.rules.model.dice import Dice
from bot.rules.model.fight import Fight
from bot.rules.model.play import Play
from bot.rules.odds.exact import stand_in
from bot.rules.timeline import turns

IMMEDIATE_ROLLS = ("death", "knockdown", "knockback")  # the rolls that count


def fighter_stand_in(character: Character) -> Character:
    other = stand_in(character, character.wounds)
    other.cripplings = [copy(each) for each in character.cripplings]
    other.afflictions = [copy(each) for each in character.afflictions]
    other.wear = dict(character.wear)
    return other


def table_for(play: Play, dice: Dice, *characters: Character, kind: type[Play] = Play) -> Play:
    """A campaign of these stand-ins alone."""
    keys = tuple(each.id for each in characters if play.fighting(each))
    fight = play.campaign.fight and Fight(order=keys)
    return kind(replace(play.campaign, characters={each.id: each for each in characters}, fight=fight), dice)


def is_down(character: Character, before: Character) -> bool:
    return not turns.can_act(character) or (character.prone and not before.prone)
