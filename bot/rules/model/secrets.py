"""Who may know what. Rules, actions and views all ask here, and none decides for itself.

Players may not know an NPC's numbers, that a hidden NPC exists, or what ails someone before the GM announces it.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Protocol, Self, TypeVar

from bot.rules.model.afflictions import Affliction
from bot.rules.model.character import Character
from bot.rules.model.events import Attacked, Check, Event, Notice, Reckoning, Standing, Throw, WoundChange
from bot.rules.model.wound import Wound
from bot.text import Phrase
from bot.text.secret_phrase import concealed, revealed, secret

Infection = Literal["none", "unannounced", "infected", "gangrene"]
Detail = Literal["whole", "outline", "nothing"]

# Of these, players may not know even that they were done.
SECRET_VERBS = ("plant", "secret check")
OF_BLOWS = ("wound", "fall", "attack")

# What anyone at the table could see of an NPC with their own eyes: whole, or only that it happened.
_PLAIN_TO_SEE = {
    "no injury", "struck by", "stunned", "prone", "unconscious", "woke", "revived", "cleared", "crippled", "severed",
    "amputated", "given back", "announced", "cauterized", "note", "no care", "stable", "struck out", "moved",
    "relocated", "may lift", "added", "removed",
    "joined", "left", "stood", "unstunned", "afflicted", "revealed", "condition", "condition over", "seen",
    "aims", "defends", "no defence", "critical hit", "critical miss", "self hit",
    "unfinished", "knelt", "lay down", "rallied",
}  # fmt: skip
_SEEN_AS = {
    "dead": "seen dead", "mortal": "seen dying", "fading": "seen dying", "bandaged": "seen bandaged",
    "care": "seen in care", "overworked": "seen overworked",
}  # fmt: skip
_CATCHES_THE_EYE = {*_PLAIN_TO_SEE, *_SEEN_AS} - {"no injury"}
POSTURES_IN_SIGHT = ("stunned", "prone", "kneeling")
SOMEONE = Phrase("name-someone")


class Someone(Protocol):
    """A character, or as much of one as a list or the journal keeps."""

    @property
    def name(self) -> str: ...
    @property
    def npc(self) -> bool: ...
    @property
    def hidden(self) -> bool: ...


class Recorded(Protocol):
    """An action, as the journal keeps it."""

    __dataclass_fields__: ClassVar[dict[str, Any]]  # for `replace`
    events: list[Event]
    undid: Self | None

    @property
    def verb(self) -> str: ...
    @property
    def cast(self) -> Mapping[str, Someone]: ...


_Recorded = TypeVar("_Recorded", bound=Recorded)


@dataclass(frozen=True, slots=True)
class Viewer:
    gm: bool

    def sees(self, someone: Someone) -> bool:
        """Whether they may know that this character exists."""
        return self.gm or not someone.hidden

    def knows(self, someone: Someone | None) -> bool:
        """Whether they may see this character's numbers."""
        return self.gm or someone is None or not someone.npc

    def knows_more(self, character: Character) -> bool:
        """Whether they know more of this character than the table does, and so are answered in private."""
        veiled = any(wound.veiled for wound in character.wounds)
        ailing = character.awaiting or veiled or any(each.hidden for each in character.afflictions)
        return self.gm and bool(character.npc or ailing)

    def knows_danger(self, character: Character, kind: str) -> bool:
        """Whether they may be told that passing time could kill this character in this way."""
        return self.knows(character) and (kind != "affliction" or bool(self.afflictions(character)))

    def knows_fate(self, character: Character, record: Recorded) -> bool:
        """Whether the end of a fight may say how they lie. How NPCs fare while time passes is for the GM."""
        long_dead = character.dead and character.id not in record.cast
        return self.sees(character) and (self.knows(character) or record.verb == "fight" or long_dead)

    def knows_cause(self, wound: Wound) -> bool:
        return self.gm or not wound.veiled

    def knows_dice(self, event: Event) -> bool:
        """Whether they may see how a roll was made up."""
        return self.gm or not (isinstance(event, Check | Throw | Reckoning) and event.secret)

    def suspects(self, victim: Character, now: int) -> bool:
        """Whether they may know that something ails this character, if not what."""
        return self.gm or any(has_shown(victim, each, now) for each in victim.afflictions)

    def knows_infections(self, patient: Character) -> bool:
        """Whether they know of all of them, and so may have the odds."""
        return self.gm or not patient.awaiting

    def afflictions(self, character: Character) -> list[Affliction]:
        return [each for each in character.afflictions if self.gm or not each.hidden]

    def infection(self, character: Character, state: Infection) -> Infection:
        return state if self.gm or (self.knows(character) and state != "unannounced") else "none"

    def hears(self, phrase: Phrase, everyone: Iterable[Someone] = ()) -> Phrase:
        """Their side of every secret, with no name of those whom they do not see."""
        if self.gm:
            return revealed(phrase)
        outside = concealed(phrase)
        hidden = {each.name for each in everyone if each.hidden}
        if not hidden:
            return outside
        # What somebody typed is given back as it was, or a guess could be tested.
        return outside.rewritten(lambda value: SOMEONE if value in hidden else value, but="term-quoted")

    def witnessed(self, record: _Recorded, now: Mapping[str, Someone] | None = None) -> _Recorded | None:
        """As much of an action as they may know of, or None. Whoever is hidden `now` counts as hidden then."""
        if self.gm:
            return record
        if record.verb in SECRET_VERBS:
            return None
        cast = {**record.cast, **{key: each for key, each in now.items() if each.hidden}} if now else record.cast
        events = _in_sight(record.events, cast)
        undid = record.undid and self.witnessed(record.undid, cast)
        if undid:
            events = [each for each in events if each.who in undid.cast or not each.who]
        elif record.undid or (record.events and not events):
            return None
        involved = {each.who for each in events} | {each.by for each in events if isinstance(each, Attacked | Check)}
        cast = {key: cast[key] for key in record.cast if key in involved}
        return replace(record, events=events, cast=cast, undid=undid)

    def knows_alone(self, record: Recorded) -> bool:
        """Whether they know of an action that the table does not."""
        return self.gm and is_secret(record)

    def may_reopen(self, record: Recorded, *, undone: bool) -> bool:
        """Settings speak of infection even where there is none, and an undone announcement is a secret again."""
        return self.gm or not (record.verb == "setup" or (undone and record.verb == "announce"))

    def word_for(self, notice: Notice, record: Recorded) -> str | None:
        """What they make of a notice that they witnessed. Of an NPC it is at most what their own eyes would tell."""
        if self.knows(record.cast.get(notice.who)):
            return "unannounced" if self.gm and notice.what == "awaits" else notice.what
        if notice.what == "fp lost" and _is_of_a_blow(notice, record):
            return "seen tiring"
        return notice.what if notice.what in _PLAIN_TO_SEE else _SEEN_AS.get(notice.what)

    def detail(self, event: Event, record: Recorded) -> Detail:
        """How much they see of any other event. An outline has no numbers but a player's own dice."""
        if not self.knows(record.cast.get(event.who)):
            return _from_outside(event, record)
        if isinstance(event, Check) and event.by and not self.knows(record.cast.get(event.by)):
            return "outline"
        if self.knows_dice(event):
            return "whole"
        return "nothing" if isinstance(event, Reckoning) else "outline"


