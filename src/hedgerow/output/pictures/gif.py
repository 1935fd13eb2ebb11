"""A film as an animated GIF, with its count in a strip under the picture."""

import io
from collections.abc import Iterable
from copy import copy
from math import dist
from typing import cast

from PIL import Image

from ...engine.draw.drawing import Drawing, Label
from ...engine.draw.film import Film
from ...engine.draw.style import Style
from ...engine.language.wrapping import wrapped
from .fonts import Fonts
from .raster import bands

MOST_FRAMES = 80
# In milliseconds. A GIF counts in tens of them.
_WHOLE, _SLOWEST_FRAME, _HOLD = 8000, 200, 3000
_LEAST_CELL_PIXELS = 5
# In points.
_TEXT, _LINE, _MARGIN = 12, 17, 12
_COLOURS = 255  # The last is left for Pillow to mark the pixels that stay as they were.
_ALIKE = 12  # Pillow looks colours up coarsely, and could mistake two that are nearer.


def to_gif(film: Film, style: Style, heading: str) -> bytes:
    """``heading`` names what the film shows. The GIF repeats, after a rest on its last frame."""
    painter = _Painter(film, style, heading)
    samples = {frame: painter.paint(frame) for frame in (1, film.last // 2, film.last)}
    palette = _palette(samples.values())
    frames = (
        (samples.get(frame) or painter.paint(frame)).quantize(
            palette=palette, dither=Image.Dither.NONE
        )
        for frame in range(film.last + 1)
    )
    pause = min(_WHOLE // film.last, _SLOWEST_FRAME) // 10 * 10
    file = io.BytesIO()
    next(frames).save(
        file,
        "GIF",
        save_all=True,
        append_images=frames,
        duration=[pause] * film.last + [_HOLD],
        loop=0,
    )
    return file.getvalue()


class _Painter:
    """Paints frames."""

    def __init__(self, film: Film, style: Style, heading: str) -> None:
        self._film = film
        self._style = style
        self._fonts = Fonts(style.font)
        self._sheet = sheet = copy(film.drawing)
        sheet.labels = list(sheet.labels)
        self._width = sheet.width - 2 * _MARGIN
        self._top = sheet.height - _MARGIN / 2
        self._note = wrapped(film.note, self._fits)
        if heading:
            sheet.labels.append(self._label(heading, 1, is_bold=True))
            self._top += _LINE
        sheet.height = self._top + _LINE * (1 + len(self._note)) + _MARGIN
        zoom = max(1, _LEAST_CELL_PIXELS / sheet.cell)
        self._size = round(sheet.width * zoom), round(sheet.height * zoom)

    def paint(self, frame: int) -> Image.Image:
        film = self._film
        lines = [film.status(frame), *(self._note if frame == film.last else [])]
        still: Drawing = copy(self._sheet)
        still.paths = film.parts(frame)
        still.labels = still.labels + [
            self._label(text, line) for line, text in enumerate(lines, 1)
        ]
        picture, top = Image.new("RGB", self._size), 0
        for band in bands(still, self._fonts, *self._size):
            picture.paste(band, (0, top))
            top += band.height
        return picture

    def _fits(self, line: str) -> bool:
        label = self._label(line, 0)
        return label.fitted(self._fonts.letters(label))[0] == label.size

    def _label(self, text: str, line: int, is_bold: bool = False) -> Label:
        colour, rtl = self._style.wall_colour, self._style.language.is_rtl
        x, y = self._sheet.width / 2, self._top + line * _LINE
        return Label(text, x, y, _TEXT, colour, "centre", rtl, is_bold, max_width=self._width)


def _palette(pictures: Iterable[Image.Image]) -> Image.Image:
    """The commonest colours, with only one of any that are nearly alike.

    Flat areas thus keep their exact colours, and one palette for all frames means no flicker.
    """
    counted = [pair for one in pictures for pair in one.getcolors(one.width * one.height) or []]
    chosen: list[bytes] = []
    for _, colour in sorted(counted, reverse=True):
        channels = bytes(cast("tuple[int, int, int]", colour))
        if len(chosen) < _COLOURS and all(dist(channels, other) > _ALIKE for other in chosen):
            chosen.append(channels)
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(chosen))
    return palette
