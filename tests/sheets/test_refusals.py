import tracemalloc

import pytest

from bot.rules.model.refusal import Refusal
from bot.sheets import MAX_BYTES, read_sheet
from bot.sheets.limits import load_json
from tests.sheets.samples import FANTASY_GROUNDS, FILES, GCS_XML, NAME, gcs, saved

REFUSED = {
    "empty": (b"\xef\xbb\xbf \n", "empty"),
    "template 5": (saved({"version": 5, "traits": []}), "GCS template"),
    "template 2": (saved({"type": "template", "version": 2}), "GCS template"),
    "template xml": (b"<template><skill_list/></template>", "GCS template"),
    "library": (saved({"version": 5, "rows": []}), "library list"),
    "library xml": (b"<skill_list><skill/></skill_list>", "library list"),
    "gca4": (b"[System]\r\nversion=4\r\n[Stats]\r\n", "GCA4"),
    "gca4 with a heading": (b"Saved character\r\n\r\n[System]\r\n", "GCA4"),
    "output template": (b"<root><character><name>@NAME</name></root>", "output template"),
    "roll20": (b"<character><name>A</name></character>", "Roll20"),
    "foundry actor": (saved({"type": "character", "system": {}, "items": []}), "Foundry actor"),
    "other json": (b"[1, 2]", "not a GCS character"),
    "other xml": (b"<svg/>", "no character"),
    "gca5 without a character": (b'<gca5 xmlns="gca5"/>', "no character"),
    "no figures": (saved(gcs(attributes=[{"attr_id": "st", "adj": 1}])), "no figures"),
    "cut json": (FILES["GCS 5"][:200], "damaged JSON.*line"),
    "merge conflict": (b'{\n<<<<<<< ours\n"version": 5}', "merge-conflict.*line 2"),
    "legacy encoding": (FILES["GCS 5"].decode().encode("cp1252"), "UTF-8"),
    "cut xml": (FILES["GCA5"][:200], "damaged XML.*line"),
    "unknown encoding": (b'<?xml version="1.0" encoding="runes"?><a/>', "encoding"),
    "multi-byte encoding": (b'<?xml version="1.0" encoding="shift_jis"?><a/>', "encoding"),
    "dtd": (b"<!DOCTYPE character><character><ST>10</ST></character>", "DTD"),
    "entity": (b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "DTD"),
    "dtd in utf-16": ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'.encode("utf-16"), "DTD"),
    "endless json list": (saved(gcs(traits=[{"children": [{}] * 2600}] * 2)), "5,000 rows"),
    "endless xml list": (GCS_XML.replace("<skill_list>", "<skill_list>" + "<skill/>" * 5000).encode(), "5,000 rows"),
    "web page": (b"<!DOCTYPE html><html></html>", "web page"),
    "pdf": (b"%PDF-1.7", "PDF"),
    "zip": (b"PK\x03\x04", "zip"),
    "jpeg": (b"\xff\xd8\xff\xe0", "picture"),
    "prose": (b"ST 12, DX 11", "neither JSON nor XML"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_what_the_file_is(case):
    content, words = REFUSED[case]
    with pytest.raises(Refusal, match=words):
        read_sheet(content)


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999", pytest.param("9" * 5000, id="digits")])
def test_numbers_must_be_finite(number):
    with pytest.raises(Refusal, match="number"):
        load_json(f'{{"a": [{number}]}}'.encode())


def test_json_keeps_its_values_exactly():
    assert load_json(b'[1234567890123456789, 0.1, "[[{"]') == [1234567890123456789, 0.1, "[[{"]


def test_the_size_limit_is_exact():
    assert read_sheet(FILES["GCS 5"].ljust(MAX_BYTES)).name == NAME
    for read in (read_sheet, load_json):
        with pytest.raises(Refusal, match="8 MB"):
            read(FILES["GCS 5"].ljust(MAX_BYTES + 1))


def nested_json(depth):
    return saved(gcs(extra="?")).replace(b'"?"', b"[" * (depth - 1) + b"]" * (depth - 1))


def nested_xml(depth):
    return GCS_XML.replace("<HP>", "<a>" * (depth - 1) + "</a>" * (depth - 1) + "<HP>").encode()


@pytest.mark.parametrize("nested", [nested_json, nested_xml])
def test_the_depth_limit_is_exact(nested):
    assert read_sheet(nested(64)).name == NAME
    for depth in (65, 100_000):
        with pytest.raises(Refusal, match="64 levels"):
            read_sheet(nested(depth))


@pytest.mark.parametrize(("start", "piece"), [(b"[", b"[],"), (b"[", b"["), (b"<a>", b"<b/>"), (b"<a", b' b=""')])
def test_a_flood_of_entries_is_refused_before_it_is_built(start, piece):
    content = start + piece * ((MAX_BYTES - 10) // len(piece))
    read_sheet(FANTASY_GROUNDS.encode())  # so that loading the readers is not counted
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="entries"):
            read_sheet(content)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
