"""Where a campaign lives: moving into a channel, and what moving out leaves behind.

A GM by role is one only while a campaign names that role. So that deleting it does not lock them out, the server's
campaign keeps the role, and a channel's journal keeps a note of it.
"""

from contextlib import suppress
from dataclasses import dataclass

from bot import access, documents
from bot.documents import HEAD, HEAD_FORM, Damaged, Head
from bot.journal import RECORD_FORM, Record
from bot.rules import Refusal, Settings
from bot.rules.events import Notice
from bot.table import Table

MAX_CAMPAIGNS = 25
_SEARCHED = 100  # entries, since a campaign begun after the note may have been played and undone


@dataclass(frozen=True, slots=True)
class Site:
    """What an earlier campaign left in a channel that now has none."""

    littered: bool = False  # its journal is not empty
    role: int | None = None  # its GM role, if the caller has it


async def survey(table: Table) -> Site:
    request = table.request
    if request.channel in table.campaigns:
        return Site()
    entries = await table.store.history(request.server, request.channel, 1 if table.gm else _SEARCHED)
    for entry in entries:
        with suppress(Damaged):
            if role := _role_noted(documents.read(RECORD_FORM, entry.record)):
                return Site(littered=True, role=role if role in table.caller.roles else None)
    return Site(littered=bool(entries))


def _note(role: int) -> Record:
    return Record("campaign", events=[Notice(what="campaign deleted", amount=role)])


def _role_noted(record: Record) -> int | None:
    match record.events:
        case [Notice(what="campaign deleted", amount=role)]:
            return role
    return None


def founders_role(table: Table, site: Site, what: str) -> int | None:
    """Refuses anyone who may not start a campaign here. Whoever is a GM by role stays one in it."""
    if site.role and not table.gm:
        return site.role
    access.must_be_gm(table, what)
    return table.campaign.settings.gm_role


def move_in(table: Table, site: Site) -> None:
    """Sit at a campaign of this channel's own, with none of an earlier one's history."""
    if table.request.channel in table.campaigns:
        raise Refusal("This channel has a campaign of its own already. Use another channel, or /campaign delete.")
    if len(table.campaigns.keys() - {0}) >= MAX_CAMPAIGNS:
        raise Refusal(f"A server may have {MAX_CAMPAIGNS} channel campaigns. End one with /campaign delete.")
    if site.role and not table.gm:  # so that undoing this does not lock them out either
        table.edits.imported.append((0, _note(site.role)))
    table.edits.wiped = site.littered
    table.sit_at(table.request.channel)


def remnant(table: Table) -> dict[str, str]:
    """The documents that outlast the caller's deletion of this campaign."""
    if table.id or table.caller.manages:
        return {}
    head = Head(settings=Settings(gm_role=table.campaign.settings.gm_role))
    return {HEAD: documents.write(HEAD_FORM, head)}


def move_out(table: Table) -> None:
    role = table.campaign.settings.gm_role
    if role and not table.caller.manages:
        table.play.notice("remark", text="Those with its GM role can still restore it, or start afresh.")
        if table.id:
            table.edits.imported = [(0, _note(role))]
    table.rewrite({**dict.fromkeys(table.stored.documents), **remnant(table)})
    table.edits.wiped = True
