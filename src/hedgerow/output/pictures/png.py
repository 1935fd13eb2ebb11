"""A drawing as a print-quality PNG, painted and compressed a band of rows at a time.

PDFium does the painting (`raster`). resvg could, but it hands over only a finished PNG: for a blank
sheet, that alone takes longer than all the work here, and a large maze needs the whole picture in
memory several times over.
"""

import struct
import zlib
from collections.abc import Iterator

from PIL import Image, ImageChops

from ...engine.draw.drawing import Drawing
from ...engine.draw.sheet import pixel_size
from .fonts import Fonts
from .png_chunks import SIGNATURE, chunk
from .raster import bands

DPI = 300
_BITS, _RGB = 8, 2
_FILTER_UP = b"\x02"
# With cells of so many pixels, most of a row is like the row above. Coding the runs alone then
# gives as small a file as a search for matches, in half the time.
_LARGE_CELL = 40
# For the largest maze, the usual level 6 takes two thirds longer and saves 4% of the file.
_LEVEL = 4


def to_png(drawing: Drawing, font: str = "") -> bytes:
    """``font`` is the user's file, if there is one."""
    return paint(drawing, *pixel_size(drawing), Fonts(font))


def paint(drawing: Drawing, width: int, height: int, fonts: Fonts | None = None) -> bytes:
    """The drawing with its bleed, stretched to so many pixels."""
    is_sparse = drawing.cell * width / drawing.untrimmed[0] >= _LARGE_CELL
    packer = zlib.compressobj(_LEVEL, strategy=zlib.Z_RLE if is_sparse else zlib.Z_DEFAULT_STRATEGY)
    parts = [
        SIGNATURE,
        chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, _BITS, _RGB, 0, 0, 0)),
        chunk(b"pHYs", round(DPI / 0.0254).to_bytes(4) * 2 + b"\x01"),
    ]
    for rows in _filtered(bands(drawing, fonts or Fonts(), width, height), width):
        if packed := packer.compress(rows):
            parts.append(chunk(b"IDAT", packed))
    return b"".join([*parts, chunk(b"IDAT", packer.flush()), chunk(b"IEND", b"")])


def _filtered(picture: Iterator[Image.Image], width: int) -> Iterator[bytes]:
    """Each row as its difference from the row above. Pillow encodes only a whole picture."""
    last_row = Image.new("RGB", (width, 1))
    for band in picture:
        above = band.crop((0, -1, width, band.height - 1))
        above.paste(last_row)
        last_row = band.crop((0, band.height - 1, width, band.height))
        changes = memoryview(ImageChops.subtract_modulo(band, above).tobytes())
        rows = [changes[at : at + 3 * width] for at in range(0, len(changes), 3 * width)]
        yield _FILTER_UP.join([b"", *rows])
