"""/character copy."""

from copy import deepcopy

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.character_add import admit, must_have_room, next_of_mob, tell_sheet
from bot.engine.context import Context
from bot.state import names


class CharacterCopyAction(Action):
    """Only the sheet is copied. A copy belongs to no file, so importing the original's again leaves it alone."""

    id = "character copy"
    verb = "character"

    name: str
    called: str | None = None
    count: int = 1
    hidden: bool | None = None  # None is as the original

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-copy")
        original = access.character(ctx, self.name)
        must_have_room(ctx, self.count)
        hidden = original.hidden if self.hidden is None else self.hidden
        base = names.new_name(self.called or _without_number(original.name))
        # A GM who asks for a hidden one's copy in sight has chosen to show that mob.
        past_hidden = hidden or (original.hidden and not self.called)
        wanted = [base] if self.called and self.count == 1 else next_of_mob(ctx, base, self.count, hidden=past_hidden)
        copies = [admit(ctx, name, None, deepcopy(original.sheet), hidden) for name in wanted]
        tell_sheet(ctx, copies[0])


def _without_number(name: str) -> str:
    base, _, number = name.rpartition(" ")
    return base if base and number.isdecimal() else name
