"""Flat tables of integers, made alike on every runtime."""

from __future__ import annotations

import sys
from array import array

_ZERO = array("i", [0])
_CAN_REPEAT = sys.implementation.name != "micropython"


def zeros(count: int) -> array[int]:
    """Make a table of 32-bit zeros. Repeating one zero spares a large table from being copied."""
    return _ZERO * count if _CAN_REPEAT else array("i", bytes(4 * count))


def nones(count: int) -> array[int]:
    """Make a table of -1, which stands for no cell and for no side."""
    return array("i", b"\xff" * (4 * count))
