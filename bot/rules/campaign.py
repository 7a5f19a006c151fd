"""A campaign: its settings, its clock, and who and what is in it."""

from collections.abc import Callable, MutableMapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.rules.character import Character, UserId
from bot.rules.dice import Dice
from bot.rules.events import Event
from bot.rules.play import Play
from bot.rules.slots import DamageModel, Edition, Healing
from bot.rules.systems import DAMAGE_MODELS, EDITIONS, HEALING_MODELS, DamageName, EditionName, HealingName
from bot.rules.tables import Cell, Column
from bot.rules.wards import Ward

MAX_CHARACTERS, MAX_TL, MAX_RECOVERY_EVERY, MAX_PSI_COST = 200, 16, 30, 10


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    damage: DamageName = next(iter(DAMAGE_MODELS))
    healing: HealingName = next(iter(HEALING_MODELS))
    edition: EditionName = next(iter(EDITIONS))
    tl: int = Field(default=3, ge=0, le=MAX_TL)
    bleeding: bool = True
    first_aid: Literal["detailed", "simple"] = "detailed"
    infection: Literal["written", "open", "off"] = "written"
    announce: Literal["gm", "auto"] = "gm"
    recovery_every: int = Field(default=1, ge=1, le=MAX_RECOVERY_EVERY)
    partial_spells: bool = False
    psi_cost: int = Field(default=3, ge=1, le=MAX_PSI_COST)
    sever_at: Literal["double", "bar"] = "double"
    pace: Literal["gm", "players"] = "gm"
    own_dice: bool = False
    gm_role: UserId | None = None
    gm_channel: UserId | None = None

    def systems(self) -> tuple[Edition, DamageModel, Healing]:
        return EDITIONS[self.edition], DAMAGE_MODELS[self.damage], HEALING_MODELS[self.healing]


@dataclass(slots=True)
class Campaign:
    settings: Settings = field(default_factory=Settings)
    clock: int = 0  # seconds of game time
    house_cells: dict[str, dict[Column, Cell]] = field(default_factory=dict)  # the GM's own treatment table
    characters: MutableMapping[str, Character] = field(default_factory=dict)
    wards: list[Ward] = field(default_factory=list)

    def after(self, rule: Callable[[Play], object], dice: Dice) -> tuple["Campaign", list[Event]]:
        """The campaign as a rule leaves it, and what happened. This one is untouched, even by a refusal."""
        play = Play(deepcopy(self), dice)
        rule(play)
        return play.campaign, play.events
