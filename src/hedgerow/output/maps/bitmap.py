"""Streams a maze as a 1-bit PNG, a pixel to a tile. A library would hold it all in memory."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable, Iterator

from ..pictures.png_chunks import SIGNATURE, chunk
from .tiles import FLOOR, tile_rows

MAX_HEIGHT = 2**30 - 1  # In cells. A PNG has at most 2**31 - 1 rows of pixels.

_DIGITS = b"10".ljust(256)  # Floor is white.


def to_bitmap(rows: Iterable[bytes], width: int, height: int, caption: str) -> Iterator[bytes]:
    wide, high = 2 * width + 1, 2 * height + 1
    yield SIGNATURE + chunk(b"IHDR", struct.pack(">IIBBBBB", wide, high, 1, 0, 0, 0, 0))
    yield chunk(b"tEXt", b"Description\0" + caption.encode())
    # A maze repeats nothing, so looking for matches would only cost time.
    packer = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)
    for y, tiles in enumerate(tile_rows(rows, width)):
        if y in (0, high - 1):  # The outer wall gets a way in and a way out.
            tiles[wide - 2 if y else 1] = FLOOR
        bits = int(tiles.translate(_DIGITS), 2) << -wide % 8
        # The extra byte in front is 0, for no filter.
        if packed := packer.compress(bits.to_bytes((wide + 7) // 8 + 1)):
            yield chunk(b"IDAT", packed)
    yield chunk(b"IDAT", packer.flush()) + chunk(b"IEND", b"")
