"""The four healing spells."""

import pytest

from bot.rules.model.refusal import Refusal
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.spells import cast
from tests.rules.bench import to_players
from tests.rules.sickbed import SCALES, Sickbed

GRIMOIRE = ("Minor Healing", "Major Healing", "Critical Healing", "Heal Burns", "Resist Fire")


class Temple(Sickbed):
    """Bob has 12 FP, and knows every spell."""

    def __init__(self, level=14, bob=(), **options):
        super().__init__(**options)
        self.bob = self.add("Bob", **{"fp": 12, "spells": dict.fromkeys(GRIMOIRE, level), **dict(bob)})

    def cast(self, spell, energy, *dice, on=None, **options):
        self.do(cast, self.ann, spell, energy, Healer(self.bob), on, dice=dice, **options)


@pytest.mark.parametrize(
    ("spell", "energy", "before", "after"),
    [("minor", 2, 3, 1), ("major", 3, 8, 2), ("critical", 4, 12, 4), ("burns", 7, 15, 1)],
)
@pytest.mark.parametrize("healing", ["ford", "harn", "both"])
@pytest.mark.parametrize(("counting", "scale"), SCALES)
def test_what_each_spell_restores(spell, energy, before, after, healing, counting, scale):
    temple = Temple(healing=healing, **counting)
    temple.wound(f"{before * scale} burn")
    temple.cast(spell, energy, 14)
    assert (temple.points, temple.bob.fp) == ([after * scale], 12 - energy)


@pytest.mark.parametrize(("spell", "energy"), [("minor", 0), ("minor", 4), ("major", 5), ("critical", 5), ("burns", 0)])
def test_each_spell_has_its_range_of_energy(spell, energy):
    temple = Temple()
    temple.wound("3 burn")
    with pytest.raises(Refusal, match=r"takes (from )?1"):
        temple.cast(spell, energy)


@pytest.mark.parametrize("wounds", [(1, 1, 1), (1, 2), (3,)])
def test_minor_healing_cures_three_points_of_light_wounds_however_they_fall(wounds):
    temple = Temple()
    for points in (*wounds, 4):
        temple.wound(points)
    temple.cast("minor", 3, 10)
    assert temple.points == [4]


@pytest.mark.parametrize(
    ("shares", "after"), [({1: 1, 2: 2}, [2, 1]), ({2: None, 1: None}, [3]), ({1: None, 2: 1}, [1, 2])]
)
def test_the_caster_shares_out_minor_healing(shares, after):
    temple = Temple()
    temple.wound(3)
    temple.wound(3)
    temple.cast("minor", 3, 10, on=shares)
    assert temple.points == after


@pytest.mark.parametrize(
    ("spell", "shares", "why"), [("minor", {1: 2, 2: 2}, "more than"), ("major", {1: 1, 2: 1}, "one wound")]
)
def test_shares_that_the_spell_cannot_give_are_refused(spell, shares, why):
    temple = Temple()
    temple.wound(3)
    temple.wound(3)
    with pytest.raises(Refusal, match=why):
        temple.cast(spell, 3, on=shares)


def test_major_healing_goes_to_the_worst_wound_in_reach_and_spills_nothing():
    temple = Temple()
    for points in (2, 4, 9):
        temple.wound(points)
    temple.cast("major", 4, 10)
    assert temple.points == [2, 9]


@pytest.mark.parametrize(
    ("spell", "damage", "cause"),
    [("minor", "4 cr", None), ("major", "9 cr", None), ("burns", "3 cut", None), ("burns", "3 burn", "sunstroke")],
)
@pytest.mark.parametrize("on", [None, {1: None}])
def test_a_wound_beyond_the_spell_is_refused_before_anything_is_spent(spell, damage, cause, on):
    temple = Temple()
    temple.wound(damage, cause=cause)
    with pytest.raises(Refusal, match="heals only"):
        temple.cast(spell, 2, on=on)
    assert (temple.bob.fp, temple.ann.healings) == (12, {})


def test_a_spell_on_the_unhurt_is_refused():
    with pytest.raises(Refusal, match="nothing for a spell"):
        Temple().cast("critical", 1)


def test_a_refusal_does_not_tell_how_far_beyond_the_spell_an_npcs_wound_is():
    refusals = set()
    for points in (4, 9):
        temple = Temple(player=None)
        temple.wound(points)
        with pytest.raises(Refusal) as refusal:
            temple.cast("minor", 1, on={1: None})
        refusals.add(to_players(refusal))
    assert len(refusals) == 1


def test_partial_spells_lifts_the_limit_of_size_but_not_of_kind():
    temple = Temple(partial_spells=True)
    temple.wound(12)
    temple.cast("minor", 3, 10)
    assert temple.points == [9]
    with pytest.raises(Refusal, match="only burns"):
        temple.cast("burns", 1)


