"""What follows every action: NPCs make their rolls, and the events become a record."""

from dataclasses import replace

from bot import documents
from bot.actions.base import Action
from bot.journal import RECORD_FORM, Member, Record
from bot.rules import Character, EnteredDice, RandomDice, clock, due, recovery
from bot.rules.events import Check
from bot.table import Table

_NPC_DICE = RandomDice()


def close(table: Table, action: Action) -> Record:
    play = table.play
    # Until a GM sets up or moves the clock, the first one to act is a likelier guess than the server's owner.
    if table.head.gm is None and table.gm and action.kind == "action":
        table.head = replace(table.head, gm=table.caller.user)
    unused = play.dice.unused if isinstance(play.dice, EnteredDice) else None
    play.dice = _NPC_DICE
    time_passed = action.verb in ("time", "rest")
    named = dict.fromkeys(event.who for event in play.events if event.who)
    for character in table.everyone() if time_passed else [table.roster[key] for key in named if key in table.roster]:
        start = len(play.events)
        # An NPC that the GM has just rolled for stays where those rolls stopped.
        if character.npc and action.verb != "heal":
            recovery.catch_up(play, character)
        else:
            clock.settle(play, character)
        standing = due.standing(play, character)
        if character.id in named or len(play.events) > start or standing.due or standing.days_owed:
            play.tell(standing, character)

    undid = documents.read(RECORD_FORM, table.edits.undoes.record) if table.edits.undoes else None
    for key in undid.cast if undid else ():
        if key in table.roster:
            play.tell(due.standing(play, table.roster[key]), table.roster[key])
    departed = {each.id: each for each in table.departed}
    keys = [event.who for event in play.events] + [event.by for event in play.events if isinstance(event, Check)]
    cast = {key: _member(table, departed.get(key) or table.roster[key]) for key in dict.fromkeys(keys) if key}
    return Record(action.verb, cast, play.events, unused or None, undid, table.named or None)


def _member(table: Table, character: Character) -> Member:
    return Member(character.name, character.npc, table.play.damage.unit)
