"""Which of a file's names are skills, spells and traits that matter to a wound, in every format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import get_args

from bot.rules.model.sheet import MAX_KEPT, MAX_LEVEL, Skill, SpellName
from bot.rules.model.skill_names import kept_skill
from bot.rules.model.tables import TRAITS
from bot.rules.model.traits import english_traits, kept_source
from bot.rules.model.typed_traits import read_vulnerability
from bot.rules.model.written_dr import ablation_in
from bot.sheets.values import MAX_TEXT
from bot.text import Phrase, term
from bot.text.meanings import any_word, kept


@dataclass(slots=True)
class Trait:
    """A trait as a file lists it. `options` are its enabled modifiers; `notes` is free text, and trusted least."""

    name: str
    level: int | None = None
    options: str = ""
    notes: str = ""
    limit: str = ""  # what its Limited modifier names
    general_dr: int = 0  # what it adds to the file's DR against everything

    def in_english(self) -> "Trait":
        return replace(
            self,
            name=english_traits(self.name[:MAX_TEXT]),
            options=english_traits(self.options[:MAX_TEXT]) + self.options[MAX_TEXT:],
            notes=english_traits(self.notes[:MAX_TEXT]) + self.notes[MAX_TEXT:],
            limit=kept_source(self.limit[:MAX_TEXT]),
        )


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def _key(name: str) -> frozenset[str]:
    return frozenset(_words(name))


def _split(name: str) -> tuple[str, str]:
    """The name proper, without its tech level, and what follows it in brackets or after a colon."""
    head, *rest = re.split(r"[(\[{:]", name, maxsplit=1)
    return re.sub(rf"(?i)/\s*{any_word('tl')}.*", "", head).strip(), "".join(rest)


_SPELLINGS = {_key(spelling): name for name, known in TRAITS.items() for spelling in (name, *known.also)}
_SKILLS: dict[frozenset[str], Skill] = {_key(name): name for name in get_args(Skill)}
_SPELLS: dict[frozenset[str], SpellName] = {_key(name): name for name in get_args(SpellName)}

_TOLERANCES = (
    "No Blood",
    "No Vitals",
    "No Brain",
    "Unliving",
    "Homogenous",
    "Homogeneous",
    "Diffuse",
    "No Head",
    "No Neck",
    "No Eyes",
)
_FRAGILITIES = ("Unnatural", "Brittle", "Combustible", "Explosive", "Flammable")
_POISON = re.compile(r"\b(?:poisons?|metabolic hazards?)\b")
_RATES = ("Extreme", "Very Fast", "Fast", "Regular", "Slow")
_RESISTS = re.compile(r"(?:disease )?(?:resistant|resistance|immunity|immune)\b(?: to\b)?(.*)")
_DISEASE = re.compile(r"\b(?:diseases?|metabolic hazards?|(?<!motion )(?<!space )(?<!altitude )(?<!sea )sickness)\b")
_NO_SOURCE = re.compile(r"(?i)\b(?:vulnerability|to|wounding|multiplier|very|common|occasional|rare)\b|\[-?[0-9]+\]")
_NOT_FLESH = re.compile(r"\b(?:radiation|fatigue|fp|energy reserve) (?:recovery )?only\b")


def skill(name: str) -> Skill | None:
    return _SKILLS.get(_key(kept_skill(_split(name)[0])))


def spell(name: str) -> SpellName | None:
    return _SPELLS.get(_key(kept(_split(name)[0], "spell", *_SPELLS.values())))


def traits(listed: Iterable[Trait], notes: list[Phrase]) -> dict[str, int]:
    """Levels by canonical name. Whatever had to be assumed is added to `notes`."""
    levels: dict[str, int] = {}
    for trait in listed:
        for name, level in _recognise(trait, notes):
            # A race's levels and a character's own are separate rows, and add up.
            levels[name] = min(levels.get(name, 0) + level, MAX_LEVEL) if TRAITS[name].levelled else 1
    # The data file lists each family with its strongest member last.
    strongest = {known.family or name: name for name, known in TRAITS.items() if levels.get(name)}
    for name, level in levels.items():
        if level and (kept := strongest[TRAITS[name].family or name]) != name:
            notes.append(Phrase("sheet-rival-traits", dropped=term("trait", name), kept=term("trait", kept)))
    return {name: levels[name] for name in strongest.values()}


def _level(trait: Trait) -> int | None:
    # Square brackets hold points or modifiers, so only `Name 2` and `Name (2)` give a level.
    written = re.match(r"[^(\[{]*?(?:[ :(]\+?)([0-9]{1,3})(?: levels?)? ?(?:$|[()\[{])", trait.name)
    return int(written[1]) if written and trait.level is None else trait.level


def _title(head: str) -> str:
    return " ".join(word for word in _words(head) if not word.isdigit())


def _recognise(trait: Trait, notes: list[Phrase]) -> list[tuple[str, int]]:
    head, suffix = _split(trait.name)
    level = _level(trait)
    if level is None:
        level = 1
    title = _title(head)
    details = [" ".join(_words(part[:MAX_TEXT])) for part in (suffix, trait.options, trait.notes)]

    if title.startswith("injury tolerance"):
        return _tolerances(f" {title} {' '.join(details)} ", level)
    if title == "fragile":
        return _fragilities(f"{details[0]} {details[1]}".strip() or details[2])
    if "regeneration" in title.split() and _key(title) in _SPELLINGS:
        return _regeneration([title, *details], notes)
    if resists := _RESISTS.match(title):
        # The notes of Resistant to Poison may well mention disease.
        against = [title, *details[:2]] if resists[1] else [title, *details]
        if not any(_DISEASE.search(part) or _POISON.search(part) for part in against):
            return []
        return _resisted(" ".join(against), _resistance([" ".join(_words(head)), *details], level, notes))
    if _is_dr(title):
        if "limited" in f"{details[0]} {details[1]}".split() and not trait.limit:
            notes.append(Phrase("sheet-limited-dr"))
        return _kinds_of_dr(" ".join(details))
    return _plain(title, details, level)


def _tolerances(said: str, level: int) -> list[tuple[str, int]]:
    found = [(_SPELLINGS[_key(kind)], 1) for kind in _TOLERANCES if f" {kind.casefold()} " in said]
    if divisor := re.search(r"damage reduction(?: ([0-9]{1,2})\b)?", said):
        found.append(("Damage Reduction", int(divisor[1] or max(level, 2))))
    return found


def _fragilities(said: str) -> list[tuple[str, int]]:
    return [(f"Fragile ({kind})", 1) for kind in _FRAGILITIES if kind.casefold() in said.split()]


def _plain(title: str, details: list[str], level: int) -> list[tuple[str, int]]:
    name = _SPELLINGS.get(_key(title))
    if name is None:
        return []
    # GCA sells a family as levels of one trait: `Fit (Very Fit)`.
    for variant in (_SPELLINGS.get(_key(part)) for part in details[:2]):
        if variant and TRAITS[name].family and TRAITS[variant].family == TRAITS[name].family:
            name = variant
    return [(name, max(level, 0))]


def _resisted(hazards: str, to_disease: str) -> list[tuple[str, int]]:
    """`to_disease` gives the degree, which is the same against poison."""
    if to_disease == "Immunity to Disease" and "metabolic hazard" in hazards:
        return [("Immunity to Metabolic Hazards", 1)]
    kinds = [kind for kind, pattern in (("Disease", _DISEASE), ("Poison", _POISON)) if pattern.search(hazards)]
    return [(to_disease.replace("Disease", kind), 1) for kind in kinds]


def _kinds_of_dr(said: str) -> list[tuple[str, int]]:
    found = [("Tough Skin", 1)] if "tough skin" in said else []
    if hardened := re.search(r"\bhardened(?: ([1-6])\b)?", said):
        found.append(("Hardened", int(hardened[1] or 1)))
    if ablation := ablation_in(said):
        found.append((ablation, 1))
    return found


def is_dr(trait: Trait) -> bool:
    """GCA lets a race rename it: `Gargoyle Damage Resistance`."""
    return _is_dr(_title(_split(trait.name)[0]))


def is_plain_dr(trait: Trait) -> bool:
    return _words(_split(trait.name)[0]) == ["damage", "resistance"]


def _is_dr(title: str) -> bool:
    return title == "dr" or title.endswith("damage resistance")


def natural_dr(trait: Trait) -> int | None:
    """The levels of a Damage Resistance, if the file gives them."""
    return trait.general_dr or _level(trait)


def flexible_dr(listed: Iterable[Trait]) -> int:
    """The levels of Damage Resistance that are Tough Skin or Flexible."""
    return sum(
        max(natural_dr(trait) or 0, 0)
        for trait in listed
        if is_dr(trait) and not trait.limit and re.search("(?i)tough skin|flexible", trait.name + trait.options)
    )


def vulnerabilities(listed: Iterable[Trait], notes: list[Phrase]) -> dict[str, int]:
    found: dict[str, int] = {}
    for trait in listed:
        if not trait.name.casefold().startswith("vulnerability"):
            continue
        stated = _NO_SOURCE.sub(" ", f"{trait.name} {trait.options}")
        weakness = read_vulnerability(stated) or read_vulnerability(f"{stated} {_NO_SOURCE.sub(' ', trait.notes)}")
        if weakness is None or len(found) == MAX_KEPT:
            notes.append(Phrase("sheet-unread-vulnerability"))
        else:
            found[weakness[0]] = max(weakness[1], found.get(weakness[0], 0))
    return found


def _regeneration(parts: list[str], notes: list[Phrase]) -> list[tuple[str, int]]:
    if any(_NOT_FLESH.search(part) for part in parts):
        return []
    rate = next((rate for part in parts for rate in _RATES if f" {rate.casefold()} " in f" {part} "), None)
    if rate is None:
        notes.append(Phrase("sheet-regeneration-rate"))
    return [(f"Regeneration ({rate or 'Regular'})", 1)]


def _resistance(parts: list[str], level: int, notes: list[Phrase]) -> str:
    for words in map(str.split, parts):
        if "immune" in words or "immunity" in words:
            return "Immunity to Disease"
        if "8" in words:
            return "Resistant to Disease (+8)"
        if "3" in words:
            return "Resistant to Disease"
    # Dungeon Fantasy sells it by the level.
    if level not in (3, 8):
        notes.append(Phrase("sheet-resistance-level", bonus=8 if level > 8 else 3))
    return "Resistant to Disease (+8)" if level >= 8 else "Resistant to Disease"
