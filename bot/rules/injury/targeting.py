"""Where a blow lands, and the wound that it joins."""

from typing import NamedTuple

from bot.rules.injury import protection, striking, wounding, wounds
from bot.rules.injury.blow import Blow
from bot.rules.injury.damage import BlowType
from bot.rules.injury.protection import Cover
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import LARGE_AREA, RANDOM, WHOLE_BODY
from bot.rules.model.character import Character
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.wound import Wound
from bot.text import respelled


class Spot(NamedTuple):
    place: str
    type: BlowType
    wound: Wound | None = None
    cause: str | None = None  # of a whole-body wound
    large_area: bool = False

    def bruised(self) -> "Spot":
        """Blunt trauma joins only a crushing wound."""
        if self.wound and self.wound.type != "cr":
            return self._replace(wound=None)
        return self

    def cover(self, play: Play, victim: Character, blow: Blow) -> Cover:
        if blow.dr is not None:
            return Cover(blow.dr)
        if self.large_area:
            return protection.over_large_area(play, victim, self.type, blow.sources)
        if self.place != WHOLE_BODY:
            return protection.at(victim.sheet, self.place, self.type, blow.sources)
        # Armour keeps off flame, acid and blows, but not poison, disease or the weather.
        if self.type in ("burn", "cor"):
            return protection.at(victim.sheet, victim.body.trunk, self.type, blow.sources)
        if self.type in ("tox", "fat") or blow.cause or self._joins_a_named_exposure():
            return Cover()
        return protection.over_large_area(play, victim, self.type, blow.sources)

    def _joins_a_named_exposure(self) -> bool:
        return self.wound is not None and self.wound.cause != striking.usual_cause(self.wound.type)


def find_spot(play: Play, victim: Character, blow: Blow) -> Spot:
    aim = blow.aim_at(victim)
    typed = blow.damage.type
    wound = None if blow.into is None else _wound_to_enlarge(victim, blow, blow.into)
    place = wound.place if wound else _place(play, victim, aim, blow.cause)
    cause = None
    if place == WHOLE_BODY and typed != "fat":
        cause = blow.cause or striking.usual_cause(typed or "cr")
        wound = wound or striking.exposure(play, victim, cause, typed)
    own_type = wound.type if wound and wound.type != "blood" and wound.type != "fluid" else "cr"
    return Spot(place, typed or own_type, wound, cause, aim == LARGE_AREA)


def _wound_to_enlarge(victim: Character, blow: Blow, number: int) -> Wound:
    wound = victim.wound(number)
    if wound.drained:
        raise Refusal("damage-into-drain", wound=number, cause=wounds.cause_words(wound.cause))
    striking.must_have(victim, wound.place)
    aim = blow.aim_at(victim)
    place = victim.body.trunk if aim == LARGE_AREA else aim
    if place not in (None, wound.place) or blow.cause:
        raise Refusal("damage-into-elsewhere", wound=number, place=place_name(wound.place))
    if blow.damage.type not in (None, wound.type) and not wound.untyped:
        raise Refusal("damage-into-other-type", wound=number, type=respelled("damage", wound.type))
    return wound


def _place(play: Play, victim: Character, aim: str | None, cause: str | None) -> str:
    if cause and aim not in (None, WHOLE_BODY):
        raise Refusal("damage-cause-with-place")
    if aim == RANDOM:
        return wounding.random_place(play, victim)
    if aim == LARGE_AREA:
        return victim.body.trunk
    place = aim or (WHOLE_BODY if cause else victim.body.trunk)
    striking.must_have(victim, place)
    return place
