import pytest
import pytest_asyncio

pytest.register_assert_rewrite("tests.process.harness")

from tests.postgres import cluster  # noqa: E402, F401
from tests.process.harness import MERGE_SECONDS, hosting  # noqa: E402
from tests.process.warm import warm  # noqa: E402


@pytest.fixture
async def host(tmp_path):
    """For a test that starts and stops its own processes."""
    async with hosting(tmp_path) as host:
        yield host


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    """One process for a whole module, whose tests must then run in the module's loop."""
    home = tmp_path_factory.mktemp("home")
    prompt = warm(first=f"from bot.gateway import tracker; tracker.MERGE_SECONDS = {MERGE_SECONDS}")
    async with hosting(home, guilds=30) as host, host.discord.bot(prompt, home) as host.process:
        yield host
        assert "Traceback" not in host.log


@pytest_asyncio.fixture(loop_scope="module")
async def table(shared):
    yield await shared.table()
    shared.discord.mend()
