"""What a treatment has left undone, and when it may be tried again."""

from bot.rules.injury import wounds
from bot.rules.model.character import Character
from bot.rules.model.durations import spell_duration
from bot.rules.model.play import Play
from bot.rules.model.wound import Wound
from bot.rules.treatment import severe_bleeding
from bot.text import Phrase


def _of_a_wound(play: Play, patient: Character, wound: Wound) -> int:
    if wound.bleeding in ("bleeder", "gusher") and not severe_bleeding.only_surgery_stops(patient, wound):
        return wound.stanch_at
    if wounds.fluid_loss(play, patient, wound):
        return wound.stanch_at
    if wound.bleeding:
        return max(wound.stanch_at, wound.retry_at)
    return wound.retry_at if wound.treat_again else 0


def next_try(play: Play, patient: Character) -> int | None:
    """The clock at which the first failed treatment that is still running is over."""
    times = [_of_a_wound(play, patient, each) for each in patient.wounds if each.stanch_at or each.retry_at]
    if patient.dying:
        times.append(patient.operate_at)
    return min((at for at in times if at > play.now), default=None)


def tell_what_is_left(play: Play, patient: Character) -> None:
    """So that no treatment's card reads as if the danger were over."""
    if patient.dead:
        return
    begun = {
        event.wound
        for event in play.events
        if event.kind == "notice" and event.who == patient.id and event.what in ("bleeder", "gusher")
    }
    for wound in patient.wounds:
        if wound.bleeding and wound.number not in begun:
            play.notice("remark", patient, wound, words=Phrase("notice-still-bleeding", wound=wound.number))
        if wounds.fluid_loss(play, patient, wound):
            play.notice("losing fluid", patient, wound)
    if any(loss.bleeding for loss in patient.losses):
        play.notice("stump", patient)
    if at := next_try(play, patient):
        play.notice("remark", patient, words=Phrase("notice-retry", time=spell_duration(at - play.now)))
