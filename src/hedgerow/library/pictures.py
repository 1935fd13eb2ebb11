"""Shows a picture to the engine's finder, and makes the art of the subject that it finds.

The page does the same in web/mazes/subject.js and subject-art.js.
"""

from __future__ import annotations

import base64
import io

from PIL import Image, ImageChops, ImageFilter

from ..engine.draw.tones import ART_SIDE, tones
from ..engine.grids.outlines.art import Art
from ..engine.grids.outlines.subject.finder import Finder, Subject
from .decoding import on_white


def subject_of(image: Image.Image, is_opaque: bool = False) -> Subject:
    """``image`` is in RGBA. For a press, which takes no transparency, the art is laid on white."""
    finder = Finder(*image.size)
    while not finder.look(view_for(finder, image).tobytes()):
        pass
    subject = finder.subject()
    zoom = ART_SIDE / max(subject.width, subject.height)
    size = round(subject.width * zoom), round(subject.height * zoom)
    scaled = image.resize(size, _filter_for(finder), finder.box)
    colour = on_white(scaled)
    inside = _inside(finder).resize(size, Image.Resampling.BILINEAR)
    inside = inside.filter(ImageFilter.BoxBlur(1)).point(lambda value: 4 * (value - 160))
    pictures = [on_white(one) if is_opaque else one for one in _pale_and_lines(colour, inside)]
    subject.art = Art((0, 0, subject.width, subject.height), (), *map(_data_uri, pictures))
    return subject


def view_for(finder: Finder, image: Image.Image) -> Image.Image:
    """What the finder has asked to see."""
    return image.resize(finder.size, _filter_for(finder), finder.window)


def _filter_for(finder: Finder) -> Image.Resampling:
    return Image.Resampling.NEAREST if finder.is_pixel_art else Image.Resampling.BILINEAR


def _inside(finder: Finder) -> Image.Image:
    dots = finder.dots
    greys = "".join(dots.text()).encode().translate(bytes.maketrans(b"#.", b"\xff\0"))
    return Image.frombytes("L", (dots.width, dots.height), greys).crop(dots.bounds())


def _pale_and_lines(colour: Image.Image, inside: Image.Image) -> tuple[Image.Image, Image.Image]:
    tables, grey = tones(), colour.convert("L")
    pale = Image.new("RGBA", colour.size)
    pale.paste(colour.point(tables["channel"] * 3), mask=inside.point(lambda value: 255 * value))
    pale.putalpha(ImageChops.multiply(grey.point(tables["colour"]), inside))
    shade = ImageChops.lighter(grey.point(tables["fill"]), _edges(colour).point(tables["edge"]))
    lines = Image.merge("LA", (Image.new("L", colour.size), ImageChops.multiply(shade, inside)))
    return pale, lines


def _edges(colour: Image.Image) -> Image.Image:
    """For each pixel, the most that a channel differs between its neighbours on opposite sides."""
    edges = Image.new("L", colour.size)
    for x, y in ((1, 0), (0, 1)):
        across = ImageChops.difference(*[ImageChops.offset(colour, n * x, n * y) for n in (1, -1)])
        for channel in across.split():
            edges = ImageChops.lighter(edges, channel)
    return edges


def _data_uri(image: Image.Image) -> str:
    file = io.BytesIO()
    image.save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
