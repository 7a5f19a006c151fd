"""GCA5 saves. Paths are spelled out, because the file also lists library traits that the character lacks."""

import csv
from xml.etree.ElementTree import Element

from bot.rules.model.refusal import Refusal
from bot.sheets.armour import Armour
from bot.sheets.draft import Draft, Levels
from bot.sheets.limits import limited
from bot.sheets.names import Trait
from bot.sheets.values import dice, text, whole
from bot.text import Phrase, term

_TRAIT_LISTS = ("advantages", "perks", "disadvantages", "quirks", "features")
_GROUP_ROWS = {"head", "full suit", "all", "skin"}


def read(root: Element) -> Draft:
    characters = root.findall("character")
    if not characters:
        raise Refusal("sheet-gca5-empty")
    character = characters[0]
    scores = {
        text(trait.findtext("name")).casefold(): whole(trait.findtext("score"))
        for trait in character.iterfind("traits/attributes/trait")
    }
    draft = Draft(
        format="GCA5",
        name=text(character.findtext("name")),
        st=scores.get("st"),
        iq=scores.get("iq"),
        ht=scores.get("ht"),
        hp=scores.get("hit points"),
        fp=scores.get("fatigue points"),
        striking_st=scores.get("striking st", scores.get("st")),
        body_plan=text(character.findtext("bodytype")),
        armour=_armour(character, scores.get("dr") or 0),
        skills=_levels(character, "skills"),
        spells=_levels(character, "spells"),
        traits=[_trait(trait) for kind in _TRAIT_LISTS for trait in _listed(character, kind)],
    )
    draft.thrust, draft.swing = _damage(character, draft.striking_st or 0)
    if scores.get("dr"):
        draft.estimated.append(term("score", "DR"))
        draft.notes.append(Phrase("sheet-dr-attribute"))
    if len(characters) > 1:
        draft.notes.append(Phrase("sheet-several-characters", count=len(characters)))
    return draft


def _listed(character: Element, kind: str) -> list[Element]:
    return limited(character.iterfind(f"traits/{kind}/trait"))


def _levels(character: Element, kind: str) -> Levels:
    return [(text(trait.findtext("name")), whole(trait.findtext("level"))) for trait in _listed(character, kind)]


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


def _armour(character: Element, natural: int) -> Armour:
    armour = Armour()
    for item in limited(character.iterfind("body/bodyitem")):
        name = text(item.findtext("name"))
        figure = text(item.findtext("dr"))
        # A hidden row at 0 is unused, and must not undo the row that covers it: Vitals under Torso.
        unused = whole(item.findtext("display")) == 0 and figure in ("", "0")
        if not unused and name.casefold() not in _GROUP_ROWS:
            armour.cover(name, armour.written(figure, natural))
    return armour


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
