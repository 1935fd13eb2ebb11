"""The sentence above each of a book's mazes."""

from __future__ import annotations

from ..draw.task.instruction import wordings
from ..language.lines import sentences_in
from .inks import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.theme import Pair
    from ..maze.recipe import Recipe
    from .spec import Book, Chapter


class Lines:
    """Ask it in page order for each maze that has no line of the publisher's.

    A page gets a sentence about its own pair while there is a new one, and then one that suits any
    maze. There are enough of those for 60 pages. Its sheet number picks among the new ones, so a
    page that is moved mostly keeps its sentence.
    """

    def __init__(self, book: Book) -> None:
        self._book = book
        self._read: dict[str, dict[str, list[str]]] = {}
        self._uses: dict[str, int] = {}

    def next(self, chapter: Chapter, recipe: Recipe, pair: Pair | None) -> str:
        book = self._book
        if not chapter.is_illustrated:
            plain = pair.line(book.words) if pair else ""
            return book.say("book.hidden.plain") if recipe.hidden else plain
        if recipe.hidden:
            return self._pick(recipe, self._sentences("general", "hidden"))
        if told := self._instruction(chapter, recipe, pair):
            return told
        own = [pair.line(book.words) + "."] + self._sentences(pair.theme, pair.name) if pair else []
        general = self._sentences("general", "any")
        is_spent = all(line in self._uses for line in own)
        has_spare = any(line not in self._uses for line in general)
        return self._pick(recipe, general if not own or (is_spent and has_spare) else own)

    def _instruction(self, chapter: Chapter, recipe: Recipe, pair: Pair | None) -> str:
        """What to collect or to avoid, in a wording that is new, until there is none left.

        A workbook has its instruction under every page's sentence instead.
        """
        if self._book.subject or not (recipe.task and recipe.task.things):
            return ""
        things = Painter(self._book, chapter, pair).things(recipe)
        lines = wordings(recipe, self._book.words, things)
        count = self._uses.get(recipe.task.kind, 0)
        self._uses[recipe.task.kind] = count + 1
        # The first is the longest, so it comes last.
        return lines[(count + 1) % len(lines)] if count < len(lines) else ""

    def _sentences(self, module: str, name: str) -> list[str]:
        words = self._book.words
        if module not in self._read:
            self._read[module] = sentences_in(module, words.tag)
        return self._read[module].get(name, [])

    def _pick(self, recipe: Recipe, lines: list[str]) -> str:
        fewest = min([self._uses.get(line, 0) for line in lines])
        rarest = [line for line in lines if self._uses.get(line, 0) == fewest]
        line = rarest[recipe.sheet % len(rarest)]
        self._uses[line] = fewest + 1
        return self._book.words.spelt(line)
