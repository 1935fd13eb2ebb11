"""The fixed texts of a book, with one module for each language."""

from __future__ import annotations

from .. import Language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class BookLanguage(Language):
    """It has a sheet's words too. ``basic`` names those of its own that any book may print."""

    def __init__(self, locale: str) -> None:
        super().__init__(locale)
        module = __import__(__name__ + "." + self.tag, None, None, ["WORDS"])
        own = dict(module.WORDS, **module.MORE_WORDS)
        self.basic = ["book." + key for key in module.WORDS]
        self.words = dict(self.words, **{"book." + key: text for key, text in own.items()})
        self.plural: Callable[[int], str] = module.plural
