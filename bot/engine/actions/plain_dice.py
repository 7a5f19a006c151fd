"""/roll with dice in place of totals: it only rolls them."""

import re

from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.model.dice import MAX_DICE
from bot.rules.model.events import Reckoning, Step
from bot.text import Phrase, quoted

_MOST_SIDES = 1000
_DICE = re.compile(r"(\d{0,6})[dw](\d{0,6})(?:([-+])(\d{1,6}))?(?:[x×*](\d{1,3}))?")
_MINUS = str.maketrans("−–—", "---")


def _read(typed: str) -> re.Match[str] | None:
    closed_up = re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", typed.casefold().translate(_MINUS))
    return _DICE.fullmatch(closed_up)


def are_plain_dice(typed: str) -> bool:
    return _read(typed) is not None


class PlainDiceAction(Action):
    id = "plain dice"
    verb = "dice"

    typed: str
    alone: bool = True  # no other option was given

    def run(self, ctx: Context) -> None:
        found = _read(self.typed)
        if found is None or not self.alone:
            raise Refusal("attack-plain-dice-alone", dice=quoted(self.typed))
        count = int(found[1] or 1)
        sides = int(found[2] or 6)
        adds = int(f"{found[3]}{found[4]}") if found[3] else 0
        if not (1 <= count <= MAX_DICE and 2 <= sides <= _MOST_SIDES):
            raise Refusal("attack-plain-dice-limits", most_dice=MAX_DICE, most_sides=_MOST_SIDES)
        total = ctx.play.throw("plain", None, count=count, sides=sides, adds=adds)
        if found[5]:
            times = int(found[5])
            steps = (
                Step("", "", Phrase("attack-rolled"), total),
                Step("×", str(times), Phrase("blow-as-typed"), total * times),
            )
            ctx.play.tell(Reckoning(of=Phrase("attack-total"), steps=steps))
