"""An attack on one victim, as it is asked for."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.injury.damage import Damage
from bot.rules.model.body.places import read_aim
from bot.rules.model.character import Character
from bot.rules.model.refusal import Refusal
from bot.rules.model.tables import Quality
from bot.rules.model.wound import Severe

MAX_HITS = 50


@dataclass(frozen=True, slots=True)
class Critical:
    """What a critical hit does to its blow."""

    name: str = "plain"
    times: int = 1
    maximum: bool = False
    dr: Literal["whole", "half down", "half up", "none"] = "whole"
    severe: Severe | None = None


_NOT_CRITICAL = Critical()


@dataclass(frozen=True, slots=True)
class Blow:
    damage: Damage
    place: str | None = None  # instead of the damage's own
    dr: int | None = None  # instead of the sheet's
    final: bool = False  # the damage is the wound's points
    cause: str | None = None
    into: int | None = None
    yards: int | None = None  # that the attacker moved
    quality: Quality | None = None
    note: str | None = None
    secret: bool = False  # its dice are an NPC's
    hits: int = 1
    half: bool = False
    source: str | None = None  # what it is made of, for a Vulnerability or a DR against that alone
    distance: int = 0  # yards from an explosion; whoever is struck is at 0
    critical: Critical = _NOT_CRITICAL

    def aim_at(self, victim: Character) -> str | None:
        """One of their places, or `random`, `whole body` or `large area`."""
        typed = self.damage.place if self.place is None else self.place
        return None if typed is None else read_aim(victim.body, typed, victim.name)

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.source, self.damage.source, self.cause)))

    def must_be_playable(self) -> None:
        if not 1 <= self.hits <= MAX_HITS:
            raise Refusal("damage-hits", most=MAX_HITS)
        if self.final and (self.yards is not None or self.quality):
            raise Refusal("damage-final-with-momentum")
        if self.distance and not self.damage.hurts_bystanders:
            raise Refusal("damage-distance-unused")
        if self.distance and (self.into is not None or self.cause):
            raise Refusal("damage-distance-into")
        if self.into is not None and self.damage.type == "fat":
            raise Refusal("damage-fatigue-into")
