"""Every use of discord.py's private members. Each has a test that fails if the library changes it."""

from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context


def role_ids(member: discord.Member | discord.User) -> tuple[int, ...]:
    """As Discord sent them. `Member.roles` leaves out the roles that are not cached yet, as just after a start."""
    if not isinstance(member, discord.Member):
        return ()
    return tuple(member._roles)


def forget_guild(client: discord.Client, guild: discord.Guild) -> None:
    """Drops a server from the client's cache, for which there is no public way."""
    client._connection._remove_guild(guild)


async def answer(interaction: discord.Interaction, message: dict[str, Any]) -> None:
    """As `send_message` does, but without having the message sent back and parsed, which nothing here reads.

    `interaction.response` is not told, since it refers back to its interaction, and both would wait for the collector.
    """
    kind = discord.InteractionResponseType.channel_message
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    await async_context.get().request(
        route, session=interaction._session, payload={"type": kind.value, "data": message}
    )
