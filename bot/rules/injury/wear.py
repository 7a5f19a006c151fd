"""Armour worn by blows and corrosion, and made whole again."""

from bot.rules.injury.armour import Cover
from bot.rules.injury.damage import BlowType
from bot.rules.injury.damage_table import DAMAGE
from bot.rules.model.body.place_names import place_name
from bot.rules.model.character import Character, HitWear
from bot.rules.model.play import Play
from bot.rules.model.wear import ablating, dr_left, thickest
from bot.text import Phrase, term

Causes = tuple[tuple[int, Phrase], ...]  # points of wear, each with its reason


def causes(victim: Character, cover: Cover, type: BlowType, rolled: int) -> Causes:
    """What a roll takes off the armour that it met, and why. It changes nothing."""
    if cover.place is None or not (cover.ablation or type == "cor"):
        return ()
    wear = victim.wear.get(cover.place, 0)
    found = []
    if cover.ablation:
        taken = min(rolled, cover.ablative) if cover.ablation == "Ablative" else rolled // DAMAGE.wear.semi_ablative
        taken = min(taken, ablating(victim.sheet, cover.place) - wear)
        found.append((taken, term("trait", cover.ablation)))
        wear += taken
    if type == "cor":
        taken = min(rolled // DAMAGE.wear.corrosion, thickest(victim.sheet, cover.place) - wear)
        found.append((taken, Phrase("armour-corrosion")))
    return tuple((points, reason) for points, reason in found if points > 0)


def wear_down(play: Play, victim: Character, cover: Cover, type: BlowType, rolled: int, hit: int | None = None) -> None:
    """After the blow. `hit` numbers it if it wounded."""
    found = causes(victim, cover, type, rolled)
    if cover.place is None or not found:
        return
    for points, reason in found:
        add(play, victim, cover.place, points, reason)
    if hit is not None:
        remember(victim, HitWear(hit, cover.place, sum(points for points, _ in found)))


def add(play: Play, victim: Character, place: str, points: int, reason: Phrase) -> None:
    """Or, if the points are negative, give back."""
    wear = victim.wear | {place: victim.wear.get(place, 0) + points}
    victim.wear = {each: lost for each, lost in wear.items() if lost > 0}
    words = Phrase(
        "armour-wears" if points > 0 else "armour-given-back",
        place=place_name(place),
        points=abs(points),
        reason=reason,
        left=dr_left(victim, place),
        whole=victim.sheet.dr_at(place),
    )
    play.notice("remark", victim, words=words)


def remember(victim: Character, latest: HitWear) -> None:
    """Only a hit whose wound is still there can be corrected."""
    hits = {blow.hit for wound in victim.wounds for blow in wound.blows or ()}
    victim.worn_by = tuple(each for each in (*victim.worn_by, latest) if each.hit in hits)


def forget(character: Character, places: list[str]) -> None:
    character.wear = {place: lost for place, lost in character.wear.items() if place not in places}
    character.worn_by = tuple(each for each in character.worn_by if each.place not in places)


def mend(play: Play, character: Character) -> None:
    places = list(character.wear)
    if places:
        forget(character, places)
        play.notice("remark", character, words=Phrase("armour-mended", places=tuple(map(place_name, places))))
