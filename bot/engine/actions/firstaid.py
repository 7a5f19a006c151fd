"""/firstaid, and how any treatment finds its patient and its medic."""

from bot.engine import access
from bot.engine.action import Action, Triage
from bot.engine.confirmations import treatment_consent
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.refusal import NotNow
from bot.rules.model.sheet import Skill
from bot.rules.odds import triage
from bot.rules.treatment import firstaid, rolls_first
from bot.rules.treatment.healers import Healer


class TreatmentAction(Action):
    patient: str | None = None
    medic: str | None = None
    skill: int | None = None
    modifier: int | None = None
    referred: bool = False  # to a better medic, by the answer to a warning

    def _patient_and_healer(self, ctx: Context, skill: Skill) -> tuple[Character, Healer]:
        """The patient and the medic, pinned by id so that a confirmation means the same two."""
        patient = access.character(ctx, self.patient)
        if self.medic and not ctx.gm and (self.referred or patient.player == ctx.caller.user):
            medic = treatment_consent.invited(ctx, self.medic, self.skill, self.modifier, self.dice)
        else:
            medic = access.healer(ctx, self.medic, self.skill, self.modifier, lambda: ctx.copy.best_at(skill))
        self.patient = patient.id
        self.medic = medic.character.id if medic.character else None
        if medic.character is None and medic.skill is None:
            raise NotNow("treatment-nobody", patient.id)
        if self.medic:
            ctx.journal.named.append(self.medic)
        return patient, medic


def _must_not_time_an_npc(ctx: Context, patient: Character, minutes: int | None) -> None:
    """Whether a treatment fits the time would tell a player the wound's size, and a refusal costs nothing."""
    if minutes is not None and not ctx.viewer.knows(patient):
        raise Refusal("action-npc-minutes", name=patient.name)


class FirstAidAction(TreatmentAction):
    id = "firstaid"
    verb = "firstaid"

    wound: int | None = None
    minutes: int | None = None

    def run(self, ctx: Context) -> Triage | None:
        play = ctx.play
        patient, medic = self._patient_and_healer(ctx, "First Aid")
        _must_not_time_an_npc(ctx, patient, self.minutes)
        possible = [wound for wound, _ in firstaid.plans(play, patient)]
        simple = play.simple_first_aid
        rolls_first.must_be_up_to_date(play, patient, possible if self.wound is None else ())
        if self.wound is not None:
            wound = patient.wound(self.wound)
        elif not patient.wounds:
            raise Refusal("action-aid-unhurt", name=patient.name)
        elif len(play.cases(possible)) > 1 and not (simple and self.dice):  # one roll, already made, leaves no choice
            return Triage(patient.id, self.medic, self.skill, self.modifier, self.minutes, self.dice)
        else:
            wound = possible[0] if possible else firstaid.last_in_reach(patient)
        self.wound = wound.number
        others = [each for each in possible if simple and each is not wound]
        rolls_first.must_be_up_to_date(play, patient, [wound])
        treatment_consent.to_first_aid(ctx, patient, medic, [wound, *others])
        firstaid.first_aid(play, patient, wound, medic, self.minutes)
        return None


class TreatAdvisedAction(TreatmentAction):
    id = "firstaid advised"
    verb = "firstaid"
    slow = True

    minutes: int | None = None

    def run(self, ctx: Context) -> None:
        patient, medic = self._patient_and_healer(ctx, "First Aid")
        _must_not_time_an_npc(ctx, patient, self.minutes)
        advised = triage.advised(ctx.play, patient, medic, self.minutes)
        treatment_consent.to_first_aid(ctx, patient, medic, advised)
        triage.treat_in_turn(ctx.play, patient, medic, advised)
