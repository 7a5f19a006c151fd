"""The pieces of what follows an attack's name: damage, a weapon's figures, and words."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from bot.rules.injury.damage import leading_damage
from bot.rules.injury.damage_words import understood_vocabulary
from bot.rules.model.sheet import MAX_DAMAGE_TEXT
from bot.sheets.ranges import distance_pattern
from bot.sheets.stat_block.words import ENDS, any_of, folded, word
from bot.text import Language
from bot.text.meanings import any_word
from bot.text.typed import UNDERSTOOD

PieceKind = Literal["damage", "stat", "link", "usage", "or", "plus", "punctuation", "filler", "word", "remark"]

JOINING = ("punctuation", "or", "plus", "filler", "usage")  # the kinds that say nothing by themselves

_BRACKETS = re.compile(r"\(((?:[^()]|\([^()]{0,40}\)){0,300})\)")
_WORD = re.compile(r"[^\s(),;:./+]{1,60}(?:[./][^\s(),;:./+]{1,60}){0,3}|\S")


@dataclass(frozen=True, slots=True)
class Piece:
    kind: PieceKind
    text: str
    start: int
    end: int
    stat: str = ""
    bracketed: bool = False


def _damage_words(*families: str) -> str:
    spelled = sorted(understood_vocabulary().spellings(*families), key=len, reverse=True)
    return f"(?:{'|'.join(' ?'.join(map(re.escape, each)) for each in spelled)})"


class Patterns:
    """Those of the languages that were understood when it was made."""

    def __init__(self) -> None:
        self.type = rf"{_damage_words('type')}{ENDS}"
        arm = rf"{_damage_words('arm')}{ENDS}"
        dice = r"~?[0-9]{1,3} ?[dw](?![^\W\d_x]{1,2}\b(?<!cr)(?<!pi))"
        self.rolled = re.compile(
            rf"(?<![\w/])(?:{dice}|{arm}(?=:? ?[-+] ?[0-9]| ?\([0-9.]+\)| ?{self.type}))|(?<=/)(?<!1/){dice}"
        )
        self.fixed = re.compile(rf"[0-9]{{1,4}} ?(?:\([0-9.]{{1,4}}\) ?)?{self.type}")
        self.typed = re.compile(rf"(?<![^\W\d_d]){_damage_words('type', 'source')}{ENDS}")
        self.other_types = re.compile(rf"(?: ?/ ?{self.type}){{1,3}}")
        self.dice_in_words = re.compile(rf"(?<=[0-9]) {word('dice')}")
        self.before_type = re.compile(
            rf"(?<=[0-9d)]) (?=\w)(?:{word('points')} )?(?:{word('damage')} )?(?={self.type})"
        )
        self.stats = [(name, _stat(name, value)) for name, value in _values()]
        figures = "|".join(pattern.pattern for name, pattern in self.stats if name != "level")
        self.after_name = re.compile(rf"(?:,|(?<=[0-9)])) (?={figures})")
        self.words: list[tuple[PieceKind, re.Pattern[str]]] = [
            ("link", re.compile(rf"{_damage_words('link')}{ENDS}")),
            ("usage", re.compile(word("usage", "thrown", "ranged"))),
            ("or", re.compile(rf"{any_word('or')}\b")),
            ("plus", re.compile(rf"\+(?![0-9]+ )|\+(?={self.fixed.pattern})|{word('plus')}")),
            ("punctuation", re.compile(r"[,;:./](?![0-9])|[,;:/]|-(?= )")),
            ("filler", re.compile(word("filler", "melee", "damage", "large-area"))),
        ]


@cache
def _patterns(languages: tuple[Language, ...]) -> Patterns:
    return Patterns()


def patterns() -> Patterns:
    return _patterns(UNDERSTOOD.get())


def _values() -> list[tuple[str, str]]:
    """In the order that they are tried, since one language has one word for both reach and range."""
    distance = distance_pattern()
    last = rf"{distance}(?![\w/])"
    reach = r"(?:c|[0-9]{1,2})(?!\w)"
    return [
        ("range", rf"(?![12]/[123]\b)(?=.{{0,9}}/|[0-9]{{2}}|[x*s])(?:(?:{distance}|-) ?/ ?)?{last}"),
        ("reach", rf"{reach}(?: ?[-,/] ?{reach}){{0,4}}\*?"),
        ("range", last),
        ("half", rf"{last}|{word('nil')}|-"),
        ("max", last),
        ("acc", r"\+?[0-9]{1,2}(?:\+[0-9]{1,2})?(?!\w)"),
        ("rof", r"[0-9]{1,3}(?: ?x ?[0-9]{1,3})?(?![\w/])[!~*#]?"),
        ("rcl", r"-?[0-9]{1,2}(?:/[0-9])?(?!\w)"),
        ("bulk", r"-?[0-9]{1,2}(?!\w)\*?"),
        ("shots", r"(?:t|[0-9]{1,4}(?:\+[0-9])?)(?!\w)(?: ?\([0-9]{1,3}i?\))?"),
        ("parry", rf"[-+]?[0-9]{{1,2}}(?: ?[fu]){{0,2}}(?!\w)|{word('nil')}"),
        ("level", r"-?[0-9]{1,2}(?!\w)"),
        ("unused", r"[0-9]{1,3}[†‡*rbm]{0,2}(?!\w)"),
    ]


def _stat(name: str, value: str) -> re.Pattern[str]:
    return re.compile(rf"{any_of('stat', name)}{ENDS}\.?[ :=]{{0,3}}({value})")


def in_notation(text: str) -> str:
    """`2 dice cutting` and `2 points of toxic` as the notation has them."""
    for pattern, short in ((patterns().dice_in_words, "d"), (patterns().before_type, " ")):
        for found in reversed(list(pattern.finditer(folded(text)))):
            text = text[: found.start()] + short + text[found.end() :]
    return text


def pieces(text: str, start: int = 0, end: int | None = None) -> list[Piece]:
    """Brackets that hold nothing but damage and figures are opened. Any others are one remark."""
    plain = folded(text)[:end]
    found: list[Piece] = []
    at = start
    while at < len(plain):
        if plain[at] == " ":
            at += 1
        elif brackets := _BRACKETS.match(plain, at):
            inner = pieces(text, *brackets.span(1)) if end is None else []
            if inner and all(piece.kind not in ("word", "remark") for piece in inner):
                found += [replace(piece, bracketed=True) for piece in inner]
            else:
                found.append(Piece("remark", text[slice(*brackets.span())], *brackets.span()))
            at = brackets.end()
        else:
            found.append(_piece(text[:end], plain, at))
            at = found[-1].end
    return found


def _piece(text: str, plain: str, at: int) -> Piece:
    for name, pattern in patterns().stats:
        if stat := pattern.match(plain, at):
            return Piece("stat", stat[1], at, stat.end(), name)
    if (patterns().rolled.match(plain, at) or patterns().fixed.match(plain, at)) and (damage := _damage(text, at)):
        end = at + len(damage)
        if others := patterns().other_types.match(plain, end):
            end = others.end()
        return Piece("damage", text[at:end], at, end)
    for kind, pattern in patterns().words:
        if known := pattern.match(plain, at):
            return Piece(kind, text[at : known.end()], at, known.end())
    end = found.end() if (found := _WORD.match(plain, at)) else at + 1
    return Piece("word", text[at:end], at, end)


def _damage(text: str, at: int) -> str:
    sentence = text[at : at + MAX_DAMAGE_TEXT].partition(". ")[0]
    return leading_damage(sentence).rstrip("., ")
