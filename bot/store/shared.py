"""The part of a store that is the same on both engines."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from typing import Any

from bot.store import writes
from bot.store.contract import Documents, Entry, Undoable
from bot.store.writes import RowsChanged, SqlValue, Statement

LOCKED = "store-locked"
READ_ONLY = "store-read-only"
FULL = "store-full"
LOCK_SECONDS = 2.0
PAGE_ENTRIES = 200
PAGE_CHARACTERS = 1 << 20  # a page ends with the entry that passes this

_END = 2**63 - 1
# The casts turn a value that was damaged into a blob back into text.
_ENTRY = "campaign, seq, key, kind, user_id, CAST(record AS TEXT), CAST(images AS TEXT), once"
_LINE = "campaign, seq, key, kind, user_id, CAST(record AS TEXT), '{}', once"
_SHOWN = ("action", "undone", "past")


class SqlStore(ABC):
    @abstractmethod
    async def _fetch(self, sql: str, *values: SqlValue) -> Sequence[Sequence[Any]]:
        """Run one query, with `?` for each value, on committed data."""

    @abstractmethod
    async def _change(self, statements: Iterable[Statement]) -> None:
        """Run statements that are safe to run twice, in one transaction."""

    async def load(self, server: int) -> tuple[int, Documents]:
        rows = await self._fetch(
            "SELECT seq, campaign, CAST(key AS TEXT), CAST(body AS TEXT) "
            "FROM servers LEFT JOIN documents USING (server) WHERE server = ?",
            server,
        )
        documents: Documents = {}
        for _, campaign, key, body in rows:
            if key is not None:
                documents.setdefault(campaign, {})[key] = body
        return rows[0][0] if rows else 0, documents

    async def check(self, server: int, key: str = "", once: str | None = None) -> tuple[int, bool]:
        rows = await self._fetch(
            "SELECT seq, EXISTS (SELECT 1 FROM journal WHERE key = ? AND server = ?) "
            "OR EXISTS (SELECT 1 FROM journal WHERE once = ? AND server = ?) FROM servers WHERE server = ?",
            *(key, server, once, server, server),
        )
        return (rows[0][0], bool(rows[0][1])) if rows else (0, False)

    async def entry(self, server: int, key: str) -> Entry | None:
        rows = await self._fetch(f"SELECT {_ENTRY} FROM journal WHERE key = ? AND server = ?", key, server)
        return Entry(*rows[0]) if rows else None

    async def latest(self, server: int, campaign: int) -> Entry | None:
        rows = await self._fetch(
            f"SELECT {_ENTRY} FROM journal WHERE server = ? AND campaign = ? AND kind = 'action' "
            "ORDER BY seq DESC LIMIT 1",
            *(server, campaign),
        )
        return Entry(*rows[0]) if rows else None

    async def later(
        self, server: int, campaign: int, after: int, limit: int, subject: str | None = None
    ) -> list[Entry]:
        if subject is None:
            rows = await self._fetch(
                f"SELECT {_ENTRY} FROM journal WHERE server = ? AND campaign = ? AND kind = 'action' AND seq > ? "
                "ORDER BY seq LIMIT ?",
                *(server, campaign, after, limit),
            )
        else:
            rows = await self._fetch(
                f"SELECT {_ENTRY} FROM journal WHERE server = ? AND seq IN ("
                "SELECT seq FROM subjects WHERE server = ? AND campaign = ? AND subject = ? AND seq > ? AND 'action' = "
                "(SELECT kind FROM journal WHERE journal.server = subjects.server AND journal.seq = subjects.seq) "
                "ORDER BY seq LIMIT ?) ORDER BY seq + 0",
                *(server, server, campaign, subject, after, limit),
            )
        return [Entry(*row) for row in rows]

    async def page(self, server: int, after: int) -> list[Entry]:
        sizes = await self._fetch(
            "SELECT seq, length(record) + length(images) FROM journal WHERE server = ? AND seq > ? "
            "ORDER BY seq LIMIT ?",
            *(server, after, PAGE_ENTRIES),
        )
        count = 0
        room = PAGE_CHARACTERS
        while count < len(sizes) and room > 0:
            room -= sizes[count][1]
            count += 1
        # By count and not by sequence, so that entries deleted meanwhile cannot leave a page empty before the end.
        rows = await self._fetch(
            f"SELECT {_ENTRY} FROM journal WHERE server = ? AND seq > ? ORDER BY seq LIMIT ?", server, after, count
        )
        return [Entry(*row) for row in rows]

    async def undoable(self, server: int, after: int) -> list[Undoable]:
        rows = await self._fetch(
            "SELECT seq, key, CAST(record AS TEXT) FROM journal WHERE server = ? AND seq > ? AND kind = 'action' "
            "ORDER BY seq LIMIT ?",
            *(server, after, PAGE_ENTRIES),
        )
        return [Undoable(*row) for row in rows]

    async def retire(self, server: int, seqs: Sequence[int], keeping: Container[int] = ()) -> None:
        await self._change(writes.retiring(server, seqs, keeping))

    async def questions(self, limit: int, after: tuple[int, int] = (0, 0)) -> list[tuple[int, int, str]]:
        rows = await self._fetch(
            "SELECT server, seq, key FROM journal WHERE kind = 'aside' AND record <> '{}' "
            "AND (server, seq) > (?, ?) ORDER BY server, seq LIMIT ?",
            *(*after, limit),
        )
        return [(server, seq, key) for server, seq, key in rows]

    async def drop_question(self, server: int, key: str) -> None:
        await self._change(
            [Statement("DELETE FROM journal WHERE key = ? AND server = ? AND kind = 'aside'", (key, server))]
        )

    async def history(
        self, server: int, campaign: int, limit: int, subject: str | None = None, before: int | None = None
    ) -> list[Entry]:
        # Each kind is its own run of the index, so asides are never stepped over.
        table, column, wanted = ("journal", "kind", _SHOWN) if subject is None else ("subjects", "subject", (subject,))
        newest = (
            f"SELECT seq FROM (SELECT seq FROM {table} WHERE server = ? AND campaign = ? AND {column} = ? "
            "AND seq < ? ORDER BY seq DESC LIMIT ?) AS newest"
        )
        below = _END if before is None else before
        rows = await self._fetch(
            f"SELECT {_LINE} FROM journal WHERE server = ? AND seq IN ({' UNION ALL '.join([newest] * len(wanted))}) "
            "ORDER BY seq + 0 DESC LIMIT ?",  # Adding 0 stops the planner from walking the journal for its order.
            server,
            *(value for each in wanted for value in (server, campaign, each, below, limit)),
            limit,
        )
        return [Entry(*row) for row in rows]

    async def servers_of(self, user: int) -> list[int]:
        return [row[0] for row in await self._fetch("SELECT server FROM people WHERE user_id = ? ORDER BY 1", user)]

    async def servers(self) -> dict[int, int | None]:
        return {row[0]: row[1] for row in await self._fetch("SELECT server, removed_at FROM servers")}

    async def set_removed(self, servers: Sequence[int], when: int | None) -> None:
        if servers:
            await self._change(writes.removal(servers, when))

    async def purge(self, removed_before: int, spare: Container[int] = ()) -> list[int]:
        purged = []
        # A transaction for each server lets commands through in between.
        for (server,) in await self._fetch(
            "SELECT server FROM servers WHERE removed_at < ? ORDER BY 1", removed_before
        ):
            if server in spare:
                continue
            with suppress(RowsChanged):
                await self._change(writes.purging(server, removed_before))
                purged.append(server)
        return purged
