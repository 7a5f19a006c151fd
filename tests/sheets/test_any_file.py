"""Any bytes give a valid character or a refusal."""

import json
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Sheet
from bot.sheets import read_sheet
from tests.sheets.samples import FILES

SHEET = TypeAdapter(Sheet)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

AWKWARD = [
    "",
    "0",
    "-1",
    "1.5",
    "1e9",
    "9" * 30,
    "nan",
    "٣",
    "²",
    "4/2*+",
    "0d",
    "9999d",
    "@a@",
    "(",
    '"',
    "IQ/",
    "Fit",
]
words = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]), max_size=8)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | words,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "all", "children"]), inner),
    max_leaves=4,
)


def files(first):
    return st.sampled_from([content for content in FILES.values() if content.startswith(first)])


def check(content):
    try:
        imported = read_sheet(content)
    except Refusal as refusal:
        assert 0 < len(str(refusal).encode()) < 400
        return
    assert SHEET.validate_json(SHEET.dump_json(imported.sheet)) == imported.sheet
    assert len(imported.name) <= 100
    assert all(len(str(note).encode()) < 400 for note in imported.notes)


def slots(parent):
    for key in parent if isinstance(parent, dict) else range(len(parent)):
        yield parent, key
        if isinstance(parent[key], dict | list):
            yield from slots(parent[key])


@seeded
@given(st.sampled_from([b"", b"{", b"[", b"<", b"\xff\xfe<\0", b"\xff\xfe{\0"]), st.binary(max_size=40))
def test_any_bytes(start, rest):
    check(start + rest)


@seeded
@given(files(b""), st.integers(0, 3000), st.integers(0, 30), st.binary(max_size=4))
def test_a_damaged_file(content, place, lost, gained):
    place %= len(content)
    check(content[:place] + gained + content[place + lost :])


@seeded
@given(files(b"{"), st.lists(st.tuples(st.integers(0, 500), values), min_size=1, max_size=4))
def test_any_value_anywhere_in_json(content, changes):
    document = json.loads(content)
    found = list(slots(document))
    for index, value in changes:
        parent, key = found[index % len(found)]
        parent[key] = value
    check(json.dumps(document).encode())


@seeded
@given(files(b"<"), st.lists(st.tuples(st.integers(0, 500), st.none() | words), min_size=1, max_size=6))
def test_any_text_anywhere_in_xml(content, changes):
    root = ElementTree.fromstring(content)
    elements = list(root.iter())
    for index, text in changes:
        element = elements[index % len(elements)]
        element.clear()
        element.text = text
    check(ElementTree.tostring(root))
