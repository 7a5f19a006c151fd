import random
from copy import deepcopy

import pytest
from pydantic import TypeAdapter

from bot.rules.model.body.parts import MAX_PLACE_NAME, MAX_PLACES
from bot.rules.model.body.plans import PLAN_NAMES, is_plan, plan
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Origin, Sheet
from bot.sheets import read_sheet
from bot.sheets.reimport import merge
from tests.sheets.samples import FANTASY_GROUNDS, FOUNDRY, GCA5, GCS_XML, gcs, gcs1, saved


def at(key, slots=0, title=None, dr=0, within=None):
    location = {"id": key, "table_name": title or key.title(), "slots": slots, "calc": {"dr": {"all": dr}}}
    return location | ({"sub_table": {"roll": "1d", "locations": within}} if within else {})


def imported(name, *locations, version=5, roll="3d"):
    key = "hit_locations" if version == 2 else "body_type"
    return read_sheet(saved(gcs(version, settings={key: {"name": name, "roll": roll, "locations": locations}})))


def body(*locations, name="Thing", roll="3d"):
    return imported(name, *locations, roll=roll).sheet.body


def hits(body):
    return {total: body.row_at(total).places for total in range(3, 19)}


HEAD = [at("eye"), at("vitals", dr=1), at("skull", 2, dr=3), at("face", 1), at("neck", 1)]
HOUND = [
    *HEAD, at("leg", 2, "Foreleg", dr=4), at("torso", 3, dr=1), at("groin", 1), at("leg", 2, "Hindleg", dr=2),
    at("foot", 2), at("tail", 2),
]  # fmt: skip


@pytest.mark.parametrize("version", [2, 4, 5])
def test_a_table_that_is_a_plans_gets_that_plan_whatever_its_name_and_keeps_its_dr(version):
    hound = imported("Dog", *HOUND, version=version)
    assert hound.sheet.body == plan("quadruped")
    places = ("left foreleg", "right hind leg", "skull", "torso", "tail")
    assert [hound.sheet.dr_at(place) for place in places] == [4, 2, 3, 1, 0]
    assert "The body is the quadruped plan." in map(str, hound.notes)


def test_a_translated_humanoid_is_told_by_its_ids():
    table = [
        "skull 2",
        "face 1",
        "leg 2",
        "arm 1",
        "torso 2",
        "groin 1",
        "arm 1",
        "leg 2",
        "hand 1",
        "foot 1",
        "neck 2",
        "eye 0",
        "vitals 0",
    ]
    locations = [at(line.split()[0], int(line[-1]), "部位" + "甲" * index) for index, line in enumerate(table)]
    assert body(*locations, name="人形") == plan()


def test_a_squids_extremities_are_its_lesser_arms():
    head = [at("eye"), at("vitals"), at("brain", 2, dr=1), at("face", 1), at("neck", 1)]
    rest = [at("arm", 2, dr=5), at("torso", 4), at("hand", 4, "Extremity", dr=2), at("torso", 2)]
    sheet = imported("Squid", *head, *rest).sheet
    assert sheet.body == plan("squid")
    assert [sheet.dr_at(place) for place in ("arm 2", "arm 3", "arm 10", "brain")] == [5, 2, 2, 1]


def test_a_torso_alone_is_formless():
    assert body(at("torso", title="Jelly")) == plan("formless")


@pytest.mark.parametrize("key", ["ooze", "arm", "eye"])
def test_the_only_place_takes_every_hit_and_is_no_pair(key):
    assert set(hits(body(at(key))).values()) == {(key,)}


def test_a_short_table_with_no_head_is_kept_although_it_is_called_humanoid():
    wind = imported("Humanoid", at("eye"), at("arm", 1, "Right Arm"), at("torso", 2), at("hand", 2))
    found = wind.sheet.body
    assert not is_plan(found)
    assert set(found.places) == {"right eye", "left eye", "right arm", "torso", "right hand", "left hand"}
    assert (hits(found)[7], hits(found)[8]) == (("right hand", "left hand"), ("torso",))
    assert (found.parent("right hand"), found.parent("left hand")) == ("right arm", "torso")
    assert "The body is the file's own, “humanoid”, with 6 places." in map(str, wind.notes)


