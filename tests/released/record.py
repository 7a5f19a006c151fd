"""Write a new release's fixtures and pins: `uv run python -m tests.released.record VERSION`."""

import asyncio
import itertools
import json
import sys
from pathlib import Path

from bot.engine.actions.adjust import AdjustAction
from bot.engine.actions.afflict import AfflictConditionAction, AfflictHiddenAction, AfflictStartAction
from bot.engine.actions.attack import AttackAction
from bot.engine.actions.bandage import BandageAction
from bot.engine.actions.campaign import CampaignNewAction, CampaignSetupAction, CampaignTableAction
from bot.engine.actions.care import CareAction
from bot.engine.actions.cast import CastAction
from bot.engine.actions.character_add import CharacterAddAction
from bot.engine.actions.fall import FallAction
from bot.engine.actions.fatigue import FatigueAction
from bot.engine.actions.fight import FightEndAction, FightJoinAction, FightNextAction, FightStartAction
from bot.engine.actions.fight_act import FightActAction
from bot.engine.actions.firstaid import FirstAidAction
from bot.engine.actions.heal import HealAction
from bot.engine.actions.hit import HitAction
from bot.engine.actions.infection import InfectionAnnounceAction
from bot.engine.actions.potion import PotionAction
from bot.engine.actions.psi import PsiAction
from bot.engine.actions.rest import RestAction
from bot.engine.actions.roll import RollAction
from bot.engine.actions.roll_for_me import RollForMeAction
from bot.engine.actions.surgery import SurgeryAction
from bot.engine.actions.time import TimeAction
from bot.engine.actions.undo import UndoAction
from bot.engine.actions.ward import WardCycleAction, WardOpenAction
from bot.engine.actions.wound import WoundAction
from bot.engine.context import Caller, Request
from bot.engine.results import Asked, Done
from bot.engine.sheet_options.edits import SheetEdits
from bot.engine.sheet_options.equipment import Equipment
from bot.engine.transactions import Engine
from bot.gateway import pages
from bot.store import open_store
from tests.released.surface import surface
from tests.released.write_pins import pin_release

