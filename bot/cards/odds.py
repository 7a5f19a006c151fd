"""The cards that give chances: triage and prognosis."""

from bot.background import in_background
from bot.cards import steps
from bot.cards.card import SICKLY, WARNING, Button, Card, File, spaced
from bot.cards.text import counted, escape, number, percent, sum_of
from bot.cards.wound_lines import infection_gauge, wound_title
from bot.engine import access
from bot.engine.actions.base import Triage
from bot.engine.context import Context
from bot.rules import Character, Healer, Play, Refusal, foretell, prospects
from bot.rules.injury import infection, wounds
from bot.rules.model.tables import TRAITS
from bot.rules.odds.prognosis import Forecast, Outlook, Prognosis
from bot.rules.odds.triage import Prospect
from bot.rules.timeline import due
from bot.rules.treatment import care, surgery

_WOUNDS_A_PAGE = 8
_NOTICEABLE = 0.0005  # a chance that shows when given to 0.1%


def _prospect_text(play: Play, patient: Character, each: Prospect, timed: bool) -> str:
    purpose = "" if each.procedure.purpose == "first aid" else f" · {each.procedure.purpose}"
    bleeding = " · 🩸 bleeding" if patient.bleeds(each.wound) else ""
    fit = "" if not timed else " · ✅ fits" if each.fits else " · ⛔ no time"
    advice = "" if each.advisable else " · ⚠️ not advised"
    return (
        f"**{wound_title(play, patient, each.wound)}** · {each.wound.points} {play.damage.unit}{bleeding}{purpose}\n"
        f"**{percent(float(each.success))}** success · **{percent(float(each.harms))}** worse · "
        f"{each.procedure.minutes} min{fit}{advice}\n"
        f"↳ target {number(each.check.target)} *({sum_of(each.check.base, each.check.modifiers)})*"
    )


