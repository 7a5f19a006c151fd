"""Adding a character from a file, and updating one."""

from copy import deepcopy
from dataclasses import dataclass

from bot.engine import access
from bot.engine.actions.base import Action
from bot.engine.actions.characters import admit, hand_over, must_have_room, owner_of, tell_sheet
from bot.engine.actions.sheet_edits import NONE, figures
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.character import MAX_NAME
from bot.rules.model.sheet import Origin
from bot.sheets import Imported
from bot.sheets.merging import by_hand, merge
from bot.state import names
from bot.text import Phrase, Value, listed, quoted, verbatim

_NAMED = 5  # of those whom a sheet could be for


@dataclass(kw_only=True)
class ImportCharacter(Action):
    verb = "import"

    found: Imported
    name: str | None = None
    player: int | None = None

    def run(self, ctx: Context) -> None:
        if self.name is None and not names.usable(self.found.name):
            raise Refusal("character-import-nameless", most=MAX_NAME)
        play = ctx.play
        name = names.new_name(self.name or self.found.name)
        if character := self._earlier(ctx, name):
            self._update(ctx, character)
        else:
            must_have_room(ctx, 1)
            character = admit(ctx, name, owner_of(ctx, self.player), deepcopy(self.found.sheet))
            character.origin = Origin(self.found.name, alias=name if self.name else None)
            play.notice("read", character, text=self.found.format)
            tell_sheet(ctx, character)
        estimated = tuple(self.found.estimated) or Phrase("character-nothing-estimated")
        play.notice("estimated", character, words=verbatim(estimated))
        for note in self.found.notes:
            play.notice("remark", character, words=note)

    def _made(self, character: Character) -> bool:
        origin = character.origin
        if origin is None or names.fold(origin.name) != names.fold(self.found.name):
            return False
        return self.name is None or names.fold(origin.alias or "") == names.fold(self.name)

    def _earlier(self, ctx: Context, name: str) -> Character | None:
        """Whom this import updates: the bearer of a typed name, or else the one that the file made or names."""
        entry = ctx.copy.snapshot.listings.get(names.fold(name))
        namesake = ctx.roster[entry[1].id] if entry else None
        if namesake and self.name:
            found = [namesake]
        else:
            # Which file an NPC came from would tell a player all its numbers.
            made = [each for each in ctx.copy.everyone() if self._made(each) and not access.screened(ctx, each)]
            found = made if namesake is None or namesake in made else [namesake, *made]
        allowed = [each for each in found if ctx.gm or each.player == ctx.caller.user]
        if found and not allowed and (namesake or self.name is None):
            raise Refusal("gm-control-import", name=found[0].name, npc=int(found[0].npc))
        meant = [each for each in allowed if self.player and each.player == self.player] or allowed
        if len(meant) > 1:
            shown: list[Value] = [each.name for each in meant[:_NAMED]]
            if len(meant) > _NAMED:
                shown.append(Phrase("name-others"))
            raise Refusal("character-import-ambiguous", sheet=quoted(self.found.name), names=listed(shown, "or"))
        return meant[0] if meant else None

    def _update(self, ctx: Context, character: Character) -> None:
        play = ctx.play
        before = figures(play, character.sheet)
        if character.origin:
            character.origin.name = self.found.name
            character.sheet = merge(character.sheet, character.origin, self.found.sheet)
        else:
            # Nothing says what was set by hand, except that no file carries psionic healing.
            psi = character.sheet.psi
            character.origin = Origin(self.found.name, alias=character.name if self.name else None)
            character.sheet = deepcopy(self.found.sheet)
            with by_hand(character):
                character.sheet.psi = psi
        play.notice("imported", character, text=self.found.format)
        if self.player is not None:
            hand_over(ctx, character, self.player)
        tell_sheet(ctx, character, before)
        in_file = figures(play, self.found.sheet)
        now = figures(play, character.sheet)
        for figure in in_file | now:
            kept = now.get(figure, NONE)
            theirs = in_file.get(figure, NONE)
            if kept != theirs:
                remark = Phrase("character-kept-by-hand", figure=figure, kept=kept, theirs=theirs)
                play.notice("remark", character, words=remark)
