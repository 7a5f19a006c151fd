"""Random fatigue, afflictions, conditions and travel, legal or not."""

from bot.engine.actions.afflict import (
    AfflictAnnounceAction,
    AfflictConditionAction,
    AfflictEndAction,
    AfflictHiddenAction,
    AfflictStartAction,
    DouseAction,
)
from bot.engine.actions.fatigue import FatigueAction, FightFatigueAction
from bot.engine.actions.rest import RestAction
from bot.rules.model.afflictions import AFFLICTIONS, CONDITIONS

SPANS = (None, "0", "1s", "10 min", "2h", "1 day", "soon")


def moves(rng, who, other):
    how = rng.choice([AfflictStartAction, AfflictStartAction, AfflictHiddenAction])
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
        (1, how(target=rng.choice([who, f"{who}, {other}"]), preset=rng.choice(list(AFFLICTIONS)))),
        (1, AfflictConditionAction(target=who, condition=rng.choice(list(CONDITIONS)), lasts=rng.choice(SPANS))),
        (2, AfflictEndAction(target=who, name=rng.choice([None, None, "venom"]))),
        (1, AfflictAnnounceAction(target=who, text=rng.choice([None, "Cramps."]))),
        (1, DouseAction(character=who)),
        (1, FatigueAction(character=who, points=rng.choice([-30, -2, 0, 3, 25, 45]))),
        (1, FightFatigueAction()),
        (1, RestAction(days=rng.choice([1, 3]), travel=True)),
    ]
