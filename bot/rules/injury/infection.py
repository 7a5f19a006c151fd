"""An infection from its start to its end. Carmer, "Infections"."""

from bot.rules.injury import conditions, wounds
from bot.rules.model.body.bodies import Body
from bot.rules.model.character import Character
from bot.rules.model.dice import STEP
from bot.rules.model.events import Modifier, ModifierChange
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow, Refusal
from bot.rules.model.wound import Wound
from bot.text import Phrase, listed, term

CURED = 1
GANGRENE = -4
FATAL = -5
# Far below where only a 3 or 4 succeeds, so a floor changes no roll and keeps exact odds finite.
LOWEST = -20
HIGHEST = 20
_ANTIBIOTICS = 3


def antibiotics(play: Play) -> Modifier:
    """For any roll against infection or disease."""
    return Modifier(Phrase("treatment-antibiotics"), _ANTIBIOTICS * play.settings.antibiotics)


def move_modifier(play: Play, patient: Character, wound: Wound, by: int, cause: Phrase) -> int:
    before = play.profile(patient, wound).modifier
    after = min(HIGHEST, max(LOWEST, before + by))
    wound.drift += after - before
    if after != before:
        play.tell(ModifierChange(before=before, after=after, cause=cause), patient, wound)
    return after


def catch(play: Play, patient: Character, wound: Wound) -> None:
    if play.settings.antibiotics and wound.treatment not in (None, "critical failure"):
        return
    wound.rested = 0
    if play.settings.announce == "gm" and not patient.npc:
        wound.infection = "unannounced"
        play.notice("awaits", patient, wound)
    else:
        wound.infection = "infected"
        play.notice("infected", patient, wound)


def fester(play: Play, patient: Character, wound: Wound, surroundings: int) -> None:
    """An infected wound's roll for one day."""
    modifiers = [
        Modifier(Phrase("roll-healing-modifier"), play.profile(patient, wound).modifier),
        Modifier(Phrase("roll-surroundings"), surroundings),
        antibiotics(play),
    ]
    step = STEP[play.roll_ht("infection", patient, modifiers, wound).outcome]
    turn(play, patient, wound, step, term("cause", "infection"))
    onward = patient.body.parent(wound.reach)
    # Even a failure can end an infection, if it began at a high modifier.
    if step > 0 or onward is None or patient.dead or not wound.infection:
        return
    if play.throw("spread", patient, wound, cuts=(-step, 6)) <= -step:
        wound.spread_to = patient.nearest_left(onward)
        play.notice("spread", patient, wound, place=wound.spread_to)


def reach_on(patient: Character, wound: Wound, earlier: Body) -> str | None:
    """How far an infection that spread on another body has got on theirs. None if no farther than its wound."""
    path = list(patient.body.inward(wound.place))
    reached = next((place for place in earlier.inward(wound.reach) if place in path), path[-1])
    return None if reached == wound.place else patient.nearest_left(reached)


def turn(play: Play, patient: Character, wound: Wound, step: int, cause: Phrase) -> None:
    """Move an infected wound's modifier, and read the lines of cure, gangrene and death."""
    before = play.profile(patient, wound).modifier
    if play.damage.deathless(patient.sheet):
        step = max(step, GANGRENE - before)
    after = move_modifier(play, patient, wound, min(step, CURED - before), cause)
    if after >= CURED:
        end(play, patient, wound)
        play.notice("cured", patient, wound)
    elif after <= FATAL:
        conditions.kill(play, patient, term("cause", "infection"))
    elif after <= GANGRENE < before:
        play.notice("gangrene", patient, wound)


def cure(play: Play, patient: Character, wound: Wound, cause: Phrase) -> None:
    turn(play, patient, wound, HIGHEST - LOWEST, cause)


def cure_key(wound: Wound) -> str:
    """Among the patient's tries, that of a spell at this infection."""
    return f"infection/{wound.number}"


def end(play: Play, patient: Character, wound: Wound) -> None:
    patient.tries.pop(cure_key(wound), None)
    wound.infection = wound.spread_to = None
    wounds.close_if_healed(play, patient, wound)


def _waiting(patient: Character, number: int | None) -> list[Wound]:
    found = [wound for wound in patient.awaiting if number in (None, wound.number)]
    if found:
        return found
    if number is None:
        raise Refusal("time-none-awaits", name=patient.name)
    raise Refusal("time-does-not-await", wound=number)


def announce(play: Play, patient: Character, number: int | None = None, text: str | None = None) -> None:
    for wound in _waiting(patient, number):
        wound.infection = "infected"
        play.notice("announced", patient, wound, place=wound.place, text=text)


def overrule(play: Play, patient: Character, number: int | None = None) -> None:
    """Only the infection goes. The roll that caused it still counts, and so does what it did to the modifier."""
    named = [wound for wound in patient.wounds if wound.infection and number in (None, wound.number)]
    if not named:
        raise Refusal("time-nothing-to-overrule", name=patient.name)
    for wound in named if number is not None else patient.awaiting or named:
        play.notice("overruled", patient, wound)
        end(play, patient, wound)


def start(play: Play, patient: Character, number: int, text: str | None = None) -> None:
    patient.must_live()
    wound = patient.wound(number)
    if not play.healing.course.festers:
        raise Refusal("time-no-infection")
    if wound.infection:
        raise Refusal("time-infected-already", wound=number)
    if wound.kind is None:
        raise Refusal("time-cannot-be-infected", wound=number, noun=wounds.noun(wound))
    wound.infection = "infected"
    wound.healing = True
    wound.treat_again = False
    play.notice("announced", patient, wound, place=wound.place, text=text)


def must_not_await(patient: Character) -> None:
    if waiting := patient.awaiting:
        numbers = listed(f"#{wound.number}" for wound in waiting)
        raise NotNow("time-awaits-gm", patient.id, name=patient.name, wounds=numbers, count=len(waiting))
