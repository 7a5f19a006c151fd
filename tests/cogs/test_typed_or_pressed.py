"""A button and its command are one action: whoever tries either meets the same refusal, question or result."""

import random

import pytest

from bot.engine import planned_attacks, weapon_names
from bot.engine.context import Caller, Request
from bot.engine.results import Asked, Done, Refused
from bot.gateway.buttons import VERBS
from bot.rules import Refusal

CUT = ["/wound target:Ann damage:5 cut final:true location:left arm"]
DEEP = ["/wound target:Ann damage:12 cr final:true"]
CORRODED = ["/character edit name:Ann dr:4", "/wound target:Ann damage:5 cor"]
INFECTED = [*CUT, "/infection start character:Ann wound:1"]
RESTED = [*CUT, "/bandage patient:Ann", "/rest"]
AWAITING = [*RESTED, "/heal character:Ann dice:16"]
SCARRED = [
    "/wound target:Ann damage:6 cut final:true location:left arm",
    "/firstaid patient:Ann skill:12 dice:17",
    "/roll character:Ann dice:15 3",
]
FIGHT = ["/character add name:Orc", "/character equip name:Ann weapons:Sword: 1d cut", "/fight start"]
DUEL = ["/character equip name:Ann weapons:Sword (14): 1d cut", "/character add name:Orc hp:50", "/fight start"]
SWORD, TORSO = weapon_names.tag("Sword"), weapon_names.tag("torso")

