"""What is kept of a character file."""

from dataclasses import dataclass, field

from bot.rules.model.sheet import Sheet


@dataclass(slots=True)
class Imported:
    """`estimated` names the figures that the file did not store; `notes` are sentences for the player."""

    name: str
    format: str
    sheet: Sheet
    estimated: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
