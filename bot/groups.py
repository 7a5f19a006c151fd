"""Lists, mobs and ranges of characters, as people type them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from bot import names
from bot.documents import ID_PATTERN, Seat
from bot.rules.refusal import Refusal, quoted

Seats = Mapping[str, tuple[str, Seat]]  # by folded name

_RANGE = re.compile(r"(.+?) ?(\d{1,6}) ?(?:-|to) ?(\d{1,6})")
# Discord sends a suggestion's label, `Bandit* (all 6)`, when a command is edited or pasted.
_STARRED = re.compile(r"(.+?) ?\*(?: \(all \d+\))?")


@dataclass(slots=True)
class Group:
    """`absent` words the stretches of a range in which there is nobody."""

    members: list[Seat] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)


def one(seats: Seats, typed: str) -> Seat:
    if re.fullmatch(ID_PATTERN, typed):
        for _, seat in seats.values():
            if seat.id == typed:
                return seat
        raise Refusal("That character is no longer in the campaign.")
    advice = "/character list shows who is here, and /character add makes someone new."
    return names.pick(typed, seats, "character", advice)


def mob(seats: Seats, base: str) -> list[Seat]:
    """The numbered characters of one folded name."""
    member = re.compile(rf"{re.escape(base)} \d+")
    members = [seat for key, (_, seat) in seats.items() if member.fullmatch(key)]
    return sorted(members, key=lambda seat: names.in_order(seat.name))


def number_of(member: Seat) -> int:
    return int(names.fold(member.name).rpartition(" ")[2])


def read(seats: Seats, typed: str) -> Group:
    """A comma list of names, mobs (`Bandits`, `Bandit*`) and ranges (`Bandit 2-4`), with nobody in it twice."""
    whole = Group()
    named_by: dict[str, str] = {}
    for item in _items(seats, typed):
        key = names.fold(item)
        if named_by and key.isdecimal() and key not in seats:
            raise Refusal(f"{quoted(item)} is only a number. Give each their name, such as Bandit 1, Bandit 3.")
        group = _item(seats, item)
        for seat in group.members:
            if seat.id in named_by:
                raise Refusal(
                    f"{seat.name} is named twice, by {quoted(named_by[seat.id])} and by {quoted(item)}. "
                    "Name each once. To do it to them twice, give the command again."
                )
            named_by[seat.id] = item
        whole.members += group.members
        whole.absent += group.absent
    return whole


def _items(seats: Seats, typed: str) -> list[str]:
    if names.fold(typed) in seats:
        return [typed]
    first, *rest = re.split(r"([,;])", typed)
    items = [first]
    for mark, piece in zip(rest[::2], rest[1::2], strict=True):
        if _one_name(seats, items[-1], mark, piece):
            items[-1] += mark + piece
        else:
            items.append(piece)
    return [item.strip() for item in items if item.strip()] or [typed]


def _one_name(seats: Seats, before: str, mark: str, after: str) -> bool:
    """Whether a comma is part of somebody's name, and so divides nothing."""
    joined = names.fold(before + mark + after)
    if joined in seats:
        return True
    if not after.strip() or (names.fold(before) in seats and names.fold(after) in seats):
        return False
    if _whole_mob(seats, joined) or ((span := _RANGE.fullmatch(joined)) and mob(seats, span[1])):
        return True
    return any(names.begins(key, joined) for key in seats)


def _item(seats: Seats, typed: str) -> Group:
    key = names.fold(typed)
    if key in seats:
        return Group([seats[key][1]])
    if (span := _RANGE.fullmatch(key)) and (members := mob(seats, span[1])):
        return _stretch(members, range(int(span[2]), int(span[3]) + 1), typed)
    if members := _whole_mob(seats, key):
        if other := next((name for folded, (name, _) in seats.items() if names.begins(folded, key)), None):
            base = _base(members[0])
            raise Refusal(f"{quoted(typed)} could be {other} or every {base}. Type more of the name, or {base}*.")
        return Group(members)
    if len(members := mob(seats, key)) > 1:
        raise Refusal(f"{quoted(typed)} is a mob. Name one, such as {members[0].name}, or all with {typed}*.")
    return Group([one(seats, typed)])


def _whole_mob(seats: Seats, key: str) -> list[Seat]:
    """`orc*`, `orcs` or `all orcs`. A mob's own name may begin with `all`, so the fullest reading comes first."""
    bases = []
    for words in dict.fromkeys([key, key.removeprefix("all ")]):
        if starred := _STARRED.fullmatch(words):
            bases.append(starred[1])
        if words != key:
            bases.append(words)
        if words.endswith("s"):
            bases.append(words.removesuffix("s"))
    if mob(seats, key):  # a mob called Guards is not the plural of one called Guard
        return []
    return next((members for base in bases if (members := mob(seats, base))), [])


def _base(member: Seat) -> str:
    return member.name.rpartition(" ")[0]


def _stretch(members: list[Seat], numbers: range, typed: str) -> Group:
    within = [seat for seat in members if number_of(seat) in numbers]
    if not within:
        raise Refusal(f"Nobody is in {quoted(typed)}. That mob runs from {members[0].name} to {members[-1].name}.")
    edges = [numbers.start - 1, *map(number_of, within), numbers.stop]
    gaps = [range(before + 1, after) for before, after in pairwise(edges)]
    return Group(within, [f"{_base(members[0])} {_spell(gap)}" for gap in gaps if gap])


def _spell(numbers: range) -> str:
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}-{numbers[-1]}"
