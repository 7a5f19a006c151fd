"""PostgreSQL for tests. Import the fixtures into a conftest or a test module.

`postgres_url` is a fresh schema on the server that TEST_POSTGRES_URL names.
`cluster` is a private server on 127.0.0.1 that a test may stop and restart.
"""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import asyncpg
import pytest


async def execute(url, sql):
    db = await asyncpg.connect(url)
    try:
        await db.execute(sql)
    finally:
        await db.close()


@pytest.fixture
async def postgres_url():
    url = os.environ.get("TEST_POSTGRES_URL")
    if not url:
        pytest.skip("needs PostgreSQL: set TEST_POSTGRES_URL to a database that tests may write to")
    schema = f"test_{uuid.uuid4().hex}"
    await execute(url, f"CREATE SCHEMA {schema}")
    yield f"{url}{'&' if '?' in url else '?'}search_path={schema}"
    await execute(url, f"DROP SCHEMA {schema} CASCADE")


class Cluster:
    """Its methods block, so call them through `asyncio.to_thread` while anything else must keep running."""

    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._owner = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        if self._owner:
            shutil.chown(folder, self._owner)
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", "server.log", "--options", options)

    def stop(self, mode="fast"):
        """`immediate` is a crash: connections are cut without a word, and the next start recovers."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._owner, check=True, stdout=subprocess.DEVNULL)


@pytest.fixture
def cluster():
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
    if not initdb:
        pytest.skip("needs PostgreSQL's server programs (initdb and pg_ctl) to start a database of its own")
    with tempfile.TemporaryDirectory() as folder:  # The user postgres cannot enter root's tmp_path.
        private = Cluster(Path(initdb).parent, Path(folder))
        try:
            private.start()
            yield private
        finally:
            private.stop("immediate")
