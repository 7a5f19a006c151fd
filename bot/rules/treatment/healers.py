"""Whoever is doing the treating, and the roll that they make."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import ceil
from typing import Protocol

from bot.rules.injury import fatigue, timed_conditions
from bot.rules.model.character import Character
from bot.rules.model.events import TYPED, Check, Modifier, typed_level
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow, Refusal
from bot.rules.model.secrets import guarded
from bot.rules.model.sheet import Skill, Training
from bot.rules.model.wound import Wound
from bot.text import Phrase, term

_ESOTERIC_PHYSICIAN_BELOW = 5  # tech level


class SkillFigures(Protocol):
    """What a medical skill's level follows from."""

    @property
    def iq(self) -> int: ...

    @property
    def skills(self) -> Mapping[Skill, int]: ...

    @property
    def other_skills(self) -> Mapping[str, Training]: ...

    @property
    def kit(self) -> int: ...


def is_esoteric(skill: str) -> bool:
    """In any specialty."""
    return skill.casefold().startswith("esoteric medicine")


def learned(play: Play, sheet: SkillFigures, skill: Skill) -> list[Modifier]:
    """The skills on the sheet that serve as this one, at their full level."""
    names: tuple[Skill, ...] = (skill, "Physician") if skill == "First Aid" else (skill,)
    found = [Modifier(term("skill", name), sheet.skills[name]) for name in names if name in sheet.skills]
    if skill == "First Aid" or (skill == "Physician" and play.settings.tl < _ESOTERIC_PHYSICIAN_BELOW):
        levels = [each.level for name, each in sheet.other_skills.items() if is_esoteric(name)]
        found += [Modifier(Phrase("treatment-esoteric-medicine"), level) for level in levels]
    return found


def kit_bonus(sheet: SkillFigures, skill: Skill) -> Modifier:
    return Modifier(Phrase("treatment-kit", kit=sheet.kit), sheet.kit if skill == "First Aid" else 0)


def equipped_level(play: Play, sheet: SkillFigures, skill: Skill) -> int:
    return skill_level(play, sheet, skill).value + kit_bonus(sheet, skill).value


def skill_level(play: Play, sheet: SkillFigures, skill: Skill) -> Modifier:
    """The level on the sheet, or else the best default, named for where it came from."""
    options = learned(play, sheet, skill)
    if skill not in sheet.skills:
        options.append(_default(play, sheet, skill))
    return max(options, key=lambda option: option.value)


def _default(play: Play, sheet: SkillFigures, skill: Skill) -> Modifier:
    if skill == "First Aid":
        return _by_default(skill, sheet.iq + play.edition.table.first_aid_from_iq)
    first_aid = skill_level(play, sheet, "First Aid").value
    if skill == "Physician":
        return _by_default(skill, max(sheet.iq - 7, first_aid - 11))
    physician = skill_level(play, sheet, "Physician").value
    return _by_default(skill, max(physician - 5, first_aid - 12))


def _by_default(skill: Skill, level: int) -> Modifier:
    return Modifier(Phrase("roll-by-default", skill=term("skill", skill)), level)


def can_treat(character: Character) -> bool:
    if character.dead or character.unconscious or character.mortal_since is not None:
        return False
    return timed_conditions.helpless(character) is None


@dataclass(frozen=True, slots=True)
class Healer:
    """A character, a typed skill level, or a character at a typed level."""

    character: Character | None = None
    skill: int | None = None
    modifier: int = 0

    def must_be_able(self) -> None:
        healer = self.character
        if healer is None:
            return
        if healer.dead or healer.unconscious:
            state = "dead" if healer.dead else "unconscious"
            raise NotNow("treatment-healer-unable", healer.id, name=healer.name, state=state)
        timed_conditions.must_be_able(healer)

    def level(self, play: Play, skill: Skill) -> Modifier:
        if self.skill is not None:
            return Modifier(typed_level(term("skill", skill)), self.skill)
        if self.character is None:
            raise Refusal("treatment-nobody")
        return skill_level(play, self.character.sheet, skill)

    def modifiers(self, play: Play, *, mental: bool = False) -> list[Modifier]:
        penalty = play.damage.standing(play, self.character).penalty if self.character else 0
        own = Modifier(Phrase("roll-own-wounds"), penalty)
        if mental:
            own = Modifier(Phrase("roll-own-wounds-halved"), ceil(penalty / 2))
        hindered = timed_conditions.penalties(self.character, "iq") if self.character else []
        return [own, *hindered, Modifier(TYPED, self.modifier)]

    def target(self, play: Play, skill: Skill, modifiers: Iterable[Modifier] = ()) -> int:
        """What they would have to roll, with their kit."""
        kit = [kit_bonus(self.character.sheet, skill)] if self.character else []
        return sum(each.value for each in (self.level(play, skill), *kit, *modifiers, *self.modifiers(play)))

    def roll(
        self,
        play: Play,
        purpose: str,
        level: Modifier,
        patient: Character,
        wound: Wound | None = None,
        modifiers: Iterable[Modifier] = (),
    ) -> Check:
        self.must_be_able()
        every = [*modifiers, *self.modifiers(play, mental=purpose in ("spell", "psionics"))]
        return play.check(purpose, level, every, patient, wound, by=self.character)

    def must_afford(self, cost: int, *, sized_by: Character | None = None) -> None:
        """`sized_by` is the patient from the size of whose wounds the cost follows."""
        healer = self.character
        if healer is None or cost <= max(0, healer.fp):
            return
        outside = Phrase("power-too-tired", name=healer.name)
        words = Phrase("power-too-tired-for", name=healer.name, cost=cost, fp=healer.fp)
        raise Refusal(guarded(words, outside, healer, sized_by))

    def tire(self, play: Play, cost: int, why: Phrase) -> None:
        if healer := self.character:
            spent = fatigue.spend(healer, cost)
            play.notice(
                "fatigue",
                healer,
                amount=spent,
                words=Phrase("power-fatigue", why=why, left=healer.fp, most=healer.sheet.max_fp),
            )

    def tally_key(self, power: str) -> str:
        return f"{self.character.id if self.character else ''}/{power}"
