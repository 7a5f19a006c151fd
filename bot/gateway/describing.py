"""The words of the command tree, from the catalogue.

A command's message is named after its path. Options and choices carry their phrases in `locale_str.extras`, so a
`Translator` can give any of them in another language with `description_of` and `worded`.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from discord import app_commands
from discord.app_commands import Choice, Command, Group, locale_str
from discord.ext.commands import Cog

from bot.datafiles import DATA
from bot.text import Language, Phrase

Node: TypeAlias = Command[Any, ..., Any] | Group


def command_group(name: str) -> Group:
    """discord.py wants a description at once, so the name stands in until `describe` gives the real one."""
    return Group(name=name, description=name)


def labelled(**options: Mapping[str, Phrase]) -> dict[str, Any]:
    """A command's `extras`, for options whose choices have labels other than their values."""
    return {"labels": options}


def description_of(node: Node, option: str | None = None) -> Phrase:
    """`command-campaign-setup` for a command, and `command-campaign-setup--gm-role` for one of its options."""
    path = ["command", *node.qualified_name.split()]
    if option:
        path += ["", *option.split("_")]
    return Phrase("-".join(path))


def worded(language: Language, phrase: Phrase) -> str:
    """Like `say`, whose cache would keep the language alive."""
    arguments: dict[str, str | float] = {}
    for name, value in phrase.args.items():
        assert not isinstance(value, tuple)  # no label holds a list
        arguments[name] = worded(language, value) if isinstance(value, Phrase) else value
    return language.format(phrase.id, arguments)


def describe(cogs: Iterable[type[Cog]]) -> None:
    """Words the commands of these classes, and so those of every instance."""
    english = Language("en", DATA / "text" / "en")  # its own, so that the parsed files are freed afterwards
    for node in _nodes(cogs):
        node.description = worded(english, description_of(node))
        if isinstance(node, Command):
            _describe_options(english, node)


def _nodes(cogs: Iterable[type[Cog]]) -> Iterator[Node]:
    for cog in cogs:
        yield from (member for member in vars(cog).values() if isinstance(member, Command | Group))


def _describe_options(english: Language, command: Command[Any, ..., Any]) -> None:
    def translatable(phrase: Phrase) -> locale_str:
        return locale_str(worded(english, phrase), phrase=phrase)

    descriptions = {option.name: translatable(description_of(command, option.name)) for option in command.parameters}
    app_commands.describe(**descriptions)(command)
    for option, labels in command.extras.get("labels", {}).items():
        choices = [Choice(name=translatable(label), value=value) for value, label in labels.items()]
        app_commands.choices(**{option: choices})(command)
