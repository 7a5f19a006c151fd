"""Random things that people might ask for, legal or not."""

from bot.engine.actions.campaigns import SetCell, Setup
from bot.engine.actions.correcting import Adjust
from bot.engine.actions.injury.checking import MakeCheck
from bot.engine.actions.injury.fighting import DoNothing, EndFight, JoinFight, LeaveFight, NextTurn, StandUp, StartFight
from bot.engine.actions.injury.hitting import Hit
from bot.engine.actions.injury.hurting import Fall, Strike
from bot.engine.actions.rolling import Heal, RollDue, RollForEveryone, StayConscious
from bot.engine.actions.roster.characters import AddCharacter, EditCharacter, RemoveCharacter
from bot.engine.actions.roster.equipment import Equipment
from bot.engine.actions.roster.sheet_edits import SheetEdits
from bot.engine.actions.rulings import Announce, Infect, Overrule
from bot.engine.actions.timekeeping import CallRest, PassTime
from bot.engine.actions.treatment.attending import Attend
from bot.engine.actions.treatment.operating import Surgery
from bot.engine.actions.treatment.powers import Cast, PsiHeal
from bot.engine.actions.treatment.treating import Bandage, FirstAid, TreatAdvised
from bot.engine.actions.treatment.wards import CloseWard, CycleWard, OpenWard
from bot.rules.model.tables import FORD, TRAITS, TREATMENT
from tests.stateful import moves_afflictions, moves_damage, moves_remedies

PLAYERS = (11, 12)
NAMES = ("Ann", "Bob", "Ogre", "*_" * 50)
DAMAGE = (
    "1",
    "2 cut",
    "3 imp",
    "4 burn",
    "1d cut",
    "1d+2 cr",
    "2d pi+",
    "1d(2) cor",
    "2 tox",
    "2d cut",
    "sw cut",
    "banana",
)
SETTINGS = {
    "tl": range(13),
    "bleeding": (True, False),
    "first_aid": ("simple", "detailed"),
    "infection": ("written", "written", "open", "off"),
    "announce": ("gm", "auto"),
    "recovery_every": (1, 1, 2),
    "partial_spells": (True, False),
    "sever_at": ("double", "bar"),
    "own_dice": (True, False),
}


def newcomer(rng, name):
    edits = SheetEdits(
        st=rng.choice([8, 12, 14, 30]),
        ht=rng.choice([9, 12, 14]),
        fp=20,
        dx=rng.choice([9, 12]),
        dr=rng.choice([0, 0, 2]),
        skills={"First Aid": rng.choice([6, 13]), "Physician": rng.choice([0, 15]), "Surgery": rng.choice([0, 12])},
        traits=rng.choice([*TRAITS, *["none"] * 10]),
        spells="minor 13, major 13, critical 15, burns 8",
        psi=rng.choice(["any wound", "light only"]),
        psi_skill=12,
        empathic=rng.random() < 0.5,
    )
    equipment = Equipment(weapons="Axe 12: sw+1 cut; Bow: 1d imp")
    player = None if name == "Ogre" else rng.choice(PLAYERS)
    return AddCharacter(name=name, edits=edits, equipment=equipment, player=player)


