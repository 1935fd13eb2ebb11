"""Sets text in the page, by the HarfBuzz that web/paper/shaper.js lends to the engine."""

from __future__ import annotations

import json

from ..core.assets import ask_worker
from ..draw.svg import to_svg
from ..text.fonts import OWN, Font, fonts_to_try
from ..text.setter import Setter, needs_fonts
from . import HARFBUZZ

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.drawing import Drawing, Label, Letter
    from ..text.fonts import Glyph, Step
    from . import Call


def _ask(*request: object) -> Any:  # noqa: ANN401
    """Call a function of shaper.js, which is there once a call has asked for `HARFBUZZ`."""
    return json.loads(ask_worker("shaper", json.dumps(request)))


class _Font(Font):
    """One of our files, or the device's own fonts as "Device" or "Device-Bold"."""

    def __init__(self, file: str) -> None:
        self._file = file
        self.name = file.split(".")[0]
        self.units: int = _ask("units", file)

    def has_character(self, character: str) -> bool:
        return bool(_ask("has", self._file, ord(character)))

    def shape(self, text: str, begin: int, end: int, rtl: bool) -> list[Glyph]:
        codes = [ord(character) for character in text]
        return [tuple(glyph) for glyph in _ask("shape", self._file, codes, begin, end, rtl)]

    def outline(self, glyph: int) -> list[Step]:
        return list(_ask("outline", self._file, glyph))


class _OwnFont(_Font):
    def __init__(self, file: str) -> None:
        super().__init__(file)
        family, self.may_embed = _ask("about", file)
        plain = [one for one in family if one < "\x7f" and (one.isalpha() or one.isdigit())]
        self.name = "".join(plain)[:60] + "-Own"


class _Setter(Setter):
    def __init__(self) -> None:
        super().__init__()
        self._fonts: dict[str, Font] = {}
        self._own_file = ""

    def use(self, file: str) -> None:
        """From now on, set everything in a font that the page has lent, or with "" in ours."""
        if file != self._own_file:
            Setter.__init__(self, _OwnFont(file) if file else None, True)
            self._own_file = file

    def font(self, name: str) -> Font:
        if name not in self._fonts:
            self._fonts[name] = _Font(name)
        return self._fonts[name]

    def composed(self, text: str) -> str:
        if len(text.encode()) == len(text):  # ASCII has one form.
            return text
        return "".join(map(chr, _ask("composed", [ord(character) for character in text])))

    def last_resort(self, cluster: str, bold: bool) -> Font:
        return self.font("Device-Bold" if bold else "Device")


SETTER = _Setter()
measure = SETTER.width


def use_font(file: str) -> Call[None]:
    yield [HARFBUZZ]
    SETTER.use(file)


def font_problem(file: str) -> Call[str]:
    """Why a file that the page has lent cannot set a book, if it cannot."""
    yield [HARFBUZZ]
    try:
        return "" if _OwnFont(file).may_embed else "licence"
    except OSError:
        return "unreadable"


def needs_of(labels: list[Label]) -> list[str]:
    """What it takes to set these. Whether a further font is needed shows only in the first."""
    needs = [HARFBUZZ, "characters.json"] if labels else []
    for label in labels:
        fonts = fonts_to_try(label.text[:1], label.face, label.bold)
        needs.append(next(font for font in fonts if font != OWN))
    return needs


def outlined_svg(drawing: Drawing, every: bool = True) -> str:
    """An SVG with the letters of ``every`` label, or only of those that the command's has."""

    def letters(label: Label) -> list[Letter]:
        return SETTER.letters(label) if every or needs_fonts(label) else []

    return to_svg(drawing, letters)
