"""A refusal, with the buttons for whatever would lift it: a roll, a treatment, time, or the GM's word."""

from dataclasses import dataclass

from bot.engine import access
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.refusal import NoDayOwed, NotNow, NotUpToDate, TooSoon
from bot.rules.model.secrets import PLAYERS
from bot.rules.timeline import due
from bot.rules.treatment.healers import can_treat
from bot.text import Phrase
from bot.views import next_steps, next_time
from bot.views.buttons import Offer, offer, short
from bot.views.mentions import Mentions, the_gm

_ONLY_A_GMS = ("review", "reveal", "word", "wait")
_THE_PATIENTS_OWN = ("roll", "heal", "conscious", "douse")


@dataclass(frozen=True, slots=True)
class RefusalView:
    words: Phrase
    offers: list[Offer]


@dataclass(frozen=True, slots=True)
class TableCall:
    """A player's refusal is private, so this takes what it waits for to the table, where others can press it."""

    name: str
    offers: list[Offer]
    mentions: Mentions
    of_the_gm: bool  # or else of the patient's player


def refusal_view(refusal: Refusal, ctx: Context | None) -> RefusalView:
    if ctx is None:
        return RefusalView(PLAYERS.hears(refusal.phrase), [])
    viewer = ctx.reader
    words = viewer.hears(refusal.phrase, access.everyone(ctx))
    if not isinstance(refusal, NotNow):
        return RefusalView(words, [])
    ctx = Context(ctx.campaigns, ctx.request, ctx.store)  # without what the action did before it was refused
    patient = ctx.roster.get(refusal.character)
    if patient is None or patient.dead or not viewer.knows(patient):
        return RefusalView(words, [])
    offers = _ways_on(ctx, refusal, patient)
    own = [each for each in offers if ctx.gm or _is_a_players(ctx, each, patient)]
    if own != offers and _owed_by_another(ctx, patient):
        own.append(offer(ctx, Phrase("offer-call-player", name=short(patient.name)), "call", patient.id))
    elif own != offers and _for_the_gm(ctx, patient):
        own.append(offer(ctx, Phrase("offer-call"), "call", patient.id))
    return RefusalView(words, own)


def _is_a_players(ctx: Context, step: Offer, patient: Character) -> bool:
    """Whether the player who was refused may press it. Nobody else sees the card."""
    if step.verb == "rest":
        return ctx.campaign.settings.pace == "players"
    if step.verb in _THE_PATIENTS_OWN:
        return patient.player == ctx.caller.user
    if step.verb == "bandage":
        return any(can_treat(each) for each in ctx.copy.party() if each.player == ctx.caller.user)
    return step.verb not in _ONLY_A_GMS


def _owed_by_another(ctx: Context, patient: Character) -> list[Offer]:
    return _owed(ctx, patient) if patient.player not in (None, ctx.caller.user) else []


def _ways_on(ctx: Context, refusal: NotNow, patient: Character) -> list[Offer]:
    if isinstance(refusal, TooSoon) and refusal.until > ctx.play.now:
        return [next_time.wait(ctx, refusal.until)]
    if isinstance(refusal, NoDayOwed):
        rest = offer(ctx, Phrase("offer-rest"), "rest", style="primary")
        return _owed(ctx, patient) + [rest] * bool(patient.wounds)
    if isinstance(refusal, NotUpToDate) and (owed := _owed(ctx, patient)):
        return owed
    if patient.awaiting and ctx.gm:
        return next_steps.decisions(ctx, patient)
    offers = next_steps.for_anyone(ctx, patient, due.standing(ctx.play, patient))
    if not offers and ctx.play.fighting(patient) and ctx.gm:
        return [offer(ctx, Phrase("fight-offer-next"), "next")]
    return offers


def _owed(ctx: Context, patient: Character) -> list[Offer]:
    if due.days_owed(patient) and not patient.awaiting:
        return [offer(ctx, Phrase("offer-roll-owed"), "heal", patient.id, style="primary")]
    if due.owed(ctx.play, patient):
        return [offer(ctx, Phrase("offer-roll"), "roll", patient.id, style="primary")]
    return []


def _for_the_gm(ctx: Context, patient: Character) -> list[Offer]:
    standing = due.standing(ctx.play, patient)
    offers = [each for each in next_steps.for_one(ctx, patient, standing) if each.verb in ("review", "wait")]
    if patient.wounds and not patient.npc and not standing.days_owed and not patient.awaiting:
        offers.append(offer(ctx, Phrase("offer-gm-rest"), "rest"))
    return offers


def call(ctx: Context, key: str) -> TableCall:
    patient = access.character(ctx, key)
    patient.must_live()
    if patient.player and (owed := _owed_by_another(ctx, patient)):
        return TableCall(
            patient.name, owed, Mentions(Phrase("answer-rolls-to-make"), [patient.player]), of_the_gm=False
        )
    offers = _for_the_gm(ctx, patient)
    if not offers:
        raise NotNow("fault-old-button", patient.id)
    return TableCall(patient.name, offers, the_gm(ctx, None, Phrase("answer-needs-gm")), of_the_gm=True)
