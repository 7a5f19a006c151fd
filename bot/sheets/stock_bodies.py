"""Tells whether a file's body is one of the plans."""

import re
from collections.abc import Iterable
from functools import cache

from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import SMALL_ROLES
from bot.rules.model.body.place_names import body_name
from bot.rules.model.body.plans import PLAN_NAMES, plan
from bot.sheets.locations import EXTREMITY, TOTALS, FileLocation, Reading, every, plans
from bot.text import Language
from bot.text.phrase import say_in
from bot.text.typed import UNDERSTOOD, bare

_SPELLINGS = {"human": "humanoid", "snakemen": "snakeman", "wings": "winged"}


def _words(name: str) -> frozenset[str]:
    return frozenset(_SPELLINGS.get(word, word) for word in re.findall(r"[^\W_]+", bare(name)))


@cache
def _plans_by_words(languages: tuple[Language, ...]) -> dict[frozenset[str], str]:
    """Of two plans with the same words, the earlier has them."""
    return {_words(say_in(each, body_name(stock))): stock for stock in reversed(PLAN_NAMES) for each in languages}


def plan_called(name: str) -> Body | None:
    """`Quadruped, Winged` and `winged_quadruped` are the same plan."""
    stock = _plans_by_words(UNDERSTOOD.get()).get(_words(name))
    return plan(stock) if stock else None


def _meant(reading: Reading, body: Body, among: Iterable[str]) -> list[str]:
    """Those of the places that a name can mean: `leg` means a foreleg too."""
    found = []
    for place in among:
        part = body.part(place)
        alike = reading.kind == part.kind or (reading.kind == part.armoured_as and not body.of_kind(reading.kind))
        if reading.kind == EXTREMITY:
            alike = part.role == "extremity"
        numbered = not reading.numbers or part.number in reading.numbers
        if alike and numbered and reading.side in (None, part.side):
            found.append(place)
    return found


def places_of(location: FileLocation, body: Body) -> list[str]:
    """The places of a plan that a location stands for. Its rolls tell one `leg` from another."""
    rolled = [place for total in TOTALS if total in location.totals for place in body.row_at(total).places]
    return _meant(location.reading(), body, dict.fromkeys(rolled or body.places))


def holds(body: Body, locations: list[FileLocation]) -> bool:
    return all(places_of(location, body) for location in every(locations))


def _has_no_more(body: Body, locations: list[FileLocation]) -> bool:
    listed = {place for location in locations for place in places_of(location, body)}
    return all(part.name in listed or part.role in SMALL_ROLES for part in body.parts)


def _rolls_alike(body: Body, locations: list[FileLocation]) -> bool:
    for total in TOTALS:
        location = next((location for location in locations if total in location.totals), None)
        found = _meant(location.reading(), body, body.row_at(total).places) if location else [body.trunk]
        if not set(found) & set(body.row_at(total).places):
            return False
    return not any(inner.totals for location in locations for inner in location.within)


def same_places(locations: list[FileLocation]) -> list[Body]:
    return [body for body in plans() if holds(body, locations) and _has_no_more(body, locations)]


def same_places_and_table(locations: list[FileLocation]) -> Body | None:
    return next((body for body in same_places(locations) if _rolls_alike(body, locations)), None)


def closest(locations: list[FileLocation]) -> Body:
    """The first plan, and so the humanoid if it will do, that has the most of these places."""
    return max(plans(), key=lambda body: sum(bool(places_of(location, body)) for location in locations))


def drawing_for(body: Body) -> str | None:
    """The drawing of a plan that has every place of this body, and no limb or head besides."""
    fitting = [
        stock for stock in plans() if set(stock.with_role("limb", "head")) <= set(body.places) <= set(stock.places)
    ]
    best = min(fitting, key=lambda stock: (stock != plan_called(body.name), len(stock.parts)), default=None)
    return best.drawing if best else None
