"""People at a simulated table, who type commands as they would in Discord and read the cards that come back."""

import json
import re
from collections import Counter
from functools import partial, reduce

import discord
from discord import AppCommandOptionType as Kind
from simcord import interactions
from simcord.backend.serializers import message_payload

from bot.engine.context import Caller, Request
from bot.state.export import summary

_OPTION = re.compile(r" (\w+):(.*?)(?= \w+:|$)")
_PUBLIC_THREAD = discord.ChannelType.public_thread
_READ = {Kind.integer: int, Kind.number: float, Kind.boolean: {"true": True, "false": False}.__getitem__}


class Card:
    """A message as it stood when it was read."""

    def __init__(self, env, message, requests=()):
        self.message, self.private = message, message.flags.ephemeral
        stored = env.backend.get_message(getattr(message, "channel_id", None) or message.channel.id, message.id)
        parts = [each for row in stored.components for each in row["components"]]
        self.buttons = {each["custom_id"]: each["label"] for each in parts if "options" not in each}
        self.menus = {each["custom_id"]: each["options"] for each in parts if "options" in each}
        attachments = message.attachments if stored.attachments else []  # SimCord builds a whole message for them
        self.files = [env.backend.cdn.get(each.url) for each in attachments]
        (embed,) = message.embeds
        self.title, self.colour, self.followups = embed.title or "", embed.colour, []
        parts = [message.content, embed.author.name, embed.title, embed.description]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
        self.markdown = "\n".join(filter(None, parts))
        plain = [embed.footer.text, *self.buttons.values()]
        plain += [each["label"] for menu in self.menus.values() for each in menu]
        plain += [text for each in attachments for text in (each.filename, each.description)]
        shown = re.sub(r"</([a-z ]+):\d+>", r"/\1", self.markdown)
        self.text = "\n".join(filter(None, [re.sub(r"\\(.)", r"\1", shown), *plain]))
        allowed = [each for request in requests if (each := _allowed_mentions(request))]
        assert not any(each.get("parse") for each in allowed), "a message may notify only those whom it lists"
        listed = {int(id) for each in allowed for id in [*each.get("users", ()), *each.get("roles", ())]}
        self.pinged = [int(id) for id in re.findall(r"<@&?(\d+)>", message.content) if int(id) in listed]

    def __contains__(self, words):
        return words.casefold() in self.text.casefold()

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} card\n{self.text}\n{list(self.buttons)}>"

    def ids(self, verb):
        """Labels are wording and may change; a button's verb is for ever."""
        return [id for id in self.buttons if id.split(":")[1] == verb]

    def offers(self, verb):
        return bool(self.ids(verb))

    def button(self, verb, label=""):
        found = [id for id in self.ids(verb) if label in self.buttons[id]]
        assert len(found) == 1, f"{len(found)} buttons are {verb} {label} on {self}"
        return found[0]


def _allowed_mentions(request):
    body = request.json if isinstance(request.json, dict) else {}
    return (body.get("data") or body).get("allowed_mentions")


