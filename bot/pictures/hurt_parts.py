"""The figure with what has befallen its parts: crippling, loss and spreading infection."""

import math
from collections.abc import Collection, Iterable
from functools import cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageFilter, ImageOps

from bot.pictures import symbols
from bot.pictures.curves import Point, placed, spline, tapered
from bot.pictures.eyes import draw_eyes
from bot.pictures.figure import Figure, WoundSymbol
from bot.pictures.layers import Engraving, engraved, scaled
from bot.pictures.paper import BILE, BLOOD, CLOT, FADED, INK, MOSS, PAPER, SLATE, Colour, Plate, Weave, woven
from bot.pictures.shapes import Drawing
from bot.rules.model.body.bodies import Body

Wash = tuple[Colour, Colour, Weave]
CRIPPLED: Wash = ((168, 186, 216), SLATE, "mesh")
SPREAD: Wash = (BILE, MOSS, "dots")
_PALLOR = ("#76787c", "#d8d8d4")
_GROUND = ((0, 0.8), (6, 1), (12, 0.9), (18, 0.6))  # how far down each line is, and how long
_HEAD = ("head", "skull", "face")


def spread_of(body: Body, symbol: WoundSymbol) -> list[str]:
    """The places from the wound to the furthest that its infection has reached, if it has left home."""
    if (
        symbol.spread_to is None
        or symbol.spread_to == symbol.place
        or symbol.spread_to not in body
        or symbol.place not in body
    ):
        return []
    route = list(body.inward(symbol.place))
    return route[: route.index(symbol.spread_to) + 1] if symbol.spread_to in route else [symbol.place, symbol.spread_to]


def crippled_parts(figure: Figure) -> list[str]:
    """A crippled limb is useless to its tip, unless its parts have bars of their own."""
    body = figure.body
    limbs = [] if figure.bars else [part for part in figure.crippled if body.is_limb(part)]
    useless = [place for place in body.places if any(body.is_within(place, limb) for limb in limbs)]
    return [place for place in body.places if place in (*figure.crippled, *useless) and not figure.has_lost(place)]


def _regions(body: Body, drawing: Drawing, places: Iterable[str]) -> set[str]:
    """The places, with those drawn as patches of them: a torso's vitals, a head's face."""
    regions = set(places)
    if drawing.names:
        return regions
    patches = body.with_role("vitals", "groin", "skull", "face")
    return regions | {patch for patch in patches if body.parent(patch) in regions}


def _where(drawing: Drawing, engraving: Engraving) -> tuple[int, int]:
    return engraving.corner[0] - drawing.corner[0], engraving.corner[1] - drawing.corner[1]


def _shown(drawing: Drawing, places: Collection[str], gone: Collection[str] = ()) -> Image.Image:
    """A mask of as much of the places as nothing in front of them hides."""
    mask = Image.new("L", drawing.size)
    for engraving in engraved(drawing):
        if hiding := set(engraving.places).difference(gone, places):
            mask.paste(0, _where(drawing, engraving), engraving.area(hiding))
        if showing := set(engraving.places).intersection(places):
            mask.paste(255, _where(drawing, engraving), engraving.area(showing))
    return mask


def _grown(mask: Image.Image, reach: int) -> Image.Image:
    return scaled(mask.filter(ImageFilter.BoxBlur(reach)), 8)


@cache
def _palette(middle: str, light: str) -> bytes:
    tones = Image.frombytes("L", (256, 1), bytes(range(256)))
    return ImageOps.colorize(tones, INK, light, middle).tobytes()


def _draw_flesh(image: Image.Image, figure: Figure, drawing: Drawing, lost: set[str], unseen: set[str]) -> None:
    for engraving in engraved(drawing):
        where = _where(drawing, engraving)
        middle, light = _PALLOR if figure.dead else engraving.layer.coat
        flesh = engraving.tones.copy()
        flesh.putpalette(_palette(middle, light))
        image.paste(flesh, where, engraving.area(set(engraving.places) - lost - unseen))
        if lost.intersection(engraving.places):
            missing = engraving.area(lost)
            image.paste(PAPER, where, scaled(missing, 0.45))
            image.paste(FADED, where, ImageChops.darker(engraving.dots(), _grown(missing, 1)))


