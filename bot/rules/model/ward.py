"""A field hospital or plague house, by head count."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from bot.rules.model.bounds import Count, Name
from bot.rules.model.events import WardState

MAX_WARDS = 25
MAX_PATIENTS = 10**9
MAX_CONVALESCENCE = 100
MAX_DOCTORS = 50


@dataclass(slots=True)
class Ward:
    name: Name
    patients: Annotated[int, Field(ge=0, le=MAX_PATIENTS)]
    convalescence: Annotated[int, Field(ge=0, le=MAX_CONVALESCENCE)]
    mortality: Annotated[int, Field(ge=0, le=100)]
    deaths: Annotated[list[Count], Field(max_length=MAX_CONVALESCENCE)] = field(default_factory=list)  # by cycle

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
