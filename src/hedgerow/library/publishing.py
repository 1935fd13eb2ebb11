"""Takes a book from its keys to its files, for the command and for the library."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.book.interior import Interior, in_turn
from ..engine.book.spec import Book
from ..engine.core.errors import HedgerowError
from ..output.files import AnyPath, check_targets, keeping_inputs, named, write_files
from .book_files import OwnFiles, check_outside
from .chance import short_number

if TYPE_CHECKING:
    from ..engine.book.choosing import Mapper

_ENDINGS = {"interior": ".pdf", "cover": ".pdf", "proof": ".pdf", "front": ".png", "list": ".csv"}
_OF_COVER = ("cover", "proof", "front")


class Edition:
    """A book whose keys, length and pictures have all been checked.

    It gets a sheet number if ``top`` has none. A new book that its printer would refuse is
    refused. A saved one is made all the same, with ``warnings``. Without a ``mapper`` no
    process is started, so a caller's script needs no guard for them.
    """

    def __init__(
        self,
        top: dict[str, object],
        chapters: list[dict[str, object]],
        spec: AnyPath | None,
        mapper: Mapper = in_turn,
        is_new: bool = False,
    ) -> None:
        self.book = book = Book({"sheet": short_number()} | top, chapters)
        self.interior = Interior(book, mapper)
        faults = [] if book.pack else list(book.rules.faults(len(self.interior.pages)).values())
        if faults and (is_new or "sheet" not in top):
            raise HedgerowError(faults[0])
        self.warnings = [f"Warning: {fault}. That may change its mazes" for fault in faults]
        with keeping_inputs(filter(None, (spec, book.font))) as self._inputs:
            self._files = OwnFiles(self.interior, mapper)

    def write(self, targets: Mapping[str, str]) -> list[str]:
        """Write a file of each kind that has a path, or none. Returns notes for the publisher."""
        from ..output.book import book_files

        for kind, path in targets.items():
            if Path(path).suffix.lower() != _ENDINGS[kind]:
                problem = f"{named(path)} must be a {_ENDINGS[kind]} file"
                raise HedgerowError(f"{problem}: change its ending")
            if kind in _OF_COVER:
                self.book.check_cover(kind)
        check_targets(list(targets.values()), self._inputs)
        if "front" in targets:
            check_outside(self.book, targets["front"])
        files, notes = book_files(self.interior, self._files.front, targets)
        if "interior" in targets:
            notes += self._files.notes()
        write_files([(targets[kind], [content]) for kind, content in files.items()], self._inputs)
        return list(dict.fromkeys(notes))
