"""DR by a file's names for places and damage types, turned into the bot's."""

import re
from dataclasses import dataclass, field
from typing import get_args

from bot.rules.model import body
from bot.rules.model.armour import Protection, flexible_at
from bot.rules.model.sheet import EVERYWHERE, MAX_DR, MAX_KEPT, MAX_TITLE, OTHER_PIERCING, SKULL_BONE, DamageType, Sheet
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

# Each place comes after any whose armour it would otherwise share.
_KINDS = tuple(dict.fromkeys(body.kind_of(place) for place in body.PLACES if place != "head"))
_ORDER = (EVERYWHERE, *_KINDS, "head", *(place for place in body.PLACES if place not in (*_KINDS, "head")))
_PLACE_NAMES = {place.replace(" ", ""): place for place in _ORDER if place != EVERYWHERE}
_STAND_INS = {"brain": "skull", "chest": body.TORSO, "body": body.TORSO, "abdomen": body.TORSO}
_HUMANOID = {"skull", "torso", "arm", "leg"}
_LAYER = re.compile(r"([0-9]{1,6})\*?(?:/([0-9]{1,6})\*?)?")


def place_named(name: str) -> str | None:
    """`left arm` for `LeftArm`, `foot` for `Feet`; None for a wing or a tail."""
    letters = _letters(name).replace("feet", "foot")
    return _PLACE_NAMES.get(letters) or _PLACE_NAMES.get(letters.removesuffix("s"))


def _letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.casefold())


def _held(dr: int) -> int:
    return max(0, min(dr, MAX_DR))


def _protect(sheet: Sheet, place: str, protection: Protection) -> None:
    general = _held(protection.general)
    wanted = {kind: _held(protection.against.get(kind, general)) for kind in _TYPES}
    bone = SKULL_BONE if place == "skull" else 0
    rigid = general if protection.rigid is None else min(max(protection.rigid, bone), general)
    alike = flexible_at(sheet, place) == general - rigid
    if alike and all(sheet.dr_at(place, kind) == dr for kind, dr in wanted.items()):
        return
    if rigid < general:
        sheet.rigid_dr[place] = rigid
    sheet.dr[place] = general
    implied = dict.fromkeys(OTHER_PIERCING, wanted["pi"])
    if typed := {kind: dr for kind, dr in wanted.items() if dr != implied.get(kind, general)}:
        sheet.typed_dr[place] = typed


@dataclass(slots=True)
class Armour:
    """The first figure given for a place stands. `stand_ins` are used where the body has no such place."""

    places: dict[str, Protection] = field(default_factory=dict)
    stand_ins: dict[str, Protection] = field(default_factory=dict)
    first: Protection | None = None
    unknown_types: dict[str, None] = field(default_factory=dict)
    limits: list[str] = field(default_factory=list)
    split: bool = False
    unreadable: bool = False

    def cover(self, name: str, protection: Protection) -> None:
        place = place_named(name)
        if place:
            self.places.setdefault(place, protection)
        elif stand_in := _STAND_INS.get(_letters(name)):
            self.stand_ins.setdefault(stand_in, protection)
        elif self.first is None:
            self.first = protection

    def by_type(self, general: int, extra: dict[str, int]) -> Protection:
        """GCS's form, in which a damage type's figure adds to the general one."""
        against: dict[DamageType, int] = {}
        for label, amount in extra.items():
            kinds = {kind for word in re.split("[,/]", label) for kind in _TYPE_NAMES.get(word.strip().casefold(), ())}
            if amount and not kinds:
                self.unknown_types[label] = None
            against |= {kind: against.get(kind, general) + amount for kind in _TYPES if kind in kinds}
        return Protection(general, against)

    def written(self, figure: str | None, natural: int = 0) -> Protection:
        """DR as text: `2`, flexible `1*`, split `4/2*`, or a sum of those."""
        layers = [_LAYER.fullmatch(layer) for layer in text(figure).replace(" ", "").split("+") if layer]
        self.unreadable |= not all(layers)
        pairs = [(int(layer[1]), int(layer[2] or layer[1])) for layer in layers if layer]
        first = natural + sum(pair[0] for pair in pairs)
        second = natural + sum(pair[1] for pair in pairs)
        flexible = sum(int(layer[1]) for layer in layers if layer and "*" in layer[0])
        self.split |= first != second
        return Protection(first, {"cr": second}, first - flexible if flexible else None)

    def _all(self) -> list[Protection]:
        return [*self.places.values(), *self.stand_ins.values(), *filter(None, [self.first])]

    def limit(self, sheet: Sheet, source: str, dr: int) -> None:
        """Takes DR that the file counts against everything, and leaves it against its source alone."""
        source = shortened(source.casefold(), MAX_TITLE)
        if not source or dr <= 0 or len(self.limits) == MAX_KEPT:
            return
        self.limits.append(source)
        kinds = {kind for word in re.split("[,/]| and | or ", source) for kind in _TYPE_NAMES.get(word.strip(), ())}
        for protection in self._all():
            if protection.general >= dr:
                kept = {kind: protection.against.get(kind, protection.general) for kind in kinds}
                protection.against = {kind: was - dr for kind, was in protection.against.items()} | kept
                protection.general -= dr
        if not kinds:
            sheet.source_dr[source] = _held(sheet.source_dr.get(source, 0) + dr)

    def soften(self, dr: int) -> None:
        """Makes that much of every place's DR flexible."""
        for protection in self._all():
            if dr and protection.rigid is None:
                protection.rigid = max(protection.general - dr, 0)

    def put_on(self, sheet: Sheet, plan: str, notes: list[Phrase]) -> None:
        """Stores only the figures that a place would not get anyway, so that later edits to `arm` reach both arms."""
        places = self.stand_ins | self.places
        for kind in body.PAIRED:
            if (left := places.get(f"left {kind}")) and left == places.get(f"right {kind}"):
                places[kind] = left
        kinds = {body.kind_of(place) for place in places}
        named_otherwise = bool(plan) and not _letters(plan).startswith("human")
        if named_otherwise or (EVERYWHERE not in places and (plan or self.first) and not kinds >= _HUMANOID):
            if named_otherwise:
                notes.append(Phrase("sheet-other-body-plan", plan=quoted(printable(plan))))
            else:
                notes.append(Phrase("sheet-not-humanoid"))
            if hide := places.get(body.TORSO) or self.first:
                places.setdefault(EVERYWHERE, hide)
        for place in _ORDER:
            if place in places:
                _protect(sheet, place, places[place])
        notes += self._doubts()

    def _doubts(self) -> list[Phrase]:
        notes = []
        if self.split:
            notes.append(Phrase("sheet-split-dr"))
        if self.unreadable:
            notes.append(Phrase("sheet-unreadable-dr"))
        if self.unknown_types:
            labels = listed(quoted(printable(label[:20])) for label in list(self.unknown_types)[:4])
            notes.append(Phrase("sheet-unknown-dr-types", types=labels))
        return notes
