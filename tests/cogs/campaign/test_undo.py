"""/undo and /history."""

import pytest


async def test_undo_walks_back_through_every_kind_of_action(gm, ann, bob):
    states = []
    for line in (
        "/campaign setup tl:8", "/campaign table wound:Serious Cut result:success modifier:3",
        "/character add name:Orc count:2", "/wound target:Ann, Orcs damage:6 cut location:left arm",
        "/fall target:Bob yards:2", "/time minutes:1", "/roll everyone:true", "/bandage patient:Ann",
        "/firstaid patient:Ann wound:1", "/cast spell:major patient:Bob energy:1", "/psi patient:Ann skill:12 points:1",
        "/character remove name:Orcs", "/care patient:Ann", "/infection start character:Ann wound:1",
        "/surgery patient:Ann procedure:cauterize", "/rest days:2", "/heal character:Ann",
        "/adjust character:Bob impose:dead", "/ward open name:Tent patients:9 convalescence:2 mortality:50",
        "/ward cycle name:Tent", "/character edit name:Ann rename:Anna",
    ):  # fmt: skip
        states.append(await gm.summary())
        await gm.does(line)
    for state in reversed(states):
        await gm.does("/undo")
        assert await gm.summary() == state


async def test_undo_names_what_it_took_back_and_frees_no_number(gm):
    await gm.is_refused("/undo", "nothing")
    await gm.does("/character add name:Ann player:@ann")
    await gm.does("/wound target:Ann damage:2 cr location:left arm")
    card = await gm.does("/undo")
    assert "Ann" in card and "left arm" in card
    await gm.does("/wound target:Ann damage:1 cr")
    await gm.does("/character remove name:Ann")
    await gm.does("/undo")
    await gm.does("/undo")
    await gm.does("/wound target:Ann damage:1 cr")
    assert list((await gm.sheet("Ann"))["wounds"]) == ["3"]


async def test_a_player_undoes_only_their_own_latest_action_without_dice(gm, ann, bob):
    await gm.does("/campaign setup own_dice:true")
    await ann.is_refused("/undo", "someone else")
    await ann.does("/wound target:Ann damage:2 cr")
    await bob.does("/character edit iq:13")
    await ann.is_refused("/undo", "someone else")
    await bob.does("/undo")
    await ann.does("/undo")
    assert (await gm.sheet("Ann"))["hp"] == 19
    for line in ("/wound target:Ann damage:1d cr", "/wound target:Ann damage:1d cr dice:6"):
        await ann.does(line)
        await ann.is_refused("/undo", "dice")


async def test_a_gm_confirms_before_undoing_anothers_roll(gm, ann):
    await ann.does("/wound target:Ann damage:1d cr")
    await ann.does("/wound target:Ann damage:1 cr")
    assert not (await gm.does("/undo")).offers("confirm")
    question = await gm.does("/undo")
    await ann.cannot_press(question, "confirm", "GM")
    assert (await gm.sheet("Ann"))["hp"] == 16
    await gm.presses(question, "confirm")
    assert (await gm.sheet("Ann"))["hp"] == 19


async def test_a_stale_undo_takes_back_nothing_else(gm, ann):
    hit = await ann.does("/wound target:Ann damage:1d cr")
    question = await gm.does("/undo")
    await gm.does("/wound target:Ann damage:1 cr")
    await gm.cannot_press(question, "confirm", "latest")
    await gm.cannot_press(hit, "undo", "latest")


async def test_history_is_filtered_by_character_and_by_wound(gm, ann, bob):
    assert not (await ann.reads("/history wound:1")).offers("recall")
    await gm.does("/wound target:Ann damage:1 cr location:left foot")
    await gm.does("/wound target:Ann damage:2 cr location:right arm")
    await gm.does("/wound target:Bob damage:2 cr location:left leg")
    await gm.does("/adjust character:Ann wound:1 points:0")
    for line, expected in {
        "/history": ["left foot", "right arm", "left leg"],
        "/history character:Ann": ["left foot", "right arm"],
        "/history wound:1": ["left foot"],
    }.items():
        card = await ann.reads(line)
        assert [place for place in ("left foot", "right arm", "left leg") if place in card] == expected
    await ann.is_refused("/history character:Zed", "Zed")


async def test_every_action_is_reached_by_paging_and_opens_in_full(gm, ann):
    for number in range(12):
        await gm.does(f"/wound target:Ann damage:1 cr note:blow {number}.")
    await gm.does("/undo")
    page = await ann.reads("/history")
    opened = [await ann.clicks(page, id) for id in page.ids("recall")]
    while len(opened) < 14:
        page = await ann.presses(page, "history", "Earlier")
        opened += [await ann.clicks(page, id) for id in page.ids("recall")]
    assert len(opened) == 14
    assert all(card.private for card in opened)
    assert all(f"blow {number}." in card for number, card in zip(range(11, -1, -1), opened[1:], strict=False))
    assert "undone" in opened[1]


async def test_a_roll_that_another_allowed_is_still_the_rollers(gm, ann, bob):
    await gm.does("/wound target:Ann damage:9 cr")
    await gm.presses(await bob.does("/firstaid patient:Ann"), "confirm")
    assert f"<@{bob.id}>" in await gm.reads("/history character:Ann wound:1")
    assert (await gm.does("/undo")).offers("confirm")


