"""The websocket side: sessions, shards, resuming, and the servers that the bot is in."""

import asyncio
import itertools
import json
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.loopback import world
from tests.loopback.limits import Json
from tests.loopback.waits import until

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


@dataclass
class Session:
    token: str  # Each process has its own, which tells their sessions apart.
    shard: int
    shards: int
    socket: web.WebSocketResponse | None
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=5000))
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)  # Keeps new events behind a replay.

    def serves(self, guild: int) -> bool:
        return (world.guild_id(guild) >> 22) % self.shards == self.shard

    async def send(self, event: str, data: Json) -> None:
        async with self.turn:
            self.sequence += 1
            frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
            self.sent.append((self.sequence, frame))
            if self.socket is not None:
                with suppress(ConnectionError):
                    await self.socket.send_str(frame)

    async def resume(self, socket: web.WebSocketResponse, seen: int) -> None:
        async with self.turn:
            for sequence, frame in self.sent:
                if sequence > seen:
                    await socket.send_str(frame)
            self.socket = socket
        await self.send("RESUMED", {})


class Gateway:
    def __init__(self, guilds: int) -> None:
        self.url = ""
        self.identifies = self.resumes = self.intents = 0
        self._available = dict.fromkeys(range(guilds), True)
        self._sessions: dict[str, Session] = {}
        self._connections: set[asyncio.Transport] = set()
        self._session_ids = map(str, itertools.count())
        self._reachable = asyncio.Event()
        self._reachable.set()

    def shards_of(self, token: str) -> set[int]:
        return {session.shard for session in self._sessions.values() if session.token == token}

    def forget(self, token: str) -> None:
        self._sessions = {key: session for key, session in self._sessions.items() if session.token != token}

    async def dispatch(self, guild: int, event: str, data: Json, token: str | None = None) -> None:
        for session in list(self._sessions.values()):
            if session.serves(guild) and token in (None, session.token):
                await session.send(event, data)

    @asynccontextmanager
    async def dropped(self, resumable: bool = True) -> AsyncIterator[None]:
        """Cut every connection for the length of the block, and then wait until the bot is back."""
        self._reachable.clear()
        count = len(self._sessions)
        for session in self._sessions.values():
            session.socket = None
        if not resumable:
            self._sessions.clear()
        for connection in list(self._connections):
            connection.abort()
        try:
            yield
            await asyncio.sleep(0)  # Tasks made in the block send their events.
        finally:
            self._reachable.set()
        await until(lambda: sum(session.socket is not None for session in self._sessions.values()) >= count, 40)

    async def close(self, code: int) -> None:
        for session in list(self._sessions.values()):
            await session.socket.close(code=code)

    async def join(self, guild: int) -> None:
        self._available[guild] = True
        # Only a server that returns from an outage has the key `unavailable`.
        payload = {key: value for key, value in world.guild(guild).items() if key != "unavailable"}
        await self.dispatch(guild, "GUILD_CREATE", payload)

    async def remove(self, guild: int) -> None:
        del self._available[guild]
        await self.dispatch(guild, "GUILD_DELETE", {"id": str(world.guild_id(guild))})

    async def deny(self, guild: int, channel: str, permissions: int) -> None:
        overwrite = {"id": str(world.guild_id(guild)), "type": 0, "allow": "0", "deny": str(permissions)}
        changed = world.channel(guild, channel) | {"permission_overwrites": [overwrite]}
        await self.dispatch(guild, "CHANNEL_UPDATE", changed)

    async def outage(self, guild: int) -> None:
        self._available[guild] = False
        await self.dispatch(guild, "GUILD_DELETE", _unavailable(guild))

    async def restore(self, guild: int) -> None:
        self._available[guild] = True
        await self.dispatch(guild, "GUILD_CREATE", world.guild(guild))

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        await self._reachable.wait()
        socket, connection = web.WebSocketResponse(max_msg_size=0), request.transport
        self._connections.add(connection)
        try:
            with suppress(ConnectionError):
                await socket.prepare(request)
                await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
                async for frame in socket:
                    if frame.type == web.WSMsgType.TEXT:
                        await self._receive(socket, frame.json())
        finally:
            self._connections.discard(connection)
        return socket

    async def _receive(self, socket: web.WebSocketResponse, message: Json) -> None:
        op, data = message["op"], message["d"]
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK, "d": None})
        elif op == IDENTIFY:
            self.intents = data["intents"]
            await self._identify(Session(data["token"], *data.get("shard", (0, 1)), socket))
        elif op == RESUME and data["session_id"] in self._sessions:
            self.resumes += 1
            await self._sessions[data["session_id"]].resume(socket, data["seq"] or 0)
        elif op == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _identify(self, session: Session) -> None:
        self.identifies += 1
        key, mine = next(self._session_ids), list(filter(session.serves, self._available))
        await session.send(
            "READY",
            {
                "v": 10,
                "user": world.BOT,
                "session_id": key,
                "shard": [session.shard, session.shards],
                "resume_gateway_url": self.url,
                "application": {"id": world.APP_ID, "flags": 0},
                "guilds": [_unavailable(guild) for guild in mine],
            },
        )
        for guild in filter(self._available.get, mine):
            await session.send("GUILD_CREATE", world.guild(guild))
        self._sessions[key] = session


def _unavailable(guild: int) -> Json:
    return {"id": str(world.guild_id(guild)), "unavailable": True}
