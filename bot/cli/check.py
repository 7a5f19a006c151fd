"""`sawbones check`: try the database, the token and the invite. It changes nothing, and stays off the gateway."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import discord

from bot.cli.failures import PORTAL, Failure, discord_explained, token_of
from bot.gateway.dispatcher import PERMISSIONS, invite_link
from bot.gateway.internals import listed_servers
from bot.rules import Refusal
from bot.settings import Environment
from bot.state import documents
from bot.state.documents import CHARACTER_SCHEMA, HEAD, HEAD_SCHEMA, WARDS, WARDS_SCHEMA, Damaged, is_character
from bot.store import StoreUnusable, every_document, try_database

_SERVERS_AT_ONCE = 200  # the most that Discord lists
_SERVERS_NAMED = 20
_AS_DISCORD_SHOWS = {"read_messages": "view_channel"}


class Finding(NamedTuple):
    sound: bool
    text: str


async def check(environment: Environment) -> None:
    sound = True
    async for finding in _findings(environment):
        print("ok  " if finding.sound else "MEND", finding.text, flush=True)
        sound &= finding.sound
    if not sound:
        raise Failure("Mend what is marked, and check again.")


async def _findings(environment: Environment) -> AsyncIterator[Finding]:
    try:
        usable = Finding(True, await try_database(environment.database_url))
        for finding in await _campaigns(environment.database_url) or [usable]:
            yield finding
    except StoreUnusable as error:
        yield Finding(False, str(error))
    try:
        with discord_explained():
            async with discord.Client(intents=discord.Intents(guilds=True)) as client:
                await client.login(token_of(environment))
                yield Finding(True, f"Discord accepts the token of {client.user}.")
                for finding in [*_application(client), *await _servers(client)]:
                    yield finding
    except Failure as error:
        yield Finding(False, str(error))


async def _campaigns(url: str) -> list[Finding]:
    """Those that the bot would refuse to play."""
    faults: dict[tuple[int, int], str] = {}
    async for server, campaign, key, text in every_document(url):
        try:
            _read(key, text)
        except Damaged:
            faults[server, campaign] = "is damaged. Restore a backup, or have its GM use /campaign restore"
        except Refusal:
            faults[server, campaign] = "was saved by a newer Sawbones. Upgrade this one"
    lines = [f"In server {server}, {_named(campaign)} {fault}." for (server, campaign), fault in faults.items()]
    if len(lines) > _SERVERS_NAMED:
        lines[_SERVERS_NAMED:] = [f"Campaigns that cannot be read: {len(faults)} in all."]
    return [Finding(False, line) for line in lines]


def _read(key: str, text: str) -> None:
    """A damaged tracker stops nothing."""
    if key == HEAD:
        documents.read(HEAD_SCHEMA, text)
    elif key == WARDS:
        documents.read(WARDS_SCHEMA, text)
    elif is_character(key):
        documents.read(CHARACTER_SCHEMA, text)


def _named(campaign: int) -> str:
    return f"the campaign of channel {campaign}" if campaign else "the main campaign"


def _application(client: discord.Client) -> list[Finding]:
    assert client.application is not None  # set at login
    faults = []
    if client.application.bot_require_code_grant:
        faults.append(f"The invite cannot work. Switch off Requires OAuth2 Code Grant on the Bot page at {PORTAL}.")
    if client.application.interactions_endpoint_url:
        faults.append(f"Commands go elsewhere. Clear Interactions Endpoint URL under General Information at {PORTAL}.")
    return [Finding(False, fault) for fault in faults]


async def _servers(client: discord.Client) -> list[Finding]:
    count = 0
    faults = []
    after = None
    while page := await listed_servers(client, _SERVERS_AT_ONCE, after):
        for server in page:
            if lacking := _lacking(discord.Permissions(int(server["permissions"]))):
                faults.append(f"In {server['name']!r} ({server['id']}) the bot lacks {', '.join(lacking)}.")
        count += len(page)
        after = max(int(server["id"]) for server in page)
    link = invite_link(client)
    if not count:
        return [Finding(True, f"The bot is in no server yet. Invite it: {link}")]
    if not faults:
        return [Finding(True, f"The bot has the invite's permissions in every server ({count}).")]
    advice = f"Servers that lack permissions: {len(faults)} of {count}. Give them to the bot's role, or open {link}"
    return [Finding(False, text) for text in [*faults[:_SERVERS_NAMED], advice]]


def _lacking(granted: discord.Permissions) -> list[str]:
    if granted.administrator:
        return []
    names = [_AS_DISCORD_SHOWS.get(name, name) for name, lacks in PERMISSIONS & ~granted if lacks]
    return [name.replace("_", " ").title() for name in names]
