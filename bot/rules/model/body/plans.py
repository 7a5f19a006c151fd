"""The stock bodies: one file each in `data/bodies`, read when first wanted. humanoid.toml explains the format."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, SerializerFunctionWrapHandler, TypeAdapter, WrapSerializer

from bot.datafiles import DATA
from bot.rules.model.body.bodies import Body

HUMANOID = "humanoid"
_FILES = {file.stem.replace("-", " "): file for file in sorted((DATA / "bodies").glob("*.toml"))}
PLAN_NAMES = tuple(sorted(_FILES, key=lambda name: name != HUMANOID))


@cache
def plan(name: str = HUMANOID) -> Body:
    """The plan of that name, which is one of `PLAN_NAMES`. Any other raises `ValueError`."""
    if name not in _FILES:
        raise ValueError(f"there is no body plan called {name[:40]!r}")
    return read_plan(_FILES[name])


@cache
def read_plan(file: Path) -> Body:
    written = tomllib.loads(file.read_text(encoding="utf-8"))
    tables = {None: written.get("table", {}), **written.get("editions", {})}
    fields = {
        "name": file.stem.replace("-", " "),
        "parts": [{"name": name, **part} for name, part in written["parts"].items()],
        "rows": [_row(totals, places, edition) for edition in tables for totals, places in tables[edition].items()],
        "drawing": written.get("drawing"),
    }
    return _reader().validate_python(fields)


@cache
def _reader() -> TypeAdapter[Body]:
    return TypeAdapter(Body)


def _row(totals: str, places: str | list[str], edition: str | None) -> dict[str, Any]:
    least, _, most = totals.partition("-")
    listed = [places] if isinstance(places, str) else places
    return {"least": least, "most": most or least, "places": listed, "edition": edition}


def is_plan(body: Body) -> bool:
    """Whether it is a stock body, unchanged. A sheet's own may be called `humanoid` and not be one."""
    return body.name in _FILES and body == plan(body.name)


def _read(stored: object) -> object:
    return plan(stored) if isinstance(stored, str) else stored


def _write(body: Body, in_full: SerializerFunctionWrapHandler) -> Any:
    return body.name if is_plan(body) else in_full(body)


# For a field of a stored document: a plan is written as its name, and any other body in full.
StoredBody = Annotated[Body, BeforeValidator(_read), WrapSerializer(_write)]
