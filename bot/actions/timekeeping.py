"""The clock, and the rolls that it brings due."""

from dataclasses import dataclass, replace

from bot import access
from bot.actions.base import Action
from bot.questions import Outdated, Question
from bot.rules import Character, Refusal, clock, due, heal
from bot.rules.refusal import NotUpToDate, listed
from bot.table import Table


def _in_turn(table: Table) -> None:
    """Remember which GM is running the game, to ping them when it needs one."""
    if table.gm and table.head.gm != table.caller.user:
        table.head = replace(table.head, gm=table.caller.user)


def _living_party(table: Table) -> list[Character]:
    return [each for each in table.party() if not each.dead]


@dataclass(kw_only=True)
class PassTime(Action):
    verb = "time"
    slow = True

    seconds: int
    clock: int | None = None  # when it was asked for

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "move the clock")
        _in_turn(table)
        if self.clock not in (None, table.campaign.clock):
            raise Outdated
        self.clock = table.campaign.clock
        living = _living_party(table)
        clock.pass_time(table.play, self.seconds)
        if killed := [each for each in living if each.dead]:
            names = listed(each.name for each in killed)
            text = f"{names} would die in that time, of lost blood or fluid. Treat them first, or let less time pass."
            keys = tuple(each.id for each in killed)
            table.ask(Question(f"Let {names} die?", text, dangers=keys, to_treat=keys))


@dataclass(kw_only=True)
class CallRest(Action):
    verb = "rest"
    slow = True

    days: int = 1
    modifier: int | None = None
    character: str | None = None
    clock: int | None = None  # when it was asked for, so that a late yes is not a second rest

    def run(self, table: Table) -> None:
        if table.campaign.settings.pace == "gm":
            access.must_be_gm(table, "call a rest, unless the campaign has pace:players")
        access.must_be_playing(table, "call a rest")
        if self.modifier:
            access.must_be_gm(table, "give a rest a modifier")
        resting = None if self.character is None else {each.id for each in access.several(table, self.character)}
        if self.clock not in (None, table.campaign.clock):
            raise Outdated
        self.clock = table.campaign.clock
        living = _living_party(table)
        dangers = _dangers(table)
        _in_turn(table)
        _end_any_fight(table)
        clock.rest(table.play, self.days, self.modifier or 0, resting)
        _ask_about_dangers(table, dangers, [each for each in living if each.dead])


def _dangers(table: Table) -> dict[str, list[Character]]:
    """Who would go on losing blood, fluid or their grip on life through a rest."""
    living = [each for each in table.everyone() if not each.dead]
    dangers = {
        "Mortally wounded": [each for each in living if each.mortal_since is not None],
        "Bleeding": [each for each in living if each.bleeding],
        "Losing fluid": [each for each in living if not each.bleeding and clock.draining(table.play, each)],
    }
    return {danger: victims for danger, victims in dangers.items() if victims}


def _ask_about_dangers(table: Table, dangers: dict[str, list[Character]], killed: list[Character]) -> None:
    if killed:
        dangers = dangers | {"Would die of it": killed}
    if not dangers:
        return
    text = "".join(f"{danger}: {listed(each.name for each in victims)}. " for danger, victims in dangers.items())
    text += "That goes on through the rest, and can kill. Treat them first, or confirm to rest anyway."
    named = tuple(f"{danger} {each.id}" for danger, victims in dangers.items() for each in victims)
    patients = {each.id: None for victims in dangers.values() for each in victims}
    table.ask(Question("Rest now?", text, dangers=named, to_treat=tuple(patients)))


def _end_any_fight(table: Table) -> None:
    """Or the wounds of a severed part would fester through the rest."""
    if any(clock.awaits_the_end_of_a_fight(each) for each in table.roster.values()):
        table.play.damage.end_fight(table.play, table.everyone())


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
            raise NotUpToDate(f"{character.name} has other rolls due by now. Make those first.", character.id)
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
