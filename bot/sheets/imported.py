"""What is kept of a character file."""

from dataclasses import dataclass, field

from bot.rules.model.sheet import Sheet
from bot.text import Phrase


@dataclass(slots=True)
class Imported:
    """`estimated` names the figures that the file did not store; `notes` are sentences for the player."""

    name: str
    format: str
    sheet: Sheet
    estimated: list[Phrase] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
