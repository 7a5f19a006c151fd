"""Every use of discord.py's private members. Each has a test that fails if the library changes it."""

from typing import Any

import discord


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


def forget_guild(client: discord.Client, guild: discord.Guild) -> None:
    """Drops a server from the client's cache, for which there is no public way."""
    client._connection._remove_guild(guild)
