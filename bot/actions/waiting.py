"""The GM's button on an infection that waits to be announced."""

from dataclasses import dataclass

from bot.actions.rulings import Overrule
from bot.rules import Refusal
from bot.table import Table


@dataclass(kw_only=True)
class OverruleWaiting(Overrule):
    """Unlike the command, it never reaches an infection that the table has been told of."""

    def run(self, table: Table) -> None:
        patient = self._subject(table)
        if not patient.awaiting:
            raise Refusal(f"Nothing of {patient.name}'s awaits you any more. /infection overrule ends any infection.")
        super().run(table)
