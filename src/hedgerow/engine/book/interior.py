"""Takes a book from its spec to the drawings of its pages."""

from __future__ import annotations

from ..core.errors import HedgerowError
from .choosing import choose
from .frames import Frames
from .pack import PackDesigner
from .pages import Designer
from .pagination import paginate
from .requested import plan_requested
from .slots import plan_slots
from .themed.plan import plan_themed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from ..draw.drawing import Drawing
    from .choosing import Job, Mapper, Result
    from .entries import Entry, Measures
    from .spec import Book
    from .typesetting import Measure


def in_turn(stage: str, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """The mapper of a host that has one process."""
    return map(work, jobs)


class Interior:
    """The pages of a book. They are planned at once, and its mazes when they are first needed."""

    def __init__(self, book: Book, mapper: Mapper = in_turn) -> None:
        self.book = book
        self._mapper = mapper
        self._counts, self.pages = paginate(book)
        self.frames = Frames(book, len(self.pages))
        self._entries: list[Entry] = []
        self.measures: list[Measures] = []  # Of each maze, once the pages have been drawn.
        if max([0] + book.swaps) > sum(self._counts):
            problem = f"swaps names maze {max(book.swaps)}, and the book has {sum(self._counts)}"
            raise HedgerowError(f"{problem}: remove it")

    @property
    def entries(self) -> list[Entry]:
        self._entries = self._entries or self._choose_mazes()
        return self._entries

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

    def _choose_mazes(self) -> list[Entry]:
        """A chapter that is neither themed nor requested needs a search, which the mapper does."""
        book, counts = self.book, self._counts
        frames = Frames(book, len(self.pages), True)
        planned = plan_requested(book, counts, frames)
        planned.update({at: list(one) for at, one in plan_themed(book, counts, frames).items()})
        chapters = [at for at, count in enumerate(counts) for _ in range(count)]
        swaps = [book.swaps.count(n) for n, at in enumerate(chapters, 1) if at not in planned]
        chosen = []
        if swaps:
            chosen = choose(book.sheet, plan_slots(book, counts, frames), self._mapper, swaps)
        return [planned[at].pop(0) if at in planned else chosen.pop(0) for at in chapters]
