"""Whole-body damage makes one wound for each cause and type."""

from tests.rules.bench import Bench


def wounds(bench):
    return [(wound.type, wound.points) for wound in bench.ann.wounds]


def test_an_exposure_lapses_a_day_after_its_latest_dose():
    bench = Bench(hp=19)
    for seconds in (86_399, 86_399, 86_400):
        bench.wound("1 tox", cause="venom")
        bench.wait(seconds)
    bench.wound("2 tox", cause="venom")
    assert wounds(bench) == [("tox", 3), ("tox", 2)]


def test_each_type_of_one_cause_is_a_wound_of_its_own():
    bench = Bench(hp=19)
    for damage in ("1 cr", "2 burn", "3 tox", "1 burn"):
        bench.wound(damage, cause="blast")
    assert wounds(bench) == [("cr", 1), ("burn", 3), ("tox", 3)]


def test_damage_with_no_type_joins_the_latest_of_its_cause():
    bench = Bench(hp=19)
    bench.wound("2 burn", cause="fire")
    bench.wound("1 tox", cause="venom")
    bench.wound("1", cause="Fire")
    assert wounds(bench) == [("burn", 3), ("tox", 1)]


def test_an_exposure_with_no_type_takes_only_the_first_that_is_given():
    bench = Bench(hp=19)
    for damage in ("1", "1 cr", "2 burn"):
        bench.wound(damage, cause="avalanche")
    assert wounds(bench) == [("cr", 2), ("burn", 2)]


def test_an_exposure_with_no_time_on_record_goes_on_until_it_is_rested():
    for healing, expected in ((False, [("tox", 3)]), (True, [("tox", 1), ("tox", 2)])):
        bench = Bench()
        bench.wait(days=5)
        wound = bench.wound("1 tox", cause="venom")
        wound.blows = None
        wound.healing = healing
        bench.wound("2 tox", cause="venom")
        assert wounds(bench) == expected
