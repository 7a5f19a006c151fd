"""/character edit and /character use."""

from dataclasses import field

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.character_add import hand_over, must_be_free, tell_remarks, tell_sheet
from bot.engine.confirmations.body_change import ask_first
from bot.engine.context import Context
from bot.engine.sheet_options.edits import SheetEdits
from bot.engine.sheet_options.figures import figures
from bot.rules import Refusal
from bot.rules.corrections.body_change import changing_body
from bot.rules.model.events import Edit
from bot.sheets.reimport import by_hand
from bot.state import names
from bot.text import Phrase, verbatim


class CharacterEditAction(Action):
    id = "character edit"
    verb = "character"

    name: str | None = None
    edits: SheetEdits = field(default_factory=SheetEdits)
    rename: str | None = None
    player: int | None = None
    npc: bool = False

    def run(self, ctx: Context) -> None:
        characters = access.several(ctx, self.name)
        if self.npc and self.player is not None:
            raise Refusal("character-player-and-npc")
        if self.rename is not None and len(characters) > 1:
            raise Refusal("character-rename-one")
        changes = []
        for character in characters:
            access.must_control(ctx, character, "gm-control-edit")
            before = figures(ctx.play, character.sheet)
            with changing_body(ctx.play, character) as change, by_hand(character):
                remarks = self.edits.apply(character.sheet, ctx.play.settings.tl)
            changes.append(change)
            if self.rename is not None and (name := names.new_name(self.rename)) != character.name:
                must_be_free(ctx, name, character)
                renaming = Edit(field=Phrase("figure-name"), before=verbatim(character.name), after=verbatim(name))
                ctx.play.tell(renaming, character)
                character.name = name
            if self.npc or self.player is not None:
                hand_over(ctx, character, self.player)
            tell_sheet(ctx, character, before)
            tell_remarks(ctx, character, remarks)
        if not any(event.who for event in ctx.play.events):
            raise Refusal("character-unchanged")
        ask_first(ctx, changes)


class CharacterUseAction(Action):
    id = "character use"
    verb = "character"

    name: str

    def run(self, ctx: Context) -> None:
        chosen = access.character(ctx, self.name)
        if chosen.player != ctx.caller.user:
            raise Refusal("character-not-yours", name=chosen.name)
        for listing in access.own_listings(ctx):
            ctx.roster[listing.id].chosen = listing.id == chosen.id
        ctx.play.notice("chosen", chosen)
