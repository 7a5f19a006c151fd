"""A campaign as the rules see it, knowing no rule system by name. `bot.rules.campaign` adds the names."""

from abc import abstractmethod
from collections.abc import MutableMapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.rules.model.bounds import UserId
from bot.rules.model.character import Character
from bot.rules.model.fight import Fight
from bot.rules.model.system_contract import DamageModel, Edition, Healing
from bot.rules.model.tables import Cell, Column
from bot.rules.model.ward import Ward

MAX_CHARACTERS = 200
MAX_TL = 16
MAX_RECOVERY_EVERY = 30
MAX_PSI_COST = 10


class HouseRules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    damage: str
    healing: str
    edition: str
    tl: int = Field(default=3, ge=0, le=MAX_TL)
    bleeding: bool = True
    first_aid: Literal["detailed", "simple"] = "detailed"
    infection: Literal["written", "open", "off"] = "written"
    announce: Literal["gm", "auto"] = "gm"
    recovery_every: int = Field(default=1, ge=1, le=MAX_RECOVERY_EVERY)
    antibiotics: bool = False
    partial_spells: bool = False
    psi_cost: int = Field(default=3, ge=1, le=MAX_PSI_COST)
    sever_at: Literal["double", "bar"] = "double"
    pace: Literal["gm", "players"] = "gm"
    own_dice: bool = False
    player_hits: Literal["fight", "ask"] = "fight"
    turn_button: Literal["attack", "hit"] = "attack"
    npc_numbers: Literal["press", "private", "channel"] = "press"
    language: str = Field(default="en", pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,4})?$")
    gm_role: UserId | None = None
    gm_channel: UserId | None = None

    @abstractmethod
    def systems(self) -> tuple[Edition[Any], DamageModel[Any], Healing[Any]]: ...


@dataclass(slots=True)
class World:
    settings: HouseRules
    clock: int = 0  # seconds of game time
    house_cells: dict[str, dict[Column, Cell]] = field(default_factory=dict)  # the GM's own treatment table
    characters: MutableMapping[str, Character] = field(default_factory=dict)
    wards: list[Ward] = field(default_factory=list)
    fight: Fight | None = None