# What the GM types first, a button's verb and arguments, and the command that means the same.
TWINS = [
    (DEEP, "roll:{Ann}", "/roll character:Ann"),
    (DEEP, "due", "/roll everyone:true"),
    (RESTED, "heal:{Ann}", "/heal character:Ann"),
    (RESTED, "everyone", "/heal everyone:true"),
    ([], "auto:{Ann}:1", "/character equip name:Ann auto:true"),
    (CORRODED, "mend:{Ann}", "/character equip name:Ann mend:true"),
    (FIGHT, "peace", "/fight end"),
    (FIGHT, "next", "/fight next"),
    ([*FIGHT, "/adjust character:Ann impose:prone"], "stand:{Ann}", "/fight act manoeuvre:stand character:Ann"),
    (FIGHT, f"strike:{{Ann}}:{SWORD}:{{Orc}}:{TORSO}", "/hit attacker:Ann weapon:Sword target:Orc location:torso"),
    (
        [*FIGHT, "/fight next"],
        f"strike:{{Ann}}:{SWORD}:{{Orc}}:{TORSO}",
        "/hit attacker:Ann weapon:Sword target:Orc location:torso",
    ),
    (DUEL, "attack::{fingerprint}", "/attack attacker:Ann target:Orc"),
    ([*DUEL, "/attack attacker:Ann target:Orc"], "again:{fingerprint}", "/attack attacker:Ann target:Orc"),
    (DUEL, "act::defend", "/fight act manoeuvre:defend character:Ann"),
    (
        [*DUEL, "/attack attacker:Ann target:Bob"],
        "defend:{Bob}:1:dodge:1",
        "/roll character:Bob defence:dodge retreat:true",
    ),
    (FIGHT, "wait:60", "/time minutes:1"),
    (CUT, "rest", "/rest"),
    (["/character add name:Orc", "/wound target:Orc damage:99 cr"], "clear", "/character remove dead:true"),
    (["/adjust character:Ann impose:stunned"], "lift:{Ann}:stunned", "/adjust character:Ann lift:stunned"),
    ([], "ignite:{Ann}:ablaze", "/afflict start target:Ann preset:ablaze"),
    (["/afflict start target:Ann preset:ablaze"], "douse:{Ann}", "/afflict douse character:Ann"),
    (
        ["/afflict start target:Ann preset:arsenic hidden:true"],
        "reveal:{Ann}",
        "/afflict announce target:Ann text:Words",
    ),
    (CUT, "bandage:{Ann}", "/bandage patient:Ann"),
    (CUT, "aid:{Ann}:1:{Ann}::", "/firstaid patient:Ann wound:1 medic:Ann"),
    (CUT, "aid:{Ann}:1:{Bob}::", "/firstaid patient:Ann wound:1 medic:Bob"),
    (["/wound target:Ann damage:10 cr final:true", "/roll character:Ann dice:8"], "treat:{Ann}:1:{Bob}:",
     "/surgery patient:Ann procedure:treat wound:1 medic:Bob"),
    (INFECTED, "cauterize:{Ann}:1:{Ann}:", "/surgery patient:Ann procedure:cauterize wound:1 medic:Ann"),
    (INFECTED, "amputate:{Ann}:1:{Bob}:", "/surgery patient:Ann procedure:amputate wound:1 medic:Bob"),
    (
        ["/adjust character:Ann impose:mortal"],
        "stabilize:{Ann}::{Bob}:",
        "/surgery patient:Ann procedure:stabilize medic:Bob",
    ),
    (AWAITING, "announce:{Ann}", "/infection announce character:Ann"),
    (AWAITING, "speak:{Ann}", "/infection announce character:Ann text:Words"),
    (AWAITING, "overrule:{Ann}", "/infection overrule character:Ann"),
    (
        SCARRED,
        "word:{Ann}:1",
        "/adjust character:Ann wound:1 lasting:Words",
    ),
    (CUT, "care:{Ann}:1", "/care patient:Ann"),
    ([*CUT, "/care patient:Ann"], "care:{Ann}:0", "/care patient:Ann stop:true"),
    (["/character add name:Cat player:@ann"], "use:{Cat}", "/character use name:Cat"),
    (["/character add name:Orc"], "hide:{Orc}:1", "/character equip name:Orc hidden:true"),
    ([], "remove:{Ann}", "/character remove name:Ann"),
    (["/adjust character:Ann impose:dead"], "revive:{Ann}", "/adjust character:Ann revive:true"),
    (FIGHT, "muster:{Ann}:0", "/fight leave who:Ann"),
    (["/fight start who:Bob"], "muster:{Ann}:1", "/fight join who:Ann"),
    (["/fight start who:Bob"], "reinforce:{Ann}:1", "/fight join who:Ann"),
    ([], "wound:{Ann}", "/wound target:Ann damage:6 cut location:left arm dr:1 note:Axe"),
    (DUEL, "attack-by:{Ann}", "/attack attacker:Ann target:Orc weapon:Sword location:face modifier:1"),
    (DUEL, "attack-on:{Orc}", "/attack target:Orc location:face"),
    (CUT, "days:{Ann}", "/rest days:3"),
    ([], "fall:{Ann}", "/fall target:Ann yards:3"),
    ([], "check:{Ann}", "/check character:Ann against:dx modifier:-2"),
    ([], "fatigue:{Ann}", "/fatigue character:Ann points:3"),
    (CUT, "potion:{Ann}", "/potion patient:Ann kind:minor wound:1"),
    (CUT, "cast:{Ann}", "/cast patient:Ann spell:major energy:2 wound:1 modifier:1"),
    ([*CUT, "/character edit name:Bob psi:any wound"], "psi:{Ann}", "/psi patient:Ann wound:1 points:2"),
    (CUT, "surgery:{Ann}", "/surgery patient:Ann procedure:amputate location:left arm"),
    ([], "edit:{Ann}", "/character edit name:Ann st:12 armour:torso 4 traits:Fit spells:minor 12 rename:Anna"),
    ([], "equip:{Ann}", "/character equip name:Ann weapons:Axe: 1d cut skills:Stealth 12 speed:6.25 will:13 sm:-1"),
    ([], "body:{Ann}", "/character edit name:Ann body:avian swing:2d"),
    ([], "power:{Ann}", "/character edit name:Ann psi:light only psi_skill:14 empathic:true"),
    ([], "player:{Ann}", "/character edit name:Ann player:@bob"),
    ([], "npc:{Ann}", "/character edit name:Ann npc:true"),
    (CUT, "infect:{Ann}", "/infection start character:Ann wound:1 text:Words"),
    (CUT, "adjust:{Ann}", "/adjust character:Ann wound:1 points:3 location:torso move_to:Bob"),
    ([], "afflict:{Ann}", "/afflict start target:Ann preset:arsenic hidden:true"),
    ([], "condition:{Ann}", "/afflict condition target:Ann condition:drunk lasts:2h"),
    (["/afflict start target:Ann preset:arsenic"], "relieve:{Ann}", "/afflict end target:Ann name:arsenic"),
    ([], "copy:{Ann}", "/character copy name:Ann as:Twin count:2"),
    (CUT, "undo:{latest}", "/undo"),
    ([], "language:pt-BR", "/campaign setup language:pt-BR"),
    ([], "damage:severity", "/campaign setup damage:severity"),
    (INFECTED, "preset:heroic", "/campaign setup preset:heroic"),
]  # fmt: skip
# What goes in the boxes of a verb's form, if it is not one piece of text.
BOXES = {
    "wound": {"damage": "6 cut", "location": "left arm", "dr": "1", "note": "Axe"},
    "attack-by": {"target": ["Orc"], "weapon": ["Sword"], "location": "face", "modifier": "1"},
    "attack-on": {"location": "face"},
    "days": {"days": "3"},
    "fall": {"yards": "3"},
    "check": {"against": "dx", "modifier": "−2"},
    "fatigue": {"fatigue": "3"},
    "potion": {"potion": ["minor"], "wound": ["1"]},
    "cast": {"spell": ["major"], "energy": "2", "wound": ["1"], "modifier": "+1"},
    "psi": {"wound": ["1"], "healed": "2"},
    "surgery": {"procedure": ["amputate"], "part": "left arm"},
    "edit": {"scores": "ST 12", "armour": "torso 4", "traits": "Fit", "spells": "minor 12", "rename": "Anna"},
    "equip": {"weapons": "Axe: 1d cut", "skills": "Stealth 12", "figures": "Basic Speed 6,25, will 13; SM -1"},
    "body": {"body": ["avian"], "swing": "2d"},
    "power": {"reach": ["light only"], "psi-skill": "14", "empathic": ["yes"]},
    "infect": {"wound": ["1"], "announcement": "Words"},
    "adjust": {"wound": ["1"], "points": "3", "place": "torso", "owner": "Bob"},
    "afflict": {"affliction": ["arsenic"], "told": ["hidden"]},
    "condition": {"condition": ["drunk"], "lasts": "2h"},
    "relieve": {"ailment": ["arsenic"]},
    "copy": {"count": "2", "called": "Twin"},
}
# They only show a card, which must be the command's own.
VIEWS = [
    ("prognosis:{Ann}:::0", "/prognosis character:Ann"),
    ("odds:{Ann}:::0", "/prognosis character:Ann"),
    ("status:{Ann}:0", "/status character:Ann"),
    ("infections:0", "/infection list"),
    ("characters:0", "/character list"),
]
NO_COMMAND = {
    "answers a question": {"confirm", "instead", "cancel", "several"},
    "has no command": {"fumble", "conscious", "idle", "winded", "advised"},
    "opens a form, whose boxes are no command's options": {"newcomer", "foes", "paste", "upload"},
    "keeps a panel's choices, which no command does": {"pick", "near", "deal", "caught", "explode"},
    "shows a card and changes nothing": {
        "arm", "aim", "order", "call", "review", "sort", "numbers", "recall", "begin",
        "compare", "people", "manual", "help", "open",
        "history", "party", "wards", "triage", "sheet", "preview", "panel", "blast", "stray", "chances", "sums",
    },
}  # fmt: skip


