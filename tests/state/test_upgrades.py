"""Version 1 opens as today's. records-1.jsonl holds events from play on release 1.0.0, one or two of each wording."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bot.engine.confirmations.stored import Proposal
from bot.rules import Character
from bot.rules.model.ward import Ward
from bot.sheets.imported import Imported
from bot.state import documents
from bot.state.documents import CHARACTER_SCHEMA, HEAD_SCHEMA, PIN_SCHEMA, WARDS_SCHEMA, Damaged, Head, TrackerMessage
from bot.state.export import Saved, read_export
from bot.state.export.history import is_possible
from bot.state.journal import RECORD_SCHEMA, Record
from bot.state.schema import Schema, TooNew
from bot.state.snapshot import Snapshot
from bot.state.upgrades import VERSION, english
from bot.state.working_copy import WorkingCopy
from bot.text import ENGLISH, Phrase, term, verbatim

RECORDS = (Path(__file__).parent / "records-1.jsonl").read_text(encoding="utf-8").splitlines()
EXPORT = Path(__file__).parents[1] / "released" / "1.0.0" / "hp.json"
PHRASE = TypeAdapter(Phrase)
ANN = "~0123456789"
OLD_ANN = (
    '{"id":"~0123456789","name":"Ann","due":[{"kind":"knockdown","at":0,"modifiers":[["major wound to the face",-5]]}]}'
)
# Names and a cause that people typed, figures, wound numbers, and the keywords of /campaign setup.
PEOPLES_OWN = re.compile(r"Ann|Bob|Cy|Ogre|none|Snake venom|[-+−#0-9d, ]+|[a-z_]+|[34]e|True|False")
DOCUMENTS = [
    (HEAD_SCHEMA, Head()),
    (CHARACTER_SCHEMA, Character(ANN, "Ann")),
    (WARDS_SCHEMA, [Ward("Pesthouse", 10, 3, 5)]),
    (PIN_SCHEMA, TrackerMessage(1, 2)),
    (RECORD_SCHEMA, Record("undo", undid=Record("wound"))),
]


def reworded(old, new):
    """Each text of version 1 with the phrase that it has become."""
    if isinstance(new, Phrase):
        yield old, new
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            yield from reworded(*pair)
    elif isinstance(old, dict) and not isinstance(new, dict):
        for key, value in old.items():
            ours = key == "text" and new.words
            yield from reworded(value, ours or getattr(new, key))


def within(value):
    if isinstance(value, Phrase):
        yield value
        yield from within(tuple(value.args.values()))
    elif isinstance(value, tuple):
        for each in value:
            yield from within(each)


# These remarks are made of stat blocks too, and so name no file.
REWORDED = {
    r"^The file has both (.+);": r"Both \1 are given;",
    r"^The file gives no HP above 0": "No HP above 0 is given",
    r"(has no rate|has no level|is outside 0 to \d+) in the file": r"\1",
}


def assert_says(phrase, text):
    """But for the true minus sign, and the one keyword that was stored in place of its word."""
    for old, new in REWORDED.items():
        text = re.sub(old, new, text)
    assert str(phrase).replace("−", "-") == {"mortal": "mortally wounded"}.get(text, text).replace("−", "-")
    assert all(ENGLISH.has(each.id) for each in within(phrase)), phrase


@pytest.mark.parametrize(("schema", "value"), DOCUMENTS)
def test_what_is_written_is_marked_and_a_newer_version_is_refused(schema, value):
    text = schema.write(value)
    assert json.loads(text)["v"] == VERSION
    assert documents.read(schema, text) == value
    assert documents.read(schema, json.dumps(json.loads(text), indent=1)) == value
    with pytest.raises(TooNew, match="newer Sawbones"):
        documents.read(schema, json.dumps(json.loads(text) | {"v": VERSION + 1}))


def test_a_newer_campaign_is_not_swept_away_as_damaged():
    with pytest.raises(TooNew):
        WorkingCopy(0, Snapshot({"campaign": f'{{"v":{VERSION + 1}}}'}), repairing=True)


@pytest.mark.parametrize(
    "text",
    [
        "", "[]", "7", '{"verb', '{"verb":"wound","v":0}', '{"verb":"wound","v":"1"}', '{"verb":"wound","undid":[]}',
        '{"verb":"wound","events":[7,{"kind":[]},{"kind":"check","base":7},{"kind":"throw","purpose":[]}]}',
        '{"verb":"wound","events":[{"kind":"notice","what":{},"text":7},{"kind":"edit","field":[]}]}',
    ],
)  # fmt: skip
def test_nonsense_is_damaged(text):
    with pytest.raises(Damaged):
        documents.read(RECORD_SCHEMA, text)


def test_an_old_character_is_written_only_once_it_has_changed_and_is_still_found_by_name():
    copy = WorkingCopy(0, Snapshot({ANN: OLD_ANN}))
    assert copy.roster[ANN].due[0].modifiers[0].name == Phrase("blow-major-wound", place=term("place", "face"))
    assert copy.changes() == {}
    copy.roster[ANN].prone = True
    later = copy.stored.after(copy.changes())
    assert later.spelled("Ann") == ANN
    assert WorkingCopy(0, later).roster[ANN] == copy.roster[ANN]


def test_old_wards_and_an_old_trackers_trouble_open():
    wards = '[{"name":"Pesthouse","patients":10,"convalescence":3,"mortality":5}]'
    trouble = "The tracker in <#1> is out of date. Sawbones needs View Channel."
    copy = WorkingCopy(
        0, Snapshot({"wards": wards, "tracker": json.dumps({"channel": 1, "message": 2, "trouble": trouble})})
    )
    assert copy.campaign.wards == [Ward("Pesthouse", 10, 3, 5)]
    assert copy.pin == TrackerMessage(1, 2, "tracker-out-of-date")
    assert copy.changes() == {}


def test_old_records_say_what_they_said_and_only_peoples_own_words_stay_as_text():
    count = 0
    for text in RECORDS:
        record = documents.read(RECORD_SCHEMA, text)
        assert is_possible(record), text
        assert documents.read(RECORD_SCHEMA, record.json()) == record
        for old, phrase in reworded(json.loads(text), record):
            count += 1
            assert_says(phrase, old)
            assert phrase != verbatim(old) or PEOPLES_OWN.fullmatch(old), old
    assert count > len(RECORDS)


def test_no_old_notice_keeps_our_words_as_text():
    events = [event for text in RECORDS for event in documents.read(RECORD_SCHEMA, text).events]
    with_text = {event.what for event in events if event.kind == "notice" and event.text}
    assert with_text <= {"struck by", "note", "announced", "rest", "read", "ward opened", "ward closed"}


def example(pattern):
    def filling(slot):
        plain = {"number": "3", "text": "2", "own": "Ann"}.get(slot[2])
        if plain:
            return plain
        one = example([*english.groups()[slot[2]]][-1])
        return {"": one, ",": f"{one}, {one}", ";": "; ".join([one] * 6), "&": f"{one}, {one} and {one}"}[slot[3]]

    return english.SLOT.sub(filling, pattern)


@pytest.mark.parametrize("group", english.groups())
def test_every_pattern_gives_a_phrase_that_says_the_same(group):
    for pattern, meaning in english.groups()[group].items():
        phrase = PHRASE.validate_python(english.phrase(group, example(pattern)))
        assert phrase.id == meaning[""]
        assert_says(phrase, example(pattern))
    assert str(PHRASE.validate_python(english.phrase(group, "{a:text} of my own"))) == "{a:text} of my own"


def fields_of(action, fields):
    old = {"action": action, "fields": fields, "caller": {"user": 1}, "decider": None, "at": 0}
    return Schema("question", Proposal).validate_json(json.dumps(old)).fields


def test_a_restore_left_open_holds_what_its_file_does():
    fields = fields_of("Restore", {"saved": json.loads(EXPORT.read_bytes())["campaign"]})
    saved = TypeAdapter(Saved).validate_python(fields["saved"])
    assert saved.history == read_export(EXPORT.read_bytes()).history
    checks = [event for past in saved.history for event in past.record.events if event.kind == "check"]
    assert any(check.own_health for check in checks)


def test_an_import_left_open_keeps_its_notes():
    notes = ["The file stores no DR. Set any armour by hand."]
    found = {"name": "Ann", "format": "GCS", "sheet": {}, "estimated": ["HP"], "notes": notes}
    imported = TypeAdapter(Imported).validate_python(fields_of("ImportCharacter", {"found": found})["found"])
    assert (imported.estimated, imported.notes) == ([term("score", "hp")], [Phrase("sheet-no-dr")])


def test_the_patterns_are_read_only_when_old_english_is_met():
    program = f"""
from bot.state.documents import CHARACTER_SCHEMA, read
from bot.state.upgrades.english import groups
for text in ('{{"id":"{ANN}","name":"Ann"}}', {OLD_ANN!r}):
    read(CHARACTER_SCHEMA, text)
    print(groups.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["0", "1"]
