"""The body that a character has in play."""

from bot.rules.model import traits
from bot.rules.model.body.bodies import NO_EYES, NO_HEAD, NO_NECK, Body
from bot.rules.model.body.parts import Role
from bot.rules.model.sheet import Sheet
from bot.rules.model.tables import TraitFlag

_REMOVED: dict[TraitFlag, tuple[Role, ...]] = {"no head": NO_HEAD, "no neck": NO_NECK, "no eyes": NO_EYES}


def body_of(sheet: Sheet) -> Body:
    """The sheet's body, less the places that No Head, No Neck and No Eyes remove."""
    if not sheet.traits:
        return sheet.body
    gone = [role for flag, roles in _REMOVED.items() if traits.has(sheet, flag) for role in roles]
    return sheet.body.without(*gone) if gone else sheet.body
