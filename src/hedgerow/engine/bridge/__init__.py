"""What the pages call. Arguments and answers are JSON values.

A page starts with little, so a function says what else it needs before it uses it. It is then a
generator, a `Call`: it yields a list of needs, the worker fetches those side by side, and the
function goes on. A need is

    `MODULES`    those that the page's first load left out. A function that lies in one has them all
    `HARFBUZZ`   for `text.SETTER`
    an asset     a font or a picture, by its name in `core.assets`

An asset that was not named still comes when it is read, but each then waits for the one before, and
a service worker may not be asked for it.

What only the page can do, such as reading a picture's pixels, a call yields as a question: a dict
whose ``ask`` names one of the page's `Engine.answers`. The yield gives the answer.

If a fetch or an answer fails, the yield raises OSError. Unless it is caught, the page is told.
"""

from __future__ import annotations

from ..core.assets import art_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeVar

    Answer = TypeVar("Answer")
    Call = Generator[list[str] | dict[str, object], Any, Answer]

MODULES, HARFBUZZ = "modules", "harfbuzz"


def art_of_shape(shape: str) -> list[str]:
    if not shape:
        return []
    from ..grids.outlines.catalogue import ENTRIES

    return [art_file(ENTRIES[shape].icon)] if shape in ENTRIES and ENTRIES[shape].icon else []
