"""Mass casualties. Ford, "Medical Care"."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from bot.rules.character import Count, Name
from bot.rules.dice import Outcome
from bot.rules.events import Modifier, Share, WardState
from bot.rules.play import Play
from bot.rules.refusal import Refusal

MAX_WARDS, MAX_PATIENTS, MAX_CYCLES, MAX_DOCTORS = 25, 10**9, 100, 50
_SHIFT: dict[Outcome, int] = {"critical success": -20, "success": 0, "failure": 10, "critical failure": 20}


@dataclass(slots=True)
class Ward:
    name: Name
    patients: Annotated[int, Field(ge=0, le=MAX_PATIENTS)]
    convalescence: Annotated[int, Field(ge=0, le=MAX_CYCLES)]
    mortality: Annotated[int, Field(ge=0, le=100)]
    deaths: Annotated[list[Count], Field(max_length=MAX_CYCLES)] = field(default_factory=list)  # by cycle

    @property
    def finished(self) -> bool:
        return not self.convalescence or not self.patients

    def state(self) -> WardState:
        return WardState(
            name=self.name,
            patients=self.patients,
            convalescence=self.convalescence,
            mortality=self.mortality,
            deaths=tuple(self.deaths),
        )


def open_ward(play: Play, ward: Ward) -> None:
    if len(play.campaign.wards) >= MAX_WARDS:
        raise Refusal(f"A campaign may have {MAX_WARDS} wards. Close one with /ward close.")
    if not 0 <= ward.mortality <= 100:
        raise Refusal("Mortality is a percentage, from 0 to 100.")
    if not 1 <= ward.patients <= MAX_PATIENTS or not 1 <= ward.convalescence <= MAX_CYCLES:
        raise Refusal(f"A ward has 1 to {MAX_PATIENTS:,} patients, and a convalescence of 1 to {MAX_CYCLES} cycles.")
    play.campaign.wards.append(ward)
    play.notice("ward opened", text=ward.name)
    play.tell(ward.state())


def cycle(play: Play, ward: Ward, skills: Sequence[int], modifier: int = 0) -> None:
    if ward.finished:
        raise Refusal(f"{ward.name} has run its course. Close it with /ward close, or open another.")
    if len(skills) > MAX_DOCTORS:
        raise Refusal(f"A ward may have {MAX_DOCTORS} doctors.")
    each, larger = divmod(ward.patients, len(skills) or 1)
    deaths = 0 if skills else _share(play, ward, ward.patients, "failure")
    for index, skill in enumerate(skills):
        if patients := each + (index < larger):
            check = play.check("ward", Modifier("Physician (typed)", skill), [Modifier("typed", modifier)], None)
            deaths += _share(play, ward, patients, check.outcome)
    if not skills:
        play.notice("remark", text="With no doctor, the cycle counts as a failure.")
    ward.patients -= deaths
    ward.convalescence -= 1
    ward.deaths.append(deaths)
    play.tell(ward.state())


def _share(play: Play, ward: Ward, patients: int, outcome: Outcome) -> int:
    rate = min(100, max(0, ward.mortality + _SHIFT[outcome]))
    deaths = (patients * rate + 50) // 100
    play.tell(Share(patients=patients, mortality=ward.mortality, shift=_SHIFT[outcome], rate=rate, deaths=deaths))
    return deaths
