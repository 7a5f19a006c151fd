"""Who must agree to a treatment, and what they are told of its risks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.engine import access
from bot.engine.confirmations import better_medic
from bot.engine.confirmations.better_medic import Advice, name_of
from bot.engine.context import Context
from bot.engine.questions import Question, in_turn
from bot.rules import Character
from bot.rules.injury import infection
from bot.rules.model.body.place_names import place_name
from bot.rules.model.dice import chance_to_succeed
from bot.rules.model.play import Play
from bot.rules.model.secrets import PLAYERS, guarded
from bot.rules.model.wound import Wound
from bot.rules.odds import exact, treatment, triage, worst_case
from bot.rules.treatment import care, firstaid
from bot.rules.treatment.healers import Healer
from bot.text import Phrase, listed, percent, signed

PATIENT = ""  # the topic of the question that is put to the patient's player
_WOUNDS_WEIGHED = 10


class Offered(NamedTuple):
    """A treatment, as it is put to whoever would give it."""

    means: str
    patients: Sequence[Character]
    medic: Healer
    text: Phrase
    advice: Advice | None = None
    wounds: Sequence[Wound] = ()


def invited(ctx: Context, typed: str, skill: int | None, modifier: int | None, dice: str | None) -> Healer:
    """A medic who may be somebody else's. Their player is asked before anything is rolled, and rolls for them."""
    character = access.character(ctx, typed)
    if dice is not None:
        access.must_control(ctx, character, "gm-control-roll")
    medic = Healer(character, skill, modifier or 0)
    medic.must_be_able()
    return medic


def _on_anothers(ctx: Context, patient: Character) -> bool:
    return not ctx.gm and patient.player not in (None, ctx.caller.user)


def _basis(treated: Sequence[Wound]) -> str:
    return repr([(each.number, each.points, each.drift, each.infection, each.reach) for each in treated])


def _ask(ctx: Context, offered: Offered, of_the_patient: Sequence[Question] = ()) -> None:
    """The medic's player, if it is not their own doing, and then the patient's.

    A warning goes into those questions. Only if there are none is it a question of its own.
    """
    medic = offered.medic
    basis = _basis(offered.wounds)
    patients = listed(each.name for each in offered.patients)
    questions = list(of_the_patient)
    if medic.character and not access.controls(ctx, medic.character):
        title = Phrase("question-medic", means=offered.means, medic=name_of(medic), patient=patients)
        questions.insert(0, Question(title, offered.text, medic.character.player, "medic", "medic", basis))
    if offered.advice and not questions:
        title = Phrase("question-anyway", means=offered.means, patient=patients)
        questions.append(Question(title, offered.text, ctx.caller.user, "medic", "advice", basis))
    for question in questions:
        ctx.questions.ask(offered.advice.within(question) if offered.advice else question)


def _at_risk(
    ctx: Context, patient: Character, healer: Healer, means: str, heal: worst_case.HealingRule
) -> list[Question]:
    """Another's character is asked only if the worst that the dice can do would kill, call for a death roll or maim."""
    harm = worst_case.harm(ctx.play, patient, healer, heal) if _on_anothers(ctx, patient) else None
    if harm is None:
        return []
    title = Phrase("question-healing-patient", means=means, medic=name_of(healer), patient=patient.name)
    text = Phrase("question-healing-risk", harm=harm, patient=patient.name)
    return [Question(title, text, patient.player, topic=patient.id, basis=_basis(patient.wounds))]


def to_unrolled_healing(ctx: Context, patients: Sequence[Character], what: Phrase) -> None:
    """No roll stands between a player and an NPC's wounds, so the GM does."""
    if not ctx.gm and (npcs := [each.name for each in patients if each.npc]):
        ctx.questions.ask(Question(Phrase("question-npc-title", names=listed(npcs)), what))


def _odds_of_aid(ctx: Context, patient: Character, medic: Healer, wound: Wound) -> Phrase:
    success, _, harms = map(float, treatment.of_first_aid(ctx.play, patient, wound, medic))
    if not ctx.play.healing.course.apart:
        return Phrase("question-aid-whole", success=percent(success), worse=percent(harms))
    harmless = Phrase("question-aid-chance", wound=wound.number, success=percent(success))
    return Phrase("question-aid-odds", **harmless.args, worse=percent(harms)) if harms else harmless


