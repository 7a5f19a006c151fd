"""The manual, a page to a topic."""

from typing import NamedTuple

from bot.cards.card import Button, Card, spaced
from bot.rules import Refusal
from bot.rules.model.tables import TRAITS
from bot.text import say, term


class Page(NamedTuple):
    """The ids of its messages."""

    label: str
    title: str
    text: str


PAGES = {
    "start": Page("help-start-label", "help-start-title", "help-start-text"),
    "characters": Page("help-characters-label", "help-characters-title", "help-characters-text"),
    "wounds": Page("help-wounds-label", "help-wounds-title", "help-wounds-text"),
    "treatment": Page("help-treatment-label", "help-treatment-title", "help-treatment-text"),
    "healing": Page("help-healing-label", "help-healing-title", "help-healing-text"),
    "infection": Page("help-infection-label", "help-infection-title", "help-infection-text"),
    "magic": Page("help-magic-label", "help-magic-title", "help-magic-text"),
    "severity": Page("help-severity-label", "help-severity-title", "help-severity-text"),
    "campaigns": Page("help-campaigns-label", "help-campaigns-title", "help-campaigns-text"),
    "about": Page("help-about-label", "help-about-title", "help-about-text"),
}
FIRST = next(iter(PAGES))


def help_page(topic: str = FIRST) -> Card:
    if topic not in PAGES:
        raise Refusal("help-no-such-page")
    page = PAGES[topic]
    text = say(page.text, traits=tuple(term("trait", name) for name in TRAITS))
    buttons = [_tab(key, is_open=key == topic) for key in PAGES]
    return Card(say(page.title), spaced(text), topic=say("help-topic"), buttons=buttons, private=True)


def _tab(topic: str, *, is_open: bool) -> Button:
    return Button(say(PAGES[topic].label), "help", (topic,), "primary" if is_open else "secondary")


def manual_button() -> Button:
    return Button(say("help-show-me"), "manual", (), "primary")


def greeting() -> Card:
    return Card(say("help-greeting-title"), say("help-greeting"), buttons=[manual_button()])