def test_a_place_past_eighteen_can_be_named_but_is_never_rolled():
    found = body(at("torso", 15), at("wing", 2), at("tail", 1))
    assert hits(found)[18] == ("right wing", "left wing")
    assert "tail" in found
    assert ("tail",) not in hits(found).values()


def test_an_unknown_place_keeps_its_name_and_dr_and_wounds_as_a_torso():
    sheet = imported("Thing", at("tentacle", 2, dr=7), at("torso", 5, dr=1), at("tentacle", 9, dr=7)).sheet
    assert sheet.body.places == ("tentacle", "torso")
    assert (sheet.body.role("tentacle"), sheet.body.trunk, sheet.dr_at("tentacle")) == ("torso", "torso", 7)
    assert hits(sheet.body)[3] == hits(sheet.body)[18] == ("tentacle",)


def test_an_id_makes_a_limb_of_a_place_with_its_own_title():
    assert body(at("torso", 8), at("arm", 8, "Tentacle 1-3")).with_role("limb") == [f"tentacle {n}" for n in (1, 2, 3)]


@pytest.mark.parametrize(("name", "role"), [("Ichthyoid", "limb"), ("Lizard", "extremity")])
def test_a_fishs_tail_is_a_limb(name, role):
    assert body(at("torso", 8), at("tail", 8), name=name).role("tail") == role


def test_the_skull_face_and_eyes_hang_from_a_head():
    found = body(*HEAD, at("torso", 12))
    assert {found.parent(place) for place in ("skull", "face", "left eye")} == {"head"}
    assert list(found.inward("head")) == ["head", "neck", "torso"]


def test_a_sub_table_keeps_its_odds_and_its_places_are_pieces_of_their_holder():
    leg = at("leg", 4, within=[at("shin", 4), at("knee", 2, dr=3)])
    sheet = imported("Thing", at("chest", 12), leg).sheet
    assert sorted(hits(sheet.body)[18]) == ["left knee", *["left shin"] * 2, "right knee", *["right shin"] * 2]
    assert (sheet.body.cripples("left knee"), sheet.dr_at("left knee"), sheet.body.trunk) == ("left leg", 3, "chest")


def test_a_table_of_one_die_keeps_its_odds():
    assert set(hits(body(at("torso", 4), at("tail", 2), roll="1d")).values()) == {("torso", "torso", "tail")}


def test_a_family_with_its_own_table_keeps_its_drawing_only_while_that_fits():
    reordered = HOUND[::-1]
    assert not is_plan(body(*reordered))
    assert body(*reordered).drawing == plan("quadruped").drawing
    assert body(*reordered, at("horn")).drawing is None


def test_names_stay_the_files_text():
    found = body(at("a", 4, "触手"), at("b", 4, "Random"), at("c", 4, "Ж" * 500), at("d", 4, "@x\0*y"), name="Й" * 500)
    assert found.places == ("触手", "(random)", "ж" * 29 + "…", "@x*y")
    assert len(found.name) == MAX_PLACE_NAME


def test_a_body_may_have_as_many_places_as_the_limit():
    assert len(body(at("torso", 8), at("leg", 8, f"Leg 1-{MAX_PLACES - 1}")).places) == MAX_PLACES


@pytest.mark.parametrize(
    "extra", [[at("leg", 1, f"Leg 1-{MAX_PLACES}")], [at("leg", 1, "Leg 1-999")], [at("leg")] * 300]
)
def test_more_places_are_refused(extra):
    with pytest.raises(Refusal, match=f"more than {MAX_PLACES} places"):
        body(at("torso", 8), *extra)


@pytest.mark.parametrize("name", PLAN_NAMES)
def test_the_old_gcs_formats_name_a_plan(name):
    stored = name.replace(" ", "_")
    assert read_sheet(GCS_XML.replace("humanoid", stored).encode()).sheet.body == plan(name)
    assert read_sheet(saved(gcs1(profile={"body_type": stored}))).sheet.body == plan(name)


