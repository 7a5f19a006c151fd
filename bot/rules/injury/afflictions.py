"""Poisons, diseases and hazards: how they start, are announced and end."""

from bot.rules.model.ailments import Affliction, AfflictionKind
from bot.rules.model.character import Character
from bot.rules.model.play import Play
from bot.text import Phrase, secret, verbatim


def title(affliction: Affliction) -> Phrase:
    """Its name, for those who may know it."""
    if affliction.hidden:
        return secret(affliction.name, Phrase("affliction-unknown"))
    return verbatim(affliction.name)


def running(character: Character, kind: AfflictionKind | None = None, name: str | None = None) -> list[Affliction]:
    """Oldest first."""
    of_kind = [each for each in character.afflictions if kind in (None, each.kind)]
    return [each for each in of_kind if name is None or each.name.casefold() == name.casefold()]


def end(play: Play, character: Character, kind: AfflictionKind | None, name: str | None = None) -> bool:
    """End the oldest of that kind and name, and say whether there was one."""
    found = running(character, kind, name)
    if found:
        finish(play, character, found[0])
    return bool(found)


def finish(play: Play, character: Character, affliction: Affliction) -> None:
    character.afflictions.remove(affliction)
    for wound in character.wounds:
        if wound.number == affliction.wound and not character.festering(wound):
            wound.exposed = False
    play.notice("affliction over", character, words=title(affliction))
