"""Write a new release's fixtures and pins: `uv run python -m tests.released.record VERSION`."""

import asyncio
import itertools
import json
import sys
from pathlib import Path

from bot.engine.actions.campaigns import NewCampaign, SetCell, Setup
from bot.engine.actions.correcting import Adjust
from bot.engine.actions.injury.afflicting import Afflict, AfflictInSecret, Impose, Tire
from bot.engine.actions.injury.fighting import EndFight, NextTurn, StartFight
from bot.engine.actions.injury.hitting import Hit
from bot.engine.actions.injury.hurting import Fall, Strike
from bot.engine.actions.rolling import Heal, RollDue
from bot.engine.actions.roster.characters import AddCharacter
from bot.engine.actions.roster.equipment import Equipment
from bot.engine.actions.roster.sheet_edits import SheetEdits
from bot.engine.actions.rulings import Announce
from bot.engine.actions.timekeeping import CallRest, PassTime
from bot.engine.actions.treatment.attending import Attend
from bot.engine.actions.treatment.operating import Surgery
from bot.engine.actions.treatment.powers import Cast, Drink, PsiHeal
from bot.engine.actions.treatment.treating import Bandage, FirstAid
from bot.engine.actions.treatment.wards import CycleWard, OpenWard
from bot.engine.actions.undo import Undo
from bot.engine.context import Caller, Request
from bot.engine.results import Asked, Done
from bot.engine.transactions import Engine
from bot.gateway import pages
from bot.store import open_store
from tests.released.pinning import pin_release
from tests.released.surface import surface

SERVER, GM = 1 << 22, Caller(2000, manages=True)
CHANNELS = {"hp": 1, "severity": 2}
HEALER = SheetEdits(
    iq=13, fp=14, armour="torso 4, torso 2 vs cr", skills={"Physician": 14, "Surgery": 12}, traits="Hard to Kill 2",
    spells="minor 14, major 13", psi="any wound", empathic=True, swing="1d+1",
)  # fmt: skip
BITE = Equipment(weapons="Bite 12: 1d-1 cut")
SWORD = Equipment(weapons="Sword 14: sw+1 cut", skills="Stealth 11", kit=1)
STORIES = {
    "hp": [
        Setup(changes={"tl": 4, "own_dice": True, "pace": "players"}),
        SetCell(row="Bruise", column="success", modifier=2),
        AddCharacter(name="Mike", edits=SheetEdits(hp=19, ht=11), player=2001),
        AddCharacter(name="Zoë", edits=SheetEdits(hp=19, ht=12), player=2002),
        AddCharacter(name="Doc", edits=HEALER, player=2003),
        AddCharacter(name="Bandit", count=2),
        Strike(target="Mike", damage="5 cut", location="right forearm", final=True, note="a duel"),
        Strike(target="Zoë", damage="1d+2 cut", location="left leg", dice="2"),
        Strike(target="Bandit 1", damage="60 cr"),
        Bandage(patient="Mike"),
        FirstAid(patient="Zoë", skill=12, dice="17"),
        RollDue(character="Zoë", dice="13"),
        Adjust(character="Zoë", lasting="a limp"),
        FirstAid(patient="Zoë", skill=12, dice="9"),
        CallRest(days=5, modifier=-1),
        Heal(character="Mike", dice="13"),
        Announce(character="Mike", text="It is hot to the touch."),
        Heal(character="Mike", dice="12 1"),
        Surgery(patient="Mike", procedure="cauterize", medic="Doc", dice="9"),
        Heal(character="Zoë", dice="14"),
        Attend(patient="Mike", medic="Doc"),
        Cast(spell="major", patient="Mike", energy=1, caster="Doc", dice="9"),
        PsiHeal(patient="Mike", points=1, healer="Doc", dice="9"),
        Fall(target="Doc", damage="3d", dice="12 2 8 9"),
        Strike(target="Zoë", damage="6 burn", cause="fire"),
        Strike(target="Doc", damage="2 imp", location="left hand"),
        Strike(target="Doc", damage="1 cr", location="face"),
        Undo(),
        PassTime(seconds=3700),
        OpenWard(name="Pesthouse", patients=1000, convalescence=3, mortality=10),
        CycleWard(name="Pesthouse", skills="12 14", dice="14 4"),
        AddCharacter(name="Wolf", edits=SheetEdits(hp=14, body="quadruped"), equipment=BITE),
        AddCharacter(
            name="Lurker", edits=SheetEdits(armour="torso 4/2*", traits="Vulnerability (silver x2)"), hidden=True
        ),
        AddCharacter(name="Kim", edits=SheetEdits(hp=15, dx=14), equipment=SWORD, player=2004),
        Afflict(target="Kim", preset="cobra venom"),
        AfflictInSecret(target="Kim", preset="fever"),
        Impose(target="Kim", condition="moderate pain", lasts="1h"),
        Tire(character="Kim", points=3),
        StartFight(who="Kim, Wolf"),
        Hit(attacker="Kim", target="Wolf", location="left foreleg", dice="2"),
        NextTurn(),
        Hit(attacker="Wolf", target="Kim", dice="4"),
        Drink(patient="Kim", potion="minor", dice="1"),
    ],
    "severity": [
        NewCampaign(name="Second"),
        Setup(
            changes={
                "damage": "severity",
                "healing": "ford",
                "edition": "3e",
                "language": "pt-BR",
                "npc_numbers": "private",
            }
        ),
        AddCharacter(name="Dwarf", edits=SheetEdits(st=16, ht=14), player=2001),
        Strike(target="Dwarf", damage="18 cut", location="left shin", dice="183"),
        PassTime(seconds=3),
        EndFight(),
        Strike(target="Dwarf", damage="50", location="right hand", final=True),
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
        asked = Surgery(patient="Mike", procedure="amputate", skill=12, dice="9")
        assert isinstance(await engine.perform(Request(SERVER, CHANNELS["hp"], GM, "asked"), asked), Asked)
    finally:
        await store.close()
    return files


if __name__ == "__main__":
    home = Path(__file__).parent / sys.argv[1]
    for name, content in asyncio.run(record(home)).items():
        (home / name).write_bytes(content)
    pin_release(sys.argv[1])
