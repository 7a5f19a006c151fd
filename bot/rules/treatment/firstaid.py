"""Bandaging and first aid, under whichever healing model is in play."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import ceil
from typing import Literal, NamedTuple

from bot.rules.injury import wounds
from bot.rules.model.character import MINUTE, Character
from bot.rules.model.events import Check, Modifier, Notice
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow, Refusal, TooSoon
from bot.rules.model.secrets import guarded
from bot.rules.model.tables import FORD, at_tech_level
from bot.rules.model.wound import Wound
from bot.rules.treatment import rolls_first, severe_bleeding
from bot.rules.treatment.healers import Healer, kit_bonus
from bot.text import Phrase, term, verbatim

PLAIN_SUCCESS = Check(purpose="first aid", base=Modifier(term("skill", "First Aid"), 10), modifiers=(), total=10)


class FirstAidPlan(NamedTuple):
    """What first aid on a wound would be."""

    purpose: Literal["first aid", "stanching", "shock treatment"]
    minutes: int


def _tangible(wound: Wound) -> bool:
    """First aid can do nothing for a whole-body wound, unless it is a burn."""
    return not wound.whole_body or wound.kind == "burn"


def last_in_reach(patient: Character) -> Wound:
    """Where nothing can be treated, the wound whose reason says most."""
    return next(filter(_tangible, reversed(patient.wounds)), patient.wounds[-1])


def unbandaged(among: Iterable[Wound]) -> list[Wound]:
    return [wound for wound in among if _tangible(wound) and not wound.bandaged]


def can_bandage(patient: Character) -> bool:
    return bool(unbandaged(patient.wounds)) or any(loss.bleeding for loss in patient.losses)


def takes_the_point(play: Play, patient: Character, wound: Wound) -> bool:
    return bool(unbandaged([wound])) and play.reaches(patient, wound, "light") and not wound.infection


def _get_the_point(play: Play, patient: Character, number: int | None) -> list[Wound]:
    """The wound that a bandage serves, and those that it passes on to where a point is worth several."""
    able = [wound for wound in patient.wounds if takes_the_point(play, patient, wound)]
    if number is None:
        return next(iter(play.cases(able)), [])
    named = patient.wound(number)
    if named in able:
        return [wound for wound in play.case(patient, named) if wound in able]
    if play.healing.course.banded:
        raise Refusal("treatment-bandage-point")
    raise Refusal("treatment-bandage-point-new")


def bandage(play: Play, patient: Character, number: int | None = None) -> None:
    """Ford, "First Aid". `number` is the wound that gets the point."""
    bare = unbandaged(patient.wounds)
    stumps = [loss for loss in patient.losses if loss.bleeding]
    rolls_first.must_be_up_to_date(play, patient, bare)
    if not can_bandage(patient):
        nothing = Phrase("treatment-nothing-to-bandage", name=patient.name)
        if patient.bleeding:
            stubborn = Phrase("treatment-defies-bandage", name=patient.name)
            raise NotNow(guarded(stubborn, nothing, patient), patient.id)
        raise NotNow(nothing, patient.id)
    served = _get_the_point(play, patient, number)
    numbers = tuple(f"#{wound.number}" for wound in bare)
    play.notice("bandaged", patient, words=verbatim(numbers) if numbers else Phrase("treatment-the-stump"))
    for wound in bare:
        wound.bandaged = True
        if severe_bleeding.defies_bandage(patient, wound):
            play.notice("remark", patient, wound, words=Phrase("treatment-bleeds-through", wound=wound.number))
        else:
            wounds.stop_bleeding(play, patient, wound)
    for stump in stumps:
        if stump.bleeding:
            stump.bleeding = False
            play.notice("stopped", patient)
    if served:
        patient.bandage_point |= not served[0].aided
        wounds.share_out(play, patient, served, play.scale(patient), Phrase("treatment-bandaging"))


def _mendable(play: Play, patient: Character, wound: Wound) -> bool:
    """A wound that may be treated again gets a whole new attempt, unless that treatment is a surgeon's."""
    return play.healing.mending.restores and (
        not wound.aided or (wound.treat_again and _treatable(play, patient, wound))
    )


def _treatable(play: Play, patient: Character, wound: Wound) -> bool:
    profile = play.profile(patient, wound)
    return profile.needs is not None and not profile.needs_surgery


