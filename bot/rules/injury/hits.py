"""An attack on one victim: each hit with its follow-up, then the fragments."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from bot.rules.injury import (
    afflictions,
    armour,
    explosions,
    exposure,
    fatigue,
    injury,
    injury_traits,
    knockback,
    multipliers,
    wear,
    wounds,
)
from bot.rules.injury.armour import Cover
from bot.rules.injury.blow import Blow
from bot.rules.injury.damage import Damage, roll_damage
from bot.rules.injury.location import Location, locate
from bot.rules.model.body.places import LARGE_AREA, RANDOM, WHOLE_BODY
from bot.rules.model.character import Character
from bot.rules.model.events import Reckoning
from bot.rules.model.play import Play
from bot.rules.model.sheet import DamageType
from bot.rules.model.tally import Tally
from bot.rules.model.wound import HEAT_ILLNESS, Dealt
from bot.text import Phrase, quoted, term

_NO_DIVISOR = Fraction(1)


class _Carrier(NamedTuple):
    """What a follow-up needs to know of the blow that carried it."""

    aim: str
    penetrated: bool


def strike(play: Play, victim: Character, blow: Blow) -> None:
    victim.must_live()
    play.damage.momentum(blow.yards, blow.quality)  # which refuses what the model does not use
    blow.must_be_playable()
    blow.damage.dealt_by(None)  # which refuses damage that still lacks an attacker or its energy
    if blow.distance:
        play.notice("seen", victim, words=Phrase("blast-distance", yards=blow.distance))
    before = wounds.to_restore(victim.wounds)
    for _ in hit_by_hit(play, victim, blow.hits):
        _attack(play, victim, blow)
    _tell_of_words(play, victim, blow.damage)
    if blow.source and not injury_traits.heeds(victim.sheet, blow.source):
        play.notice("remark", victim, words=Phrase("blast-source-idle", source=quoted(blow.source)))
    if wounds.to_restore(victim.wounds) > before:
        for reminder in play.damage.reminders(victim):
            play.notice("remark", victim, words=reminder)


def hit_by_hit(play: Play, victim: Character, hits: int) -> Iterator[int]:
    """Announces each of several, and gives how many came before it. It ends with the victim's life."""
    for dealt in range(hits):
        if victim.dead:
            play.notice("seen", victim, words=Phrase("blast-hits-spared", count=hits - dealt))
            return
        if hits > 1:
            play.notice("remark", victim, words=Phrase("blast-hit-of", number=dealt + 1, hits=hits))
        yield dealt


def _attack(play: Play, victim: Character, blow: Blow) -> None:
    prone = victim.prone
    if blow.distance:
        _blast(play, victim, blow)
    else:
        _follow_up(play, victim, blow, _hit(play, victim, blow))
    for part in blow.damage.parts:
        if part.fragments and not victim.dead:
            _fragments(play, victim, blow, part.fragments, prone)


def _blast(play: Play, victim: Character, blow: Blow) -> None:
    reaching = [part for part in blow.damage.parts if explosions.blast_reaches(part, blow.distance)]
    if not reaching:
        play.notice("seen", victim, words=Phrase("blast-beyond"))
    for part in reaching:
        if victim.dead:
            return
        wave = replace(blow, damage=replace(part, divisor=_NO_DIVISOR), place=LARGE_AREA)
        carrier = _hit(play, victim, wave)
        if part.follow_up and not part.follow_up.explodes:
            _follow_up(play, victim, wave, carrier)


def _sequel(blow: Blow, damage: Damage, aim: str) -> Blow:
    """A further wound from the same attack, which shares its armour and its source."""
    return Blow(damage, aim, blow.dr, blow.final, secret=blow.secret, source=blow.source)


def _follow_up(play: Play, victim: Character, blow: Blow, carrier: _Carrier) -> None:
    damage = blow.damage.follow_up
    if damage is None or victim.dead:
        return
    follow_up = _sequel(blow, damage, victim.nearest_left(carrier.aim))
    if carrier.aim == WHOLE_BODY:
        follow_up = replace(follow_up, cause=blow.cause)
    if damage.linked:
        play.notice("remark", victim, words=Phrase("blast-linked"))
        _hit(play, victim, replace(follow_up, half=blow.half))
        return
    if damage.type == "tox" and not carrier.penetrated:
        play.notice("remark", victim, words=Phrase("blast-follow-up-stopped"))
        return
    play.notice("remark", victim, words=Phrase("blast-follow-up", inside=int(carrier.penetrated)))
    _hit(play, victim, follow_up, carrier)


def _fragments(play: Play, victim: Character, blow: Blow, typed: Damage, prone: bool) -> None:
    if not explosions.fragments_reach(typed, blow.distance):
        play.notice("seen", victim, words=Phrase("blast-beyond-fragments"))
        return
    if typed.type not in (None, "cut") or typed.divisor != 1:
        play.notice("remark", victim, words=Phrase("blast-fragments-cut"))
    fragment = _sequel(blow, replace(typed, type="cut", divisor=_NO_DIVISOR, tight_beam=False), RANDOM)
    for _ in range(explosions.fragments_hitting(play, victim, blow.distance, prone)):
        if not victim.dead:
            _hit(play, victim, fragment)


