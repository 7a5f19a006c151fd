"""Damage as people type it: `7 imp`, `2d+1 cut`, `6dx2 cr`, `3d(2) pi+`, `sw+2 cut`."""

import re
import unicodedata
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from bot.rules.model.dice import MAX_DICE
from bot.rules.model.refusal import Refusal, did_you_mean
from bot.rules.model.sheet import DamageType, Sheet
from bot.rules.model.strength import basic_damage
from bot.text import quoted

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
_EXAMPLE = "Type a number or dice, then the type: 7 imp, 2d+1 cut, 3d(2) pi+."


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
            raise Refusal(f"A {self.arm} depends on who strikes. Name an attacker, or type the dice, such as 1d+2 cut.")
        thrust, swing = basic_damage(attacker.st)
        own = parse_damage((attacker.swing or swing) if self.arm == "swing" else (attacker.thrust or thrust))
        return replace(self, dice=own.dice, adds=self.adds + own.adds, arm=None)


@lru_cache(maxsize=512)
def parse_damage(typed: str) -> Damage:
    if len(typed) > MAX_TEXT:
        raise Refusal(f"Damage may be {MAX_TEXT} characters at most. {_EXAMPLE}")
    # Normalizing turns ½ and ² into digits, which must not join the number before them.
    apart = "".join(f" {sign} " if unicodedata.category(sign) == "No" else sign for sign in typed)
    spaced = unicodedata.normalize("NFKC", apart).casefold().translate(_SIGNS)
    if re.search(r"[1-9][0-9]*\.[0-9]{3}", spaced):
        raise Refusal(f"{quoted(typed)} could mean thousands or a fraction. Type 1000, not 1,000.")
    if re.search(r"[0-9]\s+[0-9]", spaced):
        raise Refusal(f"{quoted(typed)} has two numbers side by side, and could be read in two ways. {_EXAMPLE}")
    text = "".join(spaced.split())

    divisor: Fraction | None = Fraction(1)
    if found := _DIVISOR.search(text):
        divisor = None if found[1] in ("∞", "inf") else Fraction(found[1])
        if divisor == 0:
            raise Refusal("An armour divisor cannot be 0. To ignore armour, use (inf) or dr:0.")
        before, after = text[: found.start()], text[found.end() :]
        # What follows must not join the number before it: 2d(2)6 is not 2d6.
        text = before + (" " if re.match(r"\.?[0-9]", after) else "") + after

    base = _BASE.match(text)
    if base is None:
        raise Refusal(f"{quoted(typed)} does not start with a number or dice. {_EXAMPLE}")
    if base["sides"] not in (None, "", "6"):
        raise Refusal(f"GURPS damage uses six-sided dice, not d{base['sides']}. {_EXAMPLE}")
    terms = _TERMS.match(text, base.end())
    assert terms is not None  # every part of it is optional
    dice = 0 if base["count"] is None else int(base["count"] or 1)
    adds = int(base["points"] or 0) + sum(map(int, re.findall(r"[+-][0-9]+", terms["adds"])))
    times = Fraction(terms["times"] or 1)
    type, tight_beam = _read_type(text[terms.end() :], typed)

    if dice > MAX_DICE or (base["count"] and not dice):
        raise Refusal(f"A roll has from 1 to {MAX_DICE:,} dice.")
    if (dice * 6 + abs(adds)) * max(times, Fraction(1)) > MAX_POINTS or not 0 < times <= MAX_DICE:
        raise Refusal(f"Damage may come to {MAX_POINTS:,} at most, and a multiplier is above 0 and up to {MAX_DICE:,}.")
    arm = base["arm"] and ("swing" if base["arm"].startswith("s") else "thrust")
    return Damage(dice, adds, times, divisor, type, tight_beam, arm)


def _read_type(rest: str, typed: str) -> tuple[DamageType | None, bool]:
    name, beams = _TIGHT_BEAM.subn("", rest.strip("."))
    if name and name not in _TYPES:
        hint = did_you_mean(name, [*TYPE_NAMES, *TYPE_NAMES.values()]) or f" The types are {', '.join(TYPE_NAMES)}."
        as_typed = re.findall(r"\s*".join(map(re.escape, rest.strip())), typed, flags=re.IGNORECASE) or [rest]
        raise Refusal(f"{quoted(as_typed[-1])} in {quoted(typed)} is not understood.{hint} {_EXAMPLE}")
    type = _TYPES.get(name)
    if beams and type != "burn":
        raise Refusal("Only a burn can be a tight beam. Type it as 3d burn tb.")
    return type, bool(beams)
