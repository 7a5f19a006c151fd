"""Rolling the days that a character is owed."""

from bot.rules.injury.infection import must_not_await
from bot.rules.model.character import DAY, Character, Rest
from bot.rules.model.events import Check, Event, Notice
from bot.rules.model.play import Play
from bot.rules.model.refusal import NoDayOwed
from bot.rules.model.system_contract import Day
from bot.rules.timeline import clock, due
from bot.rules.treatment import care
from bot.text import Phrase

# The remark that parts the days that an action had to roll first from the action itself.
END_OF_THE_PAST = Phrase("time-past-heading")


def heal(play: Play, patient: Character, most: int | None = None) -> None:
    """The due rolls, then the days owed, up to the end of a day on which an infection starts or worsens."""
    patient.must_live()
    must_not_await(patient)
    if not due.days_owed(patient):
        if patient.wounds:
            raise NoDayOwed("time-no-days-owed", patient.id, name=patient.name)
        raise NoDayOwed("time-no-days-unhurt", patient.id, name=patient.name)
    due.roll_due(play, patient)
    _roll_days(play, patient, most)


def at_a_decision(play: Play, character: Character) -> bool:
    """Whether their days wait for somebody's choice, and so are not rolled unasked."""
    if character.npc:
        return _gangrenous(play, character)
    return bool(character.awaiting) or (character.halted and character.infected)


def catch_up(play: Play, character: Character) -> None:
    """Roll all that they owe, as far as a decision."""
    due.roll_due(play, character)
    while due.days_owed(character) and not play.spent and not at_a_decision(play, character):
        _roll_days(play, character, None)
        due.roll_due(play, character)
    if due.days_owed(character) and at_a_decision(play, character):
        if character.npc:
            play.notice("paused", character)
        else:
            character.halted = True  # the GM's word on an infection must not carry them past their own choice
    clock.settle(play, character)


def live_day(play: Play, patient: Character, rest: Rest, attending: care.Attendance | None) -> None:
    """The patient's own rolls for one day."""
    borne = [wound for wound in patient.wounds if rest.covers(wound.number)]
    day = Day("resting", [each for each in borne if each.infection or not patient.is_afflicted(each)], rest.modifier)
    if rest.travel:
        day = day._replace(spent="travelling")
    elif not rest.resting:
        day = day._replace(spent="up and about")
    if attending:
        day = day._replace(doctor=attending.skill, tended=attending.wounds)
    play.healing.course.live(play, patient, day)


def _gangrenous(play: Play, patient: Character) -> bool:
    return any(play.profile(patient, wound).infection == "gangrene" for wound in patient.wounds if wound.infection)


def _is_a_decision(event: Event) -> bool:
    if isinstance(event, Check):
        return event.purpose == "infection" and not event.succeeded
    return isinstance(event, Notice) and event.what in ("awaits", "infected")


def _date_a_late_knockout(play: Play, patient: Character) -> None:
    """A roll that was put off until after a rest belongs before it, and so those days count toward waking."""
    stopped_before = patient.halted or patient.between_days
    if patient.out_since is not None and patient.rests and not stopped_before and play.depth(patient):
        patient.out_since = min(patient.out_since, patient.rests[0].since)


def _roll_days(play: Play, patient: Character, most: int | None) -> None:
    _date_a_late_knockout(play, patient)
    rolled = 0
    while patient.rests and rolled != most:
        if play.spent:
            play.notice("unfinished", patient)
            break
        rest = patient.rests[0]
        start = len(play.events)
        if rest.resting or patient.infected:
            _roll_day(play, patient, rest)
            rolled += 1
            play.quiet_days += max(0, len(patient.wounds) - (len(play.events) - start))
        else:
            rest.days = 0
        clock.settle(play, patient)
        play.day = None
        if any(map(_is_a_decision, play.events[start:])):
            break
    patient.between_days = bool(patient.rests)
    patient.halted = patient.infected and bool(patient.rests)
    play.notice("days rolled", patient, amount=rolled)


def _roll_day(play: Play, patient: Character, rest: Rest) -> None:
    play.day = rest.since // DAY + 1
    if not due.roll_today(play, patient):
        return
    rest.since += DAY
    rest.days -= 1
    attending = care.attendance(play, patient) if rest.resting and not rest.travel else None
    if attending:
        attending = attending._replace(wounds=frozenset(filter(rest.covers, attending.wounds)))
    live_day(play, patient, rest, attending)
    if attending and patient.care:
        patient.care.days += 1
        for _ in range(care.rounds_on(play, patient.care.days)):
            care.make_round(play, patient, attending)
    if rest.resting and not rest.travel:
        care.cast_daily(play, patient)
