"""Decodes a picture's file, with Pillow, its plugin for HEIC, and resvg."""

from __future__ import annotations

import io
import json
import os
import re
import subprocess
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PIL import Image, ImageOps

from ..engine.core.errors import HedgerowError
from ..engine.grids.outlines.dots import Dots
from ..engine.grids.outlines.subject import MAX_PHOTO_PIXELS
from ..output.files import decode_text
from .colours import in_srgb

KINDS = "PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF, HEIC or SVG"
_LONGEST = 2400  # In pixels. Even a subject that is a small part of this has enough of them.
_SVG_BYTES = 20_000_000
_SVG_SIDE, _SVG_SECONDS = 1600, 6
_SVG_ART_SIDE, _SVG_ART_SECONDS = 6000, 30
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
}


def kind_of(content: bytes) -> str:
    """The name of a picture's format, or "" for any other file."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            return kind
    text = (decode_text(content) or content.decode("latin-1")).lstrip()
    return "SVG" if text.startswith("<") and re.search(r"<(\w+:)?svg\b", text) else ""


def decoded(
    content: bytes, longest: int = _LONGEST, is_art: bool = False, most: int = MAX_PHOTO_PIXELS
) -> Image.Image:
    """In RGBA, upright, and scaled down to ``longest``. A file of over ``most`` pixels is refused.

    Art is for print, so it is in sRGB. Cells are decided by the file's own values.
    """
    kind = kind_of(content)
    if not kind:
        problem = "it is not a picture of a kind that can be read"
        other = "" if is_art else ", or a text file as --mask"
        raise HedgerowError(f"{problem}: give a {KINDS} file{other}")
    if kind == "SVG":
        png = _painted(content, _SVG_SIDE, _SVG_SECONDS)  # A slow one is refused at this size.
        if is_art and longest > _SVG_SIDE:
            png = _painted(content, min(longest, _SVG_ART_SIDE), _SVG_ART_SECONDS)
        content, kind = png, "PNG"
    with _opened(content, kind, most) as image:
        zoom = max(max(image.size) // longest, 1)
        image.draft(None, (max(image.width // zoom, 1), max(image.height // zoom, 1)))
        ImageOps.exif_transpose(image, in_place=True)
        modes = ("RGB", "L", "CMYK") if is_art else ("RGB", "L")
        is_simple = image.mode in modes and not image.has_transparency_data
        colour = image if is_simple else _in_colour(image)
        colour.thumbnail((longest, longest), Image.Resampling.BOX)
        return (in_srgb(colour) if is_art else colour).convert("RGBA")


@contextmanager
def _opened(content: bytes, kind: str, most_pixels: int) -> Iterator[Image.Image]:
    """The picture, not yet decoded. A failure to decode it becomes a message."""
    too_large = f"over the limit of {most_pixels:,} pixels: scale it down to 2000x2000"
    formats = [_decoder_for(kind)]
    if content.startswith(b"MM\0+"):
        raise HedgerowError("a BigTIFF in big-endian order cannot be read: save it as a PNG")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=formats) as image,
        ):
            if image.width * image.height > most_pixels:
                raise HedgerowError(f"the picture is {image.width}x{image.height}, {too_large}")
            yield image
    except Image.DecompressionBombError:
        raise HedgerowError(f"the picture is far {too_large}") from None
    except HedgerowError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise HedgerowError("the picture is damaged or cut short: save it again") from None


def _in_colour(image: Image.Image) -> Image.Image:
    """A plain conversion would clip 16-bit greys, and mistake which of them is transparent."""
    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    clear, deep = image.info.pop("transparency", None), image.convert("I")
    colour = deep.point([value // 257 for value in range(1 << 16)], "L").convert("RGBA")
    if clear is not None:
        colour.putalpha(deep.point([0 if value == clear else 255 for value in range(1 << 16)], "L"))
    return colour


def on_white(image: Image.Image) -> Image.Image:
    """RGBA as RGB, or LA as L."""
    flat = Image.new(image.mode.removesuffix("A"), image.size, "white")
    flat.paste(image, mask=image.getchannel("A"))
    return flat


def where(grey: Image.Image, is_inside: Callable[[int], object], mode: str = "L") -> Image.Image:
    """White for the pixels whose tones pass a test, and black for the others."""
    return grey.point([255 if is_inside(tone) else 0 for tone in range(256)], mode)


def dots_where(grey: Image.Image, is_inside: Callable[[int], object]) -> Dots:
    packed = where(grey, is_inside, "1").tobytes()
    size, spare = (grey.width + 7) // 8, -grey.width % 8
    rows = [int.from_bytes(packed[at : at + size]) >> spare for at in range(0, len(packed), size)]
    return Dots(grey.width, rows)


def mask_of(dots: Dots) -> Image.Image:
    """White dots on black."""
    size, spare = (dots.width + 7) // 8, -dots.width % 8
    packed = b"".join((row << spare).to_bytes(size) for row in dots.rows)
    return Image.frombytes("1", (dots.width, dots.height), packed).convert("L")


def _decoder_for(kind: str) -> str:
    """Pillow's name for a format. Not every platform has every decoder."""
    from PIL import features

    if kind == "HEIC":
        try:
            from pi_heif import register_heif_opener
        except ImportError:
            remedy = "save the picture as a JPEG, or try pip install pi-heif"
            raise HedgerowError(f"the decoder for HEIC is not installed: {remedy}") from None
        register_heif_opener()
        return "HEIF"
    if kind in ("AVIF", "WebP") and kind.lower() not in features.get_supported_modules():
        remedy = "save the picture as a PNG or a JPEG"
        raise HedgerowError(f"this build of Pillow cannot read {kind}: {remedy}")
    return kind.upper()


@lru_cache(maxsize=1)  # A picture is decoded twice in a row: for its cells, and for its art.
def _painted(svg: bytes, side: int, seconds: int) -> bytes:
    """As a PNG. A plain process, unlike a spawned one, never runs the caller's script again."""
    from ..output.pictures.fonts import FAMILY, font_path
    from . import svg_painter

    if len(svg) > _SVG_BYTES:
        raise HedgerowError(f"the SVG is over the limit of {_SVG_BYTES:,} bytes: save it as a PNG")
    options = {
        "width": side,
        "height": side,
        "dpi": 96,
        "skip_system_fonts": True,
        "font_files": [font_path(), font_path(bold=True)],
        **dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), FAMILY),
    }
    # An editor may save Unicode under an old declaration. Other bytes go by the declaration.
    text = decode_text(svg)
    try:
        done = subprocess.run(
            [
                sys.executable,
                "-P",
                svg_painter.__file__,
                json.dumps([seconds, bool(text), options]),
            ],
            input=text.encode() if text else svg,
            capture_output=True,
            timeout=seconds,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))},
            check=False,
        )
    except subprocess.TimeoutExpired:
        problem = f"takes over the limit of {seconds} seconds to paint, as a wide filter can"
        raise HedgerowError(f"the SVG {problem}: save it as a PNG") from None
    if done.returncode == svg_painter.REFUSED:
        raise HedgerowError(f"the SVG {done.stdout.decode()}")
    if done.returncode:
        problem = "stopped its painter, as one does that needs too much memory or nests too deeply"
        raise HedgerowError(f"the SVG {problem}: save it as a PNG")
    return done.stdout


def scaled(image: Image.Image, longest: int, way: Image.Resampling) -> Image.Image:
    """With so many pixels on its longer side."""
    width, height = (max(round(side * longest / max(image.size)), 1) for side in image.size)
    return image.resize((width, height), way)
