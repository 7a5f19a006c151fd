"""The figure with what has befallen its parts: crippling, loss and spreading infection."""

import math
from collections.abc import Iterable

from PIL import Image, ImageChops, ImageDraw

from bot.pictures import anatomy, engraving, places, symbols
from bot.pictures.curves import Point, mirrored, placed, points, ring, spline, tapered
from bot.pictures.figure import Figure, Mark
from bot.pictures.plate import BILE, BLOOD, CLOT, FADED, INK, LINEN, MOSS, SLATE, Colour, Plate, Weave, woven
from bot.rules.model.body import PARENT, PLACES, SIDES, TORSO, inward, is_limb, is_within, kind_of

Wash = tuple[Colour, Colour, Weave]
CRIPPLED: Wash = ((168, 186, 216), SLATE, "mesh")
SPREAD: Wash = (BILE, MOSS, "dots")


def spread_of(mark: Mark) -> list[str]:
    """The places from the wound to the furthest that its infection has reached, if it has left home."""
    if mark.spread_to not in PARENT or mark.spread_to == mark.place or mark.place not in PARENT:
        return []
    route = list(inward(mark.place))
    return route[: route.index(mark.spread_to) + 1] if mark.spread_to in route else [mark.place, mark.spread_to]


def is_lost(figure: Figure, place: str) -> bool:
    return any(is_within(place, part) for part in figure.lost)


def crippled_parts(figure: Figure) -> list[str]:
    """A crippled limb is useless to its tip, unless its parts have bars of their own."""
    limbs = [] if figure.bars else [part for part in figure.crippled if is_limb(part)]
    return [
        place
        for place in PLACES
        if (place in figure.crippled or any(is_within(place, limb) for limb in limbs)) and not is_lost(figure, place)
    ]


def _zones(parts: Iterable[str]) -> Image.Image:
    mask = Image.new("L", engraving.SIZE)
    draw = ImageDraw.Draw(mask)
    for part in parts:
        draw.polygon([(x - engraving.CORNER[0], y - engraving.CORNER[1]) for x, y in places.zone(part)], 255)
    return mask


def _wash(image: Image.Image, parts: list[str], wash: Wash) -> None:
    if not parts:
        return
    tint, ink, weave = wash
    area = ImageChops.darker(_zones(parts), engraving.silhouette())
    image.paste(tint, mask=area.point([level * 2 // 5 for level in range(256)]))
    image.paste(ink, mask=ImageChops.darker(area, woven(weave, image.size)))


def _eyes(plate: Plate, figure: Figure, origin: Point) -> None:
    shut = figure.dead or figure.unconscious
    if is_lost(figure, "head"):
        return
    shapes = anatomy.EYE, anatomy.LASHES, anatomy.SHUT_EYE, ring(anatomy.PUPIL, 3.5), points("10,46 24,60 10,60 24,46")
    for side in SIDES:
        eye, lashes, lid, pupil, cross = (
            placed(mirrored(path) if side == "right" else path, origin) for path in shapes
        )
        if is_lost(figure, f"{side} eye"):
            plate.fill(INK, placed(places.zone(f"{side} eye"), origin))
            plate.stroke(LINEN, 2, cross[:2], cross[2:])
        elif shut:
            plate.fill(INK, tapered(lid, 2.6))
        else:
            plate.shape(LINEN, FADED, eye, 0.8)
            plate.fill(INK, pupil, tapered(lashes, 2.6))


def draw_patient(plate: Plate, figure: Figure, origin: Point) -> None:
    """`origin` is the crown of the head."""
    corner = round(origin[0] + engraving.CORNER[0]), round(origin[1] + engraving.CORNER[1])
    ground = [[(-reach, y), (0, y), (reach, y)] for y, reach in ((792, 110), (798, 140), (804, 124), (810, 84))]
    plate.fill(FADED, *(placed(tapered(line, 1.6), origin) for line in ground))
    if any(mark.place not in PARENT for mark in figure.marks):
        plate.image.paste(BLOOD, corner, engraving.aura())
    image = engraving.flesh(figure.dead)
    _wash(image, [part for mark in figure.marks for part in spread_of(mark)], SPREAD)
    _wash(image, crippled_parts(figure), CRIPPLED)
    if gone := [place for place in PLACES if is_lost(figure, place) and kind_of(place) != "eye"]:
        image.paste(engraving.ghost(), mask=_zones(gone))
    plate.image.paste(image, corner, engraving.cover())
    _eyes(plate, figure, origin)
    for part in gone:
        if PARENT[part] not in gone and (edge := placed(places.stump(part), origin)):
            plate.stroke(INK, 8, edge)
            plate.stroke(CLOT, 5, edge)


def draw_spread(plate: Plate, mark: Mark, start: Point, origin: Point) -> None:
    """An arrow from the wound to the furthest place reached."""
    knots = [start]
    for part in spread_of(mark)[1:]:
        x, y = places.spots(part)[0]
        if part == TORSO:
            if kind_of(mark.place) in ("arm", "forearm", "hand", "finger"):
                knots.append((math.copysign(84, start[0]), 182))
            x, y = math.copysign(30, start[0]), 200 if knots[-1][1] < 230 else 300
        knots.append((x, y))
    route = placed(spline(knots), origin)
    if len(route) > 1:
        (x0, y0), (x1, y1) = route[-2:]
        symbols.arrow(plate, route, math.degrees(math.atan2(y1 - y0, x1 - x0)))
