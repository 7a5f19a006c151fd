"""History that any release wrote reads in a language that it never had."""

import pytest

from bot.gateway import pages
from bot.text import LANGUAGES, speaking
from tests.released.record import CHANNELS, SERVER
from tests.released.test_promises import engine, release, request  # noqa: F401
from tests.text.vocabulary import english_in, words_in

TYPED = words_in(
    "a duel, a limp, It is hot to the touch. Bandit Dwarf Doc Second Pesthouse Wolf Lurker Kim Bite Sword Stealth"
)


@pytest.mark.parametrize("name", CHANNELS)
async def test_its_history_reads_in_portuguese(engine, name):  # noqa: F811
    ctx = await engine.look(request(name))
    entries = await engine.store.history(SERVER, ctx.copy.id, 100)
    with speaking(LANGUAGES["pt-BR"]):
        cards = [await pages.history(ctx), *[await pages.recall(ctx, entry.key) for entry in entries]]
    texts = [text for card in cards for text in (card.title, card.text, card.footer) if text]
    texts += [text for card in cards for field in card.fields for text in field]
    assert len(cards) > 5
    assert {text: english_in(text) - TYPED for text in texts if english_in(text) - TYPED} == {}
