"""Afflictions and conditions, as a viewer may know them, and their buttons."""

from bot.engine.context import Context
from bot.rules import Character
from bot.rules.injury import afflictions, timed_conditions
from bot.rules.injury.wounds import cause_words
from bot.rules.model.afflictions import AFFLICTIONS
from bot.rules.model.durations import spell_duration
from bot.rules.model.events import Notice
from bot.rules.model.play import Play
from bot.rules.model.secrets import Viewer
from bot.state.journal import Record
from bot.text import Phrase, term
from bot.views.buttons import Offer, offer, short


def names(character: Character, viewer: Viewer) -> tuple[Phrase, ...]:
    known = [cause_words(each.name) for each in viewer.afflictions(character)]
    return () if character.dead else tuple(dict.fromkeys(known))


def in_full(play: Play, character: Character, viewer: Viewer) -> tuple[Phrase, ...]:
    if character.dead:
        return ()
    lines = [
        Phrase("affliction-status", figures=afflictions.figures(play, each), hidden=int(each.hidden))
        for each in viewer.afflictions(character)
    ]
    for wound in character.wounds:
        if wound.veiled and viewer.knows_cause(wound):
            lines.append(Phrase("affliction-status-veiled", wound=wound.number, name=cause_words(wound.veiled)))
    for each in character.conditions:
        if each.until is not None:
            left = spell_duration(each.until - play.now)
            lines.append(Phrase("affliction-status-condition", condition=term("condition", each.name), time=left))
    return tuple(lines)


def offer_to_announce(ctx: Context, character: Character) -> Offer:
    return offer(ctx, Phrase("affliction-offer-announce", name=short(character.name)), "reveal", character.id)


def offer_to_douse(ctx: Context, character: Character) -> list[Offer]:
    fire = afflictions.burning(character)
    if fire is None or fire.next_at <= ctx.play.now or character.unconscious or timed_conditions.helpless(character):
        return []
    return [offer(ctx, Phrase("affliction-offer-douse", name=short(character.name)), "douse", character.id)]


def after(ctx: Context, record: Record) -> list[Offer]:
    """For the GM: to set the burnt alight, and to announce what has just been hidden."""
    offers = {}
    for event in record.events:
        if not isinstance(event, Notice) or event.what not in ("afflicted", "may ignite"):
            continue
        victim = ctx.roster.get(event.who)
        if victim is None or victim.dead:
            continue
        if event.what == "afflicted" and record.verb == "plant" and not any(each.veiled for each in victim.wounds):
            offers[victim.id, ""] = offer_to_announce(ctx, victim)
        if event.what == "may ignite" and event.text and _would_spread(victim, event.text):
            label = Phrase("affliction-offer-ignite", name=short(victim.name), fire=event.text)
            offers[victim.id, event.text] = offer(ctx, label, "ignite", victim.id, event.text)
    return list(offers.values())


def _would_spread(victim: Character, fire: str) -> bool:
    return all(each.flames > AFFLICTIONS[fire].flames for each in victim.afflictions)
