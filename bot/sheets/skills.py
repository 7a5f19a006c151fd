"""A file's skills and spells, other than those that heal."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.rules.model.sheet import MAX_LEVEL, MAX_SKILLS, MAX_SPELLS, MAX_TITLE, Attribute, Training
from bot.rules.model.skill_names import kept_skill
from bot.sheets import names
from bot.sheets.remarks import no_room, some_of
from bot.sheets.values import shortened, text
from bot.text import Phrase
from bot.text.meanings import any_word, kept
from bot.text.typed import bare

_ATTRIBUTES: dict[str, Attribute] = {
    "st": "st", "dx": "dx", "iq": "iq", "ht": "ht", "will": "iq", "per": "iq", "perception": "iq",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Learned:
    """A skill or a spell as a file lists it. `basis` begins with its attribute, as `DX/A` and `Per+1` do."""

    name: str
    level: int | None
    basis: str = ""
    speciality: str = ""

    @property
    def title(self) -> str:
        name = kept_skill(_without_tl(self.name))
        speciality = self.speciality.strip(" ;,")
        return shortened(f"{name} ({speciality})" if speciality else name, MAX_TITLE)

    @property
    def attribute(self) -> Attribute | None:
        score = re.split("[^a-z]", bare(text(self.basis)))[0]
        return _ATTRIBUTES.get(kept(score, "score"))


def other_skills(listed: Iterable[Learned], notes: list[Phrase]) -> dict[str, Training]:
    titled = [(skill.title, skill) for skill in listed if not names.skill(skill.name)]
    rated = _best_rated(titled, "other_skills", MAX_SKILLS, notes)
    return {title: Training(level, skill.attribute or "dx") for title, level, skill in rated}


def other_spells(listed: Iterable[Learned], notes: list[Phrase]) -> dict[str, int]:
    titled = [(shortened(_without_tl(spell.name), MAX_TITLE), spell) for spell in listed if not names.spell(spell.name)]
    return {title: level for title, level, _ in _best_rated(titled, "other_spells", MAX_SPELLS, notes)}


def _best_rated(
    titled: list[tuple[str, Learned]], listing: str, most: int, notes: list[Phrase]
) -> list[tuple[str, int, Learned]]:
    """The best of each title, with its level, as far as the sheet's `listing` has room."""
    best: dict[str, tuple[str, int, Learned]] = {}
    for title, learned in titled:
        key = title.casefold()
        level = learned.level or 0
        if key and (key not in best or level > best[key][1]):
            best[key] = title, level, learned
    if unrated := [title for title, level, _ in best.values() if level < 1]:
        notes.append(Phrase("sheet-unrated-skills", names=some_of(unrated), count=len(unrated)))
    rated = [(title, min(level, MAX_LEVEL), learned) for title, level, learned in best.values() if level > 0]
    if left_out := [title for title, _, _ in rated[most:]]:
        notes.append(no_room(listing, most, left_out))
    return rated[:most]


def _without_tl(name: str) -> str:
    return re.sub(rf"(?i) ?/ ?{any_word('tl')}[0-9+^]*(?![a-z])", "", name)