def _with_odds(ctx: Context, text: Phrase, patient: Character, medic: Healer, treated: Sequence[Wound]) -> Phrase:
    weighed = [case[0] for case in ctx.play.cases(treated)][:_WOUNDS_WEIGHED]
    odds = [_odds_of_aid(ctx, patient, medic, wound) for wound in weighed]
    return guarded(in_turn(text, *odds), text, patient, medic.character)


def to_first_aid(ctx: Context, patient: Character, medic: Healer, treated: Sequence[Wound]) -> None:
    treated = [wound for wound, _ in firstaid.possible(ctx.play, patient, treated)]
    if not treated:
        return
    weigh: better_medic.Weigh = partial(treatment.of_first_aid, ctx.play, patient, treated[0])
    if not PLAYERS.knows(patient):
        weigh = partial(treatment.of_first_aid_unseen, ctx.play)
    warning = better_medic.on_skill(ctx, medic, "First Aid", weigh)
    if ctx.gm and not warning:
        return

    def with_odds(text: Phrase, wounds: Sequence[Wound]) -> Phrase:
        return text if warning and len(treated) == 1 else _with_odds(ctx, text, patient, medic, wounds)

    def aid(play: Play, patient: Character, medic: Healer) -> None:
        own = [patient.wound(wound.number) for wound in treated]
        if len(own) == 1 or play.simple_first_aid:
            firstaid.first_aid(play, patient, own[0], medic)
        else:
            triage.treat_in_turn(play, patient, medic, own)

    critical = [wound for wound in treated if not ctx.play.reaches(patient, wound, "serious")]
    if critical and _on_anothers(ctx, patient):
        title = Phrase("question-aid-patient", patient=patient.name)
        text = with_odds(_critical_aid(ctx, patient, medic, critical), critical)
        of_the_patient = [Question(title, text, patient.player, basis=_basis(critical))]
    else:
        of_the_patient = _at_risk(ctx, patient, medic, "aid", aid)
    text = with_odds(_attempt(ctx, patient, medic, treated[0]), treated)
    _ask(ctx, Offered("aid", [patient], medic, text, warning, treated), of_the_patient)


def _attempt(ctx: Context, patient: Character, medic: Healer, wound: Wound) -> Phrase:
    if not ctx.play.healing.course.apart:
        return Phrase("question-aid-once", medic=name_of(medic))
    if not PLAYERS.knows(patient):
        return Phrase("question-aid-unseen", medic=name_of(medic))
    if firstaid.plan(ctx.play, patient, wound).purpose == "first aid":
        return Phrase("question-aid-attempt", medic=name_of(medic))
    return Phrase("question-aid-stanch", medic=name_of(medic))


def _critical_aid(ctx: Context, patient: Character, medic: Healer, critical: Sequence[Wound]) -> Phrase:
    numbers = listed(Phrase("name-wound", number=wound.number) for wound in critical)
    offer = Phrase("question-aid-critical", medic=name_of(medic), wounds=numbers, count=len(critical))
    if all(firstaid.plan(ctx.play, patient, wound).purpose != "first aid" for wound in critical):
        return Phrase("question-aid-harmless", **offer.args)
    return offer


def to_power(
    ctx: Context,
    patient: Character,
    healer: Healer,
    means: str,
    heal: worst_case.HealingRule,
    able: Callable[[Character], bool],
) -> None:
    """`means` is `spell` or `psi`, and `able` says who else has that power."""
    weigh = partial(treatment.of_power, ctx.play, patient, heal)
    warning = better_medic.on_power(ctx, healer, weigh, able, "caster" if means == "spell" else "healer")
    text = Phrase("question-power", medic=name_of(healer))
    _ask(ctx, Offered(means, [patient], healer, text, warning), _at_risk(ctx, patient, healer, means, heal))


