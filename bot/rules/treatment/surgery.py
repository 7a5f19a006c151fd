"""What a surgeon can do: treat, cauterize, amputate and stabilize."""

from bot.rules.injury import conditions, crippling, infection, wounds
from bot.rules.injury.infection import must_not_await
from bot.rules.model.body.place_names import place_name
from bot.rules.model.character import HOUR, Character, Loss
from bot.rules.model.dice import STEP
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow, Refusal
from bot.rules.model.secrets import guarded
from bot.rules.model.wound import Wound
from bot.rules.treatment import rolls_first, severe_bleeding
from bot.rules.treatment.firstaid import must_be_time
from bot.rules.treatment.healers import Healer
from bot.text import Phrase, term


def operable(play: Play, patient: Character, wound: Wound) -> bool:
    return play.profile(patient, wound).needs_surgery or severe_bleeding.only_surgery_stops(patient, wound)


def ready_wounds(play: Play, patient: Character) -> list[Wound]:
    """Those on which a surgeon could begin now. Every hit's card asks, so scratches are not even looked up."""
    scratch = play.scale(patient)
    grave = [each for each in patient.wounds if each.peak > scratch or each.bleeding]
    ready = [each for each in grave if operable(play, patient, each) and each.retry_at <= play.now]
    return [each for each in ready if not patient.bleeds(each) or severe_bleeding.only_surgery_stops(patient, each)]


def can_stabilize(play: Play, patient: Character) -> bool:
    """After a failure, the next try must wait out the hour, and the rolls to live of that hour."""
    return patient.dying and patient.operate_at <= play.now and not rolls_first.owes_a_roll_to_live(play, patient)


def must_be_surgical(play: Play) -> None:
    if not play.healing.course.surgical:
        raise Refusal("treatment-no-operations")


def _must_be_operable(play: Play, patient: Character, wound: Wound) -> None:
    why = _why_inoperable(play, patient, wound)
    if why is None:
        return
    # Every reason tells of the wound's row in the treatment table, so of an NPC they all read alike.
    outside = Phrase("treatment-no-surgery", name=patient.name, wound=wound.number)
    raise NotNow(guarded(why, outside, patient), patient.id)


def _why_inoperable(play: Play, patient: Character, wound: Wound) -> Phrase | None:
    name = patient.name
    if not operable(play, patient, wound):
        if wound.treatment or wound.healing:
            return Phrase("treatment-past-surgery", name=name, wound=wound.number)
        return Phrase("treatment-needs-no-surgeon", name=name, wound=wound.number)
    if not patient.bleeds(wound) or severe_bleeding.only_surgery_stops(patient, wound):
        return None
    if severe_bleeding.defies_bandage(patient, wound):
        return Phrase("treatment-stanch-first", name=name, wound=wound.number)
    return Phrase("treatment-bandage-first", name=name, wound=wound.number)


def operate(play: Play, patient: Character, wound: Wound, surgeon: Healer) -> None:
    """Treat a wound that needs surgery. It takes an hour."""
    rolls_first.must_be_up_to_date(play, patient, [wound])
    _must_be_operable(play, patient, wound)
    must_be_time(play, patient, wound.retry_at)
    by_table = play.profile(patient, wound).needs_surgery
    check = surgeon.roll(play, "surgery", surgeon.level(play, "Surgery"), patient, wound)
    if check.succeeded:
        wounds.stop_bleeding(play, patient, wound)
    if by_table:
        play.healing.course.treat(play, patient, wound, check.outcome)
    if wound.bleeding:
        wound.retry_at = play.now + HOUR
    play.notice("took", patient, amount=60)


def can_cauterize(play: Play, wound: Wound) -> bool:
    return play.healing.course.festers and wound.cautery is None and not wound.whole_body and wound.kind is not None


def cauterize(play: Play, patient: Character, wound: Wound, surgeon: Healer) -> None:
    """Carmer, "Cauterization"."""
    must_not_await(patient)
    rolls_first.must_be_up_to_date(play, patient, [wound])
    if not play.healing.course.festers:
        raise Refusal("treatment-no-cautery")
    if wound.cautery:
        raise NotNow("treatment-cautery-spent", patient.id, wound=wound.number)
    if not can_cauterize(play, wound):
        raise NotNow("treatment-nowhere-to-burn", patient.id, wound=wound.number, noun=wounds.noun(wound))
    check = surgeon.roll(play, "cautery", surgeon.level(play, "Surgery"), patient, wound)
    wound.cautery = check.outcome
    if check.succeeded:
        play.notice("cauterized", patient, wound)
        wounds.stop_bleeding(play, patient, wound)
    if wound.infection:
        infection.turn(play, patient, wound, STEP[check.outcome], term("cause", "cautery"))
    else:
        infection.move_modifier(play, patient, wound, STEP[check.outcome], term("cause", "cautery"))


