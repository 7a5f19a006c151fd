"""The journal, read back."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

from bot.background import in_background
from bot.engine import access, weights
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.model.secrets import rolled_openly
from bot.state import documents
from bot.state.journal import RECORD_SCHEMA, CastMember, Record, subject
from bot.store import Entry
from bot.text import Phrase
from bot.views.buttons import Offer, offer
from bot.views.events import Story, tell

ENTRIES = 8


@dataclass(frozen=True, slots=True)
class PastAction:
    key: str
    seq: int
    user: int
    story: Story
    undone: bool
    sealed: bool  # only its headline may be told


@dataclass(frozen=True, slots=True)
class History:
    id: str | None
    name: str | None
    wound: int | None
    actions: list[PastAction]  # the latest first
    more: bool
    latest: bool


def _past_action(ctx: Context, entry: Entry) -> PastAction | None:
    """None if the caller may not know that it happened."""
    viewer = ctx.viewer
    listings = () if ctx.gm else ctx.copy.snapshot.listings.values()  # so damage does not stop a GM's
    unseen = {each.id: CastMember(name, each.npc, "", each.hidden) for name, each in listings if not viewer.sees(each)}
    whole = documents.read(RECORD_SCHEMA, entry.record)
    record = viewer.witnessed(whole, unseen)
    if record is None and (days := rolled_openly(whole)):
        record = viewer.witnessed(Record("heal", whole.cast, days), unseen)
    if record is None:
        return None
    undone = entry.kind == "undone"
    sealed = not viewer.may_reopen(record, undone=undone)
    return PastAction(entry.key, entry.seq, entry.user, tell(record, viewer), undone, sealed)


def _told(ctx: Context, entries: list[Entry], most: int) -> list[PastAction]:
    return list(islice(filter(None, (_past_action(ctx, entry) for entry in entries)), most))


async def _past_actions(ctx: Context, of: str | None, before: int | None) -> list[PastAction]:
    """A page and one more, reading on past what is hidden so that no gap shows."""
    actions: list[PastAction] = []
    while wanted := ENTRIES + 1 - len(actions):
        entries = await ctx.store.history(ctx.request.server, ctx.copy.id, ENTRIES + 1, of, before)
        weight = weights.of_text(sum(len(entry.record) for entry in entries))
        actions += await in_background(ctx.request.server, partial(_told, ctx, entries, wanted), weight)
        if len(entries) <= ENTRIES:
            break
        before = entries[-1].seq
    return actions


async def history(ctx: Context, name: str | None, wound: int | None, before: int | None) -> History:
    character = None if name is None and wound is None else access.character(ctx, name)
    of = subject(character.id, wound) if character else None
    found = await _past_actions(ctx, of, before)
    actions = found[:ENTRIES]
    more = len(found) > ENTRIES
    if character is None:
        return History(None, None, None, actions, more, before is None)
    return History(character.id, character.name, wound, actions, more, before is None)


async def recall(ctx: Context, key: str) -> tuple[PastAction, list[Offer]]:
    """One action in full, as much of it as the caller may see."""
    entry = await ctx.store.entry(ctx.request.server, key)
    if entry is None or entry.campaign != ctx.copy.id or entry.kind == "aside":
        raise Refusal("fault-not-in-history")
    action = await in_background(
        ctx.request.server, partial(_past_action, ctx, entry), weights.of_text(len(entry.record))
    )
    if action is None:
        raise Refusal("fault-not-in-history")
    if action.sealed:
        raise Refusal("fault-sealed")
    undoable = ctx.gm and entry.kind == "action"
    return action, [offer(ctx, Phrase("offer-undo"), "undo", key)] if undoable else []
