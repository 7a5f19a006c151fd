"""The GM's buttons for what an attack leaves to them."""

from bot.engine import weapon_names
from bot.engine.context import Context
from bot.engine.planned_attacks import FIRST_YARDS
from bot.rules.model.events import Attacked, Notice
from bot.state.journal import Record
from bot.text import Phrase
from bot.views.buttons import Offer, offer, short

_MOST = 3
_HALVED = 2


def offers(ctx: Context, record: Record) -> list[Offer]:
    found: dict[object, Offer] = {}
    attacker = None
    for event in record.events:
        if isinstance(event, Attacked):
            attacker = ctx.roster.get(event.by or "")
        if not isinstance(event, Notice):
            continue
        if event.what == "self hit" and event.text and (fumbler := ctx.roster.get(event.who)) and not fumbler.dead:
            label = Phrase("turn-offer-self-hit", name=short(fumbler.name))
            arguments = (fumbler.id, weapon_names.tag(event.text), int(event.amount == _HALVED))
            found[arguments] = offer(ctx, label, "fumble", *arguments, style="danger")
        if attacker and event.words == Phrase("attack-stray-blast") and ctx.play.fighting(attacker):
            label = Phrase("turn-offer-stray", name=short(attacker.name))
            found[attacker.id] = offer(ctx, label, "stray", attacker.id, FIRST_YARDS, style="primary")
    return list(found.values())[:_MOST]
