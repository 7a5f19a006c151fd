"""The ways in for a stat block or a character file: a form, an upload, or a message that is already posted."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import discord

from bot.background import in_background
from bot.cards.card import Card
from bot.cards.import_preview import import_preview
from bot.engine.actions.character_paste import CharacterPasteAction
from bot.engine.context import Context, Request
from bot.engine.results import Result
from bot.engine.transactions import Engine
from bot.gateway.forms import Box, Form, Sending
from bot.gateway.internals import form_uploads
from bot.gateway.reply import UNREACHABLE
from bot.rules import Refusal
from bot.rules.model.bounds import MAX_NAME
from bot.rules.model.world import MAX_CHARACTERS
from bot.sheets import Imported, read_file, read_text
from bot.sheets.limits import MAX_BYTES, check_size
from bot.text import Phrase, quoted
from bot.views import import_preview as preview_views

_MOST_FILES = 5
_PICTURES = ("image/", "video/", "audio/")

_TEXT = Box("block", Phrase("block-box-text"), 4000, Phrase("block-example-text"), required=False, paragraph=True)
_OR_FILE = Box("file", Phrase("block-box-or-file"), 0, required=False, upload=True)
_FILE = Box("file", Phrase("block-box-file"), 0, upload=True)
_NAME = Box("name", Phrase("block-box-name"), MAX_NAME, required=False)
_COUNT = Box("count", Phrase("welcome-box-count"), 100, Phrase("welcome-example-count"), required=False)
_HIDDEN = Box(
    "hidden",
    Phrase("block-box-hidden"),
    len("yes"),
    required=False,
    choices={"no": Phrase("block-choice-seen"), "yes": Phrase("block-choice-hidden")},
)


async def download(upload: discord.Attachment, most: int = MAX_BYTES) -> bytes:
    check_size(upload.size, most)
    try:
        return await upload.read()
    except UNREACHABLE as error:
        raise Refusal("sheet-not-handed-over") from error


async def read_upload(server: int, upload: discord.Attachment) -> list[Imported]:
    content = await download(upload)
    return await in_background(server, partial(read_file, content), "heavy")


async def _read(server: int, text: str, uploads: list[discord.Attachment], *, pasted: bool = False) -> list[Imported]:
    """A file that cannot be read is the refusal if nothing else can be, and otherwise a note."""
    found = await in_background(server, partial(read_text, text), "heavy") if text.strip() else []
    idle_text = pasted and text.strip() and not found
    refused = []
    for upload in uploads:
        try:
            found += await read_upload(server, upload)
        except Refusal as refusal:
            refused.append((upload.filename, refusal))
    if not found:
        raise refused[0][1] if refused else Refusal("block-none")
    found[0].notes += [Phrase("block-file-left-out", file=quoted(name), why=why.phrase) for name, why in refused]
    if idle_text:
        found[0].notes.append(Phrase("block-text-left-out"))
    return found


def _with_forwarded(message: discord.Message) -> list[discord.Message | discord.MessageSnapshot]:
    return [message, *message.message_snapshots]


def _text_of(message: discord.Message) -> str:
    """With what another bot's card says."""
    parts: list[str | None] = []
    for each in _with_forwarded(message):
        parts.append(each.content)
        for embed in each.embeds:
            parts += [embed.title, embed.description, *(f"{field.name}: {field.value}" for field in embed.fields)]
    return "\n\n".join(filter(None, parts))


async def import_message(message: discord.Message, engine: Engine, request: Request) -> Result:
    files = [file for each in _with_forwarded(message) for file in each.attachments]
    files = [file for file in files if not (file.content_type or "").startswith(_PICTURES)] or files
    if len(files) > _MOST_FILES:
        raise Refusal("block-too-many-files", most=_MOST_FILES)
    found = await _read(request.server, _text_of(message), files)
    poster = None if message.author.bot else message.author.id
    return await engine.perform(request, CharacterPasteAction(found=found, poster=poster, preview=True))


async def _paste(interaction: discord.Interaction, engine: Engine, request: Request) -> Result:
    text = PASTE.typed(interaction)[_TEXT.key]
    found = await _read(request.server, text, form_uploads(interaction), pasted=True)
    return await engine.perform(request, CharacterPasteAction(found=found, preview=True))


async def _upload(interaction: discord.Interaction, engine: Engine, request: Request) -> Result:
    found = await _read(request.server, "", form_uploads(interaction))
    name = UPLOAD.entered(interaction)[_NAME.key]
    return await engine.perform(request, CharacterPasteAction(found=found, name=name or None, own=True))


PASTE = Form(Phrase("block-form-paste"), (_TEXT, _OR_FILE), lambda _: _paste, gm_only=False, repeats=True, verb="paste")
UPLOAD = Form(Phrase("block-form-upload"), (_FILE, _NAME), lambda _: _upload, gm_only=False, repeats=True)


def _counts(typed: str) -> list[int]:
    counts = re.split(r"[\s,;]+", typed.strip(" ,;.")) if typed.strip() else ["1"]
    if not all(count.isdecimal() and len(count) < 5 and int(count) <= MAX_CHARACTERS for count in counts):
        raise Refusal("welcome-count-unread", typed=quoted(typed), most=MAX_CHARACTERS)
    return list(map(int, counts))


def _answer(key: str, typed: Mapping[str, str]) -> Sending:
    fields = {
        "counts": _counts(typed["count"]),
        "name": typed["name"] or None,
        "hidden": typed["hidden"] == "yes" or None,
    }
    return lambda _, engine, request: engine.answer(request, key, True, fields=fields)


def how_many(key: str, blocks: int) -> Form:
    """The form that answers a preview. A player is asked only which, and for a name."""
    count = _COUNT
    if blocks > 1:
        count = replace(_COUNT, label=Phrase("block-box-counts", count=blocks), example=Phrase("block-example-counts"))
    form = Form(
        Phrase("block-form-add"),
        (count, _HIDDEN, _NAME),
        partial(_answer, key),
        gm_only=False,
        repeats=True,
        answers=True,
    )
    players = replace(form, boxes=(count, _NAME) if blocks > 1 else (_NAME,))
    return replace(form, opening=lambda ctx: form if ctx.gm else players)


async def preview(ctx: Context, key: str, page: int | None = 0) -> Card:
    return import_preview(await preview_views.import_preview(ctx, key), page or 0)
