"""A list of traits, as people type it."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from bot.rules.model.refusal import Refusal, nearest_of
from bot.rules.model.sheet import MAX_KEPT, MAX_LEVEL, MAX_TITLE, Sheet
from bot.rules.model.tables import TRAITS
from bot.rules.model.traits import english_traits, kept_source, words_of
from bot.text import Phrase, Value, quoted, term
from bot.text.meanings import any_word, is_word, meanings

_POINT_COST = re.compile(r"\[\s*[-+−]?\d+\s*\]")
_TRAILING_VERY = re.compile(r",\s*very\s*(?=[,;]|$)", re.IGNORECASE)
_VULNERABLE_TO = r"\b(?:\s+to\b)?([^(),;\n]*(?:\([^()]*\))?[^(),;\n]*)"
_DROPPED = re.compile(r"(?:^|(?<=[,;\n]))\s*[-−]([^\W\d_](?:\([^()]*\)|[^,;\n])*)")
_TIMES = re.compile(r"(?:(?<![a-z])x|[×*])? ?([0-9]{1,6})(?: ?[x×](?![a-z]))?")


@dataclass(slots=True)
class TypedTraits:
    """A typed list, sorted out. `remarks` are for whoever typed it."""

    traits: dict[str, int] = field(default_factory=dict)
    vulnerabilities: dict[str, int] = field(default_factory=dict)
    others: list[str] = field(default_factory=list)
    remarks: list[Phrase] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)  # typed with a minus
    afresh: bool = False  # `none` was among them

    def put_on(self, sheet: Sheet) -> None:
        """They join those that the sheet has, and replace any that they exclude. A level of 0 drops one."""
        for typed in self.dropped:
            _drop(sheet, typed)
        if self.afresh:
            sheet.traits = {}
            sheet.vulnerabilities = {}
            sheet.other_traits = []
        families = {TRAITS[name].family for name in self.traits} - {None}
        kept = {name: level for name, level in sheet.traits.items() if TRAITS[name].family not in families}
        sheet.traits = {name: level for name, level in (kept | self.traits).items() if level}
        sheet.vulnerabilities = sheet.vulnerabilities | self.vulnerabilities
        sheet.other_traits = list({name.casefold(): name for name in [*sheet.other_traits, *self.others]}.values())
        if max(len(sheet.other_traits), len(sheet.vulnerabilities)) > MAX_KEPT:
            raise Refusal("trait-too-many", most=MAX_KEPT, letters=MAX_TITLE)


def _drop(sheet: Sheet, typed: str) -> None:
    """Neither a level nor a multiplier need be given."""
    held = len(sheet.traits) + len(sheet.vulnerabilities) + len(sheet.other_traits)
    if weakness := re.match(rf"{any_word('vulnerability')}{_VULNERABLE_TO}", typed, re.IGNORECASE):
        source, _ = read_vulnerability(weakness[1]) or read_vulnerability(f"{weakness[1]} x2") or ("", 0)
        sheet.vulnerabilities.pop(source, None)
    sheet.traits.pop(_SPELLINGS.get(_words(typed), ""), None)
    sheet.other_traits = [name for name in sheet.other_traits if name.casefold() != typed.casefold()]
    if held == len(sheet.traits) + len(sheet.vulnerabilities) + len(sheet.other_traits):
        raise Refusal("trait-not-held", typed=quoted(typed))


_SPELLINGS = {words_of(spelling): name for name, row in TRAITS.items() for spelling in (name, *row.also)}


def _names() -> dict[str, Value]:
    spelled = meanings("trait", *TRAITS)
    return {spelling: term("trait", name) for spelling, name in spelled.items() if name in TRAITS}


def _read_trait(typed: str) -> tuple[str, int]:
    words = words_of(english_traits(typed))
    if words in _SPELLINGS:
        return _SPELLINGS[words], 1
    levels = [word for word in words if word.isdecimal()]
    name = _SPELLINGS[words.difference(levels)]
    if not TRAITS[name].levelled:
        kin = [other for other, row in TRAITS.items() if row.family and row.family == TRAITS[name].family]
        raise Refusal(
            "trait-has-no-level",
            trait=term("trait", name),
            typed=quoted(typed),
            choices=tuple(term("trait", each) for each in kin or [name]),
        )
    if len(levels) > 1 or len(levels[0]) > 4 or int(levels[0]) > MAX_LEVEL:
        raise Refusal("trait-one-level", trait=term("trait", name), most=MAX_LEVEL, keyword=term("trait", name))
    return name, int(levels[0])


def _levels(played: list[str]) -> dict[str, int]:
    traits: dict[str, int] = {}
    for name, level in map(_read_trait, played):
        if traits.setdefault(name, level) != level:
            raise Refusal("trait-twice", trait=term("trait", name), first=traits[name], second=level)
    families: dict[str, str] = {}
    for name in traits:
        if (family := TRAITS[name].family) and families.setdefault(family, name) != name:
            raise Refusal("trait-both", first=term("trait", families[family]), second=term("trait", name))
    return traits


def read_vulnerability(details: str) -> tuple[str, int] | None:
    """The source and multiplier in text such as `(silver x2)`."""
    multipliers = {int(times) for times in _TIMES.findall(details.casefold())}
    source = " ".join(re.findall(r"[^\W\d_]+", _TIMES.sub(" ", details.casefold())))
    if not 0 < len(source) <= MAX_TITLE or len(multipliers) != 1 or not multipliers <= {2, 3, 4}:
        return None
    return kept_source(source), multipliers.pop()


def read_traits(typed: str) -> TypedTraits:
    """A comma list, or `none`. The books' own order, as in `Fit, Very`, and their point costs are understood."""
    typed = _POINT_COST.sub("", typed)
    found = TypedTraits(dropped=[" ".join(name.split()) for name in _DROPPED.findall(typed)], afresh=says_none(typed))
    typed = _DROPPED.sub("", typed)
    vulnerable = re.compile(rf"\b{any_word('vulnerability')}{_VULNERABLE_TO}", re.IGNORECASE)
    for match in vulnerable.finditer(typed):
        weakness = read_vulnerability(match[1])
        if weakness is None or found.vulnerabilities.setdefault(*weakness) != weakness[1]:
            raise Refusal("trait-vulnerability-unread", typed=quoted(match[0]))
    joined = _TRAILING_VERY.sub(" very", vulnerable.sub("", typed))
    played = []
    for item in re.findall(r"(?:\([^()]*\)|[^,;\n])+", joined):
        parts = re.split("[,;]", item)
        known = [part for part in parts if _is_played(part)]
        if _is_played(item):
            played.append(re.sub("[,;]", " ", item))
        elif _is_specialised(title := item.partition("(")[0]):
            played.append(title)
        elif known and (known[0] == parts[0] or "tolerance" in english_traits(parts[0]).casefold()):
            played += known
            found.others += [part.strip(" ()") for part in parts if part not in known]
        else:
            found.others.append(" ".join(item.split()))
    found.others = [name for name in dict.fromkeys(found.others) if not _is_nothing(name.strip(" ."))]
    too_many = max(len(found.others), len(found.vulnerabilities)) > MAX_KEPT
    if too_many or any(len(name) > MAX_TITLE for name in found.others):
        raise Refusal("trait-too-many", most=MAX_KEPT, letters=MAX_TITLE)
    found.traits = _levels(played)
    found.remarks = [Phrase("trait-no-effect", typed=quoted(name), hint=_meant(name)) for name in found.others]
    return found


def says_none(typed: str) -> bool:
    """Whether a comma list has `none` as an item."""
    return any(is_word(item.strip(" ."), "none") for item in re.split(r"[,;\n]", typed))


def _is_nothing(typed: str) -> bool:
    return not typed or is_word(typed, "none")


def _words(typed: str) -> frozenset[str]:
    return frozenset(word for word in words_of(english_traits(typed)) if not word.isdecimal())


def _is_played(typed: str) -> bool:
    return _words(typed) in _SPELLINGS


def _is_specialised(typed: str) -> bool:
    return _is_played(typed) and TRAITS[_SPELLINGS[_words(typed)]].specialised


def _meant(typed: str) -> Value:
    """Only what is very near, since most unplayed traits are spelled rightly."""
    names = _names() | {"vulnerability": "Vulnerability"}
    close = get_close_matches(typed.casefold(), names, n=1, cutoff=0.8)
    return nearest_of(typed, {name: names[name] for name in close})
