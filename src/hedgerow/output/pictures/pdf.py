"""Drawings as the pages of a vector PDF."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby

from fpdf import FPDF, ViewerPreferences
from fpdf.bidi import BidiParagraph
from fpdf.enums import PageLayout, TextDirection

from ...engine.draw.drawing import Drawing, Label
from .fonts import font_path
from .pdf_paths import colour, operators
from .shaping import can_shape, check_shaping

# fpdf2 insists on a date. A fixed one lets the same input give the same bytes.
_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_FACE = "text"
_CREATOR = "Hedgerow"
CREATOR_ENTRY = f"/Creator ({_CREATOR})".encode()


class _Direction(ViewerPreferences):
    """fpdf2 writes its own direction as a bare word, which is not valid PDF."""

    def __init__(self, rtl: bool) -> None:
        super().__init__()
        self._name = "/R2L" if rtl else "/L2R"

    def serialize(self, *_: object, **__: object) -> str:
        return f"<</Direction {self._name}>>"


class Pdf:
    """A PDF that grows page by page. ``fonts`` are the files of the regular and the bold face."""

    def __init__(
        self, title: str, fonts: Sequence[str] = (), author: str = "", spare: str = ""
    ) -> None:
        self._pdf = pdf = FPDF(unit="pt")
        self._fonts = fonts or [font_path()]
        self._can_shape = can_shape()
        pdf.set_creation_date(_DATE)
        pdf.set_creator(_CREATOR)
        pdf.set_title(title)
        if author:
            pdf.set_author(author)
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # Or {nb} in a title would turn into the page count.
        pdf.allow_images_transparency = False  # Or each page would be a transparency group.
        pdf.c_margin = 0
        pdf.set_line_width(1)  # Every page states it, and a printer's checker may read it.
        for style, file in zip(("", "B"), self._fonts, strict=False):
            pdf.add_font(_FACE, style, file)
        if spare:  # For what they lack.
            pdf.add_font("spare", "", spare)
            pdf.set_fallback_fonts(["spare"])

    @property
    def pages(self) -> int:
        return self._pdf.pages_count

    def bind(self, language: str, on_the_right: bool) -> None:
        """Have a reader show facing pages, as they lie in the book."""
        self._pdf.set_lang(language)
        self._pdf.page_layout = PageLayout.TWO_PAGE_RIGHT
        self._pdf.viewer_preferences = _Direction(on_the_right)

    def add(self, page: Drawing, art: Iterable[str] = ()) -> None:
        """``art`` has further paths, from `operators`."""
        self._pdf.add_page(format=(page.width, page.height))
        if page.background != "#ffffff":
            self._write(f"q {colour(page.background, 'rg')} 0 0 {page.width} {page.height} re f Q")
        if page.paths:
            self._write(operators(page.paths, page.height))
        for part in art:
            self._write(part)
        for label in page.labels:
            self._set(label)

    def width(self, label: Label) -> float:
        return sum(width for _, _, width in self._measured(label))

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _write(self, steps: str) -> None:
        # fpdf2's public path API makes objects for each point, and is far too slow for a maze.
        self._pdf._out(steps)

    def _measured(self, label: Label) -> list[tuple[str, bool, float]]:
        style = "B" if label.bold and len(self._fonts) > 1 else ""
        self._pdf.set_font(_FACE, style, label.size)
        runs = []
        for text, rtl in _runs(label):
            if not self._can_shape:
                check_shaping(text)
                text = unicodedata.normalize("NFC", text)[:: -1 if rtl else 1]
            self._shape(text, rtl)
            runs.append((text, rtl, self._pdf.get_string_width(text)))
        return runs

    def _set(self, label: Label) -> None:
        pdf = self._pdf
        runs = self._measured(label)
        pdf.set_text_color(*bytes.fromhex(label.colour[1:]))
        x = (
            label.x
            - sum(run[2] for run in runs) * {"left": 0, "centre": 0.5, "right": 1}[label.align]
        )
        for text, rtl, width in runs:
            self._shape(text, rtl)
            # Only a cell shapes its text. Its baseline lies 0.3 of the size below its middle.
            pdf.set_xy(x, label.y - 0.8 * label.size)
            pdf.cell(width, label.size, text)
            x += width

    def _shape(self, text: str, rtl: bool) -> None:
        is_shaped = self._can_shape and (rtl or not text.isascii())
        self._pdf.set_text_shaping(is_shaped, direction="rtl" if rtl else "ltr")


def to_pdf(pages: Sequence[Drawing]) -> bytes:
    pdf = Pdf(pages[0].description)
    for page in pages:
        pdf.add(page)
    return pdf.finish()


def _runs(label: Label) -> Iterator[tuple[str, bool]]:
    """Stretches of one direction, from left to right. fpdf2 misorders them when they nest."""
    if label.text.isascii() and not label.rtl:
        yield label.text, False
        return
    direction = TextDirection.RTL if label.rtl else TextDirection.LTR
    letters = BidiParagraph(label.text, base_direction=direction).get_reordered_characters()
    for level, run in groupby(letters, lambda letter: letter.embedding_level):
        in_order = sorted(run, key=lambda letter: letter.character_index)
        yield "".join(letter.character for letter in in_order), level % 2 == 1
