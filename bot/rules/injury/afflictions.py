"""Poisons, diseases and hazards: how they start, are announced and end."""

from dataclasses import replace

from bot.rules.injury import penalties, timed_conditions
from bot.rules.injury.damage import Damage, parse_damage, spell_damage
from bot.rules.injury.wounds import cause_words
from bot.rules.model import traits
from bot.rules.model.afflictions import AFFLICTIONS, MAX_AFFLICTIONS, Affliction, AfflictionKind, AfflictionRow
from bot.rules.model.character import Character
from bot.rules.model.durations import spell_duration, spell_interval
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotUpToDate, Refusal
from bot.rules.model.secrets import guarded, has_shown
from bot.rules.model.tables import TRAITS, TraitFlag
from bot.text import Phrase, respelled, secret, signed, term

_IMMUNITIES: dict[AfflictionKind, TraitFlag] = {"poison": "no poison", "disease": "no infection"}
_TIGHT_BEAM_SHARE = 10


def title(affliction: Affliction) -> Phrase:
    """Its name, for those who may know it."""
    if affliction.hidden:
        return secret(cause_words(affliction.name), Phrase("affliction-unknown"))
    return cause_words(affliction.name)


def figures(play: Play, affliction: Affliction) -> Phrase:
    """Its name, and all that it has still to do."""
    wait = affliction.next_at - play.now
    return Phrase(
        "affliction-figures",
        name=cause_words(affliction.name),
        kind=affliction.kind,
        damage=respelled("damage", affliction.damage),
        rolled=int(affliction.resist is not None),
        resist=signed(affliction.resist) if affliction.resist else "",
        cycles=affliction.cycles or 0,
        every=spell_interval(affliction.every),
        waits=int(wait > 0),
        wait=spell_duration(max(0, wait)),
    )


def _plain_damage(typed: str) -> str:
    damage = parse_damage(typed)
    if damage != Damage(damage.dice, damage.adds, damage.times, damage.divisor, damage.type):
        raise Refusal("affliction-plain-damage")
    if not damage.dice and damage.adds < 1:
        raise Refusal("affliction-no-damage")
    return spell_damage(replace(damage, type=damage.type or "tox"))


def dose(play: Play, name: str, row: AfflictionRow, *, hidden: bool = False) -> Affliction:
    """One that starts now. With no interval it comes once."""
    if row.every == 0 or (row.every is None and (row.cycles or 1) > 1):
        raise Refusal("affliction-needs-interval")
    if hidden and row.flames:
        raise Refusal("affliction-flames-show")
    return Affliction(
        name,
        row.kind,
        _plain_damage(row.damage),
        since=play.now,
        next_at=play.now + row.delay,
        every=row.every or 1,
        cycles=row.cycles if row.every else 1,
        resist=row.resist,
        hidden=hidden,
        flames=row.flames,
    )


def start(play: Play, victim: Character, affliction: Affliction) -> None:
    """A second dose runs beside the first, but nobody is in the same hazard twice, and ablaze ends smouldering."""
    victim.must_live()
    flag = _IMMUNITIES.get(affliction.kind)
    if immunity := next((name for name in victim.sheet.traits if flag in TRAITS[name].flags), None):
        play.notice("immune", victim, words=traits.spell_trait(immunity, 1))
        return
    fire = burning(victim) if affliction.flames else None
    if fire and fire.flames > affliction.flames:
        finish(play, victim, fire)
    elif same := fire or next(iter(running(victim, "hazard", affliction.name)), None):
        if same.hidden and not affliction.hidden:
            announce(play, victim, same.name, None)
        else:
            play.notice("afflicted", victim, words=Phrase("affliction-already", name=title(same)))
        return
    if len(victim.afflictions) >= MAX_AFFLICTIONS:
        raise Refusal("affliction-too-many", name=victim.name, most=MAX_AFFLICTIONS)
    victim.afflictions.append(affliction)
    sides = figures(play, affliction), title(affliction)
    play.notice("afflicted", victim, words=secret(*sides) if affliction.hidden else guarded(*sides, victim))


def unannounced(character: Character) -> list[str]:
    """The names of those that run, and of those that have left only a wound."""
    names = [each.name for each in character.afflictions if each.hidden]
    return list(dict.fromkeys([*names, *(wound.veiled for wound in character.wounds if wound.veiled)]))


def announce(play: Play, character: Character, name: str, text: str | None) -> None:
    character.afflictions = [
        replace(each, hidden=False) if each.name == name else each for each in character.afflictions
    ]
    for wound in character.wounds:
        if wound.veiled == name:
            wound.cause = name
            wound.veiled = None
    play.notice("revealed", character, words=cause_words(name))
    if text:
        play.notice("note", character, text=text)


def burning(character: Character) -> Affliction | None:
    return next((each for each in character.afflictions if each.flames), None)


def kindle(play: Play, victim: Character, burn: int, *, tight_beam: bool) -> None:
    """Note the worst fire that a burn of so much, before DR, could start. Whether it does is the GM's to say."""
    if tight_beam:
        burn //= _TIGHT_BEAM_SHARE
    fires = [(row.lit_by, name) for name, row in AFFLICTIONS.items() if row.lit_by and burn >= row.lit_by]
    if fires:
        play.notice("may ignite", victim, text=max(fires)[1])


def douse(play: Play, character: Character) -> None:
    character.must_live()
    fire = burning(character)
    if fire is None:
        raise Refusal("affliction-not-burning", name=character.name)
    timed_conditions.must_be_able(character)
    if fire.next_at <= play.now:
        raise NotUpToDate("action-other-rolls-first", character.id, name=character.name)
    dx = Modifier(term("score", "dx"), character.sheet.dx)
    if play.check("dousing", dx, penalties.modifiers(play, character, "dx"), character, by=character).succeeded:
        finish(play, character, fire)


def running(character: Character, kind: AfflictionKind | None = None, name: str | None = None) -> list[Affliction]:
    """Oldest first."""
    of_kind = [each for each in character.afflictions if kind in (None, each.kind)]
    return [each for each in of_kind if name is None or each.name.casefold() == name.casefold()]


def finish(play: Play, character: Character, affliction: Affliction) -> None:
    character.afflictions.remove(affliction)
    for wound in character.wounds:
        if wound.number == affliction.wound and not character.is_afflicted(wound):
            wound.exposed = False
    unknown = not has_shown(character, affliction, play.now)
    play.notice("affliction over", character, words=title(affliction), secret=unknown)
