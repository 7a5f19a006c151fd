"""Where each place lies on the figure. The character faces us, so their right is on our left."""

from bot.pictures.curves import Point, mirrored, points, ring, spline
from bot.rules.model.body import kind_of

# Each kind of place: the spots for its wounds, best first, and the zone that holds it.
# Zones may overhang the silhouette, but never another part of it.
_PLACES = {
    "torso": (
        "44,184 -42,280 -44,184 42,280 36,334 -36,334 0,306 0,166",
        "0,146 34,122 40,116 76,132 82,180 75,214 77,250 80,340 66,350 34,384"
        " -34,384 -66,350 -80,340 -77,250 -75,214 -82,180 -76,132 -40,116 -34,122",
    ),
    "vitals": ("20,228 -20,228 0,262", ""),
    "groin": ("0,394 -18,364 18,364", "-36,366 36,366 34,384 0,424 -34,384"),
    "neck": ("8,125 -14,122", "-34,92 -20,102 0,109 20,102 34,92 34,122 0,146 -34,122"),
    "head": ("27,34 -27,34", "-56,-18 56,-18 56,84 34,92 20,102 0,109 -20,102 -34,92 -56,84"),
    "skull": ("0,18 -20,14 20,14", "-56,-18 56,-18 56,38 -56,38"),
    "face": ("17,80 -17,80", "-32,40 32,40 30,86 20,101 0,109 -20,101 -30,86"),
    "eye": ("17,53", ""),
    "arm": ("97,232 92,178 103,268", "76,132 130,132 146,276 84,298 77,250 75,214 82,180"),
    "forearm": ("119,334 131,372 111,302", "84,298 146,276 170,388 116,403 88,340"),
    "hand": ("145,422 160,418", "116,403 170,388 199,430 182,450 168,444 157,451 162,472 165,502 118,502"),
    "finger": ("166,466 152,472", "157,451 168,444 182,450 190,502 165,502 162,472"),
    "leg": ("46,462 50,412 44,516", "0,424 34,384 66,350 82,346 100,440 92,566 0,566"),
    "shin": ("44,642 42,696 44,596", "0,566 92,566 92,748 0,748"),
    "foot": ("42,768 54,778", "0,748 92,748 92,817 40,817 39,787 0,787"),
    "toe": ("32,796 60,794", "0,787 39,787 40,817 0,817"),
}
_ROUND = {"vitals": ring((4, 226), 36), "eye": ring((17, 53), 12)}

# The edge of what remains when a part is lost.
_STUMPS = {
    "arm": "77,142 83,178 76,214",
    "forearm": "92,294 107,292 123,283",
    "hand": "127,400 137,400 147,393",
    "finger": "159,450 162,448 165,446",
    "leg": "2,422 36,386 67,349",
    "shin": "19,565 42,570 64,565",
    "foot": "26,747 41,751 55,747",
    "toe": "28,788 33,787 38,788",
    "head": "-26,99 0,109 26,99",
    "neck": "-33,121 0,143 33,121",
}
# Marks shrink on small parts, so that they do not bury them.
_SMALL = dict.fromkeys(("eye", "finger", "toe", "face", "head"), 0.65)
_SMALL |= dict.fromkeys(("skull", "neck", "hand", "foot"), 0.8)
_ON_THE_AURA = "74,98 140,190 108,560 102,680"


def side_of(place: str) -> int:
    """-1 for the viewer's left, 1 for their right, 0 for the middle."""
    return -1 if place.startswith("right ") else int(place.startswith("left "))


def _sided(place: str, path: list[Point]) -> list[Point]:
    return mirrored(path) if side_of(place) < 0 else path


def spots(place: str) -> list[Point]:
    if kind_of(place) not in _PLACES:
        return [spot for x, y in points(_ON_THE_AURA) for spot in ((x, y), (-x, y))]
    return _sided(place, points(_PLACES[kind_of(place)][0]))


def zone(place: str) -> list[Point]:
    return _sided(place, _ROUND.get(kind_of(place)) or points(_PLACES[kind_of(place)][1]))


def stump(place: str) -> list[Point]:
    knots = _STUMPS.get(kind_of(place))
    return _sided(place, spline(points(knots))) if knots else []


def scale_at(place: str) -> float:
    return _SMALL.get(kind_of(place), 1)
