"""Taking back an action, by restoring what it changed to how it was before."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace

from bot import access, documents
from bot.actions import marks, obstacles
from bot.actions.base import Action
from bot.documents import HEAD, HEAD_FORM, TRACKER, Damaged, Papers
from bot.journal import RECORD_FORM, Record
from bot.questions import Question
from bot.rules import Refusal
from bot.rules.campaign import MAX_CHARACTERS
from bot.store import Entry
from bot.table import Table


@dataclass(kw_only=True)
class Undo(Action):
    verb = "undo"
    kind = "past"

    only: str | None = None  # the action that a button or a confirmation means
    older: bool = False  # whether other actions have come after it

    async def consult(self, table: Table) -> None:
        latest = await table.store.latest(table.request.server, table.id)
        self.older = self.only is not None and (latest is None or latest.key != self.only)
        if self.only is None or not self.older:
            table.edits.undoes = latest
            return
        entry = _must_stand(table, await table.store.entry(table.request.server, self.only))
        if not table.gm:
            raise Refusal("That is not the latest action any more, and only a GM can take back an older one.")
        record = documents.read(RECORD_FORM, entry.record)
        await obstacles.must_be_clear(table, entry, record, json.loads(entry.before))
        table.edits.undoes = entry

    def run(self, table: Table) -> None:
        entry = table.edits.undoes
        if entry is None:
            raise Refusal("There is nothing to undo.")
        record, theirs = documents.read(RECORD_FORM, entry.record), entry.user == table.caller.user
        if not theirs:
            access.must_be_gm(table, "undo someone else's action")
        if record.rolled:
            access.must_be_gm(table, "undo an action that rolled dice")
        self.only = entry.key
        if record.rolled and not theirs:
            table.ask(Question("Undo someone else's roll?", "Its dice will no longer count.", about=record))
        _restore(table, record, json.loads(entry.before), self.older)


def _must_stand(table: Table, entry: Entry | None) -> Entry:
    if entry is None or entry.campaign != table.id:
        raise Refusal("That action is no longer in the campaign's history. /undo takes back the latest one.")
    if entry.kind == "undone":
        raise Refusal("That action has been taken back already. /undo takes back the latest one that stands.")
    if entry.kind != "action":
        raise Refusal("That action can no longer be taken back. A GM can correct what it did with /adjust.")
    return entry


def _restore(table: Table, record: Record, images: dict[str, str | None], older: bool) -> None:
    left = marks.read(record, images)
    if marks.EVERYTHING in left:
        if table.id and images.get(HEAD, "") is None:
            images[TRACKER] = None  # the channel's campaign is no more
        table.rewrite(images)
        return
    if HEAD in images:
        images[HEAD] = _head_without(table, images[HEAD], left, older)
    with suppress(Damaged):  # an undo may be what mends the damage
        _must_have_seats(table, images)
    table.rewrite(images)
    with suppress(Damaged):
        _fit_in(table, [key for key, image in images.items() if image and key.startswith("~")])


def _head_without(table: Table, image: str | None, left: list[str], older: bool) -> str | None:
    """Who ran the game is forgotten with the rest of the action, unless the game has gone on under them."""
    then = documents.read_head(image or "{}")
    head = marks.turn_back(table.head, then, left)
    if not older:
        head = replace(head, gm=then.gm)
    return image if head == then else documents.write(HEAD_FORM, head)


def _must_have_seats(table: Table, images: dict[str, str | None]) -> None:
    """Since the action, others may have taken a name or a place that it gave up."""
    returning = Papers({key: image for key, image in images.items() if image}).seats
    staying = {name: seat for name, (_, seat) in table.papers.seats.items() if seat.id not in images}
    if taken := returning.keys() & staying.keys():
        raise Refusal(
            f"Another character is now called {staying[min(taken)].name}, and that undo would make two. Rename or "
            "remove them and take the action back from /history, or make the correction with /adjust."
        )
    if len(returning) + len(staying) > MAX_CHARACTERS:
        raise Refusal(
            f"That undo would make more than {MAX_CHARACTERS} characters. Make room with /character remove and take "
            "the action back from /history, or make the correction with /adjust."
        )


def _fit_in(table: Table, keys: list[str]) -> None:
    """A doctor may have left since, and a player may have chosen another character."""
    choosers = {seat.player for _, seat in table.papers.seats.values() if seat.chosen and seat.id not in keys}
    for character in (table.roster[key] for key in keys):
        character.chosen &= character.player not in choosers
        if character.care and character.care.doctor and character.care.doctor not in table.roster:
            character.care = None
