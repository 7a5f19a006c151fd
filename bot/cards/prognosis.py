"""The chance of living, and the days to heal."""

from functools import partial

from bot.cards.card import SICKLY, WARNING, Card, Picture
from bot.cards.text import clip, dotted, duration, escape, lined, place, sum_of, told, unit
from bot.cards.wounds import infection_gauge, points, wound_title
from bot.rules.odds.forecast import Forecast
from bot.rules.odds.threats import Threat
from bot.text import Phrase, listed, percent, say
from bot.views.prognosis import PrognosisView, WoundOutlook
from bot.views.threats import Threats

_NOTICEABLE = 0.0005  # a chance that shows when given to 0.1%
_MOST_LEFT_OUT = 100  # characters, so that a title has room for the chance


def _days(forecast: Forecast, of: str) -> str:
    """`of` is `whole`, `wound` or `course`."""
    median = forecast.days(0.5)
    if median is None:
        return say("odds-if-ever", of=of, days=len(forecast.healed) - 1)
    if median == 0:
        return say("odds-at-once", of=of)
    usual = say("odds-in-days", of=of, days=median)
    most = forecast.days(0.9)
    if most is None or most == median:
        return usual
    return dotted([usual, say("odds-most-by", day=most)])


def _heals(forecast: Forecast) -> str:
    return f"↳ {_days(forecast, 'course')}"


def _of_a_clean_wound(course: WoundOutlook) -> list[str]:
    death = percent(course.waiting.death)
    risks = say("odds-death", death=death)
    if course.infection:
        risks = say("odds-infection", infection=percent(course.infection), death=death)
    lines = [risks, _heals(course.waiting)]
    if course.treated:
        lines += [say("odds-treated", death=percent(course.treated.death)), _heals(course.treated)]
    return lines


def _of_an_infection(course: WoundOutlook, view: PrognosisView) -> list[str]:
    lines = [f"🦠 {infection_gauge(course.wound)}"]
    lines += [say("odds-wait", death=percent(course.waiting.death)), _heals(course.waiting)]
    if course.cautery:
        lines += [say("odds-cauterize", death=percent(course.cautery.death)), _heals(course.cautery)]
    if course.amputation and course.cut_at:
        lines += [say("odds-amputate", death=percent(course.amputation.death))]
        lines += [say("odds-part-lost", place=place(course.cut_at))]
    if view.surgeon is None:
        lines.append(say("odds-no-surgeon"))
    elif not course.cut_at:
        lines.append(say("odds-past-cutting", cauterized=int("cauterized" in course.wound.facts)))
    return lines


def _course(course: WoundOutlook, view: PrognosisView) -> str:
    title = f"**{wound_title(course.wound)}** · {points(course.wound)}"
    if view.capped and len(view.courses) > 1 and course.waiting.undecided >= _NOTICEABLE:
        return lined([title, say("odds-too-much", wound=str(course.wound.number))])
    if course.wound.infection == "none":
        return lined([title, *_of_a_clean_wound(course)])
    return lined([title, *_of_an_infection(course, view)])


def _toll(threat: Threat | None, of: str) -> str:
    if threat is None:
        return say("odds-toll-unknown")
    return say("odds-toll", loss=round(threat.loss, 1), unit=unit(of), death=percent(threat.death))


def _coma(threats: Threats) -> Threat | None:
    return threats.present if threats.present and threats.present.coma >= _NOTICEABLE else None


def _bleeding_matters(threats: Threats) -> bool:
    if threats.untended is None or threats.present is None:
        return threats.bleeding
    return threats.untended.death - threats.present.death >= _NOTICEABLE


def _left_out(view: PrognosisView) -> list[Phrase]:
    """All that could kill and that the chance to live does not count."""
    threats = view.threats
    causes = [
        (Phrase("odds-left-unknown"), threats.unknown),
        (Phrase("odds-left-bleeding"), threats.stump_kills_in or _bleeding_matters(threats)),
        (Phrase("odds-left-fluid"), threats.fluid),
        (Phrase("odds-left-coma"), _coma(threats)),
        (Phrase("odds-left-burns"), threats.burning),
        (Phrase("odds-left-hard-days"), view.hard_days),
        (Phrase("odds-left-other-wounds"), view.other_wounds),
    ]
    return [*(cause for cause, holds in causes if holds), *threats.uncounted]


