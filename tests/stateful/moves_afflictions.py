"""Random fatigue, afflictions, conditions and travel, legal or not."""

from bot.engine.actions.injury.afflicting import (
    Afflict,
    AfflictInSecret,
    AnnounceAffliction,
    Douse,
    EndAffliction,
    Impose,
    Tire,
    TireFighters,
)
from bot.engine.actions.timekeeping import CallRest
from bot.rules.model.ailments import CONDITIONS, PRESETS

SPANS = (None, "0", "1s", "10 min", "2h", "1 day", "soon")


def moves(rng, who, other):
    how = rng.choice([Afflict, Afflict, AfflictInSecret])
    own = how(
        target=who,
        name="Venom",
        sort=rng.choice(["poison", "disease", "hazard"]),
        delay=rng.choice(SPANS),
        resist=rng.choice([None, -3, 2]),
        damage=rng.choice(["1 tox", "1d-2 burn", "2 fat", "1d cr"]),
        every=rng.choice(SPANS),
        cycles=rng.choice([1, 3, 5]),
    )
    return [
        (1, own),
        (1, how(target=rng.choice([who, f"{who}, {other}"]), preset=rng.choice(list(PRESETS)))),
        (1, Impose(target=who, condition=rng.choice(list(CONDITIONS)), lasts=rng.choice(SPANS))),
        (2, EndAffliction(target=who, name=rng.choice([None, None, "venom"]))),
        (1, AnnounceAffliction(target=who, text=rng.choice([None, "Cramps."]))),
        (1, Douse(character=who)),
        (1, Tire(character=who, points=rng.choice([-30, -2, 0, 3, 25, 45]))),
        (1, TireFighters()),
        (1, CallRest(days=rng.choice([1, 3]), travel=True)),
    ]
