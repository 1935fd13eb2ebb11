"""Tells a picture's ink from its background.

The picture is cut into blocks. Light changes little from one block to the next, and an object's
edge changes much, so neighbours of nearly one colour make a region. The regions that hold the
border are the background. Each block then expects the colours of the background nearest to it.
"""

from __future__ import annotations

from ....core.sets import Sets
from ...grid import Grid
from ...pieces import grouped
from ...tilings.square import Cells
from ..dots import Dots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Colour = Sequence[int]
    Range = list[int]  # The least red, green and blue, and then the greatest.

_BLOCK = 8  # In dots.
_SAMPLES = (1, 4, 6)  # A block's dots that are looked at, each way.
# Differences, in the channel that differs most.
_STEP = 10  # Between neighbours along the border.
_DRIFT = 6  # Between any neighbours, without a closer look.
_SLOPE = 9  # Between dots two apart, in the soft edge of a shadow.
_ALIKE = 14  # Between two parts of the background that the subject keeps apart.
_EVEN = 4  # Over all of a background that a computer filled.
_LEAST_INK = 11
_SURE_INK = 32
_MOST_GRAIN = 16
# Percentages of the border that the background must hold. Clip art may be cropped closely.
_OF_EVEN = 20
_OF_UNEVEN = 60
_SECOND = 30  # A region that holds so much is background too: the ground under a sky, or a shadow.


def opaque_dots(pixels: bytes, width: int) -> Dots:
    rows = []
    for first in range(3, len(pixels), 4 * width):
        digits = [48 + (pixels[at] >> 7) for at in range(first, first + 4 * width, 4)]
        rows.append(int(bytes(digits).decode(), 2))
    return Dots(width, rows)


def difference(a: Colour, b: Colour) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]), abs(a[2] - b[2]))


