"""Mass casualties. Ford, "Medical Care"."""

from collections.abc import Sequence

from bot.rules.model.dice import Outcome
from bot.rules.model.events import TYPED, Modifier, Share, typed_level
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.ward import MAX_CONVALESCENCE, MAX_DOCTORS, MAX_PATIENTS, MAX_WARDS, Ward
from bot.text import Phrase, term

_SHIFT: dict[Outcome, int] = {"critical success": -20, "success": 0, "failure": 10, "critical failure": 20}


def open_ward(play: Play, ward: Ward) -> None:
    if len(play.campaign.wards) >= MAX_WARDS:
        raise Refusal("ward-too-many", most_wards=MAX_WARDS)
    if not 0 <= ward.mortality <= 100:
        raise Refusal("ward-mortality-range")
    if not 1 <= ward.patients <= MAX_PATIENTS or not 1 <= ward.convalescence <= MAX_CONVALESCENCE:
        raise Refusal("ward-size-range", most_patients=MAX_PATIENTS, most_cycles=MAX_CONVALESCENCE)
    play.campaign.wards.append(ward)
    play.notice("ward opened", text=ward.name)
    play.tell(ward.state())


def cycle(play: Play, ward: Ward, skills: Sequence[int], modifier: int = 0) -> None:
    if ward.finished:
        raise Refusal("ward-finished", name=ward.name)
    if len(skills) > MAX_DOCTORS:
        raise Refusal("ward-too-many-doctors", most_doctors=MAX_DOCTORS)
    each, larger = divmod(ward.patients, len(skills) or 1)
    deaths = 0 if skills else _share(play, ward, ward.patients, "failure")
    for index, skill in enumerate(skills):
        if patients := each + (index < larger):
            level = Modifier(typed_level(term("skill", "Physician")), skill)
            check = play.check("ward", level, [Modifier(TYPED, modifier)], None)
            deaths += _share(play, ward, patients, check.outcome)
    if not skills:
        play.notice("remark", words=Phrase("ward-no-doctor"))
    ward.patients -= deaths
    ward.convalescence -= 1
    ward.deaths.append(deaths)
    play.tell(ward.state())


def _share(play: Play, ward: Ward, patients: int, outcome: Outcome) -> int:
    rate = min(100, max(0, ward.mortality + _SHIFT[outcome]))
    deaths = (patients * rate + 50) // 100
    play.tell(Share(patients=patients, mortality=ward.mortality, shift=_SHIFT[outcome], rate=rate, deaths=deaths))
    return deaths
