"""What the book page calls. Arguments and answers are JSON values.

Each of its workers has one `OpenBook`. It asks that to `open_spec` and to `begin`, and then it may
ask for any page.
"""

from __future__ import annotations

from ..book.cover.fronts import pixels_needed
from ..book.cover.jacket import BareJacket, FrontPicture, Jacket
from ..book.cover.wrap import Wrap
from ..book.interior import Interior
from ..book.options import VERSION, key_named
from ..book.pagination import paginate
from ..book.reading import Mistake, current, plain_toml, read_spec, written
from ..book.sharing import in_turn
from ..book.spec import Book
from ..core.errors import Clash, HedgerowError, clash
from ..core.papers import INCH
from ..draw.sheet import pixel_size
from . import HARFBUZZ
from .packing import packed
from .text import measure, outlined_svg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..book.pages import Designer
    from . import Call

# The page puts the real one in its place. No title can hold this, since it has two spaces in a row.
FRONT_PICTURE = "data:image/jpeg;base64,FRONT  PICTURE"
_NEEDING_FILES = ("font", "pictures", "questions", "hero", "goal")


class OpenBook:
    """The book that the page has open."""

    _interior: Interior
    _design: Designer

    def toml(self, text: str) -> str:
        """A spec's file, as the page should parse it."""
        return plain_toml(text)

    def open_spec(self, spec: dict[str, Any], is_file: bool = False) -> dict[str, object]:
        """The ``spec`` as a file should have it, and how many ``mazes`` it has.

        The page keeps the swaps of mazes that a lower count has cut off. ``swaps`` has the rest.
        A file with such a swap is refused, as it is by the command.
        """
        top, chapters = current(
            read_spec(spec, lambda _, value: value, True), lambda _: [], in_turn
        )
        for key in _NEEDING_FILES:
            given = [values[key] for values in [top] + chapters if key in values]
            # Questions may also be given as rows.
            if any(key != "questions" or isinstance(one, str) for one in given):
                raise clash("files", f"{key} needs the command")
        book = Book(top, chapters)
        count = sum(paginate(book)[0])
        book.swaps = [number for number in book.swaps if number <= count or is_file]
        self._interior = Interior(book)
        tables = [written(values) for values in chapters]
        return {
            "spec": dict(written(top), chapter=tables) if tables else written(top),
            "version": VERSION,
            "swaps": book.swaps,
            "mazes": count,
        }

    def begin(self) -> dict[str, object]:
        """Choose the mazes. Each page has the numbers of its mazes, and none if it is of the key.

        ``front`` has the pixels that a picture for the cover needs.
        """
        interior, book = self._interior, self._interior.book
        self._design = design = interior.designer(measure)
        count = len(interior.pages)
        wrap = None if book.pack else Wrap(BareJacket(design))
        return {
            "pages": [
                [at + 1 for at in page.mazes] if page.role == "mazes" else []
                for page in interior.pages
            ],
            "about": book.properties(of_cover=False),
            "is_pack": bool(book.pack),
            "is_rtl": book.is_rtl,
            "trim": f"{book.trim[0]:g} \u00d7 {book.trim[1]:g}",
            "bleed": book.bleed,
            "is_counted": all(chapter.count for chapter in book.chapters),
            "stock": book.rules.stock(count),
            "spine": wrap.spine.width / INCH if wrap else 0,
            "front": pixels_needed(wrap.bled(wrap.front)) if wrap else [],
            "faults": sorted(book.rules.faults(count)) if wrap else [],
            "notes": sorted(book.rules.cautions(count, book.language)) if wrap else [],
        }

    def recipes(self, spec: dict[str, Any]) -> list[str]:
        """Of the mazes of any spec, which it opens."""
        self.open_spec(spec)
        return [entry.recipe().text for entry in self._interior.entries]

    def page_picture(self, number: int) -> dict[str, object]:
        return {"svgs": [outlined_svg(self._design.whole_page(number))]}

    def cover_notes(self, picture: list[int]) -> list[str]:
        """``picture`` has the pixels of an own picture for the front, if there is one."""
        jacket = BareJacket(self._design, _own(picture))
        Wrap(jacket).draw("cover")
        return sorted(jacket.notes)

    def cover(self, kind: str, picture: list[int], as_svg: bool) -> dict[str, object]:
        """``kind`` is as `Wrap.draw` takes it."""
        jacket = Jacket(self._design, _own(picture))
        drawing = Wrap(jacket).draw(kind)
        answer = {"svgs": [outlined_svg(drawing)]} if as_svg else packed([drawing])
        return dict(answer, pixels=pixel_size(drawing), about=jacket.book.properties(of_cover=True))

    def page_without_mazes(self, number: int) -> dict[str, object]:
        """For a PDF, as `packing.packed` gives it. The book's mazes follow from `maze`."""
        return packed([self._design.page(number)])

    def maze(self, at: int) -> dict[str, object]:
        """One maze and its answer, with the numbers of the ``pages`` that they are laid on."""
        design = self._design
        maze, answer, _ = design.paint(design.job(at))
        pages = [design.maze_frames[at][0], design.answer_frames[at][0]]
        return dict(packed([maze, answer]), pages=pages)


_book = OpenBook()


def ask(name: str, *values: object) -> Call[object]:
    """The answer of one of `OpenBook`'s methods.

    Or else a ``problem``, with its ``cause`` in English and perhaps the ``nearest`` that works.
    """
    yield [HARFBUZZ]
    try:
        return getattr(_book, name)(*values)
    except Mistake as error:
        if error.chapter:
            return _refusal("other", f"chapter {error.chapter}: {error}", {})
        return _refusal("value", str(error), {"field": key_named(error.key)})
    except Clash as error:
        return _refusal(error.key, str(error), error.nearest)
    except HedgerowError as error:
        return _refusal("other", str(error), {})


def _refusal(problem: str, cause: str, nearest: dict[str, str]) -> dict[str, object]:
    return {"problem": problem, "cause": cause, "nearest": nearest}


def _own(pixels: list[int]) -> FrontPicture | None:
    return FrontPicture(FRONT_PICTURE, *pixels) if pixels else None
