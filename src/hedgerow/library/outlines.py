"""Turns a picture, a mask's file or array, or a word into a stencil."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from contextlib import suppress

from ..engine.core.errors import Clash, HedgerowError
from ..engine.grids.outlines import MAX_MASK_SIDE
from ..engine.grids.outlines.bitmaps import EM, Chart, Word, word_lines
from ..engine.grids.outlines.names import NAME_EM
from ..engine.grids.outlines.stencil import Stencil
from ..engine.maze.parse import Cut
from ..engine.maze.recipe import Recipe
from ..engine.maze.short_form import read_short_form
from ..engine.maze.sizing import name_lines
from ..output.files import font_file, from_file
from .arrays import bit_rows
from .masks import read_mask
from .pictures import read_subject


def read_stencil(
    picture: object, mask: object, text: object, request: Mapping[str, object]
) -> Stencil:
    """Warns if a mask's picture probably does not give the outline that was meant."""
    _refuse_two(picture=picture, mask=mask, text=text)
    if picture is not None:
        subject = from_file("picture", picture, read_subject)
        if subject.is_rectangle():
            remedy = "if a thing within that was meant, crop the picture to it"
            warnings.warn(f"--picture finds a rectangle: {remedy}", stacklevel=5)
        return subject
    if mask is None:
        return _word(text, request)
    if _is_array(mask):
        return _chart(mask)
    stencil, doubt = from_file("mask", mask, read_mask)
    if doubt:
        # The level is that of the call to `generate`.
        warnings.warn(f"--mask {doubt}: --picture finds the subject instead", stacklevel=5)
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
    if _is_array(mask):
        return by(_chart(mask))
    name, path = ("picture", picture) if mask is None else ("mask", mask)
    errors = []
    for read in (read_subject, _mask) if cut.option == "picture" else (_mask,):
        try:
            return by(from_file(name, path, read))
        except HedgerowError as error:
            errors.append(error)
    raise next(
        (one for one in errors if isinstance(one, Clash) and one.key == "differs"), errors[0]
    )


def _refuse_two(**outlines: object) -> None:
    given = [name for name, value in outlines.items() if value is not None]
    if len(given) > 1:
        raise HedgerowError(f"a maze has one outline: give a {given[0]} or a {given[1]}, not both")


def _is_array(mask: object) -> bool:
    return isinstance(mask, list | tuple) or hasattr(mask, "tolist")


def _chart(mask: object) -> Chart:
    rows = bit_rows(mask, "mask", "True for inside and False for outside", MAX_MASK_SIDE)
    if not any(map(any, rows)):
        raise HedgerowError("mask has nothing inside: use True for each cell of the maze")
    return Chart(b"\n".join(row.translate(b".#".ljust(256)) for row in rows).decode())


def _mask(content: bytes) -> Stencil:
    return read_mask(content)[0]


def _word(text: object, request: Mapping[str, object]) -> Word:
    from ..output.pictures.words import draw_word

    word, font = " ".join(word_lines(text)), font_file(request.get("font"))
    lines = name_lines(word, request)
    return draw_word(word, lines, font, NAME_EM if lines else EM)