class Background:
    """``is_plain`` tells whether there is one at all.

    is_even      whether it is as even as only a computer makes it
    is_coloured  whether it is far from white, grey and black
    is_paper     whether it is light, and not coloured
    """

    def __init__(self, pixels: bytes, width: int, height: int) -> None:
        self._pixels, self._width, self._height = pixels, width, height
        self._across, self._down = (width + _BLOCK - 1) // _BLOCK, (height + _BLOCK - 1) // _BLOCK
        self._colours = [self._colour(x, y) for y in range(self._down) for x in range(self._across)]
        grid = Grid(Cells(self._across, self._down))
        self._around = [sorted(grid.across(block, 0b1111)) for block in range(grid.cells)]
        self._border = self._blocks_round()
        chequers = self._chequers()
        shown = self._border if chequers else self._shown()
        span = _range_of([self._colours[block] for block in shown])
        followed = shown if chequers else self._followed(shown, span)
        self._expected = [chequers] * len(self._colours) if chequers else self._nearest(followed)
        self._grain = self._grain_in(shown)
        if self._grain > _MOST_GRAIN and len(followed) > 4 * len(shown):
            # A frame's line may run along the border. Unlike a texture, it goes no further in.
            self._grain = self._grain_in(followed[len(shown) :])
        self.is_even = difference(span, span[3:]) <= _EVEN and self._grain <= 1
        least = (_OF_EVEN if self.is_even else _OF_UNEVEN) * len(self._border)
        self.is_plain = 100 * len(shown) >= least and self._grain <= _MOST_GRAIN
        self.is_coloured = max(span[3:]) - min(span[3:]) >= 50
        self.is_paper = min(span[3:]) > 140 and not self.is_coloured

    def ink(self) -> Dots:
        pixels, width = self._pixels, self._width
        slack = self._slack()
        limits = [
            [low - slack for low in one[:3]] + [high + slack for high in one[3:]]
            for one in self._expected
        ]
        rows = []
        for y in range(self._height):
            digits, at, block = bytearray(b"1" * width), 4 * width * y, y // _BLOCK * self._across
            for first in range(0, width, _BLOCK):
                red, green, blue, most_red, most_green, most_blue = limits[block]
                block += 1
                for x in range(first, first + _BLOCK if first + _BLOCK < width else width):
                    if (
                        red <= pixels[at] <= most_red
                        and green <= pixels[at + 1] <= most_green
                        and blue <= pixels[at + 2] <= most_blue
                    ):
                        digits[x] = 48
                    at += 4
            rows.append(int(digits.decode(), 2))
        return Dots(width, rows)

    def _samples(self, column: int, row: int) -> list[int]:
        """Where some of a block's pixels begin."""
        width, height = self._width, self._height
        left, top = min(column * _BLOCK, width - _BLOCK), min(row * _BLOCK, height - _BLOCK)
        return [4 * ((top + y) * width + left + x) for y in _SAMPLES for x in _SAMPLES]

    def _colour(self, column: int, row: int) -> Colour:
        """That of its sample of middle lightness, which neither a line nor an edge can blend."""
        pixels, samples = self._pixels, self._samples(column, row)
        order = [(pixels[at] + pixels[at + 1] + pixels[at + 2]) << 20 | at for at in samples]
        order.sort()
        at = order[len(order) >> 1] & 0xFFFFF
        return pixels[at : at + 3]

    def _blocks_round(self) -> list[int]:
        """The border, clockwise."""
        across, last = self._across, len(self._colours) - 1
        half = list(range(across - 1)) + list(range(across - 1, last, across))
        return half + [last - block for block in half]

    def _is_gradual(self, block: int, other: int) -> bool:
        """Whether one block's colour passes into its neighbour's without an edge."""
        step = difference(self._colours[block], self._colours[other])
        if step <= _DRIFT or step > 4 * _SLOPE:
            return step <= _DRIFT
        a, b = [self._samples(one % self._across, one // self._across)[4] for one in (block, other)]
        stride = 8 if block // self._across == other // self._across else 8 * self._width
        way = [self._colours[min(block, other)]]
        way += [self._pixels[at : at + 3] for at in range(min(a, b), max(a, b) + 1, stride)]
        way.append(self._colours[max(block, other)])
        most = min(_SLOPE, step // 4 + 3)
        return all(difference(way[at - 1], way[at]) <= most for at in range(1, len(way)))

    def _slack(self) -> int:
        """How far a dot may differ from the background, and not be ink.

        JPEG leaves a halo round strong colours. It is let go unless pale parts would go with it.
        """
        least = _LEAST_INK + 2 * self._grain
        if not self.is_even:
            return least
        strays = [_beyond(colour, span) for colour, span in zip(self._colours, self._expected)]
        inner = [
            stray
            for block, stray in enumerate(strays)
            if stray > least and all(strays[one] > least for one in self._around[block])
        ]
        if 30 * len(inner) < len(strays):  # It may be a drawing in faint lines.
            return least
        return max(least, min(sorted(inner)[len(inner) // 30] // 2, _SURE_INK))

    def _chequers(self) -> Range:
        """The colours of the grey and white squares that stand for transparency in a screenshot."""
        colours = [self._colours[block] for block in self._border]
        greys = [one for one in colours if min(one) > 180 and max(one) - min(one) < 8]
        jumps = [at for at in range(1, len(greys)) if difference(greys[at - 1], greys[at]) > _STEP]
        longest = max([b - a for a, b in zip([0] + jumps, jumps + [len(greys)])])
        is_chequered = 10 * len(greys) >= 9 * len(colours) and 12 * longest < len(greys)
        return _range_of(greys) if is_chequered else []

    def _shown(self) -> list[int]:
        """The blocks of the border that show the background."""
        colours, across, regions = self._colours, self._across, Sets(len(self._colours))
        border = self._border
        for at, block in enumerate(border):
            # A speck or a line may spoil one block, so the next but one is tried too.
            for other in (border[at - 1], border[at - 2]):
                if difference(colours[block], colours[other]) <= _STEP:
                    regions.link(block, other)
            if self._is_gradual(block, border[at - 1]):
                regions.link(block, border[at - 1])
        corners = (0, across - 1, len(colours) - across, len(colours) - 1)
        groups: list[list[int]] = []
        for stretch in sorted(grouped(regions, border), key=lambda one: (-len(one), one[0])):
            ends = [colours[stretch[0]], colours[stretch[len(stretch) >> 1]]]
            for group in groups[:8]:
                if all(
                    any(difference(end, colours[one]) <= _ALIKE for one in group) for end in ends
                ):
                    group += stretch
                    break
            else:
                groups.append(stretch)

        def claim(group: list[int]) -> tuple[int, int]:
            """Corners count for more, and so does white, which a close crop leaves little of."""
            votes = len(group) + len([one for one in corners if one in group]) * len(border) // 16
            return votes * (4 if min(colours[group[0]]) > 240 else 1), group[0]

        shown = max(groups, key=claim)
        for group in groups:
            if group is not shown and self._is_ground(group, shown, corners):
                return shown + group
        return shown

    def _is_ground(self, group: list[int], shown: list[int], corners: Sequence[int]) -> bool:
        """Whether a second colour runs right across the picture, and leaves no room for a third.

        Black, or any colour on pure white, is more likely a subject that is cut off at the edge.
        """
        count = len(self._border)
        is_large = 100 * min(len(group), len(shown)) >= _SECOND * count
        is_across = len([one for one in corners if one in group]) == 2
        is_print = max(self._colours[group[0]]) < 50 or min(self._colours[shown[0]]) > 250
        return is_large and is_across and not is_print and 10 * len(group + shown) >= 9 * count

    def _followed(self, shown: list[int], span: Range) -> list[int]:
        """The background's blocks. Its colour may drift inwards about as along the border."""
        colours = self._colours
        drift = difference(span, span[3:]) * 3 // 2 + _EVEN
        found, is_found = list(shown), bytearray(len(colours))
        for block in found:
            is_found[block] = 1
        for block in found:
            for other in self._around[block]:
                if is_found[other] or not self._is_gradual(block, other):
                    continue
                if _beyond(colours[other], span) <= drift:
                    is_found[other] = 1
                    found.append(other)
        return found

    def _nearest(self, found: list[int]) -> list[Range]:
        """For each block, the range of the background in and around it, or else nearest to it."""
        colours, inside = self._colours, set(found)
        expected: list[Range] = [[]] * len(colours)
        for block in found:
            near = [colours[one] for one in self._around[block] if one in inside]
            expected[block] = _range_of(near + [colours[block]])
        reached = list(found)
        for block in reached:
            for other in self._around[block]:
                if not expected[other]:
                    expected[other] = expected[block]
                    reached.append(other)
        return expected

    def _grain_in(self, blocks: list[int]) -> int:
        """How far the pixels of these blocks stray from what is expected, but for a fifth."""
        strays = [
            _beyond(self._pixels[at : at + 3], self._expected[block])
            for block in blocks
            for at in self._samples(block % self._across, block // self._across)
        ]
        return sorted(strays)[len(strays) * 4 // 5]


def _range_of(colours: list[Colour]) -> Range:
    reds, greens, blues = zip(*colours)
    return [min(reds), min(greens), min(blues), max(reds), max(greens), max(blues)]


def _beyond(colour: Colour, span: Range) -> int:
    red, green, blue = colour
    under = max(span[0] - red, span[1] - green, span[2] - blue)
    return max(under, red - span[3], green - span[4], blue - span[5], 0)
