"""How heavy a piece of work is likely to be, judged before it is done. `bot.background` has a lane for each weight."""

from bot.background import Weight, weigh
from bot.engine.actions.base import Action
from bot.engine.context import Context
from bot.rules import Character
from bot.state.journal import Record

_A_DOCUMENT = 1000  # to open and show even a bare character costs as much as so much text


def of_text(size: int) -> Weight:
    """Of reading or writing so many characters of stored text."""
    return weigh(size, light=30_000, heavy=150_000)


def of_events(count: int) -> Weight:
    """Of putting so many into words."""
    return weigh(count, light=50, heavy=1000)


def of_odds(patient: Character) -> Weight:
    """Of working out a prognosis or a triage."""
    return weigh(len(patient.wounds), light=0, heavy=5)


def of_campaign(ctx: Context) -> Weight:
    """Of going through all of its characters."""
    stored = ctx.copy.stored
    return of_text(stored.size + _A_DOCUMENT * len(stored.documents))


def _is_slight(ctx: Context, verb: str, campaign: Weight) -> bool:
    """Outside a fight, a hit reads only the characters that it concerns."""
    return campaign == "slight" or (campaign == "light" and verb == "wound" and not ctx.campaign.fight)


def of_action(ctx: Context, action: Action) -> Weight:
    """Any action may go through the whole campaign, as a turn does, but only a slow one is expected to."""
    weight = of_campaign(ctx)
    if action.slow:
        return "heavy" if weight == "heavy" else "light"
    return "slight" if _is_slight(ctx, action.verb, weight) else "light"


def of_telling(ctx: Context, record: Record) -> Weight:
    """Of an action's card, which may also show the state of the party or of the fight."""
    weight = of_events(len(record.events) + len(record.undid.events if record.undid else ()))
    if weight == "slight" and not _is_slight(ctx, record.verb, of_campaign(ctx)):
        return "light"
    return weight
