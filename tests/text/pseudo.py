"""A language in which every letter of the catalogue is changed, so that any plain English left over is a bypass."""

import string

from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Transformer

from bot.datafiles import DATA
from bot.text import Language

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}


class _Widen(Transformer):
    def visit_TextElement(self, node):
        node.value = node.value.translate(_FULL_WIDTH)
        return node


def pseudo_language(folder):
    for file in (DATA / "text" / "en").glob("*.ftl"):
        widened = _Widen().visit(FluentParser(with_spans=False).parse(file.read_text("utf-8")))
        (folder / file.name).write_text(FluentSerializer().serialize(widened), "utf-8")
    return Language("en", folder)
