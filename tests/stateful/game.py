"""A table that plays at random, legally and not, and checks every card that comes back."""

import itertools
import json
import random
import re
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache

from bot.cards.report import report
from bot.datafiles import DATA
from bot.engine.action import Action
from bot.engine.actions.adjust import AdjustAction
from bot.engine.actions.campaign import CampaignSetupAction
from bot.engine.actions.campaign_restore import CampaignRestoreAction
from bot.engine.actions.undo import UndoAction
from bot.engine.context import Caller, Request
from bot.engine.results import Asked, Done, Refused, Repeated, Undecided
from bot.engine.transactions import Engine
from bot.gateway import pages, result_cards
from bot.gateway.buttons import Answer, read_press
from bot.gateway.payloads import as_new, custom_id
from bot.rules import Refusal
from bot.rules.model import secrets
from bot.rules.model.dice import RandomDice
from bot.state import documents, export
from bot.state.journal import RECORD_SCHEMA
from bot.store import open_store
from bot.views.events import tell
from bot.views.gm_news import has_news
from tests.loopback import limits
from tests.stateful.moves import NAMES, PLAYERS, move
from tests.stateful.posted import Posted

GM = Caller(10, manages=True)
LONGEST_ID = 2**63 - 1
# An id begins with the name of its file.
MESSAGE_ID = re.compile(rf"\b({'|'.join(file.stem for file in (DATA / 'text' / 'en').glob('*.ftl'))})-[a-z]")


async def draw(result):
    return await result_cards.draw(result, result_cards.Occasion(GM.user))


def text_of(card):
    parts = [card.title, card.text, card.topic, card.footer, card.call, card.file.alt or "" if card.file else ""]
    parts += [text for field in card.fields for text in field]
    parts += [each.label for each in [*card.buttons, *(option for menu in card.menus for option in menu.options)]]
    parts += [menu.prompt for menu in card.menus]
    return "\n".join(parts)


def assert_fits(card):
    card.campaign = LONGEST_ID
    parts = as_new(card)
    message = {"content": parts["content"], "embeds": [parts["embed"].to_dict()]}
    message["components"] = parts["view"].to_components()
    assert not list(limits.message_faults(message, {card.file.name: card.file.content} if card.file else {}))
    assert card.title or card.text
    assert all(name and value for name, value in card.fields)
    assert all(read_press(custom_id(button, 0)) for button in card.buttons)


@cache
def acts(button):
    """A preset's button is left out, so that a game keeps to the rules that it is testing."""
    press = read_press(button).press
    return isinstance(press, Action | Answer) and not isinstance(press, CampaignSetupAction)


def without_wound_counters(stored):
    """The one thing that an undo leaves, since a wound's number is never used again."""
    return {key: json.loads(text) | {"last_wound": 0} if key.startswith("~") else text for key, text in stored.items()}


