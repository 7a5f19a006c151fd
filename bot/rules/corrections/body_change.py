"""A character whose body changes, by an edit, a trait or a new import."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from bot.rules.injury import crippling, infection, wear
from bot.rules.model.body.bodies import Body
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import place_on
from bot.rules.model.character import Character, Due
from bot.rules.model.play import Play
from bot.rules.model.sheet import EVERYWHERE, Sheet
from bot.rules.model.wear import armour_at
from bot.rules.model.wound import Wound
from bot.text import Phrase, listed


@dataclass(slots=True)
class BodyChange:
    """What a change of body did to one character."""

    character: Character
    moved: list[int] = field(default_factory=list)  # the wounds that went to the trunk
    mended: list[str] = field(default_factory=list)  # the parts that are lost or crippled no more


@contextmanager
def changing_body(play: Play, character: Character) -> Iterator[BodyChange]:
    """Whatever is done to the sheet in here, all that they bear is on their new body afterwards, or is told of."""
    before = character.body
    change = BodyChange(character)
    maimed = _maimed(play, character)
    places = {wound.number: wound.place for wound in character.wounds}
    idle = _idle_armour(character.sheet, before)
    # What a limb's cap took off a blow must not come back if a correction deals it again on the torso.
    taken = {
        wound.number: [crippling.capped(play, character, wound.place, blow.points) for blow in wound.blows or ()]
        for wound in character.wounds
    }
    worn = {place: armour_at(character.sheet, place) for place in character.wear}
    yield change
    _renew_armour(play, character, worn)
    if character.body == before:
        return
    _forget_parts(play, character)
    for wound in character.wounds:
        _move(play, character, wound, taken[wound.number])
        if wound.spread_to:
            wound.spread_to = infection.reach_on(character, wound, before)
    _move_effects(character)
    change.moved = [wound.number for wound in character.wounds if wound.place != places[wound.number]]
    still_maimed = _maimed(play, character)
    change.mended = [part for part in maimed if part not in still_maimed]
    if keys := [key for key in _idle_armour(character.sheet, character.body) if key not in idle]:
        play.notice("remark", character, words=Phrase("body-armour-idle", places=listed(map(place_name, keys))))


def _renew_armour(play: Play, character: Character, worn: dict[str, tuple[int, ...]]) -> None:
    """Other armour is whole. The same armour keeps its wear, even if it was typed or imported again."""
    gone = [place for place in worn if place not in character.body.places]
    changed = [place for place in worn if place not in gone and armour_at(character.sheet, place) != worn[place]]
    wear.forget(character, gone + changed)
    if changed:
        play.notice("remark", character, words=Phrase("armour-renewed", places=listed(map(place_name, changed))))


def _maimed(play: Play, character: Character) -> list[str]:
    lost = [each.part for each in character.losses]
    crippled = [each.part for each in character.cripplings]
    return list(dict.fromkeys([*lost, *crippled, *play.damage.crippled(play, character)]))


def _idle_armour(sheet: Sheet, body: Body) -> list[str]:
    worn = {EVERYWHERE, *(key for place in body.places for key in body.armour_keys(place))}
    return [key for key in sheet.dr | sheet.typed_dr if key not in worn]


def _move(play: Play, character: Character, wound: Wound, taken: list[int]) -> None:
    place = place_on(character.body, wound.place)
    if place == wound.place:
        return
    play.notice("relocated", character, wound, place=place, words=place_name(wound.place))
    wound.place = place
    if wound.blows:
        blows = zip(wound.blows, taken, strict=True)
        wound.blows = tuple(blow._replace(points=points, maimed=False) for blow, points in blows)


def _forget_parts(play: Play, character: Character) -> None:
    parts = set(character.body.places) - {character.body.trunk}
    maimed = [each.part for each in character.losses] + [each.part for each in character.cripplings]
    if gone := [part for part in dict.fromkeys(maimed) if part not in parts]:
        words = Phrase("body-maims-gone", parts=listed(map(place_name, gone)), count=len(gone))
        play.notice("remark", character, words=words)
    character.losses = [each for each in character.losses if each.part in parts]
    character.cripplings = [each for each in character.cripplings if each.part in parts]
    character.mending = [each for each in character.mending if each.part in parts]
    if death := character.death:
        character.death = replace(death, stumps=tuple(part for part in death.stumps if part in parts))


def _move_effects(character: Character) -> None:
    body = character.body
    for effect in character.lasting:
        effect.place = place_on(body, effect.place)
    character.due = list(_on(body, character.due))
    if character.waived:
        character.waived = _on(body, character.waived)
    if death := character.death:
        character.death = replace(death, due=_on(body, death.due))


def _on(body: Body, rolls: Iterable[Due]) -> tuple[Due, ...]:
    return tuple(replace(roll, place=roll.place and place_on(body, roll.place)) for roll in rolls)
