"""Fantasy Grounds exports of PCs and NPCs, and Foundry's, which have the same shape."""

import re
from dataclasses import replace
from xml.etree.ElementTree import Element

from bot.rules.model.sheet import EVERYWHERE
from bot.sheets import ablation, names
from bot.sheets.anatomy import Anatomy
from bot.sheets.draft import Draft
from bot.sheets.limits import limited
from bot.sheets.locations import FileLocation, read_totals
from bot.sheets.modes import SHIELD, Mode, is_bare
from bot.sheets.names import Trait
from bot.sheets.skills import Learned
from bot.sheets.values import MAX_TEXT, dice, text, whole
from bot.sheets.weapon_damage import arm_in
from bot.text import Phrase, term

_LISTED_TRAIT = re.compile(r"(?:[^(\[,;]|\([^()]*\)|\[[^\[\]]*\])+(?:, ?very\b(?= ?(?:$|[\[,;])))?", re.IGNORECASE)
_GROUP_ROWS = ("full suit", "all", "skin")
_MOST_UNTRAINED = 2  # over half of DX, with Combat Reflexes
_MAX_DESCRIPTION = 20 * MAX_TEXT


def read(character: Element, label: str) -> Draft:
    def score(name: str) -> int | None:
        return whole(character.findtext(f"attributes/{name}"))

    # An NPC has one list, in which only the healing spells can be told from skills.
    abilities = _learned(character, "abilitieslist")
    draft = Draft(
        format=label,
        name=_name(character),
        st=score("strength"),
        dx=score("dexterity"),
        iq=score("intelligence"),
        ht=score("health"),
        hp=score("hitpoints"),
        fp=score("fatiguepoints"),
        current_hp=score("hps"),
        weapons=_modes(character, "melee") + _modes(character, "ranged"),
        thrust=dice(character.findtext("attributes/thrust")),
        swing=dice(character.findtext("attributes/swing")),
        anatomy=_anatomy(character),
        skills=[each for each in _learned(character, "skilllist") + abilities if not names.spell(each.name)],
        spells=_learned(character, "spelllist") + [each for each in abilities if names.spell(each.name)],
        traits=_described(character) if character.tag == "npc" else _listed(character),
    )
    _secondary(draft, character)
    _defences(draft, character)
    _wear(draft, character)
    return draft


def _secondary(draft: Draft, character: Element) -> None:
    draft.speed = draft.exact("speed", character.findtext("attributes/basicspeed"))
    draft.move = draft.whole("move", character.findtext("attributes/move"))
    if draft.move is None:
        draft.move = draft.whole("move", character.findtext("attributes/basicmove"))
    draft.will = draft.whole("will", character.findtext("attributes/will"))
    draft.per = draft.whole("per", character.findtext("attributes/perception"))
    draft.sm = draft.whole("sm", character.findtext("*/sizemodifier"))


