"""The engine's results, as cards."""

from bot.cards import campaign, fight
from bot.cards.card import WARNING, Card, paginate
from bot.cards.event_lines import line, name
from bot.cards.headline import about
from bot.cards.report import report
from bot.cards.text import clip, dotted, duration, escape, game_time, lined, told
from bot.cards.turn_change import opening
from bot.cards.wounds import infection_gauge, wound_title
from bot.rules.model.events import Attacked
from bot.text import Phrase, keyed, listed, say
from bot.views.answers import QuestionView, Report
from bot.views.events import News, Story
from bot.views.gm_news import Whisper
from bot.views.mentions import Mentions
from bot.views.next_rolls import NextRollToLive
from bot.views.refusals import RefusalView, TableCall

_GAUGES = 3
_MENTIONS = 50


def plain(words: Phrase) -> Card:
    return Card(text=clip(told(words), 4000), colour=WARNING, private=True)


def refused(view: RefusalView) -> Card:
    card = plain(view.words)
    card.offer(view.offers)
    return card


def mention(card: Card, every: list[Mentions]) -> None:
    """Nobody is mentioned twice."""
    for each in every:
        users = [user for user in dict.fromkeys(each.users) if user not in card.users][:_MENTIONS]
        roles = [each.role] if each.role else []
        mentions = [*(f"<@{user}>" for user in users), *(f"<@&{role}>" for role in roles)]
        if each.users and not mentions:
            continue
        card.users += users
        card.roles += roles
        words = told(each.words)
        call = say("answer-mention", mentions=" ".join(mentions), words=words) if mentions else words
        card.call = lined([card.call, call])


def called(view: TableCall) -> Card:
    card = Card(
        say("card-waits-for-gm" if view.of_the_gm else "card-rolls-first", name=escape(view.name)), colour=WARNING
    )
    card.offer(view.offers)
    mention(card, [view.mentions])
    return card


def asked(view: QuestionView) -> Card:
    card = Card(told(view.title), clip(told(view.text), 3000), WARNING, private=view.private)
    card.offer(view.offers)
    if view.about:
        card.text = f"{say('answer-takes-back', action=about(view.about))} {card.text}"
    if isinstance(view.export, Phrase):
        card.text += f" {told(view.export)}"
    elif view.export:
        card.file = campaign.export_file(view.export)
        card.text += f" {say('answer-save-export')}"
    if not view.private:
        card.footer = say(keyed("answer-decider", view.decider))
    mention(card, view.mentions)
    return card


def _gauges(view: Report) -> list[tuple[str, str]]:
    fields = []
    for whose, wound in view.infections[:_GAUGES]:
        lead = f"{escape(clip(whose, 30))}: " if whose else ""
        fields.append((f"🦠 {lead}{wound_title(wound)}", infection_gauge(wound)))
    if len(view.infections) > _GAUGES:
        fields.append((say("answer-more-infections", count=len(view.infections) - _GAUGES), say("answer-see-status")))
    return fields


def _next_roll_to_live(view: NextRollToLive) -> str:
    if view.next is None:
        return say(keyed("answer-watch", view.state), name=escape(view.name))
    kind, seconds = view.next
    return say(keyed("answer-watch", kind), name=escape(view.name), time=duration(seconds))


def _story(view: Report) -> Card:
    if view.turn or (view.aftermath and any(isinstance(each, Attacked) for each in view.story.events)):
        return opening(view.story, view.key, view.turn)
    return report(view.story, view.key)


def done(view: Report) -> Card:
    card = _story(view)
    card.private = view.private
    if view.clock is not None:
        card.footer = dotted([card.footer, say("answer-of-the-campaign", time=game_time(view.clock))])
    if view.rules:
        card.fields += campaign.brief_fields(view.rules) if view.rules_changed else campaign.settings_fields(view.rules)
    if view.story.verb == "import" and view.story.partial:
        card.text = lined([card.text, say("character-check-import")])
    if view.newcomers:
        card.fields.append((say("welcome-next"), say("welcome-then-text")))
    for kind, names in view.dangers.items():
        card.fields.append((say(keyed("answer-danger", kind)), clip(told(listed(names)), 200)))
    if view.rolls_to_live:
        card.fields.append((say("answer-watch"), fight.fitted(list(map(_next_roll_to_live, view.rolls_to_live)))))
    card.fields += _gauges(view)
    if view.turn:
        card.fields = []
        if view.story.undid:
            card.text = lined([say("fight-back-to", turn=fight.title(view.turn)), card.text])
        fight.show_turn(card, view.turn)
    if view.aftermath:
        card.fields = []  # its list of the hurt has all that they said
        fight.show_aftermath(card, view.aftermath)
    card.offer(view.offers)
    card.offer_menus(view.menus)
    card.menus_last = True
    mention(card, view.mentions)
    return card


def _whispered(story: Story, news: News) -> str:
    if news.what == "remark":
        return say("answer-remark", name=name(story, news.who), news=line(story, news))
    return say("answer-news", name=name(story, news.who), day=news.day or 0, news=line(story, news))


def whisper(view: Whisper) -> Card:
    story = view.story
    card = Card(say("answer-behind-the-screen"), colour=WARNING, private=True)
    pages = paginate([_whispered(story, each) for each in view.news])
    more = say("answer-more-traits") if story.verb == "character" else say("answer-more-news")
    card.text = lined([pages[0], more * (len(pages) > 1)])
    card.offer(view.offers)
    return card


def numbers(view: Report) -> Card:
    card = done(view)
    card.topic = dotted([card.topic, say("answer-behind-the-screen")])
    return card
