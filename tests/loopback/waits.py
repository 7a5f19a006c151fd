"""Waiting for another process."""

import asyncio
from collections.abc import Callable
from typing import Any


async def until(condition: Callable[[], Any], seconds: float = 20.0) -> Any:
    """The condition's first true value."""
    async with asyncio.timeout(seconds):
        while True:
            if value := condition():
                return value
            await asyncio.sleep(0.02)


async def within(seconds: float, future: asyncio.Future[Any], what: str) -> Any:
    try:
        return await asyncio.wait_for(future, seconds)
    except TimeoutError:
        raise TimeoutError(f"no {what} in {seconds:g} s") from None
