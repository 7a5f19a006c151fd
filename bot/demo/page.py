"""SimCord's page, with the guide added. It has no hook for that, so this file alone uses its private parts."""

import asyncio
from pathlib import Path
from typing import Any, ClassVar

from aiohttp import web
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

from bot.demo.guide import Guide
from bot.demo.stage import Stage
from bot.demo.tours import TOURS
from bot.rules import Refusal
from bot.text import say

_STATIC = Path(__file__).with_name("static")
_OUR_FILES = {"/guide.js": "text/javascript", "/guide.css": "text/css"}
_OUR_HEAD = '<link rel="stylesheet" href="/guide.css"><script type="module" src="/guide.js"></script></head>'


class _DemoServer(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | {path: path[1:] for path in _OUR_FILES}

    def __init__(self, preview: Preview, port: int, guide: Guide) -> None:
        super().__init__(preview, port)
        self._guide = guide
        self._turn = asyncio.Lock()  # SimCord does one thing at a time

    async def _static(self, request: web.Request) -> Any:
        if content_type := _OUR_FILES.get(request.path):
            text = (_STATIC / request.path[1:]).read_text("utf-8")
            return web.Response(text=text, content_type=content_type, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        if request.path == "/":
            response.text = response.text.replace("</head>", _OUR_HEAD).replace("SimCord Preview", say("demo-name"))
        return response

    async def _action(self, request: web.Request) -> Any:
        async with self._turn:
            if "guide" not in request.query:
                return await super()._action(request)
            if not self._authorized(request):
                raise web.HTTPUnauthorized
            try:
                await self._obey(await request.json())
            except Refusal as refusal:
                return web.json_response({"refusal": str(refusal)})
            return web.json_response(await self._guide.advice())

    async def _obey(self, wish: dict[str, str]) -> None:
        if wish.get("tour") in TOURS:
            await self._guide.begin(wish["tour"])
            self._move_to(self._guide.stage)
        elif "line" in wish:
            await self._guide.stage.run(self.preview._viewer(wish["viewer"]), wish["line"])

    def _move_to(self, stage: Stage) -> None:
        self.preview.channel = stage.channel
        self.preview.viewers = tuple(stage.people.values())
        for page in self.preview._pages.values():
            page.channel_id = stage.channel.id
            page.viewer = stage.gm
            page.target_id = page.window_end_id = None


def shown(stage: Stage, port: int | None = None) -> Preview:
    """The page is served while the result is entered."""
    for part in ("embed_description", "embed_field_value"):  # SimCord would leave these raw in an embed
        _FIELD_POLICIES[part] |= {"mentions": True, "commands": True, "subtext": True}
    preview: Preview = stage.env.preview(
        stage.channel, viewers=list(stage.people.values()), layout="channel", port=port
    )
    preview._server = _DemoServer(preview, port or 0, Guide(stage))
    return preview