def _defences(draft: Draft, character: Element) -> None:
    """GCA gives everyone a Block from DX, shield or no shield."""
    draft.dodge = draft.whole("dodge", character.findtext("combat/dodge"))
    draft.parry = draft.whole("parry", text(character.findtext("combat/parry")).rstrip("FU"))
    block = draft.whole("block", character.findtext("combat/block"))
    shielded = any(SHIELD.search(mode.weapon) for mode in draft.weapons)
    if block and (shielded or block > (draft.dx or 0) // 2 + _MOST_UNTRAINED):
        draft.block = block


def _name(item: Element) -> str:
    return text(item.findtext("name"))


def _learned(character: Element, listing: str) -> list[Learned]:
    return [
        Learned(
            _name(item), whole(item.findtext("level")), text(item.findtext("type") or item.findtext("relativelevel"))
        )
        for item in limited(character.iterfind(f"abilities/{listing}/*"))
    ]


def _modes(character: Element, reach: str) -> list[Mode]:
    weapons = character.iterfind(f"combat/{reach}combatlist/*")
    return limited(
        _mode(weapon, mode, reach == "ranged") for weapon in weapons for mode in weapon.iterfind(f"{reach}modelist/*")
    )


def _mode(weapon: Element, element: Element, ranged: bool) -> Mode:
    def figure(name: str) -> str:
        return text(element.findtext(name))

    mode = Mode(
        weapon=_name(weapon),
        usage=_name(element),
        damage=figure("damage"),
        level=whole(figure("level")),
        ranged=ranged,
        notes=figure("notes") or text(" ".join(_notes(weapon))),
        reach=figure("reach"),
        parry=figure("parry"),
        block=figure("block"),
        acc=figure("acc"),
        range=figure("range"),
        rof=figure("rof"),
        rcl=figure("rcl"),
        bulk=figure("bulk") or text(weapon.findtext("bulk")),
        shots=figure("shots"),
    )
    formula = figure("unmodifieddamage")
    return replace(mode, arm=arm_in(formula) if formula else _likely_arm(mode))


def _likely_arm(mode: Mode) -> str:
    """Only an export for Foundry keeps the formula. A wrong guess gives the same dice until the arm changes."""
    kind = re.search(r"(?<![a-z])(?:cr|cut|imp|pi)(?![a-z])", mode.damage)
    by_st = mode.range.startswith(("x", "×")) or mode.shots.startswith("T")
    if kind is None or (mode.ranged and not by_st):
        return ""
    if re.search(r"(?i)\bsw[iu]ng", mode.usage):
        return "sw"
    pointed = kind[0] == "imp" or (kind[0] == "pi" and not mode.ranged)
    if pointed or is_bare(mode) or re.search(r"(?i)\b(?:thrust|bash)", mode.usage):
        return "thr"
    return "sw"


def _listed(character: Element) -> list[Trait]:
    return [
        Trait(text(item.findtext("name")), notes=text(" ".join(_notes(item))))
        for listing in ("adslist", "disadslist", "perkslist", "quirkslist")
        for item in limited(character.iterfind(f"traits/{listing}/*"))
    ]


def _notes(item: Element) -> list[str]:
    """Without the page reference, whose number could pass for a bonus."""
    paragraphs = (paragraph for notes in item if notes.tag in ("text", "notes") for paragraph in notes.itertext())
    return [paragraph.partition("Page Ref")[0] for paragraph in paragraphs]


def _described(npc: Element) -> list[Trait]:
    """An NPC's traits are one text, whose lines end in a literal backslash and r."""
    description = "\n".join(part for found in npc.iterfind("traits/description") for part in found.itertext())
    lines = re.split(r"\\r|\n", description[:_MAX_DESCRIPTION])
    lines = [re.sub(r"(?i)^(?:(?:dis)?advantages|traits|perks|quirks):", "", text(line)) for line in lines]
    return [Trait(name.strip()) for line in lines for name in _LISTED_TRAIT.findall(line)]


def _anatomy(character: Element) -> Anatomy:
    """Only an export for Foundry names the plan, or gives a location's rolls."""
    locations = [
        FileLocation(name, totals=read_totals(text(item.findtext("roll"))))
        for item in limited(character.iterfind("combat/protectionlist/*"))
        if (name := text(item.findtext("location"))) and name.casefold() not in _GROUP_ROWS
    ]
    tabled = any(location.totals for location in locations)
    if tabled:  # an export may leave out the places that are never rolled
        locations += [FileLocation("eyes"), FileLocation("vitals")]
    return Anatomy(text(character.findtext(".//bodyplan")), locations, tabled)


def _wear(draft: Draft, character: Element) -> None:
    armour = draft.armour
    for item in limited(character.iterfind("combat/protectionlist/*")):
        if location := text(item.findtext("location")):
            armour.cover(location, armour.written(item.findtext("dr")))
    for gear in limited(character.iterfind("inventorylist/*")):
        notes = [part for found in gear.iterfind("notes") for part in found.itertext()]
        if ablation.said_of(_name(gear), *notes):
            armour.ablative_gear.append(_name(gear))
    torso = armour.written(character.findtext("combat/dr"))
    if armour.places or armour.stand_ins:
        armour.stand_ins.setdefault("torso", torso)
    elif torso.general:
        armour.places[EVERYWHERE] = torso
        draft.estimated.append(term("score", "DR"))
        draft.notes.append(Phrase("sheet-one-dr"))