def can_amputate(patient: Character, wound: Wound) -> bool:
    return patient.body.is_limb(patient.nearest_left(wound.reach))


def where_to_cut(play: Play, patient: Character, wound: Wound | None, part: str | None) -> str:
    """The part named or, with none, the one that the wound or its infection has reached."""
    must_not_await(patient)
    patient.must_live()
    must_be_surgical(play)
    if part is None:
        if wound is None:
            raise Refusal("treatment-amputate-what")
        part = patient.nearest_left(wound.reach)
        if not patient.body.is_limb(part) and patient.body.is_limb(wound.place):
            inside = Phrase("treatment-past-cutting", wound=wound.number)
            raise NotNow(guarded(inside, _no_use_cutting(wound), patient), patient.id)
    if not patient.body.is_limb(part):
        raise Refusal("treatment-not-a-limb", part=place_name(part))
    if patient.has_lost(part):
        raise Refusal("treatment-part-gone", name=patient.name, part=place_name(part))
    if wound and not patient.body.is_within(wound.place, part):
        raise Refusal("treatment-cut-misses", part=place_name(part), wound=wound.number, place=place_name(wound.place))
    taken = wounds.on_part(patient, part)
    rolls_first.must_be_up_to_date(play, patient, taken)
    for each in taken:
        if each.infection and not patient.body.is_within(each.reach, part):
            raise NotNow(guarded(_how_far_it_spread(patient, each), _no_use_cutting(each), patient), patient.id)
    return part


def _no_use_cutting(wound: Wound) -> Phrase:
    return Phrase("treatment-no-use-cutting", wound=wound.number)


def _how_far_it_spread(patient: Character, wound: Wound) -> Phrase:
    place = place_name(wound.reach)
    if patient.body.is_limb(wound.reach):
        return Phrase("treatment-cut-higher", wound=wound.number, place=place)
    return Phrase("treatment-spread-too-far", wound=wound.number, place=place)


def amputate(play: Play, patient: Character, wound: Wound | None, surgeon: Healer, part: str | None = None) -> None:
    """Carmer, "Amputation"."""
    part = where_to_cut(play, patient, wound, part)
    check = surgeon.roll(play, "amputation", surgeon.level(play, "Surgery"), patient, wound)
    if check.outcome == "critical failure" and not play.damage.deathless(patient.sheet):
        conditions.kill(play, patient, Phrase("treatment-died-under-saw"))
        return
    play.notice("amputated", patient, place=part)
    crippling.lose(patient, Loss(part))
    for each in wounds.on_part(patient, part):
        wounds.drop(play, patient, each, Phrase("treatment-amputation"))


def stabilizing_modifiers(play: Play, patient: Character) -> list[Modifier]:
    standing = play.damage.standing(play, patient)
    multiples = min(4, -standing.current // standing.maximum)
    return [
        Modifier(
            Phrase("treatment-patient-far-gone", multiples=multiples, unit=term("score", standing.unit)),
            -2 * max(0, multiples - 2),
        ),
        Modifier(Phrase("treatment-earlier-attempts"), -2 * patient.operations),
    ]


def stabilize(play: Play, patient: Character, surgeon: Healer) -> None:
    """An hour's surgery on a mortal wound."""
    rolls_first.must_be_up_to_date(play, patient, [wound for wound in patient.wounds if wound.bleeding])
    if not patient.dying:
        raise NotNow("treatment-not-dying", patient.id, name=patient.name)
    must_be_time(play, patient, patient.operate_at)
    rolls_first.must_have_rolled_to_live(play, patient)
    modifiers = stabilizing_modifiers(play, patient)
    if surgeon.roll(play, "stabilizing", surgeon.level(play, "Surgery"), patient, None, modifiers).succeeded:
        patient.fading_since = None
        conditions.stabilize(play, patient)
    else:
        patient.operations += 1
        patient.operate_at = play.now + HOUR
    play.notice("took", patient, amount=60)
