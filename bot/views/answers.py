"""How the engine answered, as its readers may know it."""

from dataclasses import dataclass, field, replace

from bot.engine import access
from bot.engine.context import Context
from bot.engine.questions import Question
from bot.engine.results import Asked, Done
from bot.rules import Character, Refusal
from bot.rules.model.events import Attacked, Check, Edit, Notice, Standing
from bot.rules.model.secrets import PLAYERS, is_secret
from bot.rules.timeline import clock, due
from bot.state.documents import Damaged
from bot.state.journal import Record
from bot.state.listings import Listing
from bot.text import Phrase
from bot.views import (
    afflictions,
    aftermath,
    campaign,
    defence_call,
    fight,
    mishaps,
    next_rolls,
    next_steps,
    next_time,
    setup,
    wounds,
)
from bot.views.aftermath import Aftermath
from bot.views.buttons import Menu, Offer, offer
from bot.views.campaign import Exported, Rules
from bot.views.events import Story, tell
from bot.views.fight import Turn
from bot.views.import_doubts import doubts_an_npc
from bot.views.mentions import Mentions, mentioned_by, the_gm, whose_turn
from bot.views.next_rolls import NextRollToLive
from bot.views.turn_log import moves_the_turn
from bot.views.wounds import WoundView

_OF_DAYS = ("time", "rest", "heal", "announce", "overrule")  # cards whose roll buttons take in the days owed
_OF_CARE = ("bandage", "firstaid", "surgery", "roll")  # these cards, and those of days, offer to let time pass
_OF_A_FIGHT = (
    "attack",
    "afflict", "fatigue", "turn", "muster", "stand", "wound", "fall", "roll", "check", "undo", "character", "adjust",
)  # fmt: skip
_OF_THE_FALLEN = ("roll", "heal", "surgery", "firstaid")  # cards that say when the next roll to live or wake comes
_MOST_OFFERS = 21  # which leaves room for the pages, the numbers and Undo
_TO_TREAT = 10


@dataclass(frozen=True, slots=True)
class QuestionView:
    title: Phrase
    text: Phrase
    about: Story | None
    decider: str  # patient, medic or gm
    offers: list[Offer]
    mentions: list[Mentions]
    export: Exported | Phrase | None  # or why there is none
    private: bool


@dataclass(slots=True)
class Report:
    """What an action did, with how things now stand."""

    story: Story
    key: str
    offers: list[Offer]
    mentions: list[Mentions]
    private: bool
    clock: int | None = None
    dangers: dict[str, list[str]] = field(default_factory=dict)  # names, by kind
    infections: list[tuple[str | None, WoundView]] = field(default_factory=list)  # with a name, if several are told of
    rolls_to_live: list[NextRollToLive] = field(default_factory=list)
    rules: Rules | None = None
    rules_changed: bool = False
    newcomers: bool = False  # a character has joined a table that has yet to play
    turn: Turn | None = None  # if one has just begun
    aftermath: Aftermath | None = None
    menus: list[Menu] = field(default_factory=list)
    takes_results: bool = False  # those of its buttons land in it


async def _export_first(ctx: Context) -> Exported | Phrase:
    try:
        if ctx.copy.snapshot is not ctx.copy.stored:
            raise Damaged
        return await campaign.export(ctx)
    except Damaged:
        return Phrase("answer-too-damaged")
    except Refusal as refusal:
        return refusal.phrase


def _is_about_a_secret(question: Question, everyone: list[Listing]) -> bool:
    if question.about:
        return is_secret(question.about)
    return any(PLAYERS.hears(words, everyone) != PLAYERS.hears(words) for words in (question.title, question.text))


async def question_view(result: Asked, owner: int | None) -> QuestionView:
    ctx = result.ctx
    question = result.question
    key = ctx.request.key
    everyone = access.everyone(ctx)
    private = question.private or (ctx.reader.gm and _is_about_a_secret(question, everyone))
    viewer = ctx.reader if private else PLAYERS
    offers = [offer(ctx, Phrase("offer-confirm"), "confirm", key, style="danger")]
    if question.alternative:
        offers.insert(0, offer(ctx, question.alternative.label, "instead", key, style="primary"))
    offers.append(offer(ctx, Phrase("offer-cancel"), "cancel", key))
    for each in question.to_treat[:_TO_TREAT]:
        offers += next_steps.before_time_passes(ctx, ctx.roster[each])[:2]
    mentions = []
    if question.decider not in (None, ctx.caller.user):
        mentions = [Mentions(Phrase("answer-your-decision"), [question.decider or 0])]
    elif not question.decider and not ctx.gm:
        mentions = [the_gm(ctx, owner, Phrase("answer-needs-gm"))]
    return QuestionView(
        viewer.hears(question.title, everyone),
        viewer.hears(question.text, everyone),
        tell(question.about, viewer) if question.about else None,
        question.role if question.decider else "gm",
        offers,
        [] if private else mentions,
        await _export_first(ctx) if question.with_export else None,
        private,
    )


