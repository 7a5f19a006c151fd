"""/surgery: treating, cauterizing, amputating and stabilizing."""

from copy import deepcopy
from typing import Literal

from bot.engine.actions.firstaid import TreatmentAction
from bot.engine.confirmations import treatment_consent
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.injury import crippling, wounds
from bot.rules.model.body.place_names import place_name
from bot.rules.model.wound import Wound
from bot.rules.treatment import surgery
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.left_or_right import hurt_place
from bot.text import Phrase, listed

Procedure = Literal["treat", "cauterize", "amputate", "stabilize"]


class SurgeryAction(TreatmentAction):
    id = "surgery"
    verb = "surgery"

    procedure: Procedure
    wound: int | None = None
    location: str | None = None

    def run(self, ctx: Context) -> None:
        patient, surgeon = self._patient_and_healer(ctx, "Surgery")
        patient.must_live()
        if self.location is not None and self.procedure == "stabilize":
            raise Refusal("action-location-unused")
        if self.procedure == "stabilize":
            treatment_consent.to_stabilizing(ctx, patient, surgeon)
            surgery.stabilize(ctx.play, patient, surgeon)
            if self.wound is not None:
                ctx.play.notice("remark", patient, words=Phrase("action-stabilizing-whole"))
        elif self.procedure == "amputate":
            self._amputate(ctx, patient, surgeon)
        elif self.procedure == "treat":
            needy = [wound for wound in patient.wounds if surgery.operable(ctx.play, patient, wound)]
            if not needy:
                surgery.must_be_surgical(ctx.play)
            wound = self._wound_there(ctx, patient, needy)
            self.wound = wound.number
            treatment_consent.to_operation(ctx, patient, surgeon, wound)
            surgery.operate(ctx.play, patient, wound, surgeon)
        else:
            surgery.must_be_surgical(ctx.play)
            wound = self._wound_there(ctx, patient, _known_infected(ctx, patient))
            self.wound = wound.number
            treatment_consent.to_cautery(ctx, patient, surgeon, wound)
            surgery.cauterize(ctx.play, patient, wound, surgeon)

    def _place(self, ctx: Context, patient: Character, typed: str) -> str:
        """With no side, that of the wound named, or else the one that is wounded or maimed."""
        hurt = [each.place for each in (patient.wounds if self.wound is None else [patient.wound(self.wound)])]
        maimed = crippling.crippled_or_lost(ctx.play, patient) if self.wound is None else []

        def is_hurt(part: str) -> bool:
            return not patient.has_lost(part) and any(patient.body.is_within(each, part) for each in hurt + maimed)

        return hurt_place(patient, typed, is_hurt)

    def _wound_there(self, ctx: Context, patient: Character, likely: list[Wound]) -> Wound:
        if self.location is None:
            return self._wound(patient, likely)
        place = self.location = self._place(ctx, patient, self.location)
        limb = patient.body.is_limb(place)
        there = wounds.on_part(patient, place) if limb else [each for each in patient.wounds if each.place == place]
        there = [each for each in there if self.wound in (None, each.number)]
        if not there:
            raise Refusal("action-no-wound-there", name=patient.name, place=place_name(place))
        return self._wound(patient, [each for each in there if each in likely] or there)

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
        surgery.must_be_surgical(ctx.play)
        real = patient
        if not ctx.viewer.knows(patient) and treatment_consent.PATIENT not in ctx.questions.agreed:
            # The question is public, so it is rehearsed on the NPC as players know them. The GM answers it.
            patient = deepcopy(patient)
            for each in patient.wounds:
                each.infection = each.spread_to = None
        named = None if self.location is None else self._place(ctx, patient, self.location)
        wound = None if named and self.wound is None else self._wound(patient, _known_infected(ctx, patient))
        part = self.location = surgery.where_to_cut(ctx.play, patient, wound, named)
        self.wound = wound.number if wound else None
        taken = wounds.on_part(real, part)
        treatment_consent.to_amputation(ctx, patient, surgeon, part, taken)
        surgery.amputate(ctx.play, patient, wound, surgeon, part)


def _known_infected(ctx: Context, patient: Character) -> list[Wound]:
    """A default must not give away what only the GM knows."""
    return [wound for wound in patient.wounds if wound.infection == "infected" and ctx.viewer.knows(patient)]
