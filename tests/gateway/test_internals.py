"""The private members of discord.py still do what the bot counts on."""

import gc

import discord
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.gateway.internals import answer, forget_guild, role_ids

USER = {"id": "5", "username": "ann", "discriminator": "0", "avatar": None}


def client_in_a_server():
    client = discord.Client(intents=discord.Intents(guilds=True))
    return client, client._connection._add_guild_from_data({"id": "1", "name": "Table"})


def test_a_members_roles_are_known_before_the_servers_are():
    client, guild = client_in_a_server()
    member = discord.Member(data={"user": USER, "roles": ["7", "8"], "flags": 0}, guild=guild, state=client._connection)
    assert guild.get_role(7) is None
    assert role_ids(member) == (7, 8)
    assert role_ids(discord.User(data=USER, state=client._connection)) == ()


def test_a_forgotten_server_leaves_the_cache():
    client, guild = client_in_a_server()
    assert client.get_guild(1) is guild
    forget_guild(client, guild)
    assert client.get_guild(1) is None


async def test_a_plain_answer_is_the_one_response(monkeypatch):
    requests = []

    async def request(self, route, session, **parts):
        requests.append((route.url.rpartition("/v10")[2], parts["payload"]))

    monkeypatch.setattr(AsyncWebhookAdapter, "request", request)
    client, _ = client_in_a_server()
    data = {"id": "9", "type": 2, "token": "t", "version": 1, "application_id": "3", "attachment_size_limit": 1}
    interaction = discord.Interaction(data=data, state=client._connection)
    await answer(interaction, {"content": "Hit"})
    assert requests == [("/interactions/9/t/callback", {"type": 4, "data": {"content": "Hit"}})]
    assert not [each for each in gc.get_referrers(interaction) if isinstance(each, discord.InteractionResponse)]
