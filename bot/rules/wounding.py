"""From a damage roll, through armour and the wounding multiplier, to what the damage model is handed."""

from fractions import Fraction
from math import floor

from bot.rules import body, traits
from bot.rules.character import Character
from bot.rules.damage import TYPE_NAMES, Damage
from bot.rules.events import Modifier, Reckoning, Step
from bot.rules.play import Play
from bot.rules.sheet import DamageType, Sheet
from bot.rules.tables import TRAITS

_ONE = Fraction(1)
_ROWS = {"groin": "torso", "head": "face", **dict.fromkeys(body.LIMB_PARTS, "limb")}


def spell_fraction(value: Fraction) -> str:
    return f"{float(value):g}" if 100 % value.denominator == 0 else str(value)


class Tally:
    """A running amount, and the steps that led to it."""

    def __init__(self, amount: int, name: str) -> None:
        self.amount = amount
        self.steps = [Step("", "", name, amount)]
        self.multiplier, self.reason = _ONE, ""  # applied by the damage model, which knows how to round
        self.ceiling: Modifier | None = None

    def add(self, amount: int, name: str) -> None:
        if amount:
            self.amount += amount
            self.steps.append(Step("+" if amount > 0 else "−", str(abs(amount)), name, self.amount))

    def multiply(self, by: Fraction, name: str, *, up: bool = False) -> None:
        if by != 1 and self.amount > 0:
            whole, rest = divmod(self.amount * by.numerator, by.denominator)
            self.amount = whole + (up and rest > 0)
            rounding = f", rounded {'up' if up else 'down'}" if rest else ""
            self.steps.append(Step("×", spell_fraction(by), name + rounding, self.amount))

    def at_least(self, least: int, name: str) -> None:
        if self.amount < least:
            self.amount = least
            self.steps.append(Step("at least", "", name, least))

    def wound(self, *, up: bool) -> None:
        """Apply the wounding multiplier. What penetrated does at least 1."""
        if self.amount > 0:
            self.multiply(self.multiplier, self.reason, up=up)
            self.at_least(1, "it penetrated")
        if self.ceiling and self.amount > self.ceiling.value:
            self.amount = self.ceiling.value
            self.steps.append(Step("at most", "", self.ceiling.name, self.amount))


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
