"""Which thread does what: nothing large on the event loop, and nothing small behind the large."""

import threading

import pytest

from bot.cards import answers
from bot.engine import transactions
from bot.state import snapshot
from bot.state.documents import CHARACTER_SCHEMA
from bot.views import history, prognosis, triage

pytestmark = pytest.mark.simcord(settle_timeout=120)  # these are the largest commands that there are

LOOP = "MainThread"


@pytest.fixture
def watch(monkeypatch):
    """Gives the set, which grows, of the lanes that have called a function."""

    def watching(owner, name):
        lanes = set()
        function = getattr(owner, name)

        def watched(*args, **kwargs):
            lanes.add(threading.current_thread().name.partition("_")[0])
            return function(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)
        return lanes

    return watching


@pytest.fixture
async def horde(gm):
    await gm.does("/character add name:Orc count:200 hp:100 player:@ann")


async def test_a_plain_hit_makes_no_trip_to_a_thread(gm, ann, watch):
    played = watch(transactions, "_run")
    drawn = watch(answers, "done")
    await gm.does("/wound target:Ann damage:3 cut")
    assert played == drawn == {LOOP}


async def test_a_small_party_keeps_to_the_light_lane(gm, ann, watch):
    await gm.does("/wound target:Ann damage:3 cut")
    played = watch(transactions, "_run")
    foretold = watch(prognosis, "foretell")
    await ann.types("/prognosis")
    await gm.does("/time seconds:1")
    assert played == foretold == {"light"}


async def test_the_odds_of_many_wounds_are_heavy(gm, ann, watch):
    for _ in range(5):
        await gm.does("/wound target:Ann damage:1 cut")
    foretold = watch(prognosis, "foretell")
    await ann.types("/prognosis")
    assert foretold == {"heavy"}


@pytest.mark.parametrize("line", ["/status", "/character list"])
async def test_a_page_of_the_largest_party_is_heavy(gm, horde, watch, line):
    read = watch(snapshot, "read")
    await gm.types(line)
    assert read == {"heavy"}


async def test_the_largest_fight_is_off_the_loop(gm, horde, watch):
    played = watch(transactions, "_run")
    drawn = watch(answers, "done")
    await gm.does("/fight start")
    await gm.does("/fight next")
    assert played and drawn
    assert LOOP not in played | drawn


async def test_the_largest_blast_and_its_history_are_off_the_loop(gm, horde, watch):
    written = watch(CHARACTER_SCHEMA, "write")
    drawn = watch(answers, "done")
    await gm.does("/wound", target="Orc* at 1", damage="2d cr ex [2d]")
    assert written == {"heavy"}
    assert drawn and LOOP not in drawn
    told = watch(history, "tell")
    await gm.types("/history")
    assert told == {"heavy"}


async def test_a_horde_is_added_off_the_loop(gm, watch):
    written = watch(CHARACTER_SCHEMA, "write")
    await gm.does("/character add name:Orc count:200")
    assert written == {"light"}


async def test_the_buttons_of_a_long_triage_are_made_with_its_odds(gm, ann, watch):
    for _ in range(5):
        await gm.does("/wound target:Ann damage:1 cut")
    offered = watch(triage, "offer")
    await gm.types("/firstaid patient:Ann skill:12")
    assert offered == {"heavy"}


async def test_the_gms_news_of_a_hordes_infections_is_off_the_loop(gm, watch, dice):
    await gm.does("/campaign setup bleeding:false")
    await gm.does("/character add name:Orc count:40 hp:19")
    await gm.does("/wound target:Orc* damage:6 cut")
    whispered = watch(answers, "whisper")
    dice += [16] * 40
    await gm.does("/rest days:1")
    assert whispered and LOOP not in whispered
