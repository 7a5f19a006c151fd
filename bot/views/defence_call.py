"""The defences that players must choose, with a button for each."""

from dataclasses import dataclass

from bot.engine.context import Context
from bot.engine.planned_attacks import MENU_LENGTH
from bot.rules import Character
from bot.rules.combat.defence_level import DefenceLevel, defence_levels, has_retreated, why_no_retreat
from bot.rules.model.attack import IncomingAttack
from bot.rules.model.events import Attacked, Owed
from bot.rules.model.secrets import PLAYERS
from bot.rules.timeline import due
from bot.state.journal import Record
from bot.text import Phrase, term, whole_percent
from bot.views.buttons import Menu, Offer, offer, short

_ROW = 5
_NAME = 12


@dataclass(frozen=True, slots=True)
class WaitingAttack:
    """An attack that waits, as its target sees it."""

    attacker: str | None
    weapon: str | None
    place: str | None  # unless it is the torso
    hits: int


@dataclass(frozen=True, slots=True)
class DueToRoll:
    """A player's character who must defend, or has rolls to make."""

    name: str
    attacks: list[WaitingAttack]
    due: list[Owed]


def attacked(ctx: Context, record: Record) -> list[Character]:
    """The players' characters at whom it aimed an attack."""
    keys = dict.fromkeys(each.who for each in record.events if isinstance(each, Attacked))
    return [each for key in keys if (each := ctx.roster.get(key)) and not each.npc]


def defenders(ctx: Context, record: Record) -> list[Character]:
    return [each for each in attacked(ctx, record) if each.incoming and not each.dead]


def _waiting_attack(ctx: Context, defender: Character, attack: IncomingAttack) -> WaitingAttack:
    attacker = ctx.roster.get(attack.attacker or "")
    name = attacker.name if attacker and PLAYERS.sees(attacker) else None
    return WaitingAttack(
        name, attack.weapon, None if attack.place == defender.body.trunk else attack.place, attack.hits
    )


def due_to_roll(ctx: Context, characters: list[Character]) -> list[DueToRoll]:
    found = []
    for character in characters:
        if owed := due.owed(ctx.play, character):
            attacks = [_waiting_attack(ctx, character, each) for each in character.incoming]
            rolls = [Owed(kind, count) for kind, count in owed.items() if kind != "defence"]
            found.append(DueToRoll(character.name, attacks, rolls))
    return found


def _levels(ctx: Context, defender: Character) -> list[tuple[DefenceLevel, bool]]:
    """Each with whether it takes a retreat. The best of either sort come first."""
    attack = defender.incoming[0]
    sorts = [False] if why_no_retreat(defender, attack) or has_retreated(defender, attack) else [False, True]
    ranked = [
        (rank, retreat, level)
        for retreat in sorts
        for rank, level in enumerate(defence_levels(ctx.play, defender, attack, retreat=retreat))
    ]
    return [(level, retreat) for _, retreat, level in sorted(ranked, key=lambda each: each[:2])]


def choices(ctx: Context, defender: Character, most: int = 7, *, named: bool = False) -> list[Offer]:
    """Against the attack that has waited longest."""
    number = defender.incoming[0].number
    levels = _levels(ctx, defender)[:most]

    def button(label: Phrase, kind: str, retreat: bool, best: bool) -> Offer:
        whose = Phrase("turn-offer-whose", name=short(defender.name, _NAME), label=label) if named else label
        return offer(
            ctx, whose, "defend", defender.id, number, kind, int(retreat), style="primary" if best else "secondary"
        )

    offers = []
    for level, retreat in sorted(levels, key=lambda each: each[1]):
        words = "turn-offer-retreat" if retreat else "turn-offer-defence"
        label = Phrase(words, defence=term("score", level.kind), chance=whole_percent(level.chance))
        offers.append(button(label, level.kind, retreat, level is levels[0][0]))
    if not levels or (defender.aim and len(levels) < most):  # any defence would spoil the aim
        offers.append(button(Phrase("turn-offer-no-defence", aiming=int(bool(levels))), "none", False, not levels))
    return offers


def everyones_choices(ctx: Context, waiting: list[Character], room: int) -> tuple[list[list[Offer]], list[Menu]]:
    """By defender. Where there is no room for all, each has their best as buttons, and a menu has the others."""
    named = len(waiting) > 1
    every = [choices(ctx, each, named=named) for each in waiting[: room + MENU_LENGTH]]
    if sum(map(len, every)) <= room:
        return every, []
    room -= _ROW
    share = max(1, room // len(waiting))
    best = [choices(ctx, each, share, named=named) for each in waiting[:room]]
    shown = {each.args for group in best for each in group}
    others = [[each for each in group if each.args not in shown] for group in every]
    share = max(1, MENU_LENGTH // len(others))
    options = [each for group in others for each in group[-share:]][-MENU_LENGTH:]
    return best, [Menu(Phrase("turn-menu-defences"), options)]


def _lengths(groups: list[list[Offer]]) -> list[int]:
    lengths = []
    for size in filter(None, map(len, groups)):
        count = -(-size // _ROW)
        lengths += [(size + index) // count for index in reversed(range(count))]
    return lengths


def in_rows(groups: list[list[Offer]], rest: list[Offer], most: int) -> tuple[list[Offer], list[int]]:
    """The buttons, and the lengths of rows that keep each defender's apart, if `most` rows are enough for that."""
    overflow = [each for group in groups for each in group[_ROW:]]
    for layout in ([*groups, rest], [*(group[:_ROW] for group in groups), overflow + rest]):
        if len(lengths := _lengths(layout)) <= most:
            return [each for group in layout for each in group], lengths
    return [each for group in (*groups, rest) for each in group], []
