"""Tells files apart by content, never by extension, and says what a refused one is."""

import re

from bot.rules.model.refusal import Refusal
from bot.sheets import fantasy_grounds, gca5, gcs_json, gcs_points, gcs_xml
from bot.sheets.draft import Draft
from bot.sheets.limits import check_size, load_json
from bot.sheets.values import row, text
from bot.sheets.xml import load_xml

# Byte-order marks, and the zero bytes of UTF-16, come before the first sign. The parsers do the decoding.
_FIRST_SIGN = re.compile(rb"[\xef\xbb\xbf\xff\xfe\0\s]*(.?)")
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*\[[A-Za-z/]+\b(?<!true)(?<!false)(?<!null)")  # such as a forum's [b]
_SIGNATURES = {
    b"%PDF": "sheet-pdf",
    b"PK\x03\x04": "sheet-archive",
    b"\x89PNG": "sheet-picture",
    b"\xff\xd8\xff": "sheet-picture",
    b"GIF8": "sheet-picture",
}


def read(content: bytes) -> Draft:
    check_size(len(content))
    first = sign[1] if (sign := _FIRST_SIGN.match(content)) else b""
    if not first:
        raise Refusal("sheet-empty")
    if first == b"<" and not content.startswith(b"<<<<<<< "):
        return _read_xml(content)
    if first not in b"{<" and re.search(rb"(?im)^\W{0,3}\[(?:system|stats|skills)\]\s", content[:500_000]):
        raise Refusal("sheet-gca4")
    if first in b"{[<" and not _MARKUP.match(content):
        return _read_json(load_json(content))
    for signature, refusal in _SIGNATURES.items():
        if content.startswith(signature):
            raise Refusal(refusal)
    raise Refusal("sheet-unknown")


def _read_json(parsed: object) -> Draft:
    document = row(parsed)
    kind = text(document.get("type")).casefold()
    if "attributes" in document and ("profile" in document or "settings" in document):
        return gcs_json.read(document)
    if "ST" in document and ("profile" in document or kind == "character"):
        return gcs_points.read(document)
    if "rows" in document:
        raise Refusal("sheet-library")
    if "prototypeToken" in document or ("items" in document and ("system" in document or "data" in document)):
        raise Refusal("sheet-foundry-actor")
    if kind == "template" or ("version" in document and document.keys() & {"traits", "advantages", "skills", "spells"}):
        raise Refusal("sheet-template")
    raise Refusal("sheet-other-json")


def _read_xml(content: bytes) -> Draft:
    if re.search(rb"(?i)<!doctype html|<html[ >]", content[:200]):
        raise Refusal("sheet-web-page")
    # Looked for before parsing, since some output templates are not well-formed.
    if re.search(rb">@(?:NAME|ST)@?<", content):
        raise Refusal("sheet-output-template")
    root = load_xml(content)
    if root.tag == "gca5":
        return gca5.read(root)
    if root.tag == "character":
        if root.find("st") is None:
            raise Refusal("sheet-roll20")
        return gcs_xml.read(root)
    if root.tag == "root" and (character := root.find("character")) is not None:
        foundry = text(root.get("release")).casefold() == "foundry"
        return fantasy_grounds.read(character, "Foundry" if foundry else "Fantasy Grounds")
    if root.tag == "root" and (npc := root.find("npc")) is not None:
        return fantasy_grounds.read(npc, "Fantasy Grounds NPC")
    if root.tag == "template":
        raise Refusal("sheet-template")
    if root.tag.endswith("_list"):
        raise Refusal("sheet-library")
    raise Refusal("sheet-other-xml")
