"""What is stored and what the library offers, as flat maps that can be compared from one release to the next."""

import dataclasses
import inspect
import types
import typing

from pydantic import BaseModel
from pydantic_core import PydanticUndefined, to_jsonable_python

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


def _walk(hint, path, found, within):
    entry = found.setdefault(path, {"takes": []})
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Annotated:
        for limit in (each for note in args[1:] for each in getattr(note, "metadata", ())):
            entry |= {key: getattr(limit, key) for key in _BOUNDS if getattr(limit, key, None) is not None}
        _walk(args[0], path, found, within)
    elif origin in (typing.Union, types.UnionType):
        for each in args:
            _walk(each, path, found, within)
    elif origin is typing.Literal:
        entry["takes"] += [repr(each) for each in args]
    elif origin is dict:
        _walk(args[0], f"{path}{{key}}", found, within)
        _walk(args[1], f"{path}{{}}", found, within)
    elif origin in (list, tuple):
        _walk(args[0], f"{path}[]", found, within)
    elif _has_fields(hint) and hint not in within:
        fields = list(_fields(hint))
        tag = next((f"<{default}>" for name, _, default in fields if name == "kind" and path.endswith("events[]")), "")
        for name, inner, default in fields:
            _walk(inner, f"{path}{tag}.{name}", found, (*within, hint))
            # A default with fields of its own is pinned by theirs.
            nested = _has_fields(type(default))
            found[f"{path}{tag}.{name}"]["default"] = "(its defaults)" if nested else to_jsonable_python(default)
    elif not _has_fields(hint):
        entry["takes"].append(getattr(hint, "__name__", str(hint)))


def stored(roots):
    """Every field under these types by its path, with its default, its bounds and the values that it takes."""
    found = {}
    for name, kind in roots.items():
        _walk(kind, name, found, ())
    return found


def _parameters(function):
    return [
        [each.name, each.kind.name, REQUIRED if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def library(package):
    """The parameters of each public name and of each public method, and null for a property."""
    found = {}
    for name in package.__all__:
        thing = getattr(package, name)
        if inspect.isclass(thing):
            members = {key: member for kind in thing.__mro__ for key, member in vars(kind).items()}
            for key, member in members.items():
                if isinstance(member, property) and key[0] != "_" and key not in vars(BaseModel):
                    found[f"{name}.{key}"] = None
                elif inspect.isfunction(member) and key[0] != "_" and member.__module__.startswith("bot."):
                    found[f"{name}.{key}"] = _parameters(getattr(thing, key))
        plain = inspect.isfunction(inspect.unwrap(thing))
        built = inspect.isclass(thing) and not issubclass(thing, BaseModel | Exception) and name != "Dice"
        found[name] = _parameters(thing) if plain or built else None
    return found


def _narrowed(old, new):
    lower = any(key in new and new[key] > old.get(key, -(10**30)) for key in ("ge", "gt", "min_length"))
    upper = any(key in new and new[key] < old.get(key, 10**30) for key in ("le", "lt", "max_length"))
    anything = "str" in new["takes"] and all(each[0] in "'\"" or each in new["takes"] for each in old["takes"])
    fewer = not anything and not set(old["takes"]) <= set(new["takes"])
    return lower or upper or fewer or new.get("pattern") not in (None, old.get("pattern"))


def stored_breaks(then, now):
    """The paths at which something stored `then` would now be refused, or mean something else."""
    for path, old in then.items():
        new = now.get(path)
        if new is None or _narrowed(old, new) or old.get("default") not in (REQUIRED, new.get("default")):
            yield path
    for path, new in now.items():
        siblings = path.rpartition(".")[0] + "."
        if path not in then and new.get("default") == REQUIRED and any(each.startswith(siblings) for each in then):
            yield path


def library_breaks(then, now):
    """The names that a program written `then` could no longer call as it did."""
    for name, old in then.items():
        if name not in now or (old is not None and not _takes_as_before(old, now[name] or [])):
            yield name


def _takes_as_before(old, new):
    by_name = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        new_place, new_kind, new_default = by_name.pop(name, (None, None, None))
        moved = kind != "KEYWORD_ONLY" and (new_place, new_kind) != (place, kind)
        if new_kind is None or moved or default not in (REQUIRED, new_default):
            return False
    return all(default != REQUIRED or kind.startswith("VAR") for _, kind, default in by_name.values())