def _left_in_need(ctx: Context, standings: list[tuple[Character, Standing]]) -> list[tuple[Character, Standing]]:
    """Those to whom nothing happened in that time, and who still need a medic, or to wake."""
    told_of = {character.id for character, _ in standings}
    others = [each for each in ctx.copy.party() if each.id not in told_of and not each.dead]
    needy = [each for each in others if each.unconscious or next_time.in_danger(ctx, each) or _may_retry(each)]
    return [(each, due.standing(ctx.play, each)) for each in needy]


def _may_retry(patient: Character) -> bool:
    return any(wound.treat_again for wound in patient.wounds)


def _next_steps(result: Done, standings: list[tuple[Character, Standing]]) -> list[Offer]:
    ctx = result.ctx
    record = result.record
    resting = record.verb in _OF_DAYS
    onward = resting or record.verb in _OF_CARE
    if standings and record.verb not in ("time", "rest") and (len(standings) == 1 or record.verb in ("cast", "psi")):
        patient = next((event.who for event in record.events if isinstance(event, Check)), None)
        offers = next_steps.for_one(ctx, *max(standings, key=lambda pair: pair[0].id == patient), resting, onward)
    elif record.verb in ("time", "rest"):
        offers = next_steps.for_several(ctx, standings + _left_in_need(ctx, standings), resting, onward)
    else:
        offers = next_steps.for_several(ctx, standings, resting, onward)
    if not offers and not onward and record.verb in ("wound", "fall"):  # there is nothing to roll, or to treat
        offers = next_time.next_time(ctx, [each for each, _ in standings if not each.npc and not each.dead], [])
    offers += next_steps.after_a_correction(ctx, record)
    offers += mishaps.offers(ctx, record)
    offers += afflictions.after(ctx, record)[: max(0, _MOST_OFFERS - len(offers))]
    if ctx.campaign.fight and record.tells_of("added"):
        return offers + _to_reinforce(ctx, record)
    if ctx.campaign.fight and record.verb in _OF_A_FIGHT and not _is_an_aside(ctx, record):
        return _with_the_turn(ctx, record, offers)
    if any(clock.awaits_the_end_of_a_fight(character) for character, _ in standings):
        offers.append(offer(ctx, Phrase("offer-peace"), "peace"))
    return offers


def _after_a_fight(result: Done, standings: list[tuple[Character, Standing]], over: Aftermath) -> list[Offer]:
    """Where time ended it, the steps that follow that time come first."""
    if result.record.verb == "fight":
        return list(over.offers)
    closing = [each for each in over.offers if each.verb in ("winded", "clear")]
    return _next_steps(result, standings)[: _MOST_OFFERS - len(closing)] + closing


def _is_an_aside(ctx: Context, record: Record) -> bool:
    """A roll by someone whose turn it is not. The turn's buttons are other people's."""
    attackers = {each.by for each in record.events if isinstance(each, Attacked)}
    rollers = {*record.cast, *(record.named or ())} - attackers
    return record.verb in ("roll", "check") and not any(
        ctx.play.acting(ctx.roster[key]) for key in rollers if key in ctx.roster
    )


def _to_reinforce(ctx: Context, record: Record) -> list[Offer]:
    added = [each.who for each in record.events if isinstance(each, Notice) and each.what == "added"]
    return [offer(ctx, Phrase("menu-switch-muster", on=1), "reinforce", added[0], len(added), style="primary")]


