"""The journal, read back."""

from bot.cards import hit_summary
from bot.cards.card import PAGE_CHARACTERS, Button, Card, spaced
from bot.cards.event_lines import lines
from bot.cards.headline import about, topic
from bot.cards.report import report
from bot.cards.text import clip, escape, lined
from bot.rules.model.events import Edit, WoundChange
from bot.text import say
from bot.views.buttons import Offer
from bot.views.events import News, Seen, SeenHit
from bot.views.history import History, PastAction

_LINES = 3
_GIST = 700


def _is_change(event: Seen, shared: bool) -> bool:
    """What the headline leaves out. It names a new wound, unless several characters share it."""
    if isinstance(event, WoundChange):
        return not event.day and (shared or not event.new)
    if isinstance(event, News):
        return event.what in ("note", "announced", "lasting worded")
    if isinstance(event, SeenHit):
        return shared
    return isinstance(event, Edit) and event.before is not None


def _details(action: PastAction, view: History) -> list[str]:
    story = action.story
    shared = len(story.names) > 1
    if action.sealed or (shared and not view.id):
        return []
    events = [event for event in story.events if view.id in (None, event.who)]
    if view.wound:
        return lines(story, [event for event in events if event.wound == view.wound])
    return lines(story, [event for event in events if _is_change(event, shared)])


def _gist(action: PastAction, view: History) -> str:
    story = action.story
    user = f"<@{action.user}>"
    known = int(bool(action.user))
    if action.undone:
        return f"~~{clip(about(story), 400)}~~\n{say('history-undone', known=known, user=user)}"
    gist = [f"**{clip(hit_summary.title(story), 400)}**", say("history-by", topic=topic(story), known=known, user=user)]
    details = _details(action, view)
    most = 2 * _LINES if view.wound else _LINES
    for shown, line in enumerate(details):
        if shown == most or sum(map(len, gist)) + len(line) > _GIST:
            return lined([*gist, say("history-more-lines", count=len(details) - shown)])
        gist.append(line)
    return lined(gist)


def _title(view: History) -> str:
    if view.name is None:
        return say("history-of-the-campaign")
    if view.wound:
        return say("history-of-a-wound", name=escape(view.name), wound=view.wound)
    return escape(view.name)


def history(view: History) -> Card:
    card = Card(_title(view), say("history-empty"), topic=say("history-topic"), private=True)
    gists: list[str] = []
    for number, action in enumerate(view.actions, start=1):
        gist = f"`{number}` {_gist(action, view)}"
        if sum(map(len, gists)) + len(gist) > PAGE_CHARACTERS:
            break
        gists.append(gist)
        card.buttons.append(Button(str(number), "recall", (action.key,)))
    if gists:
        card.text = spaced("\n\n".join(gists))
        card.footer = say("history-footer")
    if not view.latest:
        card.buttons.append(Button(say("offer-latest"), "history", (view.id, view.wound, None)))
    if view.more or len(view.actions) > len(gists):
        last = view.actions[len(gists) - 1]
        card.buttons.append(Button(say("offer-earlier"), "history", (view.id, view.wound, last.seq)))
    return card


def recall(action: PastAction, offers: list[Offer], page: int = 0) -> Card:
    card = report(action.story, action.key, page, in_full=True)
    card.private = True
    if action.undone:
        card.topic = say("history-topic-undone", topic=card.topic)
    card.offer(offers)
    return card
