"""A command written out in one line, as cards and the manual print it. Discord's own client reads these too."""

import re
from collections.abc import Mapping
from typing import Any

import simcord
from discord import AppCommandOptionType as Kind
from discord import app_commands

from bot.rules import Refusal
from bot.text import listed

_OPTION = re.compile(r"(?:^|\s)(\w+):")
_FLAGS = {"true": True, "false": False}

CommandIds = Mapping[Kind, Mapping[str, object]]


def _value(option: app_commands.Parameter, text: str, mentions: CommandIds) -> object:
    for choice in option.choices:
        if text.casefold() in (choice.name.casefold(), str(choice.value).casefold()):
            return choice.value
    if option.choices:
        choices = listed([choice.name for choice in option.choices], "or")
        raise Refusal("demo-not-a-choice", option=option.display_name, choices=choices)
    try:
        match option.type:
            case Kind.string:
                return text
            case Kind.integer:
                return int(text.replace("−", "-"))
            case Kind.number:
                return float(text.replace("−", "-"))
            case Kind.boolean:
                return _FLAGS[text.casefold()]
        return mentions[option.type][text.lstrip("@#").casefold()]
    except (KeyError, ValueError):
        raise Refusal("demo-bad-value", option=option.display_name, kind=option.type.name, text=text) from None


def _options(command: app_commands.Command[Any, ..., Any], text: str, mentions: CommandIds) -> dict[str, object]:
    known = {each.display_name: each for each in command.parameters}
    # A word before a colon may be part of a value, as in `weapons:Axe: 1d cut`.
    labels = [label for label in _OPTION.finditer(text) if label[1].casefold() in known]
    starts = [*(label.start() for label in labels), len(text)]
    if stray := text[: starts[0]].strip():
        raise Refusal("demo-no-option", text=stray, command=command.qualified_name)
    options: dict[str, object] = {}
    for label, end in zip(labels, starts[1:], strict=True):
        name = label[1].casefold()
        if name in options:
            raise Refusal("demo-option-twice", option=name)
        options[name] = _value(known[name], text[label.end() : end].strip(), mentions)
    if missing := [name for name, each in known.items() if each.required and name not in options]:
        raise Refusal("demo-option-missing", options=listed(missing, "and"))
    return options


def read(tree: app_commands.CommandTree[Any], line: str, mentions: CommandIds) -> tuple[str, dict[str, object]]:
    """The command's name, and its options."""
    commands = {each.qualified_name: each for each in tree.walk_commands() if isinstance(each, app_commands.Command)}
    words = line.strip().strip("`").removeprefix("/").split()
    for length in (3, 2, 1):
        name = " ".join(words[:length]).casefold()
        if name in commands:
            return name, _options(commands[name], " ".join(words[length:]), mentions)
    raise Refusal("demo-no-command")


async def send(
    actor: simcord.MemberActor, channel: simcord.ChannelHandle, name: str, options: dict[str, object]
) -> None:
    try:
        await actor.slash(channel, name, **options)
    except simcord.SetupError as error:  # what Discord's client would not have sent, such as a number out of range
        raise Refusal("demo-not-sent", reason=str(error)) from None