SERVER, GM = 1 << 22, Caller(2000, manages=True)
CHANNELS = {"hp": 1, "severity": 2}
HEALER = SheetEdits(
    iq=13, fp=14, armour="torso 4, torso 2 vs cr", skills={"Physician": 14, "Surgery": 12}, traits="Hard to Kill 2",
    spells="minor 14, major 13", psi="any wound", empathic=True, swing="1d+1",
)  # fmt: skip
BITE = Equipment(weapons="Bite 12: 1d-1 cut")
SWORD = Equipment(weapons="Sword 14: sw+1 cut", skills="Stealth 11", kit=1)
BOW = Equipment(weapons="Bow (14): 1d+1 imp, Acc 2, Range 150/200, Bulk -6")
STORIES = {
    "hp": [
        CampaignSetupAction(changes={"tl": 4, "own_dice": True, "pace": "players"}),
        CampaignTableAction(row="Bruise", column="success", modifier=2),
        CharacterAddAction(name="Mike", edits=SheetEdits(hp=19, ht=11), player=2001),
        CharacterAddAction(name="Zoë", edits=SheetEdits(hp=19, ht=12), player=2002),
        CharacterAddAction(name="Doc", edits=HEALER, player=2003),
        CharacterAddAction(name="Bandit", count=2),
        WoundAction(target="Mike", damage="5 cut", location="right forearm", final=True, note="a duel"),
        WoundAction(target="Zoë", damage="1d+2 cut", location="left leg", dice="2"),
        WoundAction(target="Bandit 1", damage="60 cr"),
        BandageAction(patient="Mike"),
        FirstAidAction(patient="Zoë", skill=12, dice="17"),
        RollAction(character="Zoë", dice="13"),
        AdjustAction(character="Zoë", lasting="a limp"),
        FirstAidAction(patient="Zoë", skill=12, dice="9"),
        RestAction(days=5, modifier=-1),
        HealAction(character="Mike", dice="13"),
        InfectionAnnounceAction(character="Mike", text="It is hot to the touch."),
        HealAction(character="Mike", dice="12 1"),
        SurgeryAction(patient="Mike", procedure="cauterize", medic="Doc", dice="9"),
        HealAction(character="Zoë", dice="14"),
        CareAction(patient="Mike", medic="Doc"),
        CastAction(spell="major", patient="Mike", energy=1, caster="Doc", dice="9"),
        PsiAction(patient="Mike", points=1, healer="Doc", dice="9"),
        FallAction(target="Doc", damage="3d", dice="12 2 8 9"),
        WoundAction(target="Zoë", damage="6 burn", cause="fire"),
        WoundAction(target="Doc", damage="2 imp", location="left hand"),
        WoundAction(target="Doc", damage="1 cr", location="face"),
        UndoAction(),
        TimeAction(seconds=3700),
        WardOpenAction(name="Pesthouse", patients=1000, convalescence=3, mortality=10),
        WardCycleAction(name="Pesthouse", skills="12 14", dice="14 4"),
        CharacterAddAction(name="Wolf", edits=SheetEdits(hp=14, body="quadruped"), equipment=BITE),
        CharacterAddAction(
            name="Lurker", edits=SheetEdits(armour="torso 4/2*", traits="Vulnerability (silver x2)"), hidden=True
        ),
        CharacterAddAction(name="Kim", edits=SheetEdits(hp=15, dx=14), equipment=SWORD, player=2004),
        AfflictStartAction(target="Kim", preset="cobra venom"),
        AfflictHiddenAction(target="Kim", preset="fever"),
        AfflictConditionAction(target="Kim", condition="moderate pain", lasts="1h"),
        FatigueAction(character="Kim", points=3),
        FightStartAction(who="Kim, Wolf"),
        HitAction(attacker="Kim", target="Wolf", location="left foreleg", dice="2"),
        FightNextAction(),
        HitAction(attacker="Wolf", target="Kim", dice="4"),
        PotionAction(patient="Kim", potion="minor", dice="1"),
        CharacterAddAction(name="Knight", edits=SheetEdits(armour="torso 4/2* + 10 ablative"), equipment=BOW),
        WoundAction(target="Knight", damage="6 imp"),
        FightJoinAction(who="Knight"),
        FightActAction(manoeuvre="aim", character="Knight"),
        RollForMeAction(character="Doc", auto=True),
        AttackAction(attacker="Knight", target="Kim", range=5, location="left arm", dice="7"),
    ],
    "severity": [
        CampaignNewAction(name="Second"),
        CampaignSetupAction(
            changes={
                "damage": "severity",
                "healing": "ford",
                "edition": "3e",
                "language": "pt-BR",
                "npc_numbers": "private",
            }
        ),
        CharacterAddAction(name="Dwarf", edits=SheetEdits(st=16, ht=14), player=2001),
        WoundAction(target="Dwarf", damage="18 cut", location="left shin", dice="183"),
        TimeAction(seconds=3),
        FightEndAction(),
        WoundAction(target="Dwarf", damage="50", location="right hand", final=True),
    ],
}


async def record(folder):
    await asyncio.to_thread(folder.mkdir)
    store, keys = await open_store(f"sqlite:///{folder / 'sawbones.db'}"), itertools.count(1)
    engine, files = Engine(store), {"surface.json": json.dumps(await surface(), indent=1).encode() + b"\n"}
    try:
        for name, story in STORIES.items():
            for action in story:
                request = Request(SERVER, CHANNELS[name], GM, str(next(keys)))
                result = await engine.perform(request, action)
                assert isinstance(result, Done), (action, result)
            files[f"{name}.json"] = (await pages.export(await engine.look(request))).file.content
        # A question is left open, as a posted Confirm button would leave it.
        asked = SurgeryAction(patient="Mike", procedure="amputate", skill=12, dice="9")
        assert isinstance(await engine.perform(Request(SERVER, CHANNELS["hp"], GM, "asked"), asked), Asked)
    finally:
        await store.close()
    return files


if __name__ == "__main__":
    home = Path(__file__).parent / sys.argv[1]
    for name, content in asyncio.run(record(home)).items():
        (home / name).write_bytes(content)
    pin_release(sys.argv[1])
