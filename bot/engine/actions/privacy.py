"""/privacy erase: a user's erasure of their own data."""

from dataclasses import replace

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.character_remove import dismiss
from bot.engine.context import Context
from bot.engine.questions import Question
from bot.rules.timeline import turns
from bot.text import Phrase


class PrivacyEraseAction(Action):
    """Only the question. Once it is confirmed the engine's `erase` does the work, since that spans servers."""

    id = "privacy erase"
    verb = "privacy"
    kind = "aside"
    repairs = True

    def run(self, ctx: Context) -> None:
        text = Phrase("question-erase-text")
        ctx.questions.ask(Question(Phrase("question-erase-title"), text, ctx.caller.user, private=True))
        ctx.play.notice("erased")


def forget_caller(ctx: Context) -> None:
    """Take the caller out of one campaign's documents."""
    for listing in access.own_listings(ctx):
        dismiss(ctx, ctx.roster[listing.id])
    turns.drop_the_absent(ctx.play)
    if ctx.copy.head.gm == ctx.caller.user:
        ctx.copy.head = replace(ctx.copy.head, gm=None)
