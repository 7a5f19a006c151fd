async def test_characters_come_own_first_and_match_loosely(gm, ann, bob):
    await gm.does("/character add name:Élise Bobbin")
    assert list(await bob.is_offered("/status", "character")) == ["Bob", "Ann", "Élise Bobbin"]
    assert list(await ann.is_offered("/firstaid", "medic", "BOB")) == ["Bob", "Élise Bobbin"]
    assert list(await ann.is_offered("/heal", "character", "eli")) == ["Élise Bobbin"]


async def test_a_target_is_offered_mobs_and_the_next_of_a_list(gm, ann):
    await gm.does("/character add name:Orc count:30")
    assert "Orc*" in await gm.is_offered("/wound", "target")
    assert "Orc*" in await gm.is_offered("/wound", "target", "or")
    assert list(await gm.is_offered("/wound", "target", "Orc 1, a")) == ["Orc 1, Ann"]


async def test_wounds_are_described_and_default_to_ones_own(gm, ann, bob):
    await gm.does("/wound target:Ann damage:5 cut final:true location:left arm")
    await gm.does("/wound target:Ann damage:2 cr")
    offers = await bob.is_offered("/firstaid patient:ann", "wound")
    assert list(offers) == [1, 2]
    assert "left arm" in offers[1] and "bleeding" in offers[1]
    assert await ann.is_offered("/prognosis", "wound") == offers
    assert list(await ann.is_offered("/firstaid", "wound", "#2")) == [2]
    assert list(await gm.is_offered("/wound target:Ann", "into", "arm")) == [1]
    assert await gm.is_offered("/firstaid patient:Nobody", "wound") == {}
    await gm.does("/infection start character:Ann wound:1")
    assert list(await gm.is_offered("/infection overrule character:Ann", "wound")) == [1]


async def test_a_spell_is_offered_only_the_wounds_that_it_reaches(gm, ann, bob):
    for damage in ("1 cr", "2 cr", "5 burn", "9 cr"):
        await gm.does(f"/wound target:Ann damage:{damage}")
    for spell, reached in {"minor": ["1", "2", "1 2"], "major": ["1", "2", "3"], "burns": ["3"]}.items():
        assert list(await bob.is_offered(f"/cast spell:{spell} patient:Ann", "wound")) == reached
    assert list(await bob.is_offered("/psi patient:Ann", "wound")) == ["superficial", "1", "2", "3", "4"]


async def test_places_and_wards(gm):
    assert {"random", "whole body", "torso"} <= (await gm.is_offered("/wound", "location")).keys()
    assert set(await gm.is_offered("/wound", "location", "forearm")) == {"left forearm", "right forearm"}
    assert "torso" not in await gm.is_offered("/surgery", "location", "to")
    await gm.does("/ward open name:Tent patients:9 convalescence:2 mortality:5")
    assert list(await gm.is_offered("/ward cycle", "name", "te")) == ["Tent"]
