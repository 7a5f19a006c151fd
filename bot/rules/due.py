"""The rolls that come due and wait for their owner."""

from collections.abc import Callable, Collection

from bot.rules import bleeding, conditions
from bot.rules.character import DAY, HOUR, MINUTE, MONTH, Character, Crippling, Due, Lasting, Wound
from bot.rules.events import Modifier, Standing
from bot.rules.play import Play
from bot.rules.refusal import NotUpToDate, Refusal

_ORDER = ("death", "knockdown", "consciousness", "lasting")
MORTAL_EVERY = 30 * MINUTE
_COMES_ROUND = 15 * MINUTE
_HALF_A_DAY = 12 * HOUR


def owed(play: Play, character: Character) -> dict[str, int]:
    """How many rolls of each kind are due, in the order in which they are made. Bleeding counts once."""
    if character.dead:
        return {}
    counts = dict.fromkeys(_ORDER, 0)
    for due in character.due:
        counts[due.kind] += 1
    counts["crippling"] = len(_unknown_cripplings(play, character))
    counts["bleeding"] = int(bleeding.next_to_roll(play, character) is not None)
    counts["mortal"] = _mortal_rolls(play, character)
    counts["waking"] = _waking_rolls(play, character)
    return {kind: count for kind, count in counts.items() if count}


def days_owed(character: Character) -> int:
    return sum(rest.days for rest in character.rests if rest.resting or character.infected)


def standing(play: Play, character: Character) -> Standing:
    result = play.damage.standing(play, character)
    result.due = tuple(Modifier(*each) for each in owed(play, character).items())
    result.days_owed = days_owed(character)
    return result


def roll_due(play: Play, character: Character) -> None:
    """Make every roll that is due, and those that they bring due."""
    while not character.dead and (roll := _next_roll(play, character)):
        if play.spent:
            play.notice("unfinished", character)
            return
        roll()


def stay_conscious(play: Play, character: Character) -> None:
    """The roll that is made each turn at 0 HP or less."""
    character.must_live()
    faintness = play.damage.faintness(play, character)
    if faintness is None:
        raise Refusal(f"{character.name} has no roll to make. /status shows how they are.")
    if not play.roll_ht("consciousness", character, [faintness]).succeeded:
        conditions.knock_out(play, character)


def must_be_up_to_date(play: Play, patient: Character, treated: Collection[Wound] | None = None) -> None:
    """No wound is treated out of rolls that the past has already called for. With none given, that is all of them."""
    patient.must_live()
    treated = patient.wounds if treated is None else treated
    if any(bleeding.minutes_owed(play, wound) for wound in treated):
        raise NotUpToDate(f"{patient.name} owes bleeding rolls. Make them first, with /roll.", patient.id)
    if not patient.halted and any(
        wound.number <= rest.wounds and (rest.resting or wound.infection) for rest in patient.rests for wound in treated
    ):
        raise NotUpToDate(f"{patient.name} has days of rest to roll. Roll them first, with /heal.", patient.id)


def come_round(play: Play, character: Character) -> None:
    """Above −HP a coma is over, and above 0 HP waking takes only time."""
    if character.coma and play.depth(character) < 3:
        character.coma = False
        character.fading_since = None
        character.out_since = play.now if play.day is None else min(play.now, play.day * DAY)
    if character.out_since is not None and play.now - character.out_since >= _COMES_ROUND and not play.depth(character):
        conditions.wake(play, character)


def _next_roll(play: Play, character: Character) -> Callable[[], None] | None:
    if character.due:
        due = min(character.due, key=lambda due: _ORDER.index(due.kind))
        return lambda: _roll_stored(play, character, due)
    if cripplings := _unknown_cripplings(play, character):
        return lambda: _roll_crippling(play, character, cripplings[0])
    if wound := bleeding.next_to_roll(play, character):
        return lambda: bleeding.roll_minute(play, character, wound)
    if _mortal_rolls(play, character):
        return lambda: _roll_mortal(play, character)
    if _waking_rolls(play, character):
        return lambda: _roll_waking(play, character)
    return None


