"""The question before a rest is public."""


async def test_it_does_not_tell_that_an_npc_is_losing_fluid(gm, ann):
    await gm.does("/character add name:Orc hp:19")
    await gm.does("/wound target:Orc damage:5 burn location:whole body cause:fire")
    await gm.does("/wound target:Ann damage:3 cut")
    question = await gm.does("/rest")
    assert "Bleeding: Ann" in question
    assert "otherwise in danger: Orc" in question
    assert "fluid" not in question
