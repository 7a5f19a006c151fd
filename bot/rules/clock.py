"""What the passing of game time does. Only commands move the clock."""

from collections.abc import Collection

from bot.rules import conditions, due, wounds
from bot.rules.character import DAY, HOUR, MINUTE, MONTH, Character, Crippling, Rest
from bot.rules.play import Play
from bot.rules.refusal import Refusal, listed
from bot.rules.tables import TRAITS, Regrowth

MAX_DAYS, MAX_RESTS, MAX_YEARS = 365, 200, 10_000
MAX_CLOCK = MAX_YEARS * 365 * DAY
_FP_EVERY = 10 * MINUTE


def pass_time(play: Play, seconds: int) -> None:
    if not 0 < seconds <= MAX_DAYS * DAY:
        raise Refusal(f"Say how long, from 1 second to {MAX_DAYS} days, such as /time minutes:5.")
    play.notice("time", amount=seconds)
    _advance(play, seconds, (), 0)


def rest(play: Play, days: int = 1, modifier: int = 0, resting: Collection[str] | None = None) -> None:
    """Everyone rests, or only the characters whose ids are given; the days pass for all."""
    if not 0 < days <= MAX_DAYS:
        raise Refusal(f"A rest is from 1 to {MAX_DAYS} days.")
    play.notice("rest", amount=days, text=f"{modifier:+}" if modifier else None)
    _advance(play, days * DAY, play.campaign.characters if resting is None else resting, modifier)


def draining(play: Play, character: Character) -> bool:
    """Whether time alone will cost them blood or fluid."""
    return character.bleeding or _losing_fluid(play, character)


def awaits_the_end_of_a_fight(character: Character) -> bool:
    return not character.dead and not all(loss.settled for loss in character.losses)


def _losing_fluid(play: Play, character: Character) -> bool:
    return any(wounds.fluid_loss(play, character, wound) for wound in character.wounds)


def _advance(play: Play, seconds: int, resting: Collection[str], modifier: int) -> None:
    start = play.now
    if start + seconds > MAX_CLOCK:
        raise Refusal(f"A campaign's clock stops at {MAX_YEARS:,} years. Go on in a new one, with /campaign new.")
    play.campaign.clock += seconds
    for character in play.campaign.characters.values():
        if len(character.rests) >= MAX_RESTS:
            raise Refusal(f"{character.name} has {MAX_RESTS} rests still to roll. A GM can roll them with /heal.")
        if start // DAY != play.now // DAY:
            character.healings = {}
        if character.dead:
            continue
        _shake_off(play, character)
        _catch_breath(character, seconds)
        _drain_and_regrow(play, character, start)
        if character.dead:
            continue
        if character.id in resting and character.wounds:
            character.rests.append(Rest(start, seconds // DAY, character.last_wound, modifier))
            play.notice("owed", character, amount=seconds // DAY)
        elif character.infected or character.rests:
            # Days not yet rolled may turn out to have started an infection, which these days then feed.
            days, character.unrested = divmod(character.unrested + seconds, DAY)
            if days:
                character.rests.append(Rest(play.now - days * DAY, days, character.last_wound, resting=False))
        settle(play, character)


def _shake_off(play: Play, character: Character) -> None:
    if conditions.lapsed(play, character.dazed_at):
        held = {"shock": character.shock, "stun": character.stunned, "being prone": character.prone}
        if over := [name for name, holds in held.items() if holds]:
            play.notice("remark", character, text=f"Over {listed(over)}.")
        character.shock, character.stunned, character.prone, character.dazed_at = 0, False, False, 0
    lapsed = [roll for roll in character.due if roll.kind in conditions.FLEETING and conditions.lapsed(play, roll.at)]
    character.due = [roll for roll in character.due if roll not in lapsed]
    for kind in {roll.kind: None for roll in lapsed}:
        play.notice("remark", character, text=f"The {kind} roll was never made, and has lapsed.")


def _catch_breath(character: Character, seconds: int) -> None:
    regained, character.breather = divmod(character.breather + seconds, _FP_EVERY)
    character.fatigue = max(0, character.fatigue - regained)
    if not character.fatigue:
        character.breather = 0


def _drain_and_regrow(play: Play, victim: Character, since: int) -> None:
    if stumps := sum(loss.bleeding for loss in victim.losses):
        wounds.drain(play, victim, "blood", stumps * (play.now - since), "1 a second from each stump")
    while since < play.now and not victim.dead:
        # A regenerating burn loses less as it shrinks, so it is followed hour by hour.
        hourly = _regrowth(victim) and _losing_fluid(play, victim) and not play.spent
        until = min(play.now, since + HOUR) if hourly else play.now
        regenerate(play, victim, until - since)
        _lose_fluid(play, victim, until)
        since = until


def _lose_fluid(play: Play, victim: Character, until: int) -> None:
    for wound in [wound for wound in victim.wounds if wound.whole_body and wound.kind == "burn"]:
        rate, hours = wounds.fluid_loss(play, victim, wound), (until - wound.bled_until) // HOUR
        if not rate:
            wound.bled_until = until  # so that a change of scale cannot charge for these hours later
        elif hours > 0:
            wound.bled_until += hours * HOUR
            wounds.drain(play, victim, "fluid", hours * rate, f"{rate} an hour from wound #{wound.number}")


def _regrowth(character: Character) -> Regrowth | None:
    return next(filter(None, (TRAITS[name].regenerates for name in character.sheet.traits)), None)


def regenerate(play: Play, character: Character, seconds: int) -> None:
    """The worst wound first. An infected wound does not heal."""
    rate = _regrowth(character)
    if rate is None:
        return
    times, character.regrowth = divmod(character.regrowth + seconds, rate.seconds)
    left = times * rate.points * play.scale(character)
    for wound in wounds.worst_first([wound for wound in character.wounds if not wound.infection]):
        left -= wounds.restore(play, character, wound, left, "Regeneration")
    if not character.wounds:
        character.regrowth = 0


def settle(play: Play, character: Character) -> None:
    """End whatever time or healing has ended."""
    if character.dead:
        return
    due.come_round(play, character)
    over = [each for each in character.cripplings if _mended(play, character, each)]
    character.cripplings = [each for each in character.cripplings if each not in over]
    for part in {each.part: None for each in over}:
        if all(each.part != part for each in character.cripplings):
            play.notice("usable", character, place=part)
    for effect in list(character.lasting):
        if (
            not effect.permanent
            and effect.healed_at is not None
            and play.now >= effect.healed_at + effect.months * MONTH
        ):
            character.lasting.remove(effect)
            play.notice("lasting over", character, place=effect.place, text=effect.text)
    oldest = min((wound.number for wound in character.wounds), default=None)
    character.rests = [days for days in character.rests if days.days and oldest is not None and oldest <= days.wounds]
    if not character.infected and not any(days.resting for days in character.rests):
        character.rests, character.unrested = [], 0
    character.halted &= bool(character.rests)


def _mended(play: Play, character: Character, crippling: Crippling) -> bool:
    match crippling.lasts:
        case "until healed":
            return not character.injury
        case "months":
            return play.now >= crippling.at
        case "with wound":
            return all(wound.number != crippling.wound for wound in character.wounds)
    return False
