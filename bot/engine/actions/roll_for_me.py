"""/character equip auto, or Roll for me: the bot makes a player's rolls, and leaves them the decisions."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.events import Edit
from bot.rules.timeline import due
from bot.text import Phrase


def set_auto(ctx: Context, character: Character, auto: bool | None) -> None:
    """None leaves it as it is."""
    if auto is None or auto == character.auto:
        return
    if character.npc:
        raise Refusal("time-auto-npc", name=character.name)
    before = Phrase("time-auto-value", on=int(character.auto))
    after = Phrase("time-auto-value", on=int(auto))
    ctx.play.tell(Edit(field=Phrase("time-auto"), before=before, after=after), character)
    character.auto = auto


def roll_the_backlog(ctx: Context, characters: list[Character]) -> None:
    if owing := [each for each in characters if each.auto and due.days_owed(each)]:
        days_owed.roll_now(ctx, owing)


class RollForMeAction(Action):
    id = "character auto"
    verb = "character"
    slow = True

    character: str
    auto: bool

    def run(self, ctx: Context) -> None:
        character = access.controlled(ctx, self.character, "gm-control-edit")
        if character.auto == self.auto:
            raise Refusal("time-auto-already", name=character.name, on=int(self.auto))
        set_auto(ctx, character, self.auto)
        roll_the_backlog(ctx, [character])