class Person:
    def __init__(self, server, actor, channel):
        self.server, self.env, self.actor, self.channel, self.id = server, server.env, actor, channel, actor.id

    def at(self, channel):
        return Person(self.server, self.actor, channel)

    def _parse(self, line, given):
        name = _OPTION.sub("", line).removeprefix("/")
        command = reduce(lambda group, word: group.get_command(word), name.split(), self.env.bot.tree)
        kinds = {each.display_name: each.type for each in command.parameters}
        options = {}
        for key, text in _OPTION.findall(line):
            options[key] = (
                getattr(self.server, text[1:]) if kinds[key] is Kind.user else _READ.get(kinds[key], str)(text)
            )
        return name, {key: getattr(value, "actor", value) for key, value in (options | given).items()}

    async def _answer(self, interaction):
        start = len(self.env.http_requests)
        result = await interaction
        assert result.acknowledged
        if result.modal:
            return result
        # A press that was deferred answers with its follow-up, and only tidies the message that was pressed.
        answered_later = result.deferred and result.followups
        first, *rest = filter(None, [None if answered_later else result.response, *result.followups])
        card = Card(self.env, first, self.env.http_requests[start:])
        card.followups = [Card(self.env, each) for each in rest]
        return card

    async def types(self, line, **options):
        """Whatever comes back. Files, roles, channels and awkward text go in `options`."""
        name, options = self._parse(line, options)
        self.server.effort["typed"] += 1
        return await self._answer(self.actor.slash(self.channel, name, **options))

    async def does(self, line, **options):
        """A command whose result is public."""
        card = await self.types(line, **options)
        assert not card.private, card
        return card

    async def reads(self, line, **options):
        """A command whose answer is private."""
        card = await self.types(line, **options)
        assert card.private, card
        return card

    async def clicks(self, card, custom_id):
        self.server.effort["pressed"] += 1
        return await self._answer(self.actor.click(card.message, custom_id=custom_id))

    async def presses(self, card, verb, label=""):
        return await self.clicks(card, card.button(verb, label))

    async def picks(self, card, label):
        """The option whose label begins so, in the first of the card's menus that has one."""
        options = [
            (id, each["value"]) for id, menu in card.menus.items() for each in menu if each["label"].startswith(label)
        ]
        assert options, f"no option is {label} on {card.menus}"
        self.server.effort["pressed"] += 1
        return await self._answer(self.actor.select(card.message, [options[0][1]], custom_id=options[0][0]))

    async def ticks(self, card, *labels):
        """Those options, and no others, of the menu that takes several."""
        ((id, menu),) = [each for each in card.menus.items() if "*" in each[0]]
        values = [next(each["value"] for each in menu if each["label"].startswith(label)) for label in labels]
        self.server.effort["pressed"] += 1
        return await self._answer(self.actor.select(card.message, values, custom_id=id))

    def holds(self, card, custom_id):
        """A press that is still on its way while the message changes. SimCord's own `click` cannot be late."""
        data = {"custom_id": custom_id, "component_type": 2}
        backend, message = self.env.backend, card.message
        extra = {"message": dict(message_payload(backend, backend.get_message(self.channel.id, message.id)))}
        press = partial(self.actor._dispatch_interaction, 3, self.channel, data, extra=extra)
        return lambda: self._answer(press(source_message_id=message.id))

    def rereads(self, card):
        """The message as it stands now."""
        return Card(self.env, card.message)

    async def double_clicks(self, card, verb):
        second = self.holds(card, card.button(verb))
        return await self.presses(card, verb), await second()

    async def submits(self, form, text):
        return await self._answer(self.actor.submit_modal(form, {"text": text}))

    async def fills(self, form, **boxes):
        return await self._answer(self.actor.submit_modal(form, boxes))

    async def imports(self, message):
        """By the context menu."""
        return await self._answer(self.actor.context_menu(self.channel, "Import", message))

    async def _turned_away(self, attempt, cause):
        before = await self.server.stored()
        card = await attempt
        assert card.private, card
        assert cause in card, card
        assert await self.server.stored() == before, f"a refusal changed the campaign: {card}"
        return card

    async def is_refused(self, line, cause, **options):
        """The answer is private, names the cause, and changes nothing."""
        return await self._turned_away(self.types(line, **options), cause)

    async def cannot_press(self, card, verb, cause="", label=""):
        return await self._turned_away(self.presses(card, verb, label), cause)

    async def is_offered(self, line, option, typed=""):
        """Autocomplete's values, each with its label."""
        name, filled = self._parse(line, {})
        choices = await self.actor.autocomplete(self.channel, name, option, typed, **filled)
        assert len(choices) <= 25
        assert all(0 < len(each["name"]) <= 100 and len(str(each["value"])) <= 100 for each in choices)
        return {each["value"]: each["name"] for each in choices}

    async def leafs_through(self, card):
        """This page and every later one."""
        pages = [card]
        while onward := [id for id, text in pages[-1].buttons.items() if "Next" in text]:
            assert len(pages) < 200, "the pages never end"
            pages.append(await self.clicks(pages[-1], onward[0]))
        return pages

    async def export(self):
        (content,) = (await self.reads("/export")).files
        return content

    async def summary(self):
        """As an export gives it. The GM at the table is spared the rest of the file, which costs far more."""
        if self is self.server.gm:
            return json.loads(json.dumps(summary((await self.server.look()).copy)))
        return json.loads(await self.export())["summary"]

    async def sheet(self, name):
        return (await self.summary())["characters"][name]

    async def wound(self, name, number):
        return (await self.sheet(name))["wounds"].get(str(number))

    async def each(self, key):
        return {name: sheet[key] for name, sheet in (await self.summary())["characters"].items()}


