"""From a damage roll, through armour and the wounding multiplier, to what the damage model is handed."""

from fractions import Fraction
from math import floor

from bot.rules.injury.damage import TYPE_NAMES, Damage
from bot.rules.model import body, traits
from bot.rules.model.character import Character
from bot.rules.model.events import Modifier, Reckoning
from bot.rules.model.play import Play
from bot.rules.model.sheet import DamageType, Sheet
from bot.rules.model.tables import TRAITS
from bot.rules.model.tally import Tally, spell_fraction

_ONE = Fraction(1)
_ROWS = {"groin": "torso", "head": "face", **dict.fromkeys(body.LIMB_PARTS, "limb")}


def counts_as(sheet: Sheet, place: str) -> str:
    """The kind of place that a hit counts as, for a body that may lack a brain or vitals."""
    kind = body.kind_of(place)
    if kind == "head" or (kind in ("skull", "eye") and traits.has(sheet, "no brain")):
        return "face"
    if kind in ("vitals", "groin") and traits.has(sheet, "no vitals"):
        return "torso"
    return kind


def roll_damage(play: Play, victim: Character, damage: Damage, type: DamageType, secret: bool = False) -> Tally:
    if not damage.dice:
        tally = Tally(max(0, damage.adds), TYPE_NAMES[type])
    else:
        rolled = play.throw("damage", victim, count=damage.dice, adds=damage.adds, secret=secret)
        tally = Tally(rolled, TYPE_NAMES[type])
    tally.multiply(damage.times, "as typed")
    if damage.dice:
        tally.at_least(0 if type == "cr" else 1, "the least a roll does")
    if secret and len(tally.steps) > 1:
        # A multiplier, or a roll below zero, would give part of the expression away.
        play.tell(Reckoning(of="Damage", steps=tuple(tally.steps), secret=True), victim)
        return Tally(tally.amount, TYPE_NAMES[type])
    return tally


def pass_armour(tally: Tally, dr: int, divisor: Fraction | None) -> None:
    if divisor is None:
        name, stopped = "", 0
    elif divisor == 1:
        name, stopped = "DR", dr
    else:
        dr = max(dr, 1) if divisor < 1 else dr
        name, stopped = f"DR ({dr} ÷ {spell_fraction(divisor)})", floor(dr / divisor)
    tally.add(-stopped, name)
    tally.at_least(0, "nothing got through")


def aim(play: Play, tally: Tally, sheet: Sheet, place: str, type: DamageType, tight_beam: bool) -> None:
    """Set the multiplier for this type of damage to this place on this body."""
    kind, rows = counts_as(sheet, place), play.edition.table.wounding
    tally.multiplier = rows.get(_ROWS.get(kind, kind), {}).get(type) or rows["torso"].get(type, _ONE)
    tally.reason = f"{TYPE_NAMES[type]} to the {kind}"
    if tight_beam and kind == "vitals":
        tally.multiplier, tally.reason = Fraction(2), "tight beam to the vitals"
    for name in sheet.traits:
        if type in TRAITS[name].wounding and kind not in ("skull", "eye", "vitals"):
            tally.multiplier, tally.reason = TRAITS[name].wounding[type], f"{TYPE_NAMES[type]}, {name}"
    diffuse(tally, sheet, type)


def diffuse(tally: Tally, sheet: Sheet, type: DamageType) -> None:
    if traits.has(sheet, "diffuse"):
        tally.ceiling = Modifier("Diffuse", 1 if type == "imp" or type.startswith("pi") else 2)


def random_place(play: Play, victim: Character) -> str:
    """A hit on a part that is gone lands on the stump."""
    total = play.throw("the location", victim, count=3)
    place = next(place for most, place in play.edition.table.random_place.items() if total <= most)
    if place in body.PAIRED:
        place = f"{body.SIDES[play.throw('the side', victim, cuts=(3, 6)) > 3]} {place}"
    return victim.nearest_left(place)
