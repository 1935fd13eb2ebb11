"""Decodes a picture's file, with Pillow, its plugin for HEIC, and resvg."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from PIL import Image, ImageOps

from ..engine.core.errors import HedgerowError
from ..engine.grids.outlines.subject import MAX_PHOTO_PIXELS
from ..output.files import decode_text

KINDS = "PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF, HEIC or SVG"
_LONGEST = 2400  # In pixels. Even a subject that is a small part of this has enough of them.
_SVG_SIDE = 1600
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
}
_SVG = "http://www.w3.org/2000/svg"


def kind_of(content: bytes) -> str:
    """The name of a picture's format, or "" for any other file."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            return kind
    text = (decode_text(content) or content.decode("latin-1")).lstrip()
    return "SVG" if text.startswith("<") and re.search(r"<(\w+:)?svg\b", text) else ""


def decoded(content: bytes, longest: int = _LONGEST) -> Image.Image:
    """In RGBA, upright, and scaled down if it is very large."""
    kind = kind_of(content)
    if not kind:
        raise HedgerowError(f"it is not a picture: give a {KINDS} file, or a text file as --mask")
    if kind == "SVG":
        content, kind = _rendered(content), "PNG"
    with opened(content, kind, MAX_PHOTO_PIXELS) as image:
        zoom = max(max(image.size) // longest, 1)
        image.draft(None, (max(image.width // zoom, 1), max(image.height // zoom, 1)))
        ImageOps.exif_transpose(image, in_place=True)
        is_simple = image.mode in ("RGB", "L") and not image.has_transparency_data
        colour = image if is_simple else in_colour(image)
        colour.thumbnail((longest, longest), Image.Resampling.BOX)
        return colour.convert("RGBA")


@contextmanager
def opened(content: bytes, kind: str, most_pixels: int) -> Iterator[Image.Image]:
    """The picture, not yet decoded. A failure to decode it becomes a message."""
    too_large = f"over the limit of {most_pixels:,} pixels: scale it down to 2000x2000"
    formats = [_decoder_for(kind)]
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


def in_colour(image: Image.Image) -> Image.Image:
    """A plain conversion would clip 16-bit greys, and mistake which of them is transparent."""
    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    clear, deep = image.info.pop("transparency", None), image.convert("I")
    colour = deep.point([value // 257 for value in range(1 << 16)], "L").convert("RGBA")
    if clear is not None:
        colour.putalpha(deep.point([255 * (value != clear) for value in range(1 << 16)], "L"))
    return colour


def on_white(image: Image.Image) -> Image.Image:
    """RGBA as RGB, or LA as L."""
    flat = Image.new(image.mode.removesuffix("A"), image.size, "white")
    flat.paste(image, mask=image.getchannel("A"))
    return flat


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


def _rendered(svg: bytes) -> bytes:
    """As a PNG. Links that lead out of the file are removed, since resvg would open them."""
    import resvg_py

    from ..output.pictures.fonts import FAMILY, font_path

    try:
        # An editor may save Unicode under an old declaration. Other bytes go by the declaration.
        root = ElementTree.fromstring((decode_text(svg) or svg).lstrip())
        for element in root.iter():
            for name, value in element.items():
                if name.rpartition("}")[2] == "href" and not _is_inward(element.tag, value):
                    del element.attrib[name]
        if root.tag == "svg":
            root.set("xmlns", _SVG)
        png = resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(root, "unicode"),
            width=_SVG_SIDE,
            height=_SVG_SIDE,
            dpi=96,
            skip_system_fonts=True,
            font_files=[font_path(), font_path(bold=True)],
            font_family=FAMILY,
            serif_family=FAMILY,
            sans_serif_family=FAMILY,
        )
    except HedgerowError:
        raise
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        raise HedgerowError("the SVG is damaged or cut short: save it again") from None
    return bytes(png)


def _is_inward(tag: str, link: str) -> bool:
    """An image takes anything but well-formed data for the name of a file, even if it has a #."""
    if tag.rpartition("}")[2] in ("image", "feImage"):
        return re.match(r"data:[\w/+;=.-]*,", link) is not None
    return link.startswith("#")
