"""Bandages, first aid, surgery and a doctor's care."""

import re
from copy import deepcopy
from dataclasses import dataclass
from typing import Literal

from bot.engine import access
from bot.engine.actions.base import Action, Triage
from bot.engine.actions.treatment import consent
from bot.engine.actions.treatment.powers import best_caster
from bot.engine.context import Context
from bot.rules import Character, Healer, Refusal, Wound
from bot.rules.model.body.places import read_place
from bot.rules.model.refusal import NotUpToDate
from bot.rules.model.sheet import Skill
from bot.rules.model.tables import FORD, Spell
from bot.rules.odds import triage
from bot.rules.treatment import care, firstaid, readiness, surgery
from bot.rules.treatment.cures import energy_for
from bot.state.names import fold
from bot.text import Phrase, listed
from bot.text.meanings import any_word

Procedure = Literal["treat", "cauterize", "amputate", "stabilize"]


PARTY = "party"
WHOLE_PARTY = "~"  # as a button names it, since a character may be called Party


def party_or_several(ctx: Context, typed: str) -> list[Character]:
    party_word = re.fullmatch(rf"(?:{any_word('the')} )?({any_word('party')})", fold(typed))
    if typed != WHOLE_PARTY and (not party_word or party_word[1] in access.listings(ctx)):
        return access.several(ctx, typed)
    if party := [each for each in ctx.copy.party() if not each.dead]:
        return party
    raise Refusal("fight-no-party")


@dataclass(kw_only=True)
class Bandage(Action):
    verb = "bandage"

    patient: str
    wound: int | None = None

    def run(self, ctx: Context) -> None:
        access.must_have_hands(ctx)
        patient, *others = patients = party_or_several(ctx, self.patient)
        if others:
            self._bandage_all(ctx, patients)
            return
        if self.wound is not None and access.screened(ctx, patient):
            # Only a Light wound can take the point, so any other answer would tell its size.
            raise Refusal("action-bandage-npc-wound", name=patient.name)
        firstaid.bandage(ctx.play, patient, self.wound)

    def _bandage_all(self, ctx: Context, patients: list[Character]) -> None:
        if self.wound is not None:
            raise Refusal("fight-bandage-one")
        needy = [each for each in patients if not each.dead and firstaid.can_bandage(each)]
        if not needy:
            raise Refusal("fight-bandage-nobody")
        waiting = []
        for patient in needy:
            try:
                firstaid.bandage(ctx.play, patient)
            except NotUpToDate as refusal:
                waiting.append(refusal)
                ctx.play.notice("remark", patient, words=refusal.phrase)
        if len(waiting) == len(needy):
            raise waiting[0]


@dataclass(kw_only=True)
class _Treatment(Action):
    patient: str | None = None
    medic: str | None = None
    skill: int | None = None
    modifier: int | None = None
    pressed: bool = False  # it came from a button, which names its medic

    def _people(self, ctx: Context, skill: Skill) -> tuple[Character, Healer]:
        """The patient and the medic, pinned by id so that a confirmation means the same two."""
        patient = access.character(ctx, self.patient)
        if self.pressed and self.medic and patient.player == ctx.caller.user:
            # The medic's player is asked, before anything is rolled.
            medic = Healer(access.character(ctx, self.medic), self.skill, self.modifier or 0)
            medic.must_be_able()
        else:
            medic = access.healer(ctx, self.medic, self.skill, self.modifier, lambda: ctx.copy.best_at(skill))
        self.patient = patient.id
        self.medic = medic.character.id if medic.character else None
        medic.level(ctx.play, skill)
        if self.medic:
            ctx.journal.named.append(self.medic)
        return patient, medic


def _must_not_time_an_npc(ctx: Context, patient: Character, minutes: int | None) -> None:
    """Whether a treatment fits the time would tell a player the wound's size, and a refusal costs nothing."""
    if minutes is not None and access.screened(ctx, patient):
        raise Refusal("action-npc-minutes", name=patient.name)


@dataclass(kw_only=True)
class FirstAid(_Treatment):
    verb = "firstaid"

    wound: int | None = None
    minutes: int | None = None

    def run(self, ctx: Context) -> Triage | None:
        play = ctx.play
        patient, medic = self._people(ctx, "First Aid")
        _must_not_time_an_npc(ctx, patient, self.minutes)
        possible = [wound for wound, _ in firstaid.plans(play, patient)]
        simple = play.settings.first_aid == "simple"
        readiness.must_be_up_to_date(play, patient, possible if self.wound is None else ())
        if self.wound is not None:
            wound = patient.wound(self.wound)
        elif not patient.wounds:
            raise Refusal("action-aid-unhurt", name=patient.name)
        elif len(possible) > 1 and not (simple and self.dice):  # one roll for all, already made, leaves no choice
            return Triage(patient.id, self.medic, self.skill, self.modifier, self.minutes, self.dice)
        else:
            wound = possible[0] if possible else patient.wounds[-1]
        self.wound = wound.number
        others = [each for each in possible if simple and each is not wound]
        readiness.must_be_up_to_date(play, patient, [wound])
        consent.to_first_aid(ctx, patient, medic, [wound, *others], self.pressed)
        firstaid.first_aid(play, patient, wound, medic, self.minutes)
        return None


@dataclass(kw_only=True)
class TreatAdvised(_Treatment):
    verb = "firstaid"
    slow = True

    minutes: int | None = None

    def run(self, ctx: Context) -> None:
        patient, medic = self._people(ctx, "First Aid")
        _must_not_time_an_npc(ctx, patient, self.minutes)
        advised = triage.advised(ctx.play, patient, medic, self.minutes)
        consent.to_first_aid(ctx, patient, medic, advised, self.pressed)
        triage.treat_in_turn(ctx.play, patient, medic, advised)


