"""The store on PostgreSQL: waiting commits go as a batch, on a small pool that outlives the database's restarts."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Self, TypeAlias, TypeVar

import asyncpg

from bot.store import postgres_url, writes
from bot.store.batches import Batches, Waiting
from bot.store.contract import Commit, CommitVerdict, OutcomeUnknown, StoreUnavailable
from bot.store.postgres_setup import is_direct, migrated
from bot.store.postgres_url import CONNECT_SECONDS
from bot.store.shared import FULL, LOCK_SECONDS, LOCKED, READ_ONLY, SqlStore
from bot.store.writes import RowsChanged, SqlValue, Statement

T = TypeVar("T")
Link: TypeAlias = "asyncpg.pool.PoolConnectionProxy[asyncpg.Record]"

POOL_SIZE = 5
RETRY_SECONDS = 3.0
STATEMENT_SECONDS = 10.0
BATCH_ENTRIES = 10  # A commit with more, such as a restored history, would keep its batch waiting.
BATCH_LOCK_TIMEOUT = "50ms"  # One locked server must not hold up the others of its batch.
# Each transaction sets these for itself, because a pooler takes no settings at the start and keeps none.
_SETTINGS = {
    "synchronous_commit": "on",
    "lock_timeout": f"{LOCK_SECONDS}s",
    "statement_timeout": f"{STATEMENT_SECONDS}s",
    # A process that vanishes in mid-transaction must not keep a server's row locked.
    "idle_in_transaction_session_timeout": f"{STATEMENT_SECONDS}s",
}
_REASONS = {
    "55P03": LOCKED,
    "40P01": LOCKED,
    "25006": READ_ONLY,
    "42501": READ_ONLY,
    "53100": FULL,
    "53200": "store-out-of-memory",
    "57014": "store-too-slow",
}


class PostgresStore(SqlStore):
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool
        self._batches = Batches(self._save_together)
        self._alone: set[asyncio.Task[None]] = set()
        self._closed = False

    @classmethod
    async def open(cls, url: str) -> Self:
        async with migrated(url) as db:
            direct = await is_direct(db)
        address = postgres_url.read(url)
        settings = {"application_name": "sawbones"}
        if direct:
            settings |= _SETTINGS  # for reads, which have no transaction
        pool = await asyncpg.create_pool(
            address.dsn,
            ssl=address.tls,
            min_size=0,
            max_size=POOL_SIZE,
            timeout=CONNECT_SECONDS,
            command_timeout=STATEMENT_SECONDS + 1,
            statement_cache_size=100 if direct else 0,  # A pooler would lose a prepared statement.
            server_settings=settings,
            reset=_keep_session,
        )
        return cls(pool)

    async def commit(self, commit: Commit) -> CommitVerdict:
        if self._closed:
            raise StoreUnavailable("store-shutting-down")
        if commit.wipe is None and commit.erasure is None and len(commit.entries) <= BATCH_ENTRIES:
            return await self._batches.join(commit)
        waiting = Waiting(commit, asyncio.get_running_loop().create_future())
        self._send_alone(waiting, in_doubt=False)
        return await waiting.verdict

    async def close(self) -> None:
        self._closed = True
        await self._batches.finish()
        await asyncio.gather(*self._alone, return_exceptions=True)
        with suppress(TimeoutError):  # A pool whose closing is cancelled drops its connections.
            await asyncio.wait_for(self._pool.close(), CONNECT_SECONDS)

    async def _fetch(self, sql: str, *values: SqlValue) -> Sequence[Sequence[Any]]:
        rows: Sequence[Any] = await self._run(lambda db: db.fetch(_numbered(sql), *values))
        return rows

    async def _change(self, statements: Iterable[Statement]) -> None:
        listed = list(statements)

        async def attempt(db: Link) -> None:
            await _stage(db, listed)
            await db.execute("COMMIT")

        await self._run(attempt)

    async def _save_together(self, batch: list[Waiting]) -> None:
        """One try. If anything spoils it, each commit finds its own verdict, while the next batch goes ahead."""
        in_doubt = False

        async def attempt(db: Link) -> None:
            nonlocal in_doubt
            await _stage(db, writes.saving([waiting.commit for waiting in batch]), lock_timeout=BATCH_LOCK_TIMEOUT)
            in_doubt = True
            await db.execute("COMMIT")

        try:
            await self._borrow(attempt)
        except Exception:
            for waiting in batch:
                self._send_alone(waiting, in_doubt)
            return
        for waiting in batch:
            waiting.settle("saved")

    def _send_alone(self, waiting: Waiting, in_doubt: bool) -> None:
        async def settle() -> None:
            try:
                waiting.settle(await self._save(waiting.commit, in_doubt))
            except Exception as error:
                waiting.settle(error)

        task = asyncio.create_task(settle())
        self._alone.add(task)
        task.add_done_callback(self._alone.discard)

    async def _save(self, commit: Commit, in_doubt: bool) -> CommitVerdict:
        async def attempt(db: Link) -> CommitVerdict:
            nonlocal in_doubt
            try:
                await _stage(db, writes.saving([commit]))
            except RowsChanged:
                return "stale"
            except asyncpg.UniqueViolationError:
                return "repeat"
            in_doubt = True
            await db.execute("COMMIT")
            return "saved"

        try:
            verdict = await self._run(attempt)
            # A retry waits for the row lock of the attempt that was cut off, so by now that one is decided.
            return "saved" if in_doubt and verdict == "stale" and await self._has(commit) else verdict
        except StoreUnavailable as error:
            if in_doubt:
                raise OutcomeUnknown("store-broke-while-saving") from error
            raise

    async def _has(self, commit: Commit) -> bool:
        ours = commit.entries[0]
        found = await self.entry(commit.server, ours.key)
        return found is not None and (found.seq, found.record) == (ours.seq, ours.record)

    async def _run(self, work: Callable[[Link], Awaitable[T]]) -> T:
        """Do the work, and for a few seconds do it again on a fresh connection whenever the link fails."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + RETRY_SECONDS
        for failures in itertools.count():
            if self._pool.is_closing():
                break
            try:
                return await self._borrow(work)
            except ConnectionError as error:
                if clock() > deadline:
                    raise StoreUnavailable("store-out-of-reach") from error
                await asyncio.sleep(min(0.05 * failures, 0.25))
        raise StoreUnavailable("store-shutting-down")

    async def _borrow(self, work: Callable[[Link], Awaitable[T]]) -> T:
        try:
            db = await self._pool.acquire(timeout=CONNECT_SECONDS)
        except Exception as error:
            raise ConnectionError from error
        try:
            return await work(db)
        except Exception as error:
            state = getattr(error, "sqlstate", "")
            if state in _REASONS:
                if _REASONS[state] == READ_ONLY:  # A session stays read-only after the database has ceased to be.
                    await self._pool.expire_connections()
                raise StoreUnavailable(_REASONS[state]) from error
            if state.startswith(("08", "57P", "25P03")) or isinstance(error, OSError) or _is_closed(db):
                with suppress(asyncpg.InterfaceError):
                    db.terminate()
                await self._pool.expire_connections()  # The rest of the pool is likely as dead.
                raise ConnectionError from error
            raise
        finally:
            with suppress(Exception):  # The pool drops a connection that it cannot take back; the work stands.
                await self._pool.release(db, timeout=CONNECT_SECONDS)


async def _stage(db: Link, statements: Iterable[Statement], **settings: str) -> None:
    """Begin a transaction and run the statements, leaving only COMMIT to do."""
    local = [f"SET LOCAL {name} = '{value}'" for name, value in (_SETTINGS | settings).items()]
    await db.execute("; ".join(["BEGIN ISOLATION LEVEL read committed", *local]))
    try:
        for sql, values, must_change in statements:
            status = await db.execute(_numbered(sql), *values)
            if must_change not in (None, int(status.rpartition(" ")[2])):
                raise RowsChanged
    except Exception as error:
        if not isinstance(error, OSError) and not _is_closed(db):  # A dead link would only time out again.
            await db.execute("ROLLBACK")
        raise


def _is_closed(db: Link) -> bool:
    try:
        return db.is_closed()
    except asyncpg.InterfaceError:  # The pool has already taken a dead connection back.
        return True


def _numbered(sql: str) -> str:
    first, *rest = sql.split("?")
    return first + "".join([f"${number}{part}" for number, part in enumerate(rest, 1)])


async def _keep_session(db: object) -> None:
    """Nothing changes a session's state, so the pool can skip the round trip that resets it."""
