"""One request's own copy of a campaign, and what it has changed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import TypeVar

from bot.rules import Campaign, Character
from bot.rules.model.dice import RandomDice
from bot.rules.model.play import Play
from bot.rules.model.sheet import Skill
from bot.rules.treatment.healers import can_treat, equipped_level
from bot.state import documents
from bot.state.documents import (
    CHARACTER_SCHEMA,
    HEAD,
    HEAD_SCHEMA,
    PIN_SCHEMA,
    TRACKER,
    WARDS,
    WARDS_SCHEMA,
    TrackerMessage,
    is_character,
)
from bot.state.names import in_order
from bot.state.schema import Schema, is_current
from bot.state.snapshot import Roster, Snapshot

T = TypeVar("T")

_DICE = RandomDice()
_PLAYED = ("settings", "clock", "house_cells", "fight")  # the parts of the head that rules change
_played = attrgetter(*_PLAYED)
BLANK = Snapshot({})


class WorkingCopy:
    _swept: dict[str, str | None]  # documents that were replaced whole

    def __init__(self, id: int, stored: Snapshot, repairing: bool = False) -> None:
        """One that is being repaired opens blank if it is damaged."""
        self.id = id
        self.stored = stored
        self._last_language: str | None = None
        try:
            self._open(stored)
        except documents.Damaged:
            if not repairing:
                raise
            self._open(BLANK)
            self._swept = dict.fromkeys(stored.documents)

    def _open(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._swept = {}
        self.head = self._head = head = documents.read_head(snapshot.documents.get(HEAD, "{}"))
        self.roster = Roster(snapshot)
        wards = documents.read(WARDS_SCHEMA, snapshot.documents[WARDS]) if WARDS in snapshot.documents else []
        self.campaign = Campaign(head.settings, head.clock, head.house_cells, self.roster, wards, head.fight)
        self.play = Play(self.campaign, _DICE)

    def begin_in(self, language: str) -> None:
        """Sets the language of a campaign that has nothing stored yet."""
        if language == self.head.settings.language:
            return
        self.campaign.settings = self.head.settings.model_copy(update={"language": language})
        self.head = replace(self.head, settings=self.campaign.settings)
        self.play.reread_settings()

    @property
    def language(self) -> str:
        """The card that tells of a campaign's end is still in its language."""
        return self._last_language or self.campaign.settings.language

    @property
    def pin(self) -> TrackerMessage | None:
        """A damaged one is as good as none: the GM posts the tracker again."""
        with suppress(documents.Damaged):
            if text := self.snapshot.documents.get(TRACKER):
                return documents.read(PIN_SCHEMA, text)
        return None

    def everyone(self) -> list[Character]:
        """Players' characters first, each group by name."""
        return sorted(self.roster.values(), key=lambda each: (each.npc, in_order(each.name)))

    def is_npc(self, key: str) -> bool:
        """Without reading the character."""
        return (self.roster.opened.get(key) or self.snapshot.listing(key)).player is None

    def party(self) -> list[Character]:
        """Players' characters only, without reading the others."""
        listings = sorted(self.snapshot.party, key=lambda listing: in_order(listing.name))
        return [self.roster[listing.id] for listing in listings if listing.id in self.roster]

    def best_at(self, skill: Skill) -> Character | None:
        """The best of the party who can treat anyone."""
        best = self.peek_best_at(skill)
        return best and self.roster[best.id]

    def peek_best_at(self, skill: Skill) -> Character | None:
        """Only to be shown. Every hit's card asks, so at most that one's document is read."""
        return next(filter(can_treat, map(self.roster.peek, self._ranking(skill))), None)

    def _ranking(self, skill: Skill) -> list[str]:
        party = [self.roster.opened.get(listing.id, listing) for listing in self.snapshot.party]
        levels = [(-equipped_level(self.play, each.sheet, skill), each.name, each.id) for each in party if each]
        return [key for _, _, key in sorted(levels)]

    def rewrite(self, images: Mapping[str, str | None]) -> None:
        """Replace whole documents, and carry on from there."""
        swept = self._swept | dict(images)
        play = self.play
        earlier = self.roster
        if HEAD in images:
            self._last_language = None if images[HEAD] else self.language
        self._open(self.snapshot.after(images))
        self._swept = swept
        self.play.events = play.events
        self.play.dice = play.dice
        # A wound's number is never used again, even when the wound is taken back.
        for key in images:
            if is_character(key) and key in earlier and key in self.roster:
                with suppress(documents.Damaged):
                    self.roster[key].last_wound = max(self.roster[key].last_wound, earlier[key].last_wound)

    def changes(self) -> dict[str, str | None]:
        """Each document that differs from what is stored, or None where it is gone."""
        texts = dict(self._swept)
        campaign = self.campaign
        head = self.head
        if _played(head) != _played(campaign):
            head = replace(head, **{part: getattr(campaign, part) for part in _PLAYED})
        if head is not self._head:
            texts[HEAD] = self._text(HEAD, HEAD_SCHEMA, head)
        if campaign.wards:
            texts[WARDS] = self._text(WARDS, WARDS_SCHEMA, campaign.wards)
        elif WARDS in self.snapshot.documents:
            texts[WARDS] = None
        for key, character in self.roster.opened.items():
            texts[key] = self._text(key, CHARACTER_SCHEMA, character) if character else None
        return {key: text for key, text in texts.items() if text != self.stored.documents.get(key)}

    def _text(self, key: str, schema: Schema[T], value: T) -> str:
        """A document of an earlier version keeps its text until what it says has changed."""
        text = schema.write(value)
        kept = self.snapshot.documents.get(key)
        if kept is None or is_current(kept):
            return text
        with suppress(documents.Damaged):
            if documents.read(schema, kept) == value:
                return kept
        return text
