"""Blows and falls: from what was typed to wounds on a character."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.rules.injury import conditions, wounding, wounds
from bot.rules.injury.damage import Damage
from bot.rules.model import body
from bot.rules.model.character import BLOWS_KEPT, MAX_NOTE, Character, Dealt, Due, Wound, WoundType
from bot.rules.model.events import Modifier, Reckoning, Step
from bot.rules.model.play import Play
from bot.rules.model.protocols import Hit
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import DamageType
from bot.rules.model.tables import Quality
from bot.text import Phrase, term

_USUAL_CAUSE: dict[WoundType, str] = {"burn": "fire", "cor": "corrosion", "tox": "poison"}
_PLACES_IN_A_FALL = {1: 1, 2: 2, 3: 2, 4: 3, 5: 3, 6: 4}


@dataclass(frozen=True, slots=True)
class Blow:
    damage: Damage
    place: str | None = None
    dr: int | None = None  # instead of the sheet's
    final: bool = False  # the damage is the wound's points
    cause: str | None = None
    into: int | None = None
    yards: int | None = None
    quality: Quality | None = None
    note: str | None = None
    secret: bool = False  # its dice are an NPC's


def strike(play: Play, victim: Character, blow: Blow) -> None:
    victim.must_live()
    momentum = play.damage.momentum(blow.yards, blow.quality)
    if blow.final and (blow.yards is not None or blow.quality):
        raise Refusal("damage-final-with-momentum")
    existing = None if blow.into is None else _wound_to_enlarge(victim, blow, blow.into)
    place = existing.place if existing else _place(play, victim, blow)
    cause = None
    if place == body.WHOLE_BODY:
        cause = blow.cause or usual_cause(blow.damage.type or "cr")
        existing = existing or exposure(play, victim, cause, blow.damage.type)
    own_type = existing.type if existing and existing.type != "blood" and existing.type != "fluid" else "cr"
    type = blow.damage.type or own_type

    points = _points(play, victim, blow, place, type, momentum)
    if not points:
        play.notice("no injury", victim, place=place)
        if blow.note:
            play.notice("note", victim, text=blow.note)
        return

    wound = existing or wounds.open_wound(play, victim, place, type, cause)
    if existing is None:
        wound.untyped = wound.whole_body and blow.damage.type is None
    elif blow.damage.type and _untyped(wound):
        wounds.retype(play, victim, wound, type)
    number = next_hit(victim)
    hit = land(play, victim, [(wound, Dealt(number, play.now, points))])
    if (wound.cause or "").casefold() == _USUAL_CAUSE["burn"] and wound.kind != "burn":
        play.notice("remark", victim, wound, words=Phrase("damage-no-burn"))
    if blow.note:
        add_note(play, victim, wound, blow.note)
    take(play, victim, hit, number)


def _points(play: Play, victim: Character, blow: Blow, place: str, type: DamageType, momentum: list[Modifier]) -> int:
    """What the blow comes to, after armour and the wounding multiplier."""
    tally = wounding.roll_damage(play, victim, blow.damage.dealt_by(None), type, blow.secret)
    if blow.final:
        if blow.dr is not None or blow.damage.divisor != 1:
            play.notice("remark", victim, words=Phrase("damage-final"))
        return tally.amount
    for bonus in momentum:
        tally.add(bonus.value, bonus.name)
    dr = _dr(victim, place, type) if blow.dr is None else blow.dr
    wounding.pass_armour(tally, dr, blow.damage.divisor)
    if place != body.WHOLE_BODY:
        wounding.aim(play, tally, victim.sheet, place, type, blow.damage.tight_beam)
    return play.damage.injury(play, victim, tally)


def fall(
    play: Play,
    victim: Character,
    damage: Damage | None = None,
    yards: int | None = None,
    *,
    soft: bool = False,
    split: bool = True,
) -> None:
    """Ford, "Specific Injuries"."""
    victim.must_live()
    if damage is None and yards is not None:
        if yards < 1:
            raise Refusal("damage-fall-too-low")
        damage = Damage(*play.edition.fall_dice(play.edition.max_hp(victim.sheet), yards, soft))
        ground = "soft" if soft else "hard"
        play.notice("remark", victim, words=Phrase("damage-fell", yards=yards, ground=ground))
    elif damage is None or yards is not None or soft:
        raise Refusal("damage-fall-either")
    if damage.arm:
        raise Refusal("damage-fall-no-attacker", arm=term("arm", damage.arm))
    type = damage.type or "cr"
    tally = wounding.roll_damage(play, victim, damage, type)
    wounding.pass_armour(tally, victim.sheet.dr_at(body.TORSO, type), damage.divisor)
    wounding.diffuse(tally, victim.sheet, type)
    total = play.damage.injury(play, victim, tally)

    shares = Counter({body.TORSO: total})
    if split and 0 < total < play.damage.to_kill(play, victim):
        count = _PLACES_IN_A_FALL[play.throw("split", victim, cuts=(1, 3, 5, 6))]
        if count > 1:
            whole = Step("", "", Phrase("damage-in-all"), total)
            share = Step("×", str(Fraction(1, count)), Phrase("damage-rounded-down"), total // count)
            play.tell(Reckoning(of=Phrase("damage-each-share", count=count), steps=(whole, share)), victim)
        shares.clear()
        for _ in range(count if total >= count else 0):
            shares[wounding.random_place(play, victim)] += total // count
    if not shares.total():
        play.notice("no injury", victim, place=body.TORSO)
        return
    number = next_hit(victim)
    blows = [
        (wounds.open_wound(play, victim, place, type), Dealt(number, play.now, points, fall=True))
        for place, points in shares.items()
    ]
    take(play, victim, land(play, victim, blows), number)


def usual_cause(type: WoundType) -> str:
    return _USUAL_CAUSE.get(type, "exposure")


def next_hit(victim: Character) -> int:
    """Above every wound's number, which stands for the hit of a wound that kept no blows."""
    victim.last_hit = max(victim.last_hit, victim.last_wound) + 1
    return victim.last_hit


