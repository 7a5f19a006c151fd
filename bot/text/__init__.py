"""Words as data, and the one place where they become text. It knows nothing of the game."""

from bot.text.language import ENGLISH, Language, speaking
from bot.text.phrase import Phrase, Value, listed, quoted, say, signed, term, verbatim
from bot.text.secrets import concealed, revealed, secret

__all__ = [
    "ENGLISH", "Language", "Phrase", "Value", "concealed", "listed", "quoted", "revealed", "say", "secret", "signed",
    "speaking", "term", "verbatim",
]  # fmt: skip
