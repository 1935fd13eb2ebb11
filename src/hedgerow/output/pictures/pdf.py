"""Drawings as the pages of a vector PDF."""

import io
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime
from itertools import groupby

from fpdf import FPDF, ViewerPreferences
from fpdf.bidi import BidiParagraph
from fpdf.enums import PageLayout, TextDirection
from fpdf.output import OutputProducer, PDFPage

from ...engine.draw.drawing import SHARE_BEFORE, Drawing, Label
from .fonts import font_path
from .pdf_paths import at_pictures, backdrop, operators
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


class _Ungrouped(OutputProducer):
    """fpdf2 makes each page a transparency group in RGB, which a printer's checker may refuse."""

    def _add_pages(self, _slice: slice = slice(0, None)) -> list[PDFPage]:
        pages = super()._add_pages(_slice)
        for page in pages:
            page.group = None
        return pages


class Pdf:
    """A PDF that grows page by page. ``fonts`` are the files of the regular and the bold face."""

    def __init__(
        self, title: str, fonts: Sequence[str] = (), author: str = "", spare: str = ""
    ) -> None:
        self._pdf = pdf = FPDF(unit="pt")
        self._fonts = fonts or [font_path(), font_path(bold=True)]
        self._can_shape = can_shape()
        pdf.set_creation_date(_DATE)
        pdf.set_creator(_CREATOR)
        pdf.set_title(title)
        if author:
            pdf.set_author(author)
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # Or {nb} in a title would turn into the page count.
        pdf.c_margin = 0
        pdf.set_line_width(1)  # Every page states it, and a printer's checker may read it.
        pdf.add_font(_FACE, "", self._fonts[0])
        self._has_bold = False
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

    def add(self, page: Drawing) -> None:
        self._pdf.add_page(format=page.untrimmed)
        if page.bleed:
            self._mark_bleed(page)
        self._write("\n".join(["q", backdrop(page), operators(page.paths, page.height), "Q"]))
        for label in page.labels:
            self._set(label, label.x + page.bleed, label.y + page.bleed)

    def width(self, label: Label) -> float:
        return sum(width for _, _, width in self._measured(label))

    def finish(self) -> bytes:
        return bytes(self._pdf.output(output_producer_class=_Ungrouped))

    def _mark_bleed(self, page: Drawing) -> None:
        """fpdf2 has no call for these boxes, but it writes out every attribute of a page."""
        width, height = page.untrimmed
        boxes = {
            name: f"[{inset:.2f} {inset:.2f} {width - inset:.2f} {height - inset:.2f}]"
            for name, inset in (("bleed_box", 0), ("trim_box", page.bleed))
        }
        vars(self._pdf.pages[self._pdf.page]).update(boxes)

    def _write(self, steps: str) -> None:
        pdf = self._pdf
        for stretch, picture in at_pictures(steps):
            # fpdf2's public path API makes objects for each point, and is far too slow for a maze.
            pdf._out(stretch)
            if picture:
                pdf.image(io.BytesIO(picture), x=0, y=pdf.h - 1, w=1, h=1)

    def _measured(self, label: Label) -> list[tuple[str, bool, float]]:
        style = "B" if label.bold and len(self._fonts) > 1 else ""
        if style and not self._has_bold:  # fpdf2 embeds a font that it has read, used or not.
            self._pdf.add_font(_FACE, style, self._fonts[1])
            self._has_bold = True
        self._pdf.set_font(_FACE, style, label.size)
        runs = []
        for text, rtl in _runs(label):
            if not self._can_shape:
                check_shaping(text)
                text = unicodedata.normalize("NFC", text)[:: -1 if rtl else 1]
            self._shape(text, rtl)
            runs.append((text, rtl, self._pdf.get_string_width(text)))
        return runs

    def _set(self, label: Label, x: float, y: float) -> None:
        pdf = self._pdf
        runs = self._measured(label)
        pdf.set_text_color(*bytes.fromhex(label.colour[1:]))
        with pdf.rotation(-label.angle, x, y) if label.angle else nullcontext():
            x -= sum(run[2] for run in runs) * SHARE_BEFORE[label.align]
            for text, rtl, width in runs:
                self._shape(text, rtl)
                # Only a cell shapes its text. Its baseline lies 0.3 of the size below its middle.
                pdf.set_xy(x, y - 0.8 * label.size)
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
