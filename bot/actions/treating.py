"""Bandages, first aid, surgery and a doctor's care."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Literal

from bot import access
from bot.actions import consent
from bot.actions.base import Action, Triage
from bot.rules import Character, Healer, Refusal, Wound, body, care, due, firstaid, surgery, triage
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
        patient = access.character(table, self.patient)
        if self.wound is not None and access.screened(table, patient):
            # Only a Light wound can take the point, so any other answer would tell its size.
            raise Refusal(f"Which of {patient.name}'s wounds a bandage helps is the GM's to say. Leave out wound.")
        firstaid.bandage(table.play, patient, self.wound)


@dataclass(kw_only=True)
class _Treatment(Action):
    patient: str | None = None
    medic: str | None = None
    skill: int | None = None
    modifier: int | None = None
    pressed: bool = False  # it came from a button, which names its medic

    def _people(self, table: Table, skill: Skill) -> tuple[Character, Healer]:
        """The patient and the medic, pinned by id so that a confirmation means the same two."""
        patient = access.character(table, self.patient)
        if self.pressed and self.medic and patient.player == table.caller.user:
            # The medic's player is asked, before anything is rolled.
            medic = Healer(access.character(table, self.medic), self.skill, self.modifier or 0)
            medic.must_be_able()
        else:
            medic = access.healer(table, self.medic, self.skill, self.modifier, lambda: table.best_at(skill))
        self.patient, self.medic = patient.id, medic.character.id if medic.character else None
        medic.level(table.play, skill)
        table.named += [self.medic] if self.medic else []
        return patient, medic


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
            return Triage(patient.id, self.medic, self.skill, self.modifier, self.minutes, self.dice)
        else:
            wound = possible[0] if possible else patient.wounds[-1]
        self.wound = wound.number
        others = [each for each in possible if simple and each is not wound]
        due.must_be_up_to_date(play, patient, [wound])
        consent.to_first_aid(table, patient, medic, [wound, *others], self.pressed)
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
        consent.to_first_aid(table, patient, medic, advised, self.pressed)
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
            consent.to_stabilizing(table, patient, surgeon)
            surgery.stabilize(table.play, patient, surgeon)
            if self.wound is not None:
                table.play.notice("remark", patient, text="Stabilizing is for the whole patient, not one wound.")
        elif self.procedure == "amputate":
            self._amputate(table, patient, surgeon)
        elif self.procedure == "treat":
            needy = [wound for wound in patient.wounds if surgery.operable(table.play, patient, wound)]
            wound = self._wound(patient, needy)
            self.wound = wound.number
            consent.to_operation(table, patient, surgeon, wound)
            surgery.operate(table.play, patient, wound, surgeon)
        else:
            wound = self._wound(patient, _known_infected(table, patient))
            self.wound = wound.number
            consent.to_cautery(table, patient, surgeon, wound)
            surgery.cauterize(table.play, patient, wound, surgeon)

    def _wound(self, patient: Character, likely: list[Wound]) -> Wound:
        if self.wound is not None:
            return patient.wound(self.wound)
        if len(choices := likely or patient.wounds) == 1:
            return choices[0]
        if not choices:
            raise Refusal(f"{patient.name} is unhurt, and needs no surgeon.")
        raise Refusal(f"Say which of {patient.name}'s wounds: {listed((f'#{each.number}' for each in choices), 'or')}.")

    def _amputate(self, table: Table, patient: Character, surgeon: Healer) -> None:
        real = patient
        if access.screened(table, patient) and not table.confirmed:
            # The question is public, so it is rehearsed on the NPC as players know them. The GM answers it.
            patient = deepcopy(patient)
            for each in patient.wounds:
                each.infection = each.spread_to = None
        named = None if self.location is None else body.parse_place(self.location)
        wound = None if named and self.wound is None else self._wound(patient, _known_infected(table, patient))
        part = self.location = surgery.where_to_cut(table.play, patient, wound, named)
        self.wound = wound.number if wound else None
        taken = [each for each in real.wounds if body.is_within(each.place, part)]
        consent.to_amputation(table, patient, surgeon, part, taken)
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
        if self.stop and (self.medic is not None or self.skill is not None):
            raise Refusal("Give a doctor to begin the care, or stop to end it, not both.")
        if self.stop:
            care.discharge(table.play, patient)
        else:
            care.take_on(table.play, *self._people(table, "Physician"))
