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

from bot.background import in_background
from bot.engine import access, marks
from bot.engine.actions.base import Action, Triage
from bot.engine.actions.closing import close
from bot.engine.actions.privacy import AskToErase
from bot.engine.context import Caller, Context, Request
from bot.engine.erasure import Forgetting
from bot.engine.questions import Question, Terms
from bot.engine.results import Asked, Done, Dropped, Lapsed, Refused, Repeated, Result, Undecided
from bot.rules import Refusal
from bot.rules.model.character import DAY
from bot.state.cache import Cache, Server
from bot.state.journal import Record
from bot.store import Commit, Entry, EntryKind, Store, StoreUnavailable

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
_PROPOSAL_SCHEMA = TypeAdapter(_Proposal)
_schema: Callable[[type[Action]], TypeAdapter[Action]] = cache(TypeAdapter)


class Engine:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.cache = Cache(store)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def look(self, request: Request) -> Context:
        """The campaign as it is now, to read."""
        return Context((await self.cache.current(request.server)).campaigns, request, self.store)

    async def perform(self, request: Request, action: Action) -> Result:
        async def attempt(server: Server) -> tuple[Result, Commit | None]:
            return await self._play(server, Context(server.campaigns, request, self.store, action.repairs), action)

        return await self._transact(request, attempt)

    async def answer(self, request: Request, key: str, yes: bool, *, alternative: bool = False) -> Result:
        """Confirm or drop what an earlier interaction proposed. It then runs with its proposer's rights."""
        request = replace(request, once=f"answer:{key}")
        entry = await self.store.entry(request.server, key)
        if entry is None or entry.record == _ANSWERED:
            _, answered = await self.store.check(request.server, once=request.once)
            return Repeated() if answered or entry else Lapsed()
        proposal = _PROPOSAL_SCHEMA.validate_json(entry.record)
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
            ctx, user = Context(server.campaigns, request, self.store, kind.repairs), request.caller.user
            if not (ctx.gm or user == proposal.decider or (not yes and user == proposal.caller.user)):
                who = f"{proposal.role} or a GM" if proposal.decider else "a GM"
                raise Refusal(f"Only {who} can answer that.")
            if not yes:
                entries = [_entry(ctx, server, "aside", "{}")]
                return Dropped(), Commit(request.server, server.seq, entries, answered=key)
            ctx.caller = proposal.caller
            ctx.questions.agreed = agreed
            result, commit = await self._play(server, ctx, _schema(kind).validate_python(fields))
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

    async def _play(self, server: Server, ctx: Context, given: Action) -> tuple[Result, Commit | None]:
        try:
            if ctx.request.stamp:
                ctx.request.stamp(ctx)
            action = copy(given)  # an action pins its fields as it runs, and a retry must start afresh
            if action.dice is not None:
                ctx.play.dice = access.entered_dice(ctx, action.dice)
            await action.consult(ctx)
            run = partial(_run, ctx, action)
            outcome = await in_background(ctx.request.server, run) if action.slow else run()
        except Refusal as refusal:
            return Refused(ctx, refusal), None
        if isinstance(outcome, Triage):
            return Undecided(ctx, outcome), None
        if isinstance(outcome, Record):
            return Done(ctx, outcome), _commit(ctx, server, action, outcome)
        # The button that led here stays usable, since the answer may be no. An earlier question does not.
        entry = _entry(ctx, server, "aside", _proposal(ctx, action, outcome))
        entry = entry if ctx.questions.agreed else replace(entry, once=None)
        untouched = Context(server.campaigns, ctx.request, self.store, action.repairs)
        return Asked(untouched, outcome), Commit(ctx.request.server, server.seq, [entry], people=_people(ctx, [entry]))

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
        return not _PROPOSAL_SCHEMA.validate_json(proposal).lapsed
    except ValidationError:
        return False


def _run(ctx: Context, action: Action) -> Triage | Question | Record:
    triage = action.run(ctx)
    ctx.questions.must_have_asked()
    return triage or ctx.questions.open or close(ctx, action)


def _proposal(ctx: Context, action: Action, question: Question) -> str:
    proposal = _Proposal(
        type(action).__name__,
        _schema(type(action)).dump_python(action, mode="json"),
        ctx.caller,
        question.decider,
        int(time.time()),
        question.role,
        ctx.questions.agreed | {question.topic: question.terms},
        question.alternative.fields if question.alternative else None,
    )
    return _PROPOSAL_SCHEMA.dump_json(proposal).decode()


def _entry(ctx: Context, server: Server, kind: EntryKind, record: str) -> Entry:
    request = ctx.request
    return Entry(ctx.copy.id, server.seq + 1, request.key, kind, request.caller.user, record, once=request.once)


def _people(ctx: Context, entries: list[Entry]) -> list[int]:
    """Whom the commit may name, so that their erasure finds this server."""
    players = (each.player for each in ctx.roster.opened.values() if each)
    users = [*(entry.user for entry in entries), *(user for user, _ in ctx.journal.imported)]
    return [person for person in {*players, *users} if person]


def _commit(ctx: Context, server: Server, action: Action, record: Record) -> Commit:
    request, edits, changes = ctx.request, ctx.journal, ctx.copy.changes()
    entries = [
        Entry(ctx.copy.id, server.seq + n, f"{request.key}/{n}", "past", user, past.json(), subjects=past.subjects)
        for n, (user, past) in enumerate(edits.imported, start=1)
    ]
    before = "{}"
    if action.kind == "action":
        before = json.dumps({key: ctx.copy.stored.documents.get(key) for key in changes})
        record.marks = marks.left_by(ctx, record, changes)
    text = "{}" if action.kind == "aside" else record.json()  # only an open question is ever read back
    seq, user = server.seq + len(entries) + 1, ctx.caller.user  # the proposer, if someone else confirmed
    entries.append(Entry(ctx.copy.id, seq, request.key, action.kind, user, text, before, request.once, record.subjects))
    return Commit(
        request.server,
        server.seq,
        entries,
        {(ctx.copy.id, key): text for key, text in changes.items()},
        people=_people(ctx, entries),
        undone=edits.undoes.seq if edits.undoes else None,
        wipe=ctx.copy.id if edits.wiped else None,
    )
