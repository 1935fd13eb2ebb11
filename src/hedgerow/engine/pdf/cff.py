"""Letters as a font in the Compact Font Format (Adobe's Technical Note 5176), keyed by CID."""

from __future__ import annotations

import struct

from ..core.paths import read_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Letter

    Outline = list[tuple[str, list[tuple[int, int]]]]

_HEADER = b"\x01\x00\x04\x04"
_ADOBE, _IDENTITY = 391, 392  # A font's own strings are numbered from 391.
# The keys of a dictionary.
_ROS, _CID_COUNT, _FD_ARRAY, _FD_SELECT = b"\x0c\x1e", b"\x0c\x22", b"\x0c\x24", b"\x0c\x25"
_BOX, _CHARSET, _CHAR_STRINGS = b"\x05", b"\x0f", b"\x11"
_PRIVATE, _NOMINAL_WIDTH = b"\x12", b"\x15"
# The operators of a glyph.
_VERBS = {"M": b"\x15", "L": b"\x05", "C": b"\x08"}
_SHORT, _END = 28, b"\x0e"
_FARTHEST = 16_000  # A move must fit two bytes. Only a tower of accents reaches so far.


def font_file(name: str, letters: list[Letter]) -> tuple[bytes, list[int]]:
    """Glyph 0 is a blank, and the letters follow it. The box round their ink comes too."""
    outlines = [_outline(letter.data) for letter in letters]
    points = [(0, 0)] + [point for steps in outlines for _, some in steps for point in some]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    box = [min(xs), min(ys), max(xs), max(ys)]
    count = len(letters) + 1
    charset = struct.pack(">BHH", 2, 1, count - 2)  # One range: each glyph's CID is its number.
    select = struct.pack(">BHHBH", 3, 1, 0, 0, count)  # One range: all have one private dictionary.
    glyphs = _index([_END] + [_glyph(one.width, steps) for one, steps in zip(letters, outlines)])
    private = _entry(_NOMINAL_WIDTH, [0])

    def head(offsets: list[int]) -> bytes:
        top = _entry(_ROS, [_ADOBE, _IDENTITY, 0]) + _entry(_CID_COUNT, [count]) + _entry(_BOX, box)
        for at, key in enumerate((_CHARSET, _FD_SELECT, _CHAR_STRINGS, _FD_ARRAY)):
            top += _entry(key, [offsets[at]])
        strings = _index([b"Adobe", b"Identity"])
        return _HEADER + _index([name.encode()]) + _index([top]) + strings + _index([])

    # Every number in a dictionary takes five bytes, so no length depends on an offset.
    offsets = [len(head([0] * 4))]
    for part in (charset, select, glyphs + private):
        offsets.append(offsets[-1] + len(part))
    fonts = _index([_entry(_PRIVATE, [len(private), offsets[-1] - len(private)])])
    return head(offsets) + charset + select + glyphs + private + fonts, box


def _outline(data: str) -> Outline:
    """Each verb of path data with its points, with y upwards."""
    steps = []
    for verb, numbers in read_path(data):
        near = [max(min(number, _FARTHEST), -_FARTHEST) for number in numbers]
        steps.append((verb, [(near[at], -near[at + 1]) for at in range(0, len(near), 2)]))
    return steps


def _glyph(width: int, outline: Outline) -> bytes:
    """Its width, and then each point as a move from the one before."""
    parts = [struct.pack(">Bh", _SHORT, min(width, _FARTHEST))]
    last = (0, 0)
    for verb, points in outline:
        for point in points:
            parts.append(
                struct.pack(">BhBh", _SHORT, point[0] - last[0], _SHORT, point[1] - last[1])
            )
            last = point
        parts.append(_VERBS.get(verb, b""))  # The next move closes a loop.
    return b"".join(parts) + _END


def _entry(key: bytes, numbers: list[int]) -> bytes:
    return b"".join([struct.pack(">Bi", 29, number) for number in numbers]) + key


def _index(items: list[bytes]) -> bytes:
    if not items:
        return b"\x00\x00"
    offsets = [1]
    for item in items:
        offsets.append(offsets[-1] + len(item))
    table = [struct.pack(">I", offset) for offset in offsets]
    return struct.pack(">HB", len(items), 4) + b"".join(table + items)
