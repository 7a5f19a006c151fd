"""Who needs what, now that the fight is over."""

from dataclasses import dataclass

from bot.engine.context import Context
from bot.engine.party import WHOLE_PARTY
from bot.rules import Character
from bot.rules.model.character import MINUTE
from bot.rules.model.secrets import PLAYERS
from bot.rules.timeline import due
from bot.rules.treatment import firstaid
from bot.state.journal import Record
from bot.text import Phrase
from bot.views import afflictions, character_line, next_steps
from bot.views.buttons import Offer, offer

_BUTTONS = 18


@dataclass(frozen=True, slots=True)
class Aftermath:
    casualties: list[character_line.RosterLine]  # the most urgent first
    foes: dict[str, list[str]]  # names of the fallen, by the word for their state
    offers: list[Offer]


def urgency(ctx: Context, character: Character) -> tuple[bool, ...]:
    """Lower is more urgent."""
    owed = due.owed(ctx.play, character)
    troubles = (
        character.dying or "death" in owed,
        any(loss.bleeding for loss in character.losses),
        bool(due.dangers(ctx.play, character)),
        character.unconscious,
        bool(owed),
    )
    return character.dead, *(not trouble for trouble in troubles)


def _minutes(ctx: Context, hurt: list[Character]) -> int:
    """What first aid on everyone would take one medic. Simple first aid is one treatment for each patient."""
    takes = [[procedure.minutes for _, procedure in firstaid.plans(ctx.play, each)] for each in hurt]
    if ctx.play.simple_first_aid:
        return sum(max(each, default=0) for each in takes)
    return sum(map(sum, takes))


def _offers(ctx: Context, hurt: list[Character], dead_foes: int) -> list[Offer]:
    offers = []
    for character in hurt:
        standing = due.standing(ctx.play, character)
        offers += next_steps.rolls(ctx, character, standing, resting=False, named=True) if standing.due else []
        offers += next_steps.stabilizing(ctx, character)
    offers = offers[: _BUTTONS - 1]  # however many owe a roll, there is room to bandage them all
    if any(map(firstaid.can_bandage, hurt)):
        offers.append(offer(ctx, Phrase("fight-offer-bandage-party"), "bandage", WHOLE_PARTY, style="success"))
    offers += [each for character in hurt for each in next_steps.first_aid(ctx, character, named=True)]
    offers = offers[:_BUTTONS]
    minutes = max(1, _minutes(ctx, hurt))
    offers.append(offer(ctx, Phrase("fight-offer-minutes", minutes=minutes), "wait", minutes * MINUTE))
    if any(each.winded for each in ctx.copy.everyone()):
        offers.append(offer(ctx, Phrase("affliction-offer-winded"), "winded"))
    if dead_foes:
        offers.append(offer(ctx, Phrase("fight-offer-clear", count=dead_foes), "clear"))
    return offers


def _fallen(ctx: Context, record: Record) -> dict[str, list[str]]:
    foes: dict[str, list[str]] = {"dying": [], "unconscious": [], "dead": []}
    for npc in ctx.copy.everyone():
        word = ctx.play.damage.standing(ctx.play, npc).word
        if npc.npc and word in foes and PLAYERS.knows_fate(npc, record):
            foes[word].append(npc.name)
    return {word: names for word, names in foes.items() if names}


def aftermath(ctx: Context, record: Record) -> Aftermath:
    """`record` is the whole of what ended the fight."""
    hurt = [
        each
        for each in ctx.copy.party()
        if each.wounds or each.dead or each.unconscious or each.bleeding or afflictions.names(each, PLAYERS)
    ]
    hurt.sort(key=lambda each: (urgency(ctx, each), ctx.play.damage.standing(ctx.play, each).left))
    living = [each for each in hurt if not each.dead]
    fallen = _fallen(ctx, record)
    casualties = [character_line.roster_line(ctx, each, PLAYERS) for each in hurt]
    return Aftermath(casualties, fallen, _offers(ctx, living, len(fallen.get("dead", ()))))
