"""The real cogs in a simulated server, shown in a browser, on a throwaway database."""

import asyncio
import signal
import sys
import webbrowser
from contextlib import AsyncExitStack, suppress

import simcord

from bot.demo.page import shown
from bot.demo.stage import staged

__all__ = ["demo", "staged"]


async def demo(port: int | None, open_browser: bool) -> None:
    async with staged() as stage, AsyncExitStack() as stack:
        try:
            preview = await stack.enter_async_context(shown(stage, port))
        except simcord.SetupError as error:
            sys.exit(f"The demo cannot start ({error}). Without --port it takes any free port.")
        with suppress(NotImplementedError):  # Windows has no SIGTERM to catch
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, lambda: asyncio.create_task(preview.close()))
        print(f"The demo is at {preview.url}\nCtrl+C ends it. Nothing is kept.", flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
