"""The body as one tree of places, left and right."""

import re
from collections.abc import Iterable, Iterator

from bot.rules.model.refusal import Refusal, nearest
from bot.text import Phrase, quoted

TORSO, WHOLE_BODY, RANDOM = "torso", "whole body", "random"
SIDES = ("right", "left")
_LIMBS = (("arm", "forearm", "hand", "finger"), ("leg", "shin", "foot", "toe"))

# Each place, and the next one toward the torso.
PARENT: dict[str, str | None] = {
    TORSO: None,
    "vitals": TORSO,
    "groin": TORSO,
    "neck": TORSO,
    "head": "neck",
    "skull": "head",
    "face": "head",
    **{f"{side} eye": "head" for side in SIDES},
    **{
        f"{side} {part}": f"{side} {limb[index - 1]}" if index else TORSO
        for limb in _LIMBS
        for side in SIDES
        for index, part in enumerate(limb)
    },
}
PLACES = tuple(PARENT)
LIMB_PARTS = frozenset(part for limb in _LIMBS for part in limb)
PAIRED = LIMB_PARTS | {"eye"}

_SPELLINGS = {
    "chest": TORSO, "body": TORSO, "abdomen": TORSO, "belly": TORSO, "stomach": TORSO, "back": TORSO,
    "brain": "skull", "throat": "neck", "heart": "vitals", "vital": "vitals", "jaw": "face", "nose": "face",
    "upperarm": "arm", "shoulder": "arm", "lowerarm": "forearm", "thumb": "finger",
    "thigh": "leg", "upperleg": "leg", "lowerleg": "shin", "calf": "shin", "feet": "foot",
    "elbow": "arm", "wrist": "hand", "knee": "leg", "ankle": "foot",
    "wholebody": WHOLE_BODY, "fullbody": WHOLE_BODY, RANDOM: RANDOM,
}  # fmt: skip
_SIDE_WORDS = {"left": "left", "l": "left", "lt": "left", "right": "right", "r": "right", "rt": "right"}


def kind_of(place: str) -> str:
    """The place without its side: `arm` for `left arm`."""
    return place.removeprefix("left ").removeprefix("right ")


def same_side(place: str, kind: str) -> str:
    """Another kind of part on the side that `place` is on."""
    return place.removesuffix(kind_of(place)) + kind


def inward(place: str | None) -> Iterator[str]:
    """The place, then each one between it and the torso."""
    while place is not None:
        yield place
        place = PARENT.get(place)


def is_within(place: str, part: str) -> bool:
    """Whether losing `part` takes `place` with it."""
    return part in inward(place)


def highest(parts: Iterable[str]) -> list[str]:
    """Those of the parts that are within no other."""
    distinct = list(dict.fromkeys(parts))
    return [part for part in distinct if not any(other != part and is_within(part, other) for other in distinct)]


def is_limb(place: str) -> bool:
    return kind_of(place) in LIMB_PARTS


_KINDS = {kind_of(place): kind_of(place) for place in PLACES} | _SPELLINGS


def read_place(typed: str) -> tuple[str | None, str]:
    """The side, if one was typed, and the kind of part."""
    words = re.findall(r"[^\W_]+", re.sub(r"^(left|right)", r"\1 ", typed.strip().casefold()))
    sides = {_SIDE_WORDS[word] for word in words if word in _SIDE_WORDS}
    name = "".join(word for word in words if word not in _SIDE_WORDS and word != "the")
    kind = _KINDS.get(name) or _KINDS.get(name.removesuffix("s"))
    if kind is None:
        hint = nearest(typed, PLACES, Phrase("body-try"))
        raise Refusal("body-no-such-place", typed=quoted(typed), hint=hint)
    if sides and kind not in PAIRED:
        raise Refusal("body-has-no-side", typed=quoted(typed), keyword=kind)
    if len(sides) > 1:
        raise Refusal("body-both-sides", typed=quoted(typed), keyword=kind)
    return (sides.pop() if sides else None), kind


def parse_place(typed: str) -> str:
    """A place as people type it, or `random` or `whole body`. With no side it is the right one."""
    if typed in PARENT:
        return typed
    side, kind = read_place(typed)
    return f"{side or 'right'} {kind}" if kind in PAIRED else kind
