"""Which character is meant, and whether the caller may."""

import re
from collections.abc import Callable
from contextlib import suppress

from bot.engine import groups
from bot.engine.context import Context
from bot.rules import Character, EnteredDice, Healer, Refusal, Ward
from bot.rules.model.sheet import Skill
from bot.rules.treatment.healers import best_at, can_treat
from bot.state import names
from bot.state.documents import HEAD, ID_PATTERN, Damaged, Listing, read_head
from bot.text import Phrase, listed

_ID = re.compile(ID_PATTERN)


def must_be_gm(ctx: Context, what: str) -> None:
    if not ctx.gm:
        raise Refusal(f"Only a GM can {what}. A GM is anyone with Manage Server or the campaign's GM role.")


def must_control(ctx: Context, character: Character, what: str) -> None:
    if not ctx.gm and character.player != ctx.caller.user:
        who = "a GM" if character.npc else f"{character.name}'s player or a GM"
        raise Refusal(f"Only {who} can {what} {character.name}.")


def screened(ctx: Context, character: Character) -> bool:
    """Whether the character's numbers must be kept from the caller."""
    return character.npc and not ctx.gm


def own_listings(ctx: Context) -> list[Listing]:
    return [listing for _, listing in ctx.copy.snapshot.listings.values() if listing.player == ctx.caller.user]


def own(ctx: Context) -> Character | None:
    """The caller's only or chosen character."""
    listings = own_listings(ctx)
    listing = listings[0] if len(listings) == 1 else next((listing for listing in listings if listing.chosen), None)
    return ctx.roster[listing.id] if listing else None


def character(ctx: Context, typed: str | None) -> Character:
    """By name, by a button's id or, with neither, the caller's own."""
    if typed is None:
        if found := own(ctx):
            return found
        if listings := own_listings(ctx):
            raise Refusal(
                f"You play {listed(listing.name for listing in listings)}. Name one, or choose with /character use."
            )
        if ctx.gm and ctx.copy.snapshot.listings:
            raise Refusal("You play no character here, so name the one that you mean.")
        raise Refusal("You have no character here. Name one, or make your own with /character add.")
    if _ID.fullmatch(typed) and typed in ctx.roster:
        return ctx.roster[typed]
    if exact := ctx.copy.snapshot.spelled(typed):
        return ctx.roster[exact]
    return ctx.roster[groups.one(ctx.copy.snapshot.listings, typed).id]


def controlled(ctx: Context, typed: str | None, what: str) -> Character:
    found = character(ctx, typed)
    must_control(ctx, found, what)
    return found


def several(ctx: Context, typed: str | None) -> list[Character]:
    """One name, or a comma list of names, mobs and ranges. The record says whom a range did not find."""
    if typed is None or _ID.fullmatch(typed) or ctx.copy.snapshot.spelled(typed):
        return [character(ctx, typed)]
    group = groups.read(ctx.copy.snapshot.listings, typed)
    if group.absent:
        ctx.play.notice("remark", words=Phrase("name-passed-over", names=listed(group.absent)))
    return [ctx.roster[listing.id] for listing in group.members]


def mob(ctx: Context, base: str) -> list[Listing]:
    return groups.mob(ctx.copy.snapshot.listings, base)


def ward(ctx: Context, typed: str) -> Ward:
    known = {names.fold(each.name): (each.name, each) for each in ctx.campaign.wards}
    return names.pick(typed, known, "ward", "/ward list shows them, and /ward open starts one.")


def channel_campaigns(ctx: Context) -> dict[str, tuple[str, int]]:
    """The name and channel of each, by folded name."""
    known = {}
    for channel, snapshot in ctx.campaigns.items():
        with suppress(Damaged):
            if channel and (name := read_head(snapshot.documents.get(HEAD, "{}")).name):
                known[names.fold(name)] = (name, channel)
    return known


def campaign(ctx: Context, typed: str) -> int:
    """Another channel's campaign, which may have outlived its channel."""
    must_be_gm(ctx, "reach another channel's campaign")
    return names.pick(typed, channel_campaigns(ctx), "channel campaign", "Leave name out for this channel's.")


def best_of_party(ctx: Context, skill: Skill) -> Character | None:
    return best_at(ctx.play, skill, ctx.copy.party())


def healer(
    ctx: Context, typed: str | None, skill: int | None, modifier: int | None, best: Callable[[], Character | None]
) -> Healer:
    """Whoever is named; else a player's own character; else, for a GM, the typed skill or the party's best."""
    if typed is not None or not ctx.gm:
        found: Character | None = controlled(ctx, typed, "roll for")
    else:
        found = None if skill is not None else own(ctx) or best()
    result = Healer(found, skill, modifier or 0)
    result.must_be_able()
    return result


def must_be_playing(ctx: Context, what: str) -> None:
    if not ctx.gm and not own_listings(ctx):
        raise Refusal(f"Only a GM or someone with a character here can {what}. Make yours with /character add.")


def must_have_hands(ctx: Context) -> None:
    """Anyone with a character who is up and about may bandage."""
    must_be_playing(ctx, "bandage")
    mine = [ctx.roster[listing.id] for listing in own_listings(ctx)]
    if not ctx.gm and not any(map(can_treat, mine)):
        Healer(mine[0]).must_be_able()


def entered_dice(ctx: Context, typed: str) -> EnteredDice:
    if not ctx.gm and not ctx.campaign.settings.own_dice:
        raise Refusal("Only a GM may enter dice here. Leave dice out, or ask a GM for /campaign setup own_dice:True.")
    return EnteredDice.parse(typed)
