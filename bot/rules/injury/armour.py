"""The armour that a blow meets."""

from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from bot.rules.injury import exposure
from bot.rules.injury.blow import Blow, Critical
from bot.rules.injury.damage import BlowType
from bot.rules.injury.damage_table import DAMAGE
from bot.rules.injury.location import Location, random_places
from bot.rules.model import traits
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import WHOLE_BODY
from bot.rules.model.character import Character
from bot.rules.model.dr import UNSPLIT_TYPES, dr_against_source, flexible_at, meets_the_lower
from bot.rules.model.events import Reckoning, Step
from bot.rules.model.play import Play
from bot.rules.model.sheet import Ablation, DamageType, Sheet
from bot.rules.model.tally import Tally, spell_fraction
from bot.rules.model.wear import ablation_at, worn
from bot.text import Phrase, respelled, term


class Cover(NamedTuple):
    dr: int = 0
    rigid: int | None = None  # what a blow must pass to bruise through the rest; None if nothing is flexible
    place: str | None = None  # where it wears; None if it is not the sheet's
    ablation: Ablation | None = None
    ablative: int = 0  # the part of `dr` that ablates


def met(play: Play, victim: Character, blow: Blow, location: Location) -> Cover:
    if blow.dr is not None:
        return Cover(blow.dr)
    if location.large_area:
        return over_large_area(play, victim, location.type, blow.sources)
    if location.place != WHOLE_BODY:
        return at(victim, location.place, location.type, blow.sources)
    # Armour keeps off flame, acid and blows, but not poison, disease or the weather.
    if location.type in ("burn", "cor"):
        return at(victim, victim.body.trunk, location.type, blow.sources)
    if location.type in ("tox", "fat") or blow.cause or _joins_a_named_exposure(location):
        return Cover()
    return over_large_area(play, victim, location.type, blow.sources)


def _joins_a_named_exposure(location: Location) -> bool:
    return location.wound is not None and location.wound.cause != exposure.usual_cause(location.wound.type)


def at(victim: Character, place: str, type: BlowType, sources: tuple[str, ...] = ()) -> Cover:
    sheet = victim.sheet
    bone = sheet.body.own_dr(place)
    if sheet.unarmoured:
        return Cover(0 if type == "tox" else bone)
    against = _fatigue_meets(sheet, place) if type == "fat" else type
    limited = max((dr_against_source(sheet, source) for source in sources), default=0)
    lost, ablative = worn(victim, place, against, limited)
    dr = sheet.dr_at(place, against)
    flexible = flexible_at(sheet, place, against)
    rigid = max(0, dr - flexible - bone - lost) if flexible else None
    if type == "tox":
        dr = max(0, dr - bone)
    return Cover(dr + limited - lost, rigid, place, ablation_at(sheet, place) if ablative else None, ablative)


def _fatigue_meets(sheet: Sheet, place: str) -> DamageType | None:
    """No DR is set against it, so it goes with the other types that a split does not name."""
    return "cr" if all(meets_the_lower(sheet, place, type) for type in UNSPLIT_TYPES) else None


def over_large_area(play: Play, victim: Character, type: BlowType, sources: tuple[str, ...]) -> Cover:
    """The mean of the torso's and the weakest that a random hit could find."""
    torso = at(victim, victim.body.trunk, type, sources)
    by_place = {place: at(victim, place, type, sources).dr for place in random_places(play, victim)}
    weakest = min(by_place, key=by_place.__getitem__)
    both = torso.dr + by_place[weakest]
    mean = ceil(both / 2)
    if mean != torso.dr:
        steps = (
            Step("", "", place_name(victim.body.trunk), torso.dr),
            Step("+", str(by_place[weakest]), Phrase("blast-weakest", place=place_name(weakest)), both),
            Step("×", "0.5", Phrase("blast-mean"), mean),
        )
        play.tell(Reckoning(of=Phrase("blast-area-dr"), steps=steps), victim)
    return torso._replace(dr=mean)


def hardened(divisor: Fraction | None, levels: int) -> Fraction | None:
    for _ in range(levels):
        lower = [Fraction(step) for step in DAMAGE.hardened if divisor is None or step < divisor]
        divisor = max(lower, default=divisor)
    return divisor


def pass_through(
    tally: Tally, sheet: Sheet, cover: Cover, typed_divisor: Fraction | None, critical: Critical | None = None
) -> Cover:
    """Gives the cover with its layers as they counted against the divisor."""
    before = tally.amount
    dr = cover.dr
    divisor = hardened(typed_divisor, traits.level_of(sheet, "hardened"))
    if divisor is None:
        pass
    elif divisor != typed_divisor:
        tally.add(-floor(dr / divisor), Phrase("blow-hardened-dr", dr=dr, divisor=_spelled(divisor)))
    elif divisor == 1:
        tally.add(-dr, term("score", "dr"))
    elif divisor < 1 and not dr:
        tally.add(-1, Phrase("blow-bare-skin", divisor=_spelled(divisor)))
    else:
        tally.add(-floor(dr / divisor), Phrase("blow-divided-dr", dr=dr, divisor=_spelled(divisor)))
    if critical and critical.dr != "whole":
        met = before - tally.amount
        half = ceil(met / 2) if critical.dr == "half up" else met // 2
        tally.add(met - half, Phrase("attack-half-dr"))
    share = Fraction(before - tally.amount, dr or 1)
    tally.at_least(0, Phrase("blow-stopped"))
    rigid = cover.rigid and floor(cover.rigid * share)
    return cover._replace(rigid=rigid, ablative=ceil(min(cover.ablative, dr) * share))


def blunt_trauma(cover: Cover, type: BlowType, stopped: int) -> Tally | None:
    """Of a blow that the armour stopped whole."""
    per_point = DAMAGE.blunt_trauma.get(type)
    if cover.rigid is None or per_point is None or stopped - cover.rigid < per_point:
        return None
    tally = Tally(stopped, Phrase("blow-stopped-by-flexible"))
    tally.add(-cover.rigid, Phrase("blow-rigid-layer"))
    tally.multiply(Fraction(1, per_point), Phrase("blow-blunt-trauma"))
    return tally


def _spelled(divisor: Fraction) -> Phrase:
    return respelled("damage", spell_fraction(divisor))
