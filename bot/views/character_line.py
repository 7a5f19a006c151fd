"""A character in a line."""

from dataclasses import dataclass

from bot.engine.context import Context
from bot.rules import Character
from bot.rules.model.events import Standing
from bot.rules.model.secrets import PLAYERS, POSTURES_IN_SIGHT, Viewer
from bot.rules.timeline import due
from bot.text import Phrase
from bot.views.afflictions import names
from bot.views.next_rolls import NextRoll, next_rolls


@dataclass(frozen=True, slots=True)
class NpcLine:
    """An NPC, as anyone at the table could see them."""

    name: str
    word: str
    conditions: tuple[str, ...]
    lost: list[str]
    afflictions: tuple[Phrase, ...] = ()


@dataclass(frozen=True, slots=True)
class CharacterLine:
    name: str
    standing: Standing
    wounds: int
    flags: tuple[str, ...]  # of bleeding, fluid, gangrene, infected and awaits
    lost: list[str]
    afflictions: tuple[Phrase, ...] = ()
    fp: tuple[int, int] | None = None  # left and in all, unless none are missing


def _flags(ctx: Context, character: Character, viewer: Viewer) -> tuple[str, ...]:
    dangers = due.dangers(ctx.play, character)
    profiles = [ctx.play.profile(character, wound) for wound in character.wounds]
    infections = {viewer.infection(character, each.infection) for each in profiles}
    flags = [kind for kind in dangers if kind in ("bleeding", "fluid")][:1]
    flags += [state for state in ("gangrene", "infected") if state in infections][:1]
    return (*flags, "awaits") if character.awaiting else tuple(flags)


def npc_line(ctx: Context, npc: Character) -> NpcLine:
    standing = ctx.play.damage.standing(ctx.play, npc)
    seen = tuple(each for each in standing.conditions if each in POSTURES_IN_SIGHT and not npc.unconscious)
    seen += tuple(each.name for each in npc.conditions if not npc.dead)
    return NpcLine(npc.name, standing.word, seen, npc.severed, names(npc, PLAYERS))


def line_of(ctx: Context, character: Character, viewer: Viewer) -> CharacterLine | NpcLine:
    if not viewer.knows(character):
        return npc_line(ctx, character)
    standing = due.standing(ctx.play, character)
    return CharacterLine(
        character.name,
        standing,
        len(character.wounds),
        _flags(ctx, character, viewer),
        character.severed,
        names(character, viewer),
        (character.fp, character.sheet.max_fp) if character.fatigue else None,
    )


@dataclass(frozen=True, slots=True)
class RosterLine:
    """One of a list of characters."""

    line: CharacterLine | NpcLine
    next_rolls: list[NextRoll]


def roster_line(ctx: Context, character: Character, viewer: Viewer) -> RosterLine:
    return RosterLine(line_of(ctx, character, viewer), next_rolls(ctx.play, character, viewer))
