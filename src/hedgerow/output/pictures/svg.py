"""A drawing as an SVG whose headings need no font."""

from ...engine.draw.drawing import Drawing, Label, Letter
from ...engine.draw.svg import to_svg
from ...engine.text.fonts import FONT
from ...engine.text.setter import needs_fonts
from ..vendor import FOLDER
from .fonts import Fonts


def svg_text(drawing: Drawing, font: str = "") -> str:
    """What our fonts lack is left to the reader's, and so is all text if ours were not fetched."""
    if not (font or (FOLDER / FONT).exists()):
        return to_svg(drawing)
    fonts = Fonts(font)

    def letters(label: Label) -> list[Letter]:
        is_wanted = needs_fonts(label) or (font and not label.text.isascii())
        return fonts.letters(label) if is_wanted and not fonts.first_missing(label.text) else []

    return to_svg(drawing, letters)