def may_bleed(play: Play, victim: Character, wound: Wound) -> bool:
    return (
        wound.kind in ("cut", "stab")
        and play.damage.wounds_bleed
        and play.size(victim, wound.points) >= 2
        and conditions.can_bleed(play, victim)
    )


def _wound_to_enlarge(victim: Character, blow: Blow, number: int) -> Wound:
    wound = victim.wound(number)
    if wound.type in ("blood", "fluid"):
        raise Refusal("damage-into-drain", wound=number, cause=wounds.cause_words(wound.cause))
    must_have(victim, wound.place)
    if blow.place not in (None, wound.place) or blow.cause:
        raise Refusal("damage-into-elsewhere", wound=number, place=term("place", wound.place))
    if blow.damage.type not in (None, wound.type) and not wound.untyped:
        raise Refusal("damage-into-other-type", wound=number, type=wound.type)
    return wound


def _place(play: Play, victim: Character, blow: Blow) -> str:
    if blow.cause and blow.place not in (None, body.WHOLE_BODY):
        raise Refusal("damage-cause-with-place")
    if blow.place == body.RANDOM:
        return wounding.random_place(play, victim)
    place = blow.place or (body.WHOLE_BODY if blow.cause else body.TORSO)
    must_have(victim, place)
    return place


def must_have(victim: Character, place: str) -> None:
    if victim.has_lost(place):
        raise Refusal(
            "body-part-gone",
            name=victim.name,
            place=term("place", place),
            nearest=term("place", victim.nearest_left(place)),
        )


def _dr(victim: Character, place: str, type: DamageType) -> int:
    if place != body.WHOLE_BODY:
        return victim.sheet.dr_at(place, type)
    # Armour keeps off flame and acid, but not poison, disease or the weather.
    return victim.sheet.dr_at(body.TORSO, type) if type in ("burn", "cor") else 0


def _untyped(wound: Wound) -> bool:
    """Release 1.0.0 stored an exposure with no type as plain crushing."""
    return wound.untyped or (wound.blows is None and wound.whole_body and wound.type == "cr")


