"""The drawings in `data/plates`, one file each.

Points are written `x,y`, with `!` after a corner. A file has:

- `height`, `coat` (two colours), `texture` (see `textures`), `ground` (its middle and one end), and `at` and `scale`,
  which move all of it
- `spots` for each place's wounds; in a symmetric drawing, a left or right place with none mirrors the other's
- `ways` that an infection takes from a place toward the torso, `eyes`, and `aura` (spots for the whole body)
- `layers`, from back to front

A layer names its `place`, and is an `outline`, the `half` of one, or a `tube` of `x,y,radius`, which has spots and a
way of its own and may have `diamonds` or `suckers` at some distance apart. It may have:

- `zones`, polygons that give some of it to other places, later over earlier
- `forms` (muscles); `bold`, `cuts` and `fine` (lines); `black` and `white` (shapes); `dusky` and `pale` (patches)
- `fade`, where it melts into what is behind; `far`, to put it in shadow; `depth`, how round it is
- `mirror`, to draw it again on the other side, as the place `twin` if it has no side in its name
- its own `coat` and `texture`, and the `grain` of that in degrees

Or it borrows the layers `from` another file, perhaps `only` those of some places, moved by `at` and `scale`. Its other
keys replace theirs, and `renamed` gives the zones of one kind of place to another.
"""

import tomllib
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from bot.datafiles import DATA
from bot.pictures import limb_shapes
from bot.pictures.curves import Path, Point, mirrored, points, spline
from bot.pictures.schematic import schematic
from bot.pictures.shapes import Drawing, Eye, Layer, Stroke
from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import split_name

Written = dict[str, Any]

_FILES = {file.stem: file for file in (DATA / "plates").glob("*.toml")}
_WIDTHS = {"bold": 2.6, "cuts": 1.7, "fine": 1.1}
_SHAPES = ("forms", "black", "white", "dusky", "pale")


def drawing_of(body: Body) -> Drawing:
    """The drawing that the body names, if that has all its places, and otherwise a schematic."""
    if body.drawing in _FILES:
        drawing = _drawing(body.drawing)
        if all(place in drawing.spots for place in body.places):
            return drawing
    return schematic(body)


def _other_side(place: str) -> str:
    side, kind, _ = split_name(place)
    if side is None:
        return place
    return f"{'left' if side == 'right' else 'right'} {kind}"


@dataclass(frozen=True, slots=True)
class _Frame:
    """Turns written points into the drawing's."""

    at: Point = (0, 0)
    scale: float = 1
    flip: int = 1

    def moved(self, written: Written) -> "_Frame":
        return _Frame(self.points(written.get("at", "0,0"))[0], self.scale * written.get("scale", 1))

    def flipped(self) -> "_Frame":
        return replace(self, flip=-self.flip)

    def name(self, place: str) -> str:
        return place if self.flip > 0 else _other_side(place)

    def place(self, path: Path) -> list[Point]:
        return [(self.at[0] + x * self.scale * self.flip, self.at[1] + y * self.scale) for x, y in path]

    def points(self, text: str) -> list[Point]:
        return self.place(points(text))


def _written(name: str) -> Written:
    return tomllib.loads(_FILES[name].read_text(encoding="utf-8"))


@lru_cache(maxsize=8)
def _drawing(name: str) -> Drawing:
    written = _written(name)
    height = written["height"]
    corners = f"-350,40 350,40 -350,{height - 50} 350,{height - 50}"
    frame = _Frame().moved(written)
    aura = frame.points(written["aura"]) if "aura" in written else points(corners)
    drawing = Drawing(height, written.get("upright", False), aura=aura, ground=frame.points(written.get("ground", "")))
    _add_file(drawing, written, frame, {key: written[key] for key in ("coat", "texture") if key in written})
    return drawing


