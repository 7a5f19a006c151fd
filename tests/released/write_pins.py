"""What is stored, as a flat map that can be compared from one release to the next.

`uv run python -m tests.released.write_pins` pins today's stored shape again. It refuses to break a released version.
"""

import dataclasses
import json
import sys
import types
import typing
from pathlib import Path

from pydantic import BaseModel, TypeAdapter
from pydantic_core import PydanticUndefined, to_jsonable_python

from bot.engine.confirmations.stored import Proposal
from bot.rules import Character
from bot.rules.model.ward import Ward
from bot.state.documents import Head, TrackerMessage
from bot.state.journal import Record
from bot.state.upgrades import VERSION

PINS = Path(__file__).parent / "pins"
ROOTS = {
    "campaign": Head,
    "character": Character,
    "ward": Ward,
    "tracker": TrackerMessage,
    "record": Record,
    "question": Proposal,
}
REQUIRED = "(required)"
_BOUNDS = ("ge", "gt", "le", "lt", "min_length", "max_length", "pattern")


def _fields(kind):
    """Each field's name, type and default."""
    hints = typing.get_type_hints(kind, include_extras=True)
    if dataclasses.is_dataclass(kind):
        for field in dataclasses.fields(kind):
            default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
            yield field.name, hints[field.name], REQUIRED if default is dataclasses.MISSING else default
    elif issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            default = field.get_default(call_default_factory=True)
            hint = typing.Annotated[field.annotation, field]
            yield name, hint, REQUIRED if default is PydanticUndefined else default
    else:
        # A named tuple is stored as a list, so it is the place of a field that counts.
        for place, name in enumerate(kind._fields):
            yield str(place), hints[name], kind._field_defaults.get(name, REQUIRED)


def _has_fields(kind):
    return isinstance(kind, type) and (
        dataclasses.is_dataclass(kind) or issubclass(kind, BaseModel) or hasattr(kind, "_fields")
    )


def _bounds(notes):
    limits = [limit for note in notes for limit in getattr(note, "metadata", ())]
    return {key: getattr(limit, key) for limit in limits for key in _BOUNDS if getattr(limit, key, None) is not None}


def _inner(hint, path):
    """The types inside a generic one, each with its path."""
    origin = typing.get_origin(hint)
    args = typing.get_args(hint)
    if origin is typing.Annotated:
        return [(args[0], path)]
    if origin in (typing.Union, types.UnionType):
        return [(each, path) for each in args]
    if origin is dict:
        return [(args[0], f"{path}{{key}}"), (args[1], f"{path}{{}}")]
    if origin is tuple and args[-1] is not ...:
        return [(each, f"{path}[{place}]") for place, each in enumerate(args)]
    if origin in (list, tuple):
        return [(args[0], f"{path}[]")]
    return []


def _walk(hint, path, found, within):
    entry = found.setdefault(path, {"takes": []})
    origin = typing.get_origin(hint)
    if origin is typing.Annotated:
        entry |= _bounds(typing.get_args(hint)[1:])
    if inner := _inner(hint, path):
        for each, its_path in inner:
            _walk(each, its_path, found, within)
    elif origin is typing.Literal:
        entry["takes"] += [repr(each) for each in typing.get_args(hint)]
    elif not _has_fields(hint):
        entry["takes"].append(getattr(hint, "__name__", str(hint)))
    elif hint not in within:
        _walk_fields(hint, path, found, (*within, hint))


def _walk_fields(kind, path, found, within):
    fields = list(_fields(kind))
    if path.endswith("events[]"):
        path += next(f"<{default}>" for name, _, default in fields if name == "kind")
    for name, hint, default in fields:
        _walk(hint, f"{path}.{name}", found, within)
        found[f"{path}.{name}"]["default"] = _pinned(default)


def _pinned(default):
    """A default with fields of its own is pinned by theirs, and by where it differs from them."""
    kind = type(default)
    if not _has_fields(kind):
        return to_jsonable_python(default)
    return TypeAdapter(kind).dump_python(default, mode="json", exclude_defaults=True) or "(its defaults)"


def stored(roots=ROOTS):
    """Every field under these types by its path, with its default, its bounds and the values that it takes."""
    found = {}
    for name, kind in roots.items():
        _walk(kind, name, found, ())
    return found


def _narrowed(old, new):
    lower = any(key in new and new[key] > old.get(key, -(10**30)) for key in ("ge", "gt", "min_length"))
    upper = any(key in new and new[key] < old.get(key, 10**30) for key in ("le", "lt", "max_length"))
    anything = "str" in new["takes"] and all(each[0] in "'\"" or each in new["takes"] for each in old["takes"])
    fewer = not anything and not set(old["takes"]) <= set(new["takes"])
    return lower or upper or fewer or new.get("pattern") not in (None, old.get("pattern"))


def _same_default(old, new):
    """As text, since `0 == False`."""
    return old.get("default") == REQUIRED or json.dumps(old.get("default")) == json.dumps(new.get("default"))


def retyped(pinned, paths):
    """The pin as it reads once an upgrader has made phrases of the text at these paths."""
    changed = {path: ["Phrase" if each == "str" else each for each in pinned[path]["takes"]] for path in paths}
    return pinned | {path: pinned[path] | {"takes": takes} for path, takes in changed.items()}


def stored_breaks(then, now):
    """The paths at which something stored `then` would now be refused, or mean something else."""
    for path, old in then.items():
        new = now.get(path)
        if new is None or _narrowed(old, new) or not _same_default(old, new):
            yield path
    for path, new in now.items():
        siblings = path.rpartition(".")[0] + "."
        if path not in then and new.get("default") == REQUIRED and any(each.startswith(siblings) for each in then):
            yield path


def load(name):
    return json.loads((PINS / f"{name}.json").read_bytes())


def save(name, pinned):
    """One path to a line, so that a change is easy to review."""
    lines = [f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in pinned.items()]
    (PINS / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def pin_stored():
    """A released version may gain fields and choices. Anything else is a new version."""
    name = f"stored-{VERSION}"
    now = stored()
    if VERSION in load("versions").values() and (breaks := list(stored_breaks(load(name), now))):
        sys.exit(f"Version {VERSION} is released, so these need a new version and an upgrader: {', '.join(breaks)}")
    save(name, now)


def pin_release(release):
    pin_stored()
    save("versions", load("versions") | {release: VERSION})


if __name__ == "__main__":
    pin_stored()
