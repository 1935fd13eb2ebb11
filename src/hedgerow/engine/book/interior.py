"""Takes a book from its spec to the drawings of its pages."""

from __future__ import annotations

from .choosing import choose
from .frames import Frames
from .pages import Designer
from .pagination import paginate
from .painting import paint
from .slots import plan_slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..draw.drawing import Drawing
    from .choosing import Entry, Mapper
    from .spec import Book
    from .typesetting import Measure


class Interior:
    """The pages of a book. They are planned at once. Call `choose_mazes`, and then `drawings`."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self._counts, self.pages = paginate(book)
        self.frames = Frames(book, len(self.pages))
        self.entries: list[Entry] = []

    def choose_mazes(self, mapper: Mapper) -> None:
        slots = plan_slots(self.book, self._counts, self.frames)
        self.entries = choose(self.book.sheet, slots, mapper)

    def page_numbers(self, role: str) -> list[int]:
        """For each maze, the number of the page of "mazes" or of "answers" that it is on."""
        numbered = enumerate(self.pages, 1)
        return [number for number, page in numbered if page.role == role for _ in page.mazes]

    def drawings(self, measure: Measure, mapper: Mapper) -> Iterator[Drawing]:
        """Each page is given as soon as it is whole, and is not kept, so that memory stays low."""
        design = Designer(self.book, self.pages, self.entries, self.frames, measure)
        waiting = dict(enumerate(design.drawings(), 1))
        given = 0
        for at, parts in enumerate(mapper("Drawing", paint, design.paintings)):
            numbers = [view[0] for view in design.paintings[at].views]
            # Paintings come in the order of their first pages, so all earlier pages are whole.
            while given + 1 < numbers[0]:
                given += 1
                yield waiting.pop(given)
            for number, part in zip(numbers, parts):
                waiting[number].paths += part.paths
                waiting[number].labels += part.labels
        for number in sorted(waiting):
            yield waiting.pop(number)
