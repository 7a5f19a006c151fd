"""Work that is slow by nature or large takes the light lane, work that is both the heavy one, and the rest neither."""

from bot.background import Weight
from bot.engine.context import Context
from bot.rules import Character
from bot.state.journal import Record

LARGE_TEXT = 100_000  # characters, as stored
MANY_CHARACTERS = 100
MANY_WOUNDS = 5
MANY_EVENTS = 50


def _weigh(*, slow: bool, large: bool) -> Weight:
    if slow and large:
        return "heavy"
    return "light" if slow or large else "slight"


def of_campaign(ctx: Context, *, slow: bool = False) -> Weight:
    """Of an action or a page, either of which may go through all the characters."""
    stored = ctx.copy.stored
    return _weigh(slow=slow, large=stored.size >= LARGE_TEXT or len(stored.documents) > MANY_CHARACTERS)


def of_telling(ctx: Context, record: Record) -> Weight:
    """Of an action's card, which may also show the party or the fight."""
    return of_campaign(ctx, slow=len((record.undid or record).events) >= MANY_EVENTS)


def of_text(size: int) -> Weight:
    """Of reading or writing a part of the journal."""
    return _weigh(slow=True, large=size >= LARGE_TEXT)


def of_odds(patient: Character) -> Weight:
    return _weigh(slow=True, large=len(patient.wounds) >= MANY_WOUNDS)
