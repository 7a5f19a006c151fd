"""A blow's points going into a wound, and what that hit does to the character."""

from collections.abc import Sequence

from bot.rules.injury import conditions, injury_traits, posture, wounds
from bot.rules.injury.crippling import capped, tell_of_cap
from bot.rules.model.bounds import MAX_NOTE
from bot.rules.model.character import Character, Due
from bot.rules.model.play import Play
from bot.rules.model.system_contract import Hit
from bot.rules.model.wound import BLOWS_KEPT, Dealt, Wound
from bot.text import Phrase, term


def next_hit(victim: Character) -> int:
    """Above every wound's number, which stands for the hit of a wound that kept no blows."""
    victim.last_hit = max(victim.last_hit, victim.last_wound) + 1
    return victim.last_hit


def may_bleed(play: Play, victim: Character, wound: Wound) -> bool:
    return (
        wound.kind in ("cut", "stab")
        and play.damage.wounds_bleed
        and not wounds.is_a_scratch(play, victim, wound)
        and conditions.can_bleed(play, victim)
        and not injury_traits.is_mook(victim.sheet)
    )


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


def land(play: Play, victim: Character, blows: Sequence[tuple[Wound, Dealt]]) -> Hit:
    """Put a blow, or each share of a fall, into its wound."""
    met = play.injury(victim)
    kept = play.damage.total([capped(play, victim, wound.place, blow.points) for wound, blow in blows])
    lame = posture.useless_legs(play, victim)
    maimed = [_deepen(play, victim, wound, blow) for wound, blow in blows]
    posture.fall_if_lamed(play, victim, lame)
    wound, blow = blows[0]
    return Hit(
        victim.body.trunk if blow.fall else wound.place, wound.type, kept, any(maimed), blow.bane, blow.severe, met
    )


def _cause_of(wound: Wound, blow: Dealt) -> Phrase:
    if blow.fall:
        return Phrase("blow-fall")
    if wound.drained:
        return wounds.cause_words(f"{wound.type} loss")
    return term("damage", wound.type)


def _deepen(play: Play, victim: Character, wound: Wound, blow: Dealt) -> bool:
    """Says whether it maimed."""
    cause = _cause_of(wound, blow)
    kept = tell_of_cap(play, victim, wound.place, blow.points)
    wounds.add_points(play, victim, wound, kept, cause, blow=True)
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
    play.damage.worsened(play, victim, play.injury(victim) - hit.met, hit)
    if not victim.dead:
        play.damage.react(play, victim, hit)
    called = [due for due in _owed(victim) if id(due) not in earlier]
    for due in called:
        due.hit = number
    kinds = tuple((due.kind, due.risk) for due in called)
    for wound in victim.wounds:
        if wound.blows and wound.blows[-1].hit == number:
            blow = wound.blows[-1]._replace(
                met=hit.met, called=kinds, maimed=hit.maimed, shock_until=shock_until(play, victim)
            )
            wound.blows = (*wound.blows[:-1], blow)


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
