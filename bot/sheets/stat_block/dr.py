"""DR as a block gives it: `2`, `4/2*`, `3 (Tough Skin)`, `4 (torso), 2 (limbs)`, `2 (5 on the skull)`."""

import re
from dataclasses import dataclass, field

from bot.rules.model.body import places
from bot.rules.model.body.bodies import Body
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import EVERYWHERE
from bot.rules.model.written_dr import read_dr
from bot.sheets import names
from bot.sheets.draft import Draft
from bot.sheets.stat_block.words import any_of, folded, items, trimmed, word
from bot.text import Phrase
from bot.text.meanings import any_word

LAYER = r"[0-9]{1,5}\*?(?: ?/ ?[0-9]{1,5}\*?){0,2}"
_FIGURE = re.compile(rf"(?<![\w+-]){LAYER}(?: ?\+ ?{LAYER}){{0,3}}(?![\w%])")
_ASIDE = re.compile(r"\(([^()]*)\)")
_LONGEST = 1000
_LIMBS = ("arms", "legs")


@dataclass(slots=True)
class BlockDr:
    """`figures` are as written, by place or `all`. `remarks` are the words that name no place."""

    figures: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


def fill(draft: Draft, given: list[str], body: Body) -> list[str]:
    """Gives what was not understood. DR among the traits is in the block's own figure already, unless it is limited."""
    natural = sum(trait.general_dr for trait in draft.traits if not trait.limit)
    limited = sum(trait.general_dr for trait in draft.traits if trait.limit)
    text = "\n".join(given)
    found = BlockDr()
    for line in text[:_LONGEST].splitlines():
        _read_line(line, body, found)
    if not found.figures and not natural:
        draft.notes.append(Phrase("block-no-dr"))
    for place, figure in ({EVERYWHERE: str(natural)} | found.figures).items():
        bone = 0 if place == EVERYWHERE else body.own_dr(place)
        draft.armour.cover_places([place], draft.armour.written(figure, bone + limited))
    unread = []
    for remark in filter(None, [*found.remarks, text[_LONGEST:]]):
        kind = names.Trait("Damage Resistance", options=remark)
        draft.traits.append(kind)
        if not names.traits([kind.in_english()], []) or _FIGURE.search(re.sub("(?i)hardened [1-6]", "", remark)):
            unread.append(f"DR … {remark}")
    return unread


def _read_line(text: str, body: Body, found: BlockDr) -> None:
    if re.match(r" ?[0-9]+,[0-9]", text):  # a list of places that it does not name
        found.remarks.append(text)
        return
    for item in _items(text):
        if "+" in item and EVERYWHERE not in found.figures and not read_dr(item).unread:
            found.figures[EVERYWHERE] = item  # layers, each with a note of its own
        else:
            _read_with_asides(item, body, found)


def _read_with_asides(item: str, body: Body, found: BlockDr) -> None:
    """Brackets may hold the item's places, the kind of its armour, or figures for other places."""
    asides = [aside for aside in _ASIDE.findall(item) if _FIGURE.search(aside) or not places_in(aside, body)]
    outer = _ASIDE.sub(lambda aside: " " if aside[1] in asides else f" {aside[1]} ", item)
    covered = _read(outer.strip(), body, found)
    for aside in asides:
        if covered and EVERYWHERE not in covered and not read_dr(f"1 ({aside})").unread:
            found.figures |= {place: f"{found.figures[place]} ({aside})" for place in covered}
            continue
        for part in _items(aside):
            _read(part, body, found, aside=True)


def _items(text: str) -> list[str]:
    """`2 on arms, legs` is one item, and so is `arms, legs 2`."""
    found: list[str] = []
    for item in items(re.sub(r"(?<=\)) (?=[0-9])", ", ", text)):
        if found and not (_FIGURE.search(item) and _FIGURE.search(found[-1])):
            found[-1] += f", {item}"
        else:
            found.append(item)
    return found


def _read(item: str, body: Body, found: BlockDr, aside: bool = False) -> list[str]:
    """Gives the places that it covers."""
    figure = _FIGURE.search(item)
    covered = places_in(item.replace(figure[0], " ", 1), body) if figure else None
    if figure and covered is None and not aside and not found.figures and not figure.start():
        found.figures[EVERYWHERE] = figure[0]
        found.remarks.append(trimmed(item[figure.end() :]))
    elif figure is None or covered is None or (EVERYWHERE in covered and EVERYWHERE in found.figures):
        found.remarks += filter(None, [trimmed(item)])
    else:
        found.figures |= dict.fromkeys(covered, figure[0])
        return covered
    return []


def places_in(text: str, body: Body) -> list[str] | None:
    """None unless every word is understood."""
    plain = re.sub(rf"{word('only')}|\b{any_of('score', 'dr')}\b|:", " ", folded(text[:200])).strip(" ,.")
    if not plain or re.fullmatch(word("elsewhere"), plain):
        return [EVERYWHERE]
    found: list[str] = []
    for name in filter(None, map(str.strip, re.split(rf"[,&/]|\b{any_word('and')}\b", plain))):
        for each in _LIMBS if re.fullmatch(word("limbs"), name) else (name,):
            try:
                named = places.named(body, each).places
            except Refusal:
                return None
            if re.fullmatch(word("side-of-torso"), each) and list(named) == ["torso"]:
                return None  # a soft belly is not a soft torso
            helmeted = [inner for place in named if body.role(place) == "head" for inner in body.children(place)]
            found += [place for place in helmeted if body.role(place) in ("skull", "face")] or named
    return found
