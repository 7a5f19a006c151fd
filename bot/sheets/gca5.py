"""GCA5 saves. Paths are spelled out, because the file also lists library traits that the character lacks."""

import csv
import re
from xml.etree.ElementTree import Element

from bot.rules.model.dr import stacked
from bot.rules.model.refusal import Refusal
from bot.rules.model.written_dr import read_dr
from bot.sheets import ablation, carried_weight
from bot.sheets.anatomy import Anatomy
from bot.sheets.armour import FileArmour
from bot.sheets.draft import Draft
from bot.sheets.limits import limited
from bot.sheets.locations import FileLocation, read_totals
from bot.sheets.modes import Mode, defence
from bot.sheets.names import Trait
from bot.sheets.skills import Learned
from bot.sheets.values import dice, text, whole
from bot.sheets.weapon_damage import arm_in
from bot.text import Phrase, term

_TRAIT_LISTS = ("advantages", "perks", "disadvantages", "quirks", "features")
_ARMED_LISTS = ("equipment", *_TRAIT_LISTS, "skills", "spells", "attributes")
_GROUP_ROWS = {"head", "full suit", "all", "skin"}


def read(root: Element) -> Draft:
    characters = root.findall("character")
    if not characters:
        raise Refusal("sheet-gca5-empty")
    character = characters[0]
    stored = {
        text(trait.findtext("name")).casefold(): trait.findtext("score")
        for trait in character.iterfind("traits/attributes/trait")
    }
    scores = {name: whole(score) for name, score in stored.items()}
    draft = Draft(
        format="GCA5",
        name=text(character.findtext("name")),
        st=scores.get("st"),
        dx=scores.get("dx"),
        iq=scores.get("iq"),
        ht=scores.get("ht"),
        hp=scores.get("hit points"),
        fp=scores.get("fatigue points"),
        parry=whole(character.findtext("basicdefense/parryscore")),
        block=_block(character),
        weapons=_modes(character),
        striking_st=scores.get("striking st", scores.get("st")),
        anatomy=_anatomy(character),
        armour=_armour(character, scores.get("dr") or 0),
        skills=[_skill(trait) for trait in _listed(character, "skills")],
        spells=[_skill(trait) for trait in _listed(character, "spells")],
        traits=[_trait(trait) for kind in _TRAIT_LISTS for trait in _listed(character, kind)],
    )
    draft.speed = draft.exact("speed", stored.get("basic speed"))
    draft.will = draft.whole("will", stored.get("will"))
    draft.per = draft.whole("per", stored.get("perception"))
    draft.sm = draft.whole("sm", stored.get("size modifier"))
    draft.thrust, draft.swing = _damage(character, draft.striking_st or 0)
    encumbrance = min(abs(scores.get("encumbrance penalty") or 0), carried_weight.HEAVIEST)
    if (move := draft.whole("move", stored.get("basic move"))) is not None:
        draft.move = carried_weight.move_under(encumbrance, move)
    if (dodge := draft.whole("dodge", stored.get("dodge"))) is not None:
        draft.dodge = max(dodge - encumbrance, 1)
    if scores.get("dr"):
        draft.estimated.append(term("score", "DR"))
        draft.notes.append(Phrase("sheet-dr-attribute"))
    if len(characters) > 1:
        draft.notes.append(Phrase("sheet-several-characters", count=len(characters)))
    return draft


def _listed(character: Element, kind: str) -> list[Element]:
    return limited(character.iterfind(f"traits/{kind}/trait"))


def _skill(trait: Element) -> Learned:
    kind = text(trait.findtext("type"))
    # A technique's type names no attribute.
    basis = text(trait.findtext("stepoff")) if kind.casefold().startswith("tech") else kind
    return Learned(text(trait.findtext("name")), whole(trait.findtext("level")), basis, text(trait.findtext("nameext")))


def _loadout(character: Element) -> Element | None:
    """The set of gear in use, if the character has several."""
    current = text(character.findtext("currentloadout"))
    loadouts = limited(character.iterfind("loadouts/loadout"))
    return next((loadout for loadout in loadouts if current and text(loadout.findtext("name")) == current), None)


def _left_behind(character: Element) -> set[str]:
    """The keys of the gear that only other loadouts have. Gear that is in none is taken to be carried."""
    loadout = _loadout(character)
    if loadout is None:
        return set()
    packed = {item.get("idkey", "") for item in character.iterfind("loadouts/loadout/items/item")}
    return packed - {item.get("idkey", "") for item in loadout.iterfind("items/item")}


def _at_hand(character: Element) -> list[Element]:
    owners = [trait for kind in _ARMED_LISTS for trait in _listed(character, kind)]
    left_behind = _left_behind(character)
    return [trait for trait in owners if whole(trait.findtext("count")) != 0 and trait.get("idkey") not in left_behind]


def _modes(character: Element) -> list[Mode]:
    """Attack modes also count uses and charges, and those have no damage."""
    return limited(
        _mode(trait, mode)
        for trait in _at_hand(character)
        for mode in trait.iterfind("attackmodes/attackmode")
        if text(mode.findtext("chardamage"))
    )


def _skill_used(mode: Element) -> str:
    """From `"SK:Broadsword"-2`."""
    found = re.match(r'"SK:([^"]+)"|SK:(.+?)(?:[+-][0-9]+)?$', text(mode.findtext("charskillused")))
    return (found[1] or found[2]) if found else ""


