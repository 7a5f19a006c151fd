"""Whom a second import updates, and what it keeps."""

import json

from bot.rules.model.sheet import MAX_SKILLS
from tests.cogs.driver import sheet_file

IMPORT = "/character import"


async def test_a_renamed_character_keeps_its_name_its_wounds_and_what_was_set_by_hand(server, gm):
    await server.ann.does(IMPORT, file=sheet_file("Rudolf", first_aid=12, surgery=11))
    await server.ann.does("/character edit rename:Rudi first_aid:15 surgery:14 armour:arms 3 traits:Fit")
    await gm.does("/wound target:Rudi damage:3 cr")
    card = await server.ann.does(IMPORT, file=sheet_file("Rudolf", hp=14, first_aid=12, surgery=13, torso=2))
    sheet = await gm.sheet("Rudi")
    assert await gm.each("hp") == {"Rudi": 11}
    assert (sheet["skills"], sheet["traits"]) == ({"First Aid": 15, "Surgery": 13}, ["Fit"])
    assert (sheet["dr"]["torso"], sheet["dr"]["left arm"]) == (2, 3)
    assert "Kept as set by hand: First Aid 15 (the import has 12)" in card
    assert "by hand: Surgery" not in card


async def test_what_was_kept_of_an_npc_is_for_the_gm_alone(gm):
    await gm.does(IMPORT, file=sheet_file("Ogre"))
    await gm.does("/character edit name:Ogre hp:137")
    card = await gm.does(IMPORT, file=sheet_file("Ogre"))
    assert "137" not in card and "HP 137" in await gm.presses(card, "numbers")


async def test_the_file_finds_a_character_imported_under_another_name(server, gm):
    await server.ann.does(f"{IMPORT} name:Hero", file=sheet_file("Rudolf"))
    await server.ann.does(IMPORT, file=sheet_file("Rudolf", hp=13))
    await server.ann.does("/character edit rename:Rudi")
    await server.ann.does(f"{IMPORT} name:hero", file=sheet_file("Rudolf", hp=14))
    assert await gm.each("hp") == {"Rudi": 14}


async def test_a_new_name_makes_a_second_character_and_then_a_name_is_needed(gm):
    await gm.does(IMPORT, file=sheet_file("Guard"))
    await gm.does(f"{IMPORT} name:Captain", file=sheet_file("Guard"))
    await gm.is_refused(IMPORT, "Captain or Guard. Say which with the name option", file=sheet_file("Guard", hp=15))
    await gm.does(f"{IMPORT} name:Captain", file=sheet_file("Guard", hp=15))
    assert await gm.each("hp") == {"Captain": 15, "Guard": 12}


async def test_two_players_with_one_file_each_update_their_own(server, gm):
    await server.ann.does(f"{IMPORT} name:Rudi", file=sheet_file("Rudolf"))
    await server.bob.is_refused(IMPORT, "Rudi's player", file=sheet_file("Rudolf", hp=20))
    await server.bob.is_refused(f"{IMPORT} name:Rudi", "Rudi's player", file=sheet_file("Rudolf", hp=20))
    await server.bob.does(f"{IMPORT} name:Dolf", file=sheet_file("Rudolf"))
    await server.bob.does(IMPORT, file=sheet_file("Rudolf", hp=20))
    await gm.does(f"{IMPORT} player:@ann", file=sheet_file("Rudolf", hp=9))
    assert await gm.each("hp") == {"Dolf": 20, "Rudi": 9}


async def test_a_player_does_not_learn_which_file_an_npc_came_from(server, gm):
    await gm.does(f"{IMPORT} name:Stranger", file=sheet_file("Rudolf"))
    assert "Stranger" not in await server.ann.does(IMPORT, file=sheet_file("Rudolf", hp=14))
    assert await gm.each("hp") == {"Rudolf": 14, "Stranger": 12}


async def test_a_character_from_no_file_is_matched_by_name_and_keeps_its_psionics(gm, ann):
    await ann.does("/character edit psi:light only")
    for hp in (13, 14):
        assert "by hand: Psionic healing" in await ann.does(IMPORT, file=sheet_file("Ann", hp=hp))
        assert await gm.each("hp") == {"Ann": hp}


async def test_an_export_remembers_the_file_and_what_was_set_by_hand(server, gm):
    await server.ann.does(IMPORT, file=sheet_file("Rudolf", first_aid=12))
    await server.ann.does("/character edit rename:Rudi first_aid:0 hp:17")
    elsewhere = await server.another()
    await elsewhere.gm.does("/campaign restore", file=("saved.json", await gm.export()))
    await elsewhere.ann.does(IMPORT, file=sheet_file("Rudolf", first_aid=12))
    sheet = await elsewhere.gm.sheet("Rudi")
    assert (sheet["max_hp"], sheet["skills"]) == (17, {})


async def test_the_card_names_the_files_skills_that_those_set_by_hand_left_no_room_for(server):
    name, content = sheet_file("Rudolf")
    await server.ann.does(IMPORT, file=(name, content))
    await server.ann.does("/character equip skills:Juggling 12")
    skills = [{"name": f"Lore {number}", "calc": {"level": 10}} for number in range(1, MAX_SKILLS + 1)]
    learned = json.dumps(json.loads(content) | {"skills": skills}).encode()
    card = await server.ann.does(IMPORT, file=(name, learned))
    pages = await server.ann.leafs_through(card)
    assert any(f"no room for Lore {MAX_SKILLS}" in page for page in pages)
