"""Drawings as the pages of a vector PDF. This adds pictures and compression to the engine's."""

import io
import re
import zlib
from base64 import b64decode
from collections.abc import Iterable, Sequence

from ...engine.draw.drawing import Drawing
from ...engine.pdf.document import Document
from ...engine.pdf.paths import operators
from .fonts import Fonts

_PICTURE = re.compile("<(data:[^>]*)>")
_LEVEL = 4  # The usual 6 takes three times as long, for a book that is 3% smaller.


class Pdf:
    """A PDF that grows page by page. One that is not kept, but only painted, is not compressed."""

    def __init__(self, fonts: Fonts, is_kept: bool = True) -> None:
        self._is_kept = is_kept
        self._document = Document(fonts)
        self._streams: list[bytes] = []
        self._names: dict[str, str] = {}  # Of the pictures, by their data.

    def add(self, page: Drawing, over: str = "") -> None:
        """``over`` has further operators."""
        paths = _PICTURE.sub(self._picture_name, operators(page.paths))
        before, after = self._document.add_page(page)
        self._keep(f"{before}{paths}{after}{over}".encode())

    def finish(self, about: dict[str, str]) -> bytes:
        """``about`` is as `Document.finish` takes it."""
        self._keep(*self._document.add_fonts())
        texts = self._document.finish(about, [*map(len, self._streams)], self._is_kept)
        pairs = zip(texts, [*self._streams, b""], strict=True)
        return b"".join(part for text, stream in pairs for part in (text.encode(), stream))

    def _keep(self, *streams: bytes) -> None:
        self._streams += [zlib.compress(one, _LEVEL) if self._is_kept else one for one in streams]

    def _picture_name(self, found: re.Match[str]) -> str:
        data = found[1]
        if data not in self._names:
            self._names[data] = self._add_picture(b64decode(data.partition(",")[2]))
        return self._names[data]

    def _add_picture(self, file: bytes) -> str:
        """A grey picture takes one ink, and only one with clear parts has a mask."""
        from PIL import Image

        image = Image.open(io.BytesIO(file))
        picture = {"width": image.width, "height": image.height, "is_smooth": not self._is_kept}
        if image.format == "JPEG" and image.mode in ("L", "RGB"):
            self._streams.append(file)
            return self._document.add_picture(
                dict(picture, is_grey=image.mode == "L", is_jpeg=True)
            )
        pixels = image.convert("RGBA")
        red, green, blue, alpha = (band.tobytes() for band in pixels.split())
        is_grey, has_mask = red == green == blue, bool(alpha.strip(b"\xff"))
        if has_mask:
            self._keep(alpha)
        self._keep(red if is_grey else pixels.convert("RGB").tobytes())
        return self._document.add_picture(dict(picture, is_grey=is_grey, has_mask=has_mask))


def to_pdf(pages: Sequence[Drawing], font: str = "", language: str = "") -> bytes:
    """``font`` is the user's file, if there is one."""
    fonts = Fonts(font)
    fonts.check_licence()
    return to_pdf_in(fonts, pages, {"title": pages[0].description, "language": language})


def to_pdf_in(fonts: Fonts, pages: Iterable[Drawing], about: dict[str, str]) -> bytes:
    pdf = Pdf(fonts)
    for page in pages:
        pdf.add(page)
    return pdf.finish(about)