def _hit(play: Play, victim: Character, blow: Blow, carrier: _Carrier | None = None) -> _Carrier:
    """One roll of damage, and all that it does."""
    victim.hidden = False
    last_hit = victim.last_hit
    location = locate(play, victim, blow)
    tally = roll_damage(play, victim, blow.damage, location.type, blow.secret, maximum=blow.critical.maximum)
    tally.multiply(Fraction(blow.critical.times), Phrase("attack-against-critical"))
    if blow.half:
        tally.multiply(Fraction(1, 2), Phrase("blow-half"))
    explosions.fade(tally, blow.distance)
    rolled = tally.amount
    cover = _pass_armour(play, victim, blow, location, tally, carrier)
    penetrated = tally.amount > 0
    trauma = None
    if not penetrated and "nbt" not in blow.damage.words:
        trauma = armour.blunt_trauma(cover, location.type, rolled)

    if "nw" in blow.damage.words:
        play.notice("remark", victim, words=Phrase("blow-no-wounding"))
        _leave_unhurt(play, victim, blow, location)
    elif location.type == "fat":
        _tire(play, victim, blow, location, tally)
    elif trauma:
        _tell_of_sums(play, victim, tally)
        _injure(play, victim, blow, location.bruised(), "cr", trauma)
    else:
        if carrier is None and location.place != WHOLE_BODY:
            multipliers.set_multiplier(play, tally, victim.sheet, location.place, location.type, blow.damage.tight_beam)
        _injure(play, victim, blow, location, location.type, tally)

    hit = victim.last_hit if victim.last_hit != last_hit else None
    wear.wear_down(play, victim, cover, location.type, rolled, hit)
    if location.type == "burn" and _is_flame(blow):
        afflictions.kindle(play, victim, rolled, tight_beam=blow.damage.tight_beam)
    if not blow.final and location.place != WHOLE_BODY and knockback.throws(blow.damage, location.type, penetrated):
        knockback.knock_back(play, victim, blow.damage, rolled, hit)
    return _Carrier(LARGE_AREA if location.large_area else location.place, penetrated)


def _pass_armour(
    play: Play, victim: Character, blow: Blow, location: Location, tally: Tally, carrier: _Carrier | None
) -> Cover:
    if blow.final:
        if blow.dr is not None or blow.damage.divisor != 1:
            play.notice("remark", victim, words=Phrase("damage-final"))
        return Cover()
    if carrier and carrier.penetrated:
        return Cover()
    for bonus in play.damage.momentum(blow.yards, blow.quality):
        tally.add(bonus.value, bonus.name)
    if blow.critical.dr == "none":
        return Cover()
    cover = armour.met(play, victim, blow, location)
    return armour.pass_through(tally, victim.sheet, cover, blow.damage.divisor, blow.critical)


def _tell_of_sums(play: Play, victim: Character, tally: Tally) -> None:
    if len(tally.steps) > 1:
        play.tell(Reckoning(of=Phrase("blow-through-armour"), steps=tuple(tally.steps)), victim)


def _leave_unhurt(play: Play, victim: Character, blow: Blow, location: Location) -> None:
    play.notice("no injury", victim, place=location.place)
    if blow.note:
        play.notice("note", victim, text=blow.note)


def _tire(play: Play, victim: Character, blow: Blow, location: Location, tally: Tally) -> None:
    _tell_of_sums(play, victim, tally)
    if not tally.amount:
        _leave_unhurt(play, victim, blow, location)
        return
    fatigue.lose(play, victim, tally.amount, term("damage", "fat"))
    if blow.note:
        play.notice("note", victim, text=blow.note)


def _is_flame(blow: Blow) -> bool:
    return {source.casefold() for source in blow.sources}.isdisjoint({*HEAT_ILLNESS, "cold"})


def _injure(play: Play, victim: Character, blow: Blow, location: Location, type: DamageType, tally: Tally) -> None:
    if not (location.large_area or location.place == WHOLE_BODY or blow.damage.explodes):
        multipliers.diffuse(tally, victim.sheet, type)
    multipliers.weigh_traits(tally, victim.sheet, type, blow.sources)
    points = tally.amount if blow.final else play.damage.injury(play, victim, tally)
    if not points:
        _leave_unhurt(play, victim, blow, location)
        return
    wound = location.wound or wounds.open_wound(victim, location.place, type, location.cause)
    if location.wound is None:
        wound.untyped = wound.whole_body and blow.damage.type is None
    elif blow.damage.type and wound.untyped:
        wounds.retype(play, victim, wound, type)
    number = injury.next_hit(victim)
    dealt = Dealt(number, play.now, points, bane=tally.vulnerability is not None, severe=blow.critical.severe)
    hit = injury.land(play, victim, [(wound, dealt)])
    if (wound.cause or "").casefold() == exposure.usual_cause("burn") and wound.kind != "burn":
        play.notice("remark", victim, wound, words=Phrase("damage-no-burn"))
    if blow.note:
        injury.add_note(play, victim, wound, blow.note)
    injury.take(play, victim, hit, number)


def _tell_of_words(play: Play, victim: Character, damage: Damage) -> None:
    for part in damage.parts:
        if "sur" in part.words:
            play.notice("seen", victim, words=Phrase("blast-surge"))
        if "rad" in part.words:
            play.notice("seen", victim, words=Phrase("blast-radiation"))
        if "dkb" in part.words and part.type not in (None, "cr", "cut"):
            play.notice("seen", victim, words=Phrase("blast-no-knockback"))
