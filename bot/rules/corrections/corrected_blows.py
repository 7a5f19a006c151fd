"""The blows, points and place that a corrected wound should have."""

from copy import copy

from bot.rules.injury import crippling, exposure
from bot.rules.model.character import Character
from bot.rules.model.play import Play
from bot.rules.model.wound import Dealt, Wound
from bot.text import Phrase


def untouched(play: Play, victim: Character, wound: Wound) -> bool:
    """Whether it has yet to be treated or rolled for. A bandage is no treatment."""
    treated = wound.aided or wound.treatment or wound.cautery or wound.shock_treated
    bandage_point = play.scale(victim) if wound.bandaged else 0
    healed = wound.healing or wound.infection or wound.peak - wound.points > bandage_point
    return not (treated or healed or has_bled(wound))


def has_bled(wound: Wound) -> bool:
    return wound.kind in ("cut", "stab") and any(wound.bled_until > blow.at for blow in (wound.blows or ())[-1:])


def corrected(play: Play, victim: Character, wound: Wound, owner: Character, place: str, points: int | None) -> Wound:
    """A copy, with the blows and the points that it should have."""
    fresh = untouched(play, victim, wound)
    blows = wound.blows or ()
    kept = [crippling.capped(play, victim, wound.place, blow.points) for blow in blows]
    growth = max(0, wound.points - sum(kept))  # what came by no blow
    right = copy(wound)
    if points is None:
        points = wound.points
        right.blows = _carried(play, owner, place, blows, kept)
        _tell_of_excess(play, victim, blows, right.blows)
    else:
        right.blows = _resized(blows, kept, max(0, points - growth))
    right.points = points
    dealt = sum(crippling.capped(play, owner, place, blow.points) for blow in right.blows)
    if right.blows and (fresh or owner is not victim or place != wound.place):
        right.points = min(points, growth + dealt)
    if right.points < points:
        crippling.tell_of_cap(play, owner, place, max(blow.points for blow in right.blows))
    if not fresh:
        right.peak = max(wound.peak, right.points)
    else:
        right.peak = max(right.points, dealt)
    put(right, place)
    return right


def _carried(play: Play, owner: Character, place: str, blows: tuple[Dealt, ...], kept: list[int]) -> tuple[Dealt, ...]:
    """What a cap took stays lost. It still counts toward severing where the blow meets a cap again."""
    limit = play.damage.limit(play, owner, place)
    return tuple(
        blow if limit is not None and points >= limit else blow._replace(points=points)
        for blow, points in zip(blows, kept, strict=True)
    )


def _tell_of_excess(play: Play, victim: Character, blows: tuple[Dealt, ...], carried: tuple[Dealt, ...]) -> None:
    whole = sum(blow.points for blow in blows)
    if whole > sum(blow.points for blow in carried):
        words = Phrase("correction-capped", points=whole)
        play.notice("remark", victim, words=words)


def _resized(blows: tuple[Dealt, ...], kept: list[int], total: int) -> tuple[Dealt, ...]:
    """The latest blow takes the difference, and then the one before it."""
    resized = []
    for blow, points in zip(blows[:-1], kept, strict=False):
        resized.append(blow if points <= total else blow._replace(points=total))
        total = max(0, total - points)
    return (*resized, *(blow._replace(points=total) for blow in blows[-1:]))


def put(wound: Wound, place: str) -> None:
    if place == wound.place:
        return
    wound.place = place
    wound.spread_to = None
    wound.exposed = wound.whole_body
    wound.untyped = False
    wound.cause = exposure.usual_cause(wound.type) if wound.whole_body else None
