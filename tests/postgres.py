"""PostgreSQL for tests. Import the fixtures into a conftest or a test module.

`postgres_url` is a fresh schema on the server that TEST_POSTGRES_URL names.
`cluster` is a private server on 127.0.0.1 that a test may stop and restart.
`pgbouncer` is the URL of a PgBouncer in front of that server, once in each mode of pooling.
"""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from functools import cache
from pathlib import Path

import asyncpg
import pytest

from tests.loopback.waits import until

OWNER = "postgres" if os.geteuid() == 0 else None  # PostgreSQL and PgBouncer refuse to run as root.
# For `user=OWNER`, Python would have to fork the tests' whole process.
AS_OWNER = ["setpriv", "--reuid", OWNER] if OWNER else []


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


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


@cache
def _blank(programs):
    """A folder with a new server's files, which are quicker to copy than to make."""
    folder = tempfile.TemporaryDirectory()
    if OWNER:
        shutil.chown(folder.name, OWNER)
    options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync", "--wal-segsize=1"]
    command = [*AS_OWNER, programs / "initdb", "-D", "data", *options]
    subprocess.run(command, cwd=folder.name, check=True, stdout=subprocess.DEVNULL)
    return folder


class Cluster:
    """Its methods block, so call them through `asyncio.to_thread` while anything else must keep running."""

    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        if OWNER:
            shutil.chown(folder, OWNER)
        subprocess.run(["cp", "-pR", Path(_blank(programs).name) / "data", folder], check=True)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off"
        options += " -c shared_buffers=8MB"
        self._run("pg_ctl", "start", "--wait", "--log", "server.log", "--options", options)

    def stop(self, mode="fast"):
        """`immediate` is a crash: connections are cut without a word, and the next start recovers."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def _run(self, program, *arguments):
        command = [*AS_OWNER, self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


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


@pytest.fixture(params=["session", "transaction"])
async def pgbouncer(request, cluster):
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        pytest.skip("needs PgBouncer: on Debian, install the package pgbouncer")
    port = free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if OWNER:
            shutil.chown(folder, OWNER)
        (folder / "users").write_text('"postgres" "secret"\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={cluster.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nlogfile = log\n"
            f"auth_type = scram-sha-256\nauth_file = users\npool_mode = {request.param}\nserver_round_robin = 1\n"
        )
        log = folder / "log"
        process = await asyncio.create_subprocess_exec(*AS_OWNER, program, "--quiet", "pgbouncer.ini", cwd=folder)
        try:
            await until(lambda: log.exists() and "process up" in log.read_text())
            yield f"postgresql://postgres:secret@127.0.0.1:{port}/postgres"
        finally:
            process.kill()
            await process.wait()
