"""What follows every action: the bot makes the rolls that are left to it, and the events become a record."""

from contextlib import suppress
from dataclasses import replace

from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules import Character, EnteredDice
from bot.rules.combat import manoeuvres
from bot.rules.model.dice import RandomDice
from bot.rules.model.events import Attacked, Check, Event, Notice
from bot.rules.model.secrets import SECRET_VERBS
from bot.rules.timeline import clock, due, recovery, turns
from bot.rules.treatment import retries
from bot.state import documents
from bot.state.documents import Damaged, is_character
from bot.state.journal import RECORD_SCHEMA, TREATMENT_VERBS, CastMember, Leaver, Record

_NPC_DICE = RandomDice()


def close(ctx: Context, action: Action) -> Record:
    play = ctx.play
    # Until a GM sets up or moves the clock, the first one to act is a likelier guess than the server's owner.
    if ctx.copy.head.gm is None and ctx.gm and action.kind == "action":
        ctx.copy.head = replace(ctx.copy.head, gm=ctx.caller.user)
    unused = play.dice.unused if isinstance(play.dice, EnteredDice) else None
    play.dice = _NPC_DICE
    turns.drop_the_absent(play)
    _catch_up(ctx, action.verb)

    undid = documents.read(RECORD_SCHEMA, ctx.journal.undoes.record) if ctx.journal.undoes else None
    for key in undid.cast if undid else ():
        if key in ctx.roster:
            play.tell(due.standing(play, ctx.roster[key]), ctx.roster[key])
    departed = {each.id: each for each in ctx.journal.departed}
    keys = [event.who for event in play.events] + [
        event.by for event in play.events if isinstance(event, Attacked | Check)
    ]
    cast = {key: _member(ctx, departed.get(key) or ctx.roster[key]) for key in dict.fromkeys(keys) if key}
    leavers = _leavers(ctx) if departed or action.verb in ("undo", "campaign") else None
    return Record(action.verb, cast, play.events, unused or None, undid, ctx.journal.named or None, leavers=leavers)


def _leavers(ctx: Context) -> dict[str, Leaver] | None:
    stored = ctx.copy.stored
    leavers = {}
    for key in stored.documents:
        if is_character(key) and key not in ctx.roster:
            with suppress(Damaged):
                listing = stored.listing(key)
                leavers[key] = Leaver(listing.name, listing.player)
    return leavers or None


def _catch_up(ctx: Context, verb: str) -> None:
    """Settle everyone whom the action touched, and put how they stand on the record."""
    play = ctx.play
    named = dict.fromkeys(event.who for event in play.events if event.who and not _is_an_attack_roll(event))
    turned = any(event.what in ("turn", "fight over") for event in play.events if isinstance(event, Notice))
    time_passed = verb in ("time", "rest")
    touched = ctx.copy.everyone() if time_passed or turned else [ctx.roster[key] for key in named if key in ctx.roster]
    spenders = _spenders(ctx, verb)
    patients = {event.who for event in play.events if isinstance(event, Check) and not event.own_health} or named
    for character in touched:
        start = len(play.events)
        if _is_rolled_for(character, verb):
            recovery.catch_up(play, character)
        else:
            clock.settle(play, character)
        manoeuvres.keep_aim(play, character)
        if verb in TREATMENT_VERBS and character.id in patients:
            retries.tell_what_is_left(play, character)
        standing = due.standing(play, character)
        if character.id in spenders:
            standing.fp = (character.fp, character.sheet.max_fp)
        owes = time_passed and (standing.due or standing.days_owed)
        if character.id in named or len(play.events) > start or owes:
            play.tell(standing, character)


def _is_an_attack_roll(event: Event) -> bool:
    """Nothing befalls whoever makes it."""
    return isinstance(event, Check) and event.purpose == "attack"


def _is_rolled_for(character: Character, verb: str) -> bool:
    if verb == "heal":  # they stay where those rolls stopped
        return False
    # A player's rolls are made openly, so not on a card that only the GM sees.
    return character.npc or (character.auto and verb not in SECRET_VERBS)


def _spenders(ctx: Context, verb: str) -> set[str]:
    """Those of whom the table now wants to know the FP."""
    if verb == "fatigue":
        return {event.who for event in ctx.play.events}
    if verb in ("cast", "psi"):
        return {event.by for event in ctx.play.events if isinstance(event, Check) and event.by}
    return set()


def _member(ctx: Context, character: Character) -> CastMember:
    return CastMember(character.name, character.npc, ctx.play.damage.unit, character.hidden)
