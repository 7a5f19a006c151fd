"""The REST side. Each route is a method, and its name is the one that failures are injected by."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Awaitable, Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from tests.loopback import failures, limits, world
from tests.loopback.failures import Failure, Injection, Refused, respond
from tests.loopback.limits import Json
from tests.loopback.messages import EPHEMERAL, LOADING, Interaction, Message

_API = "/api/v10"
_HOOK = _API + "/webhooks/{app}/{token}"
_MESSAGES = _API + "/channels/{channel}/messages"
ROUTES = {
    "login": ("GET", _API + "/users/@me"),
    "application": ("GET", _API + "/oauth2/applications/@me"),
    "list_guilds": ("GET", _API + "/users/@me/guilds"),
    "gateway_info": ("GET", _API + "/gateway/bot"),
    "list_commands": ("GET", _API + "/applications/{app}/commands"),
    "sync": ("PUT", _API + "/applications/{app}/commands"),
    "callback": ("POST", _API + "/interactions/{id}/{token}/callback"),
    "followup": ("POST", _HOOK),
    "get_reply": ("GET", _HOOK + "/messages/{message}"),
    "edit_reply": ("PATCH", _HOOK + "/messages/{message}"),
    "delete_reply": ("DELETE", _HOOK + "/messages/{message}"),
    "post": ("POST", _MESSAGES),
    "get": ("GET", _MESSAGES + "/{message}"),
    "edit": ("PATCH", _MESSAGES + "/{message}"),
    "delete": ("DELETE", _MESSAGES + "/{message}"),
    "pin": ("PUT", _MESSAGES + "/pins/{message}"),
    "unpin": ("DELETE", _MESSAGES + "/pins/{message}"),
    "channel": ("GET", _API + "/channels/{channel}"),
    "member": ("GET", _API + "/guilds/{guild}/members/{user}"),
    "download": ("GET", "/cdn/{id}/{name}"),
    "unknown": ("*", "/{rest:.*}"),
}
_COMMAND = {
    "description": "",
    "version": "1",
    "application_id": world.APP_ID,
    "nsfw": False,
    "default_member_permissions": None,
    "contexts": None,
    "integration_types": [0, 1],
}


def _as_registered(node: Json) -> Json:
    """Discord leaves out what is false or empty, and promises no order in a list of types."""
    kept = {key: value for key, value in node.items() if value is not False and value not in (None, [])}
    if "channel_types" in kept:
        kept["channel_types"] = kept["channel_types"][::-1]
    return kept | {key: [_as_registered(child) for child in kept[key]] for key in ("options", "choices") if key in kept}


class Rest:
    def __init__(self, shards: int) -> None:
        self.shard_count = shards
        self.commands: list[Json] = []
        self.application = dict(world.APPLICATION)
        self.granted: dict[int, int] = {}  # the permissions of the bot in each server that it can list
        self.messages: dict[str, Message] = {}
        self.faults: list[str] = []  # what breaks Discord's documented limits
        self.calls: Counter[str] = Counter()
        self.requests = self.syncs = self.deferrals = 0
        self.clock_error = 0.0  # by how many seconds the bot's host is ahead of Discord
        self.round_trip = 0.0  # seconds that each request takes, half on its way in and half on its way back
        self.stalls: dict[int, float] = {}  # by server, the seconds for which the receipt of each answer is held
        self.uploads_limited = False
        self.refused_uploads = 0
        self._ids = map(str, world.snowflakes(lambda: time.time() - self.clock_error))
        self._interactions: dict[str, Interaction] = {}
        self._uploads: dict[str, bytes] = {}
        self._injections: list[Injection] = []

    def fail(self, route: str, failure: Failure, times: int | None = 1) -> Injection:
        if route not in ROUTES:
            raise ValueError(f"no route {route!r}: choose from {list(ROUTES)}")
        self._injections.append(Injection(route, failure, times))
        return self._injections[-1]

    def mend(self) -> None:
        self._injections.clear()

    def _routes(self) -> list[web.RouteDef]:
        return [web.route(method, path, self._handler(name)) for name, (method, path) in ROUTES.items()]

    @web.middleware
    async def _distance(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self.round_trip:
            return await handler(request)
        await asyncio.sleep(self.round_trip / 2)
        if request.transport is None:  # the bot has stopped, and the body can no longer be read
            raise web.HTTPRequestTimeout
        response = await handler(request)
        answered = self._interactions.get(request.match_info.get("id", ""))
        stall = self.stalls.get(world.locate(answered.channel_id)[0], 0) if answered else 0
        await asyncio.sleep(self.round_trip / 2 + stall)
        return response

    def _handler(self, name: str) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            self.calls[name] += 1
            signed = name in ("download", "unknown") or "token" in request.match_info
            if not signed and not request.headers.get("Authorization", "").startswith(f"Bot {world.TOKEN}"):
                return failures.UNAUTHORIZED.response()
            failure = next((each.failure for each in self._injections if each.strikes(name)), Failure())
            if failure.delay:
                await asyncio.sleep(failure.delay)
            if failure == failures.EXPIRED and name == "callback":
                self._interactions[request.match_info["id"]].expire()
            if failure.status and not failure.applied:
                return failure.response()
            try:
                data = await getattr(self, f"_{name}")(request)
            except Refused as refusal:
                return refusal.failure.response()
            return failure.response() if failure.status else respond(data)

        return handle

    async def _login(self, request: web.Request) -> Json:
        return world.BOT

    async def _application(self, request: web.Request) -> Json:
        return self.application

    async def _list_guilds(self, request: web.Request) -> list[Json]:
        after = int(request.query.get("after", 0))
        listed = [
            {"id": str(world.guild_id(index)), "name": f"server {index}", "permissions": str(permissions)}
            for index, permissions in sorted(self.granted.items())
            if world.guild_id(index) > after
        ]
        return listed[: min(int(request.query.get("limit", 200)), 200)]

    async def _gateway_info(self, request: web.Request) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://{request.host}/gateway", "shards": self.shard_count, "session_start_limit": limit}

    async def _list_commands(self, request: web.Request) -> list[Json]:
        if request.query.get("with_localizations") == "true":
            return self.commands
        return json.loads(json.dumps(self.commands), object_hook=_unlocalised)

    async def _sync(self, request: web.Request) -> list[Json]:
        commands = await request.json()
        self.faults += limits.command_faults(commands)
        self.commands = [_COMMAND | _as_registered(command) | {"id": next(self._ids)} for command in commands]
        self.syncs += 1
        return self.commands

    async def _callback(self, request: web.Request) -> Json:
        (body, files), waiting = await self._body(request), self._interactions[request.match_info["id"]]
        if waiting.acknowledged.done():
            raise Refused(failures.EXPIRED if waiting.expired else failures.ACKNOWLEDGED)
        kind, data = body["type"], body.get("data") or {}
        if kind in (4, 5):
            waiting.original = self._write(self._blank(waiting.channel_id), data, files)
            waiting.thinking = kind == 5
            waiting.original.payload["flags"] |= LOADING * waiting.thinking
        elif kind == 7 and waiting.original:
            self._write(waiting.original, data, files)
        elif kind == 8:
            self.faults += limits.choice_faults(data["choices"])
        elif kind == 9:
            self.faults += limits.modal_faults(data)
        waiting.acknowledged.set_result(None)
        self.deferrals += kind in (5, 6)
        result: Json = {"interaction": {"id": request.match_info["id"], "type": 2}}
        if kind in (4, 5, 7) and waiting.original:
            result["interaction"] |= {
                "response_message_id": waiting.original.payload["id"],
                "response_message_loading": waiting.thinking,
                "response_message_ephemeral": waiting.original.private,
            }
        if kind in (4, 7) and waiting.original:
            waiting.answer(waiting.original)
            result["resource"] = {"type": kind, "message": waiting.original.payload}
        elif kind in (8, 9):
            waiting.answer(Message(data | {"channel_id": waiting.channel_id}, opener=waiting.original))
        return result

    async def _followup(self, request: web.Request) -> Json:
        (body, files), waiting = await self._body(request), self._acknowledged(request)
        if waiting.thinking or waiting.abandoned:
            self.faults.append("a follow-up was sent before the deferred reply was filled")
        if waiting.thinking and waiting.original:  # It fills the deferred reply, whose privacy is already fixed.
            message = self._write(waiting.original, body | {"flags": (body.get("flags") or 0) & ~EPHEMERAL}, files)
        else:
            message = self._write(self._blank(waiting.channel_id), body, files)
        waiting.answer(message)
        return message.payload

    async def _edit_reply(self, request: web.Request) -> Json:
        message = self._write(self._named(request), *await self._body(request))
        waiting = self._acknowledged(request)
        waiting.thinking = False
        if message.payload.get("embeds"):  # A bare line only ends the wait, and a follow-up has the card.
            waiting.answer(message)
        return message.payload

    async def _delete_reply(self, request: web.Request) -> None:
        await self._delete(request)
        waiting = self._acknowledged(request)
        waiting.abandoned = waiting.thinking
        waiting.thinking = False

    async def _post(self, request: web.Request) -> Json:
        channel = request.match_info["channel"]
        if world.locate(channel)[1] == "forum":
            raise Refused(Failure(400, 50008, "Cannot send messages in a non-text channel"))
        return self._write(self._blank(channel), *await self._body(request)).payload

    async def _get(self, request: web.Request) -> Json:
        return self._named(request).payload

    _get_reply = _get

    async def _edit(self, request: web.Request) -> Json:
        return self._write(self._named(request), *await self._body(request)).payload

    async def _delete(self, request: web.Request) -> None:
        del self.messages[self._named(request).payload["id"]]

    async def _pin(self, request: web.Request) -> None:
        self._named(request).payload["pinned"] = request.method == "PUT"

    _unpin = _pin

    async def _channel(self, request: web.Request) -> Json:
        return world.channel(*world.locate(request.match_info["channel"]))

    async def _member(self, request: web.Request) -> Json:
        for account in (world.BOT, *map(world.user, world.USERS)):
            if account["id"] == request.match_info["user"]:
                return world.member(account)
        raise Refused(failures.UNKNOWN_MEMBER)

    async def _download(self, request: web.Request) -> bytes:
        return self._uploads[request.match_info["id"]]

    async def _unknown(self, request: web.Request) -> None:
        self.faults.append(f"the loopback Discord has no route {request.method} {request.path}")
        raise Refused(Failure(404, 0, "404: Not Found"))

    def _acknowledged(self, request: web.Request) -> Interaction:
        waiting = self._interactions[request.match_info["token"]]
        if waiting.expired or not waiting.acknowledged.done():
            raise Refused(failures.UNKNOWN_WEBHOOK)
        return waiting

    def _named(self, request: web.Request) -> Message:
        key, waiting = request.match_info["message"], "token" in request.match_info and self._acknowledged(request)
        message = waiting.original if waiting and key == "@original" else self.messages.get(key)
        if message is None or message.payload["id"] not in self.messages:
            raise Refused(failures.UNKNOWN_MESSAGE)
        if not waiting and (message.private or message.payload["channel_id"] != request.match_info["channel"]):
            raise Refused(failures.UNKNOWN_MESSAGE)
        return message

    async def _body(self, request: web.Request) -> tuple[Json, dict[str, bytes]]:
        self.requests += 1
        if request.content_type == "application/json":
            return await request.json(), {}
        form = await request.post()
        files = {part.filename: part.file.read() for part in form.values() if isinstance(part, web.FileField)}
        if files and self.uploads_limited:
            self.refused_uploads += 1
            raise Refused(failures.UPLOADS_LIMITED)
        return json.loads(str(form["payload_json"])), files

    def _blank(self, channel_id: str) -> Message:
        return Message(world.message(next(self._ids), channel_id))

    def _write(self, message: Message, body: Json, files: dict[str, bytes]) -> Message:
        merged = message.payload | body | {"attachments": []}
        merged["flags"] = message.payload.get("flags", 0) & EPHEMERAL | (body.get("flags") or 0)
        files = files if "attachments" in body else message.files | files
        mentions = (body.get("allowed_mentions") or {}).get("parse", ["everyone"])
        if mentions and "@" in (body.get("content") or ""):
            self.faults.append("text with an @ was sent with mentions switched on")
        if faults := list(limits.message_faults(merged, files)):
            self.faults += faults
            raise Refused(Failure(400, 50035, "; ".join(faults)))
        message.payload, message.files = merged | {"content": merged.get("content") or ""}, files
        message.edits += merged["id"] in self.messages
        self.messages[merged["id"]] = message
        return message


def _unlocalised(node: Json) -> Json:
    return {key: value for key, value in node.items() if not key.endswith("_localizations")}
