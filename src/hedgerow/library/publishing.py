"""Takes a book from its keys to its files, for the command and for the library."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..engine.book.interior import Interior
from ..engine.book.reading import current
from ..engine.book.sharing import in_turn
from ..engine.book.spec import Book
from ..engine.core.errors import HedgerowError
from ..output.files import AnyPath, check_targets, keeping_inputs, named, write_files
from .book_files import OwnFiles, OwnPictures, check_outside
from .book_spec import spec_text
from .chance import short_number

if TYPE_CHECKING:
    from ..engine.book.sharing import Mapper

_ENDINGS = {"interior": ".pdf", "cover": ".pdf", "proof": ".pdf", "front": ".png", "list": ".csv"}
_ENDINGS["spec"] = ".toml"
_OF_COVER = ("cover", "proof", "front")


class Edition:
    """A book whose keys, length and pictures have all been checked.

    It gets a sheet number if ``top`` has none. A new book that its printer would refuse is
    refused. A saved one is made all the same, with ``warnings``. Without a ``mapper`` no
    process is started, so a caller's script needs no guard for them.
    """

    def __init__(
        self,
        top: dict[str, Any],
        chapters: list[dict[str, object]],
        spec: AnyPath | None,
        mapper: Mapper = in_turn,
        is_new: bool = False,
    ) -> None:
        with keeping_inputs(filter(None, (spec, top.get("font")))) as self._inputs:
            pictures = OwnPictures(top, chapters, mapper)
            values, chapters = current((top, chapters), pictures.of, mapper)
            self.book = book = Book({"sheet": short_number()} | values, chapters)
            self.interior = Interior(book, mapper)
            self._files = OwnFiles(self.interior, pictures)
        faults = [] if book.pack else list(book.rules.faults(len(self.interior.pages)).values())
        if faults and (is_new or "sheet" not in top):
            raise HedgerowError(faults[0])
        self.warnings = [f"Warning: {fault}" for fault in faults]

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
        drawn = [kind for kind in targets if kind != "spec"]
        files, notes = book_files(self.interior, self._files.front, drawn)
        if "spec" in targets:
            files["spec"] = spec_text(self.interior.saved(), targets["spec"]).encode()
        if numbers := ", ".join(map(str, self.interior.replaced)):
            notes.append(
                f"These mazes no longer fit the page, and smaller ones replace them: {numbers}"
            )
        if numbers := ", ".join(map(str, self.interior.left_out)):
            notes.append(f"The count is lower than the list, so these are left out: {numbers}")
        if "interior" in targets:
            notes += self._files.notes()
        write_files([(targets[kind], [content]) for kind, content in files.items()], self._inputs)
        return list(dict.fromkeys(notes))
