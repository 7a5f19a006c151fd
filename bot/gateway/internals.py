"""Every use of discord.py's private members. Each has a test that fails if the library changes it."""

from collections.abc import Mapping
from typing import Any

import discord
from discord.http import Route


class DrawnView(discord.ui.View):
    """Buttons that are only drawn. Presses are routed by id, so nothing is kept in memory or lost on a restart."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows

    def is_finished(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def role_ids(member: discord.Member | discord.User) -> tuple[int, ...]:
    """As Discord sent them. `Member.roles` leaves out the roles that are not cached yet, as just after a start."""
    if not isinstance(member, discord.Member):
        return ()
    return tuple(member._roles)


def form_uploads(interaction: discord.Interaction) -> list[discord.Attachment]:
    """discord.py gives a form's files only to a modal that it has kept in memory."""
    data: dict[str, Any] = dict(interaction.data or {})
    files = data.get("resolved", {}).get("attachments", {}).values()
    return [discord.Attachment(data=file, state=interaction.client._connection) for file in files]


async def registered_commands(client: discord.Client) -> list[Mapping[str, Any]]:
    """Raw, because discord.py asks for no localisations, and its model of a command drops some of what is compared."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def listed_servers(client: discord.Client, most: int, after: int | None) -> list[Mapping[str, Any]]:
    """Raw, because discord.py's model of a listed server drops the bot's permissions there."""
    return list(await client.http.get_guilds(most, after=after))


def forget_guild(client: discord.Client, guild: discord.Guild) -> None:
    """Drops a server from the client's cache, for which there is no public way."""
    client._connection._remove_guild(guild)
