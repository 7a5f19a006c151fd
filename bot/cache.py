"""The documents of the servers that have played most lately, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass

from bot.documents import Papers
from bot.store import Commit, Store

CACHE_BYTES = 8 << 20
_OVERHEAD = 500  # a document's key, its seat and their places in dictionaries


@dataclass(frozen=True, slots=True)
class Server:
    seq: int
    campaigns: Mapping[int, Papers]
    weight: int


def _weight(text: str | None) -> int:
    return 0 if text is None else len(text) + _OVERHEAD


class Cache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._servers: OrderedDict[int, Server] = OrderedDict()
        self._weight = 0

    async def last_known(self, server: int) -> Server:
        """Perhaps out of date, if another process has written since."""
        return self._servers.get(server) or await self._load(server)

    async def current(self, server: int) -> Server:
        known = self._servers.get(server)
        return known if known and (await self._store.check(server))[0] == known.seq else await self._load(server)

    def saved(self, before: Server, commit: Commit) -> None:
        changes: dict[int, dict[str, str | None]] = {}
        for (campaign, key), text in commit.documents.items():
            changes.setdefault(campaign, {})[key] = text
        campaigns, weight = dict(before.campaigns), before.weight
        for campaign, texts in changes.items():
            papers = campaigns.pop(campaign, None) or Papers({})
            weight += sum(_weight(text) - _weight(papers.documents.get(key)) for key, text in texts.items())
            if (papers := papers.after(texts)).documents:
                campaigns[campaign] = papers
        self._keep(commit.server, Server(commit.entries[-1].seq, campaigns, weight))

    def forget(self, server: int) -> None:
        if known := self._servers.pop(server, None):
            self._weight -= known.weight

    async def _load(self, server: int) -> Server:
        seq, campaigns = await self._store.load(server)
        weight = _OVERHEAD + sum(sum(map(len, each.values())) + _OVERHEAD * len(each) for each in campaigns.values())
        loaded = Server(seq, {campaign: Papers(documents) for campaign, documents in campaigns.items()}, weight)
        self._keep(server, loaded)
        return loaded

    def _keep(self, server: int, state: Server) -> None:
        self.forget(server)
        self._servers[server] = state
        self._weight += state.weight
        while self._weight > CACHE_BYTES and len(self._servers) > 1:
            self.forget(next(iter(self._servers)))
