"""After a correction, the offer to lift what a needless roll caused."""

from bot.cards.card import Button
from bot.cards.text import clip
from bot.engine.context import Context
from bot.rules.injury.conditions import conditions
from bot.rules.model.events import Notice
from bot.state.journal import Record


def offers(ctx: Context, record: Record) -> list[Button]:
    """A button for each such condition that its character still has."""
    buttons = []
    for event in record.events:
        if not isinstance(event, Notice) or event.what != "may lift" or event.who not in ctx.roster:
            continue
        character = ctx.roster[event.who]
        if event.text in conditions(character):
            condition = "mortally wounded" if event.text == "mortal" else event.text
            label = f"GM: lift {condition} ({clip(character.name, 40)})"
            buttons.append(Button(label, "lift", (character.id, event.text), "success"))
    return buttons
