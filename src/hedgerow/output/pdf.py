"""Drawings as the pages of a vector PDF."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby

from fpdf import FPDF
from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection

from ..engine.drawing import Drawing, Label, Path
from .fonts import FAMILY, font_path

# fpdf2 insists on a date. A fixed one lets the same input give the same bytes.
_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_STEP = re.compile(r"([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": " m\n", "L": " l\n", "C": " c\n", "Z": "h\n"}


def to_pdf(pages: Sequence[Drawing]) -> bytes:
    pdf = FPDF(unit="pt")
    pdf.set_creation_date(_DATE)
    pdf.set_creator("Hedgerow")
    pdf.set_title(pages[0].description)
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # Or {nb} in a title would turn into the page count.
    pdf.c_margin = 0
    pdf.add_font(FAMILY, fname=font_path())
    for page in pages:
        pdf.add_page(format=(page.width, page.height))
        if page.background != "#ffffff":
            _write(pdf, f"q {_colour(page.background)} rg 0 0 {page.width} {page.height} re f Q")
        for path in page.paths:
            _write(pdf, _operators(path, page.height))
        for label in page.labels:
            _set_label(pdf, label)
    return bytes(pdf.output())


def _write(pdf: FPDF, operators: str) -> None:
    # fpdf2's public path API makes objects for each point, and is far too slow for a large maze.
    pdf._out(operators)


def _operators(path: Path, page_height: float) -> str:
    place = f"{path.scale:.6f} 0 0 {-path.scale:.6f} {path.x:.3f} {page_height - path.y:.3f} cm"
    paint = ""
    if path.stroke:
        paint += f"{_colour(path.stroke)} RG {path.width:.3f} w {int(not path.butt)} J 1 j "
    if path.fill:
        paint += f"{_colour(path.fill)} rg "
    steps = _STEP.sub(lambda step: step[2] + _OPERATORS[step[1]], path.data)
    verb = "B" if path.stroke and path.fill else "S" if path.stroke else "f"
    return f"q {place} {paint}\n{steps}{verb} Q"


def _colour(code: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(code[1:]))


def _set_label(pdf: FPDF, label: Label) -> None:
    pdf.set_font(FAMILY, size=label.size)
    pdf.set_text_color(label.colour)
    runs = list(_runs(label))
    widths = []
    for text, rtl in runs:
        _shape(pdf, text, rtl)
        widths.append(pdf.get_string_width(text))
    x = label.x - sum(widths) * {"left": 0, "centre": 0.5, "right": 1}[label.align]
    for (text, rtl), width in zip(runs, widths, strict=True):
        _shape(pdf, text, rtl)
        # Only a cell shapes its text. Its baseline lies 0.3 of the size below its middle.
        pdf.set_xy(x, label.y - 0.8 * label.size)
        pdf.cell(width, label.size, text)
        x += width


def _shape(pdf: FPDF, text: str, rtl: bool) -> None:
    pdf.set_text_shaping(rtl or not text.isascii(), direction="rtl" if rtl else "ltr")


def _runs(label: Label) -> Iterator[tuple[str, bool]]:
    """Stretches of one direction, from left to right. fpdf2 misorders them when they nest."""
    direction = TextDirection.RTL if label.rtl else TextDirection.LTR
    letters = BidiParagraph(label.text, base_direction=direction).get_reordered_characters()
    for level, run in groupby(letters, lambda letter: letter.embedding_level):
        in_order = sorted(run, key=lambda letter: letter.character_index)
        yield "".join(letter.character for letter in in_order), level % 2 == 1
