"""Aim and Defend, and what a manoeuvre leaves a fighter with until their next turn."""

from dataclasses import replace

from bot.rules.combat import weapons
from bot.rules.combat.combat_table import COMBAT
from bot.rules.injury import penalties
from bot.rules.model.attack import Aim, Attack, Stance
from bot.rules.model.character import Character
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Weapon
from bot.text import Phrase, term

_ALL_OUT = ("determined", "strong", "double")


def aim(play: Play, character: Character) -> None:
    """Outside a fight, each one counts as a turn of it."""
    _must_not_be_all_out(character)
    if character.stance.aiming:
        raise Refusal("attack-aiming-already", name=character.name)
    turns = 1 + (character.aim.turns if character.aim else 0)
    character.aim = Aim(turns, play.injury(character))
    character.stance = replace(character.stance, aiming=play.fighting(character), defending=False, favoured=None)
    play.notice("aims", character, amount=turns)


def defend(play: Play, character: Character) -> None:
    _must_not_be_all_out(character)
    if character.stance.defending:
        raise Refusal("attack-defending-already", name=character.name)
    _stop_aiming(character)
    character.stance = replace(character.stance, defending=True)
    play.notice("defends", character, amount=COMBAT.manoeuvres.defend)


def _must_not_be_all_out(character: Character) -> None:
    if character.stance.all_out:
        raise Refusal("attack-all-out-already", name=character.name)


def _turns_aimed(character: Character) -> int:
    """Before this one."""
    return character.aim.turns - character.stance.aiming if character.aim else 0


def _stop_aiming(character: Character) -> None:
    """Another manoeuvre takes the place of this turn's."""
    turns = _turns_aimed(character)
    character.aim = replace(character.aim, turns=turns) if character.aim and turns else None
    if character.stance.aiming:
        character.stance = replace(character.stance, aiming=False)


def give_up(character: Character) -> None:
    """This turn's Aim or Defend, for something else that takes the turn."""
    _stop_aiming(character)
    if character.stance.defending or character.stance.favoured:
        character.stance = replace(character.stance, defending=False, favoured=None)


def for_aim(character: Character, weapon: Weapon) -> Modifier:
    turns = _turns_aimed(character)
    longer = min(turns - 1, COMBAT.manoeuvres.most_for_longer_aim, weapon.acc)
    return Modifier(Phrase("attack-aim", turns=turns), weapon.acc + longer if turns else 0)


def commit(play: Play, attacker: Character, attack: Attack) -> None:
    """What one attack gives up is not won back by a second on the same turn."""
    if not play.fighting(attacker):
        attacker.aim = None
        attacker.stance = Stance()
        return
    give_up(attacker)
    stance = attacker.stance
    unready = {*stance.unready}
    if attacker.sheet.weapons[attack.weapon].unbalanced:
        unready.add(weapons.held_as(attack.weapon))
    attacker.stance = replace(
        stance,
        attacks=stance.attacks + 1,
        all_out=stance.all_out or attack.manoeuvre in _ALL_OUT,
        moving=stance.moving or attack.manoeuvre == "moving",
        unready=tuple(sorted(unready)),
    )


def lose_aim(play: Play, character: Character) -> None:
    if character.aim:
        character.aim = None
        character.stance = replace(character.stance, aiming=False)
        play.notice("seen", character, words=Phrase("attack-aim-lost"))


def keep_aim(play: Play, character: Character) -> None:
    """Whoever has been hurt while aiming rolls Will."""
    if character.aim is None:
        return
    if character.dead or character.unconscious:
        character.aim = None
        return
    hurt = play.injury(character) > character.aim.injury
    character.aim = replace(character.aim, injury=play.injury(character))
    if not hurt:
        return
    will = Modifier(term("score", "will"), character.sheet.basic_will)
    if not play.check("aim", will, penalties.modifiers(play, character, "iq"), character, by=character).succeeded:
        lose_aim(play, character)
