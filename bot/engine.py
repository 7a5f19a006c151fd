"""One action, one transaction: load, authorise, run the rule, save, journal.

Documents are cached by server. A commit holds only if the server's sequence is the one that was cached, and a
read or a refusal checks that sequence too, so the cache can be out of date but never gives a wrong answer.
"""

import asyncio
import json
import random
import time
from collections.abc import Awaitable, Callable
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any
from weakref import WeakValueDictionary

from pydantic import TypeAdapter, ValidationError

from bot import access
from bot.actions import marks
from bot.actions.base import Action, Triage
from bot.actions.closing import close
from bot.actions.privacy import AskToErase
from bot.background import in_background
from bot.cache import Cache, Server
from bot.erasure import Forgetting
from bot.journal import Record
from bot.questions import Question, Terms
from bot.results import Asked, Done, Dropped, Lapsed, Refused, Repeated, Result, Undecided
from bot.rules import Refusal
from bot.rules.character import DAY
from bot.store import Commit, Entry, EntryKind, Store, StoreUnavailable
from bot.table import Caller, Request, Table

PROPOSAL_DAYS = 7
_ATTEMPTS = 200
_QUESTIONS_AT_ONCE = 500
_ANSWERED = "{}"


@dataclass(frozen=True, slots=True)
class _Proposal:
    action: str
    fields: dict[str, Any]
    caller: Caller
    decider: int | None
    at: int
    role: str = "the patient's player"
    agreed: dict[str, Terms | None] = field(default_factory=lambda: {"": None})  # what a yes makes it
    alternative: dict[str, Any] | None = None

    @property
    def lapsed(self) -> bool:
        return time.time() - self.at > PROPOSAL_DAYS * DAY


_Attempt = Callable[[Server], Awaitable[tuple[Result, Commit | None]]]
_PROPOSAL_FORM = TypeAdapter(_Proposal)
_form: Callable[[type[Action]], TypeAdapter[Action]] = cache(TypeAdapter)


class Engine:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.cache = Cache(store)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def look(self, request: Request) -> Table:
        """The campaign as it is now, to read."""
        return Table((await self.cache.current(request.server)).campaigns, request, self.store)

    async def perform(self, request: Request, action: Action) -> Result:
        async def attempt(server: Server) -> tuple[Result, Commit | None]:
            return await self._play(server, Table(server.campaigns, request, self.store, action.repairs), action)

        return await self._transact(request, attempt)

    async def answer(self, request: Request, key: str, yes: bool, *, alternative: bool = False) -> Result:
        """Confirm or drop what an earlier interaction proposed. It then runs with its proposer's rights."""
        request = replace(request, once=f"answer:{key}")
        entry = await self.store.entry(request.server, key)
        if entry is None or entry.record == _ANSWERED:
            _, answered = await self.store.check(request.server, once=request.once)
            return Repeated() if answered or entry else Lapsed()
        proposal = _PROPOSAL_FORM.validate_json(entry.record)
        if proposal.lapsed:
            return Lapsed()
        kind = Action.by_name[proposal.action]
        fields, agreed = proposal.fields, proposal.agreed
        if alternative and proposal.alternative:
            fields, agreed = fields | proposal.alternative, dict.fromkeys(agreed)

        async def attempt(server: Server) -> tuple[Result, Commit | None]:
            _, kept = await self.store.check(request.server, key)
            if not kept:  # an erasure has dropped it since it was read
                return Lapsed(), None
            table, user = Table(server.campaigns, request, self.store, kind.repairs), request.caller.user
            if not (table.gm or user == proposal.decider or (not yes and user == proposal.caller.user)):
                who = f"{proposal.role} or a GM" if proposal.decider else "a GM"
                raise Refusal(f"Only {who} can answer that.")
            if not yes:
                entries = [_entry(table, server, "aside", "{}")]
                return Dropped(), Commit(request.server, server.seq, entries, answered=key)
            table.caller, table.confirmed, table.agreed = proposal.caller, True, agreed
            result, commit = await self._play(server, table, _form(kind).validate_python(fields))
            return result, commit and replace(commit, answered=key)

        result = await self._transact(request, attempt)
        if kind is AskToErase and isinstance(result, Done):
            try:
                servers = await self.store.servers_of(proposal.caller.user)
                places = [(each, key) for each in servers for key in (await self.cache.current(each)).campaigns]
                await self.erase(proposal.caller.user)
            except StoreUnavailable as error:
                return Refused(
                    None, Refusal(f"The erasure is not complete, because {error}. Give /privacy erase again.")
                )
            return replace(result, elsewhere=places)
        return result

    async def erase(self, user: int) -> int:
        """Erase a user's data on every server, and say on how many there was any."""
        servers = await self.store.servers_of(user)
        for each in servers:
            forgetting = Forgetting(self.store, each, user)
            await forgetting.survey()  # before taking the server's lock, so that play goes on meanwhile
            while not forgetting.finished:
                await self._transact(Request(each, 0, Caller(user), ""), forgetting.attempt)
                forgetting.saved()
        return len(servers)

    async def drop_lapsed_questions(self) -> None:
        """Nobody can answer them any more, and one may hold a whole export."""
        after = (0, 0)
        while questions := await self.store.questions(_QUESTIONS_AT_ONCE, after):
            for server, _, key in questions:
                entry = await self.store.entry(server, key)
                if entry and not await in_background(server, partial(_is_open, entry.record)):
                    await self.store.drop_question(server, key)
            after = questions[-1][:2]

    async def _play(self, server: Server, table: Table, given: Action) -> tuple[Result, Commit | None]:
        try:
            if table.request.stamp:
                table.request.stamp(table)
            action = copy(given)  # an action pins its fields as it runs, and a retry must start afresh
            if action.dice is not None:
                table.play.dice = access.entered_dice(table, action.dice)
            await action.consult(table)
            run = partial(_run, table, action)
            outcome = await in_background(table.request.server, run) if action.slow else run()
        except Refusal as refusal:
            return Refused(table, refusal), None
        if isinstance(outcome, Triage):
            return Undecided(table, outcome), None
        if isinstance(outcome, Record):
            return Done(table, outcome), _commit(table, server, action, outcome)
        # The button that led here stays usable, since the answer may be no. An earlier question does not.
        entry = _entry(table, server, "aside", _proposal(table, action, outcome))
        entry = entry if table.agreed else replace(entry, once=None)
        untouched = Table(server.campaigns, table.request, self.store, action.repairs)
        return Asked(untouched, outcome), Commit(
            table.request.server, server.seq, [entry], people=_people(table, [entry])
        )

    async def _transact(self, request: Request, attempt: _Attempt) -> Result:
        async with self._locks.setdefault(request.server, asyncio.Lock()):
            for number in range(_ATTEMPTS):
                server = await self.cache.last_known(request.server)
                try:
                    result, commit = await attempt(server)
                except Refusal as refusal:
                    result, commit = Refused(None, refusal), None
                # An answer that spends no button must still notice that the button is spent.
                if commit is None or (request.once and commit.entries[-1].once is None):
                    seq, seen = await self.store.check(request.server, request.key, request.once)
                    if seen:
                        return Repeated()
                    if commit is None and seq == server.seq:
                        return result
                verdict = await self.store.commit(commit) if commit else "stale"
                if verdict == "repeat":
                    return Repeated()
                if verdict == "saved" and commit:
                    self.cache.saved(server, commit)
                    return result
                self.cache.forget(request.server)
                if number:
                    await asyncio.sleep(random.uniform(0, 0.02))  # another process is busy on this server
        raise StoreUnavailable("another process keeps changing this server")