def _draw_stumps(image: Image.Image, figure: Figure, drawing: Drawing, lost: set[str]) -> None:
    """A raw edge wherever what is left meets the gap."""
    body = figure.body
    parents = {body.parent(part) or part for part in figure.lost if body.role(part) != "eye"}
    remains = _shown(drawing, _regions(body, drawing, parents) - lost, lost)
    gap = ImageChops.subtract(_shown(drawing, lost), _shown(drawing, set(body.places) - lost, lost))
    image.paste(CLOT, mask=ImageChops.darker(remains, _grown(gap, 7)))


def _draw_wash(image: Image.Image, area: Image.Image, wash: Wash) -> None:
    tint, ink, weave = wash
    image.paste(tint, mask=scaled(area, 0.4))
    image.paste(ink, mask=ImageChops.darker(area, woven(weave, image.size)))


def _draw_aura(image: Image.Image, silhouette: Image.Image) -> None:
    """A glow and a line round the figure, for wounds of the whole body."""
    spread = silhouette.filter(ImageFilter.GaussianBlur(8))
    image.paste(BLOOD, mask=spread.point([max(min(level * 5, 52), 255 - abs(level - 22) * 32) for level in range(256)]))


def _draw_ground(plate: Plate, drawing: Drawing, origin: Point) -> None:
    (x, y), (end, _) = drawing.ground
    for down, share in _GROUND:
        line = [(x + way * (end - x) * share, y + down) for way in (-1, 0, 1)]
        plate.fill(FADED, placed(tapered(line, 1.6), origin))


def draw_patient(plate: Plate, figure: Figure, drawing: Drawing, origin: Point) -> None:
    """`origin` is the middle of the drawing's top."""
    body = figure.body
    if drawing.ground:
        _draw_ground(plate, drawing, origin)
    left = round(origin[0] + drawing.corner[0])
    top = round(origin[1] + drawing.corner[1])
    image = plate.image.crop((left, top, left + drawing.size[0], top + drawing.size[1]))
    lost = {place for place in body.places if figure.has_lost(place)}
    # A missing neck is still drawn, since the head has to rest on something.
    unseen = set() if body.with_role("head") else {*_HEAD, "brain"} - set(body.places)
    if any(symbol.place not in body for symbol in figure.wound_symbols):
        _draw_aura(image, _shown(drawing, set(drawing.spots) - lost - unseen, lost))
    _draw_flesh(image, figure, drawing, lost, unseen)
    infected = [place for symbol in figure.wound_symbols for place in spread_of(body, symbol)]
    for places, wash in ((infected, SPREAD), (crippled_parts(figure), CRIPPLED)):
        if places:
            _draw_wash(image, _shown(drawing, _regions(body, drawing, places) - lost, lost), wash)
    if lost:
        _draw_stumps(image, figure, drawing, lost)
    plate.image.paste(image, (left, top))
    draw_eyes(plate, figure, drawing, origin)


def draw_spread(plate: Plate, drawing: Drawing, places: list[str], start: Point, origin: Point) -> None:
    """An arrow from the wound to the furthest place reached."""
    knots = [start]
    for behind, ahead in pairwise(places):
        knots += drawing.ways.get(behind, [])
        onward = [spot for spot in drawing.spots_of(ahead) if math.dist(spot, knots[-1]) > 24]
        knots += sorted(onward, key=lambda spot: math.dist(spot, knots[-1]))[:1]
    route = placed(spline(knots), origin)
    if len(route) > 1:
        (x0, y0), (x1, y1) = route[-2:]
        symbols.arrow(plate, route, math.degrees(math.atan2(y1 - y0, x1 - x0)))
