"""Taking back the latest action, by restoring the documents as they were before it."""

import json
from dataclasses import dataclass

from bot import access, documents
from bot.actions.base import Action
from bot.documents import HEAD, TRACKER
from bot.journal import RECORD_FORM
from bot.questions import Question
from bot.rules import Refusal
from bot.table import Table


@dataclass(kw_only=True)
class Undo(Action):
    verb = "undo"
    kind = "past"

    only: str | None = None  # the action that a button or a confirmation means

    async def consult(self, table: Table) -> None:
        table.edits.undoes = await table.store.latest(table.request.server, table.id)

    def run(self, table: Table) -> None:
        entry = table.edits.undoes
        if entry is None:
            raise Refusal("There is nothing to undo.")
        if self.only not in (None, entry.key):
            raise Refusal("That is not the latest action any more. /undo takes actions back one by one, latest first.")
        record, theirs = documents.read(RECORD_FORM, entry.record), entry.user == table.caller.user
        if not theirs:
            access.must_be_gm(table, "undo someone else's action")
        if record.rolled:
            access.must_be_gm(table, "undo an action that rolled dice")
        self.only = entry.key
        if record.rolled and not theirs:
            table.ask(Question("Undo someone else's roll?", "Its dice will no longer count.", about=record))

        images: dict[str, str | None] = json.loads(entry.before)
        if table.id and images.get(HEAD, "") is None:
            images[TRACKER] = None  # the channel's campaign is no more
        table.rewrite(images)
