"""A drawing as pixels. PDFium paints the operators that a PDF would have."""

import math
import re
import threading
from collections.abc import Iterable, Iterator
from copy import copy

import pypdfium2
from PIL import Image

from ...engine.core.errors import HedgerowError
from ...engine.draw.drawing import EM, Clipped, Drawing, Label, Path, Picture
from ...engine.pdf.document import label_matrix
from ...engine.pdf.paths import operators
from .fonts import Fonts
from .pdf import Pdf

# Besides the memory, this bounds the edges of one path in a band. PDFium keeps four million
# pixels' worth of them, and drops the rest in silence.
_BAND_PIXELS = 2_000_000
# In characters of path data. PDFium skips a path that lies outside the band, but not a part of one.
_PIECE = 330
_MOVE = re.compile("M")
_ANY_STEP = re.compile("[MLC]")
_LAST_POINT = re.compile(r"-?\d+ -?\d+$")
# PDFium must not be called from two threads at once, even for two documents.
_TURN = threading.RLock()


def bands(drawing: Drawing, fonts: Fonts, width: int, height: int) -> Iterator[Image.Image]:
    """The picture at this size, in RGB bands from the top down."""
    file = _document(drawing, fonts)
    with _TURN:
        document = pypdfium2.PdfDocument(file)
        page = document[0]
    try:
        rows = max(_BAND_PIXELS // width, 1)
        # PDFium may skip a curve that reaches a band by its thickness alone, so bands overlap.
        overlap = math.ceil(_thickest_curve(drawing.paths) / 2 * height / drawing.untrimmed[1])
        for top in range(0, height, rows):
            yield _band(page, (width, height), top, min(rows, height - top), overlap)
    finally:
        with _TURN:
            document.close()


def first_page(file: bytes, longest: int) -> tuple[Image.Image, float]:
    """Any PDF's first page, so many pixels long, and how many of those make a point."""
    try:
        with _TURN, pypdfium2.PdfDocument(file) as document:
            scale = longest / max(document[0].get_size())
            return document[0].render(scale).to_pil().copy(), scale
    except pypdfium2.PdfiumError:
        raise HedgerowError("the PDF is damaged or has a password: save it again") from None


def _band(
    page: pypdfium2.PdfPage, size: tuple[int, int], top: int, rows: int, overlap: int
) -> Image.Image:
    """The page's own `render` takes a scale and a crop in points, which may be a pixel out."""
    width, painted = size[0], rows + 2 * overlap
    with _TURN:
        bitmap = pypdfium2.PdfBitmap.new_native(width, painted, pypdfium2.raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, painted)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, overlap - top, *size, 0, 0)
        kept = memoryview(bitmap.buffer)[overlap * bitmap.stride :]
        band = Image.frombytes("RGB", (width, rows), kept, "raw", "BGRX")
        bitmap.close()
    return band


def _thickest_curve(parts: Iterable[Path | Picture | Clipped]) -> float:
    """In points."""
    thickest = 0.0
    for part in parts:
        if isinstance(part, Clipped):
            thickest = max(thickest, _thickest_curve(part.parts))
        elif isinstance(part, Path) and part.stroke and "C" in part.data:
            thickest = max(thickest, part.width * part.scale)
    return thickest


def _document(drawing: Drawing, fonts: Fonts) -> bytes:
    """The letters go in as paths, since PDFium thickens text and moves it to whole pixels."""
    page = copy(drawing)
    page.paths, page.labels = [piece for part in drawing.paths for piece in _pieces(part)], []
    pdf = Pdf(fonts, is_kept=False)
    pdf.add(page, "".join(_ink(label, drawing, fonts) for label in drawing.labels))
    return pdf.finish({})


def _ink(label: Label, drawing: Drawing, fonts: Fonts) -> str:
    letters = fonts.letters(label)
    paths, x, scale = [], 0.0, label.fitted(letters)[0] / EM
    for letter in letters:
        paths.append(Path("letter", letter.data, (x, 0, scale), fill=label.colour))
        x += letter.width * scale
    return f"q {label_matrix(label, x, drawing)} cm 1 0 0 -1 0 0 cm {operators(paths)}Q\n"


def _pieces(part: Path | Picture | Clipped) -> Iterator[Path | Picture | Clipped]:
    """A long path as its whole fill and then short strokes, which paint the same."""
    if not isinstance(part, Path) or len(part.data) <= _PIECE:
        yield part
        return
    inside = copy(part)
    inside.stroke = ""
    yield inside
    if part.stroke:
        for data in _cut(part):
            line = copy(part)
            line.data, line.fill = data, ""
            yield line


def _cut(line: Path) -> Iterator[str]:
    """Two round ends at one point make a round corner, so an open line can be cut at any point."""
    data = line.data
    cuts = _MOVE if line.butt or "Z" in data else _ANY_STEP
    begin, move = 0, ""
    while begin < len(data):
        cut = cuts.search(data, begin + _PIECE)
        end = cut.start() if cut else len(data)
        piece = move + data[begin:end]
        yield piece
        point = _LAST_POINT.search(piece[-30:]) if cut and cut[0] != "M" else None
        begin, move = end, f"M{point[0]}" if point else ""
