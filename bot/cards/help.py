"""The manual, a page to each thing that someone may want to do."""

from typing import NamedTuple

from bot.cards.card import Button, Card, Dropdown, spaced
from bot.rules import Refusal
from bot.rules.model.tables import TRAITS
from bot.text import say, term


class Page(NamedTuple):
    """The ids of its messages."""

    label: str
    wish: str
    title: str
    text: str


PAGES = {
    "start": Page("help-start-label", "help-start-wish", "help-start-title", "help-start-text"),
    "characters": Page(
        "help-characters-label", "help-characters-wish", "help-characters-title", "help-characters-text"
    ),
    "wounds": Page("help-wounds-label", "help-wounds-wish", "help-wounds-title", "help-wounds-text"),
    "treatment": Page("help-treatment-label", "help-treatment-wish", "help-treatment-title", "help-treatment-text"),
    "healing": Page("help-healing-label", "help-healing-wish", "help-healing-title", "help-healing-text"),
    "fights": Page("help-fights-label", "help-fights-wish", "help-fights-title", "help-fights-text"),
    "damage": Page("help-damage-label", "help-damage-wish", "help-damage-title", "help-damage-text"),
    "bodies": Page("help-bodies-label", "help-bodies-wish", "help-bodies-title", "help-bodies-text"),
    "infection": Page("help-infection-label", "help-infection-wish", "help-infection-title", "help-infection-text"),
    "magic": Page("help-magic-label", "help-magic-wish", "help-magic-title", "help-magic-text"),
    "afflictions": Page(
        "help-afflictions-label", "help-afflictions-wish", "help-afflictions-title", "help-afflictions-text"
    ),
    "mistakes": Page("help-mistakes-label", "help-mistakes-wish", "help-mistakes-title", "help-mistakes-text"),
    "campaigns": Page("help-campaigns-label", "help-campaigns-wish", "help-campaigns-title", "help-campaigns-text"),
    "severity": Page("help-severity-label", "help-severity-wish", "help-severity-title", "help-severity-text"),
    "about": Page("help-about-label", "help-about-wish", "help-about-title", "help-about-text"),
}
FIRST = next(iter(PAGES))
_WITH_SET_UP = (FIRST, "characters", "campaigns")


def help_page(topic: str = FIRST) -> Card:
    if topic not in PAGES:
        raise Refusal("help-no-such-page")
    page = PAGES[topic]
    text = say(page.text, traits=tuple(term("trait", name) for name in TRAITS))
    card = Card(say(page.title), spaced(text), topic=say("help-topic"), private=True)
    options = [Button(say(each.wish), "help", (key,)) for key, each in PAGES.items()]
    card.menus = [Dropdown(say("help-menu"), options, None)]
    if topic in _WITH_SET_UP:
        card.buttons = [set_up_button()]
    return card


def set_up_button() -> Button:
    return Button(say("welcome-offer"), "begin", (), "primary")


def manual_button() -> Button:
    return Button(say("help-show-me"), "manual", (), "primary")


def greeting() -> Card:
    return Card(say("help-greeting-title"), say("help-greeting"), buttons=[set_up_button(), manual_button()])
