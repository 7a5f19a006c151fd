"""A language is a folder of Fluent files. A message's id begins with the name of its file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.datafiles import DATA


class Language:
    def __init__(self, code: str, folder: Path) -> None:
        self.code = code
        self._files = {file.stem: file for file in folder.glob("*.ftl")}
        self._bundles: dict[str, FluentBundle] = {}

    def _bundle(self, message: str) -> FluentBundle | None:
        """A file is read when it is first wanted, since a parsed message weighs some kilobytes."""
        name = message.partition("-")[0]
        if name in self._files and name not in self._bundles:
            bundle = FluentBundle([self.code], use_isolating=False)
            bundle.add_resource(FluentParser(with_spans=False).parse(self._files[name].read_text(encoding="utf-8")))
            self._bundles[name] = bundle
        return self._bundles.get(name)

    def has(self, message: str) -> bool:
        bundle = self._bundle(message)
        return bundle is not None and bundle.has_message(message)

    def format(self, message: str, arguments: Mapping[str, str | float]) -> str:
        """What the catalogue lacks is given as it stands, so that a library's own `Refusal("No.")` reads as written."""
        bundle = self._bundle(message)
        pattern = bundle.get_message(message).value if bundle and bundle.has_message(message) else None
        if bundle is None or pattern is None:
            return message
        text, _ = bundle.format_pattern(pattern, dict(arguments))
        return str(text)


ENGLISH = Language("en", DATA / "text" / "en")
SPOKEN: ContextVar[Language] = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = SPOKEN.set(language)
    try:
        yield
    finally:
        SPOKEN.reset(token)