def _with_the_turn(ctx: Context, record: Record, offers: list[Offer]) -> list[Offer]:
    """The turn's own buttons come last, so that the one that ends it is always in the same place."""
    if moves_the_turn(record):
        offers = fight.others_rolls(ctx)
    turn = fight.offers(ctx)
    if not moves_the_turn(record):  # a defence's label does not say whose it is
        turn = [each for each in turn if each.verb != "defend" or each.args[0] in record.cast]
    taken = {(each.verb, each.args) for each in turn}
    return [each for each in offers if (each.verb, each.args) not in taken][: _MOST_OFFERS - len(turn)] + turn


def _with_defences(ctx: Context, waiting: list[Character], offers: list[Offer]) -> tuple[list[Offer], list[Menu]]:
    """They take the place of the defenders' Roll, and of every button that would not be answered in this card."""
    keys = {each.id for each in waiting}
    rest = [
        each
        for each in offers
        if each.verb in ("roll", "due", "stray", "fumble", "next") and keys.isdisjoint(each.args)
    ][-6:]
    groups, menus = defence_call.everyones_choices(ctx, waiting, _MOST_OFFERS - len(rest))
    return [each for group in groups for each in group] + rest, menus


def _draining(ctx: Context) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {"bleeding": [], "fluid": []}
    for character in ctx.copy.party():
        if kind := next((kind for kind in due.dangers(ctx.play, character) if kind in names), None):
            names[kind].append(character.name)
    return {kind: victims for kind, victims in names.items() if victims}


def _infections(ctx: Context, characters: list[Character]) -> list[tuple[str | None, WoundView]]:
    return [
        (each.name if len(characters) > 1 else None, wounds.in_full(ctx.play, each, wound, PLAYERS))
        for each in characters
        if PLAYERS.knows(each) and not each.dead
        for wound in each.wounds
        if wound.infection == "infected"
    ]


def report(result: Done, owner: int | None) -> Report:
    """For all to see, unless players may not know that it happened."""
    ctx = result.ctx
    public = None if ctx.reader.gm and doubts_an_npc(result.record) else PLAYERS.witnessed(result.record)
    viewer = PLAYERS if public else ctx.reader
    record = public or viewer.witnessed(result.record) or Record("aside")
    over = aftermath.aftermath(ctx, result.record) if record.tells_of("fight over") else None
    result = replace(result, record=record)
    key = ctx.request.key
    standings = [(ctx.roster[each.who], each) for each in record.events if isinstance(each, Standing)]
    story = tell(record, viewer)
    offers = _after_a_fight(result, standings, over) if over else _next_steps(result, standings)
    waiting = [] if over or moves_the_turn(record) else defence_call.defenders(ctx, record)
    offers, menus = _with_defences(ctx, waiting, offers) if waiting else (offers, [])
    if story.partial and record.verb != "undo":
        offers.append(Offer(Phrase("offer-numbers"), "numbers", (key,)))
    if record.verb not in ("undo", "privacy") and not record.tells_of("campaign deleted"):
        offers.append(Offer(Phrase("offer-undo"), "undo", (key,)))
    mentions = mentioned_by(result, standings, owner) if public else []
    view = Report(story, key, offers, mentions, private=record.verb == "privacy" or not public)
    view.aftermath = over
    view.menus = menus
    view.takes_results = bool(waiting) or (ctx.campaign.fight is not None and moves_the_turn(record))
    if ctx.campaign.fight and moves_the_turn(record):
        view.turn = fight.turn(ctx)
        view.mentions[:0] = whose_turn(ctx, view.turn, owner)
    if record.verb in ("time", "rest"):
        view.clock = ctx.campaign.clock
        view.dangers = _draining(ctx)
        view.rolls_to_live = [next_rolls.next_roll_to_live(ctx, each) for each in next_rolls.fallen(ctx.copy.party())]
    elif record.verb == "setup":
        view.rules = campaign.rules(ctx)
        view.rules_changed = any(isinstance(event, Edit) for event in record.events)
    elif record.verb in ("character", "import"):
        view.newcomers = record.tells_of("added") and setup.has_yet_to_play(ctx)
    elif record.verb in ("heal", "roll", "announce", "surgery"):
        view.infections = _infections(ctx, [character for character, _ in standings])
    if record.verb in _OF_THE_FALLEN and not ctx.campaign.fight:
        rolls_to_live = [
            next_rolls.next_roll_to_live(ctx, each)
            for each in next_rolls.fallen(character for character, _ in standings)
        ]
        view.rolls_to_live = [each for each in rolls_to_live if each.next]
    return view
