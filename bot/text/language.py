"""A language is a folder of Fluent files. A message's id begins with the name of its file."""

import re
import threading
from collections.abc import Mapping
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.datafiles import DATA

T = TypeVar("T")
Arguments = Mapping[str, str | float]

_ENTRY = re.compile(r"^(?=(-?[a-z][\w-]*) *=)", re.IGNORECASE | re.MULTILINE)  # where a message or a term begins
_WORD = re.compile(r"[\w-]+")


class _File:
    """A message is parsed when first wanted, since it then weighs some kilobytes."""

    def __init__(self, code: str, path: Path) -> None:
        _, *pieces = _ENTRY.split(path.read_text(encoding="utf-8"))
        self._unparsed = dict(zip(pieces[::2], pieces[1::2], strict=True))
        self._bundle = FluentBundle([code], use_isolating=False)
        self._parsing = threading.Lock()

    def bundle_with(self, message: str) -> FluentBundle | None:
        with self._parsing:
            self._parse(message)
        return self._bundle if self._bundle.has_message(message) else None

    def _parse(self, entry: str) -> None:
        """With whatever it may refer to."""
        source = self._unparsed.pop(entry, None)
        if source is None:
            return
        self._bundle.add_resource(FluentParser(with_spans=False).parse(source))
        for word in _WORD.findall(source):
            self._parse(word)


class Language:
    def __init__(self, code: str, folder: Path) -> None:
        self.code = code
        self.folder = folder
        self._paths = {path.stem: path for path in folder.glob("*.ftl")}
        self._files: dict[str, _File] = {}

    def _bundle(self, message: str) -> FluentBundle | None:
        """The one that has this message."""
        name = message.partition("-")[0]
        if name not in self._paths:
            return None
        if name not in self._files:
            self._files[name] = _File(self.code, self._paths[name])
        return self._files[name].bundle_with(message)

    def has(self, message: str) -> bool:
        return self._bundle(message) is not None

    def format(self, message: str, arguments: Arguments) -> str:
        """What English lacks too is given as it stands, so that a library's own `Refusal("No.")` reads as written."""
        bundle = self._bundle(message)
        pattern = bundle.get_message(message).value if bundle else None
        if bundle is None or pattern is None:
            return message if self is ENGLISH else ENGLISH.format(message, arguments)
        text, _ = bundle.format_pattern(pattern, dict(arguments))
        return str(text)

    def grammar(self, message: str, arguments: Arguments) -> dict[str, str]:
        """A message's attributes, such as a noun's gender, which may depend on its arguments."""
        bundle = self._bundle(message)
        if bundle is None:
            return {}
        attributes = bundle.get_message(message).attributes
        return {name: str(bundle.format_pattern(pattern, dict(arguments))[0]) for name, pattern in attributes.items()}

    def apart(self) -> "Language":
        """A copy for reading much once, whose parsed files go when it does."""
        return Language(self.code, self.folder)


LANGUAGES = {folder.name: Language(folder.name, folder) for folder in sorted((DATA / "text").glob("*/"))}
ENGLISH = LANGUAGES["en"]
SPOKEN: ContextVar[Language] = ContextVar("spoken", default=ENGLISH)


@lru_cache(maxsize=64)
def language_of(locale: str | None) -> Language | None:
    """Ours for one of Discord's locales, if we have it. A folder `es` serves both `es-ES` and `es-419`."""
    if locale is None:
        return None
    return LANGUAGES.get(locale) or LANGUAGES.get(locale.partition("-")[0])


class Within(Generic[T]):
    """A context variable's value for one block. Each command enters several, and `contextmanager` is slower."""

    __slots__ = ("_token", "_value", "_variable")

    def __init__(self, variable: ContextVar[T], value: T) -> None:
        self._variable = variable
        self._value = value

    def __enter__(self) -> None:
        self._token = self._variable.set(self._value)

    def __exit__(self, *raised: object) -> None:
        self._variable.reset(self._token)


def speaking(language: Language) -> Within[Language]:
    return Within(SPOKEN, language)
