"""/potion."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.confirmations import treatment_consent
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.treatment import potions
from bot.text import Phrase, quoted


class PotionAction(Action):
    id = "potion"
    verb = "potion"

    patient: str
    potion: potions.Potion | None = None
    amount: str | None = None
    wound: int | None = None
    note: str | None = None

    def run(self, ctx: Context) -> None:
        access.must_be_playing(ctx, "power-potion-no-character")
        patient = access.character(ctx, self.patient)
        if self.potion and self.amount is None:
            amount = potions.POTIONS[self.potion]
        elif self.amount and self.potion is None:
            amount = potions.read_amount(self.amount)
        else:
            raise Refusal("power-potion-which")
        self.patient = patient.id
        dose = Phrase("question-npc-potion", amount=quoted(self.amount or f"{amount.dice}d"))
        treatment_consent.to_unrolled_healing(ctx, [patient], dose)
        if self.note:
            ctx.play.notice("note", patient, text=self.note)
        potions.drink(ctx.play, patient, amount, self.wound)
