"""One journal entry, with a user and their characters taken out and everyone else's part left in."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic_core import to_json

from bot.engine.undo.marks import mark
from bot.rules.model.attack import without_attackers
from bot.rules.model.events import Attacked, Check, Event, ModifierChange, Notice, Reckoning, WoundChange
from bot.rules.model.secrets import SOMEONE
from bot.state import documents
from bot.state.documents import CHARACTER_SCHEMA, HEAD, HEAD_SCHEMA, ID_PATTERN, Damaged, is_character
from bot.state.journal import RECORD_SCHEMA, Leaver, Record
from bot.state.names import fold
from bot.store import Entry, Revision
from bot.text import Phrase, Value

_ID = re.compile(ID_PATTERN)
# Notices that tell only of whoever acted.
_STAND_INS = {"struck by": SOMEONE, "care": Phrase("name-a-doctor"), "overworked": Phrase("name-a-doctor")}


def _whole(words: str) -> str:
    return rf"(?<!\w){re.escape(words)}(?!\w)"


class _Names(NamedTuple):
    alone: set[str]  # go wherever they stand as a name
    in_text: list[str]  # of those who took part, and go from people's own words too


@dataclass(frozen=True, slots=True)
class Redaction:
    user: int
    characters: Mapping[str, str]  # names by id, in the entry's campaign
    former_names: Collection[str] = ()

    @property
    def _names(self) -> set[str]:
        return {*self.characters.values(), *self.former_names}

    def revise(self, entry: Entry) -> Revision | None:
        """None if the entry holds nothing of theirs."""
        if entry.kind == "aside":
            return Revision(entry.campaign, entry.seq, None) if self._is_asked_about(entry.record) else None
        if not self._is_in(entry.record) and not self._is_in(entry.before):
            return self._unnamed(entry)
        try:
            old = documents.read(RECORD_SCHEMA, entry.record)
            images = self._images(json.loads(entry.before))
        except (Damaged, ValueError):  # What cannot be read can be neither shown nor undone.
            return Revision(entry.campaign, entry.seq, None, dropped=list(self.characters))
        new = self._record(old)
        if new != old and _is_empty(new) and not images.keys() - {HEAD}:
            return Revision(entry.campaign, entry.seq, None, dropped=old.subjects)
        dropped = sorted(set(old.subjects) - set(new.subjects))
        return Revision(entry.campaign, entry.seq, new.json(), json.dumps(images), dropped)

    def _unnamed(self, entry: Entry) -> Revision | None:
        """An action in which they had no part may still name them, as a fight's does when their turn comes."""
        if not any(to_json(name).decode() in entry.record for name in self._names):
            return None
        with suppress(Damaged):
            old = documents.read(RECORD_SCHEMA, entry.record)
            if (new := self._record(old)) != old:
                return Revision(entry.campaign, entry.seq, new.json(), entry.before)
        return None

    def _has_user(self, text: str) -> bool:
        return str(self.user) in text and bool(re.search(_whole(str(self.user)), text))

    def _is_in(self, text: str) -> bool:
        return self._has_user(text) or not self.characters.keys().isdisjoint(_ID.findall(text))

    def _is_asked_about(self, proposal: str) -> bool:
        """An export has its players' ids. Other questions have a character's id, or the name as it was typed."""
        if self._is_in(proposal):
            return True
        try:
            fields = json.loads(proposal).get("fields", {})
        except ValueError:
            return False
        typed = [fold(value) for value in fields.values() if isinstance(value, str)]
        return any(re.search(_whole(fold(name)), text) for name in self._names for text in typed)

    def _record(self, record: Record) -> Record:
        gone = self.characters.keys()
        in_cast = [member.name for key, member in record.cast.items() if key in gone]
        acted = not gone.isdisjoint(record.named or ())
        others = {member.name for key, member in record.cast.items() if key not in gone}
        theirs = self._names - others
        names = _Names({*theirs, *in_cast}, [*in_cast, *sorted(theirs)] if acted else in_cast)
        leavers = {key: self._leaver(each) for key, each in (record.leavers or {}).items() if key not in gone}
        marks = {mark(key) for key in gone}
        return replace(
            record,
            cast={key: member for key, member in record.cast.items() if key not in gone},
            events=[self._event(event, names, acted) for event in record.events if event.who not in gone],
            undid=record.undid and self._record(record.undid),
            named=[key for key in record.named or () if key not in gone] or None,
            marks=record.marks and [each for each in record.marks if each not in marks],
            leavers=leavers or None,
        )

    def _leaver(self, leaver: Leaver) -> Leaver:
        """It may have come back since, and passed to another player."""
        return leaver._replace(player=None) if leaver.player == self.user else leaver

    def _event(self, event: Event, names: _Names, acted: bool) -> Event:
        if isinstance(event, Check) and event.by in self.characters:
            event = replace(event, by=None)
        if isinstance(event, Attacked) and event.by in self.characters:
            return replace(event, by=None, weapon=None)
        if isinstance(event, Notice) and acted and event.what in _STAND_INS:
            return replace(event, text=None, words=_STAND_INS[event.what])
        return _event_without(names, event)

    def _images(self, images: dict[str, str | None]) -> dict[str, str | None]:
        return {key: image and self._image(key, image) for key, image in images.items() if key not in self.characters}

    def _image(self, key: str, image: str) -> str | None:
        if not self._is_in(image):
            return image
        try:
            if key == HEAD:
                return self._head(image)
            return self._character(image) if is_character(key) else image
        except Damaged:
            return None

    def _head(self, image: str) -> str:
        head = documents.read_head(image)
        return HEAD_SCHEMA.write(replace(head, gm=None)) if head.gm == self.user else image

    def _character(self, image: str) -> str:
        """Someone else's character, who was once the user's or was under their doctor."""
        character = documents.read(CHARACTER_SCHEMA, image)
        if character.player == self.user:
            character.player = None
            character.chosen = False
        if character.care and character.care.doctor in self.characters:
            character.care = None
        character.incoming = without_attackers(character.incoming, self.characters)
        return CHARACTER_SCHEMA.write(character)


def _event_without(names: _Names, event: Event) -> Event:
    match event:
        case Notice(text=text, words=words):
            return replace(event, text=text and _without(names, text), words=words and _phrase_without(names, words))
        case WoundChange() | ModifierChange():
            return replace(event, cause=_phrase_without(names, event.cause))
        case Check():
            modifiers = tuple(each._replace(name=_phrase_without(names, each.name)) for each in event.modifiers)
            return replace(event, modifiers=modifiers)
        case Reckoning():
            steps = tuple(step._replace(name=_phrase_without(names, step.name)) for step in event.steps)
            return replace(event, steps=steps)
    return event


def _phrase_without(names: _Names, phrase: Phrase) -> Phrase:
    return phrase.rewritten(lambda value: _value_without(names, value))


def _value_without(names: _Names, value: str | float) -> Value:
    if value in names.alone:
        return SOMEONE
    if isinstance(value, str):
        return _without(names, value)
    return value


def _without(names: _Names, text: str) -> str:
    """Inside somebody's own words there is no room for a phrase."""
    for name in names.in_text:
        text = re.sub(_whole(name), str(SOMEONE), text)
    return text


def _is_empty(record: Record) -> bool:
    return _is_empty(record.undid) if record.undid else not record.events
