"""Writes NumPy's NPZ format, an uncompressed ZIP of NPY files, without NumPy.

A ZIP takes one member at a time, and all the arrays grow at once. So the first goes straight in,
and the others wait in files of their own.
"""

from __future__ import annotations

import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from math import prod
from pathlib import Path
from typing import IO, BinaryIO, NamedTuple

from ..zips import zip_entry


class Array(NamedTuple):
    name: str
    dtype: str  # As NumPy spells it: |u1, <i4 or <U12.
    shape: tuple[int, ...]

    @property
    def header(self) -> bytes:
        """That of NPY version 1.0, which is padded to a multiple of 64 bytes."""
        text = repr({"descr": self.dtype, "fortran_order": False, "shape": self.shape})
        text += " " * (-(len(text) + 11) % 64) + "\n"
        return b"\x93NUMPY\1\0" + len(text).to_bytes(2, "little") + text.encode()

    @property
    def size(self) -> int:
        """Of its NPY file, in bytes."""
        item = int(self.dtype[2:]) * (4 if self.dtype[1] == "U" else 1)
        return len(self.header) + item * prod(self.shape)


def space_for(arrays: Sequence[Array]) -> int:
    """The most bytes on disk at one time: all the arrays, and a second copy of one that waited."""
    return sum(array.size for array in arrays) + max(array.size for array in arrays[1:])


def write_npz(file: BinaryIO, arrays: Sequence[Array], pieces: Iterable[Sequence[bytes]]) -> None:
    """Each of the ``pieces`` has the next bytes of every array."""
    # Beside the file, since the system's own temporary folder may be in memory.
    folder = Path(file.name).parent if Path(file.name).is_file() else None
    with zipfile.ZipFile(file, "w") as archive, ExitStack() as stack:
        waiting = [stack.enter_context(tempfile.TemporaryFile(dir=folder)) for _ in arrays[1:]]
        with _member(archive, arrays[0]) as first:
            for piece in pieces:
                for target, data in zip([first, *waiting], piece, strict=True):
                    target.write(data)
        for array, source in zip(arrays[1:], waiting, strict=True):
            with source, _member(archive, array) as member:
                source.seek(0)
                shutil.copyfileobj(source, member, 1 << 20)


def _member(archive: zipfile.ZipFile, array: Array) -> IO[bytes]:
    """Always as Zip64, so that a small file is laid out like a huge one."""
    member = archive.open(zip_entry(f"{array.name}.npy"), "w", force_zip64=True)
    member.write(array.header)
    return member
