"""The manual, a page to a topic."""

from bot.cards.card import Button, Card, spaced
from bot.rules import Refusal
from bot.rules.model.tables import TRAITS, Row, read_table


class Page(Row):
    label: str
    title: str
    text: str


PAGES = read_table("help", dict[str, Page])
FIRST = next(iter(PAGES))


def help_page(topic: str = FIRST) -> Card:
    if topic not in PAGES:
        raise Refusal("There is no such page. /help lists the topics.")
    text = PAGES[topic].text.replace("{traits}", ", ".join(TRAITS))
    buttons = [
        Button(page.label, "help", (key,), "primary" if key == topic else "secondary") for key, page in PAGES.items()
    ]
    return Card(PAGES[topic].title, spaced(text), topic="Help", buttons=buttons, private=True)


def greeting() -> Card:
    text = (
        "I keep GURPS wounds one by one, from the blow to the last healing roll.\n"
        "To begin, make someone with `/character add` or `/character import`, then try `/wound`."
    )
    return Card("Sawbones is here", text, buttons=[Button("Show me how", "manual", (), "primary")])
