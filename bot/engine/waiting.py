"""A server's actions take turns. When one has waited for the database in vain, those behind it do not wait again."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store import StoreUnavailable
from bot.text import Phrase

# Other refusals come at once, and may be of one commit alone, as when it is too large for what room is left.
_AFTER_A_WAIT = ("store-locked", "store-out-of-reach", "store-too-slow")


class Line:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._failures = 0
        self._reason: Phrase | None = None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        failures_on_joining = self._failures
        async with self._lock:
            if self._reason and self._failures > failures_on_joining:
                raise StoreUnavailable(self._reason)
            try:
                yield
            except StoreUnavailable as error:
                if error.reason.id in _AFTER_A_WAIT:
                    self._failures += 1
                    self._reason = error.reason
                raise