def exposure(play: Play, victim: Character, cause: str, type: DamageType | None) -> Wound | None:
    """The wound that this damage joins. With no type, that is the latest of its cause."""
    going_on = [wound for wound in reversed(victim.wounds) if wounds.still_exposed(play, wound)]
    of_cause = [wound for wound in going_on if (wound.cause or "").casefold() == cause.casefold()]
    of_type = [wound for wound in of_cause if type in (None, wound.type)]
    return next(iter(of_type or filter(_untyped, of_cause)), None)


def add_note(play: Play, victim: Character, wound: Wound, note: str) -> None:
    earlier = wound.note
    wound.note = note
    if earlier and earlier != note:
        both = f"{earlier}; {note}"
        if len(both) <= MAX_NOTE:
            wound.note = both
        else:
            play.notice("remark", victim, wound, words=Phrase("damage-no-room-for-notes", earlier=earlier))
    play.notice("note", victim, wound, text=note)


def capped(play: Play, victim: Character, place: str, points: int) -> int:
    """What a blow of so many points leaves there."""
    return min(points, play.damage.limit(play, victim, place) or points)


def tell_of_cap(play: Play, victim: Character, place: str, points: int) -> None:
    kept = capped(play, victim, place, points)
    if kept < points:
        whole = Step("", "", Phrase("blow-whole"), points)
        lost = Step("−", str(points - kept), Phrase("blow-beyond-crippling"), kept)
        play.tell(Reckoning(of=Phrase("blow-place-takes", place=term("place", place)), steps=(whole, lost)), victim)


def land(play: Play, victim: Character, blows: Sequence[tuple[Wound, Dealt]]) -> Hit:
    """Put a blow, or each share of a fall, into its wound."""
    before = victim.injury
    maimed = [_deepen(play, victim, wound, blow) for wound, blow in blows]
    wound, blow = blows[0]
    return Hit(body.TORSO if blow.fall else wound.place, wound.type, victim.injury - before, any(maimed))


def _cause_of(wound: Wound, blow: Dealt) -> Phrase:
    if blow.fall:
        return Phrase("blow-fall")
    if wound.drained:
        return wounds.cause_words(f"{wound.type} loss")
    return term("damage", wound.type)


def _deepen(play: Play, victim: Character, wound: Wound, blow: Dealt) -> bool:
    """Says whether it maimed."""
    cause = _cause_of(wound, blow)
    tell_of_cap(play, victim, wound.place, blow.points)
    wounds.add_points(play, victim, wound, capped(play, victim, wound.place, blow.points), cause, blow=True)
    wound.blows = (*(wound.blows or ()), blow)[-BLOWS_KEPT:]
    maimed = play.damage.maim(play, victim, wound, blow.points)
    if may_bleed(play, victim, wound):
        wounds.start_bleeding(play, victim, wound)
    return maimed


def _owed(victim: Character) -> Sequence[Due]:
    """An outright death keeps the rolls that it cut short."""
    return victim.death.due if victim.death else victim.due


def take(play: Play, victim: Character, hit: Hit, number: int) -> None:
    """What a hit does to the character. Its blows record the rolls that it calls for, which bear its number."""
    earlier = {id(due): due for due in _owed(victim)}
    play.damage.worsened(play, victim, hit.injury)
    if not victim.dead:
        play.damage.react(play, victim, hit)
    called = [due for due in _owed(victim) if id(due) not in earlier]
    for due in called:
        due.hit = number
    kinds = tuple((due.kind, due.risk) for due in called)
    for wound in victim.wounds:
        if wound.blows and wound.blows[-1].hit == number:
            blow = wound.blows[-1]._replace(met=victim.injury - hit.injury, called=kinds, maimed=hit.maimed)
            wound.blows = (*wound.blows[:-1], blow._replace(shock_until=shock_until(play, victim)))


def turn_ends(play: Play, fighter: Character) -> int:
    """The clock of their present turn, or else of their next. A round is one second."""
    fight = play.campaign.fight
    if fight is None or play.acting(fighter):
        return play.now
    earlier = fight.order[: fight.order.index(fighter.id)]
    to_come = any(each in fight.acting for each in earlier)
    return play.now + (not to_come)


def shock_until(play: Play, victim: Character) -> int | None:
    """For shock that is taken now."""
    if not play.fighting(victim):
        return None
    return turn_ends(play, victim) + play.acting(victim)
