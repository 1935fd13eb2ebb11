"""Gives a book the user's own font and pictures, as library/book_files.py does for the command.

The page keeps each file under an id, with what was found in it when it was chosen. The engine
never holds a picture's pixels: it leaves a mark, in whose place the page puts them.
"""

from __future__ import annotations

from ..book.lettering import lacking_letter
from ..core.errors import Clash, clash, quote
from ..draw.own import OwnPicture, light_greys
from ..grids.outlines.art import Art
from ..grids.outlines.silhouette import Silhouette
from .subjects import search, subject_of
from .text import SETTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..book.spec import Book
    from ..grids.outlines.stencil import Stencil
    from . import Call

# An id and an ink follow it. No title can hold this, since it has two spaces in a row.
MARK = "data:image/jpeg;base64,OWN  "


def mark(file: str, ink: str) -> str:
    return f"{MARK}{file}/{ink}"


def find_subject(width: int, height: int) -> Call[dict[str, object]]:
    """What the page keeps of a picture that is to be an outline, or a ``problem``."""
    try:
        return subject_of((yield from search(width, height)))
    except Clash as error:
        return {"problem": error.key}


def greys_for(counts: list[int]) -> list[int]:
    """What the page keeps of a hero or a goal."""
    return light_greys(counts)


class OwnFiles:
    """Each file is read once. ``ids`` has the id of each stencil."""

    def __init__(self) -> None:
        self._read: dict[str, Any] = {}
        self.ids: dict[object, str] = {}

    def give(self, book: Book, files: dict[str, Any]) -> Call[None]:
        """``files`` is as `Given` in web/book/own-files.js."""
        SETTER.use(files["font"])
        pictures = yield from self.pictures(files)
        for chapter in book.chapters:
            chapter.take_pictures(pictures[chapter.pictures] if chapter.pictures else [])
        book.own_pictures = dict(files["art"])
        for key, file in files["cutouts"].items():
            if file not in self._read:
                rows = yield {"ask": "rows", "id": file}
                self._read[file] = OwnPicture(mark(file, "colour"), mark(file, "grey"), rows)
            book.own_pictures[key] = self._read[file]

    def check_letters(self, book: Book) -> None:
        """Without an own font, the device's fonts set whatever ours lack."""
        letter, text = lacking_letter(book, SETTER) if SETTER.own else ("", "")
        if letter:
            problem = f"the font lacks {quote(letter)}"
            raise clash("letter" if text else "letters", problem, letter=letter, text=text)

    def pictures(self, files: dict[str, Any]) -> Call[dict[str, list[tuple[str, Stencil]]]]:
        """The name and the stencil of each, by their folders."""
        folders: dict[str, list[tuple[str, Stencil]]] = {}
        for folder, given in files["pictures"].items():
            folders[folder] = []
            for name, file in given:
                folders[folder].append((name, (yield from self._stencil(file))))
        return folders

    def _stencil(self, file: str) -> Call[Silhouette]:
        if file not in self._read:
            rows = yield {"ask": "rows", "id": file}
            art = Art((0, 0, len(rows[0]), len(rows)), (), mark(file, "colour"), mark(file, "grey"))
            self._read[file] = Silhouette(rows, "picture", art=art)
            self.ids[self._read[file]] = file
        stencil: Silhouette = self._read[file]
        return stencil
