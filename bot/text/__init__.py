"""Words as data, and the one place where they become text. It knows nothing of the game."""

from bot.text.language import ENGLISH, Language, speaking
from bot.text.phrase import Phrase, Value, keyed, listed, percent, quoted, say, signed, term, verbatim
from bot.text.secrets import concealed, revealed, secret

__all__ = [
    "ENGLISH", "Language", "Phrase", "Value", "concealed", "keyed", "listed", "percent", "quoted", "revealed", "say",
    "secret", "signed", "speaking", "term", "verbatim",
]  # fmt: skip
