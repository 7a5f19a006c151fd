"""An attack with too many cases to count, played out many times instead."""

import random
from typing import NamedTuple

from bot.rules.combat import attack as attacks
from bot.rules.model.attack import Attack
from bot.rules.model.character import Character
from bot.rules.model.dice import RandomDice
from bot.rules.model.events import Attacked, Throw
from bot.rules.model.play import Play
from bot.rules.odds.stand_ins import IMMEDIATE_ROLLS, fighter_stand_in, is_down, table_for
from bot.rules.timeline import due

_MOST_HITS = 1000  # which keeps a share within 3 points, 19 times in 20
_MOST_WORK = 60_000  # in events
_WORK_TO_START = 10
_DICE_TO_AN_EVENT = 100  # cost about as much
_SEED = 0  # so that asking again gives the same answer


class Shares(NamedTuple):
    """Of the attacks that get past the defence."""

    wounds: float
    drops: float


def shares(play: Play, attack: Attack) -> Shares:
    """Some attack always gets past, since a critical hit has no defence."""
    target = play.campaign.characters[attack.target]
    dice = RandomDice(random.Random(_SEED))
    hits = wounds = drops = work = 0
    while not hits or (hits < _MOST_HITS and work < _MOST_WORK):
        victim = fighter_stand_in(target)
        table = table_for(play, dice, fighter_stand_in(play.campaign.characters[attack.attacker]), victim)
        _play_out(table, attack, victim)
        thrown = sum(each.count for each in table.events if isinstance(each, Throw))
        work += _WORK_TO_START + len(table.events) + thrown // _DICE_TO_AN_EVENT
        if any(each.hits for each in table.events if isinstance(each, Attacked)):
            hits += 1
            wounds += victim.last_hit > target.last_hit
            drops += is_down(victim, target)
    return Shares(wounds / hits, drops / hits)


def _play_out(play: Play, attack: Attack, victim: Character) -> None:
    victim.auto = True
    attacks.make(play, attack)
    for timer in due.TIMERS:
        while timer.kind in IMMEDIATE_ROLLS and not victim.dead and timer.owed(play, victim):
            timer.roll(play, victim)
