"""Lists, mobs and ranges of characters, as people type them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from bot.rules.model.refusal import Refusal
from bot.state import names
from bot.state.documents import ID_PATTERN
from bot.state.listings import Listing
from bot.text import quoted
from bot.text.meanings import any_word, is_word, words

Listings = Mapping[str, tuple[str, Listing]]  # by folded name

# Discord sends a suggestion's label, `Bandit* (all 6)`, when a command is edited or pasted.
_STARRED = re.compile(r"(.+?) ?\*(?: \(\D*\d+\D*\))?")
MAX_YARDS = 10_000


@dataclass(slots=True)
class Group:
    """`absent` names the stretches of a range in which there is nobody."""

    members: list[Listing] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    yards: dict[str, int] = field(default_factory=dict)  # from an explosion, by id


def _range(folded: str) -> re.Match[str] | None:
    return re.fullmatch(rf"(.+?) ?(\d{{1,6}}) ?(?:-|{any_word('to')}) ?(\d{{1,6}})", folded)


def _distance(typed: str) -> re.Match[str] | None:
    at = rf"(?:\s+{any_word('at')}\s*|\s*@\s*)"
    return re.fullmatch(rf"(.*\S){at}([-+]?\.?\d[\d./]*)\s*([^\W\d_]*)\.?\s*", typed, re.IGNORECASE)


def one(listings: Listings, typed: str) -> Listing:
    if re.fullmatch(ID_PATTERN, typed):
        for _, listing in listings.values():
            if listing.id == typed:
                return listing
        raise Refusal("name-gone")
    return names.pick(typed, listings, "character")


def mob(listings: Listings, base: str) -> list[Listing]:
    """The numbered characters of one folded name."""
    member = re.compile(rf"{re.escape(base)} \d+")
    members = [listing for key, (_, listing) in listings.items() if member.fullmatch(key)]
    return sorted(members, key=lambda listing: names.in_order(listing.name))


def number_of(member: Listing) -> int:
    return int(names.fold(member.name).rpartition(" ")[2])


def read(listings: Listings, typed: str, *, distances: bool = False) -> Group:
    """A comma list of names, mobs (`Bandits`, `Bandit*`) and ranges (`Bandit 2-4`), with nobody in it twice."""
    whole = Group()
    named_by: dict[str, str] = {}
    for item in _items(listings, typed):
        key = names.fold(item)
        if named_by and key.isdecimal() and key not in listings:
            raise Refusal("name-only-a-number", typed=quoted(item))
        group = _distant_item(listings, item) if distances else _item(listings, item)
        for listing in group.members:
            if listing.id in named_by:
                raise Refusal("name-twice", name=listing.name, first=quoted(named_by[listing.id]), second=quoted(item))
            named_by[listing.id] = item
        whole.members += group.members
        whole.absent += group.absent
        whole.yards |= group.yards
    return whole


def _items(listings: Listings, typed: str) -> list[str]:
    if names.fold(typed) in listings:
        return [typed]
    first, *rest = re.split(r"([,;])", typed)
    items = [first]
    for separator, piece in zip(rest[::2], rest[1::2], strict=True):
        if _one_name(listings, items[-1], separator, piece) or _one_name(listings, items[-1], separator, _near(piece)):
            items[-1] += separator + piece
        else:
            items.append(piece)
    return [item.strip() for item in items if item.strip()] or [typed]


def _one_name(listings: Listings, before: str, separator: str, after: str) -> bool:
    """Whether a comma is part of somebody's name, and so divides nothing."""
    joined = names.fold(before + separator + after)
    if joined in listings:
        return True
    if not after.strip() or (names.fold(before) in listings and names.fold(after) in listings):
        return False
    if _whole_mob(listings, joined) or ((span := _range(joined)) and mob(listings, span[1])):
        return True
    return any(names.begins(key, joined) for key in listings)


def _near(typed: str) -> str:
    """Without its distance."""
    distant = _distance(typed)
    return distant[1] if distant else typed


def _distant_item(listings: Listings, typed: str) -> Group:
    """`Bob at 3`, unless that is somebody's name."""
    distant = _distance(typed)
    key = names.fold(typed)
    if distant is None or key in listings:
        return _item(listings, typed)
    if names.fold(distant[1]) not in listings and any(names.begins(name, key) for name in listings):
        return _item(listings, typed)
    if (span := _range(key)) and mob(listings, span[1]):
        raise Refusal("damage-range-or-distance", typed=quoted(typed))
    yards = distant[2]
    in_yards = not distant[3] or is_word(distant[3], "yards")
    if not in_yards or not yards.isdecimal() or len(yards) > len(str(MAX_YARDS)) or int(yards) > MAX_YARDS:
        raise Refusal("damage-distance-unread", typed=quoted(typed), most=MAX_YARDS)
    group = _item(listings, distant[1])
    group.yards = {member.id: int(yards) for member in group.members}
    return group


def _item(listings: Listings, typed: str) -> Group:
    key = names.fold(typed)
    if key in listings:
        return Group([listings[key][1]])
    if (span := _range(key)) and (members := mob(listings, span[1])):
        return _stretch(members, range(int(span[2]), int(span[3]) + 1), typed)
    if members := _whole_mob(listings, key):
        if other := next((name for folded, (name, _) in listings.items() if names.begins(folded, key)), None):
            base = _base(members[0])
            raise Refusal("name-or-mob", typed=quoted(typed), other=other, mob=base)
        return Group(members)
    if len(members := mob(listings, key)) > 1:
        raise Refusal("name-is-a-mob", typed=quoted(typed), member=members[0].name, mob=typed)
    return Group([one(listings, typed)])


def _whole_mob(listings: Listings, key: str) -> list[Listing]:
    """`orc*`, `orcs` or `all orcs`. A mob's own name may begin with `all`, so the fullest reading comes first."""
    bases = []
    for name in dict.fromkeys([key, *(key.removeprefix(f"{every} ") for every in words("all"))]):
        if starred := _STARRED.fullmatch(name):
            bases.append(starred[1])
        if name != key:
            bases.append(name)
        bases += [name.removesuffix(ending) for ending in reversed(words("plural")) if name.endswith(ending)]
    if mob(listings, key):  # a mob called Guards is not the plural of one called Guard
        return []
    return next((members for base in bases if (members := mob(listings, base))), [])


def _base(member: Listing) -> str:
    return member.name.rpartition(" ")[0]


def _stretch(members: list[Listing], numbers: range, typed: str) -> Group:
    within = [listing for listing in members if number_of(listing) in numbers]
    if not within:
        raise Refusal("name-empty-range", typed=quoted(typed), first=members[0].name, last=members[-1].name)
    edges = [numbers.start - 1, *map(number_of, within), numbers.stop]
    gaps = [range(before + 1, after) for before, after in pairwise(edges)]
    return Group(within, [f"{_base(members[0])} {_spell(gap)}" for gap in gaps if gap])


def _spell(numbers: range) -> str:
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}-{numbers[-1]}"
