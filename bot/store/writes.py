"""Changes as lists of statements that both engines run, each list in one transaction."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from bot.store.contract import Commit, Erasure
from bot.store.schema import TABLES

MAX_PARAMETERS = 32_766  # SQLite's default limit; PostgreSQL's driver takes one more.

T = TypeVar("T")
SqlValue = int | str | None


class Statement(NamedTuple):
    sql: str
    values: Sequence[SqlValue]
    must_change: int | None = None  # With any other number of rows, the transaction ends in `RowsChanged`.


class RowsChanged(Exception):
    """A guarded statement did not find the rows that it expected."""


def saving(commits: Sequence[Commit]) -> Iterator[Statement]:
    """One statement a table, however many commits there are. Only undoing and deleting add their own."""
    yield from _advancing(commits)
    for commit in commits:
        if commit.undone is not None:
            sql = "UPDATE journal SET kind = 'undone', once = NULL WHERE server = ? AND seq = ?"
            yield Statement(sql, (commit.server, commit.undone))
        if commit.answered is not None:
            sql = "UPDATE journal SET record = '{}' WHERE key = ? AND server = ?"
            yield Statement(sql, (commit.answered, commit.server))
    # Entries go in before anything is deleted, or a repeated wipe would delete the key that gives it away.
    yield from _journaling(commits)
    for commit in commits:
        yield from _deleting(commit)
    yield from _for_rows(
        "INSERT INTO documents (server, campaign, key, body) VALUES {} "
        "ON CONFLICT (server, campaign, key) DO UPDATE SET body = excluded.body",
        [(c.server, *place, body) for c in commits for place, body in c.documents.items() if body is not None],
    )
    yield from _for_rows(
        "INSERT INTO people (server, user_id) VALUES {} ON CONFLICT DO NOTHING",
        [(c.server, user) for c in commits for user in c.people],
    )


def removal(servers: Sequence[int], when: int | None) -> Iterator[Statement]:
    as_it_was = "IS NOT NULL" if when is None else "IS NULL"
    for some in _chunks(sorted(servers), MAX_PARAMETERS - 1):
        sql = f"UPDATE servers SET removed_at = ? WHERE removed_at {as_it_was} AND server IN ({_placeholders(some)})"
        yield Statement(sql, (when, *some))


def purging(server: int, removed_before: int) -> Iterator[Statement]:
    # The guard spares a server that has invited the bot back since it was listed.
    yield Statement("DELETE FROM servers WHERE server = ? AND removed_at < ?", (server, removed_before), 1)
    for table in TABLES[1:]:
        yield Statement(f"DELETE FROM {table} WHERE server = ?", (server,))


def retiring(server: int, seqs: Sequence[int], keeping: Container[int]) -> Iterator[Statement]:
    # An undo that has already read these entries will find its commit stale, and read them again.
    yield Statement("UPDATE servers SET seq = seq + 1 WHERE server = ?", (server,))
    kept = [seq for seq in seqs if seq in keeping]
    dropped = [seq for seq in seqs if seq not in keeping]
    for change, some in (("kind = 'past'", kept), ("kind = 'past', images = '{}'", dropped)):
        if some:
            sql = f"UPDATE journal SET {change} WHERE server = ? AND seq IN ({_placeholders(some)}) AND kind = 'action'"
            yield Statement(sql, (server, *some))


def _advancing(commits: Sequence[Commit]) -> Iterator[Statement]:
    """Compare and swap each sequence. In PostgreSQL this also locks the server's row against other writers."""
    yield from _for_rows(
        "INSERT INTO servers (server, seq) VALUES {} ON CONFLICT DO NOTHING",
        [(c.server, 0) for c in commits if c.seq == 0],
    )
    rows = ", ".join(["(CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS BIGINT))"] * len(commits))
    yield Statement(
        f"UPDATE servers SET seq = moves.column3 FROM (VALUES {rows}) AS moves "
        "WHERE servers.server = moves.column1 AND servers.seq = moves.column2",
        [value for c in commits for value in (c.server, c.seq, c.seq + len(c.entries))],
        must_change=len(commits),
    )


def _journaling(commits: Sequence[Commit]) -> Iterator[Statement]:
    entries = [(commit.server, entry) for commit in commits for entry in commit.entries]
    yield from _for_rows(
        "INSERT INTO journal (server, campaign, seq, key, kind, user_id, record, images, once) VALUES {}",
        [(server, e.campaign, e.seq, e.key, e.kind, e.user, e.record, e.before, e.once) for server, e in entries],
    )
    yield from _for_rows(
        "INSERT INTO subjects (server, campaign, subject, seq) VALUES {} ON CONFLICT DO NOTHING",
        [(server, e.campaign, name, e.seq) for server, e in entries if e.kind != "aside" for name in e.subjects],
    )


def _deleting(commit: Commit) -> Iterator[Statement]:
    if commit.wipe is not None:
        for table in ("journal", "subjects"):
            # Adding 0 keeps the planner on the campaign's index, and off the whole server's.
            sql = f"DELETE FROM {table} WHERE server = ? AND campaign = ? AND seq + 0 <= ?"
            yield Statement(sql, (commit.server, commit.wipe, commit.seq))
    if commit.withdrawn:
        span = (commit.server, commit.entries[-1].campaign, commit.withdrawn[0], commit.withdrawn[-1])
        for table in ("journal", "subjects"):
            yield Statement(f"DELETE FROM {table} WHERE server = ? AND campaign = ? AND seq BETWEEN ? AND ?", span)
    if commit.erasure is not None:
        yield from _erasing(commit.server, commit.erasure)
    for place, body in commit.documents.items():
        if body is None:
            sql = "DELETE FROM documents WHERE server = ? AND campaign = ? AND key = ?"
            yield Statement(sql, (commit.server, *place))


def _erasing(server: int, erasure: Erasure) -> Iterator[Statement]:
    unlisted: dict[tuple[int, str], list[int]] = defaultdict(list)
    for revision in erasure.revisions:
        for subject in revision.dropped:
            unlisted[revision.campaign, subject].append(revision.seq)
        if revision.record is not None:
            sql = "UPDATE journal SET record = ?, images = ? WHERE server = ? AND seq = ?"
            yield Statement(sql, (revision.record, revision.before, server, revision.seq))
    if deleted := [revision.seq for revision in erasure.revisions if revision.record is None]:
        yield Statement(
            f"DELETE FROM journal WHERE server = ? AND seq IN ({_placeholders(deleted)})", (server, *deleted)
        )
    for place, seqs in unlisted.items():
        sql = (
            f"DELETE FROM subjects WHERE server = ? AND campaign = ? AND subject = ? AND seq IN ({_placeholders(seqs)})"
        )
        yield Statement(sql, (server, *place, *seqs))
    yield Statement(
        "UPDATE journal SET user_id = 0 WHERE server = ? AND seq > ? AND seq <= ? AND user_id = ?",
        (server, erasure.after, erasure.through, erasure.user),
    )
    if erasure.last:
        yield Statement("DELETE FROM people WHERE server = ? AND user_id = ?", (server, erasure.user))


def _for_rows(sql: str, rows: Sequence[Sequence[SqlValue]]) -> Iterator[Statement]:
    if rows:
        row = f"({_placeholders(rows[0])})"
        for some in _chunks(rows, MAX_PARAMETERS // len(rows[0])):
            yield Statement(sql.format(", ".join([row] * len(some))), list(chain.from_iterable(some)))


def _placeholders(values: Sequence[SqlValue]) -> str:
    return ", ".join("?" * len(values))


def _chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
