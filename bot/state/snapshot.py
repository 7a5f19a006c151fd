"""One campaign's documents at one moment, and the characters in them."""

from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from functools import lru_cache

from bot.rules.model.character import Character
from bot.state.documents import CHARACTER_SCHEMA, Damaged, is_character, read
from bot.state.listings import LISTING_SCHEMA, Listing
from bot.state.names import fold


class Snapshot:
    """Its documents never change, so any number of requests may share it."""

    def __init__(self, documents: Mapping[str, str]) -> None:
        self.documents = documents
        self.size = sum(map(len, documents.values()))  # in characters of text
        self._by_id: dict[str, Listing] = {}
        self._by_name: dict[str, tuple[str, Listing]] | None = None

    def listing(self, key: str) -> Listing:
        if key not in self._by_id:
            self._by_id[key] = read(LISTING_SCHEMA, self.documents[key])
        return self._by_id[key]

    @property
    def listings(self) -> Mapping[str, tuple[str, Listing]]:
        """Each character's name and listing, by folded name."""
        if self._by_name is None:
            everyone = map(self.listing, filter(is_character, self.documents))
            self._by_name = {fold(listing.name): (listing.name, listing) for listing in everyone}
        return self._by_name

    @property
    def party(self) -> list[Listing]:
        return [listing for _, listing in self.listings.values() if listing.player]

    def spelled(self, name: str) -> str | None:
        """The id of the character with exactly this name, even if another's document is damaged."""
        for key in filter(is_character, self.documents):
            with suppress(Damaged):
                if self.listing(key).name == name:
                    return key
        return None

    def after(self, changes: Mapping[str, str | None]) -> "Snapshot":
        """The listings of the characters that have not changed carry over."""
        later = Snapshot({key: text for key, text in {**self.documents, **changes}.items() if text is not None})
        later._by_id = self._by_id.copy()
        for key in changes:
            later._by_id.pop(key, None)
        return later


@lru_cache(maxsize=128)
def _peek(text: str) -> Character:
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

    def peek(self, key: str) -> Character:
        """A character that must not be changed, since other requests may be shown the same one."""
        if key in self.opened:
            return self[key]
        return _peek(self._documents[key])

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
