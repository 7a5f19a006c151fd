"""Nothing large is done on the event loop, and nothing small waits behind the large."""

import pytest

from bot import background
from bot.engine.weights import MANY_CHARACTERS

pytestmark = pytest.mark.simcord(settle_timeout=120)  # these are the largest commands that there are


@pytest.fixture
def lanes(gm, monkeypatch):
    """Gives the lanes that a command takes."""
    taken = set()
    for name, lane in background._LANES.items():

        def run(server, work, name=name, run=lane.run):
            taken.add(name)
            return run(server, work)

        monkeypatch.setattr(lane, "run", run)

    async def of(line):
        taken.clear()
        await gm.types(line)
        return set(taken)

    return of


async def test_in_a_small_party_only_slow_work_leaves_the_loop(ann, lanes):
    assert await lanes("/wound target:Ann damage:3 cut") == set()
    for line in ("/prognosis character:Ann", "/time seconds:1", "/history", "/character add name:Orc count:40"):
        assert await lanes(line) == {"light"}, line


async def test_the_odds_of_many_wounds_are_heavy(gm, ann, lanes):
    for _ in range(5):
        await gm.does("/wound target:Ann damage:1 cut")
    assert "heavy" in await lanes("/prognosis character:Ann")
    assert "heavy" in await lanes("/firstaid patient:Ann skill:12")


async def test_in_a_crowd_all_work_leaves_the_loop_and_only_slow_work_is_heavy(gm, lanes):
    await gm.does(f"/character add name:Orc count:{MANY_CHARACTERS + 1} hp:100")
    for line in ("/wound target:Orc 1 damage:1 cr", "/status", "/fight start", "/fight next"):
        assert await lanes(line) == {"light"}, line
    assert "heavy" in await lanes("/wound target:Orc* damage:1 cr")
