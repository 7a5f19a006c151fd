"""/wound, /hit and /fall share this: whom a caller may hurt, their distances, and several hits on each."""

import re
from functools import cache
from typing import NamedTuple

from bot.engine import access, name_lists
from bot.engine.action import Action
from bot.engine.context import Context
from bot.engine.questions import Question, in_turn
from bot.rules import Blow, Character, Refusal
from bot.rules.injury.damage import Damage
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import read_aim
from bot.rules.model.secrets import PLAYERS
from bot.text import Phrase, listed
from bot.text.meanings import any_word


def without_the_dead(ctx: Context, named: list[Character]) -> list[Character]:
    """An explosion passes over those of a group who are dead already."""
    living = [victim for victim in named if not victim.dead]
    dead = [victim for victim in named if victim.dead]
    if not living and len(dead) > 1:
        raise Refusal("action-all-dead")
    if living and (seen := list(filter(PLAYERS.sees, dead))):
        ctx.play.notice("passed over", words=listed(victim.name for victim in seen))
        ctx.journal.named += [victim.id for victim in seen]
    return living or dead


MAX_HITS_IN_ALL = 200
_A_CROWD = re.compile(r"[,;*]|\d ?- ?\d")


@cache
def _distance(at: str) -> re.Pattern[str]:
    return re.compile(rf"(?:\s{at}|@)\s*[-+.]?\d", re.IGNORECASE)


def _has_distance(typed: str) -> bool:
    return bool(_distance(any_word("at")).search(typed))


class Targets(NamedTuple):
    named: list[Character]
    yards: dict[str, int]  # from an explosion, by id

    def distance(self, victim: Character) -> int:
        return self.yards.get(victim.id, 0)

    def by_id(self) -> str:
        """As they could be typed, and sure to mean the same people later."""
        return ", ".join(
            f"{each.id} at {self.distance(each)}" if self.distance(each) else each.id for each in self.named
        )


class BlowAction(Action):
    target: str
    location: str | None = None
    hits: int = 1
    half: bool = False
    source: str | None = None

    @property
    def slow(self) -> bool:  # type: ignore[override]  # a single blow is too quick to be worth a thread
        return self.hits > 1 or bool(_A_CROWD.search(self.target) or _has_distance(self.target))

    def targets(self, ctx: Context) -> Targets:
        targets = read_targets(ctx, self.target)
        count = self.hits * len(targets.named)
        if self.hits > 1 and count > MAX_HITS_IN_ALL:
            raise Refusal("damage-too-many-hits", most=MAX_HITS_IN_ALL, count=count)
        return targets

    def aims(
        self, damage: Damage, victims: list[Character], targets: Targets, *, typed: bool = True
    ) -> dict[str, str | None]:
        """By id. A bystander to an explosion need not have the place where someone else is struck."""
        struck = [victim for victim in victims if not targets.distance(victim)]
        return {victim.id: self._aim(damage, victim, typed) for victim in struck or victims}

    def _aim(self, damage: Damage, victim: Character, typed: bool) -> str | None:
        """`location` overrules a weapon's own place, but must agree with a place that was typed beside it."""
        if self.location is None:
            return _own_aim(damage, victim)
        place = read_aim(victim.body, self.location, victim.name)
        own = _own_aim(damage, victim) if typed else None
        if own and own != place:
            raise Refusal("damage-two-places", own=place_name(own), other=place_name(place))
        return place


def _own_aim(damage: Damage, victim: Character) -> str | None:
    return None if damage.place is None else Blow(damage).aim_at(victim)


def read_targets(ctx: Context, typed: str) -> Targets:
    if not _has_distance(typed):
        return Targets(access.several(ctx, typed), {})
    group = name_lists.read(access.listings(ctx), typed, distances=True)
    return Targets(access.members(ctx, group), group.yards)


def to_ask(ctx: Context, victims: list[Character], out_of_turn: bool) -> list[list[Character]]:
    """Those who may not be hit unasked, by player. Each player is asked for their own, and a GM for the NPCs."""
    fair_game = not out_of_turn and ctx.campaign.settings.player_hits == "fight"
    by_player: dict[int | None, list[Character]] = {}
    for victim in victims:
        if not access.controls(ctx, victim) and not (fair_game and victim.npc and ctx.play.fighting(victim)):
            by_player.setdefault(victim.player, []).append(victim)
    return list(by_player.values())


def ask_leave(
    ctx: Context, attacker: Character, victim: Character, title: Phrase, text: Phrase, out_of_turn: bool
) -> None:
    if out_of_turn:
        text = in_turn(Phrase("question-out-of-turn", name=attacker.name), text)
    ctx.questions.ask(Question(title, text, victim.player, "target", topic=victim.id))


def at_distance(victim: Character, yards: int) -> Phrase | str:
    return Phrase("blast-name-at", name=victim.name, yards=yards) if yards else victim.name