def _is_open(proposal: str) -> bool:
    try:
        return not _PROPOSAL_FORM.validate_json(proposal).lapsed
    except ValidationError:
        return False


def _run(table: Table, action: Action) -> Triage | Question | Record:
    triage = action.run(table)
    table.must_have_asked()
    return triage or table.question or close(table, action)


def _proposal(table: Table, action: Action, question: Question) -> str:
    proposal = _Proposal(
        type(action).__name__,
        _form(type(action)).dump_python(action, mode="json"),
        table.caller,
        question.decider,
        int(time.time()),
        question.role,
        table.agreed | {question.topic: question.terms},
        question.alternative.fields if question.alternative else None,
    )
    return _PROPOSAL_FORM.dump_json(proposal).decode()


def _entry(table: Table, server: Server, kind: EntryKind, record: str) -> Entry:
    request = table.request
    return Entry(table.id, server.seq + 1, request.key, kind, request.caller.user, record, once=request.once)


def _people(table: Table, entries: list[Entry]) -> list[int]:
    """Whom the commit may name, so that their erasure finds this server."""
    players = (each.player for each in table.roster.opened.values() if each)
    users = [*(entry.user for entry in entries), *(user for user, _ in table.edits.imported)]
    return [person for person in {*players, *users} if person]


def _commit(table: Table, server: Server, action: Action, record: Record) -> Commit:
    request, edits, changes = table.request, table.edits, table.changes()
    entries = [
        Entry(table.id, server.seq + n, f"{request.key}/{n}", "past", user, past.json(), subjects=past.subjects)
        for n, (user, past) in enumerate(edits.imported, start=1)
    ]
    before = "{}"
    if action.kind == "action":
        before = json.dumps({key: table.stored.documents.get(key) for key in changes})
        record.marks = marks.left_by(table, record, changes)
    text = "{}" if action.kind == "aside" else record.json()  # only an open question is ever read back
    seq, user = server.seq + len(entries) + 1, table.caller.user  # the proposer, if someone else confirmed
    entries.append(Entry(table.id, seq, request.key, action.kind, user, text, before, request.once, record.subjects))
    return Commit(
        request.server,
        server.seq,
        entries,
        {(table.id, key): text for key, text in changes.items()},
        people=_people(table, entries),
        undone=edits.undoes.seq if edits.undoes else None,
        wipe=table.id if edits.wiped else None,
    )
