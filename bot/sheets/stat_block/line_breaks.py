"""What a line looks like, and whether it is the rest of the entry before it. A PDF wraps its lines anywhere."""

import re

from bot.sheets.stat_block.attack_lists import is_stat
from bot.sheets.stat_block.attack_words import patterns
from bot.sheets.stat_block.attacks import head_and_rest, name_and_level
from bot.sheets.stat_block.entry import BlockEntry
from bot.sheets.stat_block.lines import Line
from bot.sheets.stat_block.words import CAPITAL, any_of, folded

LABEL = re.compile(rf"{CAPITAL}[^:;.]{{0,60}}:")

_LONGEST_TITLE = 8  # words, as are these two
_LONGEST_LABEL = 6
_LONGEST_NAME = 4
_LINES_IN_BRACKETS = 6
_SURE_BLOCK = 6  # scores
_ASIDE = re.compile(r"[(\[][^()\[\]]{0,80}[)\]]")


def is_title(text: str) -> bool:
    words = _ASIDE.sub("", text).rstrip(": ").split() if len(text) <= 100 else []
    if not 0 < len(words) <= _LONGEST_TITLE or not words[0].lstrip('"“')[:1].isalpha():
        return False
    if words[-1].endswith("."):
        return all(word[0].isupper() for word in words)
    sentence = len(words) > _LONGEST_NAME and words[-1].islower()
    return not sentence and not re.search(r"[;:%]|\+[0-9]|[,!?-]$", " ".join(words))


def is_plain_name(text: str) -> bool:
    """Unlike most pieces of a sentence, it has no figures or commas and ends in a capitalised word."""
    name = _ASIDE.sub("", text)
    return not re.search("[0-9,]", name) and name.split()[-1][0].isupper()


def is_attack(text: str) -> bool:
    """Whether it begins with a name and a level, or with a short name and damage."""
    head, rest = head_and_rest(text) or ("", "")
    has_colon = text[len(head) : len(head) + 2].lstrip().startswith(":")
    if not head.lstrip('"“')[:1].isalnum() or ";" in head or (". " in head and not has_colon):
        return False
    start = folded(rest[:60])
    if name_and_level(head).level is not None and (head.endswith(")") or patterns().rolled.search(start)):
        return True
    return len(_ASIDE.sub("", head).split()) <= _LONGEST_NAME and bool(patterns().rolled.match(start.lstrip("(")))


def labels_a_figure(text: str) -> bool:
    """As in `Damage: 1d cut` and `Skill: 12`, under a weapon's name."""
    return bool(re.match(rf"{any_of('word', 'damage')}:", folded(text[:30]))) or (is_stat(text) and ":" in text[:12])


def is_part_of_attack(text: str) -> bool:
    """A line that begins with damage or a weapon's figure has no name of its own."""
    if is_stat(text) or labels_a_figure(text):
        return True
    return bool(patterns().rolled.match(folded(text[:30]))) and not head_and_rest(text)


def scores_continue(last: BlockEntry, scores: BlockEntry, line: Line) -> bool:
    """Whether the figures are only part of a sentence or a list."""
    if last.kind in ("scores", "title") or line.heading or line.after_gap:
        return False
    before = last.lines[-1]
    wordy = any(_ASIDE.sub("", score.remark).strip() for score in scores.scores if score.keyword != "dr")
    if scores.begins_block:
        return wordy and before[-1:].isalpha() and len(scores.scores) < _SURE_BLOCK
    if last.section in ("traits", "notes", "gear"):
        return wordy or line.bullet or not (before.endswith(".") or ":" in scores.text)
    if line.bullet:
        return False
    of_a_weapon = last.kind == "attack" and scores.scores[0].keyword in ("parry", "st", "block")
    has_colon = scores.text[len(scores.scores[0].label) :].startswith(":")
    return (wordy and not has_colon) or of_a_weapon or before.endswith((",", ";"))


def attack_continues(last: BlockEntry, text: str, line: Line) -> bool:
    """Whether what looks like an attack is only the rest of a sentence."""
    if line.after_gap or line.bullet or last.kind in ("scores", "title") or last.is_bare_label:
        return False
    before = last.lines[-1]
    if LABEL.match(text) or re.match(r"[^:;]{1,100}[0-9]\)?:", text):
        return last.section == "attacks" and not before.endswith((".", ";")) and ":" in before
    recent = "".join(last.lines[-_LINES_IN_BRACKETS:])
    if last.section == "notes" or before.endswith((",", "+", "/")) or recent.count("(") > recent.count(")"):
        return True
    if text[0].isdigit() and last.kind == "attack" and not before.endswith("."):
        return True
    return text[0].islower() and not last.lines[0][:1].islower()


def text_continues(last: BlockEntry, text: str, line: Line) -> bool:
    if last.kind in ("scores", "title") or last.section == "scores":
        return False
    if last.is_bare_label:
        return True
    before = last.lines[-1]
    if last.section == "name":
        return False
    if line.bullet:
        return last.kind == "section" and last.section != "attacks" and not (":" in text and before.endswith("."))
    if (label := LABEL.match(text)) and len(label[0].split()) <= _LONGEST_LABEL:
        return before.count("(") > before.count(")")
    if line.after_gap:
        return before.endswith((",", ";", ":")) or (text[0].islower() and not before.endswith("."))
    list_has_ended = before.endswith(".") and not before.endswith("vs.")
    return not (last.section in ("traits", "skills", "spells") and list_has_ended)
