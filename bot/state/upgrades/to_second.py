"""Version 1 to 2: English became phrases, and the list of wards went inside an object."""

from collections.abc import Iterator
from typing import Any

from bot.state.upgrades import english

# Where English became a phrase, and its group of patterns. `*` is every item of a list.
_CHARACTER_WORDS = {"due.*.modifiers.*.0": "modifier"}
_EVENT_WORDS = {
    "check": {"base.0": "level", "modifiers.*.0": "modifier"},
    "reckoning": {"of": "reckoning", "steps.*.2": "step"},
    "wound": {"label": "label", "cause": "change"},
    "modifier": {"cause": "change"},
}
_IMPORT_WORDS = {"fields.found.estimated.*": "field", "fields.found.notes.*": "remark"}
_FIGURES = {"name": "name", "DR": "armour", "Traits": "traits", "Psionic healing": "psi"}  # by an edit's field
_TROUBLES = {"The tracker's channel is gone.": "tracker-channel-gone", "The tracker in <#": "tracker-out-of-date"}

# Notices whose `text` was ours, and is now their `words`.
_NOTICE_WORDS = {
    "dead": "death", "cleared": "cleared", "rank": "rank", "exposure ended": "exposure", "bandaged": "bandaged",
    "treated": "treated", "care": "care", "overworked": "doctor", "fatigue": "fatigue",
    "prerequisite": "prerequisite", "remark": "remark", "estimated": "estimated",
}  # fmt: skip
_THROWS = {
    "the location": "location", "the side": "side", "the split": "split", "the spread": "spread",
    "the months (at least 1)": "months", "the points restored (at least 1)": "restored", "the backfire": "backfire",
    "the FP lost": "fatigue", "Severity Points": "severity",
}  # fmt: skip


def upgrade(kind: str, value: Any) -> Any:
    if kind == "wards":
        return {"wards": value}
    if kind in _IN_PLACE:
        _IN_PLACE[kind](value)
    return value


def _slots(value: Any, path: str) -> Iterator[tuple[Any, Any]]:
    """Each container and key that the path leads to."""
    step, _, rest = path.partition(".")
    keys: list[Any] = []
    if isinstance(value, dict) and step in value:
        keys = [step]
    elif isinstance(value, list):
        keys = [place for place in range(len(value)) if step in ("*", str(place))]
    for key in keys:
        if rest:
            yield from _slots(value[key], rest)
        else:
            yield value, key


def values_at(value: Any, path: str) -> list[Any]:
    return [container[key] for container, key in _slots(value, path)]


def _reword(value: Any, words: dict[str, str]) -> None:
    for path, group in words.items():
        for container, key in _slots(value, path):
            if isinstance(container[key], str):
                container[key] = english.phrase(group, container[key])


def _character(character: Any) -> None:
    _reword(character, _CHARACTER_WORDS)


def _tracker(pin: Any) -> None:
    for trouble in values_at(pin, "trouble"):
        for opening, message in _TROUBLES.items():
            if str(trouble).startswith(opening):
                pin["trouble"] = message


def _record(record: Any) -> None:
    for event in values_at(record, "events.*"):
        if isinstance(event, dict):
            _event(event)
    for undone in values_at(record, "undid"):
        _record(undone)


def words_of(event: dict[str, Any]) -> dict[str, str]:
    """What an edit's values can be depends on its field. That of a cell of the treatment table is `row, column`."""
    if event.get("kind") != "edit":
        return _EVENT_WORDS.get(str(event.get("kind")), {})
    field = str(event.get("field"))
    group = "cell" if ", " in field else _FIGURES.get(field, "figure")
    return {"field": "field", "before": group, "after": group}


def _event(event: dict[str, Any]) -> None:
    kind = str(event.get("kind"))
    _reword(event, words_of(event))
    if kind == "throw" and isinstance(purpose := event.get("purpose"), str):
        event["purpose"] = _THROWS.get(purpose, purpose)
    group = _NOTICE_WORDS.get(str(event.get("what")))
    if kind == "notice" and group and isinstance(event.get("text"), str):
        event["words"] = english.phrase(group, event.pop("text"))


def _export(saved: Any) -> None:
    for character in values_at(saved, "characters.*"):
        _character(character)
    for record in values_at(saved, "history.*.record"):
        _record(record)


def _question(question: Any) -> None:
    """A restore waits with its whole export, and an import with the sheet that it found."""
    for saved in values_at(question, "fields.saved"):
        _export(saved)
    _reword(question, _IMPORT_WORDS)


_IN_PLACE = {"character": _character, "tracker": _tracker, "record": _record, "export": _export, "question": _question}