def _block(character: Element) -> int | None:
    """GCA gives everyone a Block from DX, shield or no shield."""
    levels = {
        _skill(trait).title.casefold(): whole(next((each.text for each in trait.iter("blocklevel")), None))
        for trait in _listed(character, "skills")
    }
    chosen = whole(character.findtext("basicdefense/blockscore"))
    blocks = []
    for trait in _at_hand(character):
        if bonus := whole(next((each.text for each in trait.iter("chardb")), None)):
            used = (_skill_used(mode).casefold() for mode in trait.iterfind("attackmodes/attackmode"))
            blocks += [level + bonus for skill in used if (level := levels.get(skill))] or [chosen or 0]
    if text(character.findtext("basicdefense/blockusing")).casefold() not in ("dx", ""):
        blocks.append(chosen or 0)
    return max(blocks, default=None)


def _mode(trait: Element, mode: Element) -> Mode:
    name = text(trait.findtext("name"))
    if extension := text(trait.findtext("nameext")):
        name = f"{name} ({extension})"
    roll = text(mode.findtext("chardamage"))
    divisor = text(mode.findtext("chararmordivisor")).strip("()")
    if divisor not in ("", "1"):
        roll = f"{roll}({divisor})"
    damage = f"{roll} {text(mode.findtext('chardamtype'))}".strip()

    def figure(name: str) -> str:
        return text(mode.findtext(f"char{name}") or mode.findtext(name))

    most = text(mode.findtext("charrangemax"))
    score = text(mode.findtext("charparryscore"))
    _, letters = defence(figure("parry")) or (0, "")
    return Mode(
        weapon=name,
        usage=text(mode.findtext("name")),
        damage=damage,
        level=whole(mode.findtext("charskillscore")),
        ranged=bool(most),
        arm=arm_in(text(mode.findtext("damage"))),
        notes=text(mode.findtext("notes")),
        skill=_skill_used(mode),
        reach=figure("reach"),
        parry=score + letters if score.isdecimal() else score,
        block=text(mode.findtext("charblockscore")),
        acc=figure("acc"),
        range=f"{text(mode.findtext('charrangehalfdam'))}/{most}".removeprefix("/"),
        rof=figure("rof"),
        rcl=figure("rcl"),
        bulk=figure("bulk"),
        shots=figure("shots"),
    )


def _trait(trait: Element) -> Trait:
    name = text(trait.findtext("name"))
    extension = text(trait.findtext("nameext"))
    level = whole(trait.findtext("level"))
    options = [_titled(modifier) for modifier in trait.iterfind("modifiers/modifier")]
    level_names = next(csv.reader([text(trait.findtext("calcs/levelnames"))], skipinitialspace=True))
    # A named level is a choice, such as Very Fit or Very Common, and not an amount.
    if level and 0 < level <= len(level_names) and not level_names[level - 1].isdigit():
        extension = f"{extension} {level_names[level - 1]}".strip()
        if name.casefold().startswith("resistant"):
            level = None
    return Trait(f"{name} ({extension})" if extension else name, level, "; ".join(options))


def _titled(modifier: Element) -> str:
    return f"{text(modifier.findtext('name'))} {text(modifier.findtext('nameext'))}"


def _anatomy(character: Element) -> Anatomy:
    """The table gives the places. `body` is a list of armour, with rows for groups and for places not in use."""
    locations = [
        FileLocation(text(line.findtext("location")), totals=read_totals(text(line.findtext("roll"))))
        for line in limited(character.iterfind("hitlocationtable/hitlocationline"))
    ]
    name = text(character.findtext("bodytype")) or text(character.findtext("hitlocationtable/name"))
    return Anatomy(name, locations, tabled=True)


def _armour(character: Element, natural: int) -> FileArmour:
    armour = FileArmour()
    loadout = _loadout(character)
    worn = [] if loadout is None else limited(loadout.iterfind("body/bodyitem"))
    for item in worn or limited(character.iterfind("body/bodyitem")):
        name = text(item.findtext("name"))
        figure = text(item.findtext("dr"))
        # A hidden row at 0 is unused, and must not undo the row that covers it: Vitals under Torso.
        unused = whole(item.findtext("display")) == 0 and figure in ("", "0")
        if not unused and name.casefold() not in _GROUP_ROWS:
            armour.cover(name, armour.written(figure, natural))
    equipment = set(_listed(character, "equipment"))
    for gear in _at_hand(character):
        if gear in equipment:
            _note_ablation(armour, gear)
    return armour


def _note_ablation(armour: FileArmour, gear: Element) -> None:
    trait = _trait(gear)
    kind = ablation.said_of(trait.name, trait.options, text(gear.findtext("ref/notes")))
    if kind is None:
        return
    dr = stacked(read_dr(text(gear.findtext("armordata/chardr") or gear.findtext("armordata/dr"))).layers).general
    location = text(gear.findtext("armordata/location"))
    if dr and location:
        armour.ablative += [ablation.AblativePiece(kind, dr, name) for name in location.split(",")]
    else:
        armour.ablative_gear.append(trait.name)


def _damage(character: Element, st: int) -> tuple[str | None, str | None]:
    """From the file's own table, which follows the campaign's rules. Past its end there is only a formula."""
    table = {whole(line.findtext("st")) or 0: line for line in character.iterfind("basicdamages/basicdamage")}
    found = max((score for score in table if 0 < score <= st), default=None)
    if found is None or st > max(table):
        return None, None
    return _dice(table[found], "th"), _dice(table[found], "sw")


def _dice(line: Element, kind: str) -> str | None:
    count = text(line.findtext(f"{kind}base"))
    adds = whole(line.findtext(f"{kind}add")) or 0
    return dice(f"{count}d{adds:+}")
