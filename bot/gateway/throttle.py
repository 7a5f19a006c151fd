"""What is held back before it reaches the engine: events seen already, and floods."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

BURST = 600
PER_SECOND = 5
AT_ONCE = 32
ANSWERS_AT_ONCE = 32  # each takes a connection of its own, with its buffers
_REMEMBERED = 2000


class Throttle:
    """Each user may give `BURST` commands at once in a server, and `PER_SECOND` for as long as they like."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self.answering = asyncio.Semaphore(ANSWERS_AT_ONCE)
        self._busy_until: OrderedDict[tuple[int, int], float] = OrderedDict()
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._turns: WeakValueDictionary[int | None, asyncio.Semaphore] = WeakValueDictionary()

    def turn(self, server: int | None) -> asyncio.Semaphore:
        """A server has `AT_ONCE` commands under way at most, so that its flood queues behind itself."""
        return self._turns.setdefault(server, asyncio.Semaphore(AT_ONCE))

    def is_new(self, interaction: int) -> bool:
        """The journal catches what this has forgotten, or never saw."""
        if interaction in self._seen:
            return False
        self._seen[interaction] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return True

    def allows(self, server: int, user: int) -> bool:
        now = self._clock()
        until = max(now, self._busy_until.pop((server, user), now))
        allowed = round((until - now) * PER_SECOND) < BURST
        self._busy_until[server, user] = until + allowed / PER_SECOND
        if len(self._busy_until) > _REMEMBERED:
            self._busy_until.popitem(last=False)
        return allowed
