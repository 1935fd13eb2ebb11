"""What the book page calls. Arguments and answers are JSON values.

Each of its workers has one `OpenBook`. It asks that to `open_spec`, perhaps to `plan` in turns, and
to `begin`. Then it may ask for any page. Before the plan, other workers may `choose` the new mazes.
"""

from __future__ import annotations

from ..book.cover.fronts import pixels_needed
from ..book.cover.jacket import BareJacket, FrontPicture, Jacket
from ..book.cover.wrap import Wrap
from ..book.interior import Interior
from ..book.options import VERSION, key_named
from ..book.planning.planner import Known
from ..book.reading import Mistake, current, plain_toml, read_spec, written
from ..book.sharing import in_turn
from ..book.spec import Book
from ..core.assets import art_file
from ..core.errors import Clash, HedgerowError
from ..core.papers import INCH
from ..draw.sheet import pixel_size
from . import HARFBUZZ
from .book_choosing import Choosing
from .book_files import OwnFiles, mark
from .book_mazes import EarlyJacket, art_of_mazes, art_to_plan, count_of, maze_of_link, sample_page
from .packing import packed
from .text import measure, outlined_svg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..book.pages import Designer
    from ..book.reading import Spec
    from . import Call

    Table = dict[str, Any]  # A spec as a file has it.

_DPI = 300


