"""Turns a picture's file, a PDF or an array into pixels, and hands them to `picture`."""

from __future__ import annotations

import re
from importlib.util import find_spec

from PIL import Image

from ...engine.core.errors import HedgerowError
from ...output.files import decode_text
from ..decoding import decoded, on_white
from .puzzle import MAX_TILES, Ends, Solved, check_size

_PAGE = 2400  # A PDF's page is painted with so many pixels on its longer side.
_PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4, "pt": 72, "pc": 6}


def solve_image(image: Image.Image, ends: Ends, unit: float = 1) -> Solved:
    if not find_spec("cv2"):
        problem = "solving a picture needs OpenCV, from the extra hedgerow[solve]"
        raise HedgerowError(f"{problem}: run pip install opencv-python-headless")
    from .picture import solve_picture

    check_size(*image.size, "pixels")
    return solve_picture(on_white(image.convert("RGBA")), ends, unit)


def solve_file(content: bytes, kind: str, ends: Ends) -> Solved:
    if kind != "SVG":
        return solve_image(decoded(content, longest=MAX_TILES, most=MAX_TILES), ends)
    image = decoded(content, longest=_PAGE, is_art=True)
    return solve_image(image, ends, image.width / (_svg_width(content) or image.width))


def _svg_width(content: bytes) -> float:
    """In the units in which it is drawn: those of its viewBox, or else pixels."""
    tag = "".join(re.findall(r"<(?:\w+:)?svg\b[^>]*", decode_text(content) or "")[:1])
    if box := re.search(r"""\sviewBox\s*=\s*["']\s*(?:[^\s,]+[\s,]+){2}(\d*\.?\d+)""", tag):
        return float(box[1])
    width = re.search(r"""\swidth\s*=\s*["']\s*(\d*\.?\d+)\s*([a-z]*)["']""", tag)
    return float(width[1]) * 96 / _PER_INCH.get(width[2], 96) if width else 0


def solve_pdf(content: bytes, ends: Ends) -> Solved:
    """The first page, in points from its top left."""
    from ...output.pictures.raster import first_page

    image, unit = first_page(content, _PAGE)
    return solve_image(image, ends, unit)
