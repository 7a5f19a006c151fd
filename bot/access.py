"""Which character is meant, and whether the caller may."""

import re
from collections.abc import Callable
from contextlib import suppress

from bot import groups, names
from bot.documents import HEAD, ID_PATTERN, Damaged, Seat, read_head
from bot.rules import Character, EnteredDice, Healer, Refusal, Ward
from bot.rules.events import Edit
from bot.rules.healers import best_at, can_treat
from bot.rules.refusal import listed
from bot.rules.sheet import Skill
from bot.table import Table

_ID = re.compile(ID_PATTERN)


def must_be_gm(table: Table, what: str) -> None:
    if not table.gm:
        raise Refusal(f"Only a GM can {what}. A GM is anyone with Manage Server or the campaign's GM role.")


def must_control(table: Table, character: Character, what: str) -> None:
    if not table.gm and character.player != table.caller.user:
        who = "a GM" if character.npc else f"{character.name}'s player or a GM"
        raise Refusal(f"Only {who} can {what} {character.name}.")


def screened(table: Table, character: Character) -> bool:
    """Whether the character's numbers must be kept from the caller."""
    return character.npc and not table.gm


def own_seats(table: Table) -> list[Seat]:
    return [seat for _, seat in table.papers.seats.values() if seat.player == table.caller.user]


def own(table: Table) -> Character | None:
    """The caller's only or chosen character."""
    seats = own_seats(table)
    seat = seats[0] if len(seats) == 1 else next((seat for seat in seats if seat.chosen), None)
    return table.roster[seat.id] if seat else None


def character(table: Table, typed: str | None) -> Character:
    """By name, by a button's id or, with neither, the caller's own."""
    if typed is None:
        if found := own(table):
            return found
        if seats := own_seats(table):
            raise Refusal(f"You play {listed(seat.name for seat in seats)}. Name one, or choose with /character use.")
        if table.gm and table.papers.seats:
            raise Refusal("You play no character here, so name the one that you mean.")
        raise Refusal("You have no character here. Name one, or make your own with /character add.")
    if _ID.fullmatch(typed) and typed in table.roster:
        return table.roster[typed]
    if exact := table.papers.spelled(typed):
        return table.roster[exact]
    return table.roster[groups.one(table.papers.seats, typed).id]


def controlled(table: Table, typed: str | None, what: str) -> Character:
    found = character(table, typed)
    must_control(table, found, what)
    return found


def several(table: Table, typed: str | None) -> list[Character]:
    """One name, or a comma list of names, mobs and ranges. The record says whom a range did not find."""
    if typed is None or _ID.fullmatch(typed) or table.papers.spelled(typed):
        return [character(table, typed)]
    group = groups.read(table.papers.seats, typed)
    if group.absent:
        # Not a notice, since an action's first notice gives its card a title.
        table.play.tell(Edit(field="Not here, and so passed over", after=listed(group.absent)))
    return [table.roster[seat.id] for seat in group.members]


def mob(table: Table, base: str) -> list[Seat]:
    return groups.mob(table.papers.seats, base)


def ward(table: Table, typed: str) -> Ward:
    known = {names.fold(each.name): (each.name, each) for each in table.campaign.wards}
    return names.pick(typed, known, "ward", "/ward list shows them, and /ward open starts one.")


def channel_campaigns(table: Table) -> dict[str, tuple[str, int]]:
    """The name and channel of each, by folded name."""
    known = {}
    for channel, papers in table.campaigns.items():
        with suppress(Damaged):
            if channel and (name := read_head(papers.documents.get(HEAD, "{}")).name):
                known[names.fold(name)] = (name, channel)
    return known


def campaign(table: Table, typed: str) -> int:
    """Another channel's campaign, which may have outlived its channel."""
    must_be_gm(table, "reach another channel's campaign")
    return names.pick(typed, channel_campaigns(table), "channel campaign", "Leave name out for this channel's.")


def best_of_party(table: Table, skill: Skill) -> Character | None:
    return best_at(table.play, skill, table.party())


def healer(
    table: Table, typed: str | None, skill: int | None, modifier: int | None, best: Callable[[], Character | None]
) -> Healer:
    """Whoever is named; else a player's own character; else, for a GM, the typed skill or the party's best."""
    if typed is not None or not table.gm:
        found: Character | None = controlled(table, typed, "roll for")
    else:
        found = None if skill is not None else own(table) or best()
    result = Healer(found, skill, modifier or 0)
    result.must_be_able()
    return result


def must_be_playing(table: Table, what: str) -> None:
    if not table.gm and not own_seats(table):
        raise Refusal(f"Only a GM or someone with a character here can {what}. Make yours with /character add.")


def must_have_hands(table: Table) -> None:
    """Anyone with a character who is up and about may bandage."""
    must_be_playing(table, "bandage")
    mine = [table.roster[seat.id] for seat in own_seats(table)]
    if not table.gm and not any(map(can_treat, mine)):
        Healer(mine[0]).must_be_able()


def entered_dice(table: Table, typed: str) -> EnteredDice:
    if not table.gm and not table.campaign.settings.own_dice:
        raise Refusal("Only a GM may enter dice here. Leave dice out, or ask a GM for /campaign setup own_dice:True.")
    return EnteredDice.parse(typed)
