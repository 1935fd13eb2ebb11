"""Reads a size as people write it."""

from __future__ import annotations

from ..core.errors import HedgerowError, either, quote
from ..core.options import plain, split_pair
from .recipe import HEIGHT, PRESETS, WIDTH


def read_size(text: object) -> tuple[int, int]:
    """Width and height from a preset's name or from WxH."""
    size = plain(text) if isinstance(text, str) else ""
    for name, width, height in PRESETS:
        if size == name:
            return width, height
    parts = split_pair(size)
    if parts is None or not all(parts):
        names = either([preset[0] for preset in PRESETS] + ["WxH, such as 20x30"])
        raise HedgerowError(f"size must be {names}, not {quote(text)}")
    return WIDTH.read(parts[0]), HEIGHT.read(parts[1])
