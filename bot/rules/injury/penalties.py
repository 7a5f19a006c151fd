"""What a character's wounds cost them now: in Move, in Dodge, and on a check."""

from math import ceil
from typing import Literal, NamedTuple

from bot.rules.injury import posture, timed_conditions
from bot.rules.model import traits
from bot.rules.model.body.place_names import place_name
from bot.rules.model.character import Character
from bot.rules.model.defences import Defence
from bot.rules.model.events import Check, Modifier
from bot.rules.model.play import Play
from bot.rules.model.sheet import Attribute
from bot.text import Phrase, listed, signed, term

_STUNNED_DEFENCE = -4
_OFF_BALANCE = -2


# `strength` is ST itself, and `number` one that was typed.
Basis = Attribute | Defence | Literal["melee", "strength", "number"]


class Feat(NamedTuple):
    """What a check is against, and what that rests on."""

    level: Modifier
    basis: Basis


def _slowed(play: Play, character: Character, score: int) -> int:
    if "reeling" in play.damage.standing(play, character).conditions:
        score = ceil(score / 2)
    if character.tired:
        score = ceil(score / 2)
    return score


def move(play: Play, character: Character) -> int:
    return posture.move(play, character, _slowed(play, character, character.sheet.basic_move))


def dodge(play: Play, character: Character) -> int:
    return _slowed(play, character, character.sheet.basic_dodge)


def _rank(play: Play, character: Character, basis: str) -> Modifier:
    standing = play.damage.standing(play, character)
    rank = term("rank", standing.rank or "none")
    if basis == "iq":
        return Modifier(Phrase("fight-rank-halved", rank=rank), ceil(standing.penalty / 2))
    return Modifier(Phrase("fight-rank", rank=rank), standing.penalty)


def modifiers(play: Play, character: Character, basis: str) -> list[Modifier]:
    if basis == "ht":
        return traits.bonuses(character.sheet, "check")
    found = [_rank(play, character, basis)]
    if basis in ("dx", "iq"):
        found.append(Modifier(Phrase("fight-shock"), -character.shock))
        found += timed_conditions.penalties(character, basis)
    return found


def melee(play: Play, character: Character) -> list[Modifier]:
    return [*modifiers(play, character, "dx"), *posture.on_melee(play, character)]


def ranged(play: Play, character: Character) -> list[Modifier]:
    return modifiers(play, character, "dx")


def defence(play: Play, character: Character, kind: Defence) -> list[Modifier]:
    """On the sheet's own figure: the halving of Dodge is one of them."""
    found = [_rank(play, character, kind)]
    if kind == "dodge":
        found.append(Modifier(Phrase("fight-slowed"), dodge(play, character) - character.sheet.basic_dodge))
    if character.stunned:
        found.append(Modifier(term("condition", "stunned"), _STUNNED_DEFENCE))
    elif character.rallying:
        found.append(Modifier(Phrase("fight-rallying"), _STUNNED_DEFENCE))
    if character.stance.off_balance:
        found.append(Modifier(Phrase("attack-off-balance"), _OFF_BALANCE))
    return [*found, *posture.on_defence(character), *timed_conditions.on_defence(character, kind)]


def _on_a_check(play: Play, character: Character, feat: Feat) -> list[Modifier]:
    if feat.basis == "number":
        return []
    if feat.basis == "melee":
        return melee(play, character)
    if feat.basis in ("dodge", "parry", "block"):
        return defence(play, character, feat.basis)
    if feat.basis == "strength":
        halving = ceil(feat.level.value / 2) - feat.level.value
        return [Modifier(term("condition", "tired"), halving * character.tired), *modifiers(play, character, "st")]
    return modifiers(play, character, feat.basis)


def _spell(found: list[Modifier]) -> Phrase:
    return listed(Phrase("fight-penalty", value=signed(value), name=name) for name, value in found)


def _tell_of_the_unapplied(play: Play, character: Character) -> None:
    """Nobody knows what a typed number stands for."""
    on_tasks = [each for each in melee(play, character) if each.value]
    on_defences = [each for each in defence(play, character, "dodge") if each.value and each not in on_tasks]
    if on_tasks:
        play.notice("remark", character, words=Phrase("fight-unapplied", penalties=_spell(on_tasks)))
    if on_defences:
        play.notice("remark", character, words=Phrase("fight-unapplied-dodge", penalties=_spell(on_defences)))


def must_be_able(character: Character, feat: Feat) -> None:
    """Anyone alive can roll against HT."""
    character.must_live()
    if feat.basis != "ht":
        timed_conditions.must_be_able(character)


def check(play: Play, character: Character, feat: Feat, extra: Modifier) -> Check:
    must_be_able(character, feat)
    every = [*_on_a_check(play, character, feat), extra]
    roll = play.check("check", feat.level, every, character, by=character)
    if feat.basis == "number":
        _tell_of_the_unapplied(play, character)
    if feat.basis != "ht" and (parts := posture.other_useless_parts(play, character)):
        play.notice("remark", character, words=Phrase("fight-to-judge", places=listed(map(place_name, parts))))
    return roll
