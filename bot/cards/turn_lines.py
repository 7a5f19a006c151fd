"""What was done in a turn, in a line or two for each deed."""

import re
from collections import Counter
from collections.abc import Container, Iterator

from bot.cards import hit_summary
from bot.cards.event_lines import OUTCOME_EMOJI, attacker_name, line, name
from bot.cards.headline import headline
from bot.cards.health import in_brief
from bot.cards.text import clip, dotted, escape, lined, place
from bot.rules.model.events import TYPED, Attacked, Check, Standing, Throw, WoundChange
from bot.text import say, signed, term
from bot.views.events import News, RollOutcome, Seen, SeenHit, SeenStanding, Story
from bot.views.exchanges import Exchange, exchanges

_LONGEST_LINE = 500
_MOST_THROWS = 4
_WHOLLY, _IN_PART = 1, 2
_USUAL_PLACE = "torso"
_FULL_STOP = re.compile(r"\.(?=\**$)")
_ICONS = {"miss": "💨", "critical miss": "💥", "waiting": "⏳", "defended": "🛡️", "hit": "🩸", "critical hit": "🌟"}
_OF_THE_CLOCK = ("turn", "fight", "time", "rest")
_OF_THE_ATTACK = ("attack", "dodge", "parry", "block")
_NOTES = ("critical hit", "critical miss", "self hit", "seen", "remark")
_UNSAID = ("blast-distance", "blast-fragments-hit")  # the wounds tell enough
_DEEDS = ("aims", "defends", "stood", "knelt", "lay down", "rallied", "unstunned", "woke", "note")
_SEEN_OF_A_FOE = ("stunned", "prone")
_OUT = ("unconscious", "mortal", "dead", "seen dying", "seen dead")
_STATES = (*_SEEN_OF_A_FOE, *_OUT)
_GRAVE = ("crippled", "severed", "bleeder", "gusher", "stump", "fp lost")

AttackKey = tuple[str, int]


def _clause(story: Story, news: News) -> str:
    return _FULL_STOP.sub("", line(story, news))


def _dice(roll: Check | RollOutcome | None) -> str:
    """Nothing of an NPC's roll."""
    if not isinstance(roll, Check):
        return ""
    typed = sum(each.value for each in roll.modifiers if each.name == TYPED)
    flags = {"entered": int(roll.entered), "typed": int(bool(typed))}
    return say("turn-dice", total=roll.total, target=roll.target, modifier=signed(typed), **flags)


def _with_dice(words: str, roll: Check | RollOutcome | None) -> str:
    return f"{words} ({dice})" if (dice := _dice(roll)) else words


def _other_roll(roll: Check | RollOutcome) -> str:
    return _with_dice(f"{OUTCOME_EMOJI[roll.outcome]} {say(term('roll', roll.purpose))}", roll)


def _news(story: Story, events: list[Seen], *, with_states: bool) -> list[str]:
    is_out = any(isinstance(each, News) and each.what in _OUT for each in events)
    told = []
    for news in (each for each in events if isinstance(each, News)):
        if is_out and news.what in _SEEN_OF_A_FOE:
            continue
        if news.what == "bleeding":
            told.append(say("party-flag-bleeding"))
        elif news.what in (*_GRAVE, *_DEEDS) or (with_states and news.what in _STATES):
            told.append(_clause(story, news))
        elif news.outside and news.what in _SEEN_OF_A_FOE:
            told.append(say(term("condition", news.what)))
    return list(dict.fromkeys(told))


def _befell(story: Story, events: list[Seen], who: str, aimed_at: str | None = None) -> list[str]:
    """Their wounds, their rolls and their news and, after their last wound, how they stand."""
    theirs = [each for each in events if each.who == who]
    changes = [each for each in story.events if each.who == who and isinstance(each, WoundChange | SeenHit)]
    is_struck = any(isinstance(each, WoundChange | SeenHit) or _is_stopped(each) for each in theirs)
    places_hit = [each.place for each in theirs if isinstance(each, SeenHit)]
    is_as_aimed = set(places_hit) == {aimed_at}  # which the line has said
    is_last = bool(changes) and any(each is changes[-1] for each in theirs)
    standings = [
        each for each in story.events if is_last and each.who == who and isinstance(each, Standing | SeenStanding)
    ]
    rolls = [each for each in theirs if isinstance(each, Check | RollOutcome) and each.purpose not in _OF_THE_ATTACK]
    return [
        *(_counted(hit_summary.wounds(story, theirs)) if is_struck and not is_as_aimed else ()),
        *(words for each in standings[-1:] for words in in_brief(each)),
        *map(_other_roll, rolls),
        *_news(story, theirs, with_states=not standings),
    ]


def _counted(pieces: list[str]) -> list[str]:
    return [piece if count == 1 else f"{piece} ×{count}" for piece, count in Counter(pieces).items()]


def _is_stopped(event: Seen) -> bool:
    return isinstance(event, News) and event.what == "no injury"


def _notes(story: Story, events: list[Seen], subject: str = "") -> list[str]:
    notes = []
    for news in (each for each in events if isinstance(each, News) and each.what in _NOTES):
        is_a_detail = (news.what == "remark" and news.who) or getattr(news.text, "id", None) in _UNSAID
        if not is_a_detail:
            whose = f"{name(story, news.who)}: " if news.who not in ("", subject) else ""
            notes.append(whose + line(story, news))
    return [" ".join(dict.fromkeys(notes))] if notes else []


def _everyone(story: Story, events: list[Seen], but: str = "") -> Iterator[str]:
    for who in dict.fromkeys(each.who for each in events if each.who not in ("", but)):
        if pieces := _befell(story, events, who):
            yield dotted([f"**{name(story, who)}**", *pieces])


