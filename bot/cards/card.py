"""A message, as data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.cards.text import clip
from bot.engine.context import Context
from bot.views import stamps

# Far inside Discord's 4,096, to leave room for fields within a message's 6,000, and to suit a phone.
PAGE_CHARACTERS, PAGE_LINES = 2800, 40

BLOOD, SICKLY, MENDING, PARCHMENT, WARNING, GRAVE = 0xB3202A, 0x9AA82F, 0x3E9B63, 0xC9B38A, 0xE0A030, 0x4A4A52

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    """`verb` and `args` go into the button's id; `bot.buttons` says what they do."""

    label: str
    verb: str
    args: tuple[str | int | None, ...] = ()
    style: Style = "secondary"
    stamp: str = ""  # of the state that it is about


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes
    alt: str | None = None  # a picture has one, and is shown in the embed


@dataclass(slots=True)
class Card:
    """`title`, `text`, `fields` and `call` are Markdown, in which users' text must already be escaped."""

    title: str = ""
    text: str = ""
    colour: int = PARCHMENT
    topic: str = ""
    fields: list[tuple[str, str]] = field(default_factory=list)
    footer: str = ""
    buttons: list[Button] = field(default_factory=list)
    file: File | None = None
    private: bool = False
    call: str = ""  # above the embed, where mentions notify
    users: list[int] = field(default_factory=list)  # whom `call` may notify
    roles: list[int] = field(default_factory=list)
    campaign: int = 0

    def belong_to(self, ctx: Context) -> None:
        """Tie the buttons to this campaign, as it now stands."""
        self.campaign = ctx.copy.id
        for index, button in enumerate(self.buttons):
            if stamp := stamps.stamp(ctx, button.verb, button.args):
                self.buttons[index] = Button(button.label, button.verb, button.args, button.style, stamp)

    def show_page(self, lines: Sequence[str], page: int, verb: str, *args: str | int | None) -> int:
        """Put one page of the lines on the card, with buttons to the others, and say which page it is."""
        pages = paginate(lines)
        page = min(max(page, 0), len(pages) - 1)
        self.text = pages[page]
        if len(pages) > 1:
            self.footer = " · ".join(filter(None, [f"Page {page + 1} of {len(pages)}", self.footer]))
            turns = [Button("Previous page", verb, (*args, page - 1))] if page else []
            if page + 1 < len(pages):
                turns.append(Button("Next page", verb, (*args, page + 1)))
            self.buttons[:0] = turns
        return page


def paginate(lines: Sequence[str]) -> list[str]:
    pages: list[list[str]] = [[]]
    size = height = 0
    for line in lines:
        line, rows = clip(line, PAGE_CHARACTERS), line.count("\n") + 1
        if pages[-1] and (size + len(line) > PAGE_CHARACTERS or height + rows > PAGE_LINES):
            pages.append([])
            size = height = 0
        pages[-1].append(line)
        size, height = size + len(line) + 1, height + rows
    return [spaced("\n".join(page)) for page in pages]


def spaced(text: str) -> str:
    """Keep the gaps between paragraphs, which a client may close unless something invisible stands in them."""
    return re.sub(r"\n{2,}", "\n\u200b\n", text.strip())
