"""The clock, and the rolls that it brings due."""

from dataclasses import dataclass, replace

from bot import access
from bot.actions.base import Action
from bot.rules import Refusal, clock, due, firstaid, heal
from bot.rules.refusal import listed
from bot.table import Question, Table


def _in_turn(table: Table) -> None:
    """Remember which GM is running the game, to ping them when it needs one."""
    if table.gm and table.head.gm != table.caller.user:
        table.head = replace(table.head, gm=table.caller.user)


@dataclass(kw_only=True)
class PassTime(Action):
    verb = "time"
    slow = True

    seconds: int

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "move the clock")
        _in_turn(table)
        clock.pass_time(table.play, self.seconds)


@dataclass(kw_only=True)
class CallRest(Action):
    verb = "rest"
    slow = True

    days: int = 1
    modifier: int | None = None
    character: str | None = None

    def run(self, table: Table) -> None:
        if table.campaign.settings.pace == "gm":
            access.must_be_gm(table, "call a rest, unless the campaign has pace:players")
        access.must_be_playing(table, "call a rest")
        if self.modifier:
            access.must_be_gm(table, "give a rest a modifier")
        resting = None if self.character is None else {each.id for each in access.several(table, self.character)}
        if draining := [each for each in table.everyone() if clock.draining(table.play, each)]:
            bleeding = [each for each in draining if each.bleeding]
            dangers = {"Bleeding": bleeding, "Losing fluid": [each for each in draining if not each.bleeding]}
            text = "".join(f"{what}: {listed(each.name for each in who)}. " for what, who in dangers.items() if who)
            text += "That goes on through the rest, and can kill. Treat them first, or confirm to rest anyway."
            bare = tuple(each.id for each in bleeding if firstaid.can_bandage(each))
            table.ask(Question("Rest now?", text, to_bandage=bare))
        _in_turn(table)
        clock.rest(table.play, self.days, self.modifier or 0, resting)


@dataclass(kw_only=True)
class RollDue(Action):
    verb = "roll"
    slow = True

    character: str | None = None

    def run(self, table: Table) -> None:
        character = access.controlled(table, self.character, "roll for")
        character.must_live()
        if not due.owed(table.play, character):
            days = " Days of rest are rolled with /heal." if due.days_owed(character) else ""
            raise Refusal(f"{character.name} has no roll due.{days}")
        due.roll_due(table.play, character)


@dataclass(kw_only=True)
class StayConscious(Action):
    verb = "roll"

    character: str

    def run(self, table: Table) -> None:
        character = access.controlled(table, self.character, "roll for")
        if due.owed(table.play, character):
            due.roll_due(table.play, character)
        else:
            due.stay_conscious(table.play, character)


@dataclass(kw_only=True)
class Heal(Action):
    verb = "heal"
    slow = True

    character: str | None = None
    days: int | None = None

    def run(self, table: Table) -> None:
        heal(table.play, access.controlled(table, self.character, "roll for"), self.days)


@dataclass(kw_only=True)
class RollForEveryone(Action):
    verb = "roll"
    slow = True

    recovery: bool = True  # the days owed too
    days: int | None = None
    character: str | None = None  # only to be refused: whoever named one would not expect the others to be rolled

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "roll for everyone")
        if self.character is not None:
            raise Refusal("Give character or everyone, not both.")
        for character in table.party():
            if self.recovery and due.days_owed(character) and not character.awaiting:
                heal(table.play, character, self.days)
            else:
                due.roll_due(table.play, character)
        if not table.play.events:
            raise Refusal("Nobody has a roll that can be made now. /status shows who is waiting for what.")


@dataclass(kw_only=True)
class EndFight(Action):
    verb = "fight"

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "end a fight")
        table.play.damage.end_fight(table.play, table.everyone())
