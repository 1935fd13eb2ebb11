"""Takes a book from its spec to the drawings of its pages."""

from __future__ import annotations

from ..core.errors import HedgerowError
from .choosing import choose
from .frames import Frames
from .pages import Designer
from .pagination import paginate
from .painting import Painting, paint
from .slots import plan_slots
from .themed.pages import ThemedDesigner
from .themed.plan import plan_themed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..draw.drawing import Drawing
    from .choosing import Mapper
    from .entries import Entry
    from .spec import Book
    from .typesetting import Measure


class Interior:
    """The pages of a book. They are planned at once. Call `choose_mazes`, and then `drawings`."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self._counts, self.pages = paginate(book)
        self.frames = Frames(book, len(self.pages))
        self.entries: list[Entry] = []
        if max([0] + book.swaps) > sum(self._counts):
            problem = f"swaps names maze {max(book.swaps)}, and the book has {sum(self._counts)}"
            raise HedgerowError(f"{problem}: remove it")

    def choose_mazes(self, mapper: Mapper) -> None:
        """Only the chapters with no theme need a search, which the mapper shares out."""
        if self.entries:
            return
        book, counts = self.book, self._counts
        frames = Frames(book, len(self.pages), True)
        themed = plan_themed(book, counts, frames)
        numbers = [
            sum(counts[:at]) + index + 1
            for at, count in enumerate(counts)
            for index in range(0 if at in themed else count)
        ]
        chosen = []
        if numbers:
            swaps = [book.swaps.count(number) for number in numbers]
            chosen = choose(book.sheet, plan_slots(book, counts, frames), mapper, swaps)
        for at, count in enumerate(counts):
            self.entries += themed[at] if at in themed else [chosen.pop(0) for _ in range(count)]

    def page_numbers(self, role: str) -> list[int]:
        """For each maze, the number of the page of "mazes" or of "answers" that it is on."""
        numbered = enumerate(self.pages, 1)
        return [number for number, page in numbered if page.role == role for _ in page.mazes]

    def designer(self, measure: Measure) -> Designer:
        kind = ThemedDesigner if self.book.look else Designer
        return kind(self.book, self.pages, self.entries, self.frames, measure)

    def drawings(self, measure: Measure, mapper: Mapper) -> Iterator[Drawing]:
        """Each page is given as soon as it is whole, and is not kept, so that memory stays low."""
        design = self.designer(measure)
        painted = mapper("Drawing", paint, [design.painting(at) for at in range(len(self.entries))])
        answers = {}
        for number, page in enumerate(self.pages, 1):
            drawing = design.page(number)
            for at in page.mazes:
                if page.role == "mazes":
                    (maze, answers[at]), self.entries[at].measures = next(painted)
                    drawing.add(maze)
                elif page.role == "answers":
                    drawing.add(answers.pop(at))
            yield drawing


def whole_page(design: Designer, number: int) -> Drawing:
    """One page with its mazes, without the rest of the book."""
    drawing, page = design.page(number), design.pages[number - 1]
    for at in page.mazes if page.role in ("mazes", "answers") else []:
        painting = design.painting(at)
        views = [view for view in painting.views if view[0] == number]
        drawing.add(paint(Painting(painting.entry, views))[0][0])
    return drawing
