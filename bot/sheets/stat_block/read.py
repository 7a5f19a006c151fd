"""Text in, foes out."""

import re

import ftfy

from bot.rules.model.refusal import Refusal
from bot.sheets.imported import Imported
from bot.sheets.stat_block.attack_words import patterns
from bot.sheets.stat_block.blocks import blocks_of
from bot.sheets.stat_block.entries import entries_of
from bot.sheets.stat_block.foe import read_foe
from bot.sheets.stat_block.lines import plain_lines
from bot.sheets.stat_block.scores import ATTRIBUTES
from bot.sheets.stat_block.words import any_of, folded

MAX_BLOCK_TEXT = 40_000
MAX_LINES = 2000
MAX_DICE_FIGURES = 800  # each costs a pass of the damage grammar
MAX_BLOCKS = 20


def text_of(content: bytes) -> str:
    """No more of a long file than shows that it is too long."""
    text, _ = ftfy.guess_bytes(content)
    return text.replace("\r\n", "\n")[: MAX_BLOCK_TEXT + 1]


def read_blocks(text: str) -> list[Imported]:
    """One for each stat block, which has at least three of ST, DX, IQ and HT."""
    lines = plain_lines(ftfy.fix_text(text[:MAX_BLOCK_TEXT], uncurl_quotes=False, unescape_html=True))
    plain = folded("\n".join(line.text for line in lines))
    if not re.search(rf"\b{any_of('score', *ATTRIBUTES)}[\s:=.-]{{0,4}}[0-9]", plain):
        return []
    dice = max(len(pattern.findall(plain)) for pattern in (patterns().rolled, patterns().fixed))
    if len(text) > MAX_BLOCK_TEXT or len(lines) > MAX_LINES or dice > MAX_DICE_FIGURES:
        raise Refusal("block-too-long", most=MAX_BLOCK_TEXT, lines=MAX_LINES, dice=MAX_DICE_FIGURES)
    blocks = blocks_of(entries_of(lines))
    if len(blocks) > MAX_BLOCKS:
        raise Refusal("block-too-many", count=len(blocks), most=MAX_BLOCKS)
    return [read_foe(block) for block in blocks]
