"""The documents of the servers that have played most lately, within a fixed amount of memory.

The latest are kept ready to use. Earlier ones are kept packed, since unpacking costs far less than a trip to the store.
"""

import marshal
import zlib
from collections import OrderedDict
from collections.abc import Mapping
from typing import NamedTuple

from bot.state.snapshot import Snapshot
from bot.store import Commit, Documents, Store

READY_BYTES = 6 << 20
PACKED_BYTES = 4 << 20
_LARGEST_PACKED = 256 << 10  # packing more would hold up the event loop
_OVERHEAD = 500  # a document's key, its listing and their places in dictionaries


class Server(NamedTuple):
    seq: int
    campaigns: Mapping[int, Snapshot]
    weight: int


def _server(seq: int, campaigns: Mapping[int, Snapshot]) -> Server:
    weight = _OVERHEAD
    for snapshot in campaigns.values():
        weight += snapshot.size + _OVERHEAD * len(snapshot.documents)
    return Server(seq, campaigns, weight)


def _read(seq: int, campaigns: Documents) -> Server:
    return _server(seq, {campaign: Snapshot(documents) for campaign, documents in campaigns.items()})


def _pack(server: Server) -> bytes:
    documents = {campaign: snapshot.documents for campaign, snapshot in server.campaigns.items()}
    return zlib.compress(marshal.dumps((server.seq, documents)), level=1)


class Cache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._ready: OrderedDict[int, Server] = OrderedDict()
        self._packed: OrderedDict[int, bytes] = OrderedDict()
        self._ready_bytes = self._packed_bytes = 0

    async def last_known(self, server: int) -> Server:
        """Perhaps out of date, if another process has written since."""
        return self._known(server) or await self._load(server)

    async def current(self, server: int) -> Server:
        known = self._known(server)
        if known is None:
            return await self._load(server)
        seq, _ = await self._store.check(server)
        if seq != known.seq:
            return await self._load(server)
        return known

    def saved(self, before: Server, commit: Commit) -> None:
        changes: dict[int, dict[str, str | None]] = {}
        for (campaign, key), text in commit.documents.items():
            changes.setdefault(campaign, {})[key] = text
        campaigns = dict(before.campaigns)
        for campaign, texts in changes.items():
            snapshot = campaigns.pop(campaign, None) or Snapshot({})
            if (snapshot := snapshot.after(texts)).documents:
                campaigns[campaign] = snapshot
        self._keep(commit.server, _server(commit.entries[-1].seq, campaigns))

    def forget(self, server: int) -> None:
        if ready := self._ready.pop(server, None):
            self._ready_bytes -= ready.weight
        if packed := self._packed.pop(server, None):
            self._packed_bytes -= len(packed) + _OVERHEAD

    def _known(self, server: int) -> Server | None:
        if packed := self._packed.get(server):
            return self._keep(server, _read(*marshal.loads(zlib.decompress(packed))))
        return self._ready.get(server)

    async def _load(self, server: int) -> Server:
        return self._keep(server, _read(*await self._store.load(server)))

    def _keep(self, server: int, state: Server) -> Server:
        self.forget(server)
        self._ready[server] = state
        self._ready_bytes += state.weight
        while self._ready_bytes > READY_BYTES and len(self._ready) > 1:
            oldest, cooling = next(iter(self._ready.items()))
            self.forget(oldest)
            if cooling.weight > _LARGEST_PACKED:
                continue
            self._packed[oldest] = packed = _pack(cooling)
            self._packed_bytes += len(packed) + _OVERHEAD
        while self._packed_bytes > PACKED_BYTES:
            self.forget(next(iter(self._packed)))
        return state
