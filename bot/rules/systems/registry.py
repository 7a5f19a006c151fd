"""The one module that knows the rule systems by name."""

from typing import Literal

from bot.rules.model.play import Play
from bot.rules.model.system_contract import DamageModel, Edition, Healing
from bot.rules.systems.basic import PlainHitPoints
from bot.rules.systems.carmer import HealingRates, PlainTreatment
from bot.rules.systems.editions import Fourth, Third
from bot.rules.systems.ford import NaturalRecovery, RiskyFirstAid
from bot.rules.systems.hitpoints import HitPoints
from bot.rules.systems.severity import Severity
from bot.text import Phrase

DamageName = Literal["hp", "severity"]
HealingName = Literal["both", "ford", "harn", "basic"]
EditionName = Literal["4e", "3e"]

# The first of each is the default.
DAMAGE_MODELS: dict[DamageName, DamageModel[Play]] = {"hp": HitPoints(), "severity": Severity()}
HEALING_MODELS: dict[HealingName, Healing[Play]] = {
    "both": Healing(Phrase("system-both"), RiskyFirstAid(), HealingRates()),
    "ford": Healing(Phrase("system-ford"), RiskyFirstAid(), NaturalRecovery()),
    "harn": Healing(Phrase("system-harn"), PlainTreatment(), HealingRates()),
    "basic": Healing(Phrase("system-basic"), PlainHitPoints(), PlainHitPoints()),
}
EDITIONS: dict[EditionName, Edition[Play]] = {"4e": Fourth(), "3e": Third()}
