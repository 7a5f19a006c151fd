"""DR by a file's names for places and damage types, turned into the bot's."""

import re
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import get_args

from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import MAX_PLACES
from bot.rules.model.body.plans import plan
from bot.rules.model.dr import ONE_LAYER, PlaceDr, flexible_at, layering_at, stacked, within_limits
from bot.rules.model.sheet import EVERYWHERE, MAX_DR, MAX_KEPT, MAX_TITLE, OTHER_PIERCING, DamageType, Layering, Sheet
from bot.rules.model.traits import kept_source
from bot.rules.model.wear import ablation_of
from bot.rules.model.written_dr import DrLayer, read_dr
from bot.sheets import ablation
from bot.sheets.locations import read_name
from bot.sheets.values import printable, shortened, text
from bot.text import Phrase, listed, quoted

_TYPES: tuple[DamageType, ...] = get_args(DamageType)
_PIERCING = tuple(kind for kind in _TYPES if kind.startswith("pi"))
_TYPE_NAMES: dict[str, tuple[DamageType, ...]] = {kind: (kind,) for kind in _TYPES} | {
    "crushing": ("cr",), "cutting": ("cut",), "impaling": ("imp",), "corrosion": ("cor",), "toxic": ("tox",),
    "burning": ("burn",), "fire": ("burn",), "heat": ("burn",), "acid": ("cor",),
    "pi": _PIERCING, "piercing": _PIERCING,
    "small piercing": ("pi-",), "large piercing": ("pi+",), "huge piercing": ("pi++",),
}  # fmt: skip

_TYPE_NAMES |= dict.fromkeys(("non-crushing", "non-crushing damage type"), tuple(k for k in _TYPES if k != "cr"))
_STAND_INS = {"brain": "skull", "chest": "torso", "body": "torso", "abdomen": "torso"}
_MOST_NAMED = 4  # of the things that a note lists


def _types_named(label: str) -> set[DamageType]:
    return {
        kind for word in re.split("[,/]| and | or ", kept_source(label)) for kind in _TYPE_NAMES.get(word.strip(), ())
    }


def _groups(body: Body) -> dict[str, list[str]]:
    """The places under each key of DR. A key comes after any whose armour its places would otherwise share."""
    groups: dict[str, list[str]] = {}
    for part in body.parts:
        if part.armoured_as and not body.of_kind(part.armoured_as):
            groups.setdefault(part.armoured_as, []).append(part.name)
    for part in sorted(body.parts, key=lambda part: part.armoured_as is not None):
        groups.setdefault(part.kind, body.of_kind(part.kind))
    return groups


def _layering(sheet: Sheet, place: str, protection: PlaceDr) -> Layering:
    """A file's figures include bone, and a sheet's leave unsaid what its traits say."""
    bone = sheet.body.own_dr(place)
    layering = protection.layering
    if max([protection.general, *protection.against.values()]) <= bone and not sheet.source_dr:
        return ONE_LAYER
    firm_low, rigid_low = (low and within_limits(low - bone) for low in (layering.firm_low, layering.rigid_low))
    own = None if layering.ablation == ablation_of(sheet) else layering.ablation
    return Layering(own, within_limits(layering.firm - bone), firm_low, rigid_low)


def _protect(sheet: Sheet, place: str, protection: PlaceDr) -> None:
    general = within_limits(protection.general)
    wanted = {kind: within_limits(protection.against.get(kind, general)) for kind in _TYPES}
    bone = sheet.body.own_dr(place)
    rigid = general if protection.rigid is None else min(max(protection.rigid, bone), general)
    layering = _layering(sheet, place, protection)
    alike = flexible_at(sheet, place) == general - rigid and layering_at(sheet, place) == layering
    if alike and all(sheet.dr_at(place, kind) == dr for kind, dr in wanted.items()):
        return
    if rigid < general:
        sheet.rigid_dr[place] = rigid
    if layering != ONE_LAYER:
        sheet.layering[place] = layering
    sheet.dr[place] = general
    implied = dict.fromkeys(OTHER_PIERCING, wanted["pi"])
    if typed := {kind: dr for kind, dr in wanted.items() if dr != implied.get(kind, general)}:
        sheet.typed_dr[place] = typed


