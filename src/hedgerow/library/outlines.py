"""Turns a picture, a mask file or a word into a stencil."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..engine.core.errors import Clash, HedgerowError, quote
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
from ..output.files import at_home, decode_text, explained, font_file, named

if TYPE_CHECKING:
    from PIL.Image import Image

Read = TypeVar("Read")

MAX_BYTES = 100_000_000
_RECTANGLE = 0.95  # A subject that fills this share of its box is one.
_MASK_KINDS = ("PNG", "JPEG")


def read_stencil(
    picture: object, mask: object, text: object, request: Mapping[str, object]
) -> Stencil:
    """Warns if a mask's picture probably does not give the outline that was meant."""
    _refuse_two(picture=picture, mask=mask, text=text)
    if picture is not None:
        subject = from_file("picture", picture, _subject)
        spans = (subject.spans(y) for y in range(subject.height))
        area = sum(sum(row[1::2]) - sum(row[::2]) for row in spans)
        if area > _RECTANGLE * subject.width * subject.height:
            remedy = "if a thing within that was meant, crop the picture to it"
            warnings.warn(f"--picture finds a rectangle: {remedy}", stacklevel=4)
        return subject
    if mask is None:
        return _word(text, request)
    doubts: list[str] = []
    stencil = from_file("mask", mask, lambda content: _mask(content, doubts))
    for doubt in filter(None, doubts):
        # The level is that of the call to `generate`.
        warnings.warn(f"--mask {doubt}: --picture finds the subject instead", stacklevel=4)
    return stencil


def completed(
    cut: Cut, mask: object, picture: object, font: object = None
) -> tuple[Recipe, Stencil]:
    """A printed recipe, with its outline made again from a file or from the caption's word.

    The page writes a picture's dark parts as picture= too, so a file is read in both ways.
    """
    _refuse_two(picture=picture, mask=mask)

    def by(stencil: Stencil) -> tuple[Recipe, Stencil]:
        return cut.completed(stencil), stencil

    if mask is None and picture is None:
        options = read_short_form(cut.head).options
        if font is not None:
            with suppress(Clash):  # The font may be meant for the title alone.
                return by(_word(cut.word, {**options, "font": font}))
        return by(_word(cut.word, options))
    name, path = ("picture", picture) if mask is None else ("mask", mask)
    errors = []
    for read in (_subject, _mask) if cut.option == "picture" else (_mask,):
        try:
            return by(from_file(name, path, read))
        except HedgerowError as error:
            errors.append(error)
    raise next((error for error in errors if isinstance(error, Clash)), errors[0])


def _refuse_two(**outlines: object) -> None:
    given = [name for name, value in outlines.items() if value is not None]
    if len(given) > 1:
        raise HedgerowError(f"a maze has one outline: give a {given[0]} or a {given[1]}, not both")


def from_file(option: str, path: object, read: Callable[[bytes], Read]) -> Read:
    if not isinstance(path, str | os.PathLike):
        raise HedgerowError(f"{option} must be the path of a file, not {quote(path)}")
    with explained("read", path), Path(at_home(path)).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    try:
        if len(content) > MAX_BYTES:
            raise HedgerowError("it is over 100 MB: use a smaller picture")
        return read(content)
    except HedgerowError as error:
        raise HedgerowError(f"{named(path)}: {error}") from None


def _subject(content: bytes) -> Stencil:
    from .pictures import read_subject

    return read_subject(content)


def _mask(content: bytes, doubts: list[str] | None = None) -> Stencil:
    from .decoding import kind_of

    kind = kind_of(content)
    if kind in _MASK_KINDS:
        return _dark_part(content, kind, doubts)
    if kind:
        raise HedgerowError(f"--mask reads PNG, JPEG and text, not {kind}: use --picture")
    chart = decode_text(content)
    if chart is None or "\0" in chart or chart.startswith("%PDF"):
        raise HedgerowError("it is not a PNG, a JPEG or a text file: save it as one of those")
    return Chart(chart)


def _dark_part(content: bytes, kind: str, doubts: list[str] | None) -> Picture:
    """Of the upright picture, laid on white."""
    from PIL import Image, ImageOps

    from .decoding import in_colour, opened
    from .doubts import doubt_about

    with opened(content, kind, MAX_PIXELS) as image:
        colour = in_colour(ImageOps.exif_transpose(image))
    grey = Image.new("L", colour.size, 255)
    grey.paste(colour.convert("L"), mask=colour.getchannel("A"))
    dark = grey.crop(grey.point(lambda value: value < 128).getbbox())
    dark.thumbnail((FINEST, FINEST), Image.Resampling.BOX, reducing_gap=None)
    rows = _rows(dark)
    try:
        stencil = Picture(rows)
    except Clash as error:
        raise HedgerowError(f"{error}, or --picture for a subject of any colour") from None
    if doubts is not None:
        doubts.append(doubt_about(colour, grey, rows))
    return stencil


def _word(text: object, request: Mapping[str, object]) -> Word:
    from ..output.pictures.words import draw_name, draw_word

    lines, font = word_lines(text), font_file(request.get("font"))
    if set_lines := name_lines(" ".join(lines), request):
        return draw_name(" ".join(lines), set_lines, font)
    return Word(draw_word(lines, font), " ".join(lines))


def _rows(grey: Image) -> list[str]:
    dots = grey.tobytes().translate(b"#" * 128 + b"." * 128).decode()
    return [dots[at : at + grey.width] for at in range(0, len(dots), grey.width)]
