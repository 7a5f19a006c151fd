"""The defence against one attack, and the hits that it lets through."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from bot.rules.combat import critical_hit, critical_miss, manoeuvres
from bot.rules.combat.combat_table import COMBAT
from bot.rules.combat.defence_level import DefenceLevel, counted_as, defence_levels, why_defenceless, why_not
from bot.rules.injury import conditions
from bot.rules.injury.blow import Blow
from bot.rules.injury.damage import parse_damage
from bot.rules.injury.hits import hit_by_hit, strike
from bot.rules.model.attack import IncomingAttack, Stance
from bot.rules.model.body.places import LARGE_AREA, RANDOM, place_on
from bot.rules.model.character import Character
from bot.rules.model.defences import Defence
from bot.rules.model.events import Attacked, Check, Throw
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal, is_allowed
from bot.rules.model.secrets import PLAYERS
from bot.text import Phrase, secret, understanding


@dataclass(frozen=True, slots=True)
class DefenceChoice:
    """By default it is the bot's: the best chance, and no retreat."""

    kind: Defence | Literal["none"] | None = None
    retreat: bool = False
    modifier: int = 0


BEST = DefenceChoice()


def chosen(play: Play, defender: Character, attack: IncomingAttack, choice: DefenceChoice) -> DefenceLevel | None:
    """None if they make no defence. It refuses one that is not allowed."""
    if choice.kind == "none":
        if choice.retreat or choice.modifier:
            raise Refusal("attack-none-with-options")
        return None
    if choice != BEST and (why := why_not(defender, attack, choice.kind or "dodge")):
        raise Refusal(why)
    levels = defence_levels(play, defender, attack, retreat=choice.retreat, modifier=choice.modifier)
    return next((each for each in levels if choice.kind in (None, each.kind)), None)


def defend(play: Play, defender: Character, choice: DefenceChoice = BEST, number: int | None = None) -> None:
    """Against the attack of that number, or else the one that has waited longest."""
    attack = next(each for each in defender.incoming if number in (None, each.number))
    level = chosen(play, defender, attack, choice)
    defender.incoming = tuple(each for each in defender.incoming if each is not attack)
    told = Attacked(number=attack.number, place=attack.place, resumed=True)
    if attacker := _attacker(play, attack):
        told.by = attacker.id
        told.weapon = attack.weapon
    play.tell(told, defender)
    hits = attack.hits
    if level:
        hits = roll(play, defender, attack, level, retreat=choice.retreat)
    else:
        tell_of_none(play, defender, why_defenceless(defender) or Phrase("attack-by-choice"))
    land(play, defender, replace(attack, hits=hits), told)


def make_overdue(play: Play) -> None:
    """Every defence that is still owed."""
    for character in play.campaign.characters.values():
        while character.incoming:
            defend_unasked(play, character)


def defend_unasked(play: Play, defender: Character) -> None:
    """A blow that is past the bot's limits is left to the GM, since a refusal would stop the fight and the clock."""
    try:
        defend(play, defender)
    except Refusal as refusal:
        play.notice("remark", defender, words=secret(refusal.phrase, Phrase("attack-left-to-the-gm")))


def tell_of_none(play: Play, defender: Character, why: Phrase) -> None:
    play.notice("no defence", defender, words=why)


def _attacker(play: Play, attack: IncomingAttack) -> Character | None:
    attacker = play.campaign.characters.get(attack.attacker or "")
    return attacker if attacker and PLAYERS.sees(attacker) else None


@contextmanager
def _the_bots_dice(play: Play, wanted: bool) -> Iterator[None]:
    """In place of a player's entered ones."""
    entered = play.dice
    if wanted and play.spare_dice:
        play.dice = play.spare_dice
    try:
        yield
    finally:
        play.dice = entered


