"""/campaign restore: bringing a campaign back from its export."""

import itertools
import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.background import in_background
from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions import campaign_channel
from bot.engine.actions.campaign import digest, title
from bot.engine.context import Context
from bot.engine.questions import Alternative, Question, in_turn
from bot.rules.campaign import Settings
from bot.rules.model.bounds import MAX_NAME
from bot.state import documents, names
from bot.state.documents import CHARACTER_SCHEMA, HEAD, HEAD_SCHEMA, PIN_SCHEMA, TRACKER, WARDS, WARDS_SCHEMA, Damaged
from bot.state.export import Past, Saved, checksum
from bot.state.export.saved import NO_TRACKER
from bot.state.journal import RECORD_SCHEMA, Record
from bot.store import Entry
from bot.text import Phrase, Value, listed

_BATCH = 100
_NAMED = 4  # characters, to tell one campaign from another


class CampaignRestoreAction(Action):
    id = "campaign restore"
    verb = "campaign"
    repairs = slow = True

    saved: Saved
    anew: bool = False  # as this channel's own campaign

    async def consult(self, ctx: Context) -> None:
        self._earlier = await campaign_channel.earlier_campaign(ctx)
        self._missing = self.saved.history
        if ctx.gm and not self._makes_a_campaign(ctx):
            self._missing = await _not_in_the_journal(ctx, self.saved.history)

    def _makes_a_campaign(self, ctx: Context) -> bool:
        """A channel's campaign never becomes the server's unasked, and its GM has no say over the server's."""
        if self.anew:
            return True
        if ctx.copy.id or ctx.questions.agreed:
            return False
        return not ctx.gm or (self.saved.of_channel and not _contents(ctx))

    def run(self, ctx: Context) -> None:
        saved = self.saved
        role = campaign_channel.gm_role_to_keep(ctx, self._earlier, "gm-campaign-restore")
        anew = self._makes_a_campaign(ctx)
        ctx.journal.imported = [(past.user, past.record) for past in self._missing]
        ctx.play.notice("campaign restored", amount=len(saved.characters))
        name: str | None
        if anew:
            events = ctx.play.events
            campaign_channel.move_in(ctx, self._earlier)
            ctx.play.events = events
            name = _free_name(ctx, saved.head.name or str(Phrase("campaign-restored-name")))
            ctx.play.notice("remark", words=Phrase("campaign-restored-here", name=name))
        else:
            access.must_be_gm(ctx, "gm-campaign-restore")
            name = ctx.copy.head.name or saved.head.name
            if _contents(ctx):
                ctx.questions.ask(_question(ctx, saved))
        head = replace(saved.head, name=name, settings=_settings(ctx, saved, role), gm=ctx.caller.user)
        ctx.copy.rewrite(
            _contents(ctx)
            | {HEAD: HEAD_SCHEMA.write(head), TRACKER: _tracker(ctx, saved)}
            | ({WARDS: WARDS_SCHEMA.write(saved.wards)} if saved.wards else {})
            | {each.id: CHARACTER_SCHEMA.write(each) for each in saved.characters}
        )
        for character in ctx.roster.values():
            ctx.play.damage.vet(ctx.play, character)
        if self._missing:
            ctx.play.notice("remark", words=Phrase("campaign-history-gained", count=len(self._missing)))
        for remark in saved.remarks:
            ctx.play.notice("remark", words=remark)


def _contents(ctx: Context) -> dict[str, str | None]:
    return dict.fromkeys(ctx.copy.stored.documents.keys() - {HEAD, TRACKER})


def _tracker(ctx: Context, saved: Saved) -> str | None:
    """The campaign's own, or else the file's, if its channel is this campaign's and shows no other tracker."""
    pin = saved.tracker
    if pin is None or TRACKER in ctx.copy.stored.documents:
        return ctx.copy.stored.documents.get(TRACKER)
    home = pin.channel if pin.channel in {*ctx.campaigns, ctx.copy.id} else 0
    if home != ctx.copy.id or pin.channel in _tracked_channels(ctx):
        ctx.play.notice("remark", words=NO_TRACKER)
        return None
    ctx.play.notice("remark", words=Phrase("campaign-tracker-back"))
    return PIN_SCHEMA.write(replace(pin, trouble=None))


def _tracked_channels(ctx: Context) -> set[int]:
    channels = set()
    for snapshot in ctx.campaigns.values():
        with suppress(Damaged):
            if text := snapshot.documents.get(TRACKER):
                channels.add(documents.read(PIN_SCHEMA, text).channel)
    return channels


def _question(ctx: Context, saved: Saved) -> Question:
    here: list[str] = []
    with suppress(Damaged):
        here = [name for name, _ in ctx.copy.snapshot.listings.values()]
    source = saved.head.name or Phrase("campaign-some-main")
    theirs = _peopled(source, [each.name for each in saved.characters])
    text = Phrase("campaign-replace-text", theirs=theirs, ours=_peopled(title(ctx), here))
    question = Question(Phrase("campaign-replace-title", campaign=title(ctx)), text, basis=digest(ctx), private=True)
    if ctx.copy.id:
        return question
    anew = Alternative(Phrase("campaign-anew-label"), {"anew": True})
    return replace(question, text=in_turn(text, Phrase("campaign-anew-text")), alternative=anew)


def _peopled(campaign: Value, people: list[str]) -> Value:
    if not people:
        return campaign
    shown = names.first_few(sorted(people, key=names.in_order), _NAMED)
    return Phrase("campaign-peopled", campaign=campaign, names=listed(shown))


def _free_name(ctx: Context, wanted: str) -> str:
    """`/export` and `/campaign delete` find a campaign by its name, so a copy is numbered."""
    taken = access.channel_campaigns(ctx)
    numbered = (f"{wanted[: MAX_NAME - 3]} {number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([wanted], numbered) if names.fold(name) not in taken)


def _settings(ctx: Context, saved: Saved, role: int | None) -> Settings:
    """The file's, but the GM role and channel stay where it has none, and a GM by role stays a GM."""
    theirs = saved.head.settings
    if theirs.gm_role and (ctx.caller.manages or theirs.gm_role in ctx.caller.roles):
        role = theirs.gm_role
    elif theirs.gm_role:
        ctx.play.notice("remark", words=Phrase("campaign-role-kept"))
    channel = theirs.gm_channel or ctx.campaign.settings.gm_channel
    return theirs.model_copy(update={"gm_role": role, "gm_channel": channel})


async def _not_in_the_journal(ctx: Context, history: list[Past]) -> list[Past]:
    """An action has no name that outlasts an export, so it is known by its record."""
    server = ctx.request.server
    digests = await in_background(server, lambda: [_digest(past.record) for past in history], "heavy")
    wanted = Counter(digests)
    before = None
    while wanted and (entries := await ctx.store.history(server, ctx.copy.id, _BATCH, before=before)):
        wanted -= await in_background(server, partial(_records, entries), "heavy")
        before = entries[-1].seq
    missing = []
    for past, each in zip(reversed(history), reversed(digests), strict=True):
        if wanted[each]:
            wanted[each] -= 1
            missing.append(past)
    return missing[::-1]


def _digest(record: Record) -> str:
    """The same whichever release wrote it, and whichever program has saved the file since."""
    return checksum(json.loads(record.json()))


def _records(entries: list[Entry]) -> Counter[str]:
    digests: Counter[str] = Counter()
    for entry in entries:
        with suppress(Damaged):
            digests[_digest(documents.read(RECORD_SCHEMA, entry.record))] += 1
    return digests
