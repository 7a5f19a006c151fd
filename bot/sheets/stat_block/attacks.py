"""An attack as a stat block writes it: `Sabre (12): 1d+1 cut or 1d imp. Reach 1.`"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, takewhile

from bot.rules.injury.damage import kept_damage, parse_damage
from bot.rules.model.refusal import is_allowed
from bot.rules.model.sheet import MAX_LEVEL, Weapon
from bot.sheets.stat_block.attack_words import JOINING, Piece, in_notation, patterns, pieces
from bot.sheets.stat_block.weapon_stats import range_is_sound, weapons_of
from bot.sheets.stat_block.words import ENDS, any_of, folded, outside_brackets, says, trimmed

MAX_LENGTH = 1000  # of one attack's text; the rest is left out
MAX_MODES = 8
LONGEST_HEAD = 120
_BY_MUSCLE = ("cr", "cut", "imp")
_IN_A_NAME = re.compile(r"(?:\b[A-Z]{3}-[0-9]+|\([0-9]+ [^\W\d]+\))$")  # MAC-10, Pistol (9 mm)


@dataclass(slots=True)
class WrittenAttack:
    """`modes` have the block's own word for each, if it has one. `left_out` is whatever was not understood."""

    name: str
    level: int | None = None
    skill: str | None = None
    modes: list[tuple[str, Weapon]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    runs_on: bool = False  # a word that was left out touches the damage, and so may be a slip in it
    drops_damage: bool = False  # dice were left out


@dataclass(slots=True)
class _WrittenMode:
    damage: str
    usage: str = ""
    stats: dict[str, str] = field(default_factory=dict)


def head_and_rest(text: str) -> tuple[str, str] | None:
    """A name ends at its colon or, with none, where the damage begins. A weapon's figure ends it sooner."""
    head, rest = _parted(text) or ("", "")
    figures = (each for each in patterns().after_name.finditer(folded(head)) if _is_outside(head, each.start()))
    if figure := next(figures, None):
        return head[: figure.start()], text.lstrip()[figure.end() :]
    return (head, rest) if head or rest else None


def _is_outside(text: str, at: int) -> bool:
    return text.count("(", 0, at) <= text.count(")", 0, at)


def _parted(text: str) -> tuple[str, str] | None:
    start = text[:LONGEST_HEAD]
    plain = folded(start)
    damage = next((each.start() for each in patterns().rolled.finditer(plain) if _deals(text, each.start())), 0)
    colon = next(outside_brackets(start, ":"), 0)
    if colon and not (damage and patterns().typed.search(plain, damage, colon)):
        return text[:colon].strip(), text[colon + 1 :].strip()
    if not damage:
        return None
    if not _is_outside(start, damage):
        damage = start.rindex("(", 0, damage)
    elif label := re.search(rf"(?<=\S) {any_of('score', 'damage')} $", plain[:damage]):
        return text[: label.start()].strip(" ,.-="), text[damage:]
    return text[:damage].strip(" ,.-="), text[damage:]


def _deals(text: str, at: int) -> bool:
    """Whether damage begins here: in `Spear thrust (12) 1d imp` the thrust is part of a name."""
    return at > 0 and not re.match(r"[^\W\d]+ (?:\(?[0-9]{1,2}\)? |[A-Z])", text[at : at + 30])


def name_and_level(head: str) -> WrittenAttack:
    """`Axe (12)`, `Axe 12`, `Axe (Axe/Mace-12)`. A number that no skill could be is part of the name."""
    level = rf"(?:{any_of('stat', 'level')}{ENDS}[ :]{{0,2}})?"
    plain = folded(head)
    found = (
        re.search(rf"[(\[]{level}(?P<level>[0-9]{{1,2}})(?P<more>(?:[ ,;/][^()]*)?)[)\]]$", plain)
        or re.search(r"\((?P<skill>[^()0-9]+(?:\([^()]*\))?)[ -](?P<level>[0-9]{1,2})\)$", plain)
        or re.search(rf"(?:,? (?:- )?{level}|(?<=[a-z]{{3}}|..\))-)(?P<level>[0-9]{{1,2}})$", plain)
    )
    if not found or not found.start() or int(found["level"]) > MAX_LEVEL or _IN_A_NAME.search(head):
        return WrittenAttack(head)
    attack = WrittenAttack(head[: found.start()].strip(" ,-"), int(found["level"]))
    if found.groupdict().get("skill"):
        attack.skill = head[slice(*found.span("skill"))].strip(" -")
    if found.groupdict().get("more"):
        attack.left_out.append(trimmed(head[slice(*found.span("more"))]))
    return attack


def read_attack(text: str) -> WrittenAttack | None:
    """None unless it has a name and damage."""
    text = " ".join(text.split())
    head, rest = head_and_rest(text) or ("", "")
    return read_modes(name_and_level(head), rest) if head else None


def read_modes(attack: WrittenAttack, text: str) -> WrittenAttack | None:
    """Fills in an attack from what follows its name."""
    beyond = text[MAX_LENGTH:]
    text = in_notation(text[:MAX_LENGTH])
    found = pieces(text)
    reader = _Reader(found, levelled=attack.level is not None)
    if not reader.modes:
        return None
    for mode in reader.modes:
        if says(text, "large-area") and "@" not in mode.damage and "+ " not in mode.damage:
            mode.damage += " @large area"
        for damage in _by_type(mode.damage):
            attack.modes += weapons_of(attack.name, mode.usage, damage, attack.level, mode.stats)
    if any(weapon.reach for _, weapon in attack.modes):
        attack.modes = [(usage, _thrown_if_it_can_be(weapon)) for usage, weapon in attack.modes]
    attack.left_out += [*_left_out(text, found, reader.used), *filter(None, [beyond])]
    attack.drops_damage = any(piece.kind == "damage" and at not in reader.used for at, piece in enumerate(found))
    attack.runs_on = any(
        first.kind == "damage" and then.kind == "word" and not first.bracketed for first, then in pairwise(found)
    )
    return attack


def _thrown_if_it_can_be(weapon: Weapon) -> Weapon:
    """Of a weapon that is used in hand too."""
    return replace(weapon, thrown=True) if weapon.ranged and parse_damage(weapon.damage).type in _BY_MUSCLE else weapon


def _by_type(damage: str) -> list[str]:
    """`cut/imp` is a choice of two blows."""
    others = patterns().other_types.search(folded(damage))
    if others is None:
        return [kept_damage(damage)]
    first = damage[: others.start()]
    amount = re.sub(r"[^\W\d]+[-+]*$", "", first)
    choices = [first, *(amount + kind.strip() for kind in damage[slice(*others.span())].split("/")[1:])]
    return [kept_damage(choice + damage[others.end() :]) for choice in choices]


def _left_out(text: str, found: list[Piece], used: set[int]) -> Iterator[str]:
    for taken, run in groupby(enumerate(found), key=lambda each: each[0] in used):
        rest = [piece for _, piece in run]
        telling = [at for at, piece in enumerate(rest) if piece.kind not in JOINING]
        if taken or not telling:
            continue
        clause = takewhile(lambda piece: piece.kind != "punctuation", rest[telling[-1] :])
        yield trimmed(text[rest[0].start : [*clause][-1].end])


class _Reader:
    """Sorts the pieces into modes. `used` has the indexes of those that it understood."""

    def __init__(self, found: list[Piece], levelled: bool) -> None:
        self.modes: list[_WrittenMode] = []
        self.used: set[int] = set()
        self._found = found
        self._levelled = levelled
        self._sharing: list[_WrittenMode] = []  # the modes that the next figures belong to
        self._ahead: dict[str, str] = {}  # figures that came before their damage
        self._since = 0  # the first piece after the last that was understood
        telling = [piece.kind for piece in found if piece.kind in ("stat", "damage")]
        self._stats_lead = telling[:1] == ["stat"] and telling[-1:] == ["damage"]
        for index, piece in enumerate(found):
            if (piece.kind == "damage" and self._take_damage(index)) or (
                piece.kind == "stat" and self._take_stat(index)
            ):
                self.used.add(index)
                self._since = index + 1
        self._take_last_word()
        self._share()

    def _gap(self, index: int) -> list[Piece]:
        since = (self._found[at] for at in range(self._since, index) if at not in self.used)
        return [piece for piece in since if piece.kind != "remark"]

    def _take_stat(self, index: int) -> bool:
        piece = self._found[index]
        gap = self._gap(index)
        # The ST in `Binding ST 25` is part of a sentence.
        if piece.stat in ("unused", "level", "max") and gap and gap[-1].kind == "word":
            return False
        if piece.stat == "level" and self._levelled:
            return False
        if piece.stat == "max" and self._counts_something_else(index):
            return False
        holders = [self._ahead] if self._stats_lead or not self.modes else [mode.stats for mode in self._sharing]
        if any(stats.get(piece.stat, piece.text) != piece.text for stats in holders):
            return piece.stat == "unused"
        if not all(range_is_sound(stats | {piece.stat: piece.text}) for stats in holders):
            return False
        for stats in holders:
            stats[piece.stat] = piece.text
            stats |= {each: "" for each in ("thrown", "ranged") if _has(gap, each)}
        return True

    def _counts_something_else(self, index: int) -> bool:
        """As `max 3` does before `targets`, or after damage for each point of energy."""
        stats = self.modes[-1].stats if self.modes else self._ahead
        if stats.keys() & {"half", "acc"}:
            return False
        by_energy = any(parse_damage(_by_type(mode.damage)[0]).per_point for mode in self.modes[-1:])
        return by_energy or any(piece.kind == "word" for piece in self._found[index + 1 : index + 2])

    def _take_damage(self, index: int) -> bool:
        piece = self._found[index]
        gap = self._gap(index)
        if self.modes and any(each.kind in ("link", "plus") for each in gap):
            return self._take_link(index, gap)
        usage = self._usage(index, gap)
        if usage is None or len(self.modes) == MAX_MODES or not is_allowed(_by_type, piece.text):
            return False
        mode = _WrittenMode(piece.text, usage, self._ahead)
        self._ahead = {}
        mode.stats |= {each: "" for each in ("ranged", "melee") if _has(gap, each)}
        if self._sharing and self._sharing[-1].stats.keys() - {"melee"}:
            self._sharing = []
        self._sharing.append(mode)
        self.modes.append(mode)
        return True

    def _take_link(self, index: int, gap: list[Piece]) -> bool:
        link = next((each.text for each in gap if each.kind == "link"), "")
        if any(each.kind in ("word", "damage") for each in gap) or not (link or gap[-1].text == "+"):
            return False
        damage = " ".join(filter(None, (self.modes[-1].damage, "+", link, self._found[index].text)))
        if not is_allowed(_by_type, damage):
            return False
        self.modes[-1].damage = damage
        self.used |= {at for at in range(self._since, index) if self._found[at].kind == "link"}
        return True

    def _usage(self, index: int, gap: list[Piece]) -> str | None:
        """The block's word for a mode. None if these dice are no mode, but part of a sentence."""
        piece = self._found[index]
        after = self._found[index + 1 : index + 2]
        words = [each for each in gap if each.kind in ("word", "damage", "link")]
        typed = patterns().typed.search(folded(piece.text))
        if not typed and (words or self.modes or any(each.kind == "word" for each in after)):
            return None
        if words and not self.modes and not piece.bracketed:
            in_prose = len(words) > 3 and not self._levelled
            return None if in_prose or patterns().fixed.match(folded(piece.text)) else ""
        if words:
            return self._label(index, words)
        usages = [each for each in gap if each.kind == "usage"]
        if after and after[0].kind == "usage" and index + 1 not in self.used:
            following = self._found[index + 2 : index + 3]
            if not following or following[0].kind != "damage":
                usages += after
                self.used.add(index + 1)
        return usages[-1].text.lower() if usages else ""

    def _label(self, index: int, words: list[Piece]) -> str | None:
        """As in `axe (2d cut), mace (2d+1 cr)` and `1d cut; pommel: 1d cr`."""
        labelled = self._found[index].bracketed or self._found[index - 1].text == ":"
        if not labelled or len(words) > 2 or any(each.kind != "word" for each in words):
            return None if self.modes else ""
        self.used |= {at for at in range(self._since, index) if self._found[at] in words}
        return " ".join(each.text for each in words).lower()

    def _take_last_word(self) -> None:
        """As in `4d cr ex. Thrown.`"""
        gap = self._gap(len(self._found))
        if all(each.kind in JOINING for each in gap):
            for mode in self._sharing[-1:]:
                mode.stats |= {each: "" for each in ("thrown", "ranged", "melee") if _has(gap, each)}

    def _share(self) -> None:
        """A level or a parry that is given once is the whole weapon's."""
        for stat in ("level", "parry"):
            given = [mode.stats[stat] for mode in self.modes if stat in mode.stats]
            for mode in self.modes if len(given) == 1 else ():
                mode.stats.setdefault(stat, given[0])


def _has(gap: list[Piece], usage: str) -> bool:
    return any(each.kind in ("usage", "filler") and says(each.text, usage) for each in gap)
