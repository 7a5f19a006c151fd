"""The words that damage is typed in: English, and beside it those of the language being spoken."""

import tomllib
import unicodedata
from functools import cache
from pathlib import Path

from bot.datafiles import DATA
from bot.text import ENGLISH
from bot.text.language import SPOKEN


def _key(spelling: str) -> str:
    return "".join(unicodedata.normalize("NFKC", spelling).casefold().split())


class Vocabulary:
    """The `[damage]` sections of English and of these files. A spelling keeps the first meaning that it is given."""

    def __init__(self, *files: Path) -> None:
        self._meanings: dict[str, tuple[str, str]] = {}
        for file in (_file_of(ENGLISH.code), *files):
            section = tomllib.loads(file.read_text(encoding="utf-8")).get("damage", {})
            for family, keywords in section.items():
                for keyword, spellings in keywords.items():
                    for spelling in spellings:
                        self._meanings.setdefault(_key(spelling), (family, keyword))

    def spellings(self, *families: str) -> list[str]:
        """In lower case, with no spaces."""
        return [spelling for spelling, (family, _) in self._meanings.items() if family in families]

    def meaning(self, spelling: str) -> tuple[str, str]:
        """Its family and its keyword."""
        return self._meanings[_key(spelling)]


def _file_of(language: str) -> Path:
    return DATA / "text" / language / "typed.toml"


@cache
def _vocabulary_of(language: str) -> Vocabulary:
    file = _file_of(language)
    if language == ENGLISH.code or not file.exists():
        return Vocabulary()
    return Vocabulary(file)


def spoken_vocabulary() -> Vocabulary:
    return _vocabulary_of(SPOKEN.get().code)