def test_only_the_same_spell_caster_patient_and_day_count_as_a_repeat():
    temple = Temple(traits="Unhealing")
    temple.wound(8)
    other, targets = temple.add("Cat", spells={"Major Healing": 14}), []
    temple.wound(8, who=other)
    for patient, spell, caster in [
        *[(temple.ann, "major", temple.bob)] * 3,
        (temple.ann, "critical", temple.bob),
        (temple.ann, "major", other),
        (other, "major", temple.bob),
    ]:
        temple.do(cast, patient, spell, 1, Healer(caster), dice=[15])
        targets += temple.targets
    temple.wait(days=1)
    temple.cast("major", 1, 15)
    assert targets + temple.targets == [14, 11, 8, 14, 14, 14, 14]


@pytest.mark.parametrize(("hp", "target"), [(19, 8), (30, 12)])
def test_healing_oneself_is_at_minus_the_injury_in_sizes(hp, target):
    temple = Temple(hp=hp)
    temple.wound(4)
    temple.wound(2)
    temple.do(cast, temple.ann, "major", 1, Healer(temple.ann, 14), dice=[8])
    assert temple.targets == [target]


@pytest.mark.parametrize(
    ("level", "dice", "cost", "points"),
    [
        (14, [14], 3, 2), (15, [14], 2, 2), (19, [14], 2, 2), (20, [14], 1, 2), (25, [14], 0, 2), (30, [14], 0, 2),
        (14, [4], 0, 2), (14, [15], 1, 8), (14, [17, 5], 3, 13),
    ],
)  # fmt: skip
def test_the_cost_by_skill_and_result(level, dice, cost, points):
    temple = Temple(level)
    temple.wound(8)
    temple.cast("major", 3, *dice)
    assert (12 - temple.bob.fp, temple.points) == (cost, [points])


def test_a_physicians_first_casting_cannot_backfire_but_the_second_can():
    temple = Temple(bob={"skills": {"Physician": 15}})
    temple.wound(5)
    temple.cast("major", 3, 18)
    assert (temple.points, temple.bob.fp) == ([5], 11)
    temple.cast("major", 3, 18, 2)
    assert (temple.points, temple.bob.fp) == ([7], 8)


def test_a_scratch_that_a_backfire_opens_bleeds_and_a_healing_stops_it():
    temple = Temple(bleeding=True)
    wound = temple.wound("1 cut")
    temple.cast("major", 1, 18, 6)
    assert wound.bleeding
    temple.cast("major", 1, 10)
    assert (wound.points, wound.bleeding) == (5, None)


def test_nobody_spends_below_zero_and_a_point_returns_every_ten_minutes():
    temple = Temple(bob={"fp": 3})
    temple.wound(18)
    temple.cast("critical", 3, 10)
    temple.wait(minutes=19)
    with pytest.raises(Refusal, match="takes 2 FP and they have 1"):
        temple.cast("critical", 2)
    temple.wait(minutes=1)
    temple.cast("critical", 2, 10)
    assert temple.bob.fp == 0


@pytest.mark.parametrize("user", [{"skills": {"Physician": 25}}, {"traits": "Magery 1"}])
def test_a_critical_healing_item_serves_a_mage_or_a_master_physician(user):
    temple = Temple(bob={"spells": {}, **user})
    temple.wound(12)
    temple.cast("critical", 4, 15, item=True)
    assert temple.points == [4]


def test_anyone_else_can_use_only_the_lesser_items():
    temple = Temple(bob={"spells": {}, "skills": {"Physician": 24}})
    temple.wound(8)
    with pytest.raises(Refusal, match="Physician 25"):
        temple.cast("critical", 1, item=True)
    temple.cast("major", 1, 15, item=True)
    assert temple.points == [6]


@pytest.mark.parametrize(
    ("spell", "known", "missing"),
    [("critical", ["Critical Healing"], "Major Healing"), ("burns", ["Heal Burns", "Minor Healing"], "Resist Fire")],
)
def test_a_missing_prerequisite_is_only_a_warning(spell, known, missing):
    temple = Temple(bob={"spells": dict.fromkeys(known, 14)})
    temple.wound("5 burn")
    temple.cast(spell, 1, 10)
    assert (temple.points, temple.notices[0]) == ([3], "prerequisite")
    assert str(temple.play.events[0].words).endswith(f"for {missing}")


def test_a_spell_that_the_caster_lacks_is_refused():
    temple = Temple(bob={"spells": {}})
    temple.wound(3)
    with pytest.raises(Refusal, match="no level in Minor Healing"):
        temple.cast("minor", 1)


@pytest.mark.parametrize("level", [14, 20])
def test_an_item_costs_its_user_the_whole_energy(level):
    temple = Temple(level)
    temple.wound(8)
    temple.cast("major", 3, 10, item=True)
    assert temple.bob.fp == 9


def test_no_spell_is_tried_at_a_target_under_three():
    temple = Temple(6)
    temple.wound(3)
    temple.cast("minor", 1, 7)
    temple.cast("minor", 1, 7)
    assert temple.targets == [3]
    with pytest.raises(Refusal, match=r"this is 0 \(Minor Healing 6, −6 earlier castings today\)"):
        temple.cast("minor", 1)
    temple.bob.player = None
    with pytest.raises(Refusal) as refusal:
        temple.cast("minor", 1)
    assert "under 3. " in to_players(refusal)
    assert temple.bob.fp == 10