def must_be_time(play: Play, patient: Character, at: int) -> None:
    if play.now < at:
        minutes = ceil((at - play.now) / MINUTE)
        inside = Phrase("treatment-not-over-for", minutes=minutes)
        raise TooSoon(guarded(inside, Phrase("treatment-not-over"), patient), patient.id, at)


def plan(play: Play, patient: Character, wound: Wound) -> FirstAidPlan:
    """What first aid can do for the wound now. If nothing, the refusal says why."""
    if not _tangible(wound):
        raise NotNow("treatment-intangible", patient.id, name=patient.name, wound=wound.number, noun=wounds.noun(wound))
    if wounds.fluid_loss(play, patient, wound):
        must_be_time(play, patient, wound.stanch_at)
        return FirstAidPlan("shock treatment", 30)
    untried = not wound.infection and (_mendable(play, patient, wound) or _treatable(play, patient, wound))
    if wound.bleeding in ("bleeder", "gusher") or (severe_bleeding.defies_bandage(patient, wound) and not untried):
        if severe_bleeding.only_surgery_stops(patient, wound):
            inside = Phrase("treatment-bleeds-inside", name=patient.name, wound=wound.number)
            raise _no_first_aid(patient, wound, inside)
        must_be_time(play, patient, wound.stanch_at)
        return FirstAidPlan("stanching", 1)
    if not untried:
        raise _no_first_aid(patient, wound, _why_not(play, patient, wound))
    must_be_time(play, patient, wound.retry_at)
    if not play.simple_first_aid:
        per_point = at_tech_level(FORD.first_aid, play.settings.tl).minutes
        return FirstAidPlan("first aid", per_point * play.size(patient, wound.points))
    if play.care.restores is None:
        raise NotNow("treatment-only-bandages", patient.id, tl=play.settings.tl)
    return FirstAidPlan("first aid", play.care.minutes)


def _no_first_aid(patient: Character, wound: Wound, why: Phrase) -> Refusal:
    """Every reason tells of a wound's size, treatment or infection, so of an NPC they all read alike."""
    outside = Phrase("treatment-no-first-aid", name=patient.name, wound=wound.number)
    return NotNow(guarded(why, outside, patient), patient.id)


def _why_not(play: Play, patient: Character, wound: Wound) -> Phrase:
    name = patient.name
    if play.profile(patient, wound).needs_surgery:
        if wound.bleeding:
            return Phrase("treatment-bandage-then-surgeon", name=name, wound=wound.number)
        return Phrase("treatment-needs-surgeon", name=name, wound=wound.number)
    why = _why_too_late(name, wound)
    if wound.bleeding:
        return Phrase("treatment-bandage-will-do", why=why)
    return why


def _why_too_late(name: str, wound: Wound) -> Phrase:
    if wound.infection == "unannounced":
        return Phrase("treatment-awaits-gm", name=name, wound=wound.number)
    if wound.infection:
        return Phrase("treatment-infected", name=name, wound=wound.number)
    if wound.aided or wound.treatment:
        return Phrase("treatment-attempt-spent", name=name, wound=wound.number)
    if wound.healing:
        return Phrase("treatment-past-first-aid", name=name, wound=wound.number)
    return Phrase("treatment-needs-none", name=name, wound=wound.number)


def possible(play: Play, patient: Character, among: Iterable[Wound]) -> Iterator[tuple[Wound, FirstAidPlan]]:
    for wound in among:
        with suppress(Refusal):
            yield wound, plan(play, patient, wound)


def plans(play: Play, patient: Character) -> list[tuple[Wound, FirstAidPlan]]:
    """Every wound that first aid can be tried on, the most urgent first."""
    found = possible(play, patient, play.healing.course.in_order(patient.wounds))
    if not play.healing.course.apart:
        return list(found)  # what stops one wound's bleeding stops them all
    return sorted(found, key=lambda each: not patient.bleeds(each[0]) and each[1].purpose != "shock treatment")


def can_aid(play: Play, patient: Character, among: Iterable[Wound]) -> bool:
    return any(possible(play, patient, among))


def _modifiers(play: Play, patient: Character, wound: Wound, procedure: FirstAidPlan, medic: Healer) -> list[Modifier]:
    kit = [kit_bonus(medic.character.sheet, "First Aid")] if medic.character else []
    if procedure.purpose != "first aid" or play.simple_first_aid:
        return kit
    return [*kit, *play.healing.mending.modifiers(play, patient, wound)]


