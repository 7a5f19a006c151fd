"""Character files in, sheets out."""

from bot.sheets.imported import Imported
from bot.sheets.limits import MAX_BYTES
from bot.text import LANGUAGES, understanding

__all__ = ["MAX_BYTES", "Imported", "read_sheet"]


def read_sheet(content: bytes) -> Imported:
    """The character in a file of any known format. Raises `Refusal` for every other file."""
    # A bot that is never sent a file never pays for the readers or the XML parser.
    from bot.sheets import formats

    with understanding(*LANGUAGES.values()):
        return formats.read(content).finish()
