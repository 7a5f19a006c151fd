"""Awkward text, long cards, and what goes wrong on our side. SimCord refuses a message past Discord's sizes."""

import re

import pytest

from bot.engine.actions.campaign_channel import MAX_CAMPAIGNS
from bot.rules.model.bounds import MAX_NAME, MAX_NOTE
from bot.rules.model.character import MAX_WOUNDS

MARKUP = "@everyone **b** <@1> [a](https://example.invalid) `c` ||s||"
LIVE = re.compile(r"@everyone|\*\*b\*\*|(?<!\\)<@1>|(?<!\\)\[a\]\(|`c`|\|\|s\|\|")


@pytest.mark.parametrize("name", [MARKUP, "*" * MAX_NAME], ids=["markup", "longest"])
async def test_what_people_type_stays_text(server, gm, bob, name):
    ann, note = server.ann, (MARKUP + "_" * MAX_NOTE)[:MAX_NOTE]
    await gm.does("/campaign new", name=name)
    await gm.does("/campaign setup own_dice:true")
    await gm.reads("/campaign tracker")
    await ann.does("/character add surgery:12", name=name)
    await gm.does("/wound damage:4 cut final:true location:left arm", target=name, note=note, attacker=name)
    await gm.does("/wound damage:2 burn location:whole body", target=name, cause=name)
    await gm.does("/ward open patients:9 convalescence:2 mortality:5", name=name)
    seen = [await ann.is_refused("/status", "no character", character=f"{MARKUP}?")]
    for person, line in (
        (ann, "/firstaid"), (gm, "/rest"), (ann, "/bandage patient:{}"), (ann, "/care patient:{}"),
        (gm, "/rest days:2"), (ann, "/heal dice:14 10"), (gm, "/infection list"), (gm, "/status"), (gm, "/ward list"),
        (gm, "/infection announce character:{} text:" + MARKUP), (ann, "/status"), (ann, "/prognosis"),
        (ann, "/surgery patient:{} procedure:amputate"), (ann, "/character list"), (ann, "/campaign show"),
        (ann, "/history"), (ann, "/history character:{}"), (gm, "/undo"), (ann, "/character edit rename:Ann"),
    ):  # fmt: skip
        card = await person.types(line.format(name))
        assert card.title, card
        seen.append(card)
    assert not [card for card in [*seen, *server.posted()] if LIVE.search(card.markdown)]
    assert any(MARKUP[10:] in card.text.replace("\u200b", "") for card in seen)


async def test_forty_wounds_and_sixty_days_are_all_within_reach(server, gm, bob):
    await gm.does("/campaign setup infection:off bleeding:false")
    await gm.does("/character add name:Troll hp:1000 ht:9 traits:Unkillable player:@ann")
    ann, numbers = server.ann, set(range(1, 41))
    for _ in numbers:
        await gm.does("/wound target:Troll damage:101 cut final:true", note="n" * MAX_NOTE)

    async def named_by(person, card):
        pages = await person.leafs_through(card)
        return pages, {int(number) for page in pages for number in re.findall(r"#(\d+)", page.markdown)}

    for person, line in ((ann, "/status"), (bob, "/firstaid patient:Troll"), (ann, "/prognosis")):
        pages, named = await named_by(person, await person.does(line))
        assert named == numbers, line
        assert all(page.private for page in pages[1:])
    await gm.does("/rest days:60")
    pages, named = await named_by(ann, await ann.presses(await ann.does("/heal"), "recall"))
    assert named == numbers
    assert {int(day) for page in pages for day in re.findall(r"Day (\d+)", page.text)} >= set(range(1, 61))
    assert (await gm.sheet("Troll"))["days_owed"] == 0
    assert (await ann.reads("/history")).offers("recall")


async def test_a_character_has_room_for_so_many_wounds(gm, monkeypatch):
    assert MAX_WOUNDS >= 40
    monkeypatch.setattr("bot.rules.injury.wounds.MAX_WOUNDS", 2)
    await gm.does("/character add name:Troll")
    for _ in range(2):
        await gm.does("/wound target:Troll damage:1 cr")
    await gm.is_refused("/wound target:Troll damage:1 cr", "into")
    await gm.does("/wound target:Troll damage:1 cr into:2")


async def test_a_server_has_room_for_so_many_campaigns_and_time_moves_a_year_at_most(server, gm):
    await gm.is_refused("/time hours:9000", "365")
    for number in range(MAX_CAMPAIGNS):
        await gm.at(server.guild.create_text_channel(f"game-{number}")).does(f"/campaign new name:Game {number}")
    await gm.is_refused("/campaign new name:One more", str(MAX_CAMPAIGNS))


async def test_an_unexpected_error_is_logged_and_changes_nothing(gm, ann, bob, errors, monkeypatch):
    hit = await gm.does("/wound target:Ann damage:3 cut")

    def fail(*args):
        raise RuntimeError("after the rule has changed the character")

    with monkeypatch.context() as patch:
        patch.setattr("bot.rules.timeline.clock.settle", fail)
        await gm.is_refused("/wound target:Ann, Bob damage:3 cr", "nothing changed")
        await ann.cannot_press(hit, "bandage", "nothing changed")
    assert [record.exc_info[0] for record in errors] == [RuntimeError] * 2
    errors.clear()
    await ann.presses(hit, "bandage")
    assert await gm.each("hp") == {"Ann": 15, "Bob": 12}


async def test_a_fault_after_the_answer_is_logged_and_gets_no_second_answer(server, gm, ann, errors, monkeypatch):
    async def fail(*_):
        raise RuntimeError

    monkeypatch.setattr("bot.gateway.gm_channel.GmChannels.tell_secrets", fail)
    earlier = len(server.env.http_requests)
    await gm.does("/wound target:Ann damage:3 cut")
    assert len(server.env.http_requests) == earlier + 1
    assert [record.exc_info[0] for record in errors] == [RuntimeError]
    errors.clear()
