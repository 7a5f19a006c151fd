"""Discord's documented limits. Each function yields what Discord would reject."""

import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
COMMAND_MENTION = r"</([\w -]+):(\d+)>"
_UNRENDERED = re.compile(r"\\[*_~|`\[\]<>#-]|<(?:[@#]&?|/[\w -]+:)\d+>")


def _too_long(what: str, value: Any, limit: int) -> Iterator[str]:
    if value and len(value) > limit:
        yield f"{what}: {len(value)}, limit {limit}"


def components(rows: list[Json] | None) -> Iterator[Json]:
    """Every component of a message, however deeply nested."""
    for item in rows or []:
        yield item
        yield from components(item.get("components"))
        yield from components([item[key] for key in ("accessory", "component") if key in item])


def embed_texts(embed: Json) -> Iterator[tuple[str, str, int]]:
    yield "embed title", embed.get("title", ""), 256
    yield "embed description", embed.get("description", ""), 4096
    yield "embed author", embed.get("author", {}).get("name", ""), 256
    yield "embed footer", embed.get("footer", {}).get("text", ""), 2048
    for field in embed.get("fields", []):
        yield "field name", field["name"], 256
        yield "field value", field["value"], 1024


def message_faults(message: Json, files: dict[str, bytes]) -> Iterator[str]:
    embeds = message.get("embeds") or []
    yield from _too_long("content", message.get("content"), 2000)
    yield from _too_long("embeds", embeds, 10)
    texts = [entry for embed in embeds for entry in embed_texts(embed)]
    for what, text, limit in texts:
        yield from _too_long(what, text, limit)
    yield from _too_long("all embed text", "".join(text for _, text, _ in texts), 6000)
    for embed in embeds:
        yield from _too_long("fields", embed.get("fields"), 25)
        for picture in ("image", "thumbnail"):
            url = embed.get(picture, {}).get("url", "")
            if url.startswith("attachment://") and url.removeprefix("attachment://") not in files:
                yield f"{url} is not attached"
    for name, content in files.items():
        yield from _too_long(f"file {name}", content, 10 << 20)
    yield from _component_faults(message)
    for what, text, _ in texts:
        if what not in ("embed description", "field value"):
            yield from _unrendered(what, text)


def _unrendered(what: str, text: str | None) -> Iterator[str]:
    """Discord would take these, but some or all of its clients would show them raw."""
    if found := _UNRENDERED.search(text or ""):
        yield f"{what} shows {found[0]} as it is written"


def _component_faults(message: Json) -> Iterator[str]:
    parts = list(components(message.get("components")))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if len(ids) != len(set(ids)):
        yield "a custom_id is used twice"
    if not message.get("flags", 0) & 1 << 15:
        yield from _too_long("rows", message.get("components"), 5)
    for part in parts:
        yield from _too_long("custom_id", part.get("custom_id"), 100)
        yield from _too_long("label", part.get("label"), 80)
        yield from _unrendered("label", part.get("label"))
        yield from _too_long("select placeholder", part.get("placeholder"), 150)
        values = [option["value"] for option in part.get("options", [])]
        if len(values) != len(set(values)):
            yield "a select value is used twice"
        yield from _too_long("select options", part.get("options"), 25)
        if part["type"] == 1:
            yield from _too_long("row", part["components"], 5)
        for option in part.get("options", []):
            for key in ("label", "value", "description"):
                yield from _too_long(f"select {key}", option.get(key), 100)
            yield from _unrendered("select label", option["label"])


def modal_faults(modal: Json) -> Iterator[str]:
    yield from _too_long("modal title", modal["title"], 45)
    yield from _too_long("modal rows", modal["components"], 5)
    for part in (modal, *components(modal["components"])):
        for key, limit in {"custom_id": 100, "label": 45, "placeholder": 100, "value": 4000}.items():
            yield from _too_long(f"modal {key}", part.get(key), limit)


def choice_faults(choices: list[Json]) -> Iterator[str]:
    yield from _too_long("choices", choices, 25)
    for choice in choices:
        yield from _too_long("choice name", _longest(choice, "name"), 100)
        yield from _unrendered("choice name", choice["name"])
        yield from _too_long("choice value", str(choice["value"]), 100)


def _longest(node: Json, field: str) -> str:
    return max([node.get(field, ""), *(node.get(f"{field}_localizations") or {}).values()], key=len)


def _size(node: Json) -> int:
    """Of a field's localisations, only the longest counts."""
    own = len(_longest(node, "name")) + len(_longest(node, "description")) + len(str(node.get("value", "")))
    return own + sum(map(_size, node.get("options", []) + node.get("choices", [])))


def _node_faults(node: Json) -> Iterator[str]:
    yield from _too_long(f"name {node['name']}", node["name"], 32)
    yield from _too_long(f"description of {node['name']}", _longest(node, "description"), 100)
    yield from _too_long(f"options of {node['name']}", node.get("options"), 25)
    yield from choice_faults(node.get("choices", []))
    for option in node.get("options", []):
        yield from _node_faults(option)


def command_faults(commands: list[Json]) -> Iterator[str]:
    yield from _too_long("commands", commands, 100)
    for command in commands:
        yield from _node_faults(command)
        if _size(command) > 8000:
            yield f"/{command['name']}: {_size(command)} characters, limit 8000"