def _opening(story: Story, exchange: Exchange) -> str:
    attack = exchange.attack
    means = [escape(clip(attack.weapon or "", 40))]
    means += [say(place(attack.place))] * (attack.place != _USUAL_PLACE)
    means += [say(term("manoeuvre", attack.manoeuvre))] * (attack.manoeuvre != "attack")
    means += [say("attack-count", count=attack.count)] * (attack.count > 1)
    heading = f"**{attacker_name(story, attack)}** → **{name(story, attack.who)}**"
    return _with_dice(dotted([heading, ", ".join(filter(None, means))]), exchange.roll("attack"))


def _defence(story: Story, exchange: Exchange) -> list[str]:
    if roll := exchange.defence:
        retreat = isinstance(roll, Check) and any(each.name.id == "attack-retreat" for each in roll.modifiers)
        held = _IN_PART if exchange.attack.hits else _WHOLLY
        words = say(
            "turn-defence", kind=roll.purpose, held=held * roll.outcome.endswith("success"), retreat=int(retreat)
        )
        return [_with_dice(words, roll)]
    return [_clause(story, each) for each in exchange.events if isinstance(each, News) and each.what == "no defence"]


def _damage(exchange: Exchange) -> list[str]:
    throws = [each for each in exchange.events if isinstance(each, Throw) and each.who == exchange.attack.who]
    rolled = tuple(each.total + each.adds for each in throws if each.purpose == "damage")
    return [say("turn-damage", rolled=rolled)] if 0 < len(rolled) <= _MOST_THROWS else []


def _outcome(story: Story, exchange: Exchange, events: list[Seen]) -> list[str]:
    attack = exchange.attack
    if attack.result in ("miss", "critical miss"):
        return [say("turn-miss")]
    if attack.result == "waiting":
        return [say("turn-waiting", hits=attack.hits)]
    burst = [say("turn-hits", hits=attack.hits)] * (attack.hits > 1)
    return [*_defence(story, exchange), *burst, *_damage(exchange), *_befell(story, events, attack.who, attack.place)]


def _shares(story: Story) -> list[tuple[Exchange, list[Seen]]]:
    """The rolls that the bot made after a mob's last attack go with the last blow on each victim."""
    found = exchanges(story)
    if not found:
        return []
    shares = [list(each.events) for each in found[:-1]] + [[]]
    struck = {each.attack.who: index for index, each in enumerate(found) if each.attack.result.endswith("hit")}
    struck |= {each.who: -1 for each in found[-1].events if isinstance(each, WoundChange | SeenHit)}
    for event in found[-1].events:
        shares[struck.get(event.who, -1)].append(event)
    return list(zip(found, shares, strict=True))


def _key(attack: Attacked) -> AttackKey:
    return attack.who, attack.number


class _Attacks:
    """An attack that waited is told in one line with the defence against it."""

    def __init__(self, stories: list[Story]) -> None:
        every = [(story, *share) for story in stories for share in _shares(story)]
        self._resumed = {_key(each[1].attack): each for each in every if each[1].attack.resumed}
        self._told: set[AttackKey] = set()

    def lines(self, story: Story, about: Container[str] | None, waiting: bool) -> Iterator[str]:
        for exchange, events in _shares(story):
            key = _key(exchange.attack)
            if key in self._told or (about is not None and exchange.attack.who not in about):
                continue
            self._told.add(key)
            opening = _opening(story, exchange)
            waited = exchange.attack.result == "waiting" and key in self._resumed
            is_a_miss = about is not None and exchange.attack.result.endswith("miss")
            if is_a_miss or (exchange.attack.result == "waiting" and not (waited or waiting)):
                continue
            notes = _notes(story, events, key[0]) if waited else []
            yield self._line(opening, notes, *(self._resumed[key] if waited else (story, exchange, events)))

    def _line(self, opening: str, notes: list[str], story: Story, exchange: Exchange, events: list[Seen]) -> str:
        attack = exchange.attack
        first = f"{_ICONS[attack.result]} {dotted([opening, *_outcome(story, exchange, events)])}"
        more = [*notes, *_notes(story, events, attack.who), *_everyone(story, events, but=attack.who)]
        return lined(clip(each, _LONGEST_LINE) for each in [first, *(f"↳ {each}" for each in more)])


def _before_any_attack(story: Story) -> list[Seen]:
    first = next((index for index, each in enumerate(story.events) if isinstance(each, Attacked)), len(story.events))
    return story.events[:first]


def _deed(story: Story) -> list[str]:
    """Whatever was no attack."""
    if story.undid:
        return [f"↩️ {headline(story)}"]
    if story.verb in _OF_THE_CLOCK:  # only its overdue defences belong here
        return []
    events = _before_any_attack(story)
    if story.verb not in ("attack", "wound", "fall", "roll", "stand"):
        return [headline(story)]
    blows = dict.fromkeys(line(story, each) for each in events if isinstance(each, News) and each.what == "struck by")
    told = [*blows, *_everyone(story, events), *_notes(story, events)]
    return [clip(each, _LONGEST_LINE) for each in told] or [headline(story)] * (len(events) == len(story.events))


def deeds(
    stories: list[Story], later: list[Story], about: Container[str] | None = None, *, waiting: bool = True
) -> list[str]:
    """`later` stories only finish the attacks of the others. `about` keeps only those that reached them."""
    attacks = _Attacks([*stories, *later])
    return [each for story in stories for each in [*_deed(story), *attacks.lines(story, about, waiting)]]


def latest(lines: list[str], room: int) -> str:
    """As many of the last lines as there is room for."""
    for start in range(len(lines)):
        if len(text := lined(lines[start:])) <= room - 60:
            return lined([say("turn-earlier", count=start) if start else "", text])
    return clip(lined(lines[-1:]), max(1, room))
