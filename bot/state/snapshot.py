"""One campaign's documents at one moment, and the characters in them."""

from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from pydantic_core import to_json

from bot.rules.model.character import Character
from bot.state.documents import CHARACTER_SCHEMA, Damaged, is_character, read
from bot.state.listings import LISTING_SCHEMA, Directory, Listing

_NAME_AT = len('{"id":"~0123456789",')


@dataclass(slots=True)
class _Listed:
    """What has been read so far. Most actions change no listing, so it serves a long run of snapshots."""

    by_id: dict[str, Listing]
    directory: Directory | None = None


class Snapshot:
    """Its documents never change, so any number of requests may share it."""

    def __init__(self, documents: Mapping[str, str], listed: _Listed | None = None) -> None:
        self.documents = documents
        self.size = sum(map(len, documents.values()))  # in characters of text
        self._listed = listed or _Listed({})
        self._foreseen: dict[str, str] = {}

    @property
    def directory(self) -> Directory:
        if self._listed.directory is None:
            self._listed.directory = Directory([self.listing(key) for key in self.documents if is_character(key)])
        return self._listed.directory

    def listing(self, key: str) -> Listing:
        known = self._listed.by_id
        if key not in known:
            known[key] = read(LISTING_SCHEMA, self.documents[key])
        return known[key]

    @property
    def listings(self) -> Mapping[str, tuple[str, Listing]]:
        """Each character's name and listing, by folded name."""
        return self.directory.by_name

    def lists(self, key: str, character: Character | None) -> bool:
        """Whether a character that may have been changed, added or removed still has the listing that it has here."""
        return character is not None and key in self.documents and self.listing(key).describes(character)

    def foresee(self, key: str, text: str, character: Character) -> None:
        """Spares a later snapshot from listing this new document, if it lists as the present one does."""
        if text == self.documents.get(key):
            return
        with suppress(Damaged):
            if self.lists(key, character):
                self._foreseen[key] = text

    def spelled(self, name: str) -> str | None:
        """The id of the character with exactly this name, as autocomplete gives it, found without reading any."""
        start = f'"name":{to_json(name).decode()}'
        for key, text in self.documents.items():
            if text.startswith(start, _NAME_AT):
                return key
        return None

    def after(self, changes: Mapping[str, str | None]) -> "Snapshot":
        documents = dict(self.documents)
        relisted = set()
        for key, text in changes.items():
            if text is None:
                documents.pop(key, None)
            else:
                documents[key] = text
            if is_character(key) and (text is None or text != self._foreseen.get(key)):
                relisted.add(key)
        if not relisted:
            return Snapshot(documents, self._listed)
        known = self._listed.by_id.copy()
        for key in relisted:
            known.pop(key, None)
        return Snapshot(documents, _Listed(known))


@lru_cache(maxsize=128)
def _glimpse(text: str) -> Character:
    return read(CHARACTER_SCHEMA, text)


class Roster(MutableMapping[str, Character]):
    """Characters by id, each read only when it is wanted, so that a hit costs the same in any size of party."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._documents = snapshot.documents
        self.opened: dict[str, Character | None] = {}  # None: removed

    def __getitem__(self, key: str) -> Character:
        if character := self.opened.get(key):
            return character
        if key in self.opened or not is_character(key):
            raise KeyError(key)
        character = self.opened[key] = read(CHARACTER_SCHEMA, self._documents[key])
        return character

    def glimpse(self, key: str) -> Character:
        """A character that must not be changed, since other requests may be shown the same one."""
        if key in self.opened:
            return self[key]
        return _glimpse(self._documents[key])

    def __contains__(self, key: object) -> bool:
        if key in self.opened:
            return self.opened[str(key)] is not None
        return key in self._documents

    def __setitem__(self, key: str, character: Character) -> None:
        self.opened[key] = character

    def __delitem__(self, key: str) -> None:
        self.opened[key] = None

    def __iter__(self) -> Iterator[str]:
        return iter([key for key in {**self._documents, **self.opened} if is_character(key) and key in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)