def verb_of(button):
    return button.partition(":")[0]


def test_every_verb_is_compared_with_its_command_or_said_to_have_none():
    compared = {verb_of(button) for *_, button, _ in TWINS + VIEWS}
    declared = set().union(*NO_COMMAND.values())
    assert not compared & declared
    assert compared | declared == set(VERBS)


async def custom_id(server, button):
    engine = server.env.bot.engine
    ctx = await engine.look(Request(server.guild.id, server.channel.id, Caller(0, manages=True), ""))
    copy = ctx.copy
    if "{fingerprint}" in button:
        button = button.replace(
            "{fingerprint}", planned_attacks.fingerprint(ctx, planned_attacks.for_the_panel(ctx, None))
        )
    (latest,) = await engine.store.history(server.guild.id, 0, 1)
    verb, *args = button.format(latest=latest.key, **{each.name: each.id for each in copy.everyone()}).split(":")
    return ":".join(["sb", verb, "0", *args])


@pytest.fixture
def rehearse(server, monkeypatch):
    """From when it is called, nothing is saved. Each action's ending goes on the list that it gives."""
    endings = []

    async def end(transaction, _, result, commit):
        endings.append(ending(result, commit))
        transaction.result = Refused(None, Refusal("answer-nothing-done"))

    def start():
        monkeypatch.setattr("bot.engine.transactions._Transaction.end", end)
        return endings

    return start


def number_new_characters(monkeypatch):
    ids = random.Random(0)
    monkeypatch.setattr("secrets.token_hex", lambda size: ids.randbytes(size).hex())


def ending(result, commit):
    if isinstance(result, Done):
        return "done", commit.documents, result.record
    if isinstance(result, Asked):
        return "asked", result.question
    return "refused", result.refusal.phrase


@pytest.mark.parametrize(("before", "button", "command"), TWINS, ids=[verb_of(each[1]) for each in TWINS])
async def test_typing_and_pressing_end_alike(server, gm, ann, bob, eve, rehearse, monkeypatch, before, button, command):
    card = await gm.does("/fatigue points:1 character:Bob")  # any message will do to press on
    for line in before:
        await gm.types(line)
    pressed_id = await custom_id(server, button)
    endings = rehearse()
    boxes = BOXES | {"player": {"player": [bob.actor]}}
    kinds = set()
    for person in (gm, ann, bob, eve):
        number_new_characters(monkeypatch)
        await person.types(command)
        typed = endings.pop()
        number_new_characters(monkeypatch)
        shown = await person.holds(card, pressed_id)()
        if getattr(shown, "modal", None):
            await person.fills(shown, **boxes.get(verb_of(button), {"text": "Words"}))
        if endings:
            assert endings.pop() == typed
        else:  # a form does not open for someone who could not send it
            assert typed[0] == "refused" and shown.private
        kinds.add(typed[0])
    assert kinds != {"refused"}, "the scene never lets the action happen"


async def test_a_card_is_shown_to_the_same_people_either_way(server, gm, ann, bob, eve):
    for line in [*INFECTED, "/bandage patient:Ann"]:  # since the odds of bleeding are slow to work out
        card = await gm.does(line)
    for button, command in VIEWS:
        pressed_id = await custom_id(server, button)
        for person in (ann, bob, eve):
            pressed = await person.holds(card, pressed_id)()
            assert pressed.markdown == (await person.types(command)).markdown, button
