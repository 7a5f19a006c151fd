"""/time, and what is asked before the clock moves."""

from dataclasses import replace
from typing import ClassVar

from bot.engine import access
from bot.engine.action import Action
from bot.engine.context import Context
from bot.engine.party import living_party
from bot.engine.questions import Outdated, Question, in_turn
from bot.rules import Character
from bot.rules.combat import defence
from bot.rules.timeline import clock, turns
from bot.rules.timeline.rolls_to_live import MOST_UNASKED, rolls_to_live
from bot.text import Phrase, listed, secret


def note_the_gm(ctx: Context) -> None:
    """Remember which GM is running the game, to ping them when it needs one."""
    if ctx.gm and ctx.copy.head.gm != ctx.caller.user:
        ctx.copy.head = replace(ctx.copy.head, gm=ctx.caller.user)


class TimeAction(Action):
    id = "time"
    verb = "time"
    slow = True
    most_unasked: ClassVar[int] = MOST_UNASKED

    seconds: int
    clock: int | None = None  # when it was asked for

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-clock")
        note_the_gm(ctx)
        if self.clock not in (None, ctx.campaign.clock):
            raise Outdated
        self.clock = ctx.campaign.clock
        attacked = make_overdue_defences(ctx)
        living = living_party(ctx)
        fighting = ctx.campaign.fight is not None
        if fighting:
            turns.end(ctx.play, ctx.copy.everyone())
        risks = party_rolls_to_live(ctx, living, self.seconds, self.most_unasked)
        clock.pass_time(ctx.play, self.seconds)
        ask_before_time_passes(ctx, _about_time([each for each in living if each.dead], risks), fighting, attacked)


class WaitAction(TimeAction):
    """A button's. The GM did not choose how long, so any roll to live is asked about."""

    id = "wait"
    most_unasked = 0


def make_overdue_defences(ctx: Context) -> list[Character]:
    """Before the dangers are counted, since a blow may add to them. It gives those who owed one."""
    attacked = [each for each in ctx.copy.party() if each.incoming]
    defence.make_overdue(ctx.play)
    return attacked


def party_rolls_to_live(
    ctx: Context, party: list[Character], seconds: int, most_unasked: int = MOST_UNASKED
) -> list[tuple[Character, int]]:
    """Those who would come to owe too many to go unasked, each with how many.

    With Roll for me even one is too many, since the bot would make it at once.
    """
    counts = [(each, rolls_to_live(ctx.play, each, seconds)) for each in party]
    return [(each, rolls) for each, rolls in counts if rolls > (0 if each.auto else most_unasked)]


def _about_time(killed: list[Character], risks: list[tuple[Character, int]]) -> Question | None:
    risks = [(each, rolls) for each, rolls in risks if not each.dead]
    if not killed and not risks:
        return None
    title = Phrase("time-risk-title")
    sentences = [Phrase("time-risk", name=each.name, rolls=rolls) for each, rolls in risks]
    if killed:
        names = listed(each.name for each in killed)
        title = Phrase("question-time-kills-title", names=names, count=len(killed))
        sentences.insert(0, Phrase("question-time-kills-text", names=names, count=len(killed)))
    else:
        sentences.append(Phrase("time-risk-advice"))
    dead = tuple(each.id for each in killed)
    dying = tuple(each.id for each, _ in risks)
    dangers = (*dead, *(f"dying {key}" for key in dying))
    return Question(title, in_turn(*sentences), dangers=dangers, to_treat=(*dead, *dying))


def ask_before_time_passes(ctx: Context, question: Question | None, fighting: bool, attacked: list[Character]) -> None:
    """One question covers both the end of a fight and whatever else is at stake."""
    ending = Phrase("fight-ending-text")
    if fighting and question and question.private:
        text = secret(in_turn(ending, question.text), ending)
        question = Question(Phrase("fight-ending-title"), text, dangers=(*question.dangers, "fight"))
    elif fighting and question:
        question = replace(question, text=in_turn(ending, question.text), dangers=(*question.dangers, "fight"))
    elif fighting:
        question = Question(Phrase("fight-ending-title"), ending, dangers=("fight",))
    if question:
        ctx.questions.ask(_covering(question, attacked))


def _covering(question: Question, attacked: list[Character]) -> Question:
    """Their dice are rolled for good only after the answer, so it must hold however those fall."""
    if not attacked:
        return question
    keys = tuple(each.id for each in attacked)
    others = [each for each in question.dangers if not each.endswith(keys)]
    warning = Phrase("attack-still-waits", names=listed(each.name for each in attacked))
    dangers = (*others, *(f"attacked {key}" for key in keys))
    return replace(question, text=in_turn(question.text, warning), dangers=dangers)
