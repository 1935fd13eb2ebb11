"""What the pages call. Arguments and answers are JSON values.

A page starts with little, so a function says what else it needs before it uses it. It is then a
generator, a `Call`: it yields a list of needs, the worker fetches those side by side, and the
function goes on. If a fetch fails, the function ends there and the page is told. A need is

    `MODULES`    those that the page's first load left out. A function that lies in one has them all
    `HARFBUZZ`   for `text.SETTER`
    an asset     a font or a picture, by its name in `core.assets`

An asset that was not named still comes when it is read, but each then waits for the one before, and
a service worker may not be asked for it.
"""

from __future__ import annotations

from ..core.assets import art_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Answer = TypeVar("Answer")
    Call = Generator[list[str], None, Answer]

MODULES, HARFBUZZ = "modules", "harfbuzz"


def art_of_shape(shape: str) -> list[str]:
    if not shape:
        return []
    from ..grids.outlines.catalogue import ENTRIES

    return [art_file(ENTRIES[shape].icon)] if shape in ENTRIES and ENTRIES[shape].icon else []
