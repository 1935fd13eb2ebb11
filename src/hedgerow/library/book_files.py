"""Reads a book's own files: a chapter's pictures or questions, a hero, and the cover's picture."""

from __future__ import annotations

import re
import unicodedata
from functools import partial
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..engine.book.cover.jacket import FrontPicture
from ..engine.book.interior import Interior
from ..engine.book.options import MOST_PICTURES, BookOptions
from ..engine.book.printer import BLEED
from ..engine.book.spec import Book
from ..engine.core.errors import HedgerowError
from ..engine.core.papers import INCH, paper_points
from ..output.files import explained, from_file, named, note_input
from .look_files import with_files
from .request import questions_in

if TYPE_CHECKING:
    from ..engine.book.sharing import Mapper
    from ..engine.grids.outlines.stencil import Stencil

_ENDINGS = re.compile(r"\.(png|jpe?g|webp|gif|bmp|tiff?|avif|hei[cf]|svg)", re.IGNORECASE)
_DPI = 300
_FRONT_DPI = 450  # A picture with more is scaled down to this.
_LONGEST_FRONT = 30_000  # In pixels, of which a JPEG cannot have many more.
_MOST_NAMED = 5


class OwnPictures:
    """Reads each folder's pictures once, with the pixels that the book's pages can print."""

    def __init__(self, top: dict[str, Any], chapters: list[dict[str, Any]], mapper: Mapper) -> None:
        inches = top.get("trim", BookOptions.trim.default)
        inches = [side / INCH for side in paper_points(top["pack"])] if top.get("pack") else inches
        self._read = partial(_subject, ((inches[0] - 1) * _DPI, (inches[1] - 1) * _DPI))
        counts = [own.get("count", top.get("count", MOST_PICTURES)) for own in chapters or [top]]
        is_listed = any("mazes" in values for values in (top, *chapters))
        self._mapper, self._used = mapper, MOST_PICTURES if is_listed else max(counts)
        self._folders: dict[str, list[tuple[str, Stencil]]] = {}
        # For each stencil, its file, and how many pixels wide its subject is there.
        self.sources: dict[object, tuple[Path, float]] = {}

    def of(self, folder: str) -> list[tuple[str, Stencil]]:
        """Each file's name and its stencil, in the order of their turns."""
        if folder not in self._folders:
            paths = picture_paths(folder)
            for path in paths:
                note_input(path)
            found = list(self._mapper("Reading", self._read, paths[: self._used]))
            self._folders[folder] = []
            for path, (stencil, pixels) in zip(paths, found, strict=False):
                self._folders[folder].append((unicodedata.normalize("NFC", path.name), stencil))
                self.sources[stencil] = path, pixels
        return self._folders[folder]


class OwnFiles:
    """Gives each chapter its stencils and questions. ``front`` is the picture for the cover."""

    def __init__(self, interior: Interior, pictures: OwnPictures) -> None:
        self._interior, self._sources, book = interior, pictures.sources, interior.book
        for chapter in book.chapters:
            if chapter.questions and isinstance(chapter.questions, str):
                chapter.questions = questions_in(chapter.questions)
            chapter.take_pictures(pictures.of(chapter.pictures) if chapter.pictures else [])
        own = with_files({"hero": book.hero, "goal": book.goal})
        book.own_pictures = {key: picture for key, picture in own.items() if picture}
        self.front: FrontPicture | None = None
        if book.cover_picture:
            self.front = from_file("cover picture", book.cover_picture, partial(_front, book))

    def notes(self) -> list[str]:
        """Names the pictures that have too few pixels for their mazes, once those are drawn."""
        least: dict[Path, float] = {}
        for entry, measures in zip(self._interior.entries, self._interior.measures, strict=True):
            source = self._sources.get(entry.stencil)
            if source and measures.picture:
                dpi = source[1] * INCH / measures.picture
                least[source[0]] = min(dpi, least.get(source[0], dpi))
        coarse = sorted((dpi, path) for path, dpi in least.items() if dpi < _DPI - 0.5)
        notes = [
            f"{named(path)} has {int(dpi)} dpi in its maze, and may print blurred:"
            f" for {_DPI}, give one {ceil(10 * _DPI / dpi) / 10:g} times as wide"
            for dpi, path in coarse[:_MOST_NAMED]
        ]
        if rest := coarse[_MOST_NAMED:]:
            names = ", ".join(named(path.name) for _, path in rest)
            notes.append(f"Also under {_DPI} dpi: {names}")
        return notes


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
    if not 0 < len(paths) <= MOST_PICTURES:
        problem = f"the folder {named(folder)} has {len(paths)} pictures"
        raise HedgerowError(f"{problem}: put 1 to {MOST_PICTURES} PNG, JPEG or SVG files in it")
    return sorted(
        paths, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.name.lower())
    )


def _subject(pixels: tuple[float, float], path: Path) -> tuple[Stencil, float]:
    from .pictures import read_for_press

    return from_file("pictures", path, partial(read_for_press, pixels=pixels))


def _front(book: Book, content: bytes) -> FrontPicture:
    """It is cropped to the front, so of a panorama it is the short side that must have enough."""
    from .decoding import decoded, on_white
    from .pictures import data_uri

    shape = decoded(content, 1000).size
    zoom = max((side + 2 * BLEED / INCH) / one for side, one in zip(book.trim, shape, strict=True))
    longest = min(ceil(max(shape) * zoom * _FRONT_DPI), _LONGEST_FRONT)
    image = on_white(decoded(content, longest, is_art=True))
    return FrontPicture(data_uri(image, "jpeg"), *image.size)
