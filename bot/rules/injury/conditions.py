"""Shock, stun, unconsciousness and death: the states that every damage model leads to."""

from collections.abc import Iterable

from bot.rules.model import traits
from bot.rules.model.character import HOUR, MINUTE, Character, Death, Due
from bot.rules.model.play import Play
from bot.text import Phrase

MORTAL_EVERY = 30 * MINUTE
COMA_EVERY = 12 * HOUR
_MOST_CRITICAL_SHOCK = 8
AT_MINUS_HP = 3  # of depth
FLEETING = ("knockdown", "knockback", "consciousness", "stun")  # the rolls that lapse


def lapsed(play: Play, since: int) -> bool:
    """Whether shock, stun or a fleeting roll from that time is over."""
    return play.now - since >= MINUTE


def rolls_can_lapse(play: Play, character: Character) -> bool:
    """Not at 0 HP or less, where ignoring a roll would beat making it."""
    return not play.depth(character)


def shock(play: Play, victim: Character, amount: int, *, critical: bool = False) -> None:
    """Outside a fight the latest shock replaces the earlier. In one it adds up until their turn is over."""
    if not amount:
        return
    times = 2 if traits.has(victim.sheet, "double shock") else 1
    taken = amount * times
    if critical:
        taken = max(taken, min(2 * taken, _MOST_CRITICAL_SHOCK))
    if play.fighting(victim):
        most = (play.edition.most_shock or victim.shock + taken) * times
        most = max(most, victim.shock, _MOST_CRITICAL_SHOCK * critical)
        victim.shock = min(most, victim.shock + taken)
        if play.acting(victim):
            victim.shock_held = min(most, victim.shock_held + taken)
    else:
        victim.shock = taken
    victim.dazed_at = play.now
    play.notice("shock", victim, amount=victim.shock)


def stun(play: Play, victim: Character) -> None:
    victim.stunned = True
    victim.rallying = False
    victim.dazed_at = play.now
    play.notice("stunned", victim)


def knock_down(play: Play, victim: Character) -> None:
    victim.prone = True
    victim.kneeling = victim.tripped = False
    victim.dazed_at = play.now
    play.notice("prone", victim)


def knock_out(play: Play, victim: Character, *, outright: bool = False) -> None:
    if victim.unconscious:
        return
    victim.out_since = play.now
    victim.prone |= victim.kneeling
    victim.coma = victim.kneeling = False
    victim.waived = tuple(due for due in victim.due if due.kind in FLEETING) if outright else None
    victim.due = [due for due in victim.due if due.kind not in FLEETING]
    play.notice("unconscious", victim)


def wake(play: Play, sleeper: Character) -> None:
    sleeper.out_since = None
    sleeper.coma = sleeper.collapsed = False
    sleeper.waived = sleeper.fading_since = None
    sleeper.woken = play.depth(sleeper) > 0
    play.notice("woke", sleeper)


def wound_mortally(play: Play, victim: Character) -> None:
    if victim.mortal_since is None:
        victim.mortal_since = play.now
    play.notice("mortal", victim)


def stabilize(play: Play, patient: Character) -> None:
    patient.mortal_since = None
    patient.operations = 0
    patient.operate_at = 0
    play.notice("stable", patient)


def kill(play: Play, victim: Character, cause: Phrase, *, outright: bool = False) -> None:
    if victim.dead:
        return
    victim.dead = True
    victim.death = _cut_short(victim) if outright else Death()
    victim.stunned = victim.prone = victim.halted = victim.coma = False
    victim.rallying = victim.kneeling = False
    victim.out_since = victim.mortal_since = victim.fading_since = victim.care = None
    victim.due = []
    victim.incoming = ()
    victim.rests = []
    victim.shock = victim.shock_held = victim.operations = 0
    for wound in victim.wounds:
        wound.bleeding = None
    for loss in victim.losses:
        loss.bleeding = False
    play.notice("dead", victim, words=cause)


def _cut_short(victim: Character) -> Death:
    return Death(
        outright=True,
        shock=victim.shock,
        stunned=victim.stunned,
        prone=victim.prone,
        out_since=victim.out_since,
        coma=victim.coma,
        fading_since=victim.fading_since,
        mortal_since=victim.mortal_since,
        operations=victim.operations,
        due=tuple(victim.due),
        rests=tuple(victim.rests),
        halted=victim.halted,
        care=victim.care,
        bleeding=tuple((wound.number, wound.bleeding) for wound in victim.wounds if wound.bleeding),
        stumps=tuple(loss.part for loss in victim.losses if loss.bleeding),
    )


def resume_life(victim: Character) -> None:
    """Put back all that an outright death took."""
    death = victim.death or Death()
    victim.dead = False
    victim.death = None
    victim.shock = death.shock
    victim.stunned = death.stunned
    victim.prone = death.prone
    victim.out_since = death.out_since
    victim.coma = death.coma
    victim.fading_since = death.fading_since
    victim.mortal_since = death.mortal_since
    victim.operations = death.operations
    victim.due = list(death.due)
    victim.rests = list(death.rests)
    victim.halted = death.halted
    victim.care = death.care
    for wound in victim.wounds:
        wound.bleeding = dict(death.bleeding).get(wound.number)
    for loss in victim.losses:
        loss.bleeding = loss.part in death.stumps


def past_living(play: Play, victim: Character) -> bool:
    """Whether their wounds are such as kill with no roll."""
    return play.damage.to_kill(play, victim) <= 0 or victim.beheaded_at is not None


def count_deaths(rolls: Iterable[Due]) -> int:
    return sum(roll.kind == "death" for roll in rolls)


def can_bleed(play: Play, character: Character) -> bool:
    return play.settings.bleeding and not character.dead and not traits.has(character.sheet, "no blood")


def conditions(character: Character, reeling: bool = False) -> tuple[str, ...]:
    if character.dead:
        return ("dead",)
    held = {
        "reeling": reeling,
        "stunned": character.stunned,
        "prone": character.prone,
        "kneeling": character.kneeling,
        "unconscious": character.unconscious,
        "mortal": character.mortal_since is not None,
        "tired": character.tired,
    }
    return (*filter(held.get, held), *[each.name for each in character.conditions])


def state_in_a_word(character: Character, left: float) -> str:
    """All that players learn of how an NPC is doing."""
    if character.dead:
        return "dead"
    if character.dying:
        return "dying"
    if character.unconscious:
        return "unconscious"
    if not character.wounds and not character.losses:
        return "unhurt"
    if left > 2 / 3:
        return "lightly hurt"
    if left > 1 / 3:
        return "hurt"
    if left > 0:
        return "badly hurt"
    return "barely conscious" if character.prone or character.kneeling else "barely standing"
