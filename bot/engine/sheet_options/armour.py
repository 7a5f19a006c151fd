"""Armour as it is typed: `torso 12/5* + 23 ablative, left arm 3 vs cut`."""

from typing import NamedTuple

from bot.engine.sheet_options.lists import read_items
from bot.rules import Refusal, Sheet, parse_damage
from bot.rules.injury.damage import Damage
from bot.rules.model.anatomy import body_of
from bot.rules.model.body import places
from bot.rules.model.body.bodies import Body
from bot.rules.model.dr import PlaceDr, put_on_place, read_typed_dr, take_off
from bot.rules.model.sheet import (
    MAX_DR,
    OTHER_PIERCING,
    SKULL_BONE,
    DamageType,
)
from bot.text import quoted, term

_ARMOUR = (
    r"\s*(?P<name>\D+?(?:\d{1,3}(?=[\s:=]))??)[\s:=-]*"
    r"(?P<level>(?P<first>\d{1,6})(?:[^\d+/\[]*[+/\[] ?\d{1,6})*\D*?)"
)


class _ArmourPiece(NamedTuple):
    keys: tuple[str, ...]  # of `Sheet.dr`
    singled: bool  # by a side or a number
    broad: bool  # it covers several kinds of place, as `head` does, or a wolf's `legs`
    protection: PlaceDr
    against: DamageType | None


def _read_type(typed: str) -> DamageType:
    damage = parse_damage(f"1 {typed}")
    if damage.type is None or damage.type == "fat" or damage != Damage(adds=1, type=damage.type):
        raise Refusal("character-armour-against", typed=quoted(typed))
    return damage.type


def _read_cover(body: Body, typed: str) -> tuple[tuple[str, ...], bool, bool]:
    """The keys that armour of this name goes under, and whether it is singled out and broad."""
    found, singled = places.named(body, typed)
    parts = [body.part(place) for place in found]
    helmeted = [body.part(inner) for place in found if body.role(place) == "head" for inner in body.children(place)]
    helmeted = [part for part in helmeted if part.role in ("skull", "face")]
    shared = len({part.kind for part in parts}) > 1
    if singled:
        keys = [part.name for part in helmeted or parts]
    elif shared:
        keys = [part.armoured_as or part.kind for part in parts]
    else:
        keys = [part.kind for part in helmeted or parts]
    return tuple(dict.fromkeys(keys)), singled, shared or bool(helmeted)


def _read_armour(body: Body, typed: str, tl: int) -> list[_ArmourPiece]:
    """The broadest first, so that no piece wipes out a narrower one that was typed before it."""
    pieces: dict[tuple[tuple[str, ...], DamageType | None], tuple[_ArmourPiece, str]] = {}
    for item in read_items(typed, term("example", "armour"), _ARMOUR):
        if places.no_one_place(item["name"]) or int(item["first"]) + SKULL_BONE > MAX_DR:
            raise Refusal("character-armour-unfit", limit=MAX_DR - 1)
        cover = _read_cover(body, item["name"])
        protection = read_typed_dr(item["level"], tl)
        against = _read_type(item["against"]) if item["against"] else None
        if against and protection != PlaceDr(protection.general):
            raise Refusal("character-armour-typed-plain", typed=quoted(item[0]))
        piece = _ArmourPiece(*cover, protection, against)
        first, figure = pieces.setdefault((piece.keys, against), (piece, item["level"]))
        if first.protection != protection:
            raise Refusal("character-armour-twice", place=quoted(item["name"]), first=figure, second=item["level"])
    return sorted((piece for piece, _ in pieces.values()), key=_narrowness)


def _narrowness(piece: _ArmourPiece) -> tuple[bool, ...]:
    return bool(piece.against), piece.singled, not piece.broad, piece.against in OTHER_PIERCING


def _narrower_keys(body: Body, key: str) -> list[str]:
    """Those that would hide this one: each arm's for `arm`, and the forelegs' and hind legs' for a wolf's `leg`."""
    found: list[str] = []
    for place in body.of_kind(key) or ([] if key in body else body.places):
        keys = body.armour_keys(place)
        if key in keys:
            found += keys[: keys.index(key)]
    return found


def _put_on_key(sheet: Sheet, key: str, piece: _ArmourPiece) -> None:
    """Armour with no side covers both."""
    narrower = _narrower_keys(sheet.body, key)
    if piece.against is None:
        for covered in narrower:
            take_off(sheet, covered)
        put_on_place(sheet, key, piece.protection)
        return
    for covered in (key, *(each for each in narrower if each in sheet.dr or each in sheet.typed_dr)):
        typed = sheet.typed_dr.setdefault(covered, {})
        for size in OTHER_PIERCING if piece.against == "pi" else ():
            typed.pop(size, None)
        typed[piece.against] = piece.protection.general + sheet.body.own_dr(key)


def put_on(sheet: Sheet, typed: str, tl: int) -> None:
    for piece in _read_armour(body_of(sheet), typed, tl):
        for key in piece.keys:
            _put_on_key(sheet, key, piece)
