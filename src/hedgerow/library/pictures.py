"""Shows a picture to the engine's finder, and makes the art of the subject that it finds.

The page does the same in web/paper/subject.js.
"""

from __future__ import annotations

import base64
import io
from math import ceil

from PIL import Image, ImageChops, ImageFilter

from ..engine.draw.tones import ART_SIDE, tones
from ..engine.grids.outlines.silhouette import Silhouette
from ..engine.grids.outlines.subject.finder import Finder
from .decoding import decoded, mask_of, on_white, where


def read_subject(content: bytes) -> Silhouette:
    """The subject of a picture's file, with art for a sheet."""
    return _with_art(content, (ART_SIDE, ART_SIDE), is_opaque=False)[0]


def read_for_press(content: bytes, pixels: tuple[float, float]) -> tuple[Silhouette, float]:
    """The same with art that fills so many pixels, and how many wide it was in the file.

    A press takes no transparency, so the art is laid on white.
    """
    return _with_art(content, pixels, is_opaque=True)


def search(image: Image.Image) -> Finder:
    """The finder, once it has found the subject of an image in RGBA."""
    finder = Finder(*image.size)
    while not finder.look(view_for(finder, image).tobytes()):
        pass
    return finder


def _with_art(
    content: bytes, pixels: tuple[float, float], is_opaque: bool
) -> tuple[Silhouette, float]:
    """What the finder sees decides the cells, and never changes. The art is decoded apart."""
    seen = decoded(content)
    finder = search(seen)
    (width, height), (left, top, right, bottom) = finder.subject_size(), finder.box
    zoom = min(pixels[0] / width, pixels[1] / height)
    size = max(round(width * zoom), 1), max(round(height * zoom), 1)
    needed = max(seen.size) * max(size[0] / (right - left), size[1] / (bottom - top))
    image = decoded(content, ceil(max(needed, *seen.size)), is_art=True)
    left, right = (x * image.width / seen.width for x in (left, right))
    top, bottom = (y * image.height / seen.height for y in (top, bottom))
    box = left, top, min(right, image.width), min(bottom, image.height)
    colour = on_white(image.resize(size, _filter_for(finder), box))
    # The soft edge is as wide on paper, however many pixels it has.
    step = max(round(max(size) / ART_SIDE), 1)
    inside = mask_of(finder.dots).crop(finder.dots.bounds()).resize(size, Image.Resampling.BILINEAR)
    inside = inside.filter(ImageFilter.BoxBlur(step)).point(tones()["edge"])
    pictures = _in_both_inks(colour, inside)
    uris = [data_uri(on_white(one), "jpeg") if is_opaque else data_uri(one) for one in pictures]
    return finder.subject(*uris), size[0] if finder.is_pixel_art else right - left


def view_for(finder: Finder, image: Image.Image) -> Image.Image:
    """What the finder has asked to see."""
    return image.resize(finder.size, _filter_for(finder), finder.window)


def _filter_for(finder: Finder) -> Image.Resampling:
    return Image.Resampling.NEAREST if finder.is_pixel_art else Image.Resampling.BILINEAR


def _in_both_inks(colour: Image.Image, inside: Image.Image) -> tuple[Image.Image, Image.Image]:
    tables, grey = tones(), colour.convert("L")
    pale = Image.new("RGBA", colour.size)
    pale.paste(colour.point(tables["channel"] * 3), mask=where(inside, bool))
    pale.putalpha(ImageChops.multiply(grey.point(tables["colour"]), inside))
    shade = ImageChops.multiply(grey.point(tables["fill"]), inside)
    return pale, Image.merge("LA", (Image.new("L", colour.size), shade))


def data_uri(image: Image.Image, kind: str = "png") -> str:
    file = io.BytesIO()
    image.save(file, kind, quality=93, subsampling=0, icc_profile=None)
    return f"data:image/{kind};base64," + base64.b64encode(file.getvalue()).decode()
