"""A DR figure as books, files and people write it: `4`, `4/2*`, `37/7[note]*`, `12/5* + 23 (ablative)`."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from bot.rules.model.sheet import Ablation
from bot.rules.model.traits import english_traits

MAX_DR_TEXT = 200  # what follows is left unread

_FOOTNOTE = re.compile(r"\[\s*(?:notes?\b[\s\d,]*|[\d,\s]*)\]|[†‡§¶¹²³⁰⁴-⁹]", re.IGNORECASE)
_LAYER = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|[^+])+")
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}\b)")
_FIGURES = re.compile(r"\s*(?:DR\b[\s:]*)?([0-9]{1,6}(?![0-9])(?:[\s*]*/\s*[0-9]{1,6}(?![0-9]))*[\s*]*)", re.I)
_ABLATIVE = re.compile(r"(?<![\w-])(?<!\bnon )(?<!\bnot )(semi[-\s]?)?ablative\b", re.IGNORECASE)
_FLEXIBLE = re.compile(r"\b(?:flexible|tough skin)\b|^\s*\*|\*\s*$", re.IGNORECASE)
_NO_FIGURE = re.compile(r"[\s*–—-]*|\s*(?:none|n/a)\s*", re.IGNORECASE)


class DrLayer(NamedTuple):
    """One armour. `high` meets cutting and piercing, and `low` crushing."""

    high: int
    low: int
    flexible: bool = False
    ablation: Ablation | None = None


@dataclass(frozen=True, slots=True)
class WrittenDr:
    layers: tuple[DrLayer, ...] = ()
    unread: str = ""  # what was written and is in no layer


def ablation_in(text: str) -> Ablation | None:
    """What English text says of wear."""
    found = _ABLATIVE.search(text)
    if found is None:
        return None
    return "Semi-Ablative" if found[1] else "Ablative"


def read_dr(text: str) -> WrittenDr:
    """Takes what can be read, and never refuses. Footnote marks are dropped, and a dash is no DR."""
    plain = _THOUSANDS.sub("", _FOOTNOTE.sub("", text[:MAX_DR_TEXT]))
    layers = []
    unread = []
    for written in _LAYER.findall(plain):
        if found := _FIGURES.match(written):
            layer, rest = _read_layer(found[1], written[found.end() :])
            layers.append(layer)
            unread.append(rest)
        elif not _NO_FIGURE.fullmatch(written):
            unread.append(written)
    if text[MAX_DR_TEXT:].strip():
        unread.append("…")
    return WrittenDr(tuple(layers), " ".join(" ".join(unread).split()))


def _read_layer(figures: str, note: str) -> tuple[DrLayer, str]:
    """A split may come in any order, and with more than two figures. Also gives what the note has besides."""
    split = [int(figure) for figure in re.findall("[0-9]+", figures)]
    english = english_traits(note)
    flexible = "*" in figures or bool(_FLEXIBLE.search(english))
    layer = DrLayer(max(split), min(split), flexible, ablation_in(english))
    rest = _FLEXIBLE.sub("", _ABLATIVE.sub("", english))
    return layer, note if re.search(r"[^\s()\[\],;.]", rest) else ""
