"""The chance of living, and the days to heal."""

from dataclasses import dataclass

from bot.background import in_background
from bot.engine import access, weights
from bot.engine.actions.care import is_their_doctor
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.injury import infection
from bot.rules.injury.wounds import to_restore
from bot.rules.model.events import Modifier
from bot.rules.odds.forecast import Forecast, in_spite_of
from bot.rules.odds.prognosis import Outlook, Prognosis, foretell, has_odds
from bot.rules.timeline import due, regeneration
from bot.rules.treatment import care, surgery
from bot.rules.treatment.healers import Healer
from bot.text import Phrase
from bot.views import next_steps, wounds
from bot.views.buttons import Offer, offer
from bot.views.threats import Threats, shows_signs, threats
from bot.views.wounds import WoundView

_INFECTIONS_WITH_BUTTONS = 3


@dataclass(frozen=True, slots=True)
class WoundOutlook:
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
class PrognosisView:
    id: str
    name: str
    wound: int | None
    skill: int | None
    whole: Forecast
    courses: list[WoundOutlook]  # the deadliest first; none unless wounds heal apart
    together: int  # the points of wounds that heal as one
    capped: bool
    peril: float
    mortal: bool
    other_wounds: bool  # than the one asked about
    hard_days: bool  # days are owed that were worse than plain rest
    attended: bool
    burns_drain: bool
    daily_spell: bool
    antibiotics: bool
    threats: Threats
    shares_regeneration: bool
    surgeon: Surgeon | None
    offers: list[Offer]
    private: bool


def _course(ctx: Context, patient: Character, outlook: Outlook) -> WoundOutlook:
    wound = outlook.wound
    return WoundOutlook(
        wounds.in_full(ctx.play, patient, wound, ctx.viewer),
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
        offers += next_steps.operations(ctx, patient, each.wound, surgeon)
    return offers


def _would_operate(ctx: Context, patient: Character) -> bool:
    """An infection's card asks the party's surgeon to act, so their player may ask its odds."""
    if not any(wound.infection == "infected" for wound in patient.wounds):
        return False
    surgeon = ctx.copy.peek_best_at("Surgery")
    return surgeon is not None and surgeon.player == ctx.caller.user and "Surgery" in surgeon.sheet.skills


async def prognosis(ctx: Context, name: str | None, wound: int | None, skill: int | None) -> PrognosisView:
    play = ctx.play
    patient = access.character(ctx, name)
    consulted = is_their_doctor(ctx, patient) or _would_operate(ctx, patient)
    if not (consulted and ctx.viewer.knows(patient)):
        access.must_control(ctx, patient, "gm-control-odds")
    if not ctx.viewer.knows_infections(patient):
        infection.must_not_await(patient)
    patient.must_live()
    afflicted = ctx.viewer.afflictions(patient) or shows_signs(play, patient, ctx.viewer)
    if wound is None and not has_odds(patient) and not afflicted:
        raise Refusal("treatment-nothing-to-foretell", name=patient.name)
    surgeon = next_steps.party_surgeon(ctx) if skill is None else Healer(skill=skill)
    result: Prognosis = await in_background(
        ctx.request.server, lambda: foretell(play, patient, surgeon, wound), weights.of_odds(patient)
    )
    running = await in_background(
        ctx.request.server, lambda: threats(play, patient, ctx.viewer), weights.of_odds(patient)
    )
    whole = in_spite_of(result.of_wounds, running.present.death) if running.present else result.whole
    outlooks = sorted(result.outlooks, key=lambda each: -each.waiting.death)
    regenerates = regeneration.regrowth(patient) is not None
    course = play.healing.course
    several = len(play.cases(patient.wounds)) > 1
    return PrognosisView(
        patient.id,
        patient.name,
        wound,
        skill,
        whole,
        [_course(ctx, patient, each) for each in outlooks],
        together=0 if course.apart else to_restore(patient.wounds),
        capped=result.capped,
        peril=result.peril,
        mortal=patient.mortal_since is not None,
        other_wounds=wound is not None and several,
        hard_days=any(rest.travel or rest.modifier < 0 for rest in patient.rests),
        attended=care.attendance(play, patient) is not None,
        burns_drain=course.burns_drain,
        daily_spell=bool(patient.care and patient.care.spell),
        antibiotics=play.settings.antibiotics and course.festers,
        threats=running,
        shares_regeneration=regenerates and several,
        surgeon=_surgeon(ctx, surgeon) if surgeon else None,
        offers=_choices(ctx, patient, outlooks, surgeon),
        private=ctx.viewer.knows_more(patient),
    )
