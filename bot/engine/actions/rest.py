"""/rest: days of rest or travel."""

from typing import NamedTuple

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.time import ask_before_time_passes, make_overdue_defences, note_the_gm, party_rolls_to_live
from bot.engine.context import Context
from bot.engine.party import living_party, party_or_several
from bot.engine.questions import Outdated, Question, in_turn
from bot.rules import Character
from bot.rules.model.character import DAY
from bot.rules.model.secrets import PLAYERS
from bot.rules.timeline import clock, due, turns
from bot.text import Phrase, listed, secret, term


class _Danger(NamedTuple):
    words: Phrase
    victim: Character
    public: bool


_Dangers = list[_Danger]


class RestAction(Action):
    id = "rest"
    verb = "rest"
    slow = True

    days: int = 1
    modifier: int | None = None
    character: str | None = None
    travel: bool = False
    clock: int | None = None  # when it was asked for, so that a late yes is not a second rest

    def run(self, ctx: Context) -> None:
        if ctx.campaign.settings.pace == "gm":
            access.must_be_gm(ctx, "gm-rest")
        access.must_be_playing(ctx, "gm-playing-rest")
        if self.modifier:
            access.must_be_gm(ctx, "gm-rest-modifier")
        resting = None if self.character is None else {each.id for each in party_or_several(ctx, self.character)}
        if self.clock not in (None, ctx.campaign.clock):
            raise Outdated
        self.clock = ctx.campaign.clock
        attacked = make_overdue_defences(ctx)
        living = living_party(ctx)
        dangers = _dangers(ctx) + _sinking(ctx, living, self.days)
        note_the_gm(ctx)
        fighting = ctx.campaign.fight is not None
        # Even with no fight started, or the wounds of a severed part would fester through the rest.
        if fighting or any(map(clock.awaits_the_end_of_a_fight, ctx.roster.values())):
            turns.end(ctx.play, ctx.copy.everyone())
        _ask_if_called_already(ctx)
        spend_days = clock.travel if self.travel else clock.rest
        spend_days(ctx.play, self.days, self.modifier or 0, resting)
        if not ctx.gm:
            for listing in access.own_listings(ctx):
                ctx.roster[listing.id].called_rest = ctx.campaign.clock
        question = _about_dangers(ctx, dangers, [each for each in living if each.dead])
        ask_before_time_passes(ctx, question, fighting, attacked)


def _ask_if_called_already(ctx: Context) -> None:
    """Two players who each call the same night mean one night."""
    others = [each for each in ctx.copy.party() if each.player != ctx.caller.user]
    caller = next((each for each in others if each.called_rest == ctx.campaign.clock), None)
    if caller and not ctx.gm:
        text = Phrase("time-called-already", name=caller.name)
        ctx.questions.ask(Question(Phrase("time-another-rest"), text, ctx.caller.user, topic="again"))


def _dangers(ctx: Context) -> _Dangers:
    """Who would go on losing blood, fluid or their grip on life through a rest."""
    return [
        _Danger(term("danger", kind), each, PLAYERS.knows_danger(each, kind))
        for each in filter(PLAYERS.sees, ctx.copy.everyone())
        for kind in due.dangers(ctx.play, each)
        if kind != "affliction" or ctx.viewer.suspects(each, ctx.play.now)
    ]


def _sinking(ctx: Context, party: list[Character], days: int) -> _Dangers:
    """A mortal wound is a danger of its own."""
    sinking = [each for each in party if each.mortal_since is None]
    return [_Danger(Phrase("time-sinking"), each, True) for each, _ in party_rolls_to_live(ctx, sinking, days * DAY)]


def _warning(dangers: _Dangers) -> Phrase:
    victims: dict[Phrase, list[str]] = {}
    for each in dangers:
        victims.setdefault(each.words, []).append(each.victim.name)
    lines = [Phrase("question-rest-danger", danger=words, names=listed(names)) for words, names in victims.items()]
    return in_turn(*lines, Phrase("question-rest-text")) if lines else Phrase("secret-rest-danger")


def _about_dangers(ctx: Context, dangers: _Dangers, killed: list[Character]) -> Question | None:
    """A GM with nothing to ask that the table may hear is asked in private."""
    dangers = dangers + [_Danger(Phrase("question-rest-would-die"), each, True) for each in killed]
    if not dangers:
        return None
    public = [each for each in dangers if each.public]
    return Question(
        Phrase("question-rest-title"),
        secret(_warning(dangers), _warning(public)),
        dangers=tuple(f"{each.words} {each.victim.id}" for each in dangers),
        private=ctx.gm and not public,
        to_treat=tuple(dict.fromkeys(each.victim.id for each in public)),
    )
