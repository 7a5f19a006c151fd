"""Bringing a campaign back from its export."""

import itertools
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot import access, documents, names
from bot.actions import sites
from bot.actions.base import Action
from bot.actions.campaigns import digest, title
from bot.background import in_background
from bot.documents import CHARACTER_FORM, HEAD, HEAD_FORM, TRACKER, WARDS, WARDS_FORM, Damaged
from bot.export import Past, Saved
from bot.journal import RECORD_FORM
from bot.questions import Alternative, Question
from bot.rules import Settings
from bot.rules.character import MAX_NAME
from bot.rules.refusal import listed
from bot.store import Entry
from bot.table import Table

_BATCH = 100
_NAMED = 4  # characters, to tell one campaign from another


@dataclass(kw_only=True)
class Restore(Action):
    verb = "campaign"
    repairs = slow = True

    saved: Saved
    anew: bool = False  # as this channel's own campaign

    async def consult(self, table: Table) -> None:
        self._site = await sites.survey(table)
        self._missing = self.saved.history
        if table.gm and not self._makes_a_campaign(table):
            self._missing = await _not_in_the_journal(table, self.saved.history)

    def _makes_a_campaign(self, table: Table) -> bool:
        """A channel's campaign never becomes the server's unasked, and its GM has no say over the server's."""
        if self.anew:
            return True
        if table.id or table.confirmed:
            return False
        return not table.gm or (self.saved.of_channel and not _contents(table))

    def run(self, table: Table) -> None:
        saved = self.saved
        role = sites.founders_role(table, self._site, "restore a campaign")
        anew = self._makes_a_campaign(table)
        table.edits.imported = [(past.user, past.record) for past in self._missing]
        table.play.notice("campaign restored", amount=len(saved.characters))
        if anew:
            events = table.play.events
            sites.move_in(table, self._site)
            table.play.events = events
            name: str | None = _free_name(table, saved.head.name or "Restored campaign")
            table.play.notice("remark", text=f"It is now the campaign of this channel and its threads, as {name}.")
        else:
            access.must_be_gm(table, "restore a campaign")
            name = table.head.name or saved.head.name
            if _contents(table):
                table.ask(_question(table, saved))
        head = replace(saved.head, name=name, settings=_settings(table, saved, role), gm=table.caller.user)
        table.rewrite(
            _contents(table)
            | {HEAD: documents.write(HEAD_FORM, head), TRACKER: table.stored.documents.get(TRACKER)}
            | ({WARDS: documents.write(WARDS_FORM, saved.wards)} if saved.wards else {})
            | {each.id: documents.write(CHARACTER_FORM, each) for each in saved.characters}
        )
        for character in table.roster.values():
            table.play.damage.vet(table.play, character)
        if self._missing:
            table.play.notice("remark", text=f"Actions that /history gains from the file: {len(self._missing):,}.")
        for remark in saved.remarks:
            table.play.notice("remark", text=remark)


def _contents(table: Table) -> dict[str, str | None]:
    return dict.fromkeys(table.stored.documents.keys() - {HEAD, TRACKER})


def _question(table: Table, saved: Saved) -> Question:
    here: list[str] = []
    with suppress(Damaged):
        here = [name for name, _ in table.papers.seats.values()]
    source = saved.head.name or "a server's main campaign"
    text = (
        f"The file holds {source}{_peopled([each.name for each in saved.characters])}. "
        f"Confirm puts it in place of every character, ward and setting of {title(table)}{_peopled(here)}. "
        "/undo brings those back."
    )
    question = Question(f"Replace {title(table)}?", text, basis=digest(table), private=True)
    if table.id:
        return question
    text += " New campaign leaves them alone, and makes the file this channel's own campaign."
    return replace(question, text=text, alternative=Alternative("New campaign", {"anew": True}))


def _peopled(people: list[str]) -> str:
    shown = sorted(people, key=names.in_order)[:_NAMED]
    if len(people) > _NAMED:
        shown.append(f"{len(people) - _NAMED} more")
    return f" (with {listed(shown)})" if shown else ""


def _free_name(table: Table, wanted: str) -> str:
    """`/export` and `/campaign delete` find a campaign by its name, so a copy is numbered."""
    taken = access.channel_campaigns(table)
    numbered = (f"{wanted[: MAX_NAME - 3]} {number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([wanted], numbered) if names.fold(name) not in taken)


def _settings(table: Table, saved: Saved, role: int | None) -> Settings:
    """The file's, but the GM role and channel stay where it has none, and a GM by role stays a GM."""
    theirs = saved.head.settings
    if theirs.gm_role and (table.caller.manages or theirs.gm_role in table.caller.roles):
        role = theirs.gm_role
    elif theirs.gm_role:
        table.play.notice("remark", text="The GM role is the exception: with the file's, you would be a GM no more.")
    channel = theirs.gm_channel or table.campaign.settings.gm_channel
    return theirs.model_copy(update={"gm_role": role, "gm_channel": channel})


async def _not_in_the_journal(table: Table, history: list[Past]) -> list[Past]:
    """An action has no name that outlasts an export, so it is known by its record."""
    server = table.request.server
    texts = await in_background(server, lambda: [past.record.json() for past in history])
    wanted = Counter(texts)
    before = None
    while wanted and (entries := await table.store.history(server, table.id, _BATCH, before=before)):
        wanted -= await in_background(server, partial(_records, entries))
        before = entries[-1].seq
    missing = []
    for past, text in zip(reversed(history), reversed(texts), strict=True):
        if wanted[text]:
            wanted[text] -= 1
            missing.append(past)
    return missing[::-1]


def _records(entries: list[Entry]) -> Counter[str]:
    """Each as this release writes it, whichever release wrote it."""
    texts: Counter[str] = Counter()
    for entry in entries:
        with suppress(Damaged):
            texts[documents.read(RECORD_FORM, entry.record).json()] += 1
    return texts
