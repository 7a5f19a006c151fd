"""What Discord's client makes of a person's input, and what it will not let them send."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tests.loopback import world
from tests.loopback.limits import Json
from tests.loopback.messages import Message

STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER, ATTACHMENT = range(3, 12)
ROW, BUTTON, SELECT, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18

Upload = Callable[[Path], Json]


class Rejected(Exception):
    """Discord's client would not let the user send this."""


class NoSuchCommand(Exception):
    """The bot did not offer this command, option or button."""


def command(commands: list[Json], name: str, options: Json, typing: str | None, guild: int, upload: Upload) -> Json:
    root, *path = name.split()
    node = _find(commands, root)
    data = parent = {"id": node["id"], "name": root, "type": 1, "resolved": {}}
    for part in path:
        node = _find(node.get("options", []), part)
        parent["options"] = [{"name": part, "type": node["type"]}]
        parent = parent["options"][0]
    declared = node.get("options", [])
    if typing is None and (missing := {o["name"] for o in declared if o.get("required")} - set(options)):
        raise NoSuchCommand(f"/{name} also requires {sorted(missing)}")
    parent["options"] = []
    for key, given in options.items():
        option = _find(declared, key)
        if option["type"] in (STRING, INTEGER, BOOLEAN, NUMBER):
            value = _plain(option, given)
        else:
            value = _resolve(option, given, guild, upload, data["resolved"])
        parent["options"].append({"name": key, "type": option["type"], "value": value, "focused": key == typing})
    return data


def button(message: Message, label: str) -> Json:
    buttons = [part for part in message.components if part.get("label", "").casefold().startswith(label.casefold())]
    if not buttons:
        raise NoSuchCommand(f"no button {label!r} on {message.text!r}")
    for part in buttons:
        if not part.get("disabled"):
            return {"custom_id": part["custom_id"], "component_type": BUTTON}
    raise Rejected(f"the button {label!r} is disabled")


def selection(message: Message, labels: tuple[str, ...]) -> Json:
    for menu in message.components:
        if menu["type"] == SELECT and not menu.get("disabled"):
            if not menu.get("min_values", 1) <= len(labels) <= menu.get("max_values", 1):
                raise Rejected(f"the menu does not take {len(labels)} choices")
            values = [_find(menu["options"], label, "label")["value"] for label in labels]
            return {"custom_id": menu["custom_id"], "component_type": SELECT, "values": values}
    raise NoSuchCommand(f"no select menu on {message.text!r}")


def submission(modal: Message, answers: dict[str, str]) -> Json:
    for label in answers:
        _find(modal.components, label, "label")
    rows = []
    for row in modal.payload["components"]:
        if row["type"] == LABEL:
            rows.append({"type": LABEL, "component": _filled(row["component"], answers.get(row["label"]))})
        elif row["type"] == ROW:
            (box,) = row["components"]
            rows.append({"type": ROW, "components": [_filled(box, answers.get(box["label"]))]})
    return {"custom_id": modal.payload["custom_id"], "components": rows}


def _filled(box: Json, answer: str | None) -> Json:
    text = box.get("value", "") if answer is None else answer
    fits = box.get("min_length", 0) <= len(text) <= box.get("max_length", 4000)
    if not (fits if text else not box.get("required", True)):
        raise Rejected(f"the modal does not take {text!r}")
    return {"type": TEXT_INPUT, "custom_id": box["custom_id"], "value": text}


def _find(nodes: list[Json], name: str, key: str = "name") -> Json:
    for node in nodes:
        if node.get(key) == name:
            return node
    raise NoSuchCommand(f"no command, option or field {name!r}")


def _plain(option: Json, value: Any) -> Any:
    kind, name, text = option["type"], option["name"], str(value)
    if choices := option.get("choices"):
        for choice in choices:
            if text.casefold() in (str(choice["value"]).casefold(), choice["name"].casefold()):
                return choice["value"]
        raise Rejected(f"{name} has no choice {value!r}")
    if kind == BOOLEAN:
        return text.casefold() == "true"
    if kind == STRING:
        if not option.get("min_length", 0) <= len(text) <= option.get("max_length", 6000):
            raise Rejected(f"{name}: wrong length")
        return text
    try:
        number = int(value) if kind == INTEGER else float(value)
    except ValueError:
        raise NoSuchCommand(f"{name} takes only a number, not {value!r}") from None
    if not option.get("min_value", -(2**53)) <= number <= option.get("max_value", 2**53):
        raise Rejected(f"{name}: out of range")
    return number


def _resolve(option: Json, value: Any, guild: int, upload: Upload, resolved: Json) -> str:
    """The id of a role, user, channel or file, whose details go into `resolved`."""
    kind, name = option["type"], str(value).lstrip("@#")
    if kind == ATTACHMENT:
        group, thing = "attachments", upload(Path(value))
    elif kind == CHANNEL:
        group, thing = "channels", world.channel(guild, name)
        if thing["type"] not in (option.get("channel_types") or [thing["type"]]):
            raise Rejected(f"{option['name']} does not take that kind of channel")
    elif kind == ROLE or (kind == MENTIONABLE and name in world.ROLES):
        group, thing = "roles", world.role(name)
    else:
        group, thing = "users", world.user(name)
        resolved.setdefault("members", {})[thing["id"]] = world.member(thing)
    resolved.setdefault(group, {})[thing["id"]] = thing
    return thing["id"]
