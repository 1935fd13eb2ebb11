"""The sentence above each of a book's mazes."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.theme import Pair
    from ..maze.recipe import Recipe
    from .spec import Book, Chapter


class Lines:
    """Ask it for each maze in turn that has no line of the publisher's."""

    def __init__(self, book: Book) -> None:
        self._book = book

    def next(self, chapter: Chapter, recipe: Recipe, pair: Pair | None) -> str:
        if recipe.hidden:
            return self._book.say("book.hidden" if chapter.is_illustrated else "book.hidden.plain")
        if pair:
            return pair.line(self._book.words)
        return self._book.say("book.find") if chapter.is_illustrated else ""
