"""The font that PDFs embed and PNGs are drawn with."""

import unicodedata

from ...engine.core.errors import HedgerowError
from ..vendor import BOLD_FONT, FONT, vendor_file

FAMILY = "DejaVu Sans"


def font_path(bold: bool = False) -> str:
    return str(vendor_file(BOLD_FONT if bold else FONT))


def check_glyphs(name: str, text: str, bold: bool = False) -> None:
    """Refuse text that would come out as empty boxes."""
    path = font_path(bold)
    if not text.isascii() and (what := first_missing(text, path)):
        remedy = "draw it in a picture, and use that as a mask" if bold else "write svg"
        problem = f"the font {FAMILY} lacks the {name}'s character {what}"
        raise HedgerowError(f"{problem}: remove it, or {remedy}")


def first_missing(text: str, path: str) -> str:
    """The number and the name of the first character that a font lacks, if any."""
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True, fontNumber=0) as font:
        known = font.getBestCmap() or {}
    for letter in text:
        if ord(letter) not in known:
            return f"U+{ord(letter):04X} ({unicodedata.name(letter, 'unnamed')})"
    return ""
