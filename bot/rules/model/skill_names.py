"""The skills that have a rule are kept under their English names, and any other as its owner wrote it."""

from typing import get_args

from bot.rules.model.sheet import Skill
from bot.text import Phrase, term, verbatim
from bot.text.meanings import kept

RULED_SKILLS = (*get_args(Skill), "Acrobatics", "Judo", "Esoteric Medicine")


def _split(title: str) -> tuple[str, str]:
    """The name, and the specialty after it."""
    name = title.partition("(")[0].rstrip()
    return name, title.removeprefix(name)


def kept_skill(title: str) -> str:
    name, specialty = _split(title)
    return kept(name, "skill", *RULED_SKILLS) + specialty


def skill_name(title: str) -> Phrase:
    name, specialty = _split(title)
    if name not in RULED_SKILLS:
        return verbatim(title)
    return Phrase("term-specialised", skill=term("skill", name), specialty=specialty)
