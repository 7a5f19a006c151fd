"""Who must agree to a change of body, and what they are told of it."""

from collections.abc import Sequence

from bot.engine.context import Context
from bot.engine.questions import Question, in_turn
from bot.rules.corrections.body_change import BodyChange
from bot.rules.model.body.place_names import place_name
from bot.rules.model.secrets import PLAYERS
from bot.text import Phrase, listed

_MOST_TOLD = 10


def ask_first(ctx: Context, changes: Sequence[BodyChange]) -> None:
    """Only a GM may end a loss or a crippling. A GM who only moves wounds is told afterwards, as by `/adjust`."""
    at_stake = [each for each in changes if each.mended or each.moved]
    mends = any(each.mended for each in at_stake)
    if not at_stake or (ctx.gm and not mends):
        return
    sentences = [sentence for each in at_stake[:_MOST_TOLD] for sentence in _told(each)]
    if untold := at_stake[_MOST_TOLD:]:
        sentences.append(Phrase("question-body-others", names=listed(each.character.name for each in untold)))
    question = Question(
        Phrase("question-body-title", name=at_stake[0].character.name, count=len(at_stake)),
        in_turn(*sentences),
        decider=None if mends else ctx.caller.user,
        basis=repr([(each.character.id, each.mended, each.moved) for each in at_stake]),
        private=not all(PLAYERS.knows(each.character) for each in at_stake),
    )
    ctx.questions.ask(question)


def _told(change: BodyChange) -> list[Phrase]:
    name = change.character.name
    sentences = []
    if change.mended:
        parts = listed(map(place_name, change.mended))
        sentences.append(Phrase("question-body-mends", name=name, parts=parts, count=len(change.mended)))
    if change.moved:
        numbers = listed(Phrase("name-wound", number=number) for number in change.moved)
        trunk = place_name(change.character.body.trunk)
        moves = Phrase("question-body-moves", name=name, wounds=numbers, count=len(change.moved), place=trunk)
        sentences.append(moves)
    return sentences
