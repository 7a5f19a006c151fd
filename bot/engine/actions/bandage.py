"""/bandage."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.confirmations import treatment_consent
from bot.engine.context import Context
from bot.engine.party import party_or_several
from bot.rules import Character, Refusal
from bot.rules.model.refusal import NotUpToDate
from bot.rules.treatment import firstaid
from bot.text import Phrase


class BandageAction(Action):
    id = "bandage"
    verb = "bandage"

    patient: str
    wound: int | None = None

    def run(self, ctx: Context) -> None:
        access.must_have_hands(ctx)
        patient, *others = patients = party_or_several(ctx, self.patient)
        if others:
            self._bandage_all(ctx, patients)
            return
        if self.wound is not None and not ctx.viewer.knows(patient):
            # Only a Light wound can take the point, so any other answer would tell its size.
            raise Refusal("action-bandage-npc-wound", name=patient.name)
        treatment_consent.to_unrolled_healing(ctx, [patient], Phrase("question-npc-bandage"))
        firstaid.bandage(ctx.play, patient, self.wound)

    def _bandage_all(self, ctx: Context, patients: list[Character]) -> None:
        if self.wound is not None:
            raise Refusal("fight-bandage-one")
        needy = [each for each in patients if not each.dead and firstaid.can_bandage(each)]
        if not needy:
            raise Refusal("fight-bandage-nobody")
        treatment_consent.to_unrolled_healing(ctx, needy, Phrase("question-npc-bandage"))
        waiting = []
        for patient in needy:
            try:
                firstaid.bandage(ctx.play, patient)
            except NotUpToDate as refusal:
                waiting.append(refusal)
                ctx.play.notice("remark", patient, words=refusal.phrase)
        if len(waiting) == len(needy):
            raise waiting[0]
