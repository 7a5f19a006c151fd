"""What the GM is told of an action, apart from the table."""

from dataclasses import dataclass

from bot.engine.results import Asked, Done
from bot.rules.model.events import Notice, Standing
from bot.rules.model.secrets import GM, PLAYERS, is_secret, rolled_openly
from bot.rules.timeline import due
from bot.state.journal import Record
from bot.text import Phrase
from bot.views import next_steps
from bot.views.answers import Report
from bot.views.buttons import Offer, offer, short
from bot.views.events import News, Story, tell

_OF_NO_NUMBERS = ("undo", "character", "import")
_OF_A_SHEET = ("trait-no-effect", "character-import-again", "block-left-out")
_WHISPERED = ("infected", "gangrene", "cured", "dead")


@dataclass(frozen=True, slots=True)
class Whisper:
    story: Story
    news: list[News]
    offers: list[Offer]


def _is_for_the_gm(record: Record, event: Notice | News) -> bool:
    if event.what in ("awaits", "unannounced"):
        return True
    if PLAYERS.knows(record.cast.get(event.who)):
        return False
    if event.what == "unfinished":
        return record.verb in ("time", "rest")
    if event.what == "remark":
        words = event.words if isinstance(event, Notice) else event.text
        return isinstance(words, Phrase) and words.id in _OF_A_SHEET and not is_secret(record)
    return event.what in _WHISPERED and bool(event.day)


def has_news(record: Record) -> bool:
    return any(_is_for_the_gm(record, event) for event in record.events if isinstance(event, Notice))


def whisper(result: Done) -> Whisper:
    """What only the GM is told: a new infection, how an NPC's is going, and an NPC's traits that do nothing."""
    ctx = result.ctx
    record = result.record
    story = tell(record, GM)
    news = [event for event in story.events if isinstance(event, News) and _is_for_the_gm(record, event)]
    if record.verb == "character":
        return Whisper(story, news, [])
    offers = [Offer(Phrase("offer-every-roll"), "numbers", (ctx.request.key,))]
    for character in [ctx.roster[key] for key in dict.fromkeys(each.who for each in news)][:10]:
        offers += next_steps.for_the_gm(ctx, character, named=True)
        if character.npc and due.days_owed(character):
            label = Phrase("offer-whose", label=Phrase("offer-roll-on"), name=short(character.name, 60))
            offers.append(offer(ctx, label, "heal", character.id, style="primary"))
    return Whisper(story, news, offers[:25])


def concerns_an_npc(result: Done) -> bool:
    return not all(map(PLAYERS.knows, result.record.cast.values()))


def warning(result: Asked) -> Phrase | None:
    """The whole of a warning of which the table was told only a part."""
    question = result.question
    whole = GM.hears(question.text)
    return whole if question.dangers and not question.private and whole != PLAYERS.hears(question.text) else None


def for_the_table(result: Done) -> Done | None:
    """The part of a secret action that is posted for all."""
    events = rolled_openly(result.record, result.ctx.roster, result.ctx.play.now)
    return Done(result.ctx, Record("roll", result.record.cast, events)) if events else None


def sends_numbers(result: Done) -> bool:
    """Whether the GM needs more than the public card: they have asked to, or it has no button for what it left out."""
    record = result.record
    public = PLAYERS.witnessed(record)
    if public is None or record.verb in _OF_NO_NUMBERS:
        return False
    standings = [record.cast[each.who] for each in record.events if isinstance(each, Standing)]
    if result.ctx.campaign.settings.npc_numbers != "press" and not all(map(PLAYERS.knows, standings)):
        return True
    return len(public.events) < len(record.events) and record.verb != "turn" and not has_news(record)


def numbers(result: Done) -> Report:
    return Report(tell(result.record, GM), result.ctx.request.key, [], [], private=True)
