"""Damage as people type it (`7 imp`, `3d(2) pi+`, `sw+2 cut`, `2d cr ex [1d]`), and its roll."""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, get_args

from bot.rules.injury.damage_grammar import EXAMPLE, DamagePart, DamageText
from bot.rules.injury.damage_words import Vocabulary, understood_vocabulary
from bot.rules.model.body.places import kept_place
from bot.rules.model.character import Character
from bot.rules.model.dice import MAX_DICE
from bot.rules.model.events import Modifier, Reckoning
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal, is_allowed
from bot.rules.model.sheet import MAX_DAMAGE_TEXT, DamageType, Sheet
from bot.rules.model.strength import basic_damage
from bot.rules.model.tally import Tally
from bot.text import Phrase, term, understanding

MAX_POINTS = 100_000

BlowType = Literal[DamageType, "fat"]
Word = Literal["ex", "inc", "dkb", "nkb", "nbt", "nw", "sur", "rad"]

_SHORT_ARMS = {"swing": "sw", "thrust": "thr"}
# The parts that a blow has one of at most, and the refusal of a second.
_SINGLE = {
    "type": "damage-second-type",
    **dict.fromkeys(("arm", "divisor", "place", "fragments"), "damage-twice"),
}


@dataclass(frozen=True, slots=True)
class Damage:
    """With no dice, `adds` is the whole amount. `type` is None when none was typed."""

    dice: int = 0
    adds: int = 0
    times: Fraction = Fraction(1)
    divisor: Fraction | None = Fraction(1)  # None ignores armour
    type: BlowType | None = None
    tight_beam: bool = False
    arm: str | None = None  # "swing" or "thrust", until an attacker gives it dice
    words: frozenset[Word] = frozenset()
    fragments: "Damage | None" = None
    place: str | None = None  # as typed, since places depend on the target's body
    follow_up: "Damage | None" = None
    source: str | None = None
    linked: bool = False  # of a follow-up: it is a second blow, which meets DR by itself
    per_point: int = 0  # the dice and adds are those of each so many points of energy

    @property
    def needs_attacker(self) -> bool:
        """Whether it, its fragments or its follow-up is a swing or a thrust."""
        if self.arm is not None or (self.fragments and self.fragments.needs_attacker):
            return True
        return self.follow_up is not None and self.follow_up.needs_attacker

    @property
    def explodes(self) -> bool:
        return "ex" in self.words

    @property
    def hurts_bystanders(self) -> bool:
        return any(part.explodes or part.fragments for part in self.parts)

    @property
    def parts(self) -> "tuple[Damage, ...]":
        """Itself, and its follow-up if it has one."""
        return (self, self.follow_up) if self.follow_up else (self,)

    @property
    def needs_energy(self) -> bool:
        return self.least_energy > 0

    @property
    def least_energy(self) -> int:
        return max(part.per_point for part in self.parts)

    def dealt_by(self, attacker: Sheet | None, energy: int | None = None) -> "Damage":
        """With the dice that the attacker's arm and the energy give."""
        if energy is None and self.needs_energy:
            raise Refusal("damage-needs-energy")
        if energy is None:
            return self._with_arm(attacker)
        if not self.needs_energy:
            raise Refusal("damage-needless-energy")
        if energy < self.least_energy:
            raise Refusal("damage-too-little-energy", least=self.least_energy)
        return self._with_energy(energy)._with_arm(attacker)

    def _with_energy(self, energy: int) -> "Damage":
        times = energy // self.per_point if self.per_point else 1
        follow_up = self.follow_up and self.follow_up._with_energy(energy)
        dealt = replace(self, dice=self.dice * times, adds=self.adds * times, follow_up=follow_up, per_point=0)
        if dealt.dice > MAX_DICE:
            raise Refusal("damage-dice-count", most_dice=MAX_DICE)
        _must_be_playable(dealt)
        return dealt

    def _with_arm(self, attacker: Sheet | None) -> "Damage":
        if not self.needs_attacker:
            return self
        fragments = self.fragments and self.fragments._with_arm(attacker)
        follow_up = self.follow_up and self.follow_up._with_arm(attacker)
        dealt = replace(self, fragments=fragments, follow_up=follow_up)
        if self.arm is None:
            return dealt
        if attacker is None:
            raise Refusal("damage-needs-attacker", arm=term("arm", self.arm))
        thrust, swing = basic_damage(attacker.st)
        dice = {"thrust": attacker.thrust or thrust, "swing": attacker.swing or swing}
        own = parse_damage(dice[self.arm])
        if self.dice + own.dice > MAX_DICE:
            raise Refusal("damage-dice-count", most_dice=MAX_DICE)
        return replace(dealt, dice=self.dice + own.dice, adds=self.adds + own.adds, arm=None)


