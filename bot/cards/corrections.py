"""After a correction, the offer to lift what a needless roll caused."""

from bot.cards.card import Button
from bot.cards.text import clip
from bot.journal import Record
from bot.rules.conditions import conditions
from bot.rules.events import Notice
from bot.table import Table


def offers(table: Table, record: Record) -> list[Button]:
    """A button for each such condition that its character still has."""
    buttons = []
    for event in record.events:
        if not isinstance(event, Notice) or event.what != "may lift" or event.who not in table.roster:
            continue
        character = table.roster[event.who]
        if event.text in conditions(character):
            condition = "mortally wounded" if event.text == "mortal" else event.text
            label = f"GM: lift {condition} ({clip(character.name, 40)})"
            buttons.append(Button(label, "lift", (character.id, event.text), "success"))
    return buttons
