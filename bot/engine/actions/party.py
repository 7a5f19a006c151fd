"""The word `party`, where a list of characters is wanted."""

import re

from bot.engine import access
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.state.names import fold
from bot.text.meanings import any_word

WHOLE_PARTY = "~"  # as a button names it, since a character may be called Party


def living_party(ctx: Context) -> list[Character]:
    return [each for each in ctx.copy.party() if not each.dead]


def party_or_several(ctx: Context, typed: str | None) -> list[Character]:
    """With nothing typed, the caller's own character."""
    if typed is None:
        return access.several(ctx, None)
    party_word = re.fullmatch(rf"(?:{any_word('the')} )?({any_word('party')})", fold(typed))
    if typed != WHOLE_PARTY and (not party_word or party_word[1] in access.listings(ctx)):
        return access.several(ctx, typed)
    if party := living_party(ctx):
        return party
    raise Refusal("fight-no-party")
