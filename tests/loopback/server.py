"""The loopback Discord as a test sees it: start bots, and act as people."""

from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

from aiohttp import web

from tests.loopback import forms, world
from tests.loopback.gateway import Gateway
from tests.loopback.limits import Json
from tests.loopback.messages import Interaction, Message
from tests.loopback.process import Command, running
from tests.loopback.rest import Rest
from tests.loopback.waits import until, within

ACK_DEADLINE = 3.0
REPLY_DEADLINE = 20.0
START_DEADLINE = 40.0
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5


class Discord(Rest):
    def __init__(self, guilds: int = 1, shards: int = 1) -> None:
        super().__init__(shards)
        self.guilds, self.gateway = guilds, Gateway(guilds)
        self.granted = dict.fromkeys(range(guilds), world.EVERYONE)
        self.ack_deadline, self.reply_deadline = ACK_DEADLINE, REPLY_DEADLINE
        self._tokens: dict[Process, str] = {}

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[Self]:
        app = web.Application(client_max_size=25 << 20, middlewares=[self._distance])
        app.add_routes([web.get("/gateway", self.gateway.connect), *self._routes()])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        try:
            yield self
        finally:
            await runner.cleanup()

    @asynccontextmanager
    async def launch(self, command: Command, home: Path, **env: str | None) -> AsyncIterator[Process]:
        """Run `command` in `home` until the block ends."""
        token = env.setdefault("DISCORD_TOKEN", f"{world.TOKEN}-{next(self._ids)}") or world.TOKEN
        try:
            async with running(command, home, self.port, env) as process:
                self._tokens[process] = token
                yield process
        finally:
            self.gateway.forget(token)

    @asynccontextmanager
    async def bot(
        self, command: Command, home: Path, shards: Iterable[int] | None = None, **env: str | None
    ) -> AsyncIterator[Process]:
        """Launch a bot, and wait until those shards are connected and some process has registered commands."""
        wanted = set(range(self.shard_count) if shards is None else shards)
        async with self.launch(command, home, **env) as process:

            def ready() -> bool:
                if process.returncode is not None:
                    raise RuntimeError(f"the bot exited:\n{(home / 'bot.log').read_text()[-2000:]}")
                return bool(self.commands) and wanted <= self.gateway.shards_of(self._tokens[process])

            await until(ready, START_DEADLINE)
            yield process

    def said(self, channel: str = "table", guild: int = 0) -> list[Message]:
        """A channel's public messages, oldest first."""
        here = world.channel_id(guild, channel)
        return [each for each in self.messages.values() if each.payload["channel_id"] == here and not each.private]

    async def slash(
        self,
        who: str,
        name: str,
        options: Json,
        guild: int = 0,
        channel: str = "table",
        typing: str | None = None,
        **delivery: Any,
    ) -> Message:
        """Run a command, or autocomplete its `typing` option."""
        data = forms.command(self.commands, name, options, typing, guild, self._upload)
        waiting = Interaction(who, world.channel_id(guild, channel))
        return await self._interact(waiting, AUTOCOMPLETE if typing else COMMAND, data, **delivery)

    async def click(
        self,
        who: str,
        message: Message,
        label: str,
        guild: int | None = None,
        channel: str | None = None,
        **delivery: Any,
    ) -> Message:
        """Press the first enabled button whose label starts with `label`, by default where the message is."""
        its_guild, its_channel = world.locate(message.payload["channel_id"])
        place = world.channel_id(its_guild if guild is None else guild, channel or its_channel)
        return await self._interact(
            Interaction(who, place, message), COMPONENT, forms.button(message, label), **delivery
        )

    async def choose(self, who: str, message: Message, *labels: str, **delivery: Any) -> Message:
        waiting = Interaction(who, message.payload["channel_id"], message)
        return await self._interact(waiting, COMPONENT, forms.selection(message, labels), **delivery)

    async def submit(self, who: str, modal: Message, answers: dict[str, str], **delivery: Any) -> Message:
        if modal.asker != who:
            raise forms.Rejected(f"only {modal.asker} sees that modal")
        waiting = Interaction(who, modal.payload["channel_id"], modal.opener)
        return await self._interact(waiting, MODAL_SUBMIT, forms.submission(modal, answers), **delivery)

    async def redeliver(self) -> None:
        """Send every interaction so far once more."""
        for each in list(self._interactions.values()):
            await self.gateway.dispatch(world.locate(each.channel_id)[0], "INTERACTION_CREATE", each.event)

    async def _interact(
        self, waiting: Interaction, kind: int, data: Json, repeat: int = 1, via: Process | None = None, age: float = 0
    ) -> Message:
        key, (guild, channel) = next(self._ids), world.locate(waiting.channel_id)
        key = str(int(key) - (int(age * 1000) << 22))
        event = world.interaction(key, waiting.who, guild, channel) | {"type": kind, "data": data}
        if message := waiting.original:
            if message.private and message.asker != waiting.who:
                raise forms.Rejected(f"only {message.asker} sees that message")
            event["message"] = message.payload
        self._interactions[key], waiting.event = waiting, event
        if age > ACK_DEADLINE:
            waiting.expire()
        for _ in range(repeat):
            await self.gateway.dispatch(guild, "INTERACTION_CREATE", event, via and self._tokens[via])
        await within(self.ack_deadline, waiting.acknowledged, "acknowledgement")
        return await within(self.reply_deadline, waiting.reply, "reply after deferring")

    def _upload(self, file: Path) -> Json:
        key = next(self._ids)
        self._uploads[key] = file.read_bytes()
        url = f"http://127.0.0.1:{self.port}/cdn/{key}/upload"
        return {"id": key, "filename": file.name, "size": len(self._uploads[key]), "url": url, "proxy_url": url}
