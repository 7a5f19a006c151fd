"""All that an action or a view is given: who asks, the campaign, and what is to go into the journal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.questions import Questions
from bot.rules import Campaign, Character, Refusal
from bot.rules.model.play import Play
from bot.rules.model.secrets import GM, PLAYERS, Viewer
from bot.state.journal import Record
from bot.state.snapshot import Roster, Snapshot
from bot.state.working_copy import BLANK, WorkingCopy
from bot.store import Entry, Store
from bot.text import ENGLISH, Language, language_of


@dataclass(frozen=True, slots=True)
class Caller:
    user: int
    manages: bool = False  # has Manage Server
    roles: tuple[int, ...] = ()
    locale: str | None = None  # of their Discord client


class Request(NamedTuple):
    server: int
    channel: int  # a thread's parent
    caller: Caller
    key: str  # the interaction's id
    once: str | None = None  # names a button that acts only once
    campaign: int | None = None  # a button knows its own
    stamp: "Callable[[Context], None] | None" = None  # refuses a button whose subject has changed
    locale: str | None = None  # of the server


@dataclass(slots=True)
class JournalEdits:
    """What an action does to the journal, besides the events of its own entry."""

    named: list[str] = field(default_factory=list)  # ids of those who took part, though nothing happened to them
    departed: list[Character] = field(default_factory=list)  # removed, but still to be named on the record
    undoes: Entry | None = None
    imported: list[tuple[int, Record]] = field(default_factory=list)  # users and records, oldest first
    withdrawn: range = range(0)  # the sequence numbers of what the undone action imported
    wiped: bool = False


class Context:
    def __init__(
        self, campaigns: Mapping[int, Snapshot], request: Request, store: Store, repairing: bool = False
    ) -> None:
        self.campaigns = campaigns  # all of the server's
        self.request = request
        self.store = store
        self.caller = request.caller
        self.questions = Questions()
        self.journal = JournalEdits()
        campaign = request.campaign
        if campaign is None:
            campaign = request.channel if request.channel in campaigns else 0
        if campaign and campaign not in campaigns:
            raise Refusal("campaign-button-outlived")
        self.open(campaign, repairing)

    def open(self, campaign: int, repairing: bool = False) -> None:
        self.copy = WorkingCopy(campaign, self.campaigns.get(campaign, BLANK), repairing)
        if not self.copy.stored.documents:
            self.copy.begin_in(self.servers_language.code)

    def open_channels_own(self) -> None:
        """For the buttons of /help and the greeting, which belong to no campaign."""
        if self.request.channel in self.campaigns:
            self.open(self.request.channel)

    @property
    def servers_language(self) -> Language:
        return language_of(self.request.locale) or ENGLISH

    @property
    def language(self) -> Language:
        """The campaign's."""
        return language_of(self.copy.language) or ENGLISH

    @property
    def readers_language(self) -> Language:
        """For what only the caller sees. If we lack theirs, they read the table's."""
        return language_of(self.request.caller.locale) or self.language

    @property
    def typed_languages(self) -> tuple[Language, ...]:
        """Those in which whoever typed the command may have typed it."""
        return self.language, language_of(self.caller.locale) or ENGLISH

    @property
    def play(self) -> Play:
        return self.copy.play

    @property
    def campaign(self) -> Campaign:
        return self.copy.campaign

    @property
    def roster(self) -> Roster:
        return self.copy.roster

    @property
    def gm(self) -> bool:
        return self._is_gm(self.caller)

    @property
    def viewer(self) -> Viewer:
        """What the caller may know, and so may name or be refused for."""
        return GM if self.gm else PLAYERS

    @property
    def reader(self) -> Viewer:
        """What a private reply may tell. It goes to whoever confirmed an action, and not to its proposer."""
        return GM if self._is_gm(self.request.caller) else PLAYERS

    def _is_gm(self, caller: Caller) -> bool:
        return caller.manages or self.campaign.settings.gm_role in caller.roles