def parse_damage(typed: str) -> Damage:
    """It reads the languages that are understood."""
    return _parse(typed, understood_vocabulary())


def is_damage(typed: str) -> bool:
    return is_allowed(parse_damage, typed)


def leading_damage(text: str) -> str:
    """The start of a sentence, as far as it is written as damage. It may yet be refused."""
    return DamageText(text[:MAX_DAMAGE_TEXT]).leading(understood_vocabulary())


@lru_cache(maxsize=512)
def _parse(typed: str, vocabulary: Vocabulary) -> Damage:
    line = DamageText(typed)
    return _blow(line, line.parts(vocabulary))


def _blow(line: DamageText, parts: list[DamagePart]) -> Damage:
    found: dict[str, DamagePart] = {}
    for part in parts:
        if part.kind in found and part.kind in _SINGLE:
            raise line.refusal(_SINGLE[part.kind], part)
        found[part.kind] = part
    values = {kind: part.value for kind, part in found.items()}
    type = values.get("type", "burn" if "source" in values else None)
    words = set(_all(parts, "word"))
    if type == "kb":
        type = "cr"
        words |= {"nw", "nbt"}
    damage = Damage(
        dice=_dice(parts),
        adds=sum(_all(parts, "points")),
        times=values.get("times", Fraction(1)),
        divisor=values.get("divisor", Fraction(1)),
        type=type,
        tight_beam="beam" in found,
        arm=values.get("arm"),
        words=frozenset(words),
        fragments=_fragments(line, found.get("fragments")),
        place=_place(line, found.get("place")),
        follow_up=_follow_up(line, found.get("follow-up"), type),
        source=values.get("source"),
        linked=values.get("link") == "linked",
        per_point=values.get("per point", 0),
    )
    if damage.per_point and damage.arm:
        raise line.refusal("damage-rate", found["per point"])
    _must_be_playable(damage)
    return damage


def _all(parts: list[DamagePart], kind: str) -> list[Any]:
    return [part.value for part in parts if part.kind == kind]


def _dice(parts: list[DamagePart]) -> int:
    total = 0
    for count, sides in _all(parts, "dice"):
        if sides != "6":
            raise Refusal("damage-six-sides", sides=sides, example=EXAMPLE)
        total += count
        if not count or total > MAX_DICE:
            raise Refusal("damage-dice-count", most_dice=MAX_DICE)
    return total


def _place(line: DamageText, part: DamagePart | None) -> str | None:
    return part and line.as_typed(part.start, part.end)


def _fragments(line: DamageText, part: DamagePart | None) -> Damage | None:
    if part is None:
        return None
    fragments = _blow(line, part.value)
    if not fragments.dice and not fragments.arm:
        raise line.refusal("damage-fragments-dice", part)
    return fragments


def _follow_up(line: DamageText, part: DamagePart | None, after: BlowType | None) -> Damage | None:
    if part is None:
        return None
    follow_up = _blow(line, part.value)
    # Without both types, `2d cut+1` is more likely a misplaced add.
    if after is None or follow_up.type is None:
        raise line.refusal("damage-follow-up-type", part)
    if follow_up.place:
        raise line.refusal("damage-follow-up-place", part)
    return follow_up


