"""Conditions that last a set time or until lifted, such as pain and drink, and what they cost."""

from bot.rules.model.afflictions import CONDITIONS, Condition, ConditionName
from bot.rules.model.character import Character
from bot.rules.model.defences import Defence
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow
from bot.text import term


def impose(play: Play, character: Character, name: ConditionName, seconds: int | None = None) -> None:
    """One that they have already lasts for the new time instead."""
    character.must_live()
    others = [each for each in character.conditions if each.name != name]
    character.conditions = [*others, Condition(name, None if seconds is None else play.now + seconds)]
    play.notice("condition", character, amount=seconds, words=term("condition", name))


def lift(play: Play, character: Character, name: str) -> None:
    character.conditions = [each for each in character.conditions if each.name != name]
    play.notice("condition over", character, words=term("condition", name))


def helpless(character: Character) -> ConditionName | None:
    """The condition that keeps them from acting, or treating anyone."""
    return next((each.name for each in character.conditions if CONDITIONS[each.name].helpless), None)


def must_be_able(character: Character) -> None:
    if character.unconscious:
        raise NotNow("fight-unconscious", character.id, name=character.name)
    if character.mortal_since is not None:
        raise NotNow("time-mortal-cannot-act", character.id, name=character.name)
    if name := helpless(character):
        raise NotNow("affliction-helpless", character.id, name=character.name, condition=term("condition", name))


def penalties(character: Character, basis: str) -> list[Modifier]:
    """On a roll based on `dx` or `iq`. Medics and casters take those to IQ."""
    if basis not in ("dx", "iq"):
        return []
    worst: dict[str, Modifier] = {}
    for each in character.conditions:
        family = CONDITIONS[each.name].family or each.name
        penalty = Modifier(term("condition", each.name), _penalty(character, each.name, basis))
        worst[family] = min(worst.get(family, penalty), penalty, key=lambda modifier: modifier.value)
    found = list(worst.values())
    if basis == "dx" and (flames := min((each.flames for each in character.afflictions), default=0)):
        found.append(Modifier(term("cause", "flames"), flames))
    return found


def on_defence(character: Character, kind: Defence) -> list[Modifier]:
    names = [each.name for each in character.conditions]
    return [Modifier(term("condition", name), CONDITIONS[name].defences.get(kind, 0)) for name in names]


def _penalty(character: Character, name: ConditionName, basis: str) -> int:
    row = CONDITIONS[name]
    penalty = row.dx if basis == "dx" else row.iq
    if row.family == "pain" and "High Pain Threshold" in character.sheet.traits:
        return penalty // 2
    if row.family == "pain" and "Low Pain Threshold" in character.sheet.traits:
        return penalty * 2
    return penalty
