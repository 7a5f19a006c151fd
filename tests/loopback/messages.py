"""What the bot has said, and what it has been asked."""

import asyncio
import re
from dataclasses import dataclass, field

from tests.loopback import limits
from tests.loopback.limits import Json

EPHEMERAL, LOADING = 64, 128


@dataclass
class Message:
    payload: Json
    files: dict[str, bytes] = field(default_factory=dict)
    asker: str = ""  # who sees it, if it is private
    edits: int = 0
    opener: "Message | None" = None  # for a modal, the message whose button opened it

    @property
    def private(self) -> bool:
        return bool(self.payload.get("flags", 0) & EPHEMERAL)

    @property
    def pinned(self) -> bool:
        return self.payload.get("pinned", False)

    @property
    def components(self) -> list[Json]:
        return list(limits.components(self.payload.get("components")))

    @property
    def text(self) -> str:
        embeds = [text for embed in self.payload.get("embeds") or [] for _, text, _ in limits.embed_texts(embed)]
        parts = [part.get(key, "") for part in self.components for key in ("label", "content")]
        choices = [choice["name"] for choice in self.payload.get("choices", [])]
        heading = [self.payload.get("title"), self.payload.get("content")]
        written = "\n".join(filter(None, [*heading, *embeds, *parts, *choices]))
        return re.sub(limits.COMMAND_MENTION, r"/\1", written)

    @property
    def clickable(self) -> dict[str, str]:
        """The commands that it mentions, each with its id."""
        return dict(re.findall(limits.COMMAND_MENTION, str(self.payload)))


@dataclass
class Interaction:
    who: str
    channel_id: str
    original: Message | None = None
    acknowledged: asyncio.Future[None] = field(default_factory=asyncio.Future)
    reply: asyncio.Future[Message] = field(default_factory=asyncio.Future)
    thinking: bool = False
    abandoned: bool = False  # its deferred reply was deleted unfilled
    event: Json = field(default_factory=dict)

    @property
    def expired(self) -> bool:
        return self.acknowledged.cancelled() or (self.acknowledged.done() and bool(self.acknowledged.exception()))

    def expire(self) -> None:
        if not self.acknowledged.done():
            self.acknowledged.set_exception(TimeoutError())

    def answer(self, message: Message) -> None:
        self.thinking, message.asker = False, self.who
        if not self.reply.done():
            self.reply.set_result(message)
