"""A book's files. The engine draws them, in fonts that are checked here."""

import csv
import io
from collections.abc import Collection

from ..engine.book.cover.jacket import FrontPicture, Jacket
from ..engine.book.cover.wrap import Wrap
from ..engine.book.interior import Interior
from ..engine.book.pages import Designer
from ..engine.book.spec import Book
from ..engine.core.errors import HedgerowError, quote
from ..engine.draw.sheet import pixel_size
from ..engine.draw.task.instruction import own_texts
from ..engine.maze.options import Options
from ..engine.text.characters import clusters
from ..engine.text.fonts import EMOJI_FONT
from .files import named
from .pictures.fonts import FAMILY, Fonts, described, ours
from .pictures.pdf import to_pdf_in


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


def _table(interior: Interior, design: Designer) -> bytes:
    table = csv.writer(text := io.StringIO())
    table.writerow(["maze", "page", "answer_page", "recipe", "cells", "estimate", "corridor_mm"])
    for at, one in enumerate(interior.measures):
        pages = [design.maze_frames[at][0], design.answer_frames[at][0]]
        table.writerow([at + 1, *pages, one.recipe, one.cells, one.estimate, f"{one.corridor:.2f}"])
    return text.getvalue().encode()


def _fonts_for(book: Book) -> Fonts:
    """The user's font sets the whole book. Ours add only emoji, and the fixed text's signs."""
    fonts = Fonts(book.font, is_all_own=True)
    fonts.check_licence()
    own = [book.title, book.subtitle, book.author, *book.copyright.splitlines()]
    own += book.blurb.splitlines()
    own += [text for chapter in book.chapters for text in (chapter.title, *chapter.own_lines)]
    for chapter in book.chapters:
        option = Options.task if chapter.task else Options.questions
        if given := getattr(chapter, option.key):
            own += [text for _, text in own_texts(option.read(given))]
    language = book.words
    fixed = "".join(language.say(key, 1, 2) for key in [*language.basic, "sheet", "level"])
    texts = [(text, f"in {quote(text)}") for text in own]
    for text, where in [*texts, ("".join(filter(str.isalpha, fixed)), "in the book's fixed text")]:
        for cluster in clusters(fonts.composed(text)):
            if not _can_set(fonts, cluster):
                name = named(book.font) if book.font else FAMILY
                problem = f"the font {name} lacks {described(cluster)}, {where}"
                raise HedgerowError(f"{problem}: give --font a font that has it")
    return fonts


def _can_set(fonts: Fonts, cluster: str) -> bool:
    if fonts.own and not fonts.own.has(cluster):
        # The emoji font has digits too, but only to put them on keys.
        return not cluster.isascii() and ours(EMOJI_FONT).has(cluster)
    return fonts.choose(cluster) is not None
