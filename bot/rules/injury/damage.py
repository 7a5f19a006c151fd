"""Damage as people type it: `7 imp`, `2d+1 cut`, `6dx2 cr`, `3d(2) pi+`, `sw+2 cut`."""

import re
import unicodedata
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from bot.rules.model.dice import MAX_DICE
from bot.rules.model.refusal import Refusal, nearest
from bot.rules.model.sheet import DamageType, Sheet
from bot.rules.model.strength import basic_damage
from bot.text import Phrase, quoted, term

MAX_POINTS, MAX_TEXT = 100_000, 100

TYPE_NAMES: dict[DamageType, str] = {
    "cr": "crushing", "cut": "cutting", "imp": "impaling", "pi-": "small piercing", "pi": "piercing",
    "pi+": "large piercing", "pi++": "huge piercing", "burn": "burning", "cor": "corrosion", "tox": "toxic",
}  # fmt: skip
_TYPES: dict[str, DamageType] = {
    **{type: type for type in TYPE_NAMES},
    **{name.replace(" ", ""): type for type, name in TYPE_NAMES.items()},
    "crush": "cr", "impale": "imp", "pierce": "pi", "corrosive": "cor",
    "piercing-": "pi-", "piercing+": "pi+", "piercing++": "pi++",
}  # fmt: skip
_SIGNS = str.maketrans({**dict.fromkeys("−‐‑‒–—―", "-"), **dict.fromkeys("×*✕✖", "x"), "⁄": "/", ",": "."})
_NUMBER = r"[0-9]*\.?[0-9]+"
_BASE = re.compile(
    r"(?P<arm>swing|sw|thrust|thr)|(?P<count>[0-9]*)d(?!amage|mg|ice)(?P<sides>[0-9]*)|(?P<points>[0-9]+)"
)
_TERMS = re.compile(rf"(?P<adds>(?:[+-][0-9]+)*)(?:x(?P<times>{_NUMBER}))?")
_DIVISOR = re.compile(rf"\((∞|inf|{_NUMBER}|[0-9]+/[1-9][0-9]*)\)")
_TIGHT_BEAM = re.compile(r"\(?(?:tb|tight-?beam)\)?")
_EXAMPLE = Phrase("damage-example")


@dataclass(frozen=True, slots=True)
class Damage:
    """With no dice, `adds` is the whole amount. `type` is None when none was typed."""

    dice: int = 0
    adds: int = 0
    times: Fraction = Fraction(1)
    divisor: Fraction | None = Fraction(1)  # None ignores armour
    type: DamageType | None = None
    tight_beam: bool = False
    arm: str | None = None  # "swing" or "thrust", until an attacker gives it dice

    def dealt_by(self, attacker: Sheet | None) -> "Damage":
        if self.arm is None:
            return self
        if attacker is None:
            raise Refusal("damage-needs-attacker", arm=term("arm", self.arm))
        thrust, swing = basic_damage(attacker.st)
        dice = {"thrust": attacker.thrust or thrust, "swing": attacker.swing or swing}
        own = parse_damage(dice[self.arm])
        return replace(self, dice=own.dice, adds=self.adds + own.adds, arm=None)


def _squeezed(typed: str) -> str:
    """In one spelling, with no spaces."""
    if len(typed) > MAX_TEXT:
        raise Refusal("damage-too-long", most_text=MAX_TEXT, example=_EXAMPLE)
    # Normalizing turns ½ and ² into digits, which must not join the number before them.
    apart = "".join(f" {sign} " if unicodedata.category(sign) == "No" else sign for sign in typed)
    spaced = unicodedata.normalize("NFKC", apart).casefold().translate(_SIGNS)
    if re.search(r"[1-9][0-9]*\.[0-9]{3}", spaced):
        raise Refusal("damage-thousands", typed=quoted(typed))
    if re.search(r"[0-9]\s+[0-9]", spaced):
        raise Refusal("damage-two-numbers", typed=quoted(typed), example=_EXAMPLE)
    return "".join(spaced.split())


def _take_divisor(text: str) -> tuple[Fraction | None, str]:
    """The armour divisor, and the text without it."""
    found = _DIVISOR.search(text)
    if found is None:
        return Fraction(1), text
    divisor = None if found[1] in ("∞", "inf") else Fraction(found[1])
    if divisor == 0:
        raise Refusal("damage-divisor-zero")
    before = text[: found.start()]
    after = text[found.end() :]
    # What follows must not join the number before it: 2d(2)6 is not 2d6.
    if re.match(r"\.?[0-9]", after):
        before += " "
    return divisor, before + after


@lru_cache(maxsize=512)
def parse_damage(typed: str) -> Damage:
    divisor, text = _take_divisor(_squeezed(typed))
    base = _BASE.match(text)
    if base is None:
        raise Refusal("damage-no-number", typed=quoted(typed), example=_EXAMPLE)
    if base["sides"] not in (None, "", "6"):
        raise Refusal("damage-six-sides", sides=base["sides"], example=_EXAMPLE)
    terms = _TERMS.match(text, base.end())
    assert terms is not None  # every part of it is optional
    dice = 0 if base["count"] is None else int(base["count"] or 1)
    adds = int(base["points"] or 0) + sum(map(int, re.findall(r"[+-][0-9]+", terms["adds"])))
    times = Fraction(terms["times"] or 1)
    type, tight_beam = _read_type(text[terms.end() :], typed)

    if dice > MAX_DICE or (base["count"] and not dice):
        raise Refusal("damage-dice-count", most_dice=MAX_DICE)
    if (dice * 6 + abs(adds)) * max(times, Fraction(1)) > MAX_POINTS or not 0 < times <= MAX_DICE:
        raise Refusal("damage-too-much", most_points=MAX_POINTS, most_dice=MAX_DICE)
    arm = base["arm"] and ("swing" if base["arm"].startswith("s") else "thrust")
    return Damage(dice, adds, times, divisor, type, tight_beam, arm)


def _read_type(rest: str, typed: str) -> tuple[DamageType | None, bool]:
    name, beams = _TIGHT_BEAM.subn("", rest.strip("."))
    if name and name not in _TYPES:
        types = Phrase("damage-types", types=tuple(TYPE_NAMES))
        hint = nearest(name, [*TYPE_NAMES, *TYPE_NAMES.values()], types)
        as_typed = re.findall(r"\s*".join(map(re.escape, rest.strip())), typed, flags=re.IGNORECASE) or [rest]
        raise Refusal(
            "damage-not-understood", part=quoted(as_typed[-1]), typed=quoted(typed), hint=hint, example=_EXAMPLE
        )
    type = _TYPES.get(name)
    if beams and type != "burn":
        raise Refusal("damage-tight-beam")
    return type, bool(beams)
