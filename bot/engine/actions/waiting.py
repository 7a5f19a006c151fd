"""The GM's button on an infection that waits to be announced."""

from dataclasses import dataclass

from bot.engine.actions.rulings import Overrule
from bot.engine.context import Context
from bot.rules import Refusal


@dataclass(kw_only=True)
class OverruleWaiting(Overrule):
    """Unlike the command, it never reaches an infection that the table has been told of."""

    def run(self, ctx: Context) -> None:
        patient = self._subject(ctx)
        if not patient.awaiting:
            raise Refusal(f"Nothing of {patient.name}'s awaits you any more. /infection overrule ends any infection.")
        super().run(ctx)
