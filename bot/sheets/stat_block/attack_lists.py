"""Several attacks in one line: `Axe 12: 2d cut, Reach 1; Revolver, .38 (11): 2d-1 pi`."""

import re
from itertools import pairwise

from bot.sheets.stat_block.attack_words import JOINING, patterns, pieces
from bot.sheets.stat_block.attacks import LONGEST_HEAD, head_and_rest, name_and_level
from bot.sheets.stat_block.words import folded, outside_brackets


def several(text: str, *, typed: bool = False) -> list[str]:
    """A list of attacks, cut where the next name begins. Damage and figures have punctuation of their own.

    In a `typed` list, `; Thrust: 1d imp` is a weapon of that name. In a block it is a mode of the one before.
    """
    cuts = [0]
    for at in outside_brackets(text, ";,."):
        begun = text[cuts[-1] : min(at, cuts[-1] + 2 * LONGEST_HEAD)]
        then = text[at + 1 : at + 2 * LONGEST_HEAD]
        if not begun.strip(";, "):
            cuts[-1] = at + (text[at] != ".")
        elif _ends_attack(begun, text[at], then) or (typed and text[at] == ";" and _names_its_damage(then)):
            cuts.append(at + 1)
    parts = (text[start:end].strip(";, ") for start, end in pairwise([*cuts, len(text)]))
    return [part for part in parts if part]


def _ends_attack(begun: str, sign: str, then: str) -> bool:
    if (sign == "." and then[:1] != " ") or (sign == "," and begun[-1].isdigit() and then[:1].isdigit()):
        return False
    then = then.lstrip(";, ")
    if sign != ";" and not re.search("[:(]|[A-Z]", then):
        return False
    own_head, own_rest = head_and_rest(begun) or ("", "")
    then = then[: next(outside_brackets(then, ";"), len(then))]
    head, rest = head_and_rest(then) or ("", "")
    if sign == ";" and not head:
        return not own_rest  # neither is an attack, or the first is none
    if not head or (sign != ";" and (". " in head or not own_rest)):
        return False
    named = name_and_level(head)
    colon = then[len(head) :].lstrip().startswith(":")
    first = pieces(named.name if named.level else then[:60])[:1]
    if not first or first[0].kind in ("stat", "damage", "link", "or", "plus"):
        return colon and named.level is not None and not is_stat(head)
    if named.level is not None or sign == ".":
        return named.level is not None and (colon or not is_stat(head))
    if all(piece.kind in JOINING for piece in pieces(head)):
        return False
    if rest.startswith("(") and not colon:  # under a name of their own, these are its modes
        return own_rest.startswith("(") or not own_head
    return colon or (head[0].isupper() and len(head.split()) <= 3)


def _names_its_damage(text: str) -> bool:
    name, _, rest = text.partition(";")[0].partition(":")
    is_link = any(piece.kind == "link" for piece in pieces(name))
    first = pieces(rest.strip())[:1]
    return name.strip().isalpha() and not is_link and any(piece.kind == "damage" for piece in first)


def is_stat(text: str) -> bool:
    return any(pattern.match(folded(text[:LONGEST_HEAD])) for _, pattern in patterns().stats)
