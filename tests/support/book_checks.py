"""Reads a finished book with PDFium and pypdf, and holds it against the printer's rules."""

import csv
import ctypes
import re
from itertools import groupby

import pypdf
import pypdfium2
import pypdfium2.raw as pdfium
from checks import call
from PIL import ImageChops

GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}


def number(getter, item):
    value = ctypes.c_float()
    assert getter(item, value)
    return value.value


class Book:
    def __init__(self, folder, *arguments):
        self.path = folder / "book.pdf"
        listing = folder / "book.csv"
        result = call("book", "-o", self.path, "--list", listing, "--jobs", 1, *arguments)
        assert result.returncode == 0, result.stderr
        self.report = result.stdout
        self.rows = list(csv.DictReader(listing.read_text().splitlines()))
        self.pages = list(pypdfium2.PdfDocument(self.path.read_bytes()))

    def text(self, page):
        return " ".join(self.pages[page - 1].get_textpage().get_text_range().split())

    def ink(self, page):
        """Left, top, right and bottom of all that is not white, in inches from each edge."""
        image = self.pages[page - 1].render(scale=1, grayscale=True).to_pil()
        box = ImageChops.invert(image).getbbox()
        return box and [n / 72 for n in (*box[:2], image.width - box[2], image.height - box[3])]

    def strokes(self, page):
        """Each stroked path, with its width on paper."""
        for item in self.pages[page - 1].get_objects([pdfium.FPDF_PAGEOBJ_PATH]):
            fill, stroke = ctypes.c_int(), ctypes.c_int()
            pdfium.FPDFPath_GetDrawMode(item, fill, stroke)
            if stroke.value:
                yield (
                    item,
                    number(pdfium.FPDFPageObj_GetStrokeWidth, item) * abs(item.get_matrix().a),
                )

    def path_like(self, page, data):
        """The one path on a page that has the points of some SVG path data."""
        numbers = [float(text) for text in re.findall(r"-?\d+", data)]
        wanted = set(zip(numbers[::2], numbers[1::2], strict=True))
        found = [item for item, _ in self.strokes(page) if _points(item) == wanted]
        assert found, f"page {page} lacks the path"
        return found[0]

    def assert_printable(self, trim, rtl=False):
        count = len(self.pages)
        assert count % 2 == 0
        assert 24 <= count <= (590 if trim == (8.5, 11) else 828)
        gutter = next(margin for most, margin in GUTTERS.items() if count <= most)
        inks = [self.ink(page) for page in range(1, count + 1)]
        assert all(len(list(run)) <= 2 for ink, run in groupby(inks) if ink is None)
        for page, ink in enumerate(inks, 1):
            size = self.pages[page - 1].get_size()
            assert [round(side / 72, 2) for side in size] == list(trim)
            if ink:
                assert min(ink) >= 0.25, page
                assert ink[0 if (page % 2 == 1) != rtl else 2] >= gutter, page
            assert all(width >= 0.75 for _, width in self.strokes(page)), page
            for item in self.pages[page - 1].get_objects():
                assert not pdfium.FPDFPageObj_HasTransparency(item)
                if item.type == pdfium.FPDF_PAGEOBJ_TEXT:
                    assert number(pdfium.FPDFTextObj_GetFontSize, item) * item.get_matrix().d >= 7
                    assert pdfium.FPDFFont_GetIsEmbedded(pdfium.FPDFTextObj_GetFont(item)) == 1
        reader = pypdf.PdfReader(self.path, strict=True)
        assert not reader.outline
        assert not any(page.get("/Annots") or "/Group" in page for page in reader.pages)
        assert f"{count} pages, trim {trim[0]}x{trim[1]} in" in self.report
        return inks


def _points(item):
    x, y = ctypes.c_float(), ctypes.c_float()
    points = set()
    for index in range(pdfium.FPDFPath_CountSegments(item)):
        pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(item, index), x, y)
        points.add((x.value, y.value))
    return points