@dataclass(kw_only=True)
class Surgery(_Treatment):
    verb = "surgery"

    procedure: Procedure
    wound: int | None = None
    location: str | None = None

    def run(self, ctx: Context) -> None:
        patient, surgeon = self._people(ctx, "Surgery")
        patient.must_live()
        if self.location is not None and self.procedure != "amputate":
            raise Refusal("action-location-unused")
        if self.procedure == "stabilize":
            consent.to_stabilizing(ctx, patient, surgeon)
            surgery.stabilize(ctx.play, patient, surgeon)
            if self.wound is not None:
                ctx.play.notice("remark", patient, words=Phrase("action-stabilizing-whole"))
        elif self.procedure == "amputate":
            self._amputate(ctx, patient, surgeon)
        elif self.procedure == "treat":
            needy = [wound for wound in patient.wounds if surgery.operable(ctx.play, patient, wound)]
            wound = self._wound(patient, needy)
            self.wound = wound.number
            consent.to_operation(ctx, patient, surgeon, wound)
            surgery.operate(ctx.play, patient, wound, surgeon)
        else:
            wound = self._wound(patient, _known_infected(ctx, patient))
            self.wound = wound.number
            consent.to_cautery(ctx, patient, surgeon, wound)
            surgery.cauterize(ctx.play, patient, wound, surgeon)

    def _wound(self, patient: Character, likely: list[Wound]) -> Wound:
        if self.wound is not None:
            return patient.wound(self.wound)
        if len(choices := likely or patient.wounds) == 1:
            return choices[0]
        if not choices:
            raise Refusal("action-surgery-unhurt", name=patient.name)
        numbers = listed((Phrase("name-wound", number=each.number) for each in choices), "or")
        raise Refusal("action-which-wound", name=patient.name, wounds=numbers)

    def _amputate(self, ctx: Context, patient: Character, surgeon: Healer) -> None:
        real = patient
        if access.screened(ctx, patient) and not ctx.questions.agreed:
            # The question is public, so it is rehearsed on the NPC as players know them. The GM answers it.
            patient = deepcopy(patient)
            for each in patient.wounds:
                each.infection = each.spread_to = None
        named = None if self.location is None else read_place(patient.body, self.location, patient.name)
        wound = None if named and self.wound is None else self._wound(patient, _known_infected(ctx, patient))
        part = self.location = surgery.where_to_cut(ctx.play, patient, wound, named)
        self.wound = wound.number if wound else None
        taken = [each for each in real.wounds if real.body.is_within(each.place, part)]
        consent.to_amputation(ctx, patient, surgeon, part, taken)
        surgery.amputate(ctx.play, patient, wound, surgeon, part)


def _known_infected(ctx: Context, patient: Character) -> list[Wound]:
    """A default must not give away what only the GM knows."""
    return [wound for wound in patient.wounds if wound.infection == "infected" and not access.screened(ctx, patient)]


def _may_end_care(ctx: Context, patient: Character) -> bool:
    if ctx.gm or patient.care is None:
        return True
    return ctx.caller.user == patient.player or is_their_doctor(ctx, patient)


def is_their_doctor(ctx: Context, patient: Character) -> bool:
    doctor = ctx.roster.get(patient.care.doctor) if patient.care and patient.care.doctor else None
    return doctor is not None and doctor.player == ctx.caller.user


@dataclass(kw_only=True)
class Attend(_Treatment):
    verb = "care"

    stop: bool = False
    spell: Spell | None = None
    energy: int | None = None

    def run(self, ctx: Context) -> None:
        if self.stop and (self.medic, self.skill, self.spell, self.energy) != (None, None, None, None):
            raise Refusal("action-doctor-and-stop")
        if self.energy is not None and self.spell is None:
            raise Refusal("treatment-energy-without-spell")
        patients = self._patients(ctx)
        if self.stop:
            for patient in patients:
                care.discharge(ctx.play, patient)
            return
        doctor = access.healer(ctx, self.medic, self.skill, self.modifier, lambda: self._best(ctx))
        if doctor.character:
            ctx.journal.named.append(doctor.character.id)
        if self.spell is None:
            doctor.level(ctx.play, "Physician")
            care.take_on_all(ctx.play, patients, doctor)
            return
        row = FORD.spells[self.spell]
        daily = care.DailySpell(self.spell, energy_for(row, self.energy or row.most_energy))
        care.take_on_all(ctx.play, patients, doctor, daily)
        for patient in patients:
            consent.to_daily_spell(ctx, patient, doctor)

    def _best(self, ctx: Context) -> Character | None:
        return best_caster(ctx, self.spell) if self.spell else ctx.copy.best_at("Physician")

    def _patients(self, ctx: Context) -> list[Character]:
        named = party_or_several(ctx, self.patient) if self.patient else [access.character(ctx, None)]
        if len(named) > 1:
            named = self._in_need(ctx, named)
        patients = [each for each in named if _may_end_care(ctx, each)]
        if not patients:
            raise Refusal("action-has-doctor", name=named[0].name)
        for each in named:
            if not _may_end_care(ctx, each):
                ctx.play.notice("remark", words=Phrase("action-has-doctor", name=each.name))
        return patients

    def _in_need(self, ctx: Context, named: list[Character]) -> list[Character]:
        if self.stop:
            if in_care := [each for each in named if each.care]:
                return in_care
            raise Refusal("treatment-none-in-care")
        wounded = [each for each in named if each.wounds and not each.dead]
        if not wounded:
            raise Refusal("treatment-none-wounded")
        if others := [each.name for each in named if each not in wounded and not each.hidden]:
            ctx.play.notice("remark", words=Phrase("treatment-passed-over", names=listed(others)))
        return wounded
