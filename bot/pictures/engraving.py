"""The unhurt figure, shaded and engraved once and then kept."""

from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from bot.pictures import anatomy
from bot.pictures.curves import Path, mirrored, paced, ring, tapered
from bot.pictures.plate import FADED, INK, PAPER, stencil

SIZE = (400, 836)
CORNER = (-200, -18)  # where these images start, in the figure's own coordinates


def mask(*paths: Path, width: float = 0) -> Image.Image:
    return stencil(SIZE, paths, CORNER, width)


@cache
def silhouette() -> Image.Image:
    return mask(anatomy.OUTLINE)


def _scaled(image: Image.Image, share: float) -> Image.Image:
    return image.point([min(255, round(level * share)) for level in range(256)])


def _shadow(form: Image.Image, depth: int) -> Image.Image:
    """How dark a rounded form is, lit from the upper left."""
    lit = ImageChops.offset(form.filter(ImageFilter.GaussianBlur(depth)), -round(depth * 0.7), -depth // 2)
    return ImageChops.invert(lit)


def _shading() -> Image.Image:
    muscles = Image.new("L", SIZE, 70)
    for form in anatomy.FORMS:
        for path in (form, mirrored(form)):
            left, top = int(min(x for x, _ in path)) - 14, int(min(y for _, y in path)) - 14
            size = int(max(x for x, _ in path)) + 14 - left, int(max(y for _, y in path)) + 14 - top
            shape = stencil(size, [path], (left, top))
            muscles.paste(_shadow(shape, 5), (left - CORNER[0], top - CORNER[1]), shape)
    muscles = muscles.filter(ImageFilter.GaussianBlur(1.5))
    return ImageChops.add(_scaled(muscles, 0.45), _scaled(_shadow(silhouette(), 9), 0.62))


def _hatching(shading: Image.Image) -> Image.Image:
    """Slanting lines that thicken where the shading is dark."""
    ruled = Image.new("L", SIZE)
    draw = ImageDraw.Draw(ruled)
    for y in range(-SIZE[0], SIZE[1]):
        draw.line((0, y + SIZE[0], SIZE[0], y), (50, 105, 200, 200, 105)[y % 5])
    return ImageChops.subtract(shading, ruled)


@cache
def _tones() -> Image.Image:
    shading = _shading()
    tones = ImageChops.invert(ImageChops.add(_scaled(shading, 0.55), _scaled(_hatching(shading), 0.6)))
    cuts = [tapered(line, width) for line, width in anatomy.CUTS]
    tones.paste(40, mask=mask(*cuts, *map(mirrored, cuts), ring(anatomy.NAVEL, 2.4)))
    tones.paste(0, mask=mask(anatomy.OUTLINE, width=2.3))
    tones.paste(28, mask=mask(anatomy.HAIR))
    tones.paste(130, mask=mask(*(tapered(lock, 1.8) for lock in anatomy.LOCKS)))
    return tones


@cache
def cover() -> Image.Image:
    """Everything that the figure inks: the silhouette, its outline and its hair."""
    return ImageChops.lighter(mask(anatomy.OUTLINE, anatomy.HAIR), mask(anatomy.OUTLINE, width=2.3))


def flesh(dead: bool) -> Image.Image:
    middle, light = ((118, 120, 124), (216, 216, 212)) if dead else ((184, 134, 98), (252, 230, 200))
    return ImageOps.colorize(_tones(), INK, light, middle)


@cache
def _dots() -> Image.Image:
    return mask(*(ring(dot, 1.6, 8) for dot in paced(anatomy.OUTLINE, 7)))


def ghost() -> Image.Image:
    """The dotted outline left where a part is lost."""
    image = Image.new("RGB", SIZE, PAPER)
    image.paste(FADED, mask=_dots())
    return image


@cache
def aura() -> Image.Image:
    """A mask of a glow and a line round the figure, for wounds of the whole body."""
    spread = silhouette().filter(ImageFilter.GaussianBlur(8))
    return spread.point([max(min(level * 5, 52), 255 - abs(level - 22) * 32) for level in range(256)])
