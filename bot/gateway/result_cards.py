"""Each kind of result as its card, by way of a view."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from bot.background import in_background
from bot.cards import answers
from bot.cards.card import Card, File
from bot.engine import weights
from bot.engine.context import Context
from bot.engine.results import Asked, Done, Dropped, Lapsed, Refused, Repeated, Result, Undecided
from bot.gateway import imports, pages
from bot.gateway.anchors import Anchor
from bot.gateway.languages import for_its_readers
from bot.text import Phrase, say, speaking
from bot.views import gm_news, mentions, refusals, setup, turn_log
from bot.views.answers import question_view, report


class Occasion(NamedTuple):
    """Where a result is to be shown."""

    owner: int | None = None  # of the server
    pressed: bool = False
    private: bool = False  # the message that was pressed


def with_campaign(card: Card, ctx: Context | None) -> Card:
    card.campaign = ctx.copy.id if ctx else 0
    return card


async def with_picture(card: Card, server: int) -> Card:
    if picture := card.picture:
        with speaking(card.language):
            card.file = File(picture.name, await in_background(server, picture.draw), picture.alt)
    return card


async def _told(result: Done, telling: Callable[[], Card]) -> Card:
    ctx = result.ctx
    return with_campaign(await in_background(ctx.request.server, telling, weights.of_telling(ctx, result.record)), ctx)


def _reported(result: Done, occasion: Occasion) -> Card:
    view = report(result, occasion.owner)
    card = answers.done(view)
    if view.takes_results and not card.private:
        card.anchor = str(Anchor(turn_log.tag(view.key)))
    return card


async def _done(result: Done, occasion: Occasion) -> Card:
    card = await _told(result, partial(_reported, result, occasion))
    if result.record.verb == "setup":
        card.offer(setup.after_the_rules(result.ctx))
    return card


async def _refused(result: Refused, occasion: Occasion) -> Card:
    card = answers.refused(refusals.refusal_view(result.refusal, result.ctx))
    if result.ctx and not card.buttons:
        card.offer(setup.set_up(result.ctx))
    return with_campaign(card, result.ctx)


async def _asked(result: Asked, occasion: Occasion) -> Card:
    if result.question.previews:
        return with_campaign(await imports.preview(result.ctx, result.ctx.request.key), result.ctx)
    return with_campaign(answers.asked(await question_view(result, occasion.owner)), result.ctx)


async def _undecided(result: Undecided, occasion: Occasion) -> Card:
    return with_campaign(await pages.triage(result.ctx, result.triage), result.ctx)


async def _dropped(result: Dropped, occasion: Occasion) -> Card:
    card = Card(say("answer-called-off"), say("answer-nothing-done"), private=occasion.private)
    if result.ctx:
        answers.mention(card, mentions.of_an_answer(result.ctx, Phrase("question-declined")))
    return card


async def _lapsed(result: Lapsed, occasion: Occasion) -> Card:
    return answers.plain(Phrase("answer-lapsed"))


async def _repeated(result: Repeated, occasion: Occasion) -> Card | None:
    """A command that Discord delivers again gets no second answer."""
    return answers.plain(Phrase("answer-pressed-already")) if occasion.pressed else None


_DRAWN: dict[type, Callable[[Any, Occasion], Awaitable[Card | None]]] = {
    Done: _done,
    Refused: _refused,
    Asked: _asked,
    Undecided: _undecided,
    Dropped: _dropped,
    Lapsed: _lapsed,
    Repeated: _repeated,
}


async def draw(result: Result, occasion: Occasion) -> Card | None:
    drawing = partial(_DRAWN[type(result)], result, occasion)
    if isinstance(result, Done | Asked | Undecided | Refused | Dropped) and result.ctx:
        return await for_its_readers(result.ctx, drawing, likely_private=isinstance(result, Refused))
    return await drawing()


async def whisper(result: Done) -> Card:
    return await _told(result, lambda: answers.whisper(gm_news.whisper(result)))


async def numbers(result: Done) -> Card:
    """The action's card as a GM may know it."""
    return await _told(result, lambda: answers.numbers(gm_news.numbers(result)))
