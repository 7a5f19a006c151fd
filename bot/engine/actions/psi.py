"""/psi: psionic healing."""

import re

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.cast import read_shares
from bot.engine.confirmations import days_owed, treatment_consent
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.play import Play
from bot.rules.treatment import rolls_first
from bot.rules.treatment.healers import Healer, can_treat
from bot.rules.treatment.psionics import psi_heal, superficial_wounds, within_reach
from bot.text.meanings import any_word


def _empath(healer: Healer) -> Character | None:
    psi = healer.character and healer.character.sheet.psi
    return healer.character if psi and psi.empathic else None


class PsiAction(Action):
    id = "psi"
    verb = "psi"

    patient: str
    wound: str | None = None
    points: int | None = None
    healer: str | None = None
    skill: int | None = None
    modifier: int | None = None
    referred: bool = False  # to a better healer, by the answer to a warning

    def run(self, ctx: Context) -> None:
        def best() -> Character | None:
            return next((each for each in ctx.copy.party() if each.sheet.psi and can_treat(each)), None)

        patient = access.character(ctx, self.patient)
        if self.referred and self.healer:
            healer = treatment_consent.invited(ctx, self.healer, self.skill, self.modifier, self.dice)
        else:
            healer = access.healer(ctx, self.healer, self.skill, self.modifier, best)
        vouched = ctx.gm and self.healer is not None
        self.patient = patient.id
        if (empath := _empath(healer)) and empath is not patient:  # who is about to be hurt
            days_owed.roll_first(ctx, [empath])
            if ctx.questions.open:
                rolls_first.must_be_up_to_date(ctx.play, patient)  # or a yes would only lead to this refusal
                return
        if self.points and healer.character and not ctx.viewer.knows(patient):
            # Priced as asked, since a price cut down to the wound would give away its size.
            terms = ctx.play.edition.psi_terms(healer.character.sheet, ctx.campaign.settings.psi_cost)
            healer.must_afford(terms.cost(self.points))
        if self.wound is None:
            reached = [wound for wound in patient.wounds if within_reach(ctx.play, patient, wound, healer)]
            targets = ctx.play.healing.course.in_order(reached or patient.wounds)[:1]
        elif re.fullmatch(rf"\D*{any_word('superficial')}\D*", self.wound, re.IGNORECASE):
            targets = superficial_wounds(ctx.play, patient)
        elif list((shares := read_shares(self.wound)).values()) == [None]:
            targets = [patient.wound(*shares)]
        else:
            raise Refusal("action-psi-one-wound")

        def heal(play: Play, patient: Character, healer: Healer) -> None:
            own = [patient.wound(wound.number) for wound in targets]
            psi_heal(play, patient, own, healer, self.points, vouched=vouched)

        treatment_consent.to_power(ctx, patient, healer, "psi", heal, lambda each: each.sheet.psi is not None)
        heal(ctx.play, patient, healer)
