"""A turn's card and a call to defend, drawn again from the journal each time that a result lands in them."""

from dataclasses import dataclass

from bot.engine.context import Context
from bot.engine.results import Done
from bot.rules import Character, Refusal
from bot.rules.model.events import Attacked, Standing
from bot.rules.model.secrets import PLAYERS, is_secret
from bot.rules.timeline import due
from bot.state.journal import Record
from bot.text import Phrase
from bot.views import answers, defence_call, fight, next_steps, turn_log
from bot.views.buttons import Menu, Offer, offer
from bot.views.defence_call import DueToRoll
from bot.views.events import Story, tell
from bot.views.fight import Turn
from bot.views.mentions import Mentions, whose_turn
from bot.views.turn_log import Log, Logged

_OF_A_TURN = ("attack", "wound", "fall", "roll", "stand", "check", "afflict", "fatigue", "adjust", "muster")
_OWN_BUTTONS = ("roll", "due", "defend", "numbers", "undo")  # these cards decide for themselves which to have
_BUTTONS = 25
_ROWS = 5
_EXTRAS = 4


@dataclass(frozen=True, slots=True)
class TurnCard:
    opening: Story
    key: str  # of the opening
    stories: list[Story]
    later: list[Story]  # in which its attacks may have been defended against
    due_to_roll: list[DueToRoll]
    turn: Turn | None  # unless it is over
    offers: list[Offer]
    mentions: list[Mentions]


@dataclass(frozen=True, slots=True)
class DefenceCall:
    """To the players who must defend, or roll."""

    stories: list[Story]
    about: set[str] | None  # the ids of those whose news it tells, unless that is everyone
    due_to_roll: list[DueToRoll]
    offers: list[Offer]
    rows: list[int]
    menus: list[Menu]
    mentions: list[Mentions]


@dataclass(frozen=True, slots=True)
class Receipt:
    """What a private panel becomes, once it has been acted on."""

    story: Story
    offers: list[Offer]


def _is_told(logged: Logged) -> bool:
    return logged.record.verb in _OF_A_TURN and not logged.undone and not is_secret(logged.record)


def can_land(result: Done) -> bool:
    """A new turn has a card of its own, and so has the end of a fight."""
    record = result.record
    if turn_log.moves_the_turn(record) or record.tells_of("fight over") or is_secret(record):
        return False
    return (record.undid or record).verb in _OF_A_TURN


def _attacks(record: Record) -> set[tuple[str, int]]:
    return {(each.who, each.number) for each in record.events if isinstance(each, Attacked)}


def outdates_cards(result: Done) -> bool:
    """Whether it bears on a turn card or a call, when it was typed or was pressed on some other card."""
    record = result.record.undid or result.record
    return not is_secret(result.record) and (bool(_attacks(record)) or record.verb in ("roll", "stand"))


def _called(ctx: Context, record: Record) -> list[Character]:
    """The players' characters whom it attacked, or left with a roll to make."""
    owing = [each.who for each in record.events if isinstance(each, Standing) and each.due]
    keys = dict.fromkeys([*(each.id for each in defence_call.attacked(ctx, record)), *owing])
    return [each for key in keys if (each := ctx.roster.get(key)) and not each.npc]


def _answers(logged: Logged, first: Logged) -> bool:
    """Whether it holds a defence against one of those attacks, or a roll by one of their victims."""
    if _attacks(logged.record) & _attacks(first.record):
        return True
    victims = {each.who for each in first.record.events if isinstance(each, Standing)}
    return logged.record.verb == "roll" and not victims.isdisjoint(logged.record.cast)


def _entries(log: Log) -> list[Logged]:
    """Those that belong on the card, the undone among them."""
    if log.is_a_turn:
        return log.during
    return [each for each in (*log.during, *log.later) if _answers(each, log.first)]


def has_a_place_for(log: Log, result: Done) -> bool:
    undone = result.ctx.journal.undoes
    key = undone.key if undone else result.ctx.request.key
    return any(each.key == key for each in _entries(log))


def _stories(entries: list[Logged]) -> list[Story]:
    return [tell(each.record, PLAYERS) for each in entries if _is_told(each)]


def _just_undone(log: Log) -> list[Story]:
    newest = [*log.during, *log.later][-1:]
    return [tell(each.record, PLAYERS) for each in newest if each.record.undid and not is_secret(each.record)]


