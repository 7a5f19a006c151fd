"""A campaign, with the rule systems that it has chosen by name."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field

from bot.rules.model.dice import Dice
from bot.rules.model.events import Event
from bot.rules.model.play import Play
from bot.rules.model.system_contract import DamageModel, Edition, Healing
from bot.rules.model.world import HouseRules, World
from bot.rules.systems.registry import DAMAGE_MODELS, EDITIONS, HEALING_MODELS, DamageName, EditionName, HealingName


class Settings(HouseRules):
    damage: DamageName = next(iter(DAMAGE_MODELS))
    healing: HealingName = next(iter(HEALING_MODELS))
    edition: EditionName = next(iter(EDITIONS))

    def systems(self) -> tuple[Edition[Play], DamageModel[Play], Healing[Play]]:
        return EDITIONS[self.edition], DAMAGE_MODELS[self.damage], HEALING_MODELS[self.healing]


@dataclass(slots=True)
class Campaign(World):
    settings: Settings = field(default_factory=Settings)

    def after(self, rule: Callable[[Play], object], dice: Dice) -> tuple["Campaign", list[Event]]:
        """The campaign as a rule leaves it, and what happened. This one is untouched, even by a refusal."""
        campaign = deepcopy(self)
        play = Play(campaign, dice)
        rule(play)
        return campaign, play.events
