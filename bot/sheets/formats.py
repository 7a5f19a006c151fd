"""Tells files apart by content, never by extension, and says what a refused one is."""

import re

from bot.rules.model.refusal import Refusal
from bot.sheets import fantasy_grounds, gca5, gcs_json, gcs_points, gcs_xml
from bot.sheets.draft import Draft
from bot.sheets.limits import MAX_SHEET_ENTRIES, check_size, load_json
from bot.sheets.markup import load_xml
from bot.sheets.values import row, text

SEND = "Send a character saved by GCS (.gcs) or GCA5 (.gca5), or a Fantasy Grounds or Foundry XML export."
SEND_GCS = "Send the character's own .gcs file."

# Byte-order marks, and the zero bytes of UTF-16, come before the first sign. The parsers do the decoding.
_FIRST_SIGN = re.compile(rb"[\xef\xbb\xbf\xff\xfe\0\s]*(.?)")
_SIGNATURES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
}
_TEMPLATE = f"That is a GCS template, not a character. Apply it to a character in GCS. {SEND_GCS}"
_LIBRARY = f"That is a GCS library list of skills, traits, spells or gear, not a character. {SEND_GCS}"


def read(content: bytes) -> Draft:
    check_size(len(content))
    first = sign[1] if (sign := _FIRST_SIGN.match(content)) else b""
    if not first:
        raise Refusal(f"That file is empty. {SEND}")
    if first == b"<" and not content.startswith(b"<<<<<<< "):
        return _read_xml(content)
    if first not in b"{<" and re.search(rb"(?im)^\W{0,3}\[(?:system|stats|skills)\]\s", content[:500_000]):
        raise Refusal(
            "That is a GCA4 save (.gca4), which cannot be read. "
            "Export it from GCA as Fantasy Grounds or Foundry XML, or save it in GCA5, and send that file."
        )
    if first in b"{[<":
        return _read_json(load_json(content, MAX_SHEET_ENTRIES))
    for signature, kind in _SIGNATURES.items():
        if content.startswith(signature):
            raise Refusal(f"That is {kind}, not a character file. {SEND}")
    raise Refusal(f"That is not a character file: it is neither JSON nor XML. {SEND}")


def _read_json(parsed: object) -> Draft:
    document = row(parsed)
    kind = text(document.get("type")).casefold()
    if "attributes" in document and ("profile" in document or "settings" in document):
        return gcs_json.read(document)
    if "ST" in document and ("profile" in document or kind == "character"):
        return gcs_points.read(document)
    if "rows" in document:
        raise Refusal(_LIBRARY)
    if "prototypeToken" in document or ("items" in document and ("system" in document or "data" in document)):
        raise Refusal("That is a Foundry actor export. Send the GCS or GCA file that the actor was imported from.")
    if kind == "template" or ("version" in document and document.keys() & {"traits", "advantages", "skills", "spells"}):
        raise Refusal(_TEMPLATE)
    raise Refusal(f"That file is JSON, but not a GCS character. {SEND}")


def _read_xml(content: bytes) -> Draft:
    if re.search(rb"(?i)<!doctype html|<html[ >]", content[:200]):
        raise Refusal(f"That is a web page, not a character file. {SEND}")
    # Looked for before parsing, since some output templates are not well-formed.
    if re.search(rb">@(?:NAME|ST)@?<", content):
        raise Refusal(f"That is a GCS output template, with placeholders where a character would be. {SEND_GCS}")
    root = load_xml(content)
    if root.tag == "gca5":
        return gca5.read(root)
    if root.tag == "character":
        if root.find("st") is None:
            raise Refusal(f"That looks like a Roll20 export, which cannot be read. {SEND}")
        return gcs_xml.read(root)
    if root.tag == "root" and (character := root.find("character")) is not None:
        foundry = text(root.get("release")).casefold() == "foundry"
        return fantasy_grounds.read(character, "Foundry" if foundry else "Fantasy Grounds")
    if root.tag == "root" and (npc := root.find("npc")) is not None:
        return fantasy_grounds.read(npc, "Fantasy Grounds NPC")
    if root.tag == "template":
        raise Refusal(_TEMPLATE)
    if root.tag.endswith("_list"):
        raise Refusal(_LIBRARY)
    raise Refusal(f"That file is XML, but holds no character. {SEND}")
