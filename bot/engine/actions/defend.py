"""/roll with a defence that its owner chooses, typed or pressed."""

from dataclasses import replace
from typing import Literal

from bot.engine import access
from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules import Character
from bot.rules.combat import defence
from bot.rules.combat.defence import BEST, DefenceChoice
from bot.rules.combat.defence_level import why_no_retreat, why_not
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow
from bot.rules.timeline import due
from bot.text import Phrase

DefenceOption = Literal["dodge", "parry", "block", "none"]


class DefendAction(Action):
    """With a `number` it meets that attack alone. Without, it meets all that wait, and makes the other due rolls."""

    id = "defend"
    verb = "roll"
    slow = True

    character: str | None = None
    defence: DefenceOption | None = None
    retreat: bool = False
    modifier: int = 0
    number: int | None = None

    def run(self, ctx: Context) -> None:
        character = access.controlled(ctx, self.character, "gm-control-roll")
        character.must_live()
        choice = DefenceChoice(self.defence, self.retreat, self.modifier)
        if self.number is not None:
            if all(each.number != self.number for each in character.incoming):
                raise NotNow("attack-answered", character.id, name=character.name)
            defence.defend(ctx.play, character, choice, self.number)
            return
        if not character.incoming:
            raise NotNow("attack-none-waiting", character.id, name=character.name)
        defence.defend(ctx.play, character, choice)
        while character.incoming:
            defence.defend(ctx.play, character, _as_far_as_allowed(ctx.play, character, choice))
        due.roll_due(ctx.play, character)


def _as_far_as_allowed(play: Play, defender: Character, choice: DefenceChoice) -> DefenceChoice:
    """The first attack may have used up the block or the retreat, and the card says so."""
    attack = defender.incoming[0]
    if choice.kind == "none":
        return choice
    if why_not(defender, attack, "dodge"):
        return BEST
    if choice.kind and (why := why_not(defender, attack, choice.kind)):
        play.notice("remark", defender, words=Phrase("attack-best-instead", why=why))
        choice = replace(choice, kind=None)
    if choice.retreat and (why := why_no_retreat(defender, attack)):
        play.notice("remark", defender, words=why)
        choice = replace(choice, retreat=False)
    return choice