class Game:
    def __init__(self, store, rng):
        self.store, self.engine, self.rng = store, Engine(store), rng
        self.posted, self.cards, self._saved = [], [], (None, None)
        self.keys, self.seen = itertools.count(LONGEST_ID - 10**6), Counter()

    def request(self, caller=GM, server=1):
        return Request(server, 5, caller, str(next(self.keys)))

    async def stored(self):
        return (await self.store.load(1))[1].get(0, {})

    async def saved(self):
        """The GM's look through a new engine, which has nothing cached. It is read once for each change."""
        stored = await self.stored()
        if stored != self._saved[0]:
            self._saved = stored, await Engine(self.store).look(self.request())
        return self._saved[1]

    def check(self, card):
        assert_fits(card)
        assert not MESSAGE_ID.search(text_of(card))
        self.cards.append(card)

    async def post(self, card, ctx, record=None):
        self.check(card)
        characters = dict(ctx.roster)
        for button in card.buttons:
            posted = Posted(button.verb, button.label, button.args, custom_id(button, 0), characters, record)
            self.posted.append(posted)

    async def choose(self, **systems):
        """For the whole game, so the card's Undo is never pressed."""
        await self.perform(GM, CampaignSetupAction(changes=systems))
        self.posted.clear()

    async def press_an_old_button(self):
        acting = [each for each in self.posted if acts(each.custom_id)]
        verb = self.rng.choice(sorted({each.verb for each in acting}))
        posted = self.rng.choice([each for each in acting if each.verb == verb][-self.rng.choice([1, 3, 50]) :])
        pressed, before = read_press(posted.custom_id), dict((await self.saved()).roster)
        if isinstance(pressed.press, Answer):
            stored = await self.stored()
            result = await self.engine.answer(self.request(), pressed.press.key, pressed.press.yes)
            assert isinstance(result, Repeated) and await self.stored() == stored
            return
        result = await self.perform(GM, pressed.press, pressed.stamp)
        self.seen[Posted, isinstance(result, Done)] += 1
        if isinstance(result, Done):
            posted.assert_kept_its_word(result.record, before)

    async def perform(self, caller, action, stamp=None):
        request, before = self.request(caller)._replace(stamp=stamp), await self.stored()
        result = await self.engine.perform(request, action)
        while isinstance(result, Asked):
            settled = len(self.posted)
            await self.post(await draw(result), result.ctx)
            assert await self.stored() == before
            result = await self.engine.answer(self.request(), result.ctx.request.key, yes=True)
            if isinstance(result, Refused):  # the question stays open
                del self.posted[settled:]
        self.seen[type(result)] += 1
        if isinstance(result, Done):
            await self.check_cards(result)
            await self.review_infections()
            return result
        assert await self.stored() == before
        if isinstance(result, Undecided):
            self.check(await draw(result))
        else:
            self.check(card := await draw(result))
            assert card.private
        return result

    async def check_cards(self, result):
        record = documents.read(RECORD_SCHEMA, result.record.json())
        assert record == result.record
        await self.post(await draw(result), result.ctx, record)
        self.check(report(tell(record, secrets.GM), str(LONGEST_ID), 1))
        if has_news(record):
            self.check(await result_cards.whisper(result))

    async def review_infections(self):
        ctx = await self.saved()
        for patient in [each for each in ctx.copy.party() if each.awaiting]:
            card = await pages.review(ctx, patient.id)
            await self.post(card, ctx)

    async def step(self):
        ctx, before = await self.saved(), await self.stored()
        characters = {each.name: each for each in ctx.copy.everyone()}
        action = move(self.rng, characters)
        caller = Caller(self.rng.choice(PLAYERS)) if self.rng.random() < 0.2 else GM
        result = await self.perform(caller, action)
        if not isinstance(result, Done):
            return
        summary = export.summary(result.ctx.copy)
        assert export.summary((await self.saved()).copy) == summary
        for name, now in summary["characters"].items():
            total = result.ctx.play.damage.total(wound["points"] for wound in now["wounds"].values())
            assert now["sp"] in (None, total) and now["hp"] in (None, now["max_hp"] - total)
            assert all(wound["points"] > 0 or wound["infection"] != "none" for wound in now["wounds"].values())
            assert -now["max_fp"] <= now["fp"] <= now["max_fp"]
            if "dead" in now["conditions"]:
                assert (now["conditions"], now["due"], now["days_owed"]) == (("dead",), [], 0)
            elif name in characters:
                assert not characters[name].dead or isinstance(action, AdjustAction)
                if now["hp"] is not None and now["hp"] <= -5 * now["max_hp"]:
                    assert result.ctx.play.damage.deathless(result.ctx.roster[characters[name].id].sheet)
        if self.rng.random() < 0.15:
            assert isinstance(await self.perform(GM, UndoAction()), Done)
            assert without_wound_counters(await self.stored()) == without_wound_counters(before)
            self.seen[UndoAction] += 1

    async def play(self, steps):
        for step in range(1, steps + 1):
            await self.step()
            if step % 4 == 0:
                await self.press_an_old_button()
            if step % 40 == 0:
                await self.look_around()

    async def look_around(self):
        ctx = await self.engine.look(self.request(self.rng.choice([GM, *map(Caller, PLAYERS)])))
        name = self.rng.choice(NAMES)
        self.check(pages.tracker(ctx))
        views = [(pages.status, name), (pages.prognosis, name), (pages.history, name), (pages.history,)]
        for view, *args in [
            *views,
            (pages.party,),
            (pages.fight,),
            (pages.hit_menus, None),
            (pages.characters,),
            (pages.infections,),
            (pages.wards,),
            (pages.settings,),
        ]:
            try:
                self.check(await result_cards.with_picture(await view(ctx, *args), 1))
            except Refusal:
                self.seen[Refusal] += 1

    async def restore_elsewhere(self):
        ctx = await self.engine.look(self.request())
        saved = export.read_export((await pages.export(ctx)).file.content)
        assert isinstance(await self.engine.perform(self.request(server=2), CampaignRestoreAction(saved=saved)), Done)
        copy = await self.engine.look(self.request(server=2))
        assert (copy.copy.head, copy.copy.everyone(), copy.campaign.wards) == (
            replace(ctx.copy.head, gm=GM.user),
            ctx.copy.everyone(),
            ctx.campaign.wards,
        )


@asynccontextmanager
async def playing(folder, monkeypatch, seed):
    rng = random.Random(seed)
    for dice in ("bot.state.working_copy._DICE", "bot.engine.after_action._NPC_DICE"):
        monkeypatch.setattr(dice, RandomDice(rng))
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
    store = await open_store(f"sqlite:///{folder / 'play.db'}")
    try:
        yield Game(store, rng)
    finally:
        await store.close()
