"""Sets text in the page, by the HarfBuzz that web/paper/shaper.js lends to the engine."""

from __future__ import annotations

import json

from ..core.assets import read_asset
from ..draw.svg import to_svg
from ..text.fonts import Font
from ..text.setter import Setter, needs_fonts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.drawing import Drawing, Label, Letter
    from ..text.fonts import Glyph, Step


def _ask(*request: object) -> Any:  # noqa: ANN401
    """Call a function of shaper.js, which is there once any of its assets has come."""
    return json.loads(__import__("shaper").call(json.dumps(request)))


class _Font(Font):
    """One of our files, or the device's own fonts as "Device" or "Device-Bold"."""

    def __init__(self, file: str) -> None:
        self._file = file
        self.name = file.split(".")[0]
        self.units: int = read_asset(file)

    def has_character(self, character: str) -> bool:
        return bool(_ask("has", self._file, ord(character)))

    def shape(self, text: str, begin: int, end: int, rtl: bool) -> list[Glyph]:
        codes = [ord(character) for character in text]
        return [tuple(glyph) for glyph in _ask("shape", self._file, codes, begin, end, rtl)]

    def outline(self, glyph: int) -> list[Step]:
        return list(_ask("outline", self._file, glyph))


class _Setter(Setter):
    def __init__(self) -> None:
        super().__init__()
        self._fonts: dict[str, Font] = {}

    def font(self, name: str) -> Font:
        if name not in self._fonts:
            self._fonts[name] = _Font(name)
        return self._fonts[name]

    def composed(self, text: str) -> str:
        self.font("Device")  # It has no file, so it brings shaper.js alone.
        return "".join(map(chr, _ask("composed", [ord(character) for character in text])))

    def last_resort(self, cluster: str, bold: bool) -> Font:
        return self.font("Device-Bold" if bold else "Device")


SETTER = _Setter()
measure = SETTER.width


def outlined_svg(drawing: Drawing, every: bool = True) -> str:
    """An SVG with the letters of ``every`` label, or only of those that the command's has."""

    def letters(label: Label) -> list[Letter]:
        return SETTER.letters(label) if every or needs_fonts(label) else []

    return to_svg(drawing, letters)
