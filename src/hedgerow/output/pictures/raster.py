"""A drawing's paths and pictures as pixels. PDFium paints the operators that a PDF would have."""

import io
import math
import re
import threading
from collections.abc import Iterable, Iterator

import pypdfium2
from PIL import Image

from ...engine.draw.drawing import Clipped, Drawing, Path, Picture
from .pdf_paths import at_pictures, backdrop, operators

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


def bands(drawing: Drawing, width: int, height: int) -> Iterator[Image.Image]:
    """The picture at this size without its labels, in RGB bands from the top down."""
    file = _document(drawing)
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


def _document(drawing: Drawing) -> bytes:
    """The least PDF that PDFium reads. To import fpdf2 takes longer than to paint a sheet."""
    pieces = (piece for part in drawing.paths for piece in _pieces(part))
    steps = [backdrop(drawing).encode()]
    numbers: dict[bytes, int] = {}
    for stretch, picture in at_pictures(operators(pieces, drawing.height)):
        steps.append(stretch.encode())
        if picture:  # Four objects come first, and then each picture is followed by its alpha.
            steps.append(b"/P%d Do" % numbers.setdefault(picture, 5 + 2 * len(numbers)))
    names = b"".join(b"/P%d %d 0 R" % (number, number) for number in numbers.values())
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count 1/Kids[3 0 R]>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 %f %f]/Contents 4 0 R" % drawing.untrimmed
        + b"/Resources<</XObject<<%s>>>>>>" % names,
        _stream(b"", b"\n".join(steps)),
    ]
    for picture, number in numbers.items():
        image = Image.open(io.BytesIO(picture)).convert("RGBA")
        kind = b"/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/Interpolate true" % image.size
        colours = kind + b"/ColorSpace/DeviceRGB/SMask %d 0 R" % (number + 1)
        objects.append(_stream(colours, image.convert("RGB").tobytes()))
        objects.append(_stream(kind + b"/ColorSpace/DeviceGray", image.getchannel("A").tobytes()))
    body = [b"%d 0 obj\n%s\nendobj\n" % pair for pair in enumerate(objects, 1)]
    # PDFium finds the objects without a table of their offsets.
    return b"".join([b"%PDF-1.4\n", *body, b"trailer<</Root 1 0 R>>\n"])


def _stream(entries: bytes, data: bytes) -> bytes:
    return b"<<%s/Length %d>>stream\n%s\nendstream" % (entries, len(data), data)


def _pieces(part: Path | Picture | Clipped) -> Iterator[Path | Picture | Clipped]:
    """A long path as its whole fill and then short strokes, which paint the same."""
    if not isinstance(part, Path) or len(part.data) <= _PIECE:
        yield part
        return
    place = (part.x, part.y, part.scale)
    yield Path(part.role, part.data, place, fill=part.fill, even_odd=part.even_odd)
    if part.stroke:
        for data in _cut(part):
            yield Path(part.role, data, place, part.stroke, part.width, butt=part.butt)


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