@dataclass(slots=True)
class FileArmour:
    """The first figure given for a place stands. `stand_ins` are used where the body has no such place."""

    places: dict[str, PlaceDr] = field(default_factory=dict)
    stand_ins: dict[str, PlaceDr] = field(default_factory=dict)
    sources: dict[str, int] = field(default_factory=dict)
    unknown_types: dict[str, None] = field(default_factory=dict)
    limits: list[str] = field(default_factory=list)
    split: bool = False
    in_text: bool = False
    misread: dict[str, int] = field(default_factory=dict)  # what each figure was taken for
    ablative: list[ablation.AblativePiece] = field(default_factory=list)
    ablative_gear: list[str] = field(default_factory=list)  # whose DR the file does not give

    def cover(self, name: str, protection: PlaceDr) -> None:
        """By the file's name for a place, or for a kind of place."""
        reading = read_name(name)
        self.cover_places(reading.names()[:MAX_PLACES], protection)
        if stand_in := _STAND_INS.get(reading.kind):
            self.stand_ins.setdefault(stand_in, deepcopy(protection))

    def cover_places(self, places: list[str], protection: PlaceDr) -> None:
        for place in places:
            self.places.setdefault(place, deepcopy(protection))

    def by_type(self, general: int, extra: dict[str, int]) -> PlaceDr:
        """GCS's form, in which a damage type's figure adds to the general one."""
        against: dict[DamageType, int] = {}
        for label, amount in extra.items():
            kinds = _types_named(label)
            if amount and not kinds:
                self.unknown_types[label] = None
            against |= {kind: against.get(kind, general) + amount for kind in _TYPES if kind in kinds}
        return PlaceDr(general, against)

    def by_source(self, extras: list[dict[str, int]]) -> None:
        """DR by source covers a whole body, so a label such as `cold` is one only if all these places agree on it."""
        for label in list(self.unknown_types)[:MAX_KEPT]:
            amounts = {extra.get(label, 0) for extra in extras}
            source = shortened(kept_source(label), MAX_TITLE)
            if source and len(amounts) == 1 and max(amounts) > 0:
                self.sources[source] = within_limits(max(amounts))
                del self.unknown_types[label]

    def written(self, figure: str | None, natural: int = 0) -> PlaceDr:
        """DR as text, over the natural DR that it leaves out. What is not understood is told of."""
        self.in_text = True
        found = read_dr(text(figure))
        if found.unread or sum(layer.high for layer in found.layers) > MAX_DR:
            self.misread[text(figure)] = stacked(found.layers).general
        protection = stacked([*found.layers, DrLayer(natural, natural)])
        self.split |= bool(protection.against)
        return protection

    def _all(self) -> list[PlaceDr]:
        return [*self.places.values(), *self.stand_ins.values()]

    def limit(self, sheet: Sheet, source: str, dr: int) -> None:
        """Takes DR that the file counts against everything, and leaves it against its source alone."""
        source = shortened(source.casefold(), MAX_TITLE)
        if not source or dr <= 0 or len(self.limits) == MAX_KEPT:
            return
        self.limits.append(source)
        kinds = _types_named(source)
        for protection in self._all():
            if protection.general >= dr:
                kept = {kind: protection.against.get(kind, protection.general) for kind in kinds}
                protection.against = {kind: was - dr for kind, was in protection.against.items()} | kept
                protection.general -= dr
        if not kinds:
            sheet.source_dr[source] = within_limits(sheet.source_dr.get(source, 0) + dr)

    def soften(self, dr: int) -> None:
        """Makes that much of every place's DR flexible."""
        for protection in self._all():
            if dr and protection.rigid is None:
                protection.rigid = max(protection.general - dr, 0)

    def ablate(self, natural: list[ablation.AblativePiece]) -> None:
        """Unless the reader has found the same traits, with their places."""
        if not any(piece.natural for piece in self.ablative):
            self.ablative += natural

    def _set_ablation(self, sheet: Sheet, place: str, protection: PlaceDr) -> None:
        """What no piece accounts for does not wear, whatever the traits say."""
        if protection.layering.ablation or not self.ablative:
            return
        pieces = ablation.over(self.ablative, sheet.body, place)
        if not pieces and not ablation_of(sheet):
            return
        amounts = [protection.general if piece.dr is None else piece.dr for piece in pieces]
        thickest = pieces[amounts.index(max(amounts))].ablation if pieces else None
        firm = protection.general - sum(amounts)
        protection.layering = replace(protection.layering, ablation=thickest, firm=firm)

    def put_on(self, sheet: Sheet, notes: list[Phrase]) -> None:
        """Stores only the figures that a place would not get anyway, so that later edits to `arm` reach both arms."""
        places = self.stand_ins | self.places
        sheet.source_dr = self.sources | sheet.source_dr
        for place, protection in places.items():
            # Text that is empty or not understood does not take a skull's bone away.
            if self.in_text and not protection.against:
                protection.general = max(protection.general, sheet.body.own_dr(place))
            self._set_ablation(sheet, place, protection)
        groups = _groups(sheet.body)
        for key, members in groups.items():
            figures = [places.get(place) for place in members]
            if figures[0] and all(figure == figures[0] for figure in figures):
                places[key] = figures[0]
        # A beast's DR is mostly its hide, which also covers any place that the file gives no figure.
        if sheet.body != plan() and (hide := places.get(sheet.body.trunk)):
            places.setdefault(EVERYWHERE, hide)
        sided = [key for place in sheet.body.places for key in reversed(sheet.body.armour_keys(place))]
        for key in dict.fromkeys((EVERYWHERE, *groups, *sided)):
            if key in places:
                _protect(sheet, key, places[key])
        notes += self._doubts()

    def _doubts(self) -> list[Phrase]:
        notes = []
        if self.split:
            notes.append(Phrase("sheet-split-dr"))
        if self.misread:
            figures = [
                Phrase("armour-taken-as", figure=quoted(printable(figure[:30])), dr=dr)
                for figure, dr in list(self.misread.items())[:_MOST_NAMED]
            ]
            more = len(self.misread) - len(figures)
            notes.append(Phrase("armour-misread", figures=tuple(figures), more=more))
        if self.ablative_gear:
            gear = listed(quoted(printable(name[:30])) for name in self.ablative_gear[:_MOST_NAMED])
            notes.append(Phrase("armour-ablative-gear", gear=gear))
        if self.unknown_types:
            labels = listed(quoted(printable(label[:20])) for label in list(self.unknown_types)[:_MOST_NAMED])
            notes.append(Phrase("sheet-unknown-dr-types", types=labels))
        return notes
