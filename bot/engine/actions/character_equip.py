"""/character equip."""

from dataclasses import field

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.character_add import tell_remarks, tell_sheet
from bot.engine.actions.character_hide import set_hidden
from bot.engine.actions.roll_for_me import roll_the_backlog, set_auto
from bot.engine.context import Context
from bot.engine.party import party_or_several
from bot.engine.sheet_options.equipment import Equipment
from bot.engine.sheet_options.figures import figures
from bot.rules import Refusal
from bot.rules.injury import wear
from bot.sheets.reimport import by_hand


class CharacterEquipAction(Action):
    id = "character equip"
    verb = "character"

    name: str | None = None
    equipment: Equipment = field(default_factory=Equipment)
    hidden: bool | None = None
    auto: bool | None = None
    mend: bool = False

    def run(self, ctx: Context) -> None:
        characters = party_or_several(ctx, self.name)
        for character in characters:
            access.must_control(ctx, character, "gm-control-edit")
            before = figures(ctx.play, character.sheet)
            with by_hand(character):
                remarks = self.equipment.apply(character.sheet)
            if self.mend:
                wear.mend(ctx.play, character)
            set_hidden(ctx, character, self.hidden)
            set_auto(ctx, character, self.auto)
            tell_sheet(ctx, character, before)
            tell_remarks(ctx, character, remarks if character is characters[0] else [])
        if not any(event.who for event in ctx.play.events):
            raise Refusal("armour-unworn" if self.mend else "character-equip-unchanged")
        roll_the_backlog(ctx, characters)
