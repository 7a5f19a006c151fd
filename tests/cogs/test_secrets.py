"""Ways in which a secret could reach a player. `tests/stateful/test_secrets.py` looks for others at random."""

import pytest

from tests.cogs.driver import sheet_file

VENOM = "name:Venom delay:1 s damage:1 tox every:1 s cycles:5"


def public(server):
    return "\n".join(card.text for card in server.posted())


async def test_a_round_that_ends_on_a_hidden_npcs_poison_still_says_whose_turn_it_is(server, gm, ann):
    await gm.reads("/character add name:Assassin hp:37 hidden:true")
    await gm.reads(f"/afflict start target:Assassin {VENOM}")
    await gm.does("/fight start")
    turn = await ann.does("/fight next")
    assert "Ann's turn" in turn
    assert not turn.offers("numbers")
    assert not turn.followups
    assert "Assassin" not in public(server)
    assert (await gm.sheet("Assassin"))["hp"] == 36


async def test_a_rest_asks_about_a_hidden_fever_in_private_and_a_player_not_at_all(server, gm, ann):
    await gm.does("/campaign setup pace:players")
    await gm.reads("/afflict start target:Ann name:Fever delay:9 days damage:1 tox hidden:true")
    assert not (await ann.does("/rest")).offers("confirm")
    question = await gm.reads("/rest")
    assert "Ann" in question
    assert not (await gm.presses(question, "confirm")).private
    assert "Rest now?" not in public(server)


async def test_a_rest_warns_the_table_of_what_it_knows_and_the_gm_of_the_rest(gm, ann):
    await gm.does("/character add name:Rival")
    await gm.does("/wound target:Ann, Rival damage:4 cut")
    question = await gm.does("/rest")
    assert "Ann" in question
    assert "Rival" not in question
    (whole,) = question.followups
    assert whole.private
    assert "Rival" in whole


async def test_a_players_rest_waits_for_the_gm_while_an_npc_bleeds_and_does_not_say_who(gm, ann):
    await gm.does("/campaign setup pace:players")
    await gm.does("/character add name:Rival")
    await gm.does("/wound target:Rival damage:4 cut")
    question = await ann.does("/rest")
    assert question.offers("confirm")
    assert "Rival" not in question
    assert not question.followups


@pytest.mark.parametrize("command", ["/rest days:3", "/time hours:1"])
async def test_only_the_gm_hears_how_an_npc_fares(server, gm, ann, command):
    await gm.does("/campaign setup bleeding:false")
    await gm.does("/character add name:Rival")
    await gm.does("/wound target:Rival damage:4 cr")
    await gm.does("/afflict condition target:Rival condition:drunk lasts:10 min")
    card = await gm.does(command)
    assert "Rival" not in card
    (whisper,) = card.followups
    assert whisper.private
    assert "Rival" in whisper
    assert "Rival" not in await gm.does("/undo")


async def test_the_end_of_a_hidden_affliction_is_told_only_if_it_had_called_for_a_roll(server, gm, ann, bob):
    await gm.reads(f"/afflict start target:Ann {VENOM} hidden:true")
    await gm.reads("/afflict end target:party")
    assert "Affliction" not in await ann.reads("/history")
    await gm.reads(f"/afflict start target:Ann {VENOM} hidden:true")
    await gm.does("/time seconds:1")
    await ann.does("/roll")
    assert "unknown ailment" in await gm.does("/afflict end target:Ann")
    assert "Venom" not in public(server)


async def test_a_spell_is_no_test_for_a_hidden_poison(gm, ann, bob):
    cast = "/cast spell:neutralize patient:Ann skill:14"
    healthy = await bob.reads(cast)
    await gm.reads(f"/afflict start target:Ann {VENOM} hidden:true")
    assert (await bob.reads(cast)).text == healthy.text


async def test_the_call_to_roll_a_hidden_poison_reaches_its_player(server, gm, ann):
    await gm.reads("/afflict start target:Ann name:Hemlock resist:-7 damage:1 tox hidden:true")
    call = server.posted()[-1]
    assert f"<@{ann.id}>" in call.message.content
    assert "Hemlock" not in call
    assert [id.split(":")[1] for id in call.buttons] == ["roll"]
    assert "Resistance" in await ann.presses(call, "roll")


async def test_a_copy_is_hidden_if_its_original_is(gm):
    await gm.reads("/character add name:Vampire hidden:true")
    await gm.reads("/character copy name:Vampire as:Spawn")
    assert "Vampire" not in await gm.does("/character copy name:Vampire as:Count hidden:false")
    await gm.reads("/character copy name:Count as:Double hidden:true")
    assert await gm.each("hidden") == {"Vampire": True, "Spawn": True, "Count": False, "Double": True}


