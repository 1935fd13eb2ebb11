"""Walls whose thickness follows a photo's tones. The host decodes the photo, and scales it down.

A perfect maze has as much wall in one part as in any other, so thickness alone sets the shade.
"""

from __future__ import annotations

from ..core.errors import clash
from ..core.papers import MM
from .drawing import Path, lightness
from .strokes import chains

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.tilings.base import Point
    from .drawing import Place
    from .figure import Figure

PHOTO_SIDE = 160  # A host gives the photo with so many pixels on its longer side.
PENCIL = 1 * MM  # Thick walls leave a corridor at least this wide,
_MOST_WALL = 0.68  # and they take no more than this share of it.
_THINNEST = 0.55  # In points.
_STEPS = 16  # Of thickness.
_LEAST_RANGE = 12  # Of 255. A photo whose tones lie closer shows nothing.


class Photo:
    """``greys`` has a byte for each pixel, row by row, from 0 for black. It is evened out."""

    def __init__(self, width: int, height: int, greys: bytes) -> None:
        self.width = width
        self.height = height
        curve = _evening_curve(greys)
        self._greys = _sharpened([curve[grey] for grey in greys], width, height)

    def grey_at(self, point: Point, box: tuple[int, int]) -> int:
        """At a point of a box that the photo covers, with what is left over cut off equally."""
        is_wider = self.width * box[1] > self.height * box[0]
        pixels, units = (self.height, box[1]) if is_wider else (self.width, box[0])
        x = ((2 * point[0] - box[0]) * pixels + self.width * units) // (2 * units)
        y = ((2 * point[1] - box[1]) * pixels + self.height * units) // (2 * units)
        x, y = min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)
        return self._greys[y * self.width + x]


def photo_walls(
    figure: Figure, photo: Photo, colours: tuple[str, str], place: Place, corridor: float
) -> list[Path]:
    """A path for each thickness. ``corridor`` is the narrowest one from middle to middle, in units.

    ``colours`` are those of the walls and of the paper. Each half of a wall has a thickness of its
    own, which doubles the detail.
    """
    thinnest = min(_THINNEST / place[2], corridor / 8)
    thickest = max(min(_MOST_WALL * corridor, corridor - PENCIL / place[2]), thinnest)
    is_negative = lightness(colours[0]) > lightness(colours[1])
    datas: list[list[str]] = [[] for _ in range(_STEPS)]
    # A thick rail would cover the mouths of its tunnel.
    rails = {
        point
        for cell in figure.maze.bridges
        for rail in figure.edge.rails(cell)
        for point in rail[1:3]
    }
    for level, (left, top) in enumerate(figure.boxes):
        pen = figure.pen(level * len(figure.grid.places))
        halves: list[list[tuple[Point, Point]]] = [[] for _ in range(_STEPS)]
        for a, b in figure.edge.walls(level):
            middle = ((a[0] + b[0]) // 2, (a[1] + b[1]) // 2)
            last = _STEPS // 4 if a in rails and b in rails else _STEPS - 1
            for one, other in ((a, middle), (middle, b)):
                x, y = pen.spot(((one[0] + other[0]) / 2, (one[1] + other[1]) / 2))
                grey = photo.grey_at((x - left, y - top), figure.level_size)
                ink = grey if is_negative else 255 - grey
                halves[min(ink * _STEPS >> 8, last)].append((one, other))
        for data, segments in zip(datas, halves):
            data += [pen.line(chain) for chain in chains(segments, figure.tiling)]
    step = (thickest - thinnest) / (_STEPS - 1)
    return [
        Path("walls", "".join(data), place, colours[0], thinnest + at * step)
        for at, data in enumerate(datas)
    ]


def _evening_curve(greys: bytes) -> list[int]:
    """Half way between stretching the tones to black and white, and making all equally common.

    No tone counts as more than a little too common, or a plain backdrop would take most of them.
    """
    counts = [0] * 256
    for grey in greys:
        counts[grey] += 1
    below = _running(counts)
    spare = len(greys) // 100
    low = min([grey for grey in range(256) if below[grey + 1] > spare])
    high = max([grey for grey in range(256) if below[grey] < len(greys) - spare])
    if high - low < _LEAST_RANGE:
        raise clash("flat", "the photo is nearly all one tone: choose one with light and shade")
    most = 3 * len(greys) // (high - low)
    ranks = _running([min(count, most) for count in counts[low:high]])
    inner = [
        255 * at // (2 * (high - low)) + 255 * ranks[at] // (2 * ranks[-1])
        for at in range(high - low)
    ]
    return [0] * low + inner + [255] * (256 - high)


def _running(values: list[int]) -> list[int]:
    """The sum of those before each, and then of all."""
    sums = [0]
    for value in values:
        sums.append(sums[-1] + value)
    return sums


def _sharpened(greys: list[int], width: int, height: int) -> bytearray:
    """Each pixel is moved away from the mean around it, so that eyes and a mouth stand out."""
    reach = max(width, height) // 16
    rows = [_blurred(greys[y * width : (y + 1) * width], reach) for y in range(height)]
    columns = [_blurred([row[x] for row in rows], reach) for x in range(width)]
    sharp = bytearray(len(greys))
    for at, grey in enumerate(greys):
        sharp[at] = min(max(grey + (grey - columns[at % width][at // width]) * 3 // 4, 0), 255)
    return sharp


def _blurred(line: list[int], reach: int) -> list[int]:
    sums = _running(line[:1] * reach + line + line[-1:] * reach)
    span = 2 * reach + 1
    return [(sums[at + span] - sums[at]) // span for at in range(len(line))]
