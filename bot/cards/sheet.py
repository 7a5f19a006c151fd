"""A sheet's weapons and skills, which may run to pages."""

from collections.abc import Iterator, Mapping

from bot.cards.text import dotted, told
from bot.text import Phrase, say

_LINE = 700  # short enough for pages to break evenly


def is_listed(figure: Phrase) -> bool:
    return figure.id in ("figure-weapon", "figure-skill")


def _entries(figures: Mapping[Phrase, Phrase], kind: str) -> Iterator[str]:
    """As few lines as will hold them."""
    line = ""
    for figure, value in figures.items():
        if figure.id != kind:
            continue
        entry = f"{told(figure.args['name'])} **{told(value)}**"
        if line and len(line) + len(entry) > _LINE:
            yield line
            line = ""
        line = dotted([line, entry])
    if line:
        yield line


def _labelled(label: str, lines: Iterator[str]) -> list[str]:
    first = next(lines, None)
    return [say(label, entries=first), *lines] if first else []


def weapons_and_skills(figures: Mapping[Phrase, Phrase]) -> list[str]:
    weapons = _labelled("figure-weapons", _entries(figures, "figure-weapon"))
    return weapons + _labelled("figure-skills", _entries(figures, "figure-skill"))
