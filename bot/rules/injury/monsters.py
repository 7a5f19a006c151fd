"""The traits that change what a blow does, as the rules ask after them."""

from bot.rules.model.events import Modifier
from bot.rules.model.sheet import Sheet
from bot.rules.model.traits import spell_trait


def hardening(sheet: Sheet) -> int:
    return sheet.traits.get("Hardened", 0)


def is_mook(sheet: Sheet) -> bool:
    return "Mook" in sheet.traits


def reduction(sheet: Sheet) -> Modifier | None:
    return None
