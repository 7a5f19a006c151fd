"""Chances: of first aid, and of living."""

from dataclasses import dataclass

from bot.background import in_background
from bot.engine import access, weights
from bot.engine.actions.base import Triage
from bot.engine.actions.treatment.treating import is_their_doctor
from bot.engine.context import Context
from bot.rules import Character, Healer, Refusal, foretell, prospects
from bot.rules.injury import afflictions, infection
from bot.rules.model.ailments import Affliction
from bot.rules.model.events import Modifier
from bot.rules.model.tables import TRAITS
from bot.rules.odds import threats
from bot.rules.odds.prognosis import Forecast, Outlook, Prognosis, in_spite_of
from bot.rules.odds.threats import Threat
from bot.rules.odds.triage import Prospect
from bot.rules.timeline import due
from bot.rules.treatment import care, surgery
from bot.text import Phrase, percent
from bot.views import screen, steps, wounds
from bot.views.offers import Offer, offer
from bot.views.wounds import WoundOutline, WoundView

_INFECTIONS_WITH_BUTTONS = 3


@dataclass(frozen=True, slots=True)
class Chances:
    wound: WoundView
    purpose: str
    minutes: int
    base: Modifier
    modifiers: tuple[Modifier, ...]
    target: int
    success: float
    harms: float
    advisable: bool
    fits: bool


@dataclass(frozen=True, slots=True)
class TriageView:
    """`asked` is what the buttons of its other pages repeat."""

    name: str
    medic: str | None
    asked: Triage
    cases: list[tuple[Chances | WoundOutline, Offer | None]]
    one_roll: bool
    treat_all: Offer | None
    private: bool


def _chances(ctx: Context, patient: Character, prospect: Prospect) -> Chances:
    return Chances(
        wounds.in_full(ctx.play, patient, prospect.wound, screen.caller(ctx)),
        prospect.procedure.purpose,
        prospect.procedure.minutes,
        prospect.check.base,
        prospect.check.modifiers,
        prospect.check.target,
        float(prospect.success),
        float(prospect.harms),
        prospect.advisable,
        prospect.fits,
    )


def _treat(ctx: Context, asked: Triage, label: Phrase, number: int) -> Offer:
    return offer(ctx, label, "aid", asked.patient, number, asked.medic, asked.skill, asked.modifier)


def _treat_all(ctx: Context, asked: Triage, label: Phrase) -> Offer | None:
    if ctx.campaign.settings.first_aid == "simple":
        return None
    arguments = (asked.patient, asked.medic, asked.skill, asked.modifier, asked.minutes)
    return offer(ctx, label, "advised", *arguments, style="primary")


async def triage(ctx: Context, asked: Triage) -> TriageView:
    viewer = screen.caller(ctx)
    patient = access.character(ctx, asked.patient)
    who = access.character(ctx, asked.medic) if asked.medic else None
    medic = Healer(who, asked.skill, asked.modifier or 0)
    medic.must_be_able()
    found = await in_background(
        ctx.request.server, lambda: prospects(ctx.play, patient, medic, asked.minutes), weights.of_odds(patient)
    )
    if not found:
        raise Refusal("fault-nothing-to-treat", name=patient.name)
    cases: list[tuple[Chances | WoundOutline, Offer | None]] = []
    if viewer.knows(patient) and viewer.knows(who):
        for each in found:
            label = Phrase("offer-treat-at", wound=each.wound.number, chance=percent(float(each.success)))
            in_time = asked.minutes is None or each.procedure.minutes <= asked.minutes
            cases.append(
                (_chances(ctx, patient, each), _treat(ctx, asked, label, each.wound.number) if in_time else None)
            )
        advised = sum(each.advisable and each.fits for each in found)
        treat_all = _treat_all(ctx, asked, Phrase("offer-advised-count", count=advised)) if advised else None
    else:
        # By number, since the order of urgency would rank the wounds by size.
        for wound in sorted((each.wound for each in found), key=lambda wound: wound.number):
            label = Phrase("offer-treat", wound=wound.number)
            cases.append((wounds.outline(wound), _treat(ctx, asked, label, wound.number)))
        treat_all = _treat_all(ctx, asked, Phrase("offer-advised"))
    private = viewer.gm and not (screen.PLAYERS.knows(patient) and screen.PLAYERS.knows(who))
    one_roll = ctx.campaign.settings.first_aid == "simple"
    return TriageView(patient.name, who.name if who else None, asked, cases, one_roll, treat_all, private)


@dataclass(frozen=True, slots=True)
class Course:
    """One wound's outlook. `cut_at` is the part that an amputation would take, if one is possible."""

    wound: WoundView
    infection: float
    waiting: Forecast
    treated: Forecast | None
    cautery: Forecast | None
    amputation: Forecast | None
    cut_at: str | None