PLAYERS = Viewer(gm=False)  # and so whatever is posted for all to see
GM = Viewer(gm=True)


def guarded(inside: Phrase, outside: Phrase, *whose: Someone | None) -> Phrase:
    """Words that tell of these characters' numbers, and what is said to those who may not know them."""
    return inside if all(map(PLAYERS.knows, whose)) else secret(inside, outside)


def is_secret(record: Recorded) -> bool:
    return PLAYERS.witnessed(record) is None


def rolled_openly(record: Recorded, victims: Mapping[str, Character] | None = None, now: int = 0) -> list[Event]:
    """What players still hear of an affliction begun in secret: their days of rest, and the `victims`' call to roll."""
    if record.verb != "plant":
        return []
    events = [each for each in record.events if each.who and PLAYERS.knows(record.cast[each.who])]
    events = [each for each in events if not (isinstance(each, Notice) and each.what in ("afflicted", "immune"))]
    called = {each.who for each in events if victims and _is_called_at_once(each, victims[each.who], now)}
    rolling = called | _befell(events)
    return [each for each in events if each.who in rolling]


def has_shown(victim: Character, affliction: Affliction, now: int) -> bool:
    """Whether players may know that something is wrong: it is announced, or has called one of them to roll."""
    called = affliction.felt or affliction.next_at <= victim.rolls_until(now)
    return not affliction.hidden or (called and PLAYERS.knows(victim))


