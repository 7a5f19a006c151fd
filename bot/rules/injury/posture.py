"""Standing, kneeling and lying, and what useless legs do to each."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from bot.rules.injury import conditions, crippling
from bot.rules.model.body.bodies import Body
from bot.rules.model.character import Character
from bot.rules.model.events import Modifier, What
from bot.rules.model.play import Play
from bot.rules.model.tables import Row, read_table
from bot.text import Phrase, term

Posture = Literal["kneeling", "prone"]
Limp = Literal["extremity", "limb"]  # a useless foot, or a useless leg


class Hindrance(Row):
    melee: int
    defence: int = 0
    target: int = 0
    share: Fraction = Fraction(1)
    most: int | None = None

    def slow(self, move: int) -> int:
        return min(int(move * self.share), self.most or move)


class ManyLegsRow(Row):
    fewest: int
    last_share: Fraction
    each_costs: dict[int, Fraction]


class PostureTable(Row):
    walks_on: str
    postures: dict[Posture, Hindrance]
    limps: dict[Limp, Hindrance]
    many_legs: ManyLegsRow


_TABLE = read_table("posture", PostureTable)
_MANY = _TABLE.many_legs
_NEWS: dict[Posture | None, What] = {None: "stood", "kneeling": "knelt", "prone": "lay down"}


def of(character: Character) -> Posture | None:
    if character.prone:
        return "prone"
    return "kneeling" if character.kneeling else None


@lru_cache(maxsize=64)
def _legs(body: Body) -> list[str]:
    return [place for place in body.with_role("limb") if body.family(place) == _TABLE.walks_on]


def _leg_of(body: Body, place: str) -> str | None:
    return next((part for part in body.inward(place) if part in _legs(body)), None)


def useless_legs(play: Play, character: Character) -> dict[str, Limp]:
    """Each leg that is crippled or lost, or whose foot is, and which of the two."""
    body = character.body
    found: dict[str, Limp] = {}
    for part in crippling.crippled_or_lost(play, character):
        leg = _leg_of(body, part)
        if leg and body.role(part) == "extremity":
            found.setdefault(leg, "extremity")
        elif leg and body.role(part) != "digit":
            found[leg] = "limb"
    return found


def other_useless_parts(play: Play, character: Character) -> list[str]:
    """Arms, hands, eyes and the like, whose cost is the GM's to judge."""
    return [part for part in crippling.crippled_or_lost(play, character) if not _leg_of(character.body, part)]


def _is_biped(character: Character) -> bool:
    return len(_legs(character.body)) < _MANY.fewest


def has_legs_to_stand_on(play: Play, character: Character) -> bool:
    useless = len(useless_legs(play, character))
    if not useless:
        return True
    working = len(_legs(character.body)) - useless
    return working >= (1 if _is_biped(character) else _MANY.fewest)


def can_stand(play: Play, character: Character) -> bool:
    if character.lamed and useless_legs(play, character):
        return False
    return has_legs_to_stand_on(play, character)


def fall_if_lamed(play: Play, victim: Character, before: dict[str, Limp]) -> None:
    """`before` is what `useless_legs` gave before they were hurt."""
    if victim.dead or useless_legs(play, victim).items() <= before.items():
        return
    if not _is_biped(victim) and has_legs_to_stand_on(play, victim):
        return
    victim.lamed = True
    victim.dazed_at = play.now
    if not victim.prone:
        conditions.knock_down(play, victim)
        victim.tripped = True
    play.notice("seen", victim, words=Phrase("fight-gives-way", fighting=int(play.fighting(victim))))


def take(play: Play, character: Character, posture: Posture | None) -> None:
    """Of their own will, or at the GM's word. None is standing."""
    character.prone = posture == "prone"
    character.kneeling = posture == "kneeling"
    character.tripped = False
    if not (character.shock or character.stunned or character.lamed):  # whose minute would start again
        character.dazed_at = play.now
    play.notice(_NEWS[posture], character)


def _limp(play: Play, character: Character) -> Limp | None:
    """A biped's, once they could be up again."""
    if character.lamed or not _is_biped(character):
        return None
    useless = useless_legs(play, character).values()
    if not useless:
        return None
    return "limb" if "limb" in useless else "extremity"


def _share_of_move(play: Play, character: Character) -> Fraction:
    """What a creature of many legs has left."""
    legs = len(_legs(character.body))
    useless = len(useless_legs(play, character))
    if not useless or _is_biped(character):
        return Fraction(1)
    each = _MANY.each_costs[max(least for least in _MANY.each_costs if least <= legs)]
    if useless > 1 and legs - useless == _MANY.fewest:
        return _MANY.last_share
    return max(1 - useless * each, _MANY.last_share)


def move(play: Play, character: Character, unhindered: int) -> int:
    if character.prone:
        return _TABLE.postures["prone"].slow(unhindered)
    left = int(unhindered * _share_of_move(play, character))
    if limp := _limp(play, character):
        left = _TABLE.limps[limp].slow(left)
    return _TABLE.postures["kneeling"].slow(left) if character.kneeling else left


def on_melee(play: Play, character: Character) -> list[Modifier]:
    found = []
    if posture := of(character):
        found.append(Modifier(term("condition", posture), _TABLE.postures[posture].melee))
    if limp := _limp(play, character):
        found.append(Modifier(Phrase("fight-lame", part=limp), _TABLE.limps[limp].melee))
    return found


def on_defence(character: Character) -> list[Modifier]:
    posture = of(character)
    return [Modifier(term("condition", posture), _TABLE.postures[posture].defence)] if posture else []


def as_target(character: Character, place: str | None = None) -> list[Modifier]:
    """On a ranged attack at them. No place, or a random one, counts as the torso."""
    posture = of(character)
    body = character.body
    if posture is None:
        return []
    if place and place in body and body.role(place) not in ("torso", "groin") and not _leg_of(body, place):
        return []
    return [Modifier(Phrase("fight-low-target", posture=posture), _TABLE.postures[posture].target)]
