"""Who reads /help, and under which rules."""

from typing import NamedTuple

from bot.engine.context import Context, Request
from bot.engine.transactions import Engine
from bot.rules import Refusal
from bot.store import StoreUnavailable


class HelpReader(NamedTuple):
    with_gm_parts: bool
    banded: bool = True  # wounds have bands in their campaign


def reader(ctx: Context) -> HelpReader:
    try:
        ctx.open_channels_own()
        return HelpReader(ctx.gm, ctx.play.healing.course.banded)
    except Refusal:
        return HelpReader(ctx.caller.manages)


async def reader_of(engine: Engine, request: Request) -> HelpReader:
    """Help is shown even when the campaign cannot be read."""
    try:
        return reader(await engine.look(request))
    except (Refusal, StoreUnavailable):
        return HelpReader(request.caller.manages)
