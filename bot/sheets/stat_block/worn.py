"""DR that a block gives only with the armour that it names: `Leather Armor DR 2`, `Jacket (DR 1, arms & torso)`."""

import re
from typing import NamedTuple

from bot.rules.model.body.bodies import Body
from bot.sheets.stat_block.dr import LAYER, places_in
from bot.sheets.stat_block.words import any_of, folded, says, trimmed

_WORDS = r"[^\W\d][^,;:.()…]{0,60}?"


class WornArmour(NamedTuple):
    written: str
    dr: str  # as a block's own is written


def worn_in(line: str, body: Body) -> list[WornArmour]:
    """A piece counts if it gives its places or is a whole suit. A shield's DR is its own."""
    dr = rf"{any_of('word', 'dr')}:? (?P<figure>{LAYER})"
    bracketed = rf"(?P<name>{_WORDS}) \((?:[a-z]{{2}} [0-9], )?{dr}(?:[,;]? (?P<places>[^()0-9]{{1,60}}))?\)"
    bare = rf"(?P<name>{_WORDS}),? {dr}(?: \((?P<places>[^()0-9]{{1,60}})\))?(?=[;.]|$)"
    plain = folded(line)
    found = []
    for pattern in (bracketed, bare):
        for piece in re.finditer(rf"(?:^|(?<=[,;:.…] )){pattern}", plain):
            name, places = piece["name"], piece["places"]
            if says(name, "shield") or (pattern == bare and not says(name.split()[-1], "suit")):
                continue
            if places_in(places, body) if places else _is_a_suit(name, body):
                figure = f"{piece['figure']} ({places})" if places else piece["figure"]
                found.append(WornArmour(trimmed(line[slice(*piece.span())]), figure))
    return found


def _is_a_suit(name: str, body: Body) -> bool:
    """`Leg Armor` is none."""
    others = [word for word in name.split() if not says(word, "suit")]
    return says(name, "suit") and not any(places_in(word, body) for word in others)
