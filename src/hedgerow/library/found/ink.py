"""Tells a picture's walls from its floor, by their colour."""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate

from PIL import Image, ImageChops, ImageFilter

from ...engine.core.errors import HedgerowError
from .floor import FLOOR, WALL

_LEAST_CONTRAST = 40
# A thin wall that falls between two pixels is half as dark in both, and must stay a wall.
_WALL_UP_TO = 0.62
_MOST_DOUBTFUL = 0.2  # The share of the pixels that may be about as dark as that.
_VIVID = 64  # The least difference between the channels of a colour that is not a grey.


def tiles_of(picture: Image.Image) -> bytes:
    """Dark is wall. Among black or grey walls, colour is a mark or a route, and so is floor."""
    grey = picture.convert("L")
    counts = grey.histogram()
    dark, light = _two_tones(counts)
    if light - dark < _LEAST_CONTRAST:
        raise HedgerowError(
            "the picture has no dark walls: give one of dark walls on a light floor"
        )
    limit, near = dark + _WALL_UP_TO * (light - dark), (light - dark) // 8
    if sum(counts[int(limit) - near : int(limit) + near]) > _MOST_DOUBTFUL * sum(counts):
        raise HedgerowError("walls and floor blur together: give a cleaner or a larger picture")
    walls = grey.point([255 * (tone < limit) for tone in range(256)])
    grey_walls = ImageChops.subtract(walls, _coloured(picture, walls))
    if 2 * grey_walls.histogram()[255] > walls.histogram()[255]:
        walls = grey_walls
    return walls.point([FLOOR] + [WALL] * 255).tobytes()


def _coloured(picture: Image.Image, dark: Image.Image) -> Image.Image:
    """What is dark and vivid, with its fringe, which is paler and would be a wall round it."""
    red, green, blue = picture.split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    least = ImageChops.darker(ImageChops.darker(red, green), blue)
    chroma = ImageChops.subtract(most, least)
    vivid = ImageChops.darker(dark, chroma.point([255 * (c >= _VIVID) for c in range(256)]))
    if not vivid.getbbox():
        return vivid
    # White thins a colour, so a paler pixel needs less of it.
    tinted = ImageChops.subtract(chroma, least.point([(255 - c) // 4 for c in range(256)]))
    fringe = ImageChops.darker(vivid.filter(ImageFilter.BoxBlur(2)), tinted)
    return ImageChops.lighter(vivid, fringe.point([0] + [255] * 255))


def _two_tones(counts: list[int]) -> tuple[int, int]:
    """The medians of the two classes into which Otsu's method parts a histogram."""
    pixels = list(accumulate(counts))
    sums = list(accumulate(tone * count for tone, count in enumerate(counts)))

    def spread(cut: int) -> float:
        below, above = pixels[cut], pixels[-1] - pixels[cut]
        return (sums[-1] * below - sums[cut] * pixels[-1]) ** 2 / (below * above)

    cuts = [cut for cut in range(255) if 0 < pixels[cut] < pixels[-1]]
    if not cuts:
        return 0, 0
    below = pixels[max(cuts, key=spread)]
    return bisect_left(pixels, below / 2), bisect_left(pixels, (below + pixels[-1]) / 2)