def _extras(result: Done, taken: list[Offer]) -> list[Offer]:
    """What the result's own card would have offered besides, such as the wording of a scar."""
    ctx = result.ctx
    usual = {(each.verb, each.args) for each in [*taken, *(fight.offers(ctx) if ctx.campaign.fight else ())]}
    offers = answers.report(result, None).offers
    return [each for each in offers if each.verb not in _OWN_BUTTONS and (each.verb, each.args) not in usual][:_EXTRAS]


def _to_look_back(first: Logged, told: list[Logged]) -> list[Offer]:
    offers = [Offer(Phrase("blast-arithmetic"), "sums", (turn_log.tag(first.key), 0))] if told else []
    latest = [first, *told][-1]
    return offers if latest.record.undid else [*offers, Offer(Phrase("offer-undo"), "undo", (latest.key,))]


def turn_card(ctx: Context, log: Log, result: Done) -> TurnCard:
    told = list(filter(_is_told, log.during))
    opening = tell(log.first.record, PLAYERS)
    stories = _stories(told)
    looks = _to_look_back(log.first, told)
    if log.later or not ctx.campaign.fight:
        later = [tell(each.record, PLAYERS) for each in log.later if _attacks(each.record) and not each.undone]
        return TurnCard(opening, log.first.key, stories, later, [], None, looks[: bool(told)], [])
    turn = fight.turn(ctx)
    own = fight.offers(ctx)
    hurt = {each.id: each for logged in told for each in _called(ctx, logged.record) if not ctx.play.acting(each)}
    others = [*fight.others_rolls(ctx), *_extras(result, own)]
    offers = [*others[: max(0, _BUTTONS - len(own) - len(looks) - 2)], *own, *looks]
    due_to_roll = defence_call.due_to_roll(ctx, list(hurt.values()))
    mentions = whose_turn(ctx, turn, None)
    return TurnCard(opening, log.first.key, stories + _just_undone(log), [], due_to_roll, turn, offers, mentions)


def _besides_defences(ctx: Context, owing: list[Character], extras: list[Offer], is_over: bool) -> list[Offer]:
    rest = [
        step
        for each in owing
        if not each.incoming
        for step in next_steps.rolls(ctx, each, due.standing(ctx.play, each), resting=False, named=True)
    ]
    rest = rest[:8] + extras
    if len(owing) > 1:
        rest.append(offer(ctx, Phrase("turn-offer-everyone"), "due"))
    if not any(each.incoming for each in owing) and not is_over and ctx.campaign.fight:
        rest += [each for each in fight.offers(ctx) if each.verb in ("next", "peace")]
    return rest


def call(ctx: Context, log: Log, result: Done, mentions: list[Mentions], *, alone: bool = False) -> DefenceCall:
    """One that stands `alone` began as the reply to a command, and has no turn card to tell of the others."""
    called = _called(ctx, log.first.record)
    told = [log.first, *(each for each in _entries(log) if not each.undone and not is_secret(each.record))]
    owing = [each for each in called if due.owed(ctx.play, each)]
    rest = _besides_defences(ctx, owing, _extras(result, []), bool(log.later))
    rest += _to_look_back(log.first, told) if alone else []
    groups, menus = defence_call.everyones_choices(ctx, [each for each in owing if each.incoming], _BUTTONS - len(rest))
    offers, rows = defence_call.in_rows(groups, rest, _ROWS - len(menus))
    return DefenceCall(
        [tell(each.record, PLAYERS) for each in told] + _just_undone(log),
        None if alone else {each.id for each in called},
        defence_call.due_to_roll(ctx, called),
        offers,
        rows,
        menus,
        mentions,
    )


def new_call(result: Done, owner: int | None) -> DefenceCall | None:
    """Only if somebody must act, and would not otherwise know it."""
    ctx = result.ctx
    mentions = answers.report(result, owner).mentions
    if result.record.undid or not mentions:
        return None
    return call(ctx, Log(Logged(ctx.request.key, result.record, False), [], []), result, mentions)


def receipt(result: Done) -> Receipt:
    ctx = result.ctx
    return Receipt(tell(result.record, ctx.reader), fight.offers(ctx) if ctx.campaign.fight else [])


async def sums(ctx: Context, tag: str) -> list[Story]:
    """All that a card tells of, in full and as the caller may know it."""
    log = await turn_log.read(ctx, tag)
    if log is None:
        raise Refusal("turn-in-history")
    told = list(filter(_is_told, [log.first, *_entries(log)]))
    attacks = set().union(*(_attacks(each.record) for each in told))
    late = [each for each in log.later if log.is_a_turn and not each.undone and _attacks(each.record) & attacks]
    return [tell(each.record, ctx.viewer) for each in (*told, *late)]