def _roll_stored(play: Play, character: Character, due: Due) -> None:
    character.due.remove(due)
    if due.kind == "consciousness":
        if play.damage.faintness(play, character):
            stay_conscious(play, character)
        else:
            play.notice("remark", character, text="No roll to stay conscious is needed any more.")
        return
    check = play.roll_ht(due.kind, character, due.modifiers, margin=True)
    check.wound = due.wound
    if check.succeeded:
        return
    if due.kind == "death":
        if check.miss <= play.edition.mortal_margin:
            conditions.wound_mortally(play, character)
        else:
            conditions.kill(play, character, "a failed death roll")
    elif due.kind == "lasting":
        _suffer_lasting(play, character, due, permanent=check.miss > 2)
    else:
        if due.risk == "stun":
            conditions.stun(play, character)
        conditions.knock_down(play, character)
        badly = check.miss >= 5 or check.outcome == "critical failure"
        if due.risk == "knockout" or (due.risk == "stun" and badly):
            conditions.knock_out(play, character)


def _suffer_lasting(play: Play, patient: Character, due: Due, permanent: bool) -> None:
    healed = all(wound.number != due.wound for wound in patient.wounds)
    effect = Lasting(due.wound or 0, due.place or "torso", permanent, healed_at=play.now if healed else None)
    patient.lasting.append(effect)
    play.notice("lasting for good" if permanent else "lasting for a time", patient, place=effect.place)
    play.events[-1].wound = effect.wound


def _unknown_cripplings(play: Play, character: Character) -> list[Crippling]:
    return [each for each in character.cripplings if each.lasts == "unknown" and play.now - each.at >= MINUTE]


def _roll_crippling(play: Play, patient: Character, crippling: Crippling) -> None:
    check = play.roll_ht("crippling", patient, margin=True)
    if check.succeeded:
        crippling.lasts = "until healed"
        play.notice("crippled until healed", patient, place=crippling.part)
    elif play.edition.cripples_for_good(check):
        crippling.lasts = "for good"
        play.notice("crippled for good", patient, place=crippling.part)
    else:
        medicine = min(3, max(0, play.settings.tl - 4))
        months = max(1, play.throw("the months (at least 1)", patient, adds=-medicine))
        crippling.lasts = "months"
        crippling.at += months * MONTH
        play.notice("crippled for months", patient, place=crippling.part, amount=months)


def _mortal_rolls(play: Play, character: Character) -> int:
    return 0 if character.mortal_since is None else (play.now - character.mortal_since) // MORTAL_EVERY


def _roll_mortal(play: Play, patient: Character) -> None:
    patient.mortal_since = (patient.mortal_since or 0) + MORTAL_EVERY
    check = play.roll_ht("mortal", patient)
    if check.outcome == "critical success":
        conditions.stabilize(play, patient)
    elif not check.succeeded:
        conditions.kill(play, patient, "a mortal wound")


def _horizon(play: Play, character: Character) -> int:
    """Each day owed may heal them out of danger, so a 12-hour roll waits for its own day."""
    owed = (rest for rest in character.rests if rest.resting or character.infected)
    return min(play.now, next((rest.since + DAY for rest in owed), play.now))


def twelve_hour_rolls(play: Play, character: Character) -> int:
    if character.out_since is None or play.depth(character) < 3:
        return 0
    if character.fading_since is not None:
        return max(0, _horizon(play, character) - character.fading_since) // _HALF_A_DAY
    return int(not character.coma and _horizon(play, character) - character.out_since >= _HALF_A_DAY)


def _waking_rolls(play: Play, character: Character) -> int:
    if character.out_since is None or not (depth := play.depth(character)):
        return 0
    return (play.now - character.out_since) // HOUR if depth < 3 else twelve_hour_rolls(play, character)


def _roll_waking(play: Play, sleeper: Character) -> None:
    if play.depth(sleeper) == 3:
        roll_twelve_hours(play, sleeper)
    elif play.roll_ht("waking", sleeper).succeeded:
        conditions.wake(play, sleeper)
    else:
        sleeper.out_since = (sleeper.out_since or 0) + HOUR


def roll_twelve_hours(play: Play, sleeper: Character) -> None:
    if sleeper.fading_since is not None:
        sleeper.fading_since += _HALF_A_DAY
        if not play.roll_ht("fading", sleeper).succeeded:
            conditions.kill(play, sleeper, "never waking")
    elif play.roll_ht("waking", sleeper).succeeded:
        conditions.wake(play, sleeper)
    elif play.damage.comas_kill:
        sleeper.coma = True
        sleeper.fading_since = (sleeper.out_since or 0) + _HALF_A_DAY
        play.notice("fading", sleeper)
    else:
        sleeper.coma = True
        play.notice("remark", sleeper, text="Will not wake until better healed, or woken by the GM.")
