"""Telling which language a text is in, by the words that only one of two catalogues has."""

import re
from functools import cache

from fluent.syntax.visitor import Visitor

from tests.text.test_catalogue import entries

_WORD = re.compile(r"[^\W\d_]{2,}")
# The same in every language: a link, a command, an option with its keyword, and whatever is set as code.
_LITERAL = re.compile(r"https?://\S+|</[a-z ]+:\d+>|(?<!\w)/\u200b?[a-z]+( [a-z]+)?|\b[a-z_]+:[\w-]+|`[^`]*`")
_FILE_OR_SETTING = re.compile(r"\w+\.png|^[a-z\\_]+: [\w-]+ → \S+$|\w+\\?_\w+", re.MULTILINE)


def words_in(text):
    return set(_WORD.findall(_LITERAL.sub(" ", _FILE_OR_SETTING.sub(" ", text)).casefold()))


class _Words(Visitor):
    def __init__(self):
        self.words = set()

    def visit_TextElement(self, node):
        self.words |= words_in(node.value)


@cache
def vocabulary(language):
    found = _Words()
    for _, entry in entries(language):
        found.visit(entry)
    return found.words


def english_in(text):
    return words_in(text) & vocabulary("en") - vocabulary("pt-BR")


def portuguese_in(text):
    return words_in(text) & vocabulary("pt-BR") - vocabulary("en")
