"""/campaign new and delete: moving into a channel, and what moving out leaves behind.

A GM by role is one only while a campaign names that role. So that deleting it does not lock them out, the server's
campaign keeps the role, and a channel's journal keeps a note of it.
"""

from contextlib import suppress
from dataclasses import dataclass

from bot.engine import access
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.campaign import Settings
from bot.rules.model.events import Notice
from bot.state import documents
from bot.state.documents import HEAD, HEAD_SCHEMA, Damaged, Head, read_head
from bot.state.journal import RECORD_SCHEMA, Record
from bot.store import Entry
from bot.text import Phrase

MAX_CAMPAIGNS = 25
_SEARCHED = 100  # entries, since a campaign begun after the note may have been played and undone


@dataclass(frozen=True, slots=True)
class EarlierCampaign:
    """What an earlier campaign left in a channel that now has none."""

    has_history: bool = False  # its journal is not empty
    role: int | None = None  # its GM role, if the caller has it


async def earlier_campaign(ctx: Context) -> EarlierCampaign:
    request = ctx.request
    if request.channel in ctx.campaigns:
        return EarlierCampaign()
    entries = await ctx.store.history(request.server, request.channel, 1 if ctx.gm else _SEARCHED)
    for entry in entries:
        with suppress(Damaged):
            if role := _role_noted(documents.read(RECORD_SCHEMA, entry.record)):
                return EarlierCampaign(has_history=True, role=role if role in ctx.caller.roles else None)
    return EarlierCampaign(has_history=bool(entries))


def _note(role: int) -> Record:
    return Record("campaign", events=[Notice(what="campaign deleted", amount=role)])


def _role_noted(record: Record) -> int | None:
    match record.events:
        case [Notice(what="campaign deleted", amount=role)]:
            return role
    return None


def is_note(entry: Entry) -> bool:
    with suppress(Damaged):
        return bool(_role_noted(documents.read(RECORD_SCHEMA, entry.record)))
    return False


def gm_role_to_keep(ctx: Context, earlier: EarlierCampaign, refusal: str) -> int | None:
    """Refuses anyone who may not start a campaign here. Whoever is a GM by role stays one in it."""
    if earlier.role and not ctx.gm:
        return earlier.role
    access.must_be_gm(ctx, refusal)
    return ctx.campaign.settings.gm_role


def move_in(ctx: Context, earlier: EarlierCampaign) -> None:
    """Open a campaign of this channel's own, with none of an earlier one's history."""
    if ctx.request.channel in ctx.campaigns:
        raise Refusal("campaign-here-already")
    if len(ctx.campaigns.keys() - {0}) >= MAX_CAMPAIGNS:
        raise Refusal("campaign-too-many", most=MAX_CAMPAIGNS)
    if earlier.role and not ctx.gm:  # so that undoing this does not lock them out either
        ctx.journal.imported.append((0, _note(earlier.role)))
    ctx.journal.wiped = earlier.has_history
    ctx.open(ctx.request.channel)


def kept_documents(ctx: Context) -> dict[str, str]:
    """The documents that outlast the caller's deletion of this campaign."""
    if ctx.copy.id or ctx.caller.manages:
        return {}
    head = Head(settings=Settings(gm_role=ctx.campaign.settings.gm_role))
    return {HEAD: HEAD_SCHEMA.write(head)}


def move_out(ctx: Context) -> None:
    role = ctx.campaign.settings.gm_role
    if role and not ctx.caller.manages:
        ctx.play.notice("remark", words=Phrase("campaign-role-remains"))
        if ctx.copy.id:
            ctx.journal.imported = [(0, _note(role))]
    ctx.copy.rewrite({**dict.fromkeys(ctx.copy.stored.documents), **kept_documents(ctx)})
    ctx.journal.wiped = True


def people(ctx: Context) -> set[int]:
    """The caller, and the players and GMs of the server's campaigns."""
    people: set[int | None] = {ctx.caller.user}
    for snapshot in ctx.campaigns.values():
        with suppress(Damaged):
            people.add(read_head(snapshot.documents.get(HEAD, "{}")).gm)
            people.update(listing.player for _, listing in snapshot.listings.values())
    return set(filter(None, people))
