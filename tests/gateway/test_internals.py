"""The private members of discord.py still do what the bot counts on."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
from discord.http import handle_message_parameters

from bot.gateway.internals import DrawnView, forget_guild, form_uploads, role_ids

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


async def test_a_forms_upload_is_read_through_the_client():
    client, _ = client_in_a_server()
    client.http.get_from_cdn = AsyncMock(return_value=b"ST 12")
    file = {"id": "9", "filename": "orc.txt", "size": 5, "url": "its address", "proxy_url": ""}
    (upload,) = form_uploads(SimpleNamespace(client=client, data={"resolved": {"attachments": {"9": file}}}))
    assert (upload.filename, upload.size, await upload.read()) == ("orc.txt", 5, b"ST 12")
    client.http.get_from_cdn.assert_awaited_once_with("its address")


async def test_a_drawn_view_is_sent_as_its_rows():
    rows = [{"type": 1, "components": [{"type": 2, "style": 1, "label": "Roll", "custom_id": "sb:roll:0"}]}]
    assert handle_message_parameters(view=DrawnView(rows)).payload["components"] == rows


def test_a_forgotten_server_leaves_the_cache():
    client, guild = client_in_a_server()
    assert client.get_guild(1) is guild
    forget_guild(client, guild)
    assert client.get_guild(1) is None
