"""A blow's arithmetic, step by step."""

from fractions import Fraction

from bot.rules.model.events import Modifier, Step
from bot.text import Phrase

_ONE = Fraction(1)


def spell_fraction(value: Fraction) -> str:
    return f"{float(value):g}" if 100 % value.denominator == 0 else str(value)


class Tally:
    """A running amount, and the steps that led to it."""

    def __init__(self, amount: int, name: Phrase) -> None:
        self.amount = amount
        self.steps = [Step("", "", name, amount)]
        self.multiplier = _ONE  # applied by the damage model, which knows how to round
        self.reason = name
        self.ceiling: Modifier | None = None
        self.vulnerability: Modifier | None = None
        self.reduction: Modifier | None = None

    def add(self, amount: int, name: Phrase) -> None:
        if amount:
            self.amount += amount
            self.steps.append(Step("+" if amount > 0 else "−", str(abs(amount)), name, self.amount))

    def multiply(self, by: Fraction, name: Phrase, *, up: bool = False) -> None:
        if by != 1 and self.amount > 0:
            whole, rest = divmod(self.amount * by.numerator, by.denominator)
            self.amount = whole + (up and rest > 0)
            if rest:
                name = Phrase("blow-rounded", reason=name, way="up" if up else "down")
            self.steps.append(Step("×", spell_fraction(by), name, self.amount))

    def at_least(self, least: int, name: Phrase) -> None:
        if self.amount < least:
            self.amount = least
            self.steps.append(Step("at least", "", name, least))

    def wound(self, *, up: bool) -> None:
        """Apply the wounding multiplier. What penetrated does at least 1."""
        if self.amount > 0:
            self.multiply(self.multiplier, self.reason, up=up)
            self.at_least(1, Phrase("blow-penetrated"))
        if self.ceiling and self.amount > self.ceiling.value:
            self.amount = self.ceiling.value
            self.steps.append(Step("at most", "", self.ceiling.name, self.amount))
        if self.vulnerability:
            self.multiply(Fraction(self.vulnerability.value), self.vulnerability.name)
        if self.reduction and self.amount > 0:
            self.multiply(Fraction(1, self.reduction.value), self.reduction.name)
            self.at_least(1, Phrase("blow-penetrated"))
