"""/check: a roll against anything on a sheet, with what the wounds cost."""

import re
from collections.abc import Collection
from typing import ClassVar, get_args

from bot.engine import access, outdated_imports, weapon_names
from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.injury import penalties
from bot.rules.injury.penalties import Basis, Feat
from bot.rules.model import defences
from bot.rules.model.defences import Defence
from bot.rules.model.events import TYPED, Modifier, typed_level
from bot.rules.model.play import Play
from bot.rules.model.refusal import is_allowed, nearest
from bot.rules.model.secrets import PLAYERS
from bot.rules.model.sheet import MAX_LEVEL, Attribute, Sheet, Skill, SpellName
from bot.rules.model.skill_names import RULED_SKILLS, kept_skill, skill_name
from bot.rules.treatment.healers import skill_level
from bot.state.journal import Verb
from bot.state.names import fold
from bot.text import Phrase, listed, quoted, say, term, verbatim
from bot.text.meanings import meanings

_SCORES = (*get_args(Attribute), "will", "per", *get_args(Defence))


def _scores(sheet: Sheet) -> dict[str, Feat | None]:
    figures: dict[str, tuple[int | None, Basis]] = {
        "st": (sheet.st, "strength"),
        "dx": (sheet.dx, "dx"),
        "iq": (sheet.iq, "iq"),
        "ht": (sheet.ht, "ht"),
        "will": (sheet.basic_will, "iq"),
        "per": (sheet.basic_per, "iq"),
        "dodge": (sheet.basic_dodge, "dodge"),
        "parry": (defences.best_parry(sheet), "parry"),
        "block": (sheet.block, "block"),
    }
    found: dict[str, Feat | None] = {}
    for score, (level, basis) in figures.items():
        name = term("score", score)
        # Verbatim, or a check against HT would pass for one of the rolls that the rules make against it.
        found[say(name)] = None if level is None else Feat(Modifier(verbatim(name), level), basis)
    return found


def _skills(play: Play, sheet: Sheet) -> dict[str, Feat]:
    """A melee weapon's skill is an attack with it."""
    melee = {fold(weapon.skill or title) for title, weapon in sheet.weapons.items() if not weapon.ranged}
    found = {}
    for title, training in sheet.other_skills.items():
        name = skill_name(title)
        found[say(name)] = Feat(Modifier(name, training.level), "melee" if fold(title) in melee else training.attribute)
    for skill in get_args(Skill):
        found[say(term("skill", skill))] = Feat(skill_level(play, sheet, skill), "iq")
    return found


def _spells(sheet: Sheet) -> dict[str, Feat]:
    levels = [Modifier(term("spell", spell), level) for spell, level in sheet.spells.items()]
    levels += [Modifier(verbatim(title), level) for title, level in sheet.other_spells.items()]
    return {say(each.name): Feat(each, "iq") for each in levels}


def _weapons(sheet: Sheet) -> dict[str, Feat | None]:
    found: dict[str, Feat | None] = {}
    for title, weapon in sheet.weapons.items():
        level = defences.level_of(sheet, title)
        basis: Basis = "dx" if weapon.ranged else "melee"
        found[title] = None if level is None else Feat(Modifier(verbatim(title), level), basis)
    return found


def feats(play: Play, character: Character) -> dict[str, Feat | None]:
    """All that they can roll against, by name. A weapon or a defence with no figure has None."""
    sheet = character.sheet
    found: dict[str, tuple[str, Feat | None]] = {}
    for group in (_scores(sheet), _skills(play, sheet), _spells(sheet), _weapons(sheet)):
        for name, feat in group.items():
            found.setdefault(fold(name), (name, feat))
    return dict(found.values())


def _bare(name: str) -> str:
    return re.sub(r"[ _-]", "", fold(name))


def _spellings(known: Collection[str]) -> dict[str, str]:
    """The name that each whole spelling stands for."""
    scores = meanings("score", *_SCORES)
    spellings = {spelling: say(term("score", score)) for spelling, score in scores.items() if score in _SCORES}
    skills = {spelling: say(term("skill", skill)) for spelling, skill in meanings("skill", *RULED_SKILLS).items()}
    spells = meanings("spell", *get_args(SpellName))
    ruled = skills | {spelling: say(term("spell", spell)) for spelling, spell in spells.items()}
    spellings |= {spelling: name for spelling, name in ruled.items() if name in known}
    spellings |= {name: name for name in known}
    return {_bare(spelling): name for spelling, name in spellings.items()}


def _meant(typed: str, known: Collection[str]) -> str | None:
    if typed in known:
        return typed
    if name := _spellings(known).get(_bare(typed)):
        return name
    if name := weapon_names.match(kept_skill(typed), known):
        return name
    begun = {name for spelling, name in _spellings(known).items() if spelling.startswith(_bare(typed))}
    return begun.pop() if len(begun) == 1 else None


def rollers(ctx: Context, typed: str | None) -> list[Character]:
    """A GM who plays nobody and names nobody means whoever's turn it is."""
    fight = ctx.campaign.fight
    if typed is None and ctx.gm and fight and len(fight.acting) == 1 and not access.in_play(ctx):
        typed = fight.acting[0]
    named = access.several(ctx, typed)
    for character in named:
        access.must_control(ctx, character, "gm-control-roll")
    return named


def tell_of_the_unable(ctx: Context, named: list[Character], able: list[Character]) -> None:
    kept = {each.id for each in able}
    if unable := [each.name for each in named if each.id not in kept and PLAYERS.sees(each)]:
        ctx.play.notice("remark", words=Phrase("fight-unable", names=listed(unable)))


class CheckAction(Action):
    id = "check"
    verb: ClassVar[Verb] = "check"

    against: str
    character: str | None = None
    modifier: int | None = None

    def run(self, ctx: Context) -> None:
        named = rollers(ctx, self.character)
        living = [each for each in named if not each.dead] or named
        tries = [(each, self._feat(ctx.play, each)) for each in living]
        able = [(each, feat) for each, feat in tries if is_allowed(penalties.must_be_able, each, feat)] or tries
        for character, feat in able:
            penalties.check(ctx.play, character, feat, Modifier(TYPED, self.modifier or 0))
        outdated_imports.remind(ctx, [each for each, _ in able])
        tell_of_the_unable(ctx, named, [each for each, _ in able])

    def _feat(self, play: Play, character: Character) -> Feat:
        typed = fold(self.against)
        if typed.isdecimal():
            if int(typed) > MAX_LEVEL:
                raise Refusal("fight-level-too-high", most=MAX_LEVEL)
            return Feat(Modifier(typed_level(Phrase("fight-level")), int(typed)), "number")
        known = feats(play, character)
        name = _meant(self.against, known)
        if name is None:
            outdated = outdated_imports.is_outdated(character)
            hint = nearest(self.against, known, outdated_imports.IMPORT_AGAIN if outdated else Phrase("fight-feats"))
            raise Refusal("fight-no-such-feat", name=character.name, typed=quoted(self.against), hint=hint)
        if feat := known[name]:
            return feat
        if name in character.sheet.weapons:
            raise Refusal("fight-no-level", name=character.name, weapon=name)
        raise Refusal("fight-no-defence", name=character.name, defence=name)


class SecretCheckAction(CheckAction):
    """Players never learn that it was made."""

    id = "secret check"
    verb = "secret check"

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "fight-gm-secret")
        super().run(ctx)
