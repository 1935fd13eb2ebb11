"""Reads the QR codes on a PDF's pages, with a renderer and a decoder that did not make them."""

import pypdfium2
import zxingcpp


def codes_in(pdf):
    """For each page at 150 dpi, the text of its one code, or None."""
    texts = []
    for page in pypdfium2.PdfDocument(pdf):
        found = zxingcpp.read_barcodes(page.render(150 / 72).to_pil(), zxingcpp.QRCode)
        assert len(found) <= 1
        texts.append(found[0].text if found else None)
    return texts


def words_in(pdf):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)]
