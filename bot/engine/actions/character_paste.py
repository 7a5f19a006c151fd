"""/character paste: adding whatever a text or a file holds, which may be several stat blocks."""

from dataclasses import field, replace

from bot.engine.action import Action
from bot.engine.actions.character_add import admit, must_have_room, next_of_mob, owner_of, tell_sheet
from bot.engine.actions.character_import import CharacterImportAction
from bot.engine.context import Context
from bot.engine.questions import Alternative, Question
from bot.rules import Refusal
from bot.rules.model.sheet import Origin
from bot.sheets import Imported
from bot.state import names
from bot.text import Phrase, quoted


def unread_lines(found: Imported) -> list[Phrase]:
    return [Phrase("block-unread", text=line) for line in found.unread]


class CharacterPasteAction(Action):
    """`counts` has one for each that was found, or one for them all."""

    id = "character paste"
    verb = "import"

    found: list[Imported]
    counts: list[int] = field(default_factory=lambda: [1])
    name: str | None = None
    player: int | None = None
    hidden: bool | None = None
    own: bool = False  # the caller plays it, even if they are a GM
    poster: int | None = None  # of the message that it came from
    preview: bool = False  # what was read is shown first

    @property
    def slow(self) -> bool:  # type: ignore[override]  # a horde
        return len(self.found) > 1 or self.counts != [1]

    def run(self, ctx: Context) -> None:
        if self.own:
            self.player = ctx.caller.user
        if self.preview and not ctx.questions.answered:
            ctx.questions.ask(self._question(ctx))
            return
        if "preview" in ctx.questions.agreed:
            ctx.questions.ask(self._question(ctx))
        wanted = self._wanted()
        must_have_room(ctx, sum(count for found, count in wanted if self._adds_anew(ctx, found)))
        for found, count in wanted:
            if self._adds_anew(ctx, found):
                self._add(ctx, found, count)
                continue
            told = replace(found, notes=[*found.notes, *([] if self.preview else unread_lines(found))])
            one = CharacterImportAction(found=told, name=self.name, player=self.player, count=count, hidden=self.hidden)
            one.run(ctx)
        # Each newcomer was checked only against those who were here before.
        _must_differ([each.name for each in ctx.roster.opened.values() if each])

    def _question(self, ctx: Context) -> Question:
        alternative = Alternative(Phrase("block-offer-hidden"), {"hidden": True}) if ctx.gm else None
        if ctx.gm and self.poster not in (None, ctx.caller.user) and not self.found[0].is_block:
            alternative = Alternative(Phrase("block-offer-posters"), {"player": self.poster})
        return Question(
            Phrase("block-preview-title"),
            Phrase("block-preview-text"),
            ctx.caller.user,
            topic="preview",
            alternative=alternative,
            private=True,
            previews=True,
        )

    def _wanted(self) -> list[tuple[Imported, int]]:
        counts = self.counts * len(self.found) if len(self.counts) == 1 else self.counts
        if len(counts) != len(self.found):
            raise Refusal("block-counts", count=len(self.found))
        wanted = [(found, count) for found, count in zip(self.found, counts, strict=True) if count]
        if not wanted:
            raise Refusal("block-none-wanted")
        if self.name and len(wanted) > 1:
            raise Refusal("block-one-name", count=len(wanted))
        for found, _ in wanted:
            if not self.name and not names.usable(found.name) and (self.preview or len(self.found) > 1):
                number = next(number for number, each in enumerate(self.found, 1) if each is found)
                raise Refusal("block-nameless", number=number, count=len(self.found))
        _must_differ([found.name for found, _ in wanted])
        return wanted

    def _adds_anew(self, ctx: Context, found: Imported) -> bool:
        """Foes that are pasted again are reinforcements, where a file that is sent again is an update."""
        return self.preview and found.is_block and owner_of(ctx, self.player) is None

    def _add(self, ctx: Context, found: Imported, count: int) -> None:
        base = names.new_name(self.name or found.name)
        wanted = next_of_mob(ctx, base, count, hidden=bool(self.hidden), bare=True)
        added = [admit(ctx, name, None, found.sheet_at(ctx.play.settings.tl), bool(self.hidden)) for name in wanted]
        for character in added:
            character.origin = Origin(found.name, alias=base if self.name else None)
        tell_sheet(ctx, added[0])


def _must_differ(every: list[str]) -> None:
    seen = set()
    for name in every:
        if names.fold(name) in seen:
            raise Refusal("block-same-name", name=quoted(name))
        seen.add(names.fold(name))
