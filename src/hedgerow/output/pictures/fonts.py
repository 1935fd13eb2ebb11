"""Font files, which HarfBuzz reads and shapes for the engine."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from ...engine.core.errors import HedgerowError
from ...engine.text.characters import clusters
from ...engine.text.fonts import BOLD_FONT, FONT, Font
from ...engine.text.setter import Setter
from ..files import explained, font_file, named
from ..vendor import vendor_file

if TYPE_CHECKING:
    from ...engine.text.fonts import Glyph, Step

FAMILY = "DejaVu Sans"


class FontFile(Font):
    """``regular`` is the place of that weight on a variable font's axes."""

    def __init__(
        self, path: str, name: str, data: bytes, regular: dict[str, float], may_embed: bool = True
    ) -> None:
        try:
            import uharfbuzz
        except ImportError:
            remedy = "pip install uharfbuzz (on Windows on Arm, with an x64 Python)"
            raise HedgerowError(f"setting text needs the package uharfbuzz: {remedy}") from None
        self.path = path
        self.name = name
        self.may_embed = may_embed
        self._harfbuzz = uharfbuzz
        self._font = uharfbuzz.Font(uharfbuzz.Face(data))
        self._font.set_variations(regular)
        self.units = self._font.face.upem
        self._pen = uharfbuzz.DrawFuncs()
        self._pen.set_move_to_func(_noting("M"))
        self._pen.set_line_to_func(_noting("L"))
        self._pen.set_quadratic_to_func(_noting("Q"))
        self._pen.set_cubic_to_func(_noting("C"))
        self._pen.set_close_path_func(_noting("Z"))

    def has_character(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def shape(self, text: str, begin: int, end: int, rtl: bool) -> list[Glyph]:
        buffer = self._harfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)), begin, end - begin)
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = "und"  # Or it would be the computer's own.
        buffer.guess_segment_properties()
        self._harfbuzz.shape(self._font, buffer)
        return [
            (glyph.codepoint, glyph.cluster, place.x_advance, place.x_offset, place.y_offset)
            for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True)
        ]

    def outline(self, glyph: int) -> list[Step]:
        steps: list[Step] = []
        self._font.draw_glyph(glyph, self._pen, steps)
        return steps


def _noting(verb: str) -> Callable[..., None]:
    """HarfBuzz calls it with the numbers of a step, and then the list that it was given."""
    return lambda *given: given[-1].append((verb, list(given[:-1])))


class Fonts(Setter):
    """Ours, and perhaps the user's file. What they all lack is refused."""

    own: FontFile | None

    def __init__(self, own: str = "", is_all_own: bool = False) -> None:
        super().__init__(own_font(own) if own else None, is_all_own)

    def font(self, name: str) -> Font:
        return ours(name)

    def composed(self, text: str) -> str:
        return unicodedata.normalize("NFC", text)

    def last_resort(self, cluster: str, bold: bool) -> NoReturn:
        raise lacking("label", cluster, self.own)

    def first_missing(self, text: str) -> str:
        """The first cluster that no font has, if any."""
        return next((one for one in clusters(self.composed(text)) if not self.choose(one)), "")

    def check(self, name: str, text: str) -> None:
        """Refuse text that would come out as empty boxes."""
        if cluster := self.first_missing(text):
            raise lacking(name, cluster, self.own)

    def check_licence(self) -> None:
        """Refuse a font that a PDF may not hold."""
        if self.own and not self.own.may_embed:
            problem = f"the licence of font {named(self.own.path)} forbids embedding"
            raise HedgerowError(f"{problem}: use another")


def font_path(bold: bool = False) -> str:
    return str(vendor_file(BOLD_FONT if bold else FONT))


def own_path(font: object) -> str:
    """The path of the user's font from any folder, once it has proved to be a font."""
    return str(Path(own_font(font_file(font)).path).absolute())


@cache
def ours(name: str) -> FontFile:
    path = vendor_file(name)
    return FontFile(str(path), path.stem, path.read_bytes(), {})


def own_font(path: str) -> FontFile:
    with explained("read", path):
        status = Path(path).stat()
    return _read(path, status.st_ino, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=2)
def _read(path: str, *version: int) -> FontFile:
    """A batch asks for the font for each of its files."""
    from .own_font import read_font

    return FontFile(path, *read_font(path))


def described(cluster: str) -> str:
    """With the numbers and the names, since a terminal may lack the letter too."""
    names = [f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip() for letter in cluster]
    return f"{cluster} ({', '.join(names[:4])})"


def lacking(name: str, cluster: str, own: FontFile | None) -> HedgerowError:
    """The refusal of a character that no font has."""
    whose = f"the font {named(own.path)} lacks" if own else "Hedgerow's fonts lack"
    remedy = "remove it, or give --font a font file that has it"
    return HedgerowError(f"{whose} the {name}'s character {described(cluster)}: {remedy}")