def move(rng, characters):
    def maybe(*values, odds=0.3):
        return rng.choice(values) if rng.random() < odds else None

    absent = [name for name in NAMES if name not in characters]
    if absent:
        return newcomer(rng, absent[0])
    who, other = rng.choice(NAMES), rng.choice(NAMES)
    if characters[who].dead and rng.random() < 0.5:
        return rng.choice([RemoveCharacter(name=who), Adjust(character=who, revive=True)])
    wound = rng.choice([each.number for each in characters[who].wounds] or [1])
    place = rng.choice([*characters[who].body.places, "random", "whole body", "whole body", "torso", "spleen"])
    medic = {"patient": who, "medic": maybe(other), "skill": maybe(3, 12, 18)}
    setting, row = rng.choice(list(SETTINGS)), rng.choice(list(TREATMENT))
    weighted = [
        (12, Strike(target=who, damage=rng.choice(DAMAGE), location=place, note=maybe("@everyone `" * 27, odds=0.1))),
        (2, Strike(target=who, damage=rng.choice(DAMAGE), into=maybe(wound), attacker=other, yards=maybe(2))),
        (1, Strike(target="Ann, Bob, Ogre", damage="1d burn", final=True)),
        (2, Fall(target=who, yards=rng.randint(1, 6), split=rng.random() < 0.8)),
        (5, Bandage(patient=who, wound=maybe(wound))),
        (7, FirstAid(**medic, wound=maybe(wound, odds=0.7), minutes=maybe(10, 60), dice=maybe("17", "18", "4", "9 3"))),
        (2, TreatAdvised(**medic, minutes=maybe(30))),
        (5, Surgery(**medic, procedure=rng.choice(["treat", "cauterize", "amputate", "stabilize"]), wound=wound)),
        (2, Attend(**medic, stop=rng.random() < 0.2)),
        (3, Cast(spell=rng.choice(list(FORD.spells)), patient=who, energy=rng.randint(1, 5), caster=other)),
        (2, PsiHeal(patient=who, wound=maybe(str(wound), "superficial"), healer=other, points=maybe(2))),
        (4, PassTime(seconds=rng.choice([0, 5, 60, 200, 3600, 90_000]))),
        (5, CallRest(days=rng.choice([1, 3, 10, 60]), modifier=maybe(-2, 1), character=maybe(who))),
        (7, RollDue(character=who, dice=maybe("10", "25", odds=0.1))),
        (9, Heal(character=who, days=maybe(1, 2))),
        (4, RollForEveryone()),
        (1, StayConscious(character=who)),
        (2, EndFight()),
        (2, StartFight(who=maybe("Ann, Ogre"))),
        (6, NextTurn(round=rng.random() < 0.3)),
        (2, rng.choice([JoinFight(who=who), LeaveFight(who=who)])),
        (4, Hit(target=who, attacker=other, weapon=maybe("Axe", "Bow", odds=0.7), location=maybe(place))),
        (2, MakeCheck(character=who, against=rng.choice(["dx", "ht", "dodge", "Axe", "first aid", "12", "juggling"]))),
        (1, rng.choice([StandUp(character=who), DoNothing(character=who)])),
        (1, Bandage(patient="party")),
        (4, Announce(character=who, text=maybe("> *" * 333))),
        (1, Overrule(character=who)),
        (1, Infect(character=who, wound=wound)),
        (1, Adjust(character=who, wound=wound, points=maybe(0, 3, 12), bleeding=maybe(True, False))),
        (1, Adjust(character=who, wound=wound, modifier=maybe(-4, 2), lasting=maybe("a limp"))),
        (1, Adjust(character=who, impose=maybe("mortal", "unconscious"), lift=maybe("unconscious"))),
        (2, Adjust(character=who, wound=wound, location=maybe(place), move_to=maybe(other))),
        (1, Adjust(character=who, wound=wound, strike=True)),
        (1, Adjust(character=who, give_back=maybe(place), end_exposure=rng.random() < 0.5)),
        (1, EditCharacter(name=who, edits=SheetEdits(st=rng.choice([0, 9, 20]), ht=maybe(0, 11)))),
        (2, Setup(changes={setting: rng.choice(SETTINGS[setting])})),
        (1, SetCell(row=row, column="untreated", modifier=rng.randint(-5, 2), lasting=True, bleeds=maybe("gusher"))),
        (1, rng.choice([
            OpenWard(name="Ward", patients=10**6, convalescence=3, mortality=rng.choice([20, 101])),
            CycleWard(name="Ward", skills=maybe("12 14", odds=0.7)),
            CloseWard(name="Ward"),
        ])),
    ]  # fmt: skip
    for more in (moves_afflictions, moves_damage, moves_remedies):
        weighted += more.moves(rng, who, other)
    return rng.choices([action for _, action in weighted], [weight for weight, _ in weighted])[0]


# Whatever the moves type that a card may give back as it was typed.
TYPED = (
    *NAMES,
    *DAMAGE,
    "Axe Bow Ward juggling spleen everyone limp points bleeding Venom Cramps soon silver moss Combat Reflexes",
)