def rests_on_a_secret(events: Iterable[Event], everyone: Mapping[str, Character]) -> bool:
    """Whether the rolls that follow these events depend on a number that players may not know."""
    for event in events:
        if isinstance(event, Check | Throw) and event.secret:
            return True
        whose = [event.who, event.by] if isinstance(event, Check) else [event.who] * isinstance(event, Reckoning)
        if not all(PLAYERS.knows(everyone.get(key)) for key in whose if key):
            return True
    return False


def _is_called_at_once(event: Event, victim: Character, now: int) -> bool:
    """By what was just begun. A call to a roll that was owed already would only say that something had been."""
    at_once = any(each.hidden and each.since == each.next_at == now for each in victim.afflictions[-1:])
    return at_once and isinstance(event, Standing) and "affliction" in dict(event.due)


def _from_outside(event: Event, record: Recorded) -> Detail:
    """Of what befalls an NPC: the attack, a player's dice, where it was hit, how it stands and how its healer did."""
    if isinstance(event, Attacked) or (isinstance(event, Throw) and event.open):
        return "whole"
    is_a_hit = isinstance(event, WoundChange) and event.after > event.before and _is_of_a_blow(event, record)
    is_a_skill = isinstance(event, Check) and not (event.own_health or event.day)
    return "outline" if is_a_hit or is_a_skill or isinstance(event, Standing) else "nothing"


def _is_of_a_blow(event: Event, record: Recorded) -> bool:
    return record.verb in OF_BLOWS and not event.day


def _in_sight(events: list[Event], cast: Mapping[str, Someone]) -> list[Event]:
    away = _out_of_sight(events, cast)
    seen = [each for each in events if each.who not in away and not (isinstance(each, Notice) and each.secret)]
    if len(seen) == len(events) and not any(each.hidden for each in cast.values()):
        return events
    # How someone stands is told because something befell them, and would say that something had.
    unmoved = _befell(events) - _befell(seen)
    seen = [_naming_the_seen(each, cast.values()) for each in seen if each.who not in unmoved]
    asides = (isinstance(each, Notice) and not each.who and each.what in ("remark", "passed over") for each in seen)
    return [] if all(asides) else seen


def _out_of_sight(events: list[Event], cast: Mapping[str, Someone]) -> set[str]:
    """Besides the hidden: every NPC while time passes, and between turns those of whom there is nothing to see."""
    hidden = {key for key, each in cast.items() if each.hidden}
    npcs = {key for key, each in cast.items() if each.npc}
    notices = [each for each in events if isinstance(each, Notice)]
    if any(each.what in ("time", "rest", "travel") for each in notices):
        return npcs
    if any(each.what in ("turn", "fight over") for each in notices):
        return hidden | npcs - {each.who for each in notices if each.what in _CATCHES_THE_EYE}
    healers = {each.by for each in events if isinstance(each, Check) and each.by and each.who in hidden}
    return hidden | healers


def _befell(events: list[Event]) -> set[str]:
    return {each.who for each in events if not isinstance(each, Standing)}


def _naming_the_seen(event: Event, cast: Collection[Someone]) -> Event:
    if not isinstance(event, Notice):
        return event
    if event.what == "moved" and any(each.hidden and each.name == event.text for each in cast):
        return replace(event, words=SOMEONE)
    return replace(event, words=event.words and PLAYERS.hears(event.words, cast))
