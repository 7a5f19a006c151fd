"""Slow work, kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

# More threads would only take the interpreter's time from the loop.
_THREADS = ThreadPoolExecutor(2, thread_name_prefix="background")
_TURNS: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def in_background(server: int, work: Callable[[], T]) -> T:
    """A server has one piece of work under way at a time, so that its flood leaves a thread for the others."""
    async with _TURNS.setdefault(server, asyncio.Lock()):
        context = copy_context()  # which holds the language being spoken
        return await asyncio.get_running_loop().run_in_executor(_THREADS, context.run, work)
