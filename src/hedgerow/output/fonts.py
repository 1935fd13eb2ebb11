"""The font that PDFs embed and PNGs are drawn with."""

import unicodedata

from .._vendor import FONT, vendor_file
from ..engine.errors import HedgerowError

FAMILY = "DejaVu Sans"


def font_path() -> str:
    return str(vendor_file(FONT))


def check_glyphs(text: str) -> None:
    """Refuse text that would come out as empty boxes."""
    path = font_path()
    if text.isascii():
        return
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True) as font:
        known = font.getBestCmap()
    for letter in text:
        if ord(letter) not in known:
            name = unicodedata.name(letter, "unnamed")
            problem = f"the font {FAMILY} lacks the title's character U+{ord(letter):04X} ({name})"
            raise HedgerowError(f"{problem}: remove it, or write svg")
