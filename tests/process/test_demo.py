"""The demo, as a newcomer starts and stops it."""

import asyncio
import re
import signal
import socket

import aiohttp
import pytest

from tests.loopback import SAWBONES
from tests.process.harness import PATIENCE


@pytest.fixture
def scratch(tmp_path):
    folder = tmp_path / "scratch"
    folder.mkdir()
    return folder


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
async def test_it_needs_no_token_and_keeps_nothing(host, scratch, ending):
    command = [*SAWBONES, "demo", "--no-browser"]
    async with host.discord.launch(command, host.home, DISCORD_TOKEN=None, TMPDIR=str(scratch)) as process:
        await host.logged("Nothing is kept")
        async with aiohttp.request("GET", re.search(r"http://127\S+", host.log)[0]) as page:
            assert (page.status, page.content_type) == (200, "text/html")
        assert list(scratch.rglob("*.db"))
        process.send_signal(ending)
        assert await asyncio.wait_for(process.wait(), PATIENCE) == 0
    assert len(host.log.splitlines()) == 2, host.log
    assert not list(scratch.iterdir())
    assert not host.database.exists()


@pytest.mark.parametrize("port", ["taken", 70_000])
async def test_a_port_that_cannot_be_used_gets_one_plain_line(host, scratch, port):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1] if port == "taken" else port
        code, output = await host.run("demo", "--no-browser", "--port", str(port), TMPDIR=str(scratch))
    (line,) = output.splitlines()
    assert code == 1
    assert "--port" in line
    assert not list(scratch.iterdir())
