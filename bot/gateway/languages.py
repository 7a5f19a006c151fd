"""Which language a card is in: its campaign's if all can see it, and otherwise its one reader's."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.cards.card import Card
from bot.engine.context import Context
from bot.text import speaking

Drawn = TypeVar("Drawn", Card, Card | None)


async def for_its_readers(ctx: Context, draw: Callable[[], Awaitable[Drawn]], *, likely_private: bool) -> Drawn:
    """Only a card knows whether it is private, so after a wrong guess it is drawn again."""
    languages = {True: ctx.readers_language, False: ctx.language}
    with speaking(languages[likely_private]):
        card = await draw()
    if card is None or languages[card.private] is languages[likely_private]:
        return card
    with speaking(languages[card.private]):
        return await draw()
