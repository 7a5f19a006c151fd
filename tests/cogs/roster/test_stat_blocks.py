"""The ways in for a stat block: a file, a form, and the context menu."""

import pytest

from tests.cogs.driver import sheet_file

ORC = """Orc
ST 12; DX 11; IQ 9; HT 12
HP 14; Will 10; Speed 5.75; Move 5; Dodge 8; Parry 9; DR 2
Axe (13): 2d cut. Reach 1.
Howl (Will): Frightens the horses.
Traits: High Pain Threshold; Bully.
"""
ANN = sheet_file("Ann")
CHIEF = "Orc Chief\nST 15; DX 12; IQ 10; HT 13; HP 20; DR 4\nMaul (14): 3d cr.\n"


async def pasted(person, text):
    return await person.fills(await person.types("/character paste"), block=text)


async def test_a_paste_is_shown_privately_before_anyone_is_added(server):
    preview = await pasted(server.gm, ORC)
    assert preview.private
    for read in ("Orc", "ST\N{NO-BREAK SPACE}**12**", "2d cut", "High Pain Threshold", "Howl (Will): Frightens"):
        assert read in preview
    assert await server.gm.each("hp") == {}

    added = await server.gm.presses(preview, "confirm")
    assert not added.private
    assert "Howl" not in added
    assert "2d cut" not in added
    assert await server.gm.each("hp") == {"Orc": 14}
    assert not server.gm.rereads(preview).buttons


async def test_so_many_are_added_and_a_second_paste_is_reinforcements(server):
    gm = server.gm
    await gm.fills(await gm.presses(await pasted(gm, ORC), "several"), count="3")
    hidden = await gm.fills(await gm.presses(await pasted(gm, ORC), "several"), count="2", hidden=["yes"])
    assert hidden.private
    assert await gm.each("hidden") == {"Orc 1": False, "Orc 2": False, "Orc 3": False, "Orc 4": True, "Orc 5": True}


async def test_one_is_added_hidden_by_a_press(server):
    await server.gm.presses(await pasted(server.gm, ORC), "instead")
    assert await server.gm.each("hidden") == {"Orc": True}


async def test_a_foe_in_sight_is_not_numbered_after_a_hidden_one(server):
    gm = server.gm
    await gm.presses(await pasted(gm, ORC), "instead")
    refusal = await gm.presses(preview := await pasted(gm, ORC), "confirm")
    assert refusal.private
    assert "Orc is hidden" in refusal
    await gm.fills(await gm.presses(preview, "several"), count="2")
    assert await gm.each("hidden") == {"Orc": True, "Orc 1": False, "Orc 2": False}


async def test_a_stat_block_is_not_called_a_file(server):
    block = "Rex\nST 12; DX 11; IQ 9; HT 11; HP 0; SM 999\nTraits: Regeneration; Fit; Very Fit; Vulnerability."
    for verb in ("Read", "Updated"):
        preview = await pasted(server.ann, block)
        card = await server.ann.presses(preview, "confirm")
        assert f"{verb} from a stat block." in card
        assert "no rate" in preview
        assert "file" not in card
        assert "file" not in preview


async def test_several_blocks_each_have_their_count(server):
    gm = server.gm
    preview = await pasted(gm, f"{ORC}\n{CHIEF}")
    refusal = await gm.fills(await gm.presses(preview, "several"), count="1, 2, 3")
    assert "2 numbers" in refusal
    await gm.fills(await gm.presses(refusal, "several"), count="2, 1")
    assert await gm.each("hp") == {"Orc 1": 14, "Orc 2": 14, "Orc Chief": 20}


async def test_a_preview_adds_only_once(server):
    gm = server.gm
    preview = await pasted(gm, ORC)
    form = await gm.presses(preview, "several")
    await gm.double_clicks(preview, "confirm")
    await gm.fills(form, count="4")
    assert await gm.each("hp") == {"Orc": 14}


async def test_a_block_with_no_name_is_given_one(server):
    gm = server.gm
    preview = await pasted(gm, ORC.removeprefix("Orc\n"))
    assert not preview.offers("confirm")
    refusal = await gm.fills(await gm.presses(preview, "several"))
    assert "no name" in refusal
    await gm.fills(await gm.presses(refusal, "several"), name="Grub")
    assert await gm.each("hp") == {"Grub": 14}


async def test_every_unread_line_is_on_some_page(server):
    lines = [f"Oddity {number}: it does something that no rule knows." for number in range(60)]
    pages = await server.gm.leafs_through(await pasted(server.gm, ORC + "\n".join(lines)))
    assert len(pages) > 1
    assert all(any(line in page for page in pages) for line in lines)
    assert all(page.offers("confirm") for page in pages)


