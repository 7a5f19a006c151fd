"""Bandages, first aid, surgery and a doctor's care."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Literal

from bot import access
from bot.actions.base import Action, Triage
from bot.questions import Question
from bot.rules import Character, Healer, Refusal, Wound, body, care, due, firstaid, odds, surgery, triage
from bot.rules.refusal import listed
from bot.rules.sheet import Skill
from bot.table import Table

Procedure = Literal["treat", "cauterize", "amputate", "stabilize"]


@dataclass(kw_only=True)
class Bandage(Action):
    verb = "bandage"

    patient: str
    wound: int | None = None

    def run(self, table: Table) -> None:
        access.must_have_hands(table)
        firstaid.bandage(table.play, access.character(table, self.patient), self.wound)


@dataclass(kw_only=True)
class _Treatment(Action):
    patient: str | None = None
    medic: str | None = None
    skill: int | None = None
    modifier: int | None = None

    def _people(self, table: Table, skill: Skill) -> tuple[Character, Healer]:
        """The patient and the medic, pinned by id so that a confirmation means the same two."""
        patient = access.character(table, self.patient)
        medic = access.healer(table, self.medic, self.skill, self.modifier, lambda: access.best_of_party(table, skill))
        self.patient, self.medic = patient.id, medic.character.id if medic.character else None
        medic.level(table.play, skill)
        table.named += [self.medic] if self.medic else []
        return patient, medic


def _ask_consent(table: Table, patient: Character, medic: Healer, treated: list[Wound]) -> None:
    critical = [f"#{wound.number}" for wound in treated if table.play.band(patient, wound) == "critical"]
    if critical and not table.gm and patient.player not in (None, table.caller.user) and medic.character:
        level = medic.level(table.play, "First Aid")
        text = (
            f"{medic.character.name} ({level.name} {level.value}) offers to treat wound {listed(critical)}. "
            "It is Critical, and first aid that goes wrong can make it worse."
        )
        table.ask(Question(f"First aid for {patient.name}?", text, patient.player))


def _must_not_time_an_npc(table: Table, patient: Character, minutes: int | None) -> None:
    """Whether a treatment fits the time would tell a player the wound's size, and a refusal costs nothing."""
    if minutes is not None and access.screened(table, patient):
        raise Refusal(f"How long {patient.name}'s wounds take is the GM's to say. Leave out minutes.")


@dataclass(kw_only=True)
class FirstAid(_Treatment):
    verb = "firstaid"

    wound: int | None = None
    minutes: int | None = None

    def run(self, table: Table) -> Triage | None:
        play = table.play
        patient, medic = self._people(table, "First Aid")
        _must_not_time_an_npc(table, patient, self.minutes)
        possible, simple = [wound for wound, _ in firstaid.plans(play, patient)], play.settings.first_aid == "simple"
        due.must_be_up_to_date(play, patient, possible if self.wound is None else ())
        if self.wound is not None:
            wound = patient.wound(self.wound)
        elif not patient.wounds:
            raise Refusal(f"{patient.name} is unhurt, and needs no first aid.")
        elif len(possible) > 1 and not (simple and self.dice):  # one roll for all, already made, leaves no choice
            return Triage(patient.id, self.medic, self.skill, self.modifier, self.minutes)
        else:
            wound = possible[0] if possible else patient.wounds[-1]
        self.wound = wound.number
        _ask_consent(table, patient, medic, possible if simple else [wound])
        firstaid.first_aid(play, patient, wound, medic, self.minutes)
        return None


@dataclass(kw_only=True)
class TreatAdvised(_Treatment):
    verb = "firstaid"
    slow = True

    minutes: int | None = None

    def run(self, table: Table) -> None:
        patient, medic = self._people(table, "First Aid")
        _must_not_time_an_npc(table, patient, self.minutes)
        advised = triage.advised(table.play, patient, medic, self.minutes)
        _ask_consent(table, patient, medic, advised)
        triage.treat_in_turn(table.play, patient, medic, advised)


@dataclass(kw_only=True)
class Surgery(_Treatment):
    verb = "surgery"

    procedure: Procedure
    wound: int | None = None
    location: str | None = None

    def run(self, table: Table) -> None:
        patient, surgeon = self._people(table, "Surgery")
        patient.must_live()
        if self.location is not None and self.procedure != "amputate":
            raise Refusal("location says where to amputate. For other procedures, leave it out and name the wound.")
        if self.procedure == "stabilize":
            surgery.stabilize(table.play, patient, surgeon)
        elif self.procedure == "amputate":
            self._amputate(table, patient, surgeon)
        elif self.procedure == "treat":
            needy = [wound for wound in patient.wounds if surgery.operable(table.play, patient, wound)]
            surgery.operate(table.play, patient, self._wound(patient, needy), surgeon)
        else:
            surgery.cauterize(table.play, patient, self._wound(patient, _known_infected(table, patient)), surgeon)

    def _wound(self, patient: Character, likely: list[Wound]) -> Wound:
        if self.wound is not None:
            return patient.wound(self.wound)
        if len(choices := likely or patient.wounds) == 1:
            return choices[0]
        if not choices:
            raise Refusal(f"{patient.name} is unhurt, and needs no surgeon.")
        raise Refusal(f"Say which of {patient.name}'s wounds: {listed((f'#{each.number}' for each in choices), 'or')}.")

    def _amputate(self, table: Table, patient: Character, surgeon: Healer) -> None:
        if access.screened(table, patient) and not table.confirmed:
            # The question is public, so it is rehearsed on the NPC as players know them. The GM answers it.
            patient = deepcopy(patient)
            for each in patient.wounds:
                each.infection = each.spread_to = None
        named = None if self.location is None else body.parse_place(self.location)
        wound = None if named and self.wound is None else self._wound(patient, _known_infected(table, patient))
        part = self.location = surgery.where_to_cut(table.play, patient, wound, named)
        level = surgeon.level(table.play, "Surgery")
        who = surgeon.character.name if surgeon.character else "A surgeon"
        if surgeon.character and surgeon.character.npc:
            risk = f"{who} will cut. A critical failure kills."
        else:
            target = level.value + sum(modifier.value for modifier in surgeon.modifiers(table.play))
            death = float(odds.chance_of("critical failure", target))
            risk = f"{who} will cut, at {level.name} {level.value}. A critical failure kills: {death:.1%}."
        text = f"{risk} Otherwise the {part} is gone for good, with everything below it."
        table.ask(Question(f"Amputate {patient.name}'s {part}?", text, patient.player))
        surgery.amputate(table.play, patient, wound, surgeon, part)


def _known_infected(table: Table, patient: Character) -> list[Wound]:
    """A default must not give away what only the GM knows."""
    return [wound for wound in patient.wounds if wound.infection == "infected" and not access.screened(table, patient)]


@dataclass(kw_only=True)
class Attend(_Treatment):
    verb = "care"

    stop: bool = False

    def run(self, table: Table) -> None:
        patient = access.character(table, self.patient)
        doctor = table.roster.get(patient.care.doctor) if patient.care and patient.care.doctor else None
        may_end = table.gm or table.caller.user in (patient.player, doctor.player if doctor else None)
        if patient.care and not may_end:
            raise Refusal(
                f"{patient.name} has a doctor. Only that doctor's player, the patient's or a GM can change it."
            )
        if self.stop:
            care.discharge(table.play, patient)
        else:
            care.take_on(table.play, *self._people(table, "Physician"))
