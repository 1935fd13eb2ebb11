"""The library's book: a thin, checked face on the engine's."""

from __future__ import annotations

from .keywords import without_seed
from .maze import Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from os import PathLike

    from .publishing import Edition

_PAGES_SHOWN = 3


class Book:
    """A planned book, from `book`. Nothing is drawn until it is saved."""

    __module__ = "hedgerow"
    __slots__ = ("_edition", "_mazes")

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._mazes: tuple[Maze, ...] = ()

    @property
    def sheet(self) -> int:
        """With one release, the same keys and this number give the same book."""
        return self._edition.book.sheet

    @property
    def pages(self) -> int:
        return len(self._edition.interior.pages)

    @property
    def mazes(self) -> tuple[Maze, ...]:
        """In the order in which the book prints them."""
        from ..engine.maze.making import build

        if not self._mazes:
            entries = self._edition.interior.entries
            self._mazes = tuple(Maze(build(entry.recipe())) for entry in entries)
        return self._mazes

    def save(self, path: str | PathLike[str], *, cover: str | PathLike[str] | None = None) -> None:
        """Write the interior as a PDF, and the cover too if a path is given: both, or neither."""
        self._write({"interior": path, "cover": cover})

    def save_cover(self, path: str | PathLike[str], *, proof: bool = False) -> None:
        """Write the cover as a PDF, with guides if it is a ``proof``, or its front as a PNG."""
        from ..engine.core.options import Flag

        is_png = str(path).lower().endswith(".png")
        self._write(
            {"proof" if Flag("proof").read(proof) else "front" if is_png else "cover": path}
        )

    def save_spec(self, path: str | PathLike[str]) -> None:
        """Write a spec that lists each maze, and so gives this book in any later release."""
        self._write({"spec": path})

    def _write(self, paths: Mapping[str, str | PathLike[str] | None]) -> None:
        import warnings

        from ..output.files import at_home

        targets = {kind: at_home(path) for kind, path in paths.items() if path is not None}
        for note in [*self._edition.warnings, *self._edition.write(targets)]:
            warnings.warn(note, stacklevel=3)

    def _repr_html_(self) -> str:
        """A notebook shows the first pages of mazes."""
        from base64 import b64encode
        from html import escape

        from ..output.book import first_pages

        pictures = [
            f'<img alt="Page {number}" style="width: 16em; margin: 0.3em; display: inline-block; '
            f'border: 1px solid #999" src="data:image/svg+xml;base64,{b64encode(svg).decode()}"/>'
            for number, svg in first_pages(self._edition.interior, _PAGES_SHOWN)
        ]
        return f"<div>{''.join(pictures)}<p>{escape(repr(self))}</p></div>"

    def __repr__(self) -> str:
        return f"<hedgerow.Book of {self.pages} pages, sheet number {self.sheet}>"


@without_seed
def book(
    spec: str | PathLike[str] | None = None,
    *,
    chapters: Sequence[Mapping[str, object]] | None = None,
    **keys: object,
) -> Book:
    """A book of mazes. The keys are those of a spec, and take the place of those in its file.

    ``chapters`` has the keys of each chapter. docs/books.md describes them all.
    """
    from .book_spec import read_keywords
    from .publishing import Edition

    top, own = read_keywords(spec, keys, chapters)
    return Book(Edition(top, own, spec))
