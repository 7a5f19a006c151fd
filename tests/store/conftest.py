import pytest

from bot.store import open_store
from tests.postgres import cluster, pgbouncer, postgres_url

__all__ = ["cluster", "pgbouncer", "postgres_url"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "bot.db"


@pytest.fixture
def sqlite_url(path):
    return f"sqlite:///{path}"


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def opened():
    """Opens stores, and closes them after the test."""
    stores = []

    async def open_one(url):
        stores.append(await open_store(url))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()


@pytest.fixture
async def store(url, opened):
    return await opened(url)
