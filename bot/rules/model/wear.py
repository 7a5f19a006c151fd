"""What is left of armour that has worn. Wear is one figure for each place, and never takes bone."""

from typing import NamedTuple, get_args

from bot.rules.model.character import Character
from bot.rules.model.dr import layering_at, meets_the_lower
from bot.rules.model.sheet import Ablation, DamageType, Sheet

_TYPES: tuple[DamageType | None, ...] = (None, *get_args(DamageType))
_ABLATIONS: tuple[Ablation, ...] = get_args(Ablation)


class Worn(NamedTuple):
    """One place's armour against one kind of blow."""

    lost: int
    ablative: int  # the part of what is left that blows can still wear away


def armour_at(sheet: Sheet, place: str) -> tuple[int, ...]:
    """Unworn and without bone, against each type of damage."""
    bone = sheet.body.own_dr(place)
    return tuple(max(0, sheet.dr_at(place, type) - bone) for type in _TYPES)


def thickest(sheet: Sheet, place: str) -> int:
    """The most that a place can lose."""
    return max(armour_at(sheet, place)) + max(sheet.source_dr.values(), default=0)


def ablation_of(sheet: Sheet) -> Ablation | None:
    """What the traits say of all its DR."""
    return next((name for name in _ABLATIONS if name in sheet.traits), None)


def ablation_at(sheet: Sheet, place: str) -> Ablation | None:
    return layering_at(sheet, place).ablation or ablation_of(sheet)


def ablating(sheet: Sheet, place: str) -> int:
    """The most that a place can lose to anything but corrosion."""
    if ablation_at(sheet, place) is None:
        return 0
    return max(0, thickest(sheet, place) - layering_at(sheet, place).firm)


def worn(character: Character, place: str, against: DamageType | None = None, limited: int = 0) -> Worn:
    """`limited` is the DR that the blow's source meets besides. Layers that ablate go before those that do not."""
    sheet = character.sheet
    wear = character.wear.get(place, 0)
    armour = max(0, sheet.dr_at(place, against) - sheet.body.own_dr(place)) + limited
    if ablation_at(sheet, place) is None:
        return Worn(min(wear, armour), 0)
    layering = layering_at(sheet, place)
    firm = layering.firm
    if layering.firm_low is not None and meets_the_lower(sheet, place, against):
        firm = layering.firm_low
    firm = min(firm, armour)
    ablative = max(0, armour - firm - wear)
    corroded = min(firm, max(0, wear - ablating(sheet, place)))
    return Worn(armour - firm - ablative + corroded, ablative)


def dr_left(character: Character, place: str) -> int:
    dr = character.sheet.dr_at(place)
    return dr - worn(character, place).lost if place in character.wear else dr