async def triage(ctx: Context, asked: Triage, page: int = 0) -> Card:
    play, patient = ctx.play, access.character(ctx, asked.patient)
    medic = Healer(access.character(ctx, asked.medic) if asked.medic else None, asked.skill, asked.modifier or 0)
    medic.must_be_able()
    secret = patient.npc or bool(medic.character and medic.character.npc)
    screened = secret and not ctx.gm
    found = await in_background(ctx.request.server, lambda: prospects(play, patient, medic, asked.minutes))
    if not found:
        raise Refusal(f"None of {patient.name}'s wounds can be given first aid now. /status shows how they are.")
    if screened:
        found.sort(key=lambda each: each.wound.number)  # the order of urgency would rank the wounds by size
    pages = max(1, -(-len(found) // _WOUNDS_A_PAGE))
    page = min(max(page, 0), pages - 1)
    shown, who = found[page * _WOUNDS_A_PAGE :][:_WOUNDS_A_PAGE], (asked.medic, asked.skill, asked.modifier)
    lines = [
        f"**#{each.wound.number}** {escape(wounds.noun(each.wound))}, {each.wound.place}"
        if screened
        else _prospect_text(play, patient, each, asked.minutes is not None)
        for each in shown
    ]
    title = f"{escape(patient.name)}: {counted(len(found), 'wound')} to treat"
    card = Card(
        title,
        spaced(("\n" if screened else "\n\n").join(lines)),
        WARNING,
        topic="Triage",
        private=secret and ctx.gm,
        campaign=ctx.copy.id,
    )
    by = medic.character.name if medic.character else "a medic of typed skill"
    within = "" if asked.minutes is None else f", with {counted(asked.minutes, 'minute')}"
    card.footer = (
        f"Page {page + 1} of {pages} · " * (pages > 1) + f"Treated by {by}{within}. Nothing has been rolled yet."
    )
    if asked.dice:
        card.footer += " The dice that you entered were not used: name a wound, and enter them again."
    for each in shown:
        if screened or asked.minutes is None or each.procedure.minutes <= asked.minutes:
            chance = "" if screened else f" ({percent(float(each.success))})"
            label = f"Treat #{each.wound.number}{chance}"
            card.buttons.append(Button(label, "aid", (patient.id, each.wound.number, *who)))
    advised = sum(each.advisable and each.fits for each in found)
    if play.settings.first_aid == "simple":
        card.footer += " One roll covers them all, and the wound that you choose gets the points first."
    elif advised or screened:
        label = "Treat all that are advised" + ("" if screened else f" ({advised})")
        card.buttons.append(Button(label, "advised", (patient.id, *who, asked.minutes), "primary"))
    for label, other in (("Previous page", page - 1), ("Next page", page + 1)):
        if 0 <= other < pages:
            card.buttons.append(Button(label, "triage", (patient.id, *who, asked.minutes, other)))
    return card


def _days(forecast: Forecast, verb: str) -> str:
    median, most = forecast.days(0.5), forecast.days(0.9)
    if median is None:
        return f"{verb} only after more than {counted(len(forecast.healed) - 1, 'day')}, if ever"
    return f"{verb} in {counted(median, 'day')}" + ("" if most is None else f" (9 in 10 by day {most})")


def _choice(title: str, forecast: Forecast, then: str = "") -> str:
    return f"{title}: **{percent(forecast.death)}** death\n↳ {then or _days(forecast, 'heals')}"


def _outlook_text(play: Play, patient: Character, outlook: Outlook, surgeon: Healer | None, capped: bool) -> str:
    wound, waiting = outlook.wound, outlook.waiting
    lines = [f"**{wound_title(play, patient, wound)}** · {wound.points} {play.damage.unit}"]
    if capped and waiting.undecided >= _NOTICEABLE:
        return f"{lines[0]}\nToo much to work out with the others. Ask `/prognosis wound:{wound.number}`."
    if not wound.infection:
        risk = f"**{percent(outlook.infection)}** infection · " if outlook.infection else ""
        lines += [f"{risk}**{percent(waiting.death)}** death", f"↳ {_days(waiting, 'heals')}"]
        return "\n".join([*lines, _choice("🩹 Treated with success", outlook.treated)] if outlook.treated else lines)
    lines += [f"🦠 {infection_gauge(play.profile(patient, wound).modifier, wound)}", _choice("⏳ Wait", waiting)]
    if outlook.cautery:
        lines.append(_choice("🔥 Cauterize", outlook.cautery))
    if outlook.amputation:
        lines.append(_choice("🪚 Amputate", outlook.amputation, f"the {patient.nearest_left(wound.reach)} is lost"))
    if surgeon is None:
        lines.append("Nobody in the party can operate. Give `surgeon` a skill level to see what one could do.")
    elif not surgery.can_amputate(patient, wound):
        lines.append("It cannot be cut away" + (", and has had its one cautery." if wound.cautery else "."))
    return "\n".join(lines)


def _assumptions(play: Play, patient: Character, result: Prognosis, surgeon: Healer | None) -> str:
    attended = care.attendance(play, patient)
    doctor = "their present doctor (whose blunders bring no death roll)" if attended else "no doctor"
    parts = [f"Assumes rest every day with no modifier, {doctor}, and bleeding and fluid loss stopped."]
    parts.append("Days are the median for those who live.")
    if len(patient.wounds) > 1 and any(TRAITS[name].regenerates for name in patient.sheet.traits):
        parts.append("Each wound is given the whole of their Regeneration.")
    if result.comatose:
        parts.append("It leaves out the rolls every 12 hours of someone who does not wake at −HP.")
    if result.peril:
        parts.append("A mortal wound is taken as left without a surgeon.")
    if surgeon and any(each.cautery or each.amputation for each in result.outlooks):
        who = surgeon.character.name if surgeon.character else "Surgeon"
        parts.append(
            f"{who}: {sum_of(surgeon.level(play, 'Surgery'), tuple(m for m in surgeon.modifiers(play) if m.value))}."
        )
    if result.whole.undecided >= _NOTICEABLE:
        parts.append(f"{percent(result.whole.undecided)} is still undecided where the reckoning stops.")
    return " ".join(parts)


def _peril(patient: Character, result: Prognosis) -> list[str]:
    if not result.peril:
        return []
    cause = "The death rolls that are due" if patient.mortal_since is None else "The mortal wound"
    return [f"\n⚠️ **{cause}:** **{percent(result.peril)}** death, before any wound can heal."]


async def prognosis(
    ctx: Context, name: str | None = None, wound: int | None = None, skill: int | None = None, page: int = 0
) -> Card:
    play, patient = ctx.play, access.controlled(ctx, name, "ask the odds for")
    if not ctx.gm:
        infection.must_not_await(patient)
    surgeon = steps.party_surgeon(ctx) if skill is None else Healer(skill=skill)
    result = await in_background(ctx.request.server, lambda: foretell(play, patient, surgeon, wound))
    whole, outlooks = result.whole, sorted(result.outlooks, key=lambda each: -each.waiting.death)
    cut_short = result.capped and len(outlooks) > 1
    at_most = "at most " * (result.comatose or (result.capped and whole.undecided >= _NOTICEABLE))
    subject = escape(patient.name) + (f", wound #{wound}" if wound else "")
    card = Card(
        f"{subject}: {at_most}{percent(1 - whole.death)} to live",
        topic="Prognosis",
        colour=SICKLY if patient.infected else WARNING,
    )
    card.private = patient.npc or bool(patient.awaiting)
    card.footer = _assumptions(play, patient, result, surgeon)
    if not patient.awaiting:
        for each in [each for each in outlooks if each.wound.infection][:3]:
            card.buttons += steps.operations(ctx, patient, each.wound, surgeon)
        if due.days_owed(patient):
            card.buttons.insert(0, Button("Roll on", "heal", (patient.id,), "primary"))
    lines = [
        _days(whole, "Healed" if wound else "Whole again") + (", if they live." if whole.death else "."),
        *_peril(patient, result),
        *(f"\n{_outlook_text(play, patient, each, surgeon, cut_short)}" for each in outlooks),
    ]
    if card.show_page(lines, page, "odds", patient.id, wound, skill) == 0:
        alt = f"The chances day by day, ending at {percent(whole.healed[-1])} healed and {percent(whole.death)} dead."
        card.file = File("course.png", await in_background(ctx.request.server, lambda: _draw(whole)), alt)
    return card


def _draw(whole: Forecast) -> bytes:
    from bot.pictures.chart import draw_course  # see status._draw

    # The long tail, in which almost nothing is left to happen, would squeeze the part worth seeing.
    end = whole.healed[-1] + whole.death
    last = next(
        day
        for day, (healed, dead) in enumerate(zip(whole.healed, whole.dead, strict=True))
        if healed + dead >= end - 0.002
    )
    days = max(last, 1) + 1 if end else len(whole.healed)
    return draw_course([*whole.healed, whole.healed[-1]][: max(days, 2)], [*whole.dead, whole.death][: max(days, 2)])