def to_care(ctx: Context, patients: Sequence[Character], doctor: Healer, warning: Advice | None) -> None:
    """Of patients who have just been taken on, perhaps for a daily spell."""

    def cast(play: Play, patient: Character, _: Healer) -> None:
        care.cast_daily(play, patient)

    if warning is None and any(each.care and each.care.spell for each in patients):
        weigh = partial(treatment.of_power, ctx.play, patients[0], cast)
        warning = better_medic.on_power(ctx, doctor, weigh, lambda _: False, "medic")
    at_risk = [question for each in patients for question in _at_risk(ctx, each, doctor, "spell", cast)]
    _ask(ctx, Offered("care", patients, doctor, Phrase("question-care", medic=name_of(doctor)), warning), at_risk)


def _proposed(ctx: Context, surgeon: Healer, wound: Wound, procedure: str, warned: bool) -> Phrase:
    plain = Phrase("question-surgery", procedure=procedure, medic=name_of(surgeon), wound=wound.number)
    if warned:  # the warning has the odds
        return plain
    level = surgeon.level(ctx.play, "Surgery")
    chance = percent(chance_to_succeed(surgeon.target(ctx.play, "Surgery")))
    skill = Phrase("question-skill", skill=level.name, level=str(level.value))
    if surgeon.modifier:
        skill = Phrase("question-skill-modified", **skill.args, typed=signed(surgeon.modifier))
    return guarded(Phrase("question-surgery-odds", **plain.args, skill=skill, chance=chance), plain, surgeon.character)


def _to_surgery(ctx: Context, patient: Character, surgeon: Healer, wound: Wound, procedure: str, risk: Phrase) -> None:
    weigh = treatment.of_cautery if procedure == "cauterize" else treatment.of_operation
    warning = better_medic.on_skill(ctx, surgeon, "Surgery", partial(weigh, ctx.play))
    text = in_turn(_proposed(ctx, surgeon, wound, procedure, warning is not None), risk)
    of_the_patient = []
    if _on_anothers(ctx, patient):
        title = Phrase("question-surgery-patient", procedure=procedure, medic=name_of(surgeon), patient=patient.name)
        of_the_patient.append(Question(title, text, patient.player, basis=_basis([wound])))
    _ask(ctx, Offered(procedure, [patient], surgeon, text, warning, [wound]), of_the_patient)


def to_operation(ctx: Context, patient: Character, surgeon: Healer, wound: Wound) -> None:
    _to_surgery(ctx, patient, surgeon, wound, "treat", Phrase("question-operation-risk"))


def to_cautery(ctx: Context, patient: Character, surgeon: Healer, wound: Wound) -> None:
    risk = Phrase("question-cautery-risk")
    if wound.infection == "infected":
        margin = ctx.play.profile(patient, wound).modifier - infection.FATAL
        risk = guarded(Phrase("question-cautery-infected", margin=max(1, margin)), risk, patient)
    _to_surgery(ctx, patient, surgeon, wound, "cauterize", risk)


def to_stabilizing(ctx: Context, patient: Character, surgeon: Healer) -> None:
    weigh = partial(treatment.of_stabilizing, ctx.play, patient if PLAYERS.knows(patient) else None)
    warning = better_medic.on_skill(ctx, surgeon, "Surgery", weigh)
    _ask(ctx, Offered("stabilize", [patient], surgeon, Phrase("question-stabilize-text"), warning))


def to_amputation(ctx: Context, patient: Character, surgeon: Healer, part: str, taken: Sequence[Wound]) -> None:
    who = name_of(surgeon)
    place = place_name(part)
    level = surgeon.level(ctx.play, "Surgery")
    skill = Phrase("question-skill", skill=level.name, level=str(level.value))
    death = percent(float(exact.chance_of("critical failure", surgeon.target(ctx.play, "Surgery"))))
    odds = Phrase("question-amputate-odds", medic=who, skill=skill, death=death)
    risk = guarded(odds, Phrase("question-amputate-risk", medic=who), surgeon.character)
    text = in_turn(risk, Phrase("question-amputate-loss", part=place))
    warning = better_medic.on_skill(ctx, surgeon, "Surgery", partial(treatment.of_amputation, ctx.play))
    title = Phrase("question-amputate-patient", patient=patient.name, part=place)
    of_the_patient = Question(title, text, patient.player, topic=PATIENT, basis=_basis(taken))
    _ask(ctx, Offered("amputate", [patient], surgeon, text, warning, taken), [of_the_patient])
