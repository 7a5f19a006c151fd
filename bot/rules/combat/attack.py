"""The attack roll, and what follows it at once."""

from dataclasses import replace

from bot.rules.combat import critical_miss, defence, manoeuvres, ranges, weapons
from bot.rules.combat.attack_level import AttackLevel, attack_level
from bot.rules.combat.combat_table import COMBAT
from bot.rules.combat.defence_level import defence_levels, why_defenceless
from bot.rules.injury.blow import Blow
from bot.rules.injury.damage import spell_damage
from bot.rules.model.attack import MAX_WAITING, Attack, IncomingAttack
from bot.rules.model.character import Character
from bot.rules.model.events import Attacked, Check
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.secrets import PLAYERS
from bot.text import Phrase

_ALWAYS_MISSES = 17


def make(play: Play, attack: Attack) -> None:
    """A player's character then owes a defence, unless they have none or the bot rolls for them."""
    attacker = play.campaign.characters[attack.attacker]
    _make_one(play, attack, attack_level(play, attack))
    if attack.manoeuvre == "double":
        try:
            second = attack_level(play, attack)
        except Refusal:  # the foe is dead or has lost that part, or a fall has left it hopeless
            play.notice("seen", attacker, words=Phrase("attack-no-second"))
        else:
            _make_one(play, attack, second)
    attacker.last_attack = attack
    attacker.plan = None


def _make_one(play: Play, attack: Attack, level: AttackLevel) -> None:
    target = play.campaign.characters[attack.target]
    told, incoming = roll(play, attack, level)
    if incoming is None:
        return
    if target.npc or target.auto or why_unopposed(target, attack, incoming):
        defence.land(play, target, replace(incoming, hits=defend_at_once(play, attack, incoming)), told)
        return
    if len(target.incoming) >= MAX_WAITING:
        raise Refusal("attack-too-many-waiting", name=target.name)
    target.incoming = (*target.incoming, incoming)
    told.result = "waiting"
    told.hits = incoming.hits


def why_unopposed(target: Character, attack: Attack, incoming: IncomingAttack) -> Phrase | None:
    if incoming.critical:
        return Phrase("attack-against-critical")
    return Phrase("attack-unaware") if attack.unaware else why_defenceless(target)


def defend_at_once(play: Play, attack: Attack, incoming: IncomingAttack) -> int:
    """By their best chance. It gives the number of hits that get past."""
    target = play.campaign.characters[attack.target]
    if why := why_unopposed(target, attack, incoming):
        if not incoming.critical:
            defence.tell_of_none(play, target, why)
        return incoming.hits
    best, *_ = defence_levels(play, target, incoming)
    return defence.roll(play, target, incoming, best, at_once=True)


def roll(play: Play, attack: Attack, level: AttackLevel) -> tuple[Attacked, IncomingAttack | None]:
    """The event that opens it, and what the target must now meet, if anything."""
    attacker = play.campaign.characters[attack.attacker]
    target = play.campaign.characters[attack.target]
    attacker.hidden = target.hidden = False
    manoeuvres.commit(play, attacker, attack)
    target.last_attacked += 1
    told = Attacked(
        by=attacker.id,
        number=target.last_attacked,
        weapon=attack.weapon,
        place=level.place,
        manoeuvre=attack.manoeuvre,
        count=attacker.stance.attacks,
    )
    play.tell(told, target)
    margin = attack.shots > 1 or target.body.role(level.place) in COMBAT.attack.near_misses
    check = play.check("attack", level.base, level.modifiers, attacker, by=attacker, margin=margin)
    check.at_range = level.at_range or None
    if check.succeeded:
        return told, _incoming(play, attack, level, check)
    if _is_a_near_miss(target, level.place, check):
        play.notice("seen", target, words=Phrase("attack-near-miss"))
        return told, _incoming(play, attack, level._replace(place=target.body.trunk), check)
    if check.outcome == "critical failure":
        told.result = "critical miss"
        critical_miss.roll(play, attacker, attack.weapon, at_range=level.at_range)
    defence.tell_of_stray_blast(play, target, Blow(level.damage))
    return told, None


def _is_a_near_miss(target: Character, place: str, check: Check) -> bool:
    return check.miss == 1 and check.total < _ALWAYS_MISSES and target.body.role(place) in COMBAT.attack.near_misses


def _incoming(play: Play, attack: Attack, level: AttackLevel, check: Check) -> IncomingAttack:
    attacker = play.campaign.characters[attack.attacker]
    target = play.campaign.characters[attack.target]
    weapon = attacker.sheet.weapons[attack.weapon]
    written = weapons.damage_of(attacker.sheet, attack.weapon)
    margin = max(0, check.target - check.total)
    return IncomingAttack(
        target.last_attacked,
        attacker.id,
        attack.weapon,
        spell_damage(replace(level.damage, place=None)),
        level.place,
        delivery=weapons.delivery(weapon, written, level.at_range),
        hits=min(attack.shots, 1 + margin // weapon.rcl),
        critical=check.outcome == "critical success",
        half=ranges.is_halved(attacker.sheet, weapon, attack.range),
        swung=weapons.is_swung(weapon, written) and not level.at_range,
        deceptive=attack.deceptive,
        yards=attack.yards,
        secret=not PLAYERS.knows(attacker),
        near=attack.near,
        held=play.acting(target),
    )
