"""Which character is meant, and whether the caller may."""

import re
from collections.abc import Callable
from contextlib import suppress

from bot.engine import name_lists
from bot.engine.context import Context
from bot.rules import Character, EnteredDice, Refusal
from bot.rules.model.ward import Ward
from bot.rules.treatment.healers import Healer, can_treat
from bot.state import names
from bot.state.documents import HEAD, ID_PATTERN, Damaged, read_head
from bot.state.listings import Listing
from bot.text import Phrase, listed

_ID = re.compile(ID_PATTERN)


def must_be_gm(ctx: Context, refusal: str) -> None:
    """`refusal`, here and below, is the id of a message in gm.ftl."""
    if not ctx.gm:
        raise Refusal(refusal)


def controls(ctx: Context, character: Character) -> bool:
    return ctx.gm or character.player == ctx.caller.user


def must_control(ctx: Context, character: Character, refusal: str) -> None:
    if not controls(ctx, character):
        raise Refusal(refusal, name=character.name, npc=int(character.npc))


def everyone(ctx: Context) -> list[Listing]:
    """The hidden too, or nobody if the campaign is damaged."""
    with suppress(Damaged):
        return [listing for _, listing in ctx.copy.snapshot.listings.values()]
    return []


def listings(ctx: Context) -> name_lists.Listings:
    """Everyone whom the caller can name."""
    by_name = ctx.copy.snapshot.listings
    if ctx.gm:
        return by_name
    return {key: (name, listing) for key, (name, listing) in by_name.items() if ctx.viewer.sees(listing)}


def _exactly(ctx: Context, typed: str) -> Character | None:
    """By id or by the name that autocomplete gives, without reading anyone else."""
    key = typed if _ID.fullmatch(typed) and typed in ctx.roster else ctx.copy.snapshot.spelled(typed)
    if key and ctx.viewer.sees(ctx.roster[key]):
        return ctx.roster[key]
    return None


def own_listings(ctx: Context) -> list[Listing]:
    return [listing for _, listing in ctx.copy.snapshot.listings.values() if listing.player == ctx.caller.user]


def in_play(ctx: Context) -> list[Listing]:
    """The caller's living characters. A player who has none is still the player of their dead."""
    mine = own_listings(ctx)
    if len(mine) == 1 and not ctx.gm:
        return mine
    living = [listing for listing in mine if not ctx.roster.peek(listing.id).dead]
    return living if living or ctx.gm else mine


def own(ctx: Context) -> Character | None:
    """The caller's only living character, or their chosen one."""
    mine = in_play(ctx)
    if len(mine) == 1:
        return ctx.roster[mine[0].id]
    return next((ctx.roster[listing.id] for listing in mine if listing.chosen), None)


def character(ctx: Context, typed: str | None) -> Character:
    """By name, by a button's id or, with neither, the caller's own."""
    if typed is None:
        if found := own(ctx):
            return found
        if mine := in_play(ctx):
            raise Refusal("name-several-own", names=listed(listing.name for listing in mine))
        if ctx.gm and ctx.copy.snapshot.listings:
            raise Refusal("name-gm-has-none")
        raise Refusal("name-has-none")
    return _exactly(ctx, typed) or ctx.roster[name_lists.one(listings(ctx), typed).id]


def controlled(ctx: Context, typed: str | None, refusal: str) -> Character:
    found = character(ctx, typed)
    must_control(ctx, found, refusal)
    return found


def several(ctx: Context, typed: str | None) -> list[Character]:
    """One name, or a comma list of names, mobs and ranges."""
    if typed is None or _ID.fullmatch(typed):
        return [character(ctx, typed)]
    if found := _exactly(ctx, typed):
        return [found]
    return members(ctx, name_lists.read(listings(ctx), typed))


def members(ctx: Context, group: name_lists.Group) -> list[Character]:
    """The record says whom a range did not find."""
    if group.absent:
        ctx.play.notice("remark", words=Phrase("name-passed-over", names=listed(group.absent)))
    return [ctx.roster[listing.id] for listing in group.members]


def mob(ctx: Context, base: str) -> list[Listing]:
    return name_lists.mob(listings(ctx), base)


def ward(ctx: Context, typed: str) -> Ward:
    known = {names.fold(each.name): (each.name, each) for each in ctx.campaign.wards}
    return names.pick(typed, known, "ward")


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
    must_be_gm(ctx, "gm-other-campaign")
    return names.pick(typed, channel_campaigns(ctx), "campaign")


def healer(
    ctx: Context, typed: str | None, skill: int | None, modifier: int | None, best: Callable[[], Character | None]
) -> Healer:
    """Whoever is named; else a player's own character; else, for a GM, the typed skill or the party's best."""
    if typed is not None or not ctx.gm:
        found: Character | None = controlled(ctx, typed, "gm-control-roll")
    elif skill is not None:
        found = None
    else:
        found = own(ctx) or best()
    result = Healer(found, skill, modifier or 0)
    result.must_be_able()
    if found:
        found.hidden = False  # the patient's cards name them
    return result


def must_be_playing(ctx: Context, refusal: str) -> None:
    if not ctx.gm and not own_listings(ctx):
        raise Refusal(refusal)


def must_have_hands(ctx: Context) -> None:
    """Anyone with a character who is up and about may bandage."""
    must_be_playing(ctx, "gm-playing-bandage")
    mine = [ctx.roster[listing.id] for listing in in_play(ctx)]
    if not ctx.gm and not any(map(can_treat, mine)):
        Healer(mine[0]).must_be_able()


def enter_dice(ctx: Context, typed: str) -> None:
    if not ctx.gm and not ctx.campaign.settings.own_dice:
        raise Refusal("gm-dice")
    ctx.play.spare_dice = None if ctx.gm else ctx.play.dice
    ctx.play.dice = EnteredDice.parse(typed)
