"""An NPC with other numbers looks the same to a player, and nothing that draws could tell."""

import random
from copy import deepcopy
from dataclasses import replace

import pytest

from bot.cards.report import report
from bot.engine.action import Triage
from bot.engine.actions.campaign import CampaignSetupAction
from bot.engine.context import Caller, Context
from bot.gateway import pages
from bot.rules import Character, Refusal
from bot.rules.injury import crippling
from bot.rules.model import secrets
from bot.rules.model.events import Check, Modifier, Reckoning, Standing, Throw, WoundChange
from bot.rules.treatment import firstaid
from bot.state import documents
from bot.state.documents import CHARACTER_SCHEMA
from bot.state.journal import RECORD_SCHEMA
from bot.text import verbatim
from bot.views import autocomplete
from bot.views.events import tell
from tests.stateful.game import GM, playing
from tests.stateful.moves import PLAYERS

PLAYER = Caller(PLAYERS[0])


def allowed(play, npc):
    """What the guide says that players may learn of an NPC."""
    treatable = sorted(wound.number for wound, _ in firstaid.plans(play, npc))
    return play.damage.standing(play, npc).word, crippling.crippled(play, npc), treatable


def twin_of(play, npc, rng):
    """Another NPC that looks the same from outside."""
    for _ in range(50):
        twin = deepcopy(npc)
        twin.sheet = replace(npc.sheet, iq=rng.randint(3, 18), dr={"all": rng.randint(0, 9)}, fp=rng.randint(20, 40))
        twin.sheet.ht += rng.randint(0, 1)
        twin.shock = rng.randint(0, 4)
        for wound in twin.wounds:
            wound.points = wound.peak = max(1, wound.points + rng.randint(-2, 2))
            wound.drift = rng.randint(-2, 2)
            wound.infection = rng.choice([None, "infected"]) if wound.kind and wound.healing else None
            wound.spread_to = None
        if allowed(play, twin) == allowed(play, npc):
            return twin
    return npc


async def sights(ctx, npc):
    seen = [pages.tracker(ctx), autocomplete.characters(ctx), autocomplete.all_wounds(ctx, npc)]
    seen += [autocomplete.infected_wounds(ctx, npc), autocomplete.wounds_in_reach(ctx, npc, "minor")]
    looks = [(pages.status, npc.id), (pages.party,), (pages.fight,), (pages.characters,), (pages.infections,)]
    looks += [(pages.prognosis, npc.id), (pages.triage, Triage(npc.id, None, 12, None, None))]
    for page, *args in looks:
        try:
            seen.append(await page(ctx, *args))
        except Refusal as refusal:
            seen.append(secrets.PLAYERS.hears(refusal.phrase))
    return seen


def with_other_numbers(record, rng):
    """The same action, had its NPCs had other numbers."""

    def changed(event):
        npc = event.who and record.cast[event.who].npc
        if isinstance(event, Check) and event.by and record.cast[event.by].npc:
            return replace(event, base=event.base._replace(name=verbatim("other")))
        if isinstance(event, Check) and npc and not event.typed:
            return replace(event, modifiers=(*event.modifiers, Modifier(verbatim("other"), 0)))
        if isinstance(event, Throw) and ((npc and not event.open) or event.secret):
            return replace(event, total=event.total + 1, adds=event.adds + 1)
        if isinstance(event, Reckoning) and (npc or event.secret):
            return replace(event, of=verbatim("other"))
        if isinstance(event, WoundChange) and npc:
            return replace(event, before=event.before + 7, after=event.after + 7, label=verbatim("other"))
        if isinstance(event, Standing) and npc:
            return replace(event, current=rng.randint(0, 99), maximum=99, days_owed=rng.randint(0, 9))
        return event

    return replace(record, events=[changed(event) for event in record.events])


@pytest.mark.parametrize("damage", ["hp", "severity"])
async def test_an_npc_with_other_wounds_and_rolls_looks_the_same(tmp_path, monkeypatch, damage):
    rng = random.Random(damage)
    compared = 0
    async with playing(tmp_path, monkeypatch, f"secrets {damage}") as game:
        await game.perform(GM, CampaignSetupAction(changes={"damage": damage}))
        for _ in range(40):
            await game.play(7)
            ctx = await game.engine.look(game.request(PLAYER))
            for npc in [each for each in ctx.copy.everyone() if each.npc and not each.hidden]:
                twin = twin_of(ctx.play, npc, rng)
                ghost = Character("~0000000000", "Ghost", hidden=True)
                texts = {each.id: CHARACTER_SCHEMA.write(each) for each in (twin, ghost)}
                other = Context({0: ctx.copy.stored.after(texts)}, ctx.request, ctx.store)
                assert await sights(other, twin) == await sights(ctx, npc)
                compared += twin != npc
        entries = await game.store.history(1, 0, 1000)
    records = [documents.read(RECORD_SCHEMA, entry.record) for entry in entries]
    differing = 0
    for record in [each for each in records if not secrets.is_secret(each)]:
        other = with_other_numbers(record, rng)
        assert report(tell(other, secrets.PLAYERS), "key") == report(tell(record, secrets.PLAYERS), "key")
        differing += report(tell(other, secrets.GM), "key") != report(tell(record, secrets.GM), "key")
    assert min(compared, differing) > 5
