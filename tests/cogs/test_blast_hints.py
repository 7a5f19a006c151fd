"""What a card says of the parts of a blow that it could not use."""


async def test_a_source_that_does_nothing_is_named_but_tells_nothing_of_an_npc(server, gm):
    await server.ann.does("/character add", name="Wolf", hp=50, traits="Vulnerability (silver x2)")
    await gm.does("/character add name:Orc")
    assert "“silvr” matches no" in await gm.does("/wound target:Wolf damage:2 source:silvr")
    assert "matches no" not in await gm.does("/wound target:Wolf damage:2 source:Silver")
    assert "matches no" not in await gm.does("/wound target:Orc damage:2 source:silver")


async def test_the_menus_say_how_a_grenade_catches_bystanders(server, gm):
    await server.ann.does("/character add", name="Ann", dx=14, weapons="Grenade: 2d cr ex [1d]; Knife: 1d imp")
    await gm.does("/character add name:Orc")
    menus = await server.ann.presses(await gm.does("/fight start"), "arm")
    assert "bystanders" in menus
    assert "bystanders" not in await server.ann.picks(menus, "Ann: Knife")
