"""Drawings as the pages of a vector PDF."""

import io
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import PageLayout, TextMode
from fpdf.output import OutputProducer, PDFPage

from ...engine.draw.drawing import SHARE_BEFORE, Drawing, Label
from ...engine.draw.drawing import Path as Outline
from .fonts import Font, Fonts, clusters, is_emoji, lacking
from .glyphs import Line
from .pdf_paths import at_pictures, backdrop, operators
from .runs import Run, runs
from .shaping import can_shape, check_shaping

# fpdf2 insists on a date. A fixed one lets the same input give the same bytes.
_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_UNITS = 1000  # To the em, in the outlines of letters.
_KERNED_FROM = 14  # In points. Shaping is slow, and smaller Latin text looks the same without it.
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
    """A PDF that grows page by page. If ``all_text`` is given, no label has other characters."""

    def __init__(self, title: str, fonts: Fonts, author: str = "", all_text: str = "") -> None:
        self._pdf = pdf = FPDF(unit="pt")
        self._fonts = fonts
        self._all_text = all_text
        self._names: dict[Font, str] = {}
        self._measures: dict[object, list[tuple[Run, float]]] = {}
        self._ends = ExitStack()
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
        if fonts.own and not all_text:  # A font that cannot be embedded is refused before any work.
            self._name_of(fonts.own)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ends.close()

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
        return sum(width for _, width in self._measured(label))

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

    def _measured(self, label: Label) -> list[tuple[Run, float]]:
        """The label's runs with their widths. A book measures the same few texts many times."""
        key = (label.text, label.size, label.face, label.bold, label.rtl)
        if key not in self._measures:
            self._measures[key] = self._runs(label)
        return self._measures[key]

    def _runs(self, label: Label) -> list[tuple[Run, float]]:
        """fpdf2 would misorder directions that nest."""
        measured = []
        choose = partial(self._fonts.choose, face=label.face, bold=label.bold)
        for run in runs(label.text, label.rtl, choose):
            if not self._can_shape:
                check_shaping(run.text)
                run = run._replace(text=run.text[:: -1 if run.rtl else 1])
            self._take_up(run, label, label.size)
            if self._is_painted(run):
                measured.append((run, Line([run]).width * label.size))
            else:
                measured.append((run, self._pdf.get_string_width(run.text)))
        return measured

    def _set(self, label: Label, x: float, y: float) -> None:
        pdf = self._pdf
        measured = self._measured(label)
        whole = sum(width for _, width in measured)
        zoom = label.room / whole if 0 < label.room < whole else 1
        size = label.size * zoom
        pdf.set_text_color(*bytes.fromhex(label.colour[1:]))
        with pdf.rotation(-label.angle, x, y) if label.angle else nullcontext():
            x -= whole * zoom * SHARE_BEFORE[label.align]
            for run, width in measured:
                self._take_up(run, label, size)
                # Only a cell shapes its text. Its baseline lies 0.3 of the size below its middle.
                pdf.set_xy(x, y - 0.8 * size)
                is_painted = self._is_painted(run)
                pdf.text_mode = TextMode.INVISIBLE if is_painted else TextMode.FILL
                with self._read_as(run.text) if is_painted and not run.rtl else nullcontext():
                    pdf.cell(width * zoom, size, run.text)
                if is_painted:
                    data, place = Line([run]).data(0, _UNITS), (x, y, size / _UNITS)
                    pdf._out(operators([Outline("letters", data, place, fill=label.colour)], pdf.h))
                x += width * zoom

    @contextmanager
    def _read_as(self, text: str) -> Iterator[None]:
        """A syllable may have more glyphs than fpdf2 maps to letters, and would copy as junk."""
        self._pdf._out(f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC")
        yield
        self._pdf._out("EMC")

    def _is_painted(self, run: Run) -> bool:
        """fpdf2 parts an Arabic word at each vowel mark, so marks are outlines over unseen text."""
        return (
            self._can_shape and not is_emoji(run.text) and len(clusters(run.text)) < len(run.text)
        )

    def _take_up(self, run: Run, label: Label, size: float) -> None:
        """Make the run's font and direction the current ones."""
        if not run.font:
            raise lacking("label", self._fonts.first_missing(run.text), self._fonts.own)
        self._pdf.set_font(self._name_of(run.font), "", size)
        is_simple = (
            (label.face == "plain" or label.size < _KERNED_FROM)
            and run.text.isascii()
            and not run.rtl
        )
        direction = "rtl" if run.rtl else "ltr"
        self._pdf.set_text_shaping(self._can_shape and not is_simple, direction=direction)

    def _name_of(self, font: Font) -> str:
        """fpdf2 embeds every font that it has read, so each is read when it is first needed."""
        if font not in self._names:
            path = Path(font.path)
            if font.own:
                from .own_font import embeddable

                scratch = TemporaryDirectory(ignore_cleanup_errors=True)
                path = Path(self._ends.enter_context(scratch), "font.ttf")
                path.write_bytes(embeddable(font.path, font.own, self._all_text))
            self._names[font] = f"font{len(self._names)}"
            self._pdf.add_font(self._names[font], "", path)
        return self._names[font]


def to_pdf(pages: Sequence[Drawing], font: str = "") -> bytes:
    """``font`` is the user's file, if there is one."""
    text = "".join(label.text for page in pages for label in page.labels)
    with Pdf(pages[0].description, Fonts(font), all_text=text) as pdf:
        for page in pages:
            pdf.add(page)
        return pdf.finish()
