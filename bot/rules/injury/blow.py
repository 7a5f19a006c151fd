"""An attack on one victim, as it is asked for."""

import re
from dataclasses import dataclass

from bot.rules.injury.damage import Damage
from bot.rules.model import body
from bot.rules.model.refusal import Refusal
from bot.rules.model.tables import Quality

LARGE_AREA = "large area"
MAX_HITS = 50


def read_aim(typed: str) -> str:
    """A place, or `random`, `whole body` or `large area`."""
    if re.sub(r"[\W_]", "", typed).casefold() in ("largearea", "largeareainjury", "area"):
        return LARGE_AREA
    return body.parse_place(typed)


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

    @property
    def aim(self) -> str | None:
        if self.place is None and self.damage.place:
            return read_aim(self.damage.place)
        return self.place

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.source, self.damage.source, self.cause)))

    def must_be_playable(self) -> None:
        if not 1 <= self.hits <= MAX_HITS:
            raise Refusal("damage-hits", most=MAX_HITS)
        if self.final and (self.yards is not None or self.quality):
            raise Refusal("damage-final-with-momentum")
        if self.distance and not any(part.explodes or part.fragments for part in self.damage.parts):
            raise Refusal("damage-distance-unused")
        if self.distance and (self.into is not None or self.cause):
            raise Refusal("damage-distance-into")
        if self.into is not None and self.damage.type == "fat":
            raise Refusal("damage-fatigue-into")