def _threats(view: PrognosisView) -> list[str]:
    """Those that the chance to live leaves out come first."""
    threats = view.threats
    lines = []
    if threats.unknown:
        lines.append(say("odds-unknown"))
    if threats.uncounted:
        lines.append(say("odds-uncounted", names=told(listed(threats.uncounted))))
    if threats.stump_kills_in:
        lines.append(say("odds-stump", time=duration(threats.stump_kills_in)))
    if threats.bleeding:
        lines.append(lined([say("odds-bleeding"), _toll(threats.untended, threats.unit)]))
    if threats.fluid:
        lines.append(say("odds-fluid", loss=threats.fluid, unit=unit(threats.unit)))
    if coma := _coma(threats):
        lines.append(say("odds-coma", coma=percent(coma.coma), death=percent(coma.coma_roll)))
    if view.peril:
        lines.append(say("odds-peril", mortal=int(view.mortal), death=percent(view.peril)))
    if threats.counted:
        heading = say("odds-affliction", names=told(listed(threats.counted)))
        lines.append(lined([heading, _toll(threats.present, threats.unit)]))
    return [f"{line}\n" for line in lines]


def _assumptions(view: PrognosisView) -> str:
    stopped = Phrase("odds-stopped-both" if view.burns_drain else "odds-stopped-bleeding")
    sentences = [say("odds-assumes", attended=int(view.attended), stopped=stopped)]
    if view.antibiotics:
        sentences.append(say("odds-antibiotics"))
    if view.daily_spell:
        sentences.append(say("odds-daily-spell"))
    if view.threats.counted:
        sentences.append(say("odds-further-wounds"))
    if not view.private:
        sentences.append(say("odds-as-known"))
    if view.shares_regeneration:
        sentences.append(say("odds-regeneration"))
    if view.peril or view.threats.bleeding or view.threats.counted:
        sentences.append(say("odds-unstabilized"))
    if view.surgeon and any(each.cautery or each.amputation for each in view.courses):
        who = view.surgeon.name or say("odds-surgeon")
        sentences.append(f"{who}: {sum_of(view.surgeon.level, view.surgeon.modifiers)}.")
    if view.whole.undecided >= _NOTICEABLE:
        sentences.append(say("odds-undecided", share=percent(view.whole.undecided)))
    return " ".join(sentences)


def _title(view: PrognosisView) -> str:
    subject = escape(view.name)
    if view.wound:
        subject = say("history-of-a-wound", name=subject, wound=view.wound)
    unfinished = view.capped and view.whole.undecided >= _NOTICEABLE
    odds = say("odds-to-live", chance=percent(1 - view.whole.death), bound=int(unfinished))
    if left_out := _left_out(view):
        return say("odds-title-without", subject=subject, left=clip(told(listed(left_out)), _MOST_LEFT_OUT), odds=odds)
    return say("odds-title", subject=subject, odds=odds)


def prognosis(view: PrognosisView, page: int = 0) -> Card:
    whole = view.whole
    infected = any(course.wound.infection != "none" for course in view.courses)
    card = Card(_title(view), topic=say("odds-topic"), footer=_assumptions(view), private=view.private)
    card.colour = SICKLY if infected else WARNING
    card.offer(view.offers)
    lines = _threats(view)
    hurt = view.courses or view.together
    if hurt:
        lines.append(_days(view.whole, "wound" if view.wound else "whole"))
    if view.together:
        lines.append(say("odds-together", points=view.together, unit=unit(view.threats.unit)))
    lines += [f"\n{_course(course, view)}" for course in view.courses]
    if card.show_page(lines, page, "odds", view.id, view.wound, view.skill) == 0 and hurt:
        alt = say("odds-alt", healed=percent(whole.healed[-1]), dead=percent(whole.death))
        card.picture = Picture("course.png", partial(_draw, whole), alt)
    return card


def _draw(whole: Forecast) -> bytes:
    from bot.pictures.chart import draw_course  # see status._draw

    # The long tail, in which almost nothing is left to happen, would squeeze the part worth seeing.
    end = whole.healed[-1] + whole.death
    settled = [healed + dead >= end - 0.002 for healed, dead in zip(whole.healed, whole.dead, strict=True)]
    days = max(2, settled.index(True) + 1 if end else len(whole.healed))
    return draw_course([*whole.healed, whole.healed[-1]][:days], [*whole.dead, whole.death][:days])
