"""/character add, and what every new character goes through."""

import re
from copy import deepcopy
from dataclasses import field

from bot.engine import access, name_lists
from bot.engine.action import Action
from bot.engine.actions.character_hide import set_hidden
from bot.engine.context import Context
from bot.engine.sheet_options.edits import SheetEdits
from bot.engine.sheet_options.equipment import Equipment
from bot.engine.sheet_options.figures import NONE, figures
from bot.rules import Character, Refusal, Sheet
from bot.rules.model.events import Edit
from bot.rules.model.secrets import GM, PLAYERS
from bot.rules.model.world import MAX_CHARACTERS
from bot.state import names
from bot.state.documents import ID_PATTERN, new_id
from bot.text import Phrase

MAX_PER_PLAYER = 20


def owner_of(ctx: Context, player: int | None) -> int | None:
    """What a GM adds with no player is an NPC; what a player adds is their own."""
    if player not in (None, ctx.caller.user):
        access.must_be_gm(ctx, "gm-give-character")
    return player if ctx.gm else ctx.caller.user


def must_be_free(ctx: Context, name: str, own: Character | None = None) -> None:
    if re.fullmatch(ID_PATTERN, name):
        raise Refusal("character-name-like-id")
    taken = ctx.copy.snapshot.listings.get(names.fold(name))
    if taken and not ctx.viewer.sees(taken[1]):
        raise Refusal("character-name-reserved")
    if taken and (own is None or taken[1].id != own.id):
        raise Refusal("character-name-taken", name=taken[0])


def must_have_room(ctx: Context, count: int) -> None:
    if len(ctx.copy.snapshot.listings) + count > MAX_CHARACTERS:
        raise Refusal("character-too-many", most=MAX_CHARACTERS)
    if not ctx.gm and len(access.own_listings(ctx)) + count > MAX_PER_PLAYER:
        raise Refusal("character-too-many-own", most=MAX_PER_PLAYER)


def numbered(base: str, numbers: range) -> list[str]:
    return [names.new_name(f"{base} {number}") for number in numbers]


def next_of_mob(ctx: Context, base: str, count: int, *, hidden: bool, bare: bool = False) -> list[str]:
    """Numbers carry on from the last of the mob. Those in sight skip none, since a gap would tell of the hidden.

    With `bare`, the first of its name goes without a number if it comes alone.
    """
    viewer = GM if hidden else PLAYERS
    everyone = ctx.copy.snapshot.listings
    seen = {key: (name, listing) for key, (name, listing) in everyone.items() if viewer.sees(listing)}
    mob = name_lists.mob(seen, names.fold(base))
    last = max(map(name_lists.number_of, mob), default=int(bare and names.fold(base) in seen))
    wanted = [base] if bare and count == 1 and not last else numbered(base, range(last + 1, last + 1 + count))
    if unseen := [name for name in wanted if names.fold(name) in everyone and names.fold(name) not in seen]:
        raise Refusal("character-number-hidden", name=unseen[0])
    return wanted


def _next_serial(ctx: Context) -> int:
    stored = [listing.serial for _, listing in ctx.copy.snapshot.listings.values()]
    new = [character.serial for character in ctx.roster.opened.values() if character]
    return max([0, *stored, *new]) + 1


def admit(ctx: Context, name: str, player: int | None, sheet: Sheet, hidden: bool = False) -> Character:
    must_be_free(ctx, name)
    if hidden and player is not None:
        raise Refusal("character-hidden-npc")
    character = Character(new_id(), name, player, sheet=sheet, hidden=hidden, serial=_next_serial(ctx))
    ctx.play.damage.vet(ctx.play, character)
    ctx.roster[character.id] = character
    ctx.play.notice("added", character)
    return character


def tell_sheet(ctx: Context, character: Character, before: dict[Phrase, Phrase] | None = None) -> None:
    """Vet the sheet, and put what has changed on the record."""
    play = ctx.play
    play.damage.vet(play, character)
    after = figures(play, character.sheet)
    for name in {**(before or {}), **after}:
        if before is None or before.get(name) != after.get(name):
            was = None if before is None else before.get(name, NONE)
            play.tell(Edit(field=name, before=was, after=after.get(name, NONE)), character)
    if any(event.who for event in play.events):
        for remark in play.damage.remarks(play, character):
            play.notice("remark", character, words=remark)
    if character.wounds and not character.dead:
        play.damage.worsened(play, character, 0)


def tell_remarks(ctx: Context, character: Character, remarks: list[Phrase]) -> None:
    for remark in remarks:
        ctx.play.notice("remark", character, words=remark)


def hand_over(ctx: Context, character: Character, player: int | None) -> None:
    if player != character.player:
        access.must_be_gm(ctx, "gm-change-player")
        character.player = player
        set_hidden(ctx, character, False)
        character.chosen = False
        successor = Phrase("figure-player-new") if player else Phrase("figure-player-gm")
        ctx.play.tell(Edit(field=Phrase("figure-player"), after=successor), character)
        if player is None:
            for wound in character.awaiting:
                wound.infection = "infected"


class CharacterAddAction(Action):
    id = "character add"
    verb = "character"

    name: str
    edits: SheetEdits = field(default_factory=SheetEdits)
    equipment: Equipment = field(default_factory=Equipment)
    hidden: bool = False
    player: int | None = None
    count: int = 1
    first: int | None = None

    @property
    def slow(self) -> bool:  # type: ignore[override]  # a horde
        return self.count > 1

    def run(self, ctx: Context) -> None:
        player = owner_of(ctx, self.player)
        base = names.new_name(self.name)
        sheet = Sheet()
        must_have_room(ctx, self.count)
        remarks = self.edits.apply(sheet, ctx.play.settings.tl)
        remarks += self.equipment.apply(sheet)
        wanted = [base]
        if self.count > 1 or self.first:
            wanted = self._numbered(ctx, base)
        added = [admit(ctx, name, player, deepcopy(sheet), self.hidden) for name in wanted]
        tell_sheet(ctx, added[0])
        tell_remarks(ctx, added[0], remarks)

    def _numbered(self, ctx: Context, base: str) -> list[str]:
        first = self.first or 1
        numbers = range(first, first + self.count)
        wanted = numbered(base, numbers)
        mob = set(map(name_lists.number_of, access.mob(ctx, names.fold(base))))
        if taken := mob.intersection(numbers):
            free = max(mob) + 1
            if ctx.gm:  # whose mob may have hidden members
                following = next_of_mob(ctx, base, self.count, hidden=self.hidden)
                free = int(following[0].split()[-1])
            raise Refusal("character-number-taken", mob=base, number=min(taken), free=free)
        return wanted
