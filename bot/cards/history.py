"""The journal, read back."""

from bot.cards.card import PAGE_CHARACTERS, Button, Card, spaced
from bot.cards.headline import TOPICS, about, headline
from bot.cards.lines import Narrator
from bot.cards.report import report
from bot.cards.text import clip, counted, escape
from bot.engine import access
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.model.events import Edit, Event, Notice, WoundChange
from bot.state import documents
from bot.state.journal import RECORD_SCHEMA, Record, subject
from bot.store import Entry

_ENTRIES, _LINES, _GIST = 8, 3, 700


def _withheld(entry: Entry, record: Record, gm: bool) -> bool:
    """Settings speak of infection even where there is none, and an undone announcement is a secret again."""
    return not gm and (record.verb == "setup" or (entry.kind == "undone" and record.verb == "announce"))


def _gist(entry: Entry, record: Record, gm: bool, who: str | None, wound: int | None) -> str:
    teller, by = Narrator(record, gm), f" by <@{entry.user}>" if entry.user else ""
    if entry.kind == "undone":
        return f"~~{clip(about(teller), 400)}~~\n*Undone; it was done{by}*"
    lines = [f"**{clip(headline(teller), 400)}**", f"*{TOPICS[record.verb]}{by}*"]
    if _withheld(entry, record, gm):
        return "\n".join(lines)
    if wound:
        events = [event for event in record.events if (event.who, event.wound) == (who, wound)]
    else:
        shared = len(record.cast) > 1
        events = [event for event in record.events if _is_change(event, shared) and event.who == (who or event.who)]
    details = teller.lines(events) if who or len(record.cast) <= 1 else []
    for shown, line in enumerate(details):
        if shown == (_LINES if not wound else 2 * _LINES) or sum(map(len, lines)) + len(line) > _GIST:
            lines.append(f"…and {counted(len(details) - shown, 'more line')}")
            break
        lines.append(line)
    return "\n".join(lines)


def _is_change(event: Event, shared: bool) -> bool:
    """What the headline leaves out. It names a new wound, unless several characters share it."""
    if isinstance(event, WoundChange):
        return not event.day and (shared or not event.new)
    if isinstance(event, Notice):
        return event.what in ("note", "announced", "lasting worded")
    return isinstance(event, Edit) and event.before is not None


async def history(ctx: Context, name: str | None = None, wound: int | None = None, before: int | None = None) -> Card:
    character = None if name is None and wound is None else access.character(ctx, name)
    of = subject(character.id, wound) if character else None
    who = character.id if character else None
    entries = await ctx.store.history(ctx.request.server, ctx.copy.id, _ENTRIES + 1, of, before)
    title = escape(character.name) + (f", wound #{wound}" if wound else "") if character else "The campaign"
    card, gists = Card(title, topic="History", private=True), list[str]()
    for entry in entries[:_ENTRIES]:
        record = documents.read(RECORD_SCHEMA, entry.record)
        gist = f"`{len(gists) + 1}` {_gist(entry, record, ctx.gm, who, wound)}"
        if sum(map(len, gists)) + len(gist) > PAGE_CHARACTERS:
            break
        gists.append(gist)
        card.buttons.append(Button(str(len(gists)), "recall", (entry.key,)))
    card.text = spaced("\n\n".join(gists)) or "Nothing has happened yet."
    card.footer = "Latest first. A number opens that action in full." if gists else ""
    if before is not None:
        card.buttons.append(Button("Latest", "history", (who, wound, None)))
    if len(entries) > len(gists):
        card.buttons.append(Button("Earlier", "history", (who, wound, entries[len(gists) - 1].seq)))
    return card


async def recall(ctx: Context, key: str, page: int = 0) -> Card:
    """One action in full, as much of it as the caller may see."""
    entry = await ctx.store.entry(ctx.request.server, key)
    if entry is None or entry.campaign != ctx.copy.id or entry.kind == "aside":
        raise Refusal("That action is no longer in the campaign's history.")
    record = documents.read(RECORD_SCHEMA, entry.record)
    if _withheld(entry, record, ctx.gm):
        raise Refusal("Only a GM can open that. /campaign show has the settings, and /status each character.")
    card = report(record, key, ctx.gm, page)
    card.private = True
    card.buttons = [button for button in card.buttons if button.verb != "numbers"]
    if entry.kind == "undone":
        card.topic += " (undone)"
    if entry.kind == "action" and ctx.gm:
        card.buttons.append(Button("Undo", "undo", (key,)))
    return card


async def numbers(ctx: Context, key: str) -> Card:
    access.must_be_gm(ctx, "see an NPC's numbers")
    return await recall(ctx, key)
