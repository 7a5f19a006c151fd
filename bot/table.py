"""One request's private copy of a campaign, and what it has done to that copy."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot import documents
from bot.documents import CHARACTER_FORM, HEAD, HEAD_FORM, PIN_FORM, TRACKER, WARDS, WARDS_FORM, Papers, Pin, Roster
from bot.journal import Record
from bot.names import in_order
from bot.questions import Outdated, Question, Terms
from bot.rules import Campaign, Character, Play, RandomDice, Refusal
from bot.rules.healers import can_treat, skill_level
from bot.rules.sheet import Skill
from bot.store import Entry, Store

_DICE = RandomDice()
_BLANK = Papers({})


@dataclass(frozen=True, slots=True)
class Caller:
    user: int
    manages: bool = False  # has Manage Server
    roles: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Request:
    server: int
    channel: int  # a thread's parent
    caller: Caller
    key: str  # the interaction's id
    once: str | None = None  # names a button that acts only once
    campaign: int | None = None  # a button knows its own
    stamp: "Callable[[Table], None] | None" = None  # refuses a button whose subject has changed


@dataclass(slots=True)
class JournalEdits:
    """What an action does to the journal besides adding its own entry."""

    undoes: Entry | None = None
    imported: list[tuple[int, Record]] = field(default_factory=list)  # users and records, oldest first
    wiped: bool = False


class Table:
    _swept: dict[str, str | None]  # documents that were replaced whole

    def __init__(
        self, campaigns: Mapping[int, Papers], request: Request, store: Store, repairing: bool = False
    ) -> None:
        self.campaigns, self.request, self.store, self.caller = campaigns, request, store, request.caller
        self.agreed: dict[str, Terms | None] = {}  # by topic; None is a yes to whatever is asked
        self.asked: set[str] = set()
        self.confirmed = False
        self.question: Question | None = None
        self.edits = JournalEdits()
        self.departed: list[Character] = []  # removed, but still to be named on the record
        self.named: list[str] = []  # ids of those who took part, though nothing happened to them
        if request.campaign and request.campaign not in campaigns:
            raise Refusal("That button belongs to a campaign that has been deleted.")
        own = request.channel if request.channel in campaigns else 0
        self.sit_at(own if request.campaign is None else request.campaign, repairing)

    def sit_at(self, campaign: int, repairing: bool = False) -> None:
        self.id, self.stored = campaign, self.campaigns.get(campaign, _BLANK)
        try:
            self._open(self.stored)
        except documents.Damaged:
            if not repairing:
                raise
            self._open(_BLANK)
            self._swept = dict.fromkeys(self.stored.documents)

    def _open(self, papers: Papers) -> None:
        self.papers = papers
        self._swept = {}
        self.head = self._head = documents.read_head(papers.documents.get(HEAD, "{}"))
        self.roster = Roster(papers)
        wards = documents.read(WARDS_FORM, papers.documents[WARDS]) if WARDS in papers.documents else []
        self.campaign = Campaign(self.head.settings, self.head.clock, self.head.house_cells, self.roster, wards)
        self.play = Play(self.campaign, _DICE)

    @property
    def gm(self) -> bool:
        return self.caller.manages or self.campaign.settings.gm_role in self.caller.roles

    @property
    def pin(self) -> Pin | None:
        """A damaged one is as good as none: the GM posts the tracker again."""
        with suppress(documents.Damaged):
            if text := self.papers.documents.get(TRACKER):
                return documents.read(PIN_FORM, text)
        return None

    def everyone(self) -> list[Character]:
        """Players' characters first, each group by name."""
        return sorted(self.roster.values(), key=lambda each: (each.npc, in_order(each.name)))

    def party(self) -> list[Character]:
        """Players' characters only, without reading the others."""
        seats = sorted((seat for _, seat in self.papers.seats.values() if seat.player), key=lambda s: in_order(s.name))
        return [self.roster[seat.id] for seat in seats if seat.id in self.roster]

    def best_at(self, skill: Skill) -> Character | None:
        """The best of the party who can treat anyone. Every hit's card asks, so only that one's document is read."""
        party = [self.roster.opened.get(seat.id, seat) for _, seat in self.papers.seats.values() if seat.player]
        levels = [(-skill_level(self.play, each.sheet, skill).value, each.name, each.id) for each in party if each]
        return next(filter(can_treat, (self.roster[key] for _, _, key in sorted(levels))), None)

    def ask(self, question: Question) -> None:
        """Until it is answered, the action goes on only as a rehearsal, to find its refusals early."""
        self.asked.add(question.topic)
        if not self.confirmed or question.topic not in self.agreed:
            self.question = self.question or question
        elif (terms := self.agreed[question.topic]) and not terms.cover(question.terms):
            raise Outdated

    def must_have_asked(self) -> None:
        """A question that no longer arises was about something that is gone. A danger may pass, though."""
        for topic, terms in self.agreed.items():
            if terms and not terms.dangers and topic not in self.asked:
                raise Outdated

    def rewrite(self, images: Mapping[str, str | None]) -> None:
        """Replace whole documents, and carry on from there."""
        swept, events, dice, earlier = self._swept | dict(images), self.play.events, self.play.dice, self.roster
        self._open(self.papers.after(images))
        self._swept, self.play.events, self.play.dice = swept, events, dice
        # A wound's number is never used again, even when the wound is taken back.
        for key in images:
            if key.startswith("~") and key in earlier and key in self.roster:
                with suppress(documents.Damaged):
                    self.roster[key].last_wound = max(self.roster[key].last_wound, earlier[key].last_wound)

    def changes(self) -> dict[str, str | None]:
        """Each document that differs from what is stored, or None where it is gone."""
        texts, campaign = dict(self._swept), self.campaign
        head = self.head
        if (head.settings, head.clock, head.house_cells) != (campaign.settings, campaign.clock, campaign.house_cells):
            head = replace(head, settings=campaign.settings, clock=campaign.clock, house_cells=campaign.house_cells)
        if head is not self._head:
            texts[HEAD] = documents.write(HEAD_FORM, head)
        if campaign.wards or WARDS in self.papers.documents:
            texts[WARDS] = documents.write(WARDS_FORM, campaign.wards) if campaign.wards else None
        for key, character in self.roster.opened.items():
            texts[key] = documents.write(CHARACTER_FORM, character) if character else None
        return {key: text for key, text in texts.items() if text != self.stored.documents.get(key)}
