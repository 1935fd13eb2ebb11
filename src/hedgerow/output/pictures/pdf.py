"""Drawings as the pages of a vector PDF. The engine gives its structure, text and fonts."""

import io
import zlib
from collections.abc import Sequence
from itertools import accumulate

from ...engine.core.errors import HedgerowError
from ...engine.draw.drawing import Drawing
from ...engine.pdf.document import Document, boxes
from ..files import named
from .fonts import Fonts
from .pdf_paths import at_pictures, backdrop, operators

_HEADER = b"%PDF-1.5\n%\xe2\xe3\xcf\xd3\n"
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}


class Pdf:
    """A PDF that grows page by page. One that is not kept, but only painted, is not compressed."""

    def __init__(self, title: str, fonts: Fonts, author: str = "", is_kept: bool = True) -> None:
        if is_kept and fonts.own and not fonts.own.may_embed:
            problem = f"the licence of font {named(fonts.own.path)} forbids embedding"
            raise HedgerowError(f"{problem}: use another")
        self.fonts = fonts
        self._is_kept = is_kept
        self._about = {"title": title, "author": author}
        self._document = Document(fonts)
        self._objects: list[bytes] = []
        self._pages: list[tuple[str, int]] = []
        self._pictures: dict[bytes, int] = {}

    def bind(self, language: str, on_the_right: bool) -> None:
        """Have a reader show facing pages, as they lie in the book."""
        self._about |= {"language": language, "binding": "R2L" if on_the_right else "L2R"}

    def add(self, page: Drawing, over: str = "") -> None:
        """``over`` has further operators."""
        steps = ["q\n", backdrop(page), "\n"]
        for stretch, picture in at_pictures(operators(page.paths, page.height)):
            steps.append(stretch)
            if picture:
                if picture not in self._pictures:
                    self._pictures[picture] = self._add_picture(picture)
                steps.append(f"/P{self._pictures[picture]} Do")
        steps += ["\nQ\n", self._document.text(page), over]
        self._pages.append((boxes(page), self._add("", "".join(steps).encode())))

    def finish(self) -> bytes:
        first, pictures = len(self._objects) + 1, self._pictures.values()
        for entries, stream in self._document.objects(first, self._pages, pictures, self._about):
            self._add(entries, stream)
        *offsets, end = accumulate(map(len, self._objects), initial=len(_HEADER))
        count = len(offsets)
        table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
        tail = f"xref\n0 {count + 1}\n0000000000 65535 f \n{table}trailer\n"
        tail += f"<</Size {count + 1} /Info {count - 1} 0 R /Root {count} 0 R>>\n"
        return b"".join([_HEADER, *self._objects, f"{tail}startxref\n{end}\n%%EOF\n".encode()])

    def _add(self, entries: str, stream: bytes) -> int:
        """Returns the object's number."""
        if stream and self._is_kept and "/Filter" not in entries:
            entries, stream = f"{entries} /Filter /FlateDecode", zlib.compress(stream)
        body = f"<<{entries}>>".encode()
        if stream:
            body = (
                f"<<{entries} /Length {len(stream)}>>\nstream\n".encode() + stream + b"\nendstream"
            )
        self._objects.append(b"%d 0 obj\n%s\nendobj\n" % (len(self._objects) + 1, body))
        return len(self._objects)

    def _add_picture(self, file: bytes) -> int:
        """A grey picture takes one ink, and only one with clear parts has a mask."""
        from PIL import Image

        with Image.open(io.BytesIO(file)) as image:
            kind = f"/Subtype /Image /Width {image.width} /Height {image.height}"
            kind += " /BitsPerComponent 8" + ("" if self._is_kept else " /Interpolate true")
            if image.format == "JPEG" and image.mode in _SPACES:
                return self._add(
                    f"{kind} /ColorSpace {_SPACES[image.mode]} /Filter /DCTDecode", file
                )
            pixels = image.convert("RGBA")
        red, green, blue, alpha = (band.tobytes() for band in pixels.split())
        if alpha.strip(b"\xff"):
            kind += f" /SMask {self._add(f'{kind} /ColorSpace /DeviceGray', alpha)} 0 R"
        if red == green == blue:
            return self._add(f"{kind} /ColorSpace /DeviceGray", red)
        return self._add(f"{kind} /ColorSpace /DeviceRGB", pixels.convert("RGB").tobytes())


def to_pdf(pages: Sequence[Drawing], font: str = "") -> bytes:
    """``font`` is the user's file, if there is one."""
    pdf = Pdf(pages[0].description, Fonts(font))
    for page in pages:
        pdf.add(page)
    return pdf.finish()
