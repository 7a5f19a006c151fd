"""Traits: reading them as people type them, and what they do."""

import re

from bot.rules.model.events import Modifier
from bot.rules.model.refusal import Refusal, nearest
from bot.rules.model.sheet import MAX_LEVEL, Sheet
from bot.rules.model.tables import TRAITS, TraitFlag
from bot.text import Phrase, quoted, term

_FILLER = {"injury", "tolerance", "level", "levels", "lvl"}
_POINT_COST = re.compile(r"\[\s*[-+−]?\d+\s*\]")


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]+|\d+", text.casefold())) - _FILLER


_SPELLINGS = {_words(spelling): name for name, row in TRAITS.items() for spelling in (name, *row.also)}


def _read_trait(typed: str) -> tuple[str, int]:
    words = _words(typed)
    if words in _SPELLINGS:
        return _SPELLINGS[words], 1
    levels = [word for word in words if word.isdecimal()]
    name = _SPELLINGS.get(words.difference(levels))
    if name is None:
        hint = nearest(typed.strip(), TRAITS, Phrase("trait-see-help"))
        raise Refusal("trait-unknown", typed=quoted(typed), hint=hint)
    if not TRAITS[name].levelled:
        kin = [other for other, row in TRAITS.items() if row.family and row.family == TRAITS[name].family]
        raise Refusal(
            "trait-has-no-level", trait=term("trait", name), typed=quoted(typed), choices=tuple(kin or [name])
        )
    if len(levels) > 1 or len(levels[0]) > 4 or int(levels[0]) > MAX_LEVEL:
        raise Refusal("trait-one-level", trait=term("trait", name), most=MAX_LEVEL, keyword=name)
    return name, int(levels[0])


def parse_traits(typed: str) -> dict[str, int]:
    """A comma list, or `none`. The books' own order, as in `Fit, Very`, and their point costs are understood."""
    joined = re.sub(r",\s*very\s*(?=[,;]|$)", " very", _POINT_COST.sub("", typed), flags=re.IGNORECASE)
    traits: dict[str, int] = {}
    for item in re.split(r"[,;\n]", joined):
        if re.sub(r"[\W_]", "", item).casefold() not in ("", "none"):
            name, level = _read_trait(item)
            if traits.setdefault(name, level) != level:
                raise Refusal("trait-twice", trait=term("trait", name), first=traits[name], second=level)
    families: dict[str, str] = {}
    for name in traits:
        if (family := TRAITS[name].family) and families.setdefault(family, name) != name:
            raise Refusal("trait-both", first=term("trait", families[family]), second=term("trait", name))
    return traits


def spell_trait(name: str, level: int) -> Phrase:
    if TRAITS[name].levelled:
        return Phrase("roll-levelled-trait", trait=term("trait", name), level=level)
    return term("trait", name)


def has(sheet: Sheet, flag: TraitFlag) -> bool:
    return any(flag in TRAITS[name].flags for name in sheet.traits)


def bonuses(sheet: Sheet, purpose: str) -> list[Modifier]:
    """What traits add to an HT roll."""
    found = []
    for name, level in sheet.traits.items():
        row = TRAITS[name]
        if value := row.bonus.get("ht", 0) + row.bonus.get(purpose, 0):
            found.append(Modifier(spell_trait(name, level), value * (level if row.levelled else 1)))
    return found
