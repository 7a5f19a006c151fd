"""The one module that knows the rule systems by name."""

from typing import Literal

from bot.rules.carmer import HealingRates, PlainTreatment
from bot.rules.editions import Fourth, Third
from bot.rules.ford import NaturalRecovery, RiskyFirstAid
from bot.rules.hitpoints import HitPoints
from bot.rules.severity import Severity
from bot.rules.slots import DamageModel, Edition, Healing

DamageName = Literal["hp", "severity"]
HealingName = Literal["both", "ford", "harn"]
EditionName = Literal["4e", "3e"]

# The first of each is the default.
DAMAGE_MODELS: dict[DamageName, DamageModel] = {"hp": HitPoints(), "severity": Severity()}
HEALING_MODELS: dict[HealingName, Healing] = {
    "both": Healing("Ford's first aid with Carmer's recovery", RiskyFirstAid(), HealingRates()),
    "ford": Healing("Ford's first aid and recovery", RiskyFirstAid(), NaturalRecovery()),
    "harn": Healing("Carmer's treatment and recovery", PlainTreatment(), HealingRates()),
}
EDITIONS: dict[EditionName, Edition] = {"4e": Fourth(), "3e": Third()}