def _add_file(drawing: Drawing, written: Written, frame: _Frame, usual: Written) -> None:
    for layer in written["layers"]:
        if "from" in layer:
            _borrow(drawing, layer, frame.moved(layer), usual)
            continue
        _add_layer(drawing, usual | layer, frame)
        if layer.get("mirror"):
            twin = layer.get("twin", _other_side(layer["place"]))
            _add_layer(drawing, usual | layer | {"place": twin}, frame.flipped())
    symmetric = any("half" in layer or layer.get("mirror") for layer in written["layers"])
    for key, found in (("spots", drawing.spots), ("ways", drawing.ways)):
        paths = written.get(key, {})
        if symmetric:
            found |= {_other_side(place): frame.flipped().points(path) for place, path in paths.items()}
        found |= {place: frame.points(path) for place, path in paths.items()}
    for place, eye in written.get("eyes", {}).items():
        for side in (frame, frame.flipped()) if eye.get("mirror") else (frame,):
            turn = eye.get("turn", 0) * side.flip
            at = side.points(eye["at"])[0]
            drawing.eyes[side.name(place)] = Eye(at, eye["size"] * side.scale, eye.get("round", False), turn)
            drawing.spots[side.name(place)] = [at]


def _borrow(drawing: Drawing, loan: Written, frame: _Frame, usual: Written) -> None:
    lender = _written(loan["from"])
    changes = {key: value for key, value in loan.items() if key not in ("from", "only", "at", "scale")}
    if "only" in loan:
        lender["layers"] = [layer for layer in lender["layers"] if layer.get("place") in loan["only"]]
        for key in ("spots", "ways", "eyes"):
            lender[key] = {place: each for place, each in lender.get(key, {}).items() if place in loan["only"]}
    lender["layers"] = [layer | changes for layer in lender["layers"]]
    _add_file(drawing, lender, frame, usual)


def _zones(written: Written, sides: tuple[_Frame, ...]) -> list[tuple[str, Path]]:
    zones: list[tuple[str, Path]] = []
    for place, zone in written.get("zones", {}).items():
        kind = split_name(place)[1]
        owner = place.replace(kind, written.get("renamed", {}).get(kind, kind))
        zones += [(side.name(owner), side.points(zone)) for side in sides]
    return zones


def _add_layer(drawing: Drawing, written: Written, frame: _Frame) -> None:
    place = written["place"]
    sides = (frame, frame.flipped()) if "half" in written else (frame,)
    cuts: list[Stroke] = [
        (spline(side.points(line)), width)
        for key, width in _WIDTHS.items()
        for line in written.get(key, ())
        for side in sides
    ]
    shapes: Written = {
        key: [spline(side.points(shape), closed=True) for shape in written.get(key, ()) for side in sides]
        for key in _SHAPES
    }
    zones = _zones(written, sides)
    if "tube" in written:
        tube = limb_shapes.read(written["tube"])
        outline = frame.place(limb_shapes.outline(tube))
        shapes["dapples"] = [frame.place(diamond) for diamond in limb_shapes.diamonds(tube, written.get("diamonds", 0))]
        shapes["white"] += [frame.place(sucker) for sucker in limb_shapes.suckers(tube, written.get("suckers", 0))]
        drawing.spots.setdefault(place, frame.place(limb_shapes.along(tube, 0.45, 0.25, 0.65)))
        drawing.ways.setdefault(place, frame.place(limb_shapes.along(tube, 0.2, 0.05)))
    elif "half" in written:
        half = points(written["half"])
        outline = spline(frame.place(half + mirrored([point for point in reversed(half) if point[0]])), closed=True)
    else:
        outline = spline(frame.points(written["outline"]), closed=True)
    middle, light = written["coat"].split()
    fade = [frame.points(area) for area in written.get("fade", ())]
    finish = {key: written[key] for key in ("texture", "grain", "depth", "far") if key in written}
    drawing.layers.append(Layer(place, outline, (middle, light), zones, cuts=cuts, fade=fade, **shapes, **finish))