async def test_a_gm_takes_back_an_older_action_and_undo_still_walks_back_through_the_rest(gm, ann, bob):
    start = await gm.summary()
    hit = await gm.does("/wound target:Ann damage:3 cr")
    await gm.does("/wound target:Bob damage:2 cr")
    await gm.does("/campaign setup tl:8")
    assert "Ann" in await gm.presses(hit, "undo")
    assert await gm.each("hp") == {"Ann": 19, "Bob": 10}
    await gm.does("/undo")
    assert "Bob" in await gm.does("/undo")
    assert await gm.summary() == start


async def test_history_offers_a_gm_the_undo_of_an_action_that_stands(gm, ann, bob):
    hit = await ann.does("/wound target:Ann damage:3 cr")
    await gm.does("/wound target:Bob damage:2 cr")
    await ann.cannot_press(hit, "undo", "only a GM")
    assert not (await ann.presses(await ann.reads("/history"), "recall", "2")).offers("undo")
    recalled = await gm.presses(await gm.reads("/history"), "recall", "2")
    assert not (await gm.presses(recalled, "undo")).private
    assert await gm.each("hp") == {"Ann": 19, "Bob": 10}
    assert not (await gm.presses(await gm.reads("/history"), "recall", "3")).offers("undo")
    await gm.cannot_press(hit, "undo", "already")


async def test_the_question_names_the_older_roll(gm, ann, bob):
    hit = await ann.does("/wound target:Ann damage:1d cr location:left leg")
    await gm.does("/wound target:Bob damage:2 cr")
    question = await gm.presses(hit, "undo")
    assert "Ann" in question and "left leg" in question
    await gm.presses(question, "confirm")
    assert await gm.each("hp") == {"Ann": 19, "Bob": 10}


async def test_a_later_change_is_in_the_way_until_it_is_undone(gm, ann, bob):
    first = await gm.does("/wound target:Ann damage:3 cr")
    second = await gm.does("/wound target:Ann damage:2 cr")
    await gm.does("/wound target:Bob damage:2 cr")
    assert "/adjust" in await gm.cannot_press(first, "undo", "/wound (Ann, wound #2)")
    await gm.presses(second, "undo")
    await gm.presses(first, "undo")
    assert await gm.each("hp") == {"Ann": 19, "Bob": 10}


@pytest.mark.parametrize(
    ("older", "later", "obstacle"),
    [
        ("/character add name:Orc", "/wound target:Ann damage:1 cr attacker:Orc", "relied on Orc"),
        ("/character edit name:Bob physician:15", "/care patient:Ann doctor:Bob", "relied on Bob"),
        ("/character remove name:Bob", "/character add name:bob", "now called bob"),
        ("/character edit name:Bob rename:Rob", "/character add name:Bob", "now called Bob"),
        ("/time hours:1", "/wound target:Ann damage:1 cr", "/wound (Ann"),
        ("/time hours:1", "/time hours:1", "the clock"),
        ("/wound target:Ann damage:1 cr", "/time hours:1", "/time changed Ann"),
        ("/campaign setup tl:8", "/campaign setup tl:3", "changed tl"),
        ("/campaign setup damage:severity", "/wound target:Ann damage:1 cr", "/wound (Ann"),
        ("/character edit name:Ann st:12", "/campaign setup damage:severity", "/campaign setup"),
        ("/ward open name:Tent patients:9 convalescence:2 mortality:50", "/ward cycle name:Tent", "the wards"),
    ],
)
async def test_the_refusal_names_what_is_in_the_way(gm, ann, bob, older, later, obstacle):
    card = await gm.does(older)
    await gm.does(later)
    assert "/adjust" in await gm.cannot_press(card, "undo", obstacle)


@pytest.mark.parametrize(
    ("older", "later"),
    [
        ("/wound target:Bob damage:1 cr", "/wound target:Ann damage:1 cr dr:9 attacker:Bob"),
        ("/wound target:Bob damage:1 cr", "/care patient:Ann doctor:Bob"),
        ("/character add name:Orc", "/rest days:2"),
        ("/campaign setup tl:8", "/time hours:1"),
        ("/campaign setup tl:8", "/campaign setup own_dice:true"),
        ("/time hours:1", "/character add name:Orc"),
    ],
)
async def test_what_is_left_is_what_the_later_action_alone_would_have_left(gm, ann, bob, older, later):
    start = await gm.summary()
    await gm.does(later)
    expected = await gm.summary()
    await gm.does("/undo")
    card = await gm.does(older)
    await gm.does(later)
    await gm.presses(card, "undo")
    assert await gm.summary() == expected
    await gm.does("/undo")
    assert await gm.summary() == start


async def test_time_that_a_character_would_have_felt_is_in_the_way(gm, ann):
    await gm.does("/wound target:Ann damage:3 cut")
    await gm.does("/time seconds:1")
    removal = await gm.does("/character remove name:Ann")
    await gm.does("/time hours:1")
    await gm.cannot_press(removal, "undo", "would have told on Ann")


async def test_noting_the_gm_ties_no_action_to_the_clock(gm, server):
    first = await gm.does("/character add name:Orc")
    await gm.does("/time hours:1")
    await gm.presses(first, "undo")
    summary = await gm.summary()
    assert (summary["characters"], summary["clock"]) == ({}, 3600)


async def test_a_patient_does_not_return_to_a_doctor_who_has_left(gm, ann, bob):
    await gm.does("/care patient:Ann doctor:Bob")
    discharge = await gm.does("/care patient:Ann stop:true")
    await gm.does("/character remove name:Bob")
    await gm.presses(discharge, "undo")
    assert not (await gm.sheet("Ann"))["under_care"]
