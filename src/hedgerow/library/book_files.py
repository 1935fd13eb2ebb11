"""Reads the publisher's own pictures for a book: a chapter's folder of them, and the cover's."""

from __future__ import annotations

import base64
import io
import re
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.book.cover.jacket import OwnPicture
from ..engine.book.spec import Book
from ..engine.core.errors import HedgerowError
from ..output.files import explained, named, note_input
from .outlines import from_file

if TYPE_CHECKING:
    from ..engine.grids.outlines.stencil import Stencil

_MOST_PICTURES = 500
_ENDINGS = re.compile(r"\.(png|jpe?g|webp|gif|bmp|tiff?|avif|hei[cf]|svg)", re.IGNORECASE)
_LONGEST_FRONT = 5400  # In pixels. That is 450 dpi on the tallest trim.


def read_pictures(book: Book) -> OwnPicture | None:
    """Give each chapter the stencils of its pictures. Returns the picture for the front."""
    for chapter in book.chapters:
        if chapter.pictures:
            paths = picture_paths(chapter.pictures)
            for path in paths:
                note_input(path)
            paths = paths[: chapter.count or book.count or None]
            chapter.stencils = [from_file("pictures", path, _subject) for path in paths]
    return from_file("cover picture", book.cover_picture, _front) if book.cover_picture else None


def check_outside(book: Book, picture: str) -> None:
    """Refuse to write a picture where the next run would take it for one of the book's own."""
    for folder in filter(None, (chapter.pictures for chapter in book.chapters)):
        if Path(picture).resolve().parent.samefile(folder):
            problem = f"{named(picture)} would become one of the book's pictures"
            raise HedgerowError(f"{problem}, and change its mazes: write it in another folder")


def picture_paths(folder: str) -> list[Path]:
    """In the order of their names, with 2 before 10. Hidden files and other kinds are left out."""
    if Path(folder).is_file():
        raise HedgerowError(f"pictures {named(folder)} is a file: name the folder that holds it")
    with explained("read", folder):
        paths = [one for one in Path(folder).iterdir() if _ENDINGS.fullmatch(one.suffix)]
    paths = [path for path in paths if not path.name.startswith(".")]
    if not 0 < len(paths) <= _MOST_PICTURES:
        problem = f"the folder {named(folder)} has {len(paths)} pictures"
        raise HedgerowError(f"{problem}: put 1 to {_MOST_PICTURES} PNG, JPEG or SVG files in it")
    return sorted(
        paths, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.name.lower())
    )


def _subject(content: bytes) -> Stencil:
    from .decoding import decoded
    from .pictures import subject_of

    return subject_of(decoded(content), is_opaque=True)


def _front(content: bytes) -> OwnPicture:
    from .decoding import decoded, on_white

    image = decoded(content, _LONGEST_FRONT)
    file = io.BytesIO()
    on_white(image).save(file, "JPEG", quality=93, subsampling=0)
    data = "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()
    return OwnPicture(data, *image.size)
