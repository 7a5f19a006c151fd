"""Questions: who may answer them, and that they are answered once."""

import pytest


@pytest.fixture
async def mangled(gm, ann):
    await gm.does("/wound target:Ann damage:3 cr location:left hand")


async def test_an_amputation_waits_for_the_patient_and_happens_once(gm, ann, bob, eve, mangled):
    question = await bob.does("/surgery patient:Ann procedure:amputate")
    assert question.pinged == [ann.id]
    assert "left hand" in question
    assert (await gm.sheet("Ann"))["severed"] == []
    await bob.cannot_press(question, "confirm", "patient's player")
    await eve.cannot_press(question, "cancel", "patient's player")
    first, second = await ann.double_clicks(question, "confirm")
    assert (first.private, second.private) == (False, True)
    assert (await gm.sheet("Ann"))["severed"] == ["left hand"]


async def test_even_a_gm_is_asked_and_the_entered_dice_are_kept(gm, mangled):
    await gm.is_refused("/surgery patient:Ann procedure:amputate skill:12 dice:19", "19")
    question = await gm.does("/surgery patient:Ann procedure:amputate location:left arm skill:12 dice:18")
    assert (await gm.sheet("Ann"))["conditions"] == []
    await gm.presses(question, "confirm")
    assert (await gm.sheet("Ann"))["conditions"] == ["dead"]


@pytest.mark.parametrize("who", ["gm", "ann", "bob"])
async def test_a_question_that_is_called_off_stays_so(server, gm, bob, mangled, who):
    question = await bob.does("/surgery patient:Ann procedure:amputate")
    late = gm.holds(question, question.button("confirm"))
    assert not (await getattr(server, who).presses(question, "cancel")).buttons
    assert (await late()).private
    assert (await gm.sheet("Ann"))["severed"] == []


async def test_an_answer_is_checked_against_how_things_now_stand(gm, ann, bob, mangled, monkeypatch):
    question = await bob.does("/surgery patient:Ann procedure:amputate")
    await gm.does("/adjust character:Bob impose:unconscious")
    await ann.cannot_press(question, "confirm", "unconscious")
    await gm.does("/undo")
    monkeypatch.setattr("bot.engine.PROPOSAL_DAYS", -1)
    await ann.cannot_press(question, "confirm", "lapsed")


async def test_first_aid_on_anothers_critical_wound_asks_them(gm, ann, bob):
    for _ in range(3):
        await gm.does("/wound target:Ann damage:9 cr")
    question = await bob.does("/firstaid patient:Ann wound:1")
    assert question.pinged == [ann.id]
    assert (await gm.wound("Ann", 1))["points"] == 9
    await bob.cannot_press(question, "confirm", "patient's player")
    assert "Bob" in await ann.presses(question, "confirm")
    await bob.is_refused("/firstaid patient:Ann wound:1", "#1")
    assert not (await gm.does("/firstaid patient:Ann wound:2 medic:Bob")).offers("confirm")
    assert not (await ann.does("/firstaid wound:3")).offers("confirm")


async def test_a_rest_names_the_bleeding_and_asks_the_gm(gm, ann, bob):
    await gm.does("/campaign setup pace:players")
    await gm.does("/wound target:Ann damage:3 cut")
    await gm.does("/wound target:Bob damage:5 burn location:whole body cause:fire")
    question = await ann.does("/rest days:2")
    assert "Bleeding: Ann" in question and "Losing fluid: Bob" in question
    assert question.pinged == [gm.id]
    await ann.cannot_press(question, "confirm", "GM")
    await ann.presses(question, "bandage")
    assert await gm.each("days_owed") == {"Ann": 0, "Bob": 0}
    assert ann.id in (await gm.presses(question, "confirm")).pinged
    assert (await gm.sheet("Ann"))["days_owed"] == 2
    await gm.cannot_press(question, "confirm", "already")