class OpenBook:
    """The book that the page has open. ``files`` is always as `OwnFiles.give` takes it."""

    _spec: Spec
    _interior: Interior
    _steps: Iterator[None]
    _design: Designer

    def __init__(self) -> None:
        self._files = OwnFiles()
        self._known = Known()
        self._choosing = Choosing(self._known)
        self._done = 0

    def toml(self, text: str) -> str:
        """A spec's file, as the page should parse it."""
        return plain_toml(text)

    def read_file(self, table: Table, sheet: int) -> Table:
        """A file's spec as the page holds it, with this ``sheet`` number if it has none.

        One that makes no book is refused. It keeps its version, since its files may be yet to come.
        """
        top, chapters = _read(table)
        top = dict({"sheet": sheet}, **top)
        if top.get("version", VERSION) == VERSION:
            Interior(Book(top, chapters))
        return _table((top, chapters))

    def read(self, table: Table, files: Table) -> Call[Table]:
        """Any spec in today's version, with its values spelt as the page's controls have them."""
        pictures = yield from self._files.pictures(files)
        return _table(current(_read(table), pictures.__getitem__, in_turn))

    def open_spec(self, table: Table, files: Table) -> Call[None]:
        """``table`` is of today's version."""
        self._spec = _read(table)
        book = Book(*self._spec)
        self._interior = Interior(book, self._choosing.mapper, self._known)
        self._choosing.chosen = []
        self._steps, self._done = self._interior.planning(), 0
        yield from self._files.give(book, files)
        yield art_to_plan(book)

    def count_new(self) -> int:
        """Of the mazes that it may be asked to `choose`."""
        return self._choosing.start(self._interior.planner().new_slots())

    def choose(self, at: int) -> dict[str, object]:
        return self._choosing.choose(at)

    def take_chosen(self, facts: list[list[Any]]) -> None:
        """Those of each new maze, from other engines."""
        self._choosing.chosen = facts
        self.plan(len(facts))

    def plan(self, mazes: int) -> dict[str, object]:
        """Go on by about so many mazes."""
        is_over = len(list(zip(range(mazes), self._steps))) < mazes
        self._done += mazes
        total = count_of(self._interior)
        return {"done": min(self._done, total), "total": total, "is_over": is_over}

    def early_front(self) -> Call[dict[str, object]]:
        """The cover's front while the mazes are being planned, if it shows none of them."""
        book = self._interior.book
        if book.pack or book.cover_picture or book.layout not in ("", "scene"):
            return {"svgs": []}
        jacket = EarlyJacket(self._interior)
        yield [art_file(name) for name in jacket.art_names()]
        return {"svgs": [outlined_svg(Wrap(jacket).draw("front"))]}

    def early_page(self) -> Call[dict[str, object]]:
        """To show beside that front, for a book that lists no mazes."""
        return {"svgs": [outlined_svg((yield from sample_page(self._interior.book)))]}

    def listed(self) -> dict[str, object]:
        """The ``saved`` spec, and the numbers of the mazes that did not fit."""
        return {"saved": _table(self._interior.saved()), "replaced": self._interior.replaced}

    def known(self) -> dict[str, int]:
        """What another engine can `learn`, so that it need not measure the mazes again."""
        top, chapters = self._interior.saved()
        texts = [one["recipe"] for values in chapters or [top] for one in values["mazes"]]
        return {text: self._known.hardness[text] for text in texts}

    def learn(self, known: dict[str, int]) -> None:
        self._known.hardness.update(known)

    def reword(self, words: Table, files: Table) -> Call[None]:
        """Change values that no maze depends on."""
        top = {key: value for key, value in self._spec[0].items() if key not in words}
        book = Book(dict(top, **_read(words)[0]), self._spec[1])
        yield from self._files.give(book, files)
        self._files.check_letters(book)
        self._interior.book = book

    def begin(self) -> dict[str, object]:
        """Each of the ``pages`` has the numbers of its mazes, and none if it is of the key.

        ``front`` has the pixels that a picture for the cover needs, and ``largest`` those of any
        other. ``scenes`` has the name and the line of each pair that the cover may show.
        """
        interior, book = self._interior, self._interior.book
        self._design = design = interior.designer(measure)
        count, box = len(interior.pages), interior.frames.within_margins(1)
        wrap = None if book.pack else Wrap(BareJacket(design))
        return {
            "mazes": len(interior.entries),
            "pages": [
                [at + 1 for at in page.mazes] if page.role == "mazes" else []
                for page in interior.pages
            ],
            "about": book.properties(of_cover=False),
            "is_pack": bool(book.pack),
            "is_rtl": book.is_rtl,
            "trim": f"{book.trim[0]:g} \u00d7 {book.trim[1]:g}",
            "bleed": book.bleed,
            "titles": [chapter.title for chapter in book.chapters],
            "lines": [entry.line for entry in interior.entries],
            "scenes": [[pair.name, pair.line(book.words)] for pair in book.theme.cast],
            "stock": book.rules.stock(count),
            "spine": wrap.spine.width / INCH if wrap else 0,
            "front": pixels_needed(wrap.bled(wrap.front)) if wrap else [],
            "largest": [side * _DPI / INCH for side in (box.width, box.height)],
            "faults": sorted(book.rules.faults(count)) if wrap else [],
            "notes": sorted(book.rules.cautions(count, book.language)) if wrap else [],
        }

    def maze_of_link(self, text: str, looks: dict[str, str], after: int) -> dict[str, object]:
        return maze_of_link(text, looks, self._interior.entries[after - 1])

    def page_picture(self, number: int) -> Call[dict[str, object]]:
        page = self._interior.pages[number - 1]
        if page.role in ("mazes", "answers"):
            yield art_of_mazes([self._interior.entries[at] for at in page.mazes])
        return {"svgs": [outlined_svg(self._design.whole_page(number))]}

    def cover_notes(self, pixels: list[int]) -> list[str]:
        """``pixels`` are those of an own picture for the front, if there is one."""
        jacket = BareJacket(self._design, FrontPicture("", *pixels) if pixels else None)
        Wrap(jacket).draw("cover")
        return sorted(jacket.notes)

    def cover(self, kind: str, picture: list[Any], as_svg: bool) -> Call[dict[str, object]]:
        """``kind`` is as `Wrap.draw` takes it. Any own ``picture`` is its id and its pixels."""
        own = FrontPicture(mark(picture[0], "colour"), *picture[1:]) if picture else None
        jacket = Jacket(self._design, own)
        yield [art_file(name) for name in jacket.art_names()]
        drawing = Wrap(jacket).draw(kind)
        answer = {"svgs": [outlined_svg(drawing)]} if as_svg else packed([drawing])
        return dict(answer, pixels=pixel_size(drawing), about=jacket.book.properties(of_cover=True))

    def page_without_mazes(self, number: int) -> dict[str, object]:
        """For a PDF, as `packing.packed` gives it. The book's mazes follow from `maze`."""
        return packed([self._design.page(number)])

    def maze(self, at: int) -> Call[dict[str, object]]:
        """One maze and its answer, with the numbers of the ``pages`` that they are laid on.

        If it shows an own ``picture``, that has its id and how many inches wide it is printed.
        """
        design, entry = self._design, self._interior.entries[at]
        yield art_of_mazes([entry])
        maze, answer, measures = design.paint(design.job(at))
        pages = [design.maze_frames[at][0], design.answer_frames[at][0]]
        file = self._files.ids.get(entry.stencil)
        picture = [file, measures.picture / INCH] if file and measures.picture else None
        return dict(packed([maze, answer]), pages=pages, picture=picture)


_book = OpenBook()


def ask(name: str, *values: object) -> Call[object]:
    """The answer of one of `OpenBook`'s methods.

    Or else a ``problem``, with its ``cause`` in English and perhaps the ``nearest`` that works.
    """
    yield [HARFBUZZ]
    try:
        answer = getattr(_book, name)(*values)
        return (yield from answer) if hasattr(answer, "send") else answer
    except Mistake as error:
        field = {"field": key_named(error.key), "chapter": str(error.chapter or "")}
        prefix = f"chapter {error.chapter}: " if error.chapter else ""
        return _refusal("value", prefix + str(error), field)
    except Clash as error:
        return _refusal(error.key, str(error), error.nearest)
    except HedgerowError as error:
        return _refusal("other", str(error), {})


def _refusal(problem: str, cause: str, nearest: dict[str, str]) -> dict[str, object]:
    return {"problem": problem, "cause": cause, "nearest": nearest}


def _read(table: Table) -> Spec:
    return read_spec(table, lambda _, value: value, True)


def _table(spec: Spec) -> Table:
    top = dict(spec[0])
    table = {"version": top.pop("version", VERSION)}
    table.update(written(top))
    return dict(table, chapter=[written(values) for values in spec[1]]) if spec[1] else table
