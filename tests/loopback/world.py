"""The servers, channels and people of the loopback Discord, as API payloads."""

import itertools
import time
from collections.abc import Callable, Iterator

from tests.loopback.limits import Json

APP_ID = "1000"
EPOCH_MS = 1420070400000
WHEN = "2026-01-01T00:00:00+00:00"
BOT = {"id": APP_ID, "username": "bot", "discriminator": "0", "avatar": None, "bot": True}
USERS = {"gm": "2000", "ann": "2001", "bob": "2002", "eve": "2003"}  # gm owns every server
ROLES = {"deputy": "3000"}  # eve has them all; they grant no permissions
TOKEN = "loopback-token"  # Any token that starts so is accepted.
CHANNELS = ("table", "screen", "other", "forum")
THREADS = {"thread": "table", "post": "forum"}  # each with its parent
PLACES = (*CHANNELS, *THREADS)
EVERYONE = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 31 | 1 << 38 | 1 << 51
OWNER = (1 << 53) - 1


def snowflakes(now: Callable[[], float] = time.time) -> Iterator[int]:
    """Ids that hold the present time, which discord.py reads as `created_at`."""
    for serial in itertools.count():
        yield (int(now() * 1000) - EPOCH_MS) << 22 | serial % (1 << 22)


def guild_id(index: int) -> int:
    return (index + 1) << 22  # shard = (id >> 22) % shard_count


def channel_id(index: int, name: str) -> str:
    return str(guild_id(index) + 1 + PLACES.index(name))


def locate(channel: str) -> tuple[int, str]:
    """The server's index and the channel's name, from a channel's id."""
    server, place = divmod(int(channel), 1 << 22)
    return server - 1, PLACES[place - 1]


def channel(index: int, name: str) -> Json:
    common = {"id": channel_id(index, name), "guild_id": str(guild_id(index)), "name": name}
    common["permissions"] = str(EVERYONE)
    if name in CHANNELS:
        kind = 15 if name == "forum" else 0
        return common | {"type": kind, "position": CHANNELS.index(name), "permission_overwrites": []}
    return common | {
        "type": 11,
        "parent_id": channel_id(index, THREADS[name]),
        "owner_id": USERS["gm"],
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "locked": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": WHEN,
        },
    }


def user(name: str) -> Json:
    return {"id": USERS[name], "username": name, "discriminator": "0", "avatar": None}


def role(name: str) -> Json:
    return {"id": ROLES[name], "name": name, "permissions": "0", "position": 1}


def member(account: Json) -> Json:
    rights = OWNER if account["id"] == USERS["gm"] else EVERYONE
    roles = list(ROLES.values()) if account["id"] == USERS["eve"] else []
    return {"user": account, "roles": roles, "joined_at": WHEN, "flags": 0, "permissions": str(rights)}


def guild(index: int) -> Json:
    gid = str(guild_id(index))
    return {
        "id": gid,
        "name": f"server {index}",
        "owner_id": USERS["gm"],
        "unavailable": False,
        "member_count": len(USERS) + 1,
        "members": [member(BOT)],
        "roles": [{"id": gid, "name": "@everyone", "permissions": str(EVERYONE), "position": 0}, *map(role, ROLES)],
        "channels": [channel(index, name) for name in CHANNELS],
        "threads": [channel(index, name) for name in THREADS],
    }


def message(key: str, channel: str) -> Json:
    return {"id": key, "channel_id": channel, "author": BOT, "type": 0, "timestamp": WHEN, "edited_timestamp": None}


def interaction(key: str, who: str, index: int, place: str) -> Json:
    return {
        "id": key,
        "token": key,
        "application_id": APP_ID,
        "version": 1,
        "locale": "en-US",
        "context": 0,
        "guild_id": str(guild_id(index)),
        "channel": channel(index, place),
        "channel_id": channel_id(index, place),
        "member": member(user(who)),
        "app_permissions": str(EVERYONE),
        "attachment_size_limit": 10 << 20,
    }


APPLICATION = {
    "id": APP_ID,
    "name": "bot",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user("gm"),
    "verify_key": "",
    "flags": 0,
}