def roll(
    play: Play,
    defender: Character,
    attack: IncomingAttack,
    level: DefenceLevel,
    *,
    retreat: bool = False,
    at_once: bool = False,
) -> int:
    """It gives the number of hits that get past."""
    with _the_bots_dice(play, at_once):
        burst = level.kind == "dodge" and attack.hits > 1
        check = play.check(level.kind, level.base, level.modifiers, defender, by=defender, margin=burst)
        _use_up(play, defender, attack, level, retreat)
        if check.outcome == "critical failure":
            _fumble(play, defender, level)
    attacker = _attacker(play, attack)
    if check.outcome == "critical success" and attack.delivery == "melee" and attacker and not attacker.dead:
        critical_miss.roll(play, attacker, attack.weapon)
    return max(0, attack.hits - _avoided(check, attack))


def _avoided(check: Check, attack: IncomingAttack) -> int:
    if not check.succeeded:
        return 0
    if check.purpose != "dodge":
        return 1
    if check.outcome == "critical success" and COMBAT.defence.critical_dodge_avoids_all:
        return attack.hits
    return 1 + max(0, check.target - check.total)


def _use_up(play: Play, defender: Character, attack: IncomingAttack, level: DefenceLevel, retreat: bool) -> None:
    manoeuvres.lose_aim(play, defender)
    stance = defender.stance
    if not play.fighting(defender):
        defender.stance = Stance()
        return
    if retreat:
        stance = replace(stance, retreated=True, retreated_from=attack.attacker)
    if stance.defending and stance.favoured is None:
        stance = replace(stance, favoured=level.kind)
    if level.kind == "parry":
        stance = replace(stance, parries=(*stance.parries, counted_as(defender, level.weapon)))
    if level.kind == "block":
        stance = replace(stance, blocked=True)
    defender.stance = stance


def _fumble(play: Play, defender: Character, level: DefenceLevel) -> None:
    if level.kind == "parry":
        critical_miss.roll(play, defender, level.weapon, parry=True)
    elif level.kind == "block":
        play.notice("critical miss", defender, words=Phrase("attack-shield-unready"))
    elif not defender.prone:
        conditions.knock_down(play, defender)


def blow_of(play: Play, victim: Character, attack: IncomingAttack) -> Blow:
    """The victim's body, and the campaign's rules, may have changed while it waited."""
    with understanding():
        damage = parse_damage(attack.damage)
    place = attack.place
    if place not in (RANDOM, LARGE_AREA):
        place = victim.nearest_left(place_on(victim.body, place))
    yards = attack.yards if is_allowed(play.damage.momentum, attack.yards, None) else None
    return Blow(damage, place, yards=yards, secret=attack.secret, half=attack.half)


def land(play: Play, victim: Character, attack: IncomingAttack, told: Attacked) -> None:
    """`attack.hits` are those that got past the defence."""
    blow = blow_of(play, victim, attack)
    told.hits = attack.hits
    if not attack.hits:
        told.result = "defended"
        tell_of_stray_blast(play, victim, blow)
        return
    told.result = "critical hit" if attack.critical else "hit"
    start = len(play.events)
    with _the_bots_dice(play, attack.secret):  # whoever knew an NPC's dice could work out its adds
        _deal(play, victim, blow, attack)
        _catch_bystanders(play, blow, attack)
    for event in play.events[start:]:
        if isinstance(event, Throw) and event.purpose in ("damage", "critical hit") and not attack.secret:
            event.open = True


def _catch_bystanders(play: Play, blow: Blow, attack: IncomingAttack) -> None:
    for key, yards in attack.near:
        bystander = play.campaign.characters.get(key)
        for _ in range(attack.hits):
            if bystander and not bystander.dead:
                strike(play, bystander, replace(blow, place=None, distance=yards, yards=None))


def tell_of_stray_blast(play: Play, target: Character, blow: Blow) -> None:
    if blow.damage.hurts_bystanders:
        play.notice("seen", target, words=Phrase("attack-stray-blast"))


def _deal(play: Play, victim: Character, blow: Blow, attack: IncomingAttack) -> None:
    """Hit by hit, since one may take off the part that the next was aimed at."""
    for dealt in hit_by_hit(play, victim, attack.hits):
        hit = replace(blow, place=blow.place and victim.nearest_left(blow.place))
        if attack.critical and dealt < COMBAT.critical.critical_hits_of_a_burst:
            critical_hit.deal(play, victim, critical_hit.roll(play, victim, hit))
        else:
            strike(play, victim, hit)
