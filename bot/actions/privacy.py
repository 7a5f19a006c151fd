"""A user's erasure of their own data."""

from dataclasses import dataclass, replace

from bot import access
from bot.actions.base import Action
from bot.actions.characters import dismiss
from bot.questions import Question
from bot.table import Table


@dataclass(kw_only=True)
class AskToErase(Action):
    """Only the question. Once it is confirmed the engine's `erase` does the work, since that spans servers."""

    verb = "privacy"
    kind = "aside"
    repairs = True

    def run(self, table: Table) -> None:
        text = (
            "On every server, the characters that you play and their history are deleted, and your name comes off "
            "everything else that you did. Other characters keep their history. Nobody can undo it."
        )
        table.ask(Question("Erase your data?", text, table.caller.user, private=True))
        table.play.notice("erased")


def forget_caller(table: Table) -> None:
    """Take the caller out of one campaign's documents."""
    for seat in access.own_seats(table):
        dismiss(table, table.roster[seat.id])
    if table.head.gm == table.caller.user:
        table.head = replace(table.head, gm=None)