@dataclass(frozen=True, slots=True)
class Surgeon:
    name: str | None
    level: Modifier
    modifiers: tuple[Modifier, ...]


@dataclass(frozen=True, slots=True)
class Threats:
    """What is still doing harm. Afflictions are named as the viewer knows them."""

    unit: str
    bleeding: Threat | None
    affliction: Threat | None
    counted: list[Phrase]
    uncounted: list[Phrase]


@dataclass(frozen=True, slots=True)
class PrognosisView:
    id: str
    name: str
    wound: int | None
    skill: int | None
    whole: Forecast
    courses: list[Course]  # the deadliest first
    capped: bool
    peril: float
    mortal: bool
    comatose: bool
    attended: bool
    daily_spell: bool
    antibiotics: bool
    threats: Threats
    shares_regeneration: bool
    surgeon: Surgeon | None
    offers: list[Offer]
    private: bool


def _course(ctx: Context, patient: Character, outlook: Outlook) -> Course:
    wound = outlook.wound
    return Course(
        wounds.in_full(ctx.play, patient, wound, screen.caller(ctx)),
        outlook.infection,
        outlook.waiting,
        outlook.treated,
        outlook.cautery,
        outlook.amputation,
        patient.nearest_left(wound.reach) if surgery.can_amputate(patient, wound) else None,
    )


def _surgeon(ctx: Context, surgeon: Healer) -> Surgeon:
    modifiers = tuple(each for each in surgeon.modifiers(ctx.play) if each.value)
    return Surgeon(surgeon.character.name if surgeon.character else None, surgeon.level(ctx.play, "Surgery"), modifiers)


def _choices(ctx: Context, patient: Character, outlooks: list[Outlook], surgeon: Healer | None) -> list[Offer]:
    if patient.awaiting:
        return []
    offers = []
    if due.days_owed(patient):
        offers.append(offer(ctx, Phrase("offer-roll-on"), "heal", patient.id, style="primary"))
    for each in [each for each in outlooks if each.wound.infection][:_INFECTIONS_WITH_BUTTONS]:
        offers += steps.operations(ctx, patient, each.wound, surgeon)
    return offers


def _known_afflictions(ctx: Context, patient: Character) -> list[Affliction]:
    return [each for each in patient.afflictions if ctx.gm or not each.hidden]


def _threats(ctx: Context, patient: Character, number: int | None) -> Threats:
    running = [each for each in _known_afflictions(ctx, patient) if number in (None, each.wound)]
    counted = [each for each in running if threats.can_reckon(each)]
    viewer = screen.caller(ctx)
    return Threats(
        ctx.play.damage.unit,
        threats.of_bleeding(ctx.play, patient, number),
        threats.of_afflictions(ctx.play, patient, counted),
        [viewer.hears(afflictions.title(each)) for each in counted],
        [viewer.hears(afflictions.title(each)) for each in running if each not in counted],
    )


async def prognosis(ctx: Context, name: str | None, wound: int | None, skill: int | None) -> PrognosisView:
    play = ctx.play
    patient = access.character(ctx, name)
    if patient.npc or not is_their_doctor(ctx, patient):
        access.must_control(ctx, patient, "gm-control-odds")
    if not screen.caller(ctx).gm:
        infection.must_not_await(patient)
    patient.must_live()
    if wound is None and not patient.wounds and not _known_afflictions(ctx, patient):
        raise Refusal("treatment-nothing-to-foretell", name=patient.name)
    surgeon = steps.party_surgeon(ctx) if skill is None else Healer(skill=skill)
    result: Prognosis = await in_background(
        ctx.request.server, lambda: foretell(play, patient, surgeon, wound), weights.of_odds(patient)
    )
    running = await in_background(ctx.request.server, lambda: _threats(ctx, patient, wound), weights.of_odds(patient))
    whole = in_spite_of(result.whole, running.affliction.death) if running.affliction else result.whole
    outlooks = sorted(result.outlooks, key=lambda each: -each.waiting.death)
    regenerates = any(TRAITS[trait].regenerates for trait in patient.sheet.traits)
    return PrognosisView(
        patient.id,
        patient.name,
        wound,
        skill,
        whole,
        [_course(ctx, patient, each) for each in outlooks],
        capped=result.capped,
        peril=result.peril,
        mortal=patient.mortal_since is not None,
        comatose=result.comatose,
        attended=care.attendance(play, patient) is not None,
        daily_spell=bool(patient.care and patient.care.spell),
        antibiotics=play.settings.antibiotics and play.healing.course.festers,
        threats=running,
        shares_regeneration=regenerates and len(patient.wounds) > 1,
        surgeon=_surgeon(ctx, surgeon) if surgeon else None,
        offers=_choices(ctx, patient, outlooks, surgeon),
        private=ctx.gm and screen.has_secrets(patient),
    )