async def test_the_number_of_a_copy_in_sight_does_not_tell_of_a_hidden_one(gm):
    await gm.does("/character add name:Orc count:1 first:1")
    await gm.reads("/character add name:Orc first:3 hidden:true")
    assert (await gm.does("/character copy name:Orc 1")).title == "Orc 2: added"
    await gm.is_refused("/character copy name:Orc 1", "Orc 3 is hidden")
    await gm.reads("/character copy name:Orc 1 hidden:true")
    assert await gm.each("hidden") == {"Orc 1": False, "Orc 2": False, "Orc 3": True, "Orc 4": True}


async def test_no_number_past_a_hidden_one_is_advised_for_those_in_sight(gm, ann):
    await gm.does("/character add name:Orc count:2")
    await gm.reads("/character add name:Orc first:5 hidden:true")
    await gm.is_refused("/character add name:Orc count:2", "first:3")
    await gm.is_refused("/character add name:Orc count:3", "Orc 5 is hidden")
    await gm.is_refused("/character add name:Orc count:3 hidden:true", "first:6")
    await ann.is_refused("/character add name:Orc count:3", "first:3")


async def test_a_gm_may_ask_for_a_hidden_mobs_copy_in_sight(gm):
    await gm.reads("/character add name:Orc count:2 hidden:true")
    assert (await gm.does("/character copy name:Orc 1 hidden:false")).title == "Orc 3: added"
    assert await gm.each("hidden") == {"Orc 1": True, "Orc 2": True, "Orc 3": False}


async def test_a_hidden_mob_that_an_import_enlarges_stays_hidden(gm):
    await gm.reads("/character import count:2 hidden:true", file=sheet_file("Orc"))
    await gm.reads("/character import count:3", file=sheet_file("Orc"))
    assert await gm.each("hidden") == {"Orc 1": True, "Orc 2": True, "Orc 3": True}


async def test_a_blast_reveals_only_whom_it_reaches(server, gm, ann):
    await gm.reads("/character add name:Lurker count:2 hidden:true")
    await gm.does("/wound target:Ann, Lurker 1 at 1, Lurker 2 at 90 damage:2d cr ex")
    assert await gm.each("hidden") == {"Ann": False, "Lurker 1": False, "Lurker 2": True}
    assert "Lurker 2" not in public(server)


async def test_a_question_about_a_hidden_npc_is_private(server, gm, bob):
    await gm.reads("/character add name:Lurker hidden:true")
    question = await gm.reads("/surgery patient:Lurker procedure:amputate location:left hand")
    assert (await gm.presses(question, "confirm")).private
    assert "Lurker" not in public(server)


async def test_a_refusal_does_not_name_a_hidden_npc(gm, ann, monkeypatch):
    def refuse(play, character, since):
        if character.hidden:
            character.wound(1)

    await gm.does("/campaign setup pace:players")
    await gm.reads("/character add name:Lurker hidden:true")
    monkeypatch.setattr("bot.rules.timeline.due.elapse", refuse)
    await gm.is_refused("/rest", "Lurker")
    assert "Lurker" not in await ann.is_refused("/rest", "someone")


async def test_entered_dice_do_not_measure_an_npcs_wound(gm, bob):
    await gm.does("/campaign setup own_dice:true")
    await gm.does("/character add name:Orc hp:20")
    await gm.does("/wound target:Orc damage:4 cr")
    card = await bob.does("/firstaid patient:Orc dice:8")
    assert "8 (entered)" in card


async def test_a_player_who_confirms_for_a_gm_is_whispered_nothing(server, gm, ann):
    await gm.does("/campaign setup npc_numbers:private")
    await gm.does("/character add name:Leech surgery:17")
    question = await gm.does("/surgery patient:Ann procedure:amputate location:left hand medic:Leech")
    done = await ann.presses(question, "confirm")
    assert not [each for each in (done, *done.followups) if each.private]


async def test_a_hidden_affliction_does_not_repeat_the_call_to_a_roll_that_was_owed(server, gm, ann):
    def posted():
        return [each.id for each in server.env.backend.messages[server.channel.id].values() if each.visible_to(ann.id)]

    await gm.does("/afflict start target:Ann name:Gas resist:0 damage:1")
    before = posted()
    await gm.types("/afflict start target:Ann name:Pox delay:9 days damage:1 hidden:true")
    assert posted() == before
    await gm.types("/afflict start target:Ann name:Ichor resist:0 damage:1 hidden:true")
    assert len(posted()) == len(before) + 1
