"""The ways in which a request to Discord goes wrong."""

import json
from dataclasses import dataclass
from typing import Any

from aiohttp import web


def respond(data: Any, status: int = 200) -> web.Response:
    if data is None:
        return web.Response(status=204)
    if isinstance(data, bytes):
        return web.Response(body=data)
    # discord.py parses a body only if the content type is exactly this, with no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json")


@dataclass(frozen=True)
class Failure:
    status: int | None = None  # None answers as usual, after the delay
    code: int = 0
    message: str = ""
    delay: float = 0.0  # before the request is acted on
    applied: bool = False  # the request takes effect in spite of the error
    retry_after: float = 0.1

    def response(self) -> web.Response:
        body = {"code": self.code, "message": self.message}
        if self.status != 429:
            return respond(body, self.status)
        response = respond(body | {"retry_after": self.retry_after, "global": False}, 429)
        response.headers.update(
            {
                "Via": "1.1 loopback",  # Without it discord.py assumes a ban by Cloudflare, and does not retry.
                "Retry-After": str(self.retry_after),
                "X-RateLimit-Reset-After": str(self.retry_after),
                "X-RateLimit-Limit": "5",
                "X-RateLimit-Remaining": "0",
                "X-RateLimit-Scope": "user",
            }
        )
        return response


RATE_LIMITED = Failure(429, 0, "You are being rate limited.")
SERVER_ERROR = Failure(500, 0, "500: Internal Server Error")
LOST_RESPONSE = Failure(500, 0, "500: Internal Server Error", applied=True)
UNAUTHORIZED = Failure(401, 0, "401: Unauthorized")
INVALID_TOKEN = Failure(401, 50027, "Invalid Webhook Token")
FORBIDDEN = Failure(403, 50013, "Missing Permissions")
UPLOADS_LIMITED = Failure(403, 400001, "Access to file uploads has been limited for this guild")
UNKNOWN_CHANNEL = Failure(404, 10003, "Unknown Channel")
UNKNOWN_MEMBER = Failure(404, 10007, "Unknown Member")
UNKNOWN_MESSAGE = Failure(404, 10008, "Unknown Message")
UNKNOWN_WEBHOOK = Failure(404, 10015, "Unknown Webhook")
EXPIRED = Failure(404, 10062, "Unknown interaction")
ACKNOWLEDGED = Failure(400, 40060, "Interaction has already been acknowledged.")
ARCHIVED = Failure(400, 50083, "Thread is archived")
TOO_MANY_EDITS = Failure(429, 30046, "Maximum number of edits to messages older than 1 hour reached.")


class Refused(Exception):
    """Raised by a route, to answer with the failure."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


@dataclass
class Injection:
    route: str
    failure: Failure
    times: int | None
    hits: int = 0

    def strikes(self, route: str) -> bool:
        struck = route == self.route and self.hits != self.times
        self.hits += struck
        return struck