def _must_be_playable(damage: Damage) -> None:
    if damage.divisor == 0:
        raise Refusal("damage-divisor-zero")
    most = (damage.dice * 6 + abs(damage.adds)) * max(damage.times, Fraction(1))
    if most > MAX_POINTS or not 0 < damage.times <= MAX_DICE:
        raise Refusal("damage-too-much", most_points=MAX_POINTS, most_dice=MAX_DICE)
    if damage.tight_beam and damage.type != "burn":
        raise Refusal("damage-tight-beam")
    if {"dkb", "nkb"} <= damage.words:
        raise Refusal("damage-knockback-both")


def spell_damage(damage: Damage) -> str:
    """In the books' notation, which `parse_damage` reads back in any language."""
    pieces = ["~" * (damage.per_point == 1) + _spell_amount(damage)]
    if damage.type:
        pieces.append(damage.type)
    if damage.tight_beam:
        pieces.append("tb")
    pieces += [word for word in get_args(Word) if word in damage.words]
    if damage.source:
        pieces.append(damage.source)
    if damage.per_point > 1:
        pieces[-1] += f"/{damage.per_point} points"
    if damage.fragments:
        pieces.append(f"[{spell_damage(damage.fragments)}]")
    if damage.place:
        pieces.append(f"@{damage.place}")
    if damage.follow_up:
        pieces.append(f"+ {'linked ' * damage.follow_up.linked}{spell_damage(damage.follow_up)}")
    return " ".join(pieces)


def kept_damage(typed: str) -> str:
    """As it is stored: English as it was typed, and any other language in the books' English notation."""
    damage = parse_damage(typed)
    kept = replace(damage, place=damage.place and kept_place(damage.place))
    with understanding(), suppress(Refusal):
        if parse_damage(typed) == kept:
            return typed
    return spell_damage(kept)


def _spell_amount(damage: Damage) -> str:
    terms = []
    if damage.arm:
        terms.append(_SHORT_ARMS[damage.arm])
    if damage.dice:
        terms.append(f"{damage.dice}d")
    spelled = "+".join(terms) or "0"
    if damage.adds:
        spelled = f"{spelled}{damage.adds:+}".removeprefix("0+")
    if damage.times != 1:
        spelled += f"x{_spell_number(damage.times)}"
    if damage.divisor is None:
        return f"{spelled}(∞)"
    if damage.divisor != 1:
        return f"{spelled}({_spell_number(damage.divisor)})"
    return spelled


def _spell_number(number: Fraction) -> str:
    """Three decimals would look like thousands, so such a number stays a fraction."""
    if number.denominator == 1 or 100 % number.denominator:
        return str(number)
    whole, hundredths = divmod(int(number * 100), 100)
    return f"{whole}.{hundredths:02}".rstrip("0")


def roll_damage(
    play: Play, victim: Character, damage: Damage, type: BlowType, secret: bool = False, *, maximum: bool = False
) -> Tally:
    if not damage.dice:
        tally = Tally(max(0, damage.adds), term("damage", type))
    elif maximum:
        tally = Tally(6 * damage.dice + damage.adds, term("damage", type))
    else:
        rolled = play.throw("damage", victim, count=damage.dice, adds=damage.adds, secret=secret)
        tally = Tally(rolled, term("damage", type))
    tally.multiply(damage.times, Phrase("blow-as-typed"))
    if damage.dice:
        tally.at_least(0 if type == "cr" else 1, Phrase("blow-least"))
    if "inc" in damage.words and type != "burn":
        tally.add(1, Phrase("blow-incendiary"))
    if secret and len(tally.steps) > 1:
        # A multiplier, or a roll below zero, would give part of the expression away.
        play.tell(Reckoning(of=Phrase("blow-damage"), steps=tuple(tally.steps), secret=True), victim)
        return Tally(tally.amount, term("damage", type))
    return tally


def keep_rollable(play: Play, tally: Tally) -> None:
    """Harm that time brings cannot be refused for needing too many dice, or it would stop the clock."""
    if most := play.damage.most_points:
        times = tally.vulnerability.value if tally.vulnerability else 1
        tally.ceiling = Modifier(Phrase("time-most-dice"), most // times)
