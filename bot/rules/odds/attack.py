"""The chance that an attack hits, wounds and drops its target, who makes their best defence with no retreat."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from bot.rules.combat import attack as attacks
from bot.rules.combat import defence
from bot.rules.combat.attack_level import attack_level
from bot.rules.combat.combat_table import COMBAT
from bot.rules.injury import penalties
from bot.rules.injury.blow import Blow
from bot.rules.model.attack import Attack, Stance
from bot.rules.model.body.places import RANDOM
from bot.rules.model.character import Character
from bot.rules.model.dice import Dice
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.secrets import Viewer
from bot.rules.odds import attack_samples
from bot.rules.odds.blows import UNHARMED, Harm, Victim
from bot.rules.odds.exact import TooMuchWork, chances
from bot.rules.odds.stand_ins import fighter_stand_in, is_down, table_for
from bot.rules.timeline import turns

_NEGLIGIBLE = 1e-10


class AttackOdds(NamedTuple):
    """`hits` is past the defence, and `wounds` past the armour too.

    `drops` is that they end up knocked down, unconscious, dying or dead, once the rolls that it calls for at once are
    made. If it is not `exact`, the last two are estimates, from play-outs.
    """

    hits: float
    wounds: float
    drops: float
    exact: bool


class _Footing(NamedTuple):
    """What the first of two attacks leaves for the second."""

    attacker_prone: bool
    target_prone: bool
    stance: Stance  # the target's


class _Undefended(NamedTuple):
    """What gets past the defence."""

    footing: _Footing
    blow: Blow | None = None
    hits: int = 0
    critical: bool = False


class _State(NamedTuple):
    footing: _Footing
    harm: Harm = UNHARMED
    hit: bool = False
    down: bool = False


def attack_odds(play: Play, attack: Attack, viewer: Viewer) -> AttackOdds | None:
    """None if it would tell the viewer of an NPC's numbers. It refuses an attack that the rules do not allow."""
    attacker = play.campaign.characters[attack.attacker]
    target = play.campaign.characters[attack.target]
    if not (viewer.knows(attacker) and viewer.knows(target)):
        return None
    attack = replace(attack, near=())
    odds = _Duel(play, attack, attacker, target).odds()
    if odds.exact:
        return odds
    shares = attack_samples.shares(play, attack)
    drops = odds.hits * shares.drops if turns.can_act(target) else 1.0
    return odds._replace(wounds=odds.hits * shares.wounds, drops=drops)


def _is_several(attack: Attack) -> bool:
    return attack.shots > 1 or attack.manoeuvre == "double"


def _can_be_counted(play: Play, attack: Attack) -> bool:
    """Hits that fall anywhere, one after another, have too many cases."""
    level = attack_level(play, attack)
    if any(part.fragments for part in level.damage.parts):
        return False
    return not (_is_several(attack) and level.place == RANDOM)


class _Duel:
    def __init__(self, play: Play, attack: Attack, attacker: Character, target: Character) -> None:
        self._play = play
        self._attack = attack
        self._attacker = attacker
        self._target = target
        self._victim = Victim(play, target)
        self._past: dict[object, dict[_Undefended, float]] = {}
        self._exact = _can_be_counted(play, attack)  # once it is False, only what gets past is counted

    def odds(self) -> AttackOdds:
        footing = _Footing(self._attacker.prone, self._target.prone, self._target.stance)
        states = {_State(footing, down=is_down(self._target, self._target)): 1.0}
        if self._attack.manoeuvre == "double":
            states = self._after_an_attack(states, last=False)
        states = self._after_an_attack(states, last=True)
        return AttackOdds(
            sum(chance for state, chance in states.items() if state.hit),
            sum(chance for state, chance in states.items() if state.harm != UNHARMED),
            sum(chance for state, chance in states.items() if state.down),
            self._exact and self._victim.whole and not (_is_several(self._attack) and self._victim.wears),
        )

    def _after_an_attack(self, states: dict[_State, float], last: bool) -> dict[_State, float]:
        """States are kept by the hits that are still to land on them, so that a burst's cases merge."""
        waiting: dict[int, dict[tuple[_State, Blow | None, bool], float]] = defaultdict(lambda: defaultdict(float))
        for state, share in states.items():
            for past, chance in self._gets_past(state).items():
                fell = past.footing.target_prone and not self._target.prone
                footing = state.footing if last else past.footing
                met = _State(footing, state.harm, state.hit or past.hits > 0, state.down or fell)
                waiting[past.hits][met, past.blow, past.critical] += share * chance
        for hits in range(max(waiting), 0, -1):
            for (state, blow, critical), share in waiting[hits].items():
                assert blow is not None
                for after, chance in self._hit(state, blow, critical, share, last and hits == 1).items():
                    waiting[hits - 1][after, blow, False] += share * chance
        results: dict[_State, float] = defaultdict(float)
        for (state, _, _), chance in waiting[0].items():
            results[state] += chance
        return results

    def _hit(self, state: _State, blow: Blow, critical: bool, share: float, last: bool) -> dict[_State, float]:
        if not self._exact or _is_settled(state) or share < _NEGLIGIBLE:
            return {state: 1.0}
        try:
            results = self._victim.hit(state.harm, blow, critical, last)
        except (TooMuchWork, Refusal):
            self._exact = False
            return {state: 1.0}
        after: dict[_State, float] = defaultdict(float)
        for (harm, down), chance in results.items():
            after[_State(state.footing, harm, state.hit, state.down or down)] += chance
        return after

    def _gets_past(self, state: _State) -> dict[_Undefended, float]:
        nothing = {_Undefended(state.footing): 1.0}
        if _is_settled(state):
            return nothing
        try:
            target = self._victim.after(state.harm)
            key = (state.footing, tuple(penalties.defence(self._play, target, "dodge")), tuple(target.severed))
            if key not in self._past:
                self._past[key] = chances(lambda dice: self._roll(dice, state.footing, target))
        except TooMuchWork:
            self._exact = False
            return nothing
        except Refusal:  # there is no second attack
            return nothing
        return self._past[key]

    def _roll(self, dice: Dice, footing: _Footing, harmed: Character) -> _Undefended:
        attacker = fighter_stand_in(self._attacker)
        target = fighter_stand_in(harmed)
        attacker.prone, target.prone, target.stance = footing
        play = table_for(self._play, dice, attacker, target)
        _, incoming = attacks.roll(play, self._attack, attack_level(play, self._attack))
        hits = attacks.defend_at_once(play, self._attack, incoming) if incoming else 0
        footing = _Footing(attacker.prone, target.prone, target.stance)
        if incoming is None or not hits:
            return _Undefended(footing)
        self._exact &= not (hits > 1 and COMBAT.critical.critical_hits_of_a_burst > 1)
        return _Undefended(footing, defence.blow_of(play, target, incoming), hits, incoming.critical)


def _is_settled(state: _State) -> bool:
    return state.down and state.harm != UNHARMED
