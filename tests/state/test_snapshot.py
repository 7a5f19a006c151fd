"""What a campaign's snapshots remember of one another."""

from copy import deepcopy

import pytest

from bot.rules import Character, Sheet
from bot.rules.model.sheet import Training
from bot.rules.model.wound import Wound
from bot.state import snapshot
from bot.state.documents import CHARACTER_SCHEMA
from bot.state.listings import LISTING_SCHEMA
from bot.state.snapshot import Snapshot
from bot.state.working_copy import WorkingCopy

ANN, BOB, ORC, EVE = (f"~{number:010}" for number in range(4))
CAST = [
    Character(ANN, "Ann", player=1, sheet=Sheet(skills={"First Aid": 12})),
    Character(BOB, "Bob", player=2, sheet=Sheet(iq=15)),
    Character(ORC, "Orc", sheet=Sheet(skills={"First Aid": 18})),
]


@pytest.fixture
def first():
    return Snapshot({each.id: CHARACTER_SCHEMA.write(each) for each in CAST})


def medic(stored):
    return WorkingCopy(0, stored).peek_best_at("First Aid").name


def scratch(roster):
    roster[BOB].wounds.append(Wound(1, "torso", "cr", 1, 1))


CHANGES = {
    "a wound": (scratch, "Ann"),
    "a name": (lambda roster: setattr(roster[ANN], "name", "Anna"), "Anna"),
    "a player": (lambda roster: setattr(roster[ORC], "player", 3), "Orc"),
    "no player": (lambda roster: setattr(roster[ANN], "player", None), "Bob"),
    "a choice": (lambda roster: setattr(roster[BOB], "chosen", True), "Ann"),
    "hiding": (lambda roster: setattr(roster[ORC], "hidden", True), "Ann"),
    "a serial": (lambda roster: setattr(roster[BOB], "serial", 7), "Ann"),
    "IQ": (lambda roster: setattr(roster[BOB].sheet, "iq", 17), "Bob"),
    "a kit": (lambda roster: setattr(roster[BOB].sheet, "kit", 2), "Bob"),
    "a skill": (lambda roster: roster[BOB].sheet.skills.update(Physician=14), "Bob"),
    "another skill": (lambda roster: roster[BOB].sheet.other_skills.update({"Esoteric Medicine": Training(14)}), "Bob"),
    "a knockout": (lambda roster: setattr(roster[ANN], "out_since", 0), "Bob"),
    "a removal": (lambda roster: roster.pop(ANN), "Bob"),
    "a newcomer": (lambda roster: roster.update({EVE: Character(EVE, "Eve", 4, sheet=Sheet(iq=20))}), "Eve"),
}


@pytest.mark.parametrize("listed_first", [True, False])
@pytest.mark.parametrize(("change", "best"), CHANGES.values(), ids=CHANGES)
def test_a_later_snapshot_lists_and_ranks_as_a_fresh_one_does(first, change, best, listed_first):
    if listed_first:
        assert medic(first) == "Ann"
    copy = WorkingCopy(0, first)
    change(copy.roster)
    later = first.after(copy.changes())
    earlier_listings = deepcopy(first.listings)  # as the action's card may ask, once the action is saved
    assert later.listings == Snapshot(later.documents).listings
    assert medic(later) == best
    assert (first.listings, medic(first)) == (earlier_listings, "Ann")


def test_an_actions_own_card_knows_of_a_skill_that_it_changed(first):
    assert medic(first) == "Ann"
    copy = WorkingCopy(0, first)
    copy.roster[BOB].sheet.skills["First Aid"] = 16
    assert copy.peek_best_at("First Aid").name == "Bob"
    assert medic(first) == "Ann"


def test_an_exact_name_is_found_past_a_damaged_document(first):
    later = first.after({ANN: "{"})
    assert [later.spelled(name) for name in ("Bob", "Bo", "Ann")] == [BOB, None, None]


def test_a_run_of_hits_lists_again_only_whom_it_hit(first, monkeypatch):
    schemas = []
    read = snapshot.read
    monkeypatch.setattr(snapshot, "read", lambda schema, text: schemas.append(schema) or read(schema, text))
    stored = first
    assert medic(first) == "Ann"
    for _ in range(3):
        copy = WorkingCopy(0, stored)
        scratch(copy.roster)
        stored = stored.after(copy.changes())
        assert medic(stored) == "Ann"
    assert schemas.count(LISTING_SCHEMA) == len(CAST) + 3
