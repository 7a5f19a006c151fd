"""A card as Discord takes it."""

import io
from dataclasses import replace
from itertools import chain
from typing import Any

import discord

from bot.cards.card import Button, Card, Dropdown
from bot.cards.text import clip, heading
from bot.gateway.command_mentions import linked
from bot.gateway.internals import DrawnView

Json = dict[str, Any]

_NOBODY = discord.AllowedMentions.none()
_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value
_MENU = discord.ComponentType.string_select.value
_STYLES = {style.name: style.value for style in discord.ButtonStyle}


def custom_id(button: Button, campaign: int) -> str:
    written = f"sb:{button.verb}:{campaign}"
    for argument in button.args:
        written += ":" if argument is None else f":{argument}"
    return f"{written}!{button.stamp}" if button.stamp else written


class _Components:
    def __init__(self, card: Card, origin: int | None) -> None:
        self._card = card
        self._suffix = card.anchor + (f"@{origin}" if origin and card.private else "")

    def _id(self, button: Button) -> str:
        return custom_id(button, self._card.campaign) + self._suffix

    def _button(self, button: Button) -> Json:
        label = clip(button.label, 80)
        return {"type": _BUTTON, "style": _STYLES[button.style], "label": label, "custom_id": self._id(button)}

    def _menu_of_several(self, menu: Dropdown, ticked: int) -> Json:
        options = [
            {"label": clip(option.label, 100), "value": str(1 << index), "default": bool(ticked >> index & 1)}
            for index, option in enumerate(menu.options)
        ]
        return {
            "type": _MENU,
            "custom_id": self._id(menu.options[0]),
            "placeholder": clip(menu.prompt, 150),
            "options": options,
            "min_values": 0,
            "max_values": len(options),
        }

    def _menu(self, number: int, menu: Dropdown) -> Json:
        if menu.ticked is not None:
            return self._menu_of_several(menu, menu.ticked)
        options = [
            {"label": clip(option.label, 100), "value": self._id(option), "default": index == menu.chosen}
            for index, option in enumerate(menu.options)
        ]
        prompt = clip(menu.prompt, 150)
        return {"type": _MENU, "custom_id": f"sb:menu:{number}", "placeholder": prompt, "options": options}

    def rows(self) -> list[Json]:
        buttons = [self._button(button) for button in self._card.buttons]
        menus = [[self._menu(*each)] for each in enumerate(self._card.menus)]
        rows = []
        for length in self._card.rows:
            rows.append(buttons[:length])
            del buttons[:length]
        rows += [buttons[start : start + 5] for start in range(0, len(buttons), 5)]
        rows = rows + menus if self._card.menus_last else menus + rows
        return [{"type": _ROW, "components": row} for row in rows]


def as_it_was(message: discord.Message) -> dict[str, Any]:
    """The edit that leaves a message as it is, and so makes its menus forget what was picked."""
    return {"view": DrawnView([dict(row.to_dict()) for row in message.components])}


def _embed(card: Card) -> Json:
    title = clip(heading(card.title), 256)
    fields = [(clip(heading(name), 256), value) for name, value in card.fields]
    texts = chain([title, card.text, card.topic, card.footer], *fields)
    room = 6000 - sum(map(len, texts))
    text = linked(card.text, min(room, 4096 - len(card.text)))
    room -= len(text) - len(card.text)
    embed: Json = {"type": "rich", "color": card.colour, "fields": []}
    for name, plain in fields:
        value = linked(plain, min(room, 1024 - len(plain)))
        room -= len(value) - len(plain)
        embed["fields"].append({"name": name, "value": value})
    if title:
        embed["title"] = title
    if text:
        embed["description"] = text
    if card.topic:
        embed["author"] = {"name": card.topic}
    if card.footer:
        embed["footer"] = {"text": card.footer}
    if card.file and card.file.alt:
        embed["image"] = {"url": f"attachment://{card.file.name}"}
    return embed


def _files(card: Card) -> list[discord.File]:
    return [discord.File(io.BytesIO(card.file.content), card.file.name, description=card.file.alt)] if card.file else []


def as_call(card: Card) -> dict[str, Any]:
    mentions = _NOBODY
    if card.users or card.roles:
        users = [discord.Object(user) for user in card.users]
        roles = [discord.Object(role) for role in card.roles]
        mentions = discord.AllowedMentions(everyone=False, users=users, roles=roles, replied_user=False)
    return {"content": linked(card.call, 2000 - len(card.call)) or None, "allowed_mentions": mentions}


def _parts(card: Card, origin: int | None) -> dict[str, Any]:
    return as_call(card) | {
        "embed": discord.Embed.from_dict(_embed(card)),
        "view": DrawnView(_Components(card, origin).rows()),
    }


def as_new(card: Card, origin: int | None = None) -> dict[str, Any]:
    """The arguments that send a card. Files are read once, so each attempt needs its own."""
    return _parts(card, origin) | ({"files": _files(card)} if card.file else {})


def as_edit(card: Card, origin: int | None = None) -> dict[str, Any]:
    return _parts(card, origin) | {"attachments": _files(card)}


def as_update(card: Card) -> dict[str, Any]:
    """An edit notifies nobody, so while a card calls anyone it keeps the mentions that it was posted with."""
    parts = as_edit(replace(card, users=[], roles=[]))
    if card.call:
        del parts["content"]
    return parts
