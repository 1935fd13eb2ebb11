"""Writes NumPy's NPZ format, an uncompressed ZIP of NPY files, without NumPy.

The shapes are known from the start, so each array has its place in the file and all can grow at
once. The standard `zipfile` writes one member at a time, and would need a spare copy of the others.
Every size and offset is in its Zip64 form, so that a small file is laid out like a huge one.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable, Sequence
from math import prod
from typing import BinaryIO, NamedTuple

_ZIP64 = 45  # The version of the format that a reader needs.
_MADE_BY = 3 << 8 | _ZIP64  # Unix, wherever it was made.
_DATE = 1 << 5 | 1  # The first of January 1980.
_MODE = 0o100644 << 16
_SEE_ZIP64 = 0xFFFFFFFF


class Array(NamedTuple):
    name: str
    dtype: str  # As NumPy spells it: |u1, <i4 or <U12.
    shape: tuple[int, ...]

    @property
    def header(self) -> bytes:
        """That of NPY version 1.0, which is padded to a multiple of 64 bytes."""
        text = repr({"descr": self.dtype, "fortran_order": False, "shape": self.shape})
        text += " " * (-(len(text) + 11) % 64) + "\n"
        return b"\x93NUMPY\1\0" + struct.pack("<H", len(text)) + text.encode()

    @property
    def size(self) -> int:
        """Of its NPY file, in bytes."""
        item = int(self.dtype[2:]) * (4 if self.dtype[1] == "U" else 1)
        return len(self.header) + item * prod(self.shape)


def write_npz(file: BinaryIO, arrays: Sequence[Array], pieces: Iterable[Sequence[bytes]]) -> None:
    """Each of the ``pieces`` has the next bytes of every array. The file must be able to seek."""
    members, end = [], 0
    for one in arrays:
        members.append(_Member(file, one, end))
        end = members[-1].end
    for piece in pieces:
        for member, data in zip(members, piece, strict=True):
            member.write(data)
    directory = b"".join([member.finish() for member in members])
    file.seek(end)
    file.write(directory + _ending(len(members), len(directory), end))


class _Member:
    def __init__(self, file: BinaryIO, array: Array, offset: int) -> None:
        self._file, self._offset = file, offset
        self._name, self._size = f"{array.name}.npy".encode(), array.size
        self._crc = 0
        self._at = offset + len(self._local_header())
        self.end = self._at + self._size
        self.write(array.header)

    def write(self, data: bytes) -> None:
        self._file.seek(self._at)
        self._at += self._file.write(data)
        self._crc = zlib.crc32(data, self._crc)

    def finish(self) -> bytes:
        """Write its header, now that the checksum is known. Returns its entry in the directory."""
        assert self._at == self.end, f"{self._name!r} does not have its shape"
        self._file.seek(self._offset)
        self._file.write(self._local_header())
        extra = struct.pack("<2H3Q", 1, 24, self._size, self._size, self._offset)
        head = b"PK\1\2" + struct.pack("<H", _MADE_BY) + self._facts(extra)
        return head + struct.pack("<3H2I", 0, 0, 0, _MODE, _SEE_ZIP64) + self._name + extra

    def _local_header(self) -> bytes:
        extra = struct.pack("<2H2Q", 1, 16, self._size, self._size)
        return b"PK\3\4" + self._facts(extra) + self._name + extra

    def _facts(self, extra: bytes) -> bytes:
        """The fields that the header and the directory share."""
        sizes = (_SEE_ZIP64, _SEE_ZIP64, len(self._name), len(extra))
        return struct.pack("<5H3I2H", _ZIP64, 0, 0, 0, _DATE, self._crc, *sizes)


def _ending(members: int, size: int, offset: int) -> bytes:
    """After a directory of this size and offset: Zip64's record, its locator, and the old end."""
    facts = (members, members, size)
    record = struct.pack("<Q2H2I4Q", 44, _MADE_BY, _ZIP64, 0, 0, *facts, offset)
    locator = struct.pack("<IQI", 0, offset + size, 1)
    old = struct.pack("<4H2IH", 0, 0, *facts, min(offset, _SEE_ZIP64), 0)
    return b"PK\6\6" + record + b"PK\6\7" + locator + b"PK\5\6" + old
