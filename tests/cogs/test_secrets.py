"""What players must not learn, looked for wherever they can look."""

import re

import pytest

from bot.cards.card import SICKLY
from tests.cogs.driver import sheet_file
from tests.cogs.walk import GENERAL, Walk

INFECTION = re.compile("infect|unannounced|gangren|fester|fever|spread|🦠|☠", re.IGNORECASE)
BOB = "/character add name:Bob hp:12 fp:20 first_aid:18 physician:12 surgery:12 player:@bob"


def traces(texts, pattern):
    return [text for text in texts if pattern.search(text)]


@pytest.fixture
async def festering(server, gm, ann):
    """Ann's next roll infects her hand. The settings' card speaks of infection, so it goes in another channel."""
    await gm.at(server.guild.create_text_channel("wings")).does("/campaign setup own_dice:true pace:players")
    await gm.does(BOB)
    await gm.reads("/campaign tracker")
    await gm.does("/wound target:Ann damage:5 cut final:true location:left hand")
    await gm.does("/bandage patient:Ann")
    await gm.does("/rest days:5")


@pytest.mark.parametrize("who", ["ann", "bob"])
async def test_no_player_finds_an_unannounced_infection(server, gm, ann, festering, who):
    player = getattr(server, who)
    general = {line: (await player.reads(line)).text for line in GENERAL}
    await ann.does("/heal dice:14")
    assert {line: (await player.reads(line)).text for line in GENERAL} == general
    await gm.does("/wound target:Ann damage:3 cut final:true")
    await gm.does("/wound target:Ann damage:2 cr")
    await gm.does("/time seconds:1")

    walk = await Walk(player, "Ann").everywhere()

    assert (await gm.wound("Ann", 1))["infection"] == "unannounced"
    assert traces(walk.sights, re.compile("awaits the GM", re.IGNORECASE))
    assert not traces(walk.sights, INFECTION)
    assert not [card for card in walk.cards if card.colour and card.colour.value == SICKLY]
    pictures = {file for card in walk.cards if "Ann" in card.title for file in card.files}
    await gm.does("/infection overrule character:Ann")
    assert pictures == set((await player.does("/status character:Ann")).files)
    await gm.does("/infection start character:Ann wound:1")
    announced = await player.does("/status character:Ann")
    assert INFECTION.search(announced.text) and pictures.isdisjoint(announced.files)


async def test_what_a_gm_looks_up_about_it_is_private(gm, ann, festering):
    await ann.does("/heal dice:14")
    for line in ("/status", "/status character:Ann", "/prognosis character:Ann", "/infection list"):
        assert INFECTION.search((await gm.reads(line)).text), line


async def test_an_announcement_that_is_undone_is_a_secret_again_even_after_a_restore(server, gm, ann, festering):
    await ann.does("/heal dice:14")
    await gm.does("/infection announce character:Ann")
    seen = [await gm.does("/undo")]
    elsewhere = await server.another()
    await elsewhere.gm.does("/campaign restore", file=("saved.json", await gm.export()))
    for player in (ann, elsewhere.ann):
        history = await player.reads("/history character:Ann")
        seen += [
            history,
            await player.does("/status"),
            *[await player.clicks(history, id) for id in history.ids("recall")],
        ]
    assert not traces([card.text for card in seen], INFECTION)


async def meet_the_ogre(server, damage, hp, ht, skill, dr, blow):
    gm = server.gm
    await gm.does(f"/campaign setup damage:{damage} own_dice:true tl:8")
    await gm.does(BOB)
    await gm.reads("/campaign tracker")
    await gm.does("/character import", file=sheet_file("Ogre", hp=hp - 1, ht=ht, first_aid=skill, torso=dr))
    await gm.does(f"/character edit name:Ogre hp:{hp} st:{ht + 10} fp:{hp} physician:{skill} spells:major {skill}")
    await gm.does(f"/character add name:Imp count:2 hp:{hp} ht:{ht} st:{ht + 10} dr:{dr}")
    await gm.does(f"/wound target:Imps damage:{dr} cut")
    await gm.does("/wound target:Bob damage:3 cr final:true")
    await gm.does("/wound target:Bob damage:2 cr final:true")
    await gm.does("/firstaid patient:Bob wound:1 medic:Ogre")
    await gm.does("/cast spell:major patient:Bob energy:1 caster:Ogre")
    await gm.does("/wound target:Bob damage:4 cr final:true")
    await gm.does("/care patient:Bob doctor:Ogre")
    await gm.does(f"/wound target:Imp 2 damage:{dr} cr final:true location:right leg")
    await gm.does("/adjust character:Imp 2 points:0")
    await gm.does("/undo")
    await gm.does("/undo")
    await gm.does(f"/fall target:Imp 1 damage:{dr + 2} split:false")
    await gm.does("/rest")
    await gm.does("/heal character:Bob")
    await gm.does("/campaign setup tl:3")  # the walk's 27 minutes are then enough for only one of the ogres
    await gm.does(f"/wound target:Ogre damage:{blow} cr final:true location:left arm")
    await gm.does(f"/wound target:Ogre damage:{dr * 3} cut final:true")
    await gm.does("/time minutes:1")


@pytest.mark.parametrize("damage", ["hp", "severity"])
async def test_no_player_can_tell_two_npcs_apart_by_their_numbers(server, damage):
    """Two ogres differ in every figure and look alike from outside. All that a player sees must be the same."""
    sights, sheets = [], []
    for where, figures in ((server, (137, 14, 16, 6, 59)), (await server.another(), (173, 15, 17, 7, 86))):
        await meet_the_ogre(where, damage, *figures)
        sights.append((await Walk(where.bob, "Ogre").everywhere()).sights)
        sheets.append((await where.gm.reads("/status character:Ogre")).text)
    assert sheets[0] != sheets[1]
    for one, other in zip(*sights, strict=True):
        assert one == other
    assert not traces(sights[0], re.compile(r"\b(137|136|59)\b"))


async def test_a_player_does_not_learn_how_far_an_npcs_infection_has_spread(gm, bob, dice):
    await gm.does("/campaign setup bleeding:false")
    await gm.does("/character add name:Guard hp:19")
    await gm.does("/wound target:Guard damage:4 cut final:true location:left hand")
    dice += [14, 14, 1]
    await gm.does("/rest days:2")
    assert (await gm.wound("Guard", 1))["spread_to"] == "left forearm"
    question = await bob.does("/surgery patient:Guard procedure:amputate")
    assert "left hand" in question and "forearm" not in question
    await gm.cannot_press(question, "confirm", "#1")
    await gm.presses(await bob.does("/surgery patient:Guard procedure:amputate location:left arm"), "confirm")
    assert (await gm.sheet("Guard"))["severed"] == ["left arm"]


async def test_a_button_shows_the_gm_an_npcs_numbers(gm, ann):
    await gm.does("/character add name:Ogre hp:137 dr:4")
    hit = await gm.does("/wound target:Ogre damage:15 cr")
    await ann.cannot_press(hit, "numbers", "GM")
    numbers = await gm.presses(hit, "numbers")
    assert numbers.private and "126" in numbers and "126" not in hit
    for line in ("/status", "/status character:Ogre"):
        assert "137" in await gm.reads(line)