def test_old_gcs_armour_reaches_a_beasts_places_and_no_others():
    worn = [{"type": "dr_bonus", "location": place, "amount": dr} for place, dr in (("torso", 4), ("legs", 2))]
    horse = gcs1(profile={"body_type": "quadruped"}, equipment=[{"equipped": True, "features": worn}])
    sheet = read_sheet(saved(horse)).sheet
    assert [sheet.dr_at(place) for place in ("vitals", "left hind leg", "tail", "skull")] == [4, 2, 0, 2]


def test_a_name_that_is_no_plans_is_humanoid_with_a_note():
    found = read_sheet(GCS_XML.replace("humanoid", "shrub").encode())
    assert found.sheet.body == plan()
    assert any("shrub" in str(note) for note in found.notes)


WORM = [("-", "Eye"), ("3-4", "Skull"), ("5", "Face"), ("6-8", "Neck"), ("9-18", "Torso"), ("-", "Vitals")]


def gca5(lines):
    table = "".join(f"<hitlocationline><roll>{r}</roll><location>{p}</location></hitlocationline>" for r, p in lines)
    return read_sheet(GCA5.replace("<body>", f"<hitlocationtable>{table}</hitlocationtable><body>").encode()).sheet


def test_gca5_is_read_from_its_table():
    assert gca5(WORM).body == plan("vermiform")
    stinging = gca5([("18", "Stinger"), *WORM])
    assert (hits(stinging.body)[17], hits(stinging.body)[18]) == (("torso",), ("stinger",))
    assert stinging.dr_at("torso") == 4


def export(template, lines):
    items = "".join(f"<id><location>{place}</location><roll>{roll}</roll><dr>3</dr></id>" for roll, place in lines)
    start, end = template.index("<id-1><location>"), template.index("</protectionlist>")
    return read_sheet((template[:start] + items + template[end:]).encode()).sheet


def test_foundry_is_read_from_its_rolls_or_else_its_plans_name():
    assert export(FOUNDRY, WORM[:-1]).body == plan("vermiform")
    assert export(FOUNDRY.replace("Humanoid", "Avian"), [("", "Torso"), ("", "Wings")]).body == plan("avian")


def test_fantasy_grounds_is_told_by_its_places():
    assert export(FANTASY_GROUNDS, [("", place["table_name"]) for place in HOUND]).body == plan("quadruped")


def test_a_place_that_no_plan_has_is_added_to_a_body_that_stores_no_table():
    sheet = export(FANTASY_GROUNDS, [("", "Torso"), ("", "Arms"), ("", "Horn")])
    assert sheet.body.places == (*plan().places, "horn")
    assert (hits(sheet.body), sheet.dr_at("horn")) == (hits(plan()), 3)


def test_a_body_set_by_hand_stays_until_the_file_changes_its_own():
    in_file = imported("Dog", *HOUND).sheet
    by_hand = deepcopy(in_file)
    by_hand.body = plan()
    origin = Origin("Rex", overridden={"body": {"body": "quadruped"}})
    assert merge(by_hand, origin, in_file).body == plan()
    horned = imported("Dog", *HOUND, at("horn")).sheet
    assert merge(by_hand, origin, horned).body == horned.body


def test_any_table_gives_a_body_that_can_be_hit_and_stored():
    rng = random.Random(7)
    names = ["torso", "head", "skull", "brain", "neck", "eye", "arm", "forearm", "hand", "finger", "foreleg", "foot",
             "left leg", "leg 1-2", "extremity", "right 1", "all", "body", "尾", "horn", " ", "tail"]  # fmt: skip

    def table(depth):
        return [
            at(rng.choice(names), rng.randrange(-1, 6), rng.choice(names), rng.randrange(5), depth and table(depth - 1))
            for _ in range(rng.randrange(4))
        ]

    schema = TypeAdapter(Sheet)
    for _ in range(150):
        sheet = imported(rng.choice(["", "Squid", "Thing"]), *table(2), roll=rng.choice(["3d", "1d"])).sheet
        assert all(place in sheet.body for places in hits(sheet.body).values() for place in places)
        assert schema.validate_json(schema.dump_json(sheet)) == sheet
