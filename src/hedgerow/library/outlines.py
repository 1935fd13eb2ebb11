"""Turns a mask file or a word into a stencil, with Pillow and resvg."""

from __future__ import annotations

import io
import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.core.errors import HedgerowError, quote
from ..engine.grids.outlines.bitmaps import (
    FINEST,
    MAX_PIXELS,
    Chart,
    Picture,
    Word,
    word_lines,
)
from ..engine.grids.outlines.stencil import Stencil
from ..engine.maze.parse import Cut
from ..engine.maze.recipe import Recipe
from ..engine.maze.short_form import read_short_form
from ..engine.maze.sizing import name_lines
from ..output.files import at_home, decode_text, explained, named

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 100_000_000
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")


def completed(cut: Cut, mask: object, picture: object) -> Recipe:
    """A printed recipe, with its outline made again from a file or from the caption's word."""
    word = cut.word if mask is None and picture is None else None
    return cut.completed(read_stencil(picture, mask, word, read_short_form(cut.head).options))


def read_stencil(
    picture: object, mask: object, text: object, request: Mapping[str, object]
) -> Stencil:
    mask = picture if mask is None else mask
    if mask is not None and text is not None:
        raise HedgerowError("a maze has one outline: give a mask or a text, not both")
    if mask is None:
        return _word(text, request)
    if not isinstance(mask, str | os.PathLike):
        raise HedgerowError(f"mask must be the path of a file, not {quote(mask)}")
    with explained("read", mask), Path(at_home(mask)).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    try:
        if len(content) > MAX_BYTES:
            raise HedgerowError("it is over 100 MB: use a smaller picture")
        if content.startswith(_PICTURES):
            return Picture(_rows(_picture(content)))
        chart = decode_text(content)
        if chart is None or "\0" in chart:
            raise HedgerowError("it is not a PNG, a JPEG or a text file: save it as one of those")
        return Chart(chart)
    except HedgerowError as error:
        raise HedgerowError(f"{named(mask)}: {error}") from None


def _picture(content: bytes) -> Image:
    """In grey, upright, and white wherever it is transparent."""
    from PIL import Image, ImageOps

    too_large = f"over the limit of {MAX_PIXELS:,} pixels: scale it down to 2000x2000"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content)) as image:
            if image.width * image.height > MAX_PIXELS:
                raise HedgerowError(f"the picture is {image.width}x{image.height}, {too_large}")
            upright = ImageOps.exif_transpose(image)
            colour = (_eight_bits(upright) if upright.mode.startswith("I") else upright).convert(
                "RGBA"
            )
    except Image.DecompressionBombError:
        raise HedgerowError(f"the picture is far {too_large}") from None
    except HedgerowError:
        raise
    except (OSError, SyntaxError, ValueError):
        raise HedgerowError("the picture is damaged or cut short: save it again") from None
    grey = Image.new("L", colour.size, 255)
    grey.paste(colour.convert("L"), mask=colour.getchannel("A"))
    grey = grey.crop(grey.point(lambda value: value < 128).getbbox())
    grey.thumbnail((FINEST, FINEST), Image.Resampling.BOX, reducing_gap=None)
    return grey


def _eight_bits(deep: Image) -> Image:
    """A plain conversion would clip 16-bit greys, and mistake which of them is transparent."""
    greys = [value // 257 for value in range(1 << 16)]
    if (clear := deep.info.pop("transparency", None)) is not None:
        greys[clear] = 255
    return deep.convert("I").point(greys, "L")


def _word(text: object, request: Mapping[str, object]) -> Word:
    from ..output.pictures.words import draw_name, draw_word

    lines = word_lines(text)
    if set_lines := name_lines(" ".join(lines), request):
        return draw_name(" ".join(lines), set_lines)
    return Word(draw_word(lines), " ".join(lines))


def _rows(grey: Image) -> list[str]:
    dots = grey.tobytes().translate(b"#" * 128 + b"." * 128).decode()
    return [dots[at : at + grey.width] for at in range(0, len(dots), grey.width)]
