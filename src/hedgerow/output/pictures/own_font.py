"""Reads the user's font file."""

import io
import re
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont

from ...engine.core.errors import HedgerowError
from ..files import explained, named

_MAX_BYTES = 200_000_000
_RESTRICTED = 2  # A font's fsType field has this value if it may not be embedded.
_REGULAR = {"wght": 400.0, "wdth": 100, "ital": 0, "slnt": 0}  # On a variable font's axes.


class OwnFont(NamedTuple):
    """``data`` is an unpacked file. ``regular`` is the place of that weight on its axes, if any."""

    name: str
    data: bytes
    regular: dict[str, float]
    may_embed: bool


def read_font(path: str) -> OwnFont:
    """Of a collection, the first font is taken."""
    with explained("read", path), Path(path).open("rb") as file:
        data = file.read(_MAX_BYTES)
    if data.startswith(b"wOF2") and not find_spec("brotli"):
        remedy = "pip install brotli, or give a .ttf or .otf file"
        raise HedgerowError(f"font {named(path)} is packed as WOFF2: {remedy}")
    try:
        return _unpacked(data)
    except Exception:  # A damaged font fails in any of fontTools' table readers.
        problem = f"font {named(path)} cannot be used"
        raise HedgerowError(f"{problem}: give a whole .ttf or .otf file") from None


def _unpacked(data: bytes) -> OwnFont:
    font = TTFont(io.BytesIO(data), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
    # To fetch a table's bytes shows whether the file is whole, and is quick.
    tables = {tag for tag in font.reader.tables if font.reader[tag]}
    if not (tables & {"glyf", "CFF ", "CFF2"} and font.getBestCmap()):
        raise ValueError("The font has no outlines of letters.")
    may_embed = "OS/2" not in font or font["OS/2"].fsType & 0xF != _RESTRICTED
    family = font["name"].getBestFamilyName() if "name" in font else ""
    name = re.sub("[^A-Za-z0-9]", "", family or "")[:60] + "-Own"
    if font.flavor:  # HarfBuzz reads no WOFF.
        font.flavor = None
        font.save(file := io.BytesIO())
        data = file.getvalue()
    return OwnFont(name, data, _regular(font), may_embed)


def _regular(font: TTFont) -> dict[str, float]:
    """A variable font's own outlines are often its thinnest. HarfBuzz keeps within its axes."""
    for instance in font["fvar"].instances if "fvar" in font else ():
        if font["name"].getDebugName(instance.subfamilyNameID) == "Regular":
            return dict(instance.coordinates)
    return _REGULAR
