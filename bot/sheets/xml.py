"""XML parsed within the limits, with tags in lower case and without namespaces."""

import re
import sys
from collections import Counter
from collections.abc import Mapping
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException, sax
from ftfy import guess_bytes
from lxml import etree

from bot.rules.model.refusal import Refusal
from bot.sheets.limits import MAX_DEPTH, MAX_SHEET_ENTRIES, TOO_DEEP, check_entries

# Only what a reader looks at is kept: no other attribute, and no whole portrait.
_ATTRIBUTES = {
    "release", "enabled", "disabled", "equipped", "state", "carried", "very_hard",
    "per_level", "limitation", "compare", "all_colleges", "units", "idkey",
    "type", "st", "base", "armor_divisor", "modifier_per_die", "fragmentation", "fragmentation_type",
}  # fmt: skip
_LONGEST_TEXT = 20_000
_MAX_ATTRIBUTES = 150_000
_EXPORT = re.compile(rb"[^<]*(?:<\?[^>]*>\s*|<!--[^>]*>\s*)*<root[\s>]")
# An attribute in HTML needs no `=`, so counting those does not bound them.
_ENDLESS_TAG = re.compile(r"<[A-Za-z][^<>]{5000}")
_END = "end-of-file"


class _Tree(ContentHandler):
    """SAX leaves namespaces alone. ElementTree's own parser would copy a huge namespace into every tag."""

    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()
        self.open: list[str] = []
        self.elements = self.text_length = 0

    def startElement(self, name: str, attrs: AttributesImpl | Mapping[str, str]) -> None:
        self.open.append(sys.intern(name.rpartition(":")[2].lower()))
        self.elements += 1
        if len(self.open) > MAX_DEPTH:
            raise Refusal(TOO_DEEP)
        check_entries(self.elements, MAX_SHEET_ENTRIES)
        self.text_length = 0
        kept = {key.lower(): value for key, value in attrs.items() if key.lower() in _ATTRIBUTES}
        self.builder.start(self.open[-1], kept)

    def endElement(self, name: str) -> None:
        self.text_length = 0
        self.builder.end(self.open.pop())

    def characters(self, content: str) -> None:
        if self.text_length < _LONGEST_TEXT:
            self.text_length += len(content)
            self.builder.data(content)


class _LooseTree:
    """The same tree from lxml, whose HTML parser puts it all inside `html` and `body`."""

    def __init__(self) -> None:
        self.tree = _Tree()
        self.start = self.tree.startElement
        self.end = self.tree.endElement
        self.data = self.tree.characters

    def comment(self, content: str) -> None:
        """HTML has no CDATA sections, and reports each as a comment."""
        if content.startswith("[CDATA["):
            self.data(content.removeprefix("[CDATA[").removesuffix("]]"))

    def close(self) -> None:
        pass


def load_xml(content: bytes) -> Element:
    # Counted first because the parser builds all of an element's attributes before any handler sees them.
    check_entries(content.count(b"="), _MAX_ATTRIBUTES)
    check_entries(content.count(b"<") - content.count(b"</"), MAX_SHEET_ENTRIES)
    check_entries(content.count(b"</"), MAX_SHEET_ENTRIES)
    is_export = _EXPORT.match(content[:2000].replace(b"\0", b""))
    return _load_export(content) if is_export else _load_save(content)


def _load_export(content: bytes) -> Element:
    """Exports for Fantasy Grounds and Foundry come from text templates, with a bare `<br>` or `&` and a wrong encoding.

    A recovering XML parser would hang all that follows a `<br>` from the wrong parent. An HTML parser knows the tag,
    and has no entities to declare.
    """
    try:
        source, _ = guess_bytes(content)
    except UnicodeDecodeError:
        raise Refusal("sheet-xml-encoding") from None
    if re.search("(?i)<!(?:doctype|entity)", source):
        raise Refusal("sheet-xml-entities")
    if _ENDLESS_TAG.search(source):
        raise Refusal("sheet-unfinished-xml")
    loose = _LooseTree()
    parser = etree.HTMLParser(target=loose, encoding="utf-8", no_network=True)  # type: ignore[arg-type]
    etree.fromstring(f"{source}<{_END}/>".encode(), parser)
    page = loose.tree.builder.close()
    root = page.find("body/root")
    # `_END` is a sibling of the root only if the file reached its end, with nothing left open to swallow the rest.
    if root is None or page.find(f"body/{_END}") is None or not _is_closed(root, source):
        raise Refusal("sheet-unfinished-xml")
    return root


def _is_closed(root: Element, source: str) -> bool:
    """Whether each element that holds fields has an end tag. Without one, it has taken in its siblings."""
    ends = Counter(tag.lower() for tag in re.findall(r"</([\w-]{1,40})", source))
    holders = Counter(
        element.tag
        for element in root.iter()
        if any("type" in child.attrib or child.tag.startswith("id-") for child in element)
    )
    return holders <= ends


def _load_save(content: bytes) -> Element:
    tree = _Tree()
    try:
        sax.parseString(content.lstrip(), tree, forbid_dtd=True)
    except DefusedXmlException:
        raise Refusal("sheet-xml-entities") from None
    except SAXParseException as error:
        line = error.getLineNumber() or 0
        raise Refusal("sheet-damaged-xml", line=line) from None
    except (LookupError, ValueError):
        raise Refusal("sheet-xml-encoding") from None
    return tree.builder.close()
