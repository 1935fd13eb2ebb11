"""Letters as a font in the Compact Font Format (Adobe's Technical Note 5176), keyed by CID."""

from __future__ import annotations

import struct

from ..draw.drawing import steps_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Letter

_HEADER = b"\x01\x00\x04\x04"
_ADOBE, _IDENTITY = 391, 392  # A font's own strings are numbered from 391.
# The keys of a dictionary.
_ROS, _CID_COUNT, _FD_ARRAY, _FD_SELECT = b"\x0c\x1e", b"\x0c\x22", b"\x0c\x24", b"\x0c\x25"
_BOX, _CHARSET, _CHAR_STRINGS, _PRIVATE, _NOMINAL_WIDTH = (
    b"\x05",
    b"\x0f",
    b"\x11",
    b"\x12",
    b"\x15",
)
# The operators of a glyph.
_VERBS = {"M": b"\x15", "L": b"\x05", "C": b"\x08"}
_SHORT, _END = 28, b"\x0e"


def font_file(name: str, letters: list[Letter], box: list[int]) -> bytes:
    """Glyph 0 is the blank that every font has, and the letters follow it."""
    count = len(letters) + 1
    charset = struct.pack(">BHH", 2, 1, count - 2)  # One range: each glyph's CID is its number.
    select = struct.pack(">BHHBH", 3, 1, 0, 0, count)  # One range: all have one private dictionary.
    glyphs = _index([_END] + [_glyph(letter) for letter in letters])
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
    return head(offsets) + charset + select + glyphs + private + fonts


def _glyph(letter: Letter) -> bytes:
    """Its width, and then each point as a move from the one before, with y upwards."""
    parts = [struct.pack(">Bh", _SHORT, letter.width)]
    x = y = 0
    for verb, numbers in steps_of(letter.data):
        for at in range(0, len(numbers), 2):
            parts.append(struct.pack(">BhBh", _SHORT, numbers[at] - x, _SHORT, y - numbers[at + 1]))
            x, y = numbers[at], numbers[at + 1]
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
