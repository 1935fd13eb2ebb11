"""Drawings as the pages of a vector PDF. This adds pictures and compression to the engine's."""

import io
import re
import zlib
from base64 import b64decode
from collections.abc import Sequence

from ...engine.core.errors import HedgerowError
from ...engine.draw.drawing import Drawing
from ...engine.pdf.document import Document, trailer
from ...engine.pdf.paths import operators
from ..files import named
from .fonts import Fonts

_HEADER = b"%PDF-1.5\n%\xe2\xe3\xcf\xd3\n"
_PICTURE = re.compile("<(data:[^>]*)>")
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}


class Pdf:
    """A PDF that grows page by page. One that is not kept, but only painted, is not compressed.

    ``about`` is as `Document.objects` takes it.
    """

    def __init__(self, about: dict[str, str], fonts: Fonts, is_kept: bool = True) -> None:
        if is_kept and fonts.own and not fonts.own.may_embed:
            problem = f"the licence of font {named(fonts.own.path)} forbids embedding"
            raise HedgerowError(f"{problem}: use another")
        self.fonts = fonts
        self._is_kept = is_kept
        self._about = about
        self._document = Document(fonts)
        self._objects: list[bytes] = []
        self._pictures: dict[str, int] = {}

    def add(self, page: Drawing, over: str = "") -> None:
        """``over`` has further operators."""
        paths = _PICTURE.sub(self._picture_name, operators(page.paths))
        before, after = self._document.add_page(page, len(self._objects) + 1)
        self._add("", f"{before}{paths}{after}{over}".encode())

    def finish(self) -> bytes:
        first, pictures = len(self._objects) + 1, self._pictures.values()
        for entries, stream in self._document.objects(first, pictures, self._about):
            self._add(entries, stream)
        parts = [_HEADER, *self._objects]
        return b"".join([*parts, trailer([*map(len, parts)]).encode()])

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

    def _picture_name(self, found: re.Match[str]) -> str:
        data = found[1]
        if data not in self._pictures:
            self._pictures[data] = self._add_picture(b64decode(data.partition(",")[2]))
        return f"/P{self._pictures[data]}"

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
    pdf = Pdf({"title": pages[0].description}, Fonts(font))
    for page in pages:
        pdf.add(page)
    return pdf.finish()
