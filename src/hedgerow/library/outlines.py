"""Turns a picture, a mask file or a word into a stencil."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ..engine.core.errors import Clash, HedgerowError, quote
from ..engine.grids.outlines.bitmaps import Word, word_lines
from ..engine.grids.outlines.stencil import Stencil
from ..engine.maze.parse import Cut
from ..engine.maze.recipe import Recipe
from ..engine.maze.short_form import read_short_form
from ..engine.maze.sizing import name_lines
from ..output.files import at_home, explained, font_file, named

Read = TypeVar("Read")

MAX_BYTES = 100_000_000


def read_stencil(
    picture: object, mask: object, text: object, request: Mapping[str, object]
) -> Stencil:
    """Warns if a mask's picture probably does not give the outline that was meant."""
    _refuse_two(picture=picture, mask=mask, text=text)
    if picture is not None:
        subject = from_file("picture", picture, _subject)
        if subject.is_rectangle():
            remedy = "if a thing within that was meant, crop the picture to it"
            warnings.warn(f"--picture finds a rectangle: {remedy}", stacklevel=4)
        return subject
    if mask is None:
        return _word(text, request)
    from .masks import read_mask

    stencil, doubt = from_file("mask", mask, read_mask)
    if doubt:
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


def _mask(content: bytes) -> Stencil:
    from .masks import read_mask

    return read_mask(content)[0]


def _word(text: object, request: Mapping[str, object]) -> Word:
    from ..output.pictures.words import draw_name, draw_word

    lines, font = word_lines(text), font_file(request.get("font"))
    if set_lines := name_lines(" ".join(lines), request):
        return draw_name(" ".join(lines), set_lines, font)
    return Word(draw_word(lines, font), " ".join(lines))
