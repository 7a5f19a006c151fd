"""Words as data, and the one place where they become text. It knows nothing of the game."""

from bot.text.language import ENGLISH, LANGUAGES, Language, language_of, speaking
from bot.text.phrase import (
    Phrase,
    Value,
    keyed,
    listed,
    percent,
    quoted,
    respelled,
    say,
    signed,
    term,
    verbatim,
    whole_percent,
    written_as,
)
from bot.text.secret_phrase import secret
from bot.text.typed import understanding

__all__ = [
    "ENGLISH", "LANGUAGES", "Language", "Phrase", "Value", "keyed", "language_of", "listed", "percent", "quoted",
    "respelled", "say", "secret", "signed", "speaking", "term", "understanding", "verbatim", "whole_percent",
    "written_as",
]  # fmt: skip
