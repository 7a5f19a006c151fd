"""/wound, /fall, /roll, /time, /fight end and /adjust."""


async def test_a_blow_shows_its_arithmetic_and_offers_the_next_steps(gm, ann):
    card = await gm.does("/wound target:Ann damage:2d+1 cut dr:2 note:a rusty axe dice:8")
    assert all(fact in card for fact in ("Ann", "2d+1", "DR", "1.5", "10", "knockdown", "a rusty axe")), card
    assert all(card.offers(verb) for verb in ("roll", "bandage", "aid", "undo")), card
    sheet = await gm.sheet("Ann")
    assert (sheet["hp"], sheet["due"], sheet["wounds"]["1"]["bleeding"]) == (9, ["knockdown"], True)


async def test_a_blow_that_makes_no_sense_is_refused(gm, ann):
    await gm.is_refused("/wound target:Ann damage:2d+1 banana", "banana")
    await gm.is_refused("/wound target:Ann damage:2 cr location:spleen", "spleen")
    await gm.is_refused("/wound target:Ann damage:sw+2 cut", "attacker")
    await gm.is_refused("/wound target:Ann damage:1001d cr", "1,000")
    await gm.is_refused("/wound target:Ann damage:2 cr into:4", "#4")
    await gm.is_refused("/wound target:Ann damage:2 cr yards:3", "yards")
    await gm.is_refused("/wound target:Ann damage:2 cr quality:fine", "quality")


async def test_an_attacker_gives_swing_its_dice(gm, ann):
    await gm.does("/character add name:Ogre st:19")
    await gm.does("/wound target:Ann damage:sw+1 cr attacker:Ogre dice:5")
    assert (await gm.wound("Ann", 1))["points"] == 7
    await ann.is_refused("/wound target:Ann damage:sw cr attacker:Ogre", "GM")


async def test_an_exposure_adds_up_until_the_gm_ends_it(gm, ann):
    for _ in range(2):
        await gm.does("/wound target:Ann damage:2 tox location:whole body cause:poison")
    await gm.does("/adjust character:Ann end_exposure:true")
    await gm.does("/wound target:Ann damage:1 tox location:whole body cause:poison")
    await gm.does("/wound target:Ann damage:2 burn")
    await gm.does("/wound target:Ann damage:1 burn into:3")
    assert [wound["points"] for wound in (await gm.sheet("Ann"))["wounds"].values()] == [4, 1, 3]


async def test_a_fall_is_split_among_places_unless_told_not_to(gm, ann):
    await gm.does("/fall target:Ann damage:3d dice:13 4 9 10 8")
    wounds = (await gm.sheet("Ann"))["wounds"].values()
    assert [(wound["location"], wound["points"]) for wound in wounds] == [("torso", 8), ("right arm", 4)]
    await ann.does("/fall target:Ann yards:2 split:false")
    assert len((await gm.sheet("Ann"))["wounds"]) == 3
    await gm.is_refused("/fall target:Ann", "yards")
    await gm.is_refused("/fall target:Ann damage:2d yards:3", "yards")


async def test_time_brings_bleeding_due_and_the_player_rolls_it(gm, ann, dice):
    await gm.does("/wound target:Ann damage:4 cut final:true")
    await ann.is_refused("/roll", "no roll")
    await gm.is_refused("/time", "minutes")
    card = await gm.does("/time minutes:1 seconds:60")
    assert (await gm.sheet("Ann"))["due"] == ["bleeding"]
    dice += [15, 15]
    await ann.presses(card, "roll")
    sheet = await gm.sheet("Ann")
    assert (sheet["hp"], sheet["due"]) == (13, [])


async def test_an_npc_makes_its_rolls_at_once(gm, dice):
    await gm.does("/character add name:Bandit")
    dice.append(12)
    await gm.does("/wound target:Bandit damage:6 cr")
    sheet = await gm.sheet("Bandit")
    assert (sheet["due"], sheet["conditions"]) == ([], ["stunned", "prone"])


async def test_below_zero_a_button_rolls_to_stay_conscious_each_turn(gm, ann, dice):
    rolled = await ann.presses(await gm.does("/wound target:Ann damage:20 cr"), "roll")
    dice.append(14)
    await ann.presses(rolled, "conscious")
    assert "unconscious" in (await gm.sheet("Ann"))["conditions"]


async def test_the_severity_system_takes_the_same_commands(gm):
    await gm.does("/campaign setup damage:severity")
    await gm.does("/character add name:Ann st:12 ht:12 player:@ann")
    await gm.does("/wound target:Ann damage:1d+1 cr yards:3 quality:fine dr:2 dice:4 70")
    await gm.does("/wound target:Ann damage:200 location:left arm final:true")
    await gm.is_refused("/campaign setup damage:hp", "Ann")
    await gm.is_refused("/character add name:Wisp ht:0", "HT")
    before = await gm.sheet("Ann")
    await gm.does("/fight end")
    after = await gm.sheet("Ann")
    assert (before["sp"], before["severed"]) == (270, ["left arm"])
    assert after["mi"] < before["mi"]
    assert (await gm.does("/status character:Ann")).files


async def test_the_gm_corrects_a_wound(gm, ann):
    await gm.does("/wound target:Ann damage:4 cut final:true")
    await gm.does("/adjust character:Ann points:6 bleeding:false modifier:2")
    wound = await gm.wound("Ann", 1)
    assert (wound["points"], wound["bleeding"], wound["modifier"]) == (6, False, 2)
    await gm.does("/wound target:Ann damage:1 cr")
    await gm.is_refused("/adjust character:Ann points:3", "wound")
    await gm.is_refused("/adjust character:Ann", "nothing")
    await gm.does("/adjust character:Ann wound:1 points:0")
    assert await gm.wound("Ann", 1) is None


async def test_the_gm_corrects_a_character(gm, ann):
    await gm.does("/adjust character:Ann impose:stunned fp:3")
    sheet = await gm.sheet("Ann")
    assert (sheet["conditions"], sheet["fp"]) == (["stunned", "tired"], 3)
    await gm.does("/adjust character:Ann lift:stunned")
    await gm.is_refused("/adjust character:Ann lift:stunned", "stunned")
    await gm.is_refused("/adjust character:Ann fp:13", "12")
    await gm.does("/wound target:Ann damage:30 cut location:left hand")
    await gm.does("/adjust character:Ann give_back:left hand")
    assert (await gm.sheet("Ann"))["severed"] == []
    await gm.does("/wound target:Ann damage:200 cr")
    await gm.is_refused("/wound target:Ann damage:1 cr", "dead")
    await gm.does("/adjust character:Ann revive:true")
    sheet = await gm.sheet("Ann")
    assert sheet["hp"] == 1 - 5 * 19
    assert "dead" not in sheet["conditions"]


async def test_an_untyped_fire_becomes_a_burn_and_loses_fluid_from_then_on(gm, ann):
    await gm.does("/wound target:Ann damage:5 cause:fire")
    await gm.does("/time hours:3")
    card = await gm.does("/wound target:Ann damage:1 burn cause:fire")
    assert "loses fluid" in card
    assert "no burn" not in card
    await gm.does("/time hours:2")
    wounds = (await gm.sheet("Ann"))["wounds"].values()
    assert [(wound["type"], wound["points"]) for wound in wounds] == [("burn", 6), ("fluid", 2)]


async def test_the_card_names_the_totals_that_it_ignored(gm, ann):
    assert "2 extra totals ignored: 4 5" in await gm.does("/wound target:Ann damage:1d dice:3 4 5")
