"""A book's files. The engine draws them, in fonts that are checked here."""

import csv
import io
from collections.abc import Collection
from itertools import islice

from ..engine.book.cover.jacket import FrontPicture, Jacket
from ..engine.book.cover.wrap import Wrap
from ..engine.book.interior import Interior
from ..engine.book.lettering import lacking_letter
from ..engine.book.pages import Designer
from ..engine.book.spec import Book
from ..engine.core.errors import HedgerowError, quote
from ..engine.draw.sheet import pixel_size
from .files import named
from .pictures.fonts import FAMILY, Fonts, described
from .pictures.pdf import to_pdf_in
from .pictures.svg import svg_text

_COLUMNS = "maze page answer_page recipe cells estimate corridor_mm hardness dots pair"


def book_files(
    interior: Interior, picture: FrontPicture | None, kinds: Collection[str]
) -> tuple[dict[str, bytes], list[str]]:
    """A file of each of these kinds, and notes on the cover. A "list" needs the "interior".

    The work comes in the order of its cost, so that a bad font or a text that does not fit the
    cover is refused soon.
    """
    book, files = interior.book, {}
    notes: list[str] = []
    fonts = _fonts_for(book)
    design = interior.designer(fonts.width)
    for kind in [kind for kind in kinds if kind not in ("interior", "list")]:
        jacket = Jacket(design, picture)
        drawing = Wrap(jacket).draw(kind)
        notes += jacket.notes.values()
        if kind == "front":
            from .pictures.png import paint

            files[kind] = paint(drawing, *pixel_size(drawing), fonts)
        else:
            files[kind] = to_pdf_in(fonts, [drawing], book.properties(of_cover=True))
    if "interior" in kinds:
        about = book.properties(of_cover=False)
        files["interior"] = to_pdf_in(fonts, interior.drawings(design), about)
    if "list" in kinds:
        files["list"] = _table(interior, design)
    return files, notes


def first_pages(interior: Interior, count: int) -> list[tuple[int, bytes]]:
    """So many pages of mazes, each with its number, as SVG. No later page is drawn."""
    design = interior.designer(_fonts_for(interior.book).width)
    pages = enumerate(zip(interior.pages, interior.drawings(design), strict=True), 1)
    wanted = islice(((at, one) for at, (page, one) in pages if page.role == "mazes"), count)
    return [(number, svg_text(one, interior.book.font).encode()) for number, one in wanted]


def _table(interior: Interior, design: Designer) -> bytes:
    table = csv.writer(text := io.StringIO())
    table.writerow(_COLUMNS.split())
    for at, (one, entry) in enumerate(zip(interior.measures, interior.entries, strict=True)):
        pages = [design.maze_frames[at][0], design.answer_frames[at][0]]
        figures = [one.cells, one.estimate, f"{one.corridor:.2f}", entry.hardness, entry.dots]
        table.writerow([at + 1, *pages, one.recipe, *figures, entry.pair and entry.pair.name])
    return text.getvalue().encode()


def _fonts_for(book: Book) -> Fonts:
    fonts = Fonts(book.font, is_all_own=True)
    fonts.check_licence()
    cluster, text = lacking_letter(book, fonts)
    if cluster:
        name = named(book.font) if book.font else FAMILY
        where = quote(text) if text else "the book's fixed text"
        problem = f"the font {name} lacks {described(cluster)}, in {where}"
        raise HedgerowError(f"{problem}: give --font a font that has it")
    return fonts
