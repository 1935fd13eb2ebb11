"""Takes a book from its spec to the drawings of its pages."""

from __future__ import annotations

from ..core.errors import HedgerowError
from .entries import Entry
from .frames import Frames
from .lines import Lines
from .pack import PackDesigner
from .pages import Designer
from .pagination import paginate
from .planning.growth import dots_for
from .planning.planner import Known, Planner
from .sharing import in_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..draw.drawing import Drawing
    from .entries import Measures
    from .reading import Spec
    from .sharing import Mapper
    from .spec import Book
    from .typesetting import Measure
    from .values import Listed

_SPENT = ("swaps", "count", "lines", "mazes")


class Interior:
    """The pages of a book. They are planned at once, and its mazes when they are first needed.

    ``known`` gains the book's recipes, which are then not carved again.
    """

    def __init__(self, book: Book, mapper: Mapper = in_turn, known: Known | None = None) -> None:
        self.book = book
        self._mapper = mapper
        self._counts, self.pages = paginate(book)
        self.frames = Frames(book, len(self.pages))
        self._known = known or Known()
        self._planner: Planner | None = None
        self._is_planned = False
        self._entries: list[Entry] = []
        self.measures: list[Measures] = []  # Of each maze, once the pages have been drawn.
        if max([0] + book.swaps) > sum(self._counts):
            problem = f"swaps names maze {max(book.swaps)}, and the book has {sum(self._counts)}"
            raise HedgerowError(f"{problem}: remove it")

    @property
    def entries(self) -> list[Entry]:
        self._entries = self._entries or self._list_entries()
        return self._entries

    @property
    def replaced(self) -> list[int]:
        """The numbers of the listed mazes that no longer fitted, and so gave way to others."""
        return self._planned().replaced

    @property
    def left_out(self) -> list[int]:
        """The numbers that those listed mazes had, for which the count is too low."""
        return self._planned().left_out

    def planning(self) -> Iterator[None]:
        """For a host that shows progress. Each step takes about one maze."""
        if not self._is_planned:
            planner, self._planner = self.planner(), None  # One that fails is not used again.
            yield from planner.steps()
            self._planner, self._is_planned = planner, True

    def planner(self) -> Planner:
        self._planner = self._planner or Planner(
            self.book, self._counts, self.frames, self._mapper, self._known
        )
        return self._planner

    def saved(self) -> Spec:
        """The spec with every maze listed, and without the keys that the list has taken in."""
        book, tables = self.book, []
        for own, mazes in zip(book.tables, self._lists()):
            tables.append(dict({key: own[key] for key in own if key not in _SPENT}, mazes=mazes))
        top = {key: value for key, value in book.top.items() if key not in _SPENT}
        top["fitted"] = book.page
        return (
            (dict(top, **tables[0]), [])
            if list(tables[0]) == ["mazes"] and len(tables) == 1
            else (top, tables)
        )

    def designer(self, measure: Measure) -> Designer:
        kind = PackDesigner if self.book.pack else Designer
        return kind(self.book, self.pages, self.entries, self.frames, measure)

    def drawings(self, design: Designer) -> Iterator[Drawing]:
        """Each page is given as soon as it is whole, and is not kept, so that memory stays low."""
        jobs = [design.job(at) for at in range(len(self.entries))]
        painted = self._mapper("Drawing", design.paint, jobs)
        answers, self.measures = {}, []
        for number, page in enumerate(self.pages, 1):
            drawing = design.page(number)
            for at in page.mazes:
                if page.role == "mazes":
                    maze, answers[at], measures = next(painted)
                    self.measures.append(measures)
                    drawing.add(maze)
                elif page.role == "answers":
                    drawing.add(answers.pop(at))
            yield drawing

    def _planned(self) -> Planner:
        for _ in self.planning():
            pass
        return self.planner()

    def _lists(self) -> list[list[Listed]]:
        mazes, counts = self._planned().mazes, self._counts
        return [mazes[sum(counts[:at]) : sum(counts[: at + 1])] for at in range(len(counts))]

    def _list_entries(self) -> list[Entry]:
        book, lines = self.book, Lines(self.book)
        listed = [
            (chapter, one) for chapter, own in zip(book.chapters, self._lists()) for one in own
        ]
        hardnesses = [self._known.hardness[one["recipe"]] for _, one in listed]
        ratings = zip(hardnesses, dots_for(hardnesses))
        return [
            Entry(book, chapter, one, rating, lines, self._known.carved.get(one["recipe"]))
            for (chapter, one), rating in zip(listed, ratings)
        ]
