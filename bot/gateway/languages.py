"""Which language a card is in: its campaign's if all can see it, and otherwise its one reader's."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.cards.card import Card
from bot.engine.context import Context, Request
from bot.engine.transactions import Engine
from bot.rules import Refusal
from bot.store import StoreUnavailable
from bot.text import ENGLISH, Language, language_of, speaking, understanding

SomeCard = TypeVar("SomeCard", Card, Card | None)


def servers_locale(interaction: discord.Interaction) -> str | None:
    return interaction.guild_locale.value if interaction.guild_locale else None


def callers_language(interaction: discord.Interaction) -> Language:
    """For what is said before any campaign is known."""
    return language_of(interaction.locale.value) or language_of(servers_locale(interaction)) or ENGLISH


async def readers_language(engine: Engine, request: Request) -> Language:
    """For what needs no campaign, and so is shown even when the campaign cannot be read."""
    if own := language_of(request.caller.locale):
        return own
    try:
        return (await engine.look(request)).language
    except (Refusal, StoreUnavailable):
        return language_of(request.locale) or ENGLISH


async def for_its_readers(ctx: Context, draw: Callable[[], Awaitable[SomeCard]], *, likely_private: bool) -> SomeCard:
    """Only a card knows whether it is private, so after a wrong guess it is drawn again."""
    languages = {True: ctx.readers_language, False: ctx.language}
    with understanding(*ctx.typed_languages):
        with speaking(languages[likely_private]):
            card = await draw()
        if card is None or card.language is languages[card.private]:
            return card
        with speaking(languages[card.private]):
            return await draw()
