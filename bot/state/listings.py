"""Who is in a campaign, known without reading their whole documents."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import AfterValidator

from bot.rules.model.sheet import Sheet, Skill, Training
from bot.rules.treatment.healers import is_esoteric
from bot.state.schema import Schema


def _medical(skills: dict[str, Training]) -> dict[str, Training]:
    return {name: training for name, training in skills.items() if is_esoteric(name)}


@dataclass(slots=True)
class ListedFigures:
    iq: int = Sheet().iq
    skills: dict[Skill, int] = field(default_factory=dict)
    other_skills: Annotated[dict[str, Training], AfterValidator(_medical)] = field(default_factory=dict)
    kit: int = 0


@dataclass(frozen=True, slots=True)
class Listing:
    """Enough of a character to find it by name, by player or by medical skill."""

    id: str
    name: str
    player: int | None = None
    chosen: bool = False
    hidden: bool = False
    serial: int = 0
    sheet: ListedFigures = field(default_factory=ListedFigures)

    @property
    def npc(self) -> bool:
        return self.player is None


LISTING_SCHEMA = Schema("character", Listing)
