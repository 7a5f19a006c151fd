"""What first aid is likely to do to each wound, as its medic may know it."""

from dataclasses import dataclass, replace

from bot.engine import access
from bot.engine.action import Triage
from bot.engine.context import Context
from bot.rules import Character
from bot.rules.model.events import Modifier
from bot.rules.model.refusal import NotNow
from bot.rules.model.secrets import PLAYERS
from bot.rules.odds.triage import Prospect, prospects
from bot.rules.treatment.healers import Healer
from bot.text import Phrase, percent
from bot.views import wounds
from bot.views.buttons import Offer, offer
from bot.views.wounds import WoundOutline, WoundView


@dataclass(frozen=True, slots=True)
class TriageRow:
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
    cases: list[tuple[TriageRow | WoundOutline, Offer | None]]
    one_roll: bool
    shared: TriageRow | None  # the odds of simple first aid, whose one roll is for all the wounds that need no other
    treat_all: Offer | None
    private: bool


def _chances(ctx: Context, patient: Character, prospect: Prospect) -> TriageRow:
    return TriageRow(
        wounds.in_full(ctx.play, patient, prospect.wound, ctx.viewer),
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
    if ctx.play.simple_first_aid:
        return None
    arguments = (asked.patient, asked.medic, asked.skill, asked.modifier, asked.minutes)
    return offer(ctx, label, "advised", *arguments, style="primary")


def shares_the_roll(row: TriageRow) -> bool:
    return row.purpose == "first aid"


def _shared(ctx: Context, rows: list[TriageRow | WoundOutline]) -> TriageRow | None:
    """The worse the roll, the more wounds it harms, so the likeliest harm is the chance of any."""
    sharing = [row for row in rows if isinstance(row, TriageRow) and shares_the_roll(row)]
    if not ctx.play.simple_first_aid or not sharing:
        return None
    return replace(max(sharing, key=lambda row: row.harms), advisable=any(row.advisable for row in sharing))


def triage(ctx: Context, asked: Triage) -> TriageView:
    viewer = ctx.viewer
    patient = access.character(ctx, asked.patient)
    who = access.character(ctx, asked.medic) if asked.medic else None
    medic = Healer(who, asked.skill, asked.modifier or 0)
    medic.must_be_able()
    if not ctx.play.healing.course.apart:  # the button is from before the rules changed
        raise NotNow("treatment-one-roll", patient.id, name=patient.name)
    found = prospects(ctx.play, patient, medic, asked.minutes)
    if not found:
        raise NotNow("fault-nothing-to-treat", patient.id, name=patient.name)
    cases: list[tuple[TriageRow | WoundOutline, Offer | None]] = []
    if viewer.knows(patient) and viewer.knows(who):
        for each in found:
            label = Phrase("offer-treat-at", wound=each.wound.number, chance=percent(float(each.success)))
            if ctx.play.simple_first_aid and each.procedure.purpose == "first aid":
                label = Phrase("offer-treat-first", wound=each.wound.number)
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
    private = ctx.gm and not (PLAYERS.knows(patient) and PLAYERS.knows(who))
    shared = _shared(ctx, [row for row, _ in cases])
    one_roll = ctx.play.simple_first_aid
    return TriageView(patient.name, who.name if who else None, asked, cases, one_roll, shared, treat_all, private)
