"""What the engine asks of a database. Documents and records are JSON text that the store never reads."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from bot.text import Phrase

# `action` can be undone, `undone` has been, `past` never can be. `aside` is bookkeeping, left out of history.
EntryKind = Literal["action", "undone", "past", "aside"]
CommitVerdict = Literal["saved", "stale", "repeat"]
Documents = dict[int, dict[str, str]]  # campaign -> key -> JSON


class StoreUnavailable(Exception):
    """The database is locked, full, read-only or out of reach. Nothing was written. `reason` says which."""

    def __init__(self, reason: str | Phrase) -> None:
        super().__init__(reason)
        self.reason = Phrase(reason) if isinstance(reason, str) else reason

    def __str__(self) -> str:
        return str(self.reason)


class OutcomeUnknown(StoreUnavailable):
    """The connection broke during a commit, and the store could not learn whether the commit took."""


class StoreUnusable(Exception):
    """The database cannot be opened at all. The message is one line for the host that says what to do."""


class Entry(NamedTuple):
    """One line of a server's journal. A campaign is named by its channel's id, or 0 for the server's own."""

    campaign: int
    seq: int
    key: str  # unique in the server: the interaction's id
    kind: EntryKind
    user: int
    record: str
    before: str = "{}"
    once: str | None = None  # unique in the server: the button that may act only once
    subjects: Sequence[str] = ()  # what `history` can filter by; written, never read back


@dataclass(frozen=True, slots=True)
class Revision:
    """What is left of an entry after an erasure. With no record, it is deleted."""

    campaign: int
    seq: int
    record: str | None
    before: str = "{}"
    dropped: Sequence[str] = ()  # the subjects that it no longer has


@dataclass(frozen=True, slots=True)
class Erasure:
    """Forget a user in one stretch of a server's journal: their entries there get user 0.

    After the `last` stretch, `servers_of` forgets the pair.
    """

    user: int
    after: int
    through: int
    revisions: Sequence[Revision] = ()
    last: bool = True


class Commit(NamedTuple):
    """All of it happens or none. It holds only if the server is still at `seq` (0 for a server never seen).

    The entries are numbered from `seq + 1`, and the server's sequence becomes the last one's.
    """

    server: int
    seq: int
    entries: Sequence[Entry]
    documents: Mapping[tuple[int, str], str | None] = {}  # None deletes
    people: Sequence[int] = ()  # users whom the server's data now names, for `servers_of`
    undone: int | None = None  # this entry becomes `undone` and frees its `once`
    answered: str | None = None  # the aside with this key loses its record
    wipe: int | None = None  # this campaign's earlier journal is deleted
    erasure: Erasure | None = None
    withdrawn: range = range(0)  # these entries, of the last entry's campaign, are deleted


class Undoable(NamedTuple):
    """An entry of kind `action`, without its images."""

    seq: int
    key: str
    record: str


class Store(Protocol):
    async def load(self, server: int) -> tuple[int, Documents]:
        """The sequence and every document, as of one moment."""

    async def check(self, server: int, key: str = "", once: str | None = None) -> tuple[int, bool]:
        """The sequence, and whether the journal has that `key` or that `once`."""

    async def commit(self, commit: Commit) -> CommitVerdict:
        """On disk before it returns `saved`. `stale`: the sequence has moved. `repeat`: a key or once is taken."""

    async def entry(self, server: int, key: str) -> Entry | None: ...

    async def latest(self, server: int, campaign: int) -> Entry | None:
        """The newest entry of kind `action`."""

    async def later(
        self, server: int, campaign: int, after: int, limit: int, subject: str | None = None
    ) -> list[Entry]:
        """Entries of kind `action` above sequence `after`, oldest first."""

    async def page(self, server: int, after: int) -> list[Entry]:
        """The server's next entries of every kind, oldest first: few enough to hold in memory, and none at the end."""

    async def undoable(self, server: int, after: int) -> list[Undoable]:
        """The server's next few entries of kind `action`, oldest first."""

    async def retire(self, server: int, seqs: Sequence[int], keeping: Container[int] = ()) -> None:
        """Make these actions `past`, and drop their images but for those to keep. The server's sequence moves on."""

    async def questions(self, limit: int, after: tuple[int, int] = (0, 0)) -> list[tuple[int, int, str]]:
        """The server, sequence and key of asides that still have a record, in order from beyond `after`."""

    async def drop_question(self, server: int, key: str) -> None:
        """Delete an aside."""

    async def history(
        self, server: int, campaign: int, limit: int, subject: str | None = None, before: int | None = None
    ) -> list[Entry]:
        """Newest first, below sequence `before`, without asides, and with `before` images left empty."""

    async def servers_of(self, user: int) -> list[int]: ...

    async def servers(self) -> dict[int, int | None]:
        """Every server, and the Unix time at which the bot was removed from it, if it was."""

    async def set_removed(self, servers: Sequence[int], when: int | None) -> None:
        """None clears the time of removal. An earlier time is kept."""

    async def purge(self, removed_before: int, spare: Container[int] = ()) -> list[int]:
        """Delete all data of the servers removed before that time, except those to spare, and name them."""

    async def close(self) -> None: ...
