"""The store on SQLite: one connection that reads, and one that writes waiting commits as a batch."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Container, Iterable, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from bot.store import sqlite_file, sqlite_writer
from bot.store.batches import Batches, Waiting
from bot.store.contract import Commit, CommitVerdict, StoreUnavailable
from bot.store.shared import LOCKED, READ_ONLY, SqlStore
from bot.store.sqlite_writer import unavailable
from bot.store.writes import SqlValue, Statement

T = TypeVar("T")

log = logging.getLogger(__name__)


class SqliteStore(SqlStore):
    def __init__(self, path: Path, reader: aiosqlite.Connection, writer: aiosqlite.Connection) -> None:
        self._path = path
        self._reader = reader
        self._writer = writer
        self._files = {file: sqlite_file.identity(file) for file in (path, *sqlite_file.companions(path))}
        self._gone: list[str] = []
        self._batches = Batches(self._save)
        self._writing = asyncio.Lock()
        self._read_only = self._closed = False

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(sqlite_file.prepare, path)
        with sqlite_file.explained(path):
            reader = await sqlite_file.connect(path)
            try:
                return cls(path, reader, await sqlite_file.connect(path))
            except BaseException:
                await reader.close()
                raise

    async def commit(self, commit: Commit) -> CommitVerdict:
        self._require_open()
        return await self._batches.join(commit)

    async def purge(self, removed_before: int, spare: Container[int] = ()) -> list[int]:
        if purged := await super().purge(removed_before, spare):
            await self._write(sqlite_writer.scrub)
        return purged

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        await self._batches.finish()
        async with self._writing:
            await self._files_are_gone()
            await self._reader.close()
            await self._writer.close()

    async def _fetch(self, sql: str, *values: SqlValue) -> Sequence[Sequence[Any]]:
        self._require_open()
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise unavailable(error) or error from None

    async def _change(self, statements: Iterable[Statement]) -> None:
        self._require_open()
        await self._write(sqlite_writer.transact, statements)

    async def _save(self, batch: list[Waiting]) -> None:
        outcomes: Sequence[CommitVerdict | Exception]
        try:
            outcomes = await self._write(sqlite_writer.save, [waiting.commit for waiting in batch])
        except Exception as error:
            if error.args == (LOCKED,):  # Those next in line would otherwise wait out the lock a second time.
                self._batches.refuse_waiting(error)
            outcomes = [error] * len(batch)
        for waiting, outcome in zip(batch, outcomes, strict=True):
            waiting.settle(outcome)

    async def _write(self, work: Callable[..., T], *arguments: object) -> T:
        """Run `work` on the writing connection, in one trip to its thread."""
        async with self._writing:
            if await self._files_are_gone():
                raise StoreUnavailable("store-file-gone")
            try:
                if self._read_only:
                    await self._reopen()
                return await sqlite_writer.on_thread(self._writer, work, *arguments)
            except sqlite3.Error as error:
                refusal = unavailable(error)
                if refusal and refusal.reason.id == READ_ONLY:
                    self._read_only = True
                raise refusal or error from None

    async def _reopen(self) -> None:
        """A connection that has found its file read-only stays so, even once the file is writable."""
        old, self._writer = self._writer, await sqlite_file.connect(self._path)
        self._read_only = False
        await old.close()

    async def _files_are_gone(self) -> bool:
        """SQLite goes on writing to a file that has lost its name, where the next start would not find it."""
        gone = [str(file) for file, opened in self._files.items() if sqlite_file.identity(file) != opened]
        if gone and gone != self._gone:
            log.error(
                "Moved, removed or replaced while in use: %s. Every change is refused. Put back what was moved, "
                "or else stop the bot and see Faults in docs/hosting.md.",
                ", ".join(gone),
            )
            # The latest actions are in the log, which stayed behind. Emptying it makes the moved file whole.
            await sqlite_writer.on_thread(self._writer, sqlite_writer.scrub)
        self._gone = gone
        return bool(gone)

    def _require_open(self) -> None:
        if self._closed:
            raise StoreUnavailable("store-shutting-down")
