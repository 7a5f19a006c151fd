"""What can be looked at: each page is a view made for its reader, and the card that draws it."""

from bot.cards.campaign import export, treatment_table, wards
from bot.cards.campaign import show as settings
from bot.cards.history import history
from bot.cards.odds import prognosis
from bot.cards.party import characters, infections
from bot.cards.status import status

__all__ = [
    "characters",
    "export",
    "history",
    "infections",
    "prognosis",
    "settings",
    "status",
    "treatment_table",
    "wards",
]
