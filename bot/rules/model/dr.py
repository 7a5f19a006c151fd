"""The armour on a sheet: in layers, split, flexible, or good against one source."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from bot.rules.model import traits
from bot.rules.model.body.bodies import Body
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import EVERYWHERE, MAX_DR, SKULL_BONE, DamageType, Layering, Sheet
from bot.rules.model.written_dr import DrLayer, read_dr
from bot.text import quoted

BALLISTIC_TL = 6  # from here a split is ballistic cloth, and before it mail
UNSPLIT_TYPES: tuple[DamageType, ...] = ("imp", "burn", "cor", "tox")  # those that a split does not name
ONE_LAYER = Layering()


@dataclass(slots=True)
class PlaceDr:
    """One place's armour. `rigid` is None if none of it is flexible."""

    general: int
    against: dict[DamageType, int] = field(default_factory=dict)
    rigid: int | None = None
    layering: Layering = ONE_LAYER


def _total(layers: Iterable[DrLayer]) -> tuple[int, int | None]:
    """The larger figure, and the smaller if there is one."""
    highs, lows = zip(*((layer.high, layer.low) for layer in (DrLayer(0, 0), *layers)), strict=True)
    high = min(sum(highs), MAX_DR)
    return high, sum(lows) if sum(lows) < high else None


def stacked(layers: Sequence[DrLayer]) -> PlaceDr:
    """One over another, with only crushing set against the smaller figure of a split."""
    general, low = _total(layers)
    protection = PlaceDr(general, {} if low is None else {"cr": low})
    if any(layer.flexible for layer in layers):
        protection.rigid, rigid_low = _total(layer for layer in layers if not layer.flexible)
        protection.layering = Layering(rigid_low=rigid_low)
    # Wear is one figure, so layers that wear at different rates all go at that of the thickest.
    if ablating := [layer for layer in layers if layer.ablation]:
        firm, firm_low = _total(layer for layer in layers if not layer.ablation)
        ablation = max(ablating, key=lambda layer: layer.high).ablation
        protection.layering = replace(protection.layering, ablation=ablation, firm=firm, firm_low=firm_low)
    return protection


def read_typed_dr(text: str, tl: int) -> PlaceDr:
    """As it is typed, so all of it must be understood."""
    written = read_dr(text)
    protection = stacked(written.layers)
    if written.unread or not written.layers or protection.general + SKULL_BONE > MAX_DR:
        raise Refusal("trait-dr-unread", typed=quoted(text), most=MAX_DR - SKULL_BONE)
    if protection.against and tl >= BALLISTIC_TL:
        protection.against |= dict.fromkeys(UNSPLIT_TYPES, protection.against["cr"])
    return protection


def take_off(sheet: Sheet, key: str) -> None:
    """All that is under one key of `Sheet.dr`."""
    for figures in (sheet.dr, sheet.typed_dr, sheet.rigid_dr, sheet.layering):
        figures.pop(key, None)


def put_on_place(sheet: Sheet, key: str, protection: PlaceDr) -> None:
    """Replaces the armour under one key of `Sheet.dr`. A place's own bone is added here."""
    bone = sheet.body.own_dr(key)
    take_off(sheet, key)
    sheet.dr[key] = protection.general + bone
    if protection.against:
        sheet.typed_dr[key] = {kind: dr + bone for kind, dr in protection.against.items()}
    if protection.rigid is not None:
        sheet.rigid_dr[key] = protection.rigid + bone
    if protection.layering != ONE_LAYER:
        sheet.layering[key] = protection.layering


def change_body(sheet: Sheet, body: Body) -> None:
    """The armour stays as it is, over whatever bone the new body has."""
    for key in sheet.dr | sheet.typed_dr | sheet.rigid_dr:
        gain = body.own_dr(key) - sheet.body.own_dr(key)
        for figures in (sheet.dr, sheet.rigid_dr):
            if key in figures:
                figures[key] = within_limits(figures[key] + gain)
        if key in sheet.typed_dr:
            sheet.typed_dr[key] = {kind: within_limits(dr + gain) for kind, dr in sheet.typed_dr[key].items()}
    sheet.body = body


def within_limits(dr: int) -> int:
    return min(MAX_DR, max(0, dr))


def layering_at(sheet: Sheet, place: str) -> Layering:
    return sheet.layering.get(sheet.armoured_as(place), ONE_LAYER)


def meets_the_lower(sheet: Sheet, place: str, against: DamageType | None) -> bool:
    """Whether a damage type meets the smaller figure of a split."""
    return sheet.dr_at(place, against) == sheet.dr_at(place, "cr") < sheet.dr_at(place)


def flexible_at(sheet: Sheet, place: str, against: DamageType | None = None) -> int:
    """How much of `Sheet.dr_at` is flexible. The rest is rigid."""
    whole = sheet.dr_at(place, against)
    bone = sheet.body.own_dr(place)
    key = sheet.armoured_as(place)
    if key in sheet.rigid_dr:
        rigid = sheet.rigid_dr[key] + (bone if key == EVERYWHERE else 0)
        rigid_low = layering_at(sheet, place).rigid_low
        if rigid_low is not None and meets_the_lower(sheet, place, against):
            rigid = rigid_low + bone
        return max(whole - rigid, 0)
    if key == EVERYWHERE and traits.has(sheet, "tough skin"):
        return whole - bone
    return 0


def dr_against_source(sheet: Sheet, source: str | None) -> int:
    """DR that adds to any place's when a blow's named source is the one that it is limited to."""
    return sum(dr for limit, dr in sheet.source_dr.items() if traits.covers(limit, source))
