"""A drawing as a print-quality PNG: resvg paints its SVG."""

import io

import resvg_py
from PIL import PngImagePlugin

from ...engine.draw.drawing import Drawing
from ...engine.draw.sheet import pixel_size
from ...engine.draw.svg import to_svg
from .fonts import font_path

DPI = 300
_AFTER_HEADER = 33  # The signature and the IHDR chunk.


def to_png(drawing: Drawing) -> bytes:
    png = paint(drawing, *pixel_size(drawing))
    resolution = io.BytesIO()
    PngImagePlugin.putchunk(resolution, b"pHYs", round(DPI / 0.0254).to_bytes(4) * 2 + b"\x01")
    return png[:_AFTER_HEADER] + resolution.getvalue() + png[_AFTER_HEADER:]


def paint(drawing: Drawing, width: int, height: int) -> bytes:
    return resvg_py.svg_to_bytes(
        svg_string=to_svg(drawing),
        width=width,
        height=height,
        dpi=72,
        background=drawing.background,
        skip_system_fonts=True,
        font_files=[font_path()],
    )
