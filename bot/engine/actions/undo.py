"""/undo: taking back an action, by restoring what it changed to how it was before."""

import json
from contextlib import suppress
from dataclasses import replace

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions import campaign_channel
from bot.engine.context import Context
from bot.engine.questions import Question
from bot.engine.undo import conflicts, marks
from bot.rules import Refusal
from bot.rules.model.world import MAX_CHARACTERS
from bot.state import documents
from bot.state.documents import HEAD, HEAD_SCHEMA, TRACKER, Damaged, is_character
from bot.state.journal import RECORD_SCHEMA, Record
from bot.state.snapshot import Snapshot
from bot.store import Entry
from bot.text import Phrase

_ENTRIES_SEARCHED = 20


class UndoAction(Action):
    id = "undo"
    verb = "undo"
    kind = "past"

    only: str | None = None  # the action that a button or a confirmation means
    older: bool = False  # whether other actions have come after it

    async def consult(self, ctx: Context) -> None:
        ctx.journal.undoes = entry = await self._meant(ctx)
        if entry:
            ctx.journal.withdrawn = await _imported_by(ctx, entry)

    async def _meant(self, ctx: Context) -> Entry | None:
        latest = await ctx.store.latest(ctx.request.server, ctx.copy.id)
        self.older = self.only is not None and (latest is None or latest.key != self.only)
        if latest is None and self.only is None and ctx.gm and await _has_a_past(ctx):
            raise Refusal("undo-nothing-left")
        if self.only is None or not self.older:
            return latest
        entry = _must_stand(ctx, await ctx.store.entry(ctx.request.server, self.only))
        if not ctx.gm:
            raise Refusal("undo-not-latest")
        record = documents.read(RECORD_SCHEMA, entry.record)
        await conflicts.must_be_clear(ctx, entry, record, json.loads(entry.before))
        return entry

    def run(self, ctx: Context) -> None:
        entry = ctx.journal.undoes
        if entry is None:
            raise Refusal("undo-nothing")
        record = documents.read(RECORD_SCHEMA, entry.record)
        theirs = entry.user == ctx.caller.user
        if not theirs:
            access.must_be_gm(ctx, "gm-undo-others")
        if record.rolled:
            access.must_be_gm(ctx, "gm-undo-roll")
        self.only = entry.key
        if record.rolled and not theirs:
            ctx.questions.ask(Question(Phrase("undo-roll-title"), Phrase("undo-roll-text"), about=record))
        _restore(ctx, record, json.loads(entry.before), self.older)


def _must_stand(ctx: Context, entry: Entry | None) -> Entry:
    if entry is None or entry.campaign != ctx.copy.id:
        raise Refusal("undo-gone")
    if entry.kind == "undone":
        raise Refusal("undo-already")
    if entry.kind != "action":
        raise Refusal("undo-too-old")
    return entry


async def _imported_by(ctx: Context, entry: Entry) -> range:
    """The history that a restore brought lies just before it, under its key and a count. A note of a role stays."""
    for earlier in await ctx.store.history(ctx.request.server, ctx.copy.id, 2, before=entry.seq):
        key, _, count = earlier.key.rpartition("/")
        if key == entry.key and not campaign_channel.is_note(earlier):
            return range(earlier.seq - int(count) + 1, earlier.seq + 1)
    return range(0)


def _restore(ctx: Context, record: Record, images: dict[str, str | None], older: bool) -> None:
    left = record.marks or []
    if marks.EVERYTHING in left:
        if ctx.copy.id and images.get(HEAD, "") is None:
            images[TRACKER] = None  # the channel's campaign is no more
        ctx.copy.rewrite(images)
        return
    if HEAD in images:
        images[HEAD] = _head_without(ctx, images[HEAD], left, older)
    with suppress(Damaged):  # an undo may be what mends the damage
        _must_have_room(ctx, images)
    ctx.copy.rewrite(images)
    with suppress(Damaged):
        _fit_in(ctx, [key for key, image in images.items() if image and is_character(key)])


def _head_without(ctx: Context, image: str | None, left: list[str], older: bool) -> str | None:
    """Who ran the game is forgotten with the rest of the action, unless the game has gone on under them."""
    then = documents.read_head(image or "{}")
    head = marks.turn_back(ctx.copy.head, then, left)
    if not older:
        head = replace(head, gm=then.gm)
    return image if head == then else HEAD_SCHEMA.write(head)


def _must_have_room(ctx: Context, images: dict[str, str | None]) -> None:
    """Since the action, others may have taken a name or a place that it gave up."""
    returning = Snapshot({key: image for key, image in images.items() if image}).listings
    staying = {name: listing for name, (_, listing) in ctx.copy.snapshot.listings.items() if listing.id not in images}
    if taken := returning.keys() & staying.keys():
        raise Refusal("undo-name-taken", name=staying[min(taken)].name)
    if len(returning) + len(staying) > MAX_CHARACTERS:
        raise Refusal("undo-too-many", most=MAX_CHARACTERS)


def _fit_in(ctx: Context, keys: list[str]) -> None:
    """A doctor may have left or been hidden since, and a player may have chosen another character."""
    choosers = {
        listing.player
        for _, listing in ctx.copy.snapshot.listings.values()
        if listing.chosen and listing.id not in keys
    }
    for character in (ctx.roster[key] for key in keys):
        character.chosen &= character.player not in choosers
        doctor = character.care and character.care.doctor
        if doctor and (doctor not in ctx.roster or ctx.roster[doctor].hidden):
            character.care = None


async def _has_a_past(ctx: Context) -> bool:
    """Whether the history shows an action that still stands, though its images are gone."""
    entries = await ctx.store.history(ctx.request.server, ctx.copy.id, _ENTRIES_SEARCHED)
    past = (documents.read(RECORD_SCHEMA, each.record) for each in entries if each.kind == "past")
    return any(record.verb not in ("undo", "privacy", "campaign") for record in past)
