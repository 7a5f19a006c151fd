"""A bot process whose discord.py is pointed at the loopback Discord."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path


@asynccontextmanager
async def running(
    command: list[str], home: Path, port: int, settings: dict[str, str | None]
) -> AsyncIterator[asyncio.subprocess.Process]:
    usual = {"PATH": os.environ["PATH"], "HOME": str(home), "DATABASE_URL": f"sqlite:///{home / 'bot.db'}"}
    # These come last, so that no setting can let the process out to the real Discord.
    redirect = {"PYTHONPATH": str(Path(__file__).parent / "redirect"), "LOOPBACK_DISCORD_PORT": str(port)}
    env = {name: value for name, value in (usual | settings | redirect).items() if value is not None}
    with (home / "bot.log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            *command, cwd=home, env=env, stdin=asyncio.subprocess.PIPE, stdout=log, stderr=log
        )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