class Server:
    """A GM with Manage Server, and four other members, in one channel."""

    def __init__(self, env, guild, users):
        self.env, self.guild, self.users, self.effort = env, guild, users, Counter()
        self.channel = guild.create_text_channel("table")
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        self.gm, self.ann, self.bob, self.cat, self.eve = (
            Person(self, guild.add_member(user, roles=[manager] * (user.name == "gm")), self.channel) for user in users
        )

    @classmethod
    async def open(cls, env, users=None):
        guild = env.create_guild("A server")
        await env.settle()
        server = cls(env, guild, users or [env.create_user(name) for name in ("gm", "ann", "bob", "cat", "eve")])
        await env.settle()
        return server

    def member(self, name, *roles):
        return Person(self, self.guild.add_member(self.env.create_user(name), roles=roles), self.channel)

    async def thread(self, parent):
        channel = self.env.bot.get_channel(parent.id)
        opening = {"content": "A post"} if isinstance(channel, discord.ForumChannel) else {"type": _PUBLIC_THREAD}
        await channel.create_thread(name="A scene", **opening)
        await self.env.settle()
        return parent.threads[-1]

    async def another(self):
        """The same people, on another server."""
        return await Server.open(self.env, self.users)

    async def stored(self):
        return await self.env.bot.engine.store.load(self.guild.id)

    async def look(self):
        return await self.env.bot.engine.look(Request(self.guild.id, self.channel.id, Caller(0), ""))

    async def ids(self):
        """Of the characters, by name."""
        return {each.name: each.id for each in (await self.look()).copy.everyone()}

    def posted(self, channel=None):
        """What anyone who can read the channel sees there."""
        messages = (channel or self.channel).history()
        return [Card(self.env, each) for each in messages if each.embeds and not each.flags.ephemeral]


class Locales:
    """The languages of people's clients and of servers. Left alone, SimCord sends en-US for both."""

    def __init__(self, monkeypatch):
        self._by_id = {}
        self._base_payload = interactions.base_payload
        monkeypatch.setattr(interactions, "base_payload", self._payload)

    def of_people(self, locale, *people):
        self._by_id |= {person.id: locale for person in people}

    def of_server(self, locale, server):
        self._by_id[server.guild.id] = locale

    def _payload(self, backend, **given):
        record, payload = self._base_payload(backend, **given)
        for key, id in (("locale", given["user_id"]), ("guild_locale", given["guild_id"])):
            if id in self._by_id:
                payload[key] = self._by_id[id]
        return record, payload


def commands(bot):
    leaves = (each for each in bot.tree.walk_commands() if isinstance(each, discord.app_commands.Command))
    return {each.qualified_name: each for each in leaves}


def sheet_file(name, *, hp=12, ht=11, first_aid=None, surgery=None, torso=0):
    """A character as GCS saves one, cut down to what Sawbones reads."""
    scores = {"st": 11, "dx": 10, "iq": 11, "ht": ht, "hp": hp, "fp": ht}
    armour = {"skull": 2, "torso": torso, "arm": 0, "leg": 0}
    skills = {"First Aid": first_aid, "Surgery": surgery}
    document = {
        "version": 5,
        "profile": {"name": name},
        "settings": {
            "body_type": {"locations": [{"id": id, "calc": {"dr": {"all": dr}}} for id, dr in armour.items()]}
        },
        "attributes": [{"attr_id": id, "calc": {"value": value}} for id, value in scores.items()],
        "skills": [{"name": skill, "calc": {"level": level}} for skill, level in skills.items() if level],
    }
    return "sheet.gcs", json.dumps(document).encode()