@pytest.mark.parametrize("text", ["An orc, rather large.", "/" * 4000])
async def test_text_with_no_block_is_refused(server, text):
    refusal = await pasted(server.gm, text)
    assert "no stat block" in refusal
    assert refusal.offers("paste")


async def test_a_file_of_blocks_is_added_at_once_and_told_to_the_gm_alone(server):
    card = await server.gm.reads("/character import", file=("foes.txt", f"{ORC}\n{CHIEF}".encode("utf-16")))
    assert await server.gm.each("hp") == {"Orc": 14, "Orc Chief": 20}
    assert all(told in card for told in ("Howl (Will): Frightens", "2d cut", "Maul"))
    assert not server.posted()


async def test_a_changed_block_updates_the_foe_that_it_made(server):
    for text in (ORC, ORC.replace("Parry 9", "Parry 11").replace("DR 2", "DR 5").replace("HP 14", "HP 15")):
        await server.gm.reads("/character import", file=("orc.txt", text.encode()))
    orc = await server.gm.sheet("Orc")
    assert (orc["max_hp"], orc["parry"], orc["dr"]["torso"]) == (15, 11, 5)


async def test_six_pasted_orcs_attack_with_nothing_typed_but_the_start_of_the_fight(server, dice):
    gm, ann = server.gm, server.ann
    await ann.fills(await ann.presses(await ann.presses(await ann.types("/help"), "begin"), "upload"), file=ANN)
    people = await gm.presses(await gm.presses(await gm.types("/help"), "begin"), "people")
    server.effort.clear()

    preview = await gm.fills(await gm.presses(people, "paste"), block=ORC)
    await gm.fills(await gm.presses(preview, "several"), count="6")
    turn = await gm.does("/fight start")
    dice += [16] * 6
    await gm.presses(await gm.presses(turn, "panel"), "attack")

    assert all(f"**Orc {number}** → **Ann** · Axe" in gm.rereads(turn) for number in range(1, 7))
    assert server.effort["typed"] == 1


@pytest.mark.parametrize(
    ("options", "text", "cause"),
    [
        (" name:Grub", f"{ORC}\n{CHIEF}", "One name"),
        ("", f"{ORC}\n{ORC}", "name of its own"),
        ("", ORC + "Words. " * 6000, "too long"),
        ("", "\n".join(CHIEF.replace("Chief", f"No{n}") for n in range(21)), "at most 20"),
    ],
    ids=["one name", "twice", "long", "many"],
)
async def test_a_file_that_cannot_be_added_changes_nothing(server, options, text, cause):
    await server.gm.is_refused(f"/character import{options}", cause, file=("foes.txt", text.encode()))


async def test_a_posted_block_is_imported_from_the_context_menu(server):
    message = await server.bob.actor.send(server.channel, f"```\n{ORC}```")
    preview = await server.gm.imports(message)
    assert preview.private
    await server.gm.presses(preview, "confirm")
    assert await server.gm.each("npc") == {"Orc": True}


async def test_a_gm_imports_a_posted_sheet_for_whoever_posted_it(server):
    message = await server.ann.actor.send(server.channel, "Here is mine", attachments=[sheet_file("Ann")])
    await server.gm.presses(await server.gm.imports(message), "instead")
    assert "Ann" in await server.ann.types("/status")
    assert await server.gm.each("npc") == {"Ann": False}


async def test_what_a_player_pastes_is_their_own(server):
    preview = await pasted(server.ann, CHIEF)
    assert not preview.offers("instead")
    await server.ann.presses(preview, "confirm")
    assert await server.gm.each("npc") == {"Orc Chief": False}


async def test_set_up_takes_uploads(server):
    for person, verb, file in ((server.gm, "upload", sheet_file("Gus")), (server.gm, "paste", ("a.md", ORC.encode()))):
        setup = await person.presses(await person.types("/help"), "begin")
        setup = await person.presses(setup, "people")
        card = await person.fills(await person.presses(setup, verb), file=file)
    await server.gm.presses(card, "confirm")
    assert await server.gm.each("npc") == {"Gus": False, "Orc": True}


async def test_a_player_chooses_among_blocks_and_is_not_offered_to_hide_them(server):
    form = await server.ann.presses(await pasted(server.ann, f"{ORC}\n{CHIEF}"), "several")
    assert "Can the players see them?" not in str(form.modal)
    await server.ann.fills(form, count="0, 1")
    assert await server.gm.each("npc") == {"Orc Chief": False}


async def test_a_weapon_that_is_ranged_by_its_name_alone_is_shown_to_be(server):
    card = await server.ann.does("/character add name:Ann", weapons="Bow 12: 1d imp; Throwing Axe 11: 2d cut")
    assert "skill 12, ranged" in card.text.replace("*", "")
    assert "skill 11, thrown" in card.text.replace("*", "")
