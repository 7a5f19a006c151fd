"""/character import: adding a character from a file, and updating one."""

from copy import deepcopy

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.character_add import admit, hand_over, must_have_room, numbered, owner_of, tell_sheet
from bot.engine.actions.character_hide import set_hidden
from bot.engine.confirmations.body_change import ask_first
from bot.engine.context import Context
from bot.engine.questions import Question
from bot.engine.sheet_options.figures import NONE, figures
from bot.rules import Character, Refusal, Sheet
from bot.rules.corrections.body_change import BodyChange, changing_body
from bot.rules.model.bounds import MAX_NAME
from bot.rules.model.sheet import Origin
from bot.sheets import Imported
from bot.sheets.reimport import by_hand, merge
from bot.state import names
from bot.text import Phrase, Value, listed, quoted, verbatim

_OF_WHAT_IS_KEPT = ("sheet-no-hp", "sheet-no-dr")  # by an update
_NAMED = 5  # of those whom a sheet could be for


class CharacterImportAction(Action):
    id = "character import"
    verb = "import"

    found: Imported
    name: str | None = None
    player: int | None = None
    count: int = 1
    hidden: bool | None = None

    @property
    def slow(self) -> bool:  # type: ignore[override]  # a horde
        return self.count > 1

    def run(self, ctx: Context) -> None:
        if self.name is None and not names.usable(self.found.name):
            raise Refusal("character-import-nameless", most=MAX_NAME)
        play = ctx.play
        name = names.new_name(self.name or self.found.name)
        if self.count > 1:
            wanted = numbered(name, range(1, self.count + 1))
            earlier = self._earlier_of_mob(ctx, wanted)
            missing = [each for each in wanted if names.fold(each) not in access.listings(ctx)]
        else:
            earlier = self._earlier(ctx, name)
            missing = [] if earlier else [name]
        self._ask_before_taking(ctx, earlier)
        ask_first(ctx, [self._update(ctx, each) for each in earlier])
        hidden = self.hidden or any(each.hidden for each in earlier)  # or their numbers would tell of the rest
        character, *_ = self._add(ctx, name, missing, hidden) or earlier
        if self.found.estimated:
            play.notice("estimated", character, words=verbatim(tuple(self.found.estimated)))
        for note in self.found.notes:
            if missing or note.id not in _OF_WHAT_IS_KEPT:
                play.notice("remark", character, words=note)

    def _ask_before_taking(self, ctx: Context, earlier: list[Character]) -> None:
        """A GM who hands one file to two players means two characters."""
        taken = [each for each in earlier if self.player and each.player not in (None, self.player)]
        if not taken:
            return
        title = Phrase("character-take-title", names=listed(each.name for each in taken[:_NAMED]))
        basis = repr([(each.id, each.player) for each in taken])
        ctx.questions.ask(Question(title, Phrase("character-take-text"), topic="player", basis=basis, private=True))

    def _add(self, ctx: Context, base: str, wanted: list[str], hidden: bool) -> list[Character]:
        if not wanted:
            return []
        must_have_room(ctx, len(wanted))
        player = owner_of(ctx, self.player)
        if why := _unplayable(ctx, base, self.found.sheet):
            raise Refusal("character-import-unplayable", why=why, name=base)
        added = [admit(ctx, name, player, self.found.sheet_at(ctx.play.settings.tl), hidden) for name in wanted]
        for character in added:
            character.origin = Origin(self.found.name, alias=base if self.name else None)
        ctx.play.notice("read", added[0], text=self.found.format)
        tell_sheet(ctx, added[0])
        return added

    def _earlier_of_mob(self, ctx: Context, wanted: list[str]) -> list[Character]:
        """Those that are here already, who must have come from this file."""
        known = access.listings(ctx)
        earlier = [ctx.roster[known[key][1].id] for key in map(names.fold, wanted) if key in known]
        for character in earlier:
            access.must_control(ctx, character, "gm-control-import")
            if not self._made(character):
                raise Refusal("character-import-number-taken", name=character.name)
        return earlier

    def _is_one_mob(self, ctx: Context, characters: list[Character], base: str) -> bool:
        """Whether one import with a count made them all."""
        mob = {listing.id for listing in access.mob(ctx, names.fold(base))}
        aliases = {names.fold(each.origin.alias or base) for each in characters if each.origin}
        return aliases == {names.fold(base)} and all(each.id in mob for each in characters)

    def _made(self, character: Character) -> bool:
        origin = character.origin
        if origin is None or names.fold(origin.name) != names.fold(self.found.name):
            return False
        return self.name is None or names.fold(origin.alias or "") == names.fold(self.name)

    def _earlier(self, ctx: Context, name: str) -> list[Character]:
        """Whom this import updates: the bearer of a typed name, or else the one or the mob that the file made."""
        entry = access.listings(ctx).get(names.fold(name))
        namesake = ctx.roster[entry[1].id] if entry else None
        if namesake and self.name:
            found = [namesake]
        else:
            # Which file an NPC came from would tell a player all its numbers.
            made = [each for each in ctx.copy.everyone() if self._made(each) and ctx.viewer.knows(each)]
            found = made if namesake is None or namesake in made else [namesake, *made]
        allowed = [each for each in found if access.controls(ctx, each)]
        if found and not allowed and (namesake or self.name is None):
            raise Refusal("gm-control-import", name=found[0].name, npc=int(found[0].npc))
        meant = [each for each in allowed if self.player and each.player == self.player] or allowed
        if len(meant) > 1 and not self._is_one_mob(ctx, meant, name):
            shown: list[Value] = [each.name for each in meant[:_NAMED]]
            if len(meant) > _NAMED:
                shown.append(Phrase("name-others"))
            raise Refusal("character-import-ambiguous", sheet=quoted(self.found.name), names=listed(shown, "or"))
        return meant

    def _fill_from(self, ctx: Context, character: Character, sheet: Sheet) -> list[Phrase]:
        """Give the file's sheet what it lacks. Returns the names of the figures that this changed."""
        in_file = figures(ctx.play, sheet)
        for name in self.found.lacking:
            setattr(sheet, name, deepcopy(getattr(character.sheet, name)))
        if _unplayable(ctx, character.name, sheet):
            sheet.st = sheet.st or character.sheet.st
            sheet.ht = sheet.ht or character.sheet.ht
        return [figure for figure, value in figures(ctx.play, sheet).items() if in_file.get(figure) != value]

    def _update(self, ctx: Context, character: Character) -> BodyChange:
        play = ctx.play
        before = figures(play, character.sheet)
        sheet = self.found.sheet_at(play.settings.tl)
        lacked = self._fill_from(ctx, character, sheet)
        left_out: list[Phrase] = []
        with changing_body(play, character) as change:
            if character.origin:
                character.origin.name = self.found.name
                character.sheet = merge(character.sheet, character.origin, sheet, left_out)
            else:
                # Nothing says what was set by hand, except that no file carries psionic healing or a kit.
                psi = character.sheet.psi
                kit = character.sheet.kit
                character.origin = Origin(self.found.name, alias=character.name if self.name else None)
                character.sheet = deepcopy(sheet)
                with by_hand(character):
                    character.sheet.psi = psi
                    character.sheet.kit = kit
        play.notice("imported", character, text=self.found.format)
        if self.player is not None:
            hand_over(ctx, character, self.player)
        set_hidden(ctx, character, self.hidden)
        tell_sheet(ctx, character, before)
        if lacked:
            play.notice("remark", character, words=Phrase("character-kept-lacking", figures=listed(lacked)))
        for note in left_out:
            play.notice("remark", character, words=note)
        in_file = figures(play, sheet)
        now = figures(play, character.sheet)
        for figure in in_file | now:
            kept = now.get(figure, NONE)
            theirs = in_file.get(figure, NONE)
            if kept != theirs:
                remark = Phrase("character-kept-by-hand", figure=figure, kept=kept, theirs=theirs)
                play.notice("remark", character, words=remark)
        return change


def _unplayable(ctx: Context, name: str, sheet: Sheet) -> Phrase | None:
    """Why the campaign's damage model would refuse the sheet."""
    try:
        ctx.play.damage.vet(ctx.play, Character("", name, None, sheet=sheet))
    except Refusal as refusal:
        return refusal.phrase
    return None