def target(play: Play, patient: Character, wound: Wound, procedure: FirstAidPlan, medic: Healer) -> int:
    """What the medic would have to roll."""
    modifiers = _modifiers(play, patient, wound, procedure, medic)
    every = [medic.level(play, "First Aid"), *modifiers, *medic.modifiers(play)]
    return sum(each.value for each in every)


def first_aid(play: Play, patient: Character, wound: Wound, medic: Healer, minutes: int | None = None) -> Check:
    """One roll. With simple first aid it covers all new wounds, and this one gets the points first."""
    rolls_first.must_be_up_to_date(play, patient, [wound])
    procedure = plan(play, patient, wound)
    if minutes is not None and minutes < procedure.minutes:
        inside = Phrase("treatment-takes-minutes", needed=procedure.minutes, minutes=minutes)
        raise Refusal(guarded(inside, Phrase("treatment-takes-longer"), patient))
    level = medic.level(play, "First Aid")
    modifiers = _modifiers(play, patient, wound, procedure, medic)
    if procedure.purpose != "first aid":
        check = medic.roll(play, procedure.purpose, level, patient, wound, modifiers)
        _stop_the_loss(play, patient, wound, procedure, check)
    elif not play.simple_first_aid:
        check = medic.roll(play, "first aid", level, patient, wound, modifiers)
        treat(play, patient, [wound], check, procedure.minutes)
    else:
        others = [each for each, step in plans(play, patient) if each is not wound and step.purpose == "first aid"]
        rolls_first.must_be_up_to_date(play, patient, [*others, *(each for each in patient.wounds if each.bleeding)])
        check = medic.roll(play, "first aid", level, patient, None, modifiers)
        for each in patient.wounds:
            if check.succeeded and not severe_bleeding.defies_bandage(patient, each):
                wounds.stop_bleeding(play, patient, each)
        treat(play, patient, [wound, *others], check, procedure.minutes)
    play.notice("took", patient, amount=procedure.minutes)
    return check


def _stop_the_loss(play: Play, patient: Character, wound: Wound, procedure: FirstAidPlan, check: Check) -> None:
    if not check.succeeded:
        for each in play.case(patient, wound):
            each.stanch_at = play.now + procedure.minutes * MINUTE
    elif procedure.purpose == "shock treatment":
        wound.shock_treated = True
        play.notice("shock treated", patient, wound)
    else:
        _cover(play, patient, [wound], check)


def _cover(play: Play, patient: Character, treated: list[Wound], check: Check) -> None:
    for wound in play.case(patient, *treated):
        if _stops_bleeding(patient, wound, check):
            wounds.stop_bleeding(play, patient, wound)


def _stops_bleeding(patient: Character, wound: Wound, check: Check) -> bool:
    """Even a failure covers the wound, and so does all that a bandage would to its bleeding."""
    if check.succeeded:
        return not severe_bleeding.only_surgery_stops(patient, wound)
    return not severe_bleeding.defies_bandage(patient, wound)


def treat(play: Play, patient: Character, treated: list[Wound], check: Check, minutes: int = 0) -> None:
    """The change in size comes first, then the treatment table, for wounds that did not already need surgery."""
    for_a_surgeon = {wound.number for wound in treated if play.profile(patient, wound).needs_surgery}
    by_size = [wound for wound in treated if _mendable(play, patient, wound)]
    for wound in treated:
        wound.aided = True
    _cover(play, patient, treated, check)
    if by_size:
        play.healing.mending.mend(play, patient, by_size, check)
    for wound in treated:
        if not wound.points:
            continue
        if wound.number in for_a_surgeon:
            play.notice("needs surgery", patient, wound)
        elif play.profile(patient, wound).needs:
            play.healing.course.treat(play, patient, wound, check.outcome)
            if wound.treat_again:
                wound.retry_at = play.now + minutes * MINUTE
            if wound.bleeding:
                _unsay_stopped(play, patient, wound)


def _unsay_stopped(play: Play, patient: Character, wound: Wound) -> None:
    """A blunder that opens the wound again has stopped nothing."""
    stopped = (patient.id, wound.number, "stopped")
    play.events[:] = [
        each for each in play.events if not (isinstance(each, Notice) and (each.who, each.wound, each.what) == stopped)
    ]
