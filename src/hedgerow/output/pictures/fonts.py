"""The fonts, and which of them sets each character."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...engine.core.errors import HedgerowError
from ..files import explained, font_file, named
from ..vendor import BOLD_FONT, EMOJI_FONT, FACE_FONTS, FONT, vendor_file
from .shaping import REMEDY, can_shape

if TYPE_CHECKING:
    from .own_font import OwnFont

FAMILY = "DejaVu Sans"

_JOINER = "\u200d"
_FLAG_LETTER = re.compile("[\U0001f1e6-\U0001f1ff]")
# These carry on a cluster, as marks do: the joiners, the skin tones and the tags of a flag.
_FOLLOWER = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
# These take no place, so a font need not have them.
_UNSEEN = re.compile(
    "[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
_EMOJI = re.compile("[\ufe0f\u20e3\U0001f000-\U0001faff]")


class Font:
    """One font file. ``own`` is what was read from it, if it is the user's."""

    def __init__(self, path: str, own: OwnFont | None = None) -> None:
        self.path = path
        self.own = own

    @cached_property
    def shaper(self) -> Any:  # noqa: ANN401
        """The font as HarfBuzz has it, in the font's own units."""
        import uharfbuzz

        data = self.own.data if self.own else Path(self.path).read_bytes()
        font = uharfbuzz.Font(uharfbuzz.Face(data))
        font.set_variations(self.own.regular if self.own else {})
        return font

    @cached_property
    def _codes(self) -> frozenset[int]:
        if can_shape():  # It is the quicker to import and to read.
            return frozenset(self.shaper.face.unicodes)
        from fontTools.ttLib import TTFont

        with TTFont(self.path, lazy=True, fontNumber=0) as font:
            return frozenset(font.getBestCmap() or ())

    def has(self, text: str) -> bool:
        return all(ord(letter) in self._codes for letter in _UNSEEN.sub("", text))


class Fonts:
    """Ours, and perhaps the user's. That sets the headings, or with ``for_all`` every label."""

    def __init__(self, own: str = "", for_all: bool = False) -> None:
        self.own = _own(own) if own else None
        self._for_all = for_all
        self._can_shape = can_shape()
        self._chosen: dict[tuple[str, str, bool], Font | None] = {}

    def choose(self, cluster: str, face: str = "plain", bold: bool = False) -> Font | None:
        """The first font that has the whole of one of `clusters`."""
        if (cluster, face, bold) not in self._chosen:
            self._chosen[cluster, face, bold] = self._first(cluster, face, bold)
        return self._chosen[cluster, face, bold]

    def _first(self, cluster: str, face: str, bold: bool) -> Font | None:
        own = [self.own] if self.own else []
        first = own if self._for_all or face != "plain" else []
        plain = BOLD_FONT if bold and not (own and self._for_all) else FONT
        order: list[Font | str] = [*first, plain, *own, FONT]
        if self._can_shape:
            # Every face ends with the others' fonts, so that all faces have the same characters.
            faces = {name: [pair[bold] for pair in pairs] for name, pairs in FACE_FONTS.items()}
            emoji = [EMOJI_FONT] if is_emoji(cluster) else []
            order = [*emoji, *first, *faces.get(face, []), plain, *own, EMOJI_FONT, FONT]
            order += chain(*faces.values())
        fonts = (ours(font) if isinstance(font, str) else font for font in order)
        return next((font for font in fonts if font.has(cluster)), None)

    def first_missing(self, text: str) -> str:
        """The first cluster that no font has, if any."""
        return next((one for one in clusters(text) if not self.choose(one)), "")

    def check(self, name: str, text: str) -> None:
        """Refuse text that would come out as empty boxes."""
        if cluster := self.first_missing(text):
            raise lacking(name, cluster, self.own)


def font_path(bold: bool = False) -> str:
    return ours(BOLD_FONT if bold else FONT).path


def own_path(font: object) -> str:
    """The path of the user's font from any folder, once it has proved to be a font."""
    path = font_file(font)
    return str(Path(_own(path).path).absolute())


@cache
def ours(name: str) -> Font:
    return Font(str(vendor_file(name)))


def _own(path: str) -> Font:
    with explained("read", path):
        status = Path(path).stat()
    return _read(path, status.st_ino, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=2)
def _read(path: str, *version: int) -> Font:
    """A batch asks for the font for each of its files."""
    from .own_font import read_font

    return Font(path, read_font(path))


def clusters(text: str) -> list[str]:
    """What must come from one font: a letter with its marks, or all the parts of an emoji."""
    found: list[str] = []
    for letter in unicodedata.normalize("NFC", text):
        last = found[-1] if found else ""
        is_flag = _FLAG_LETTER.fullmatch(last) and _FLAG_LETTER.match(letter)
        is_joined = last.endswith(_JOINER) and is_emoji(last)
        follows = _FOLLOWER.match(letter) or unicodedata.category(letter).startswith("M")
        if last and (is_flag or is_joined or follows):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def is_emoji(cluster: str) -> bool:
    return bool(_EMOJI.search(cluster))


def described(cluster: str) -> str:
    """With the numbers and the names, since a terminal may lack the letter too."""
    names = [f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip() for letter in cluster]
    return f"{cluster} ({', '.join(names[:4])})"


def lacking(name: str, cluster: str, own: Font | None) -> HedgerowError:
    """The refusal of a character that no font has."""
    whose = f"the font {named(own.path)} lacks" if own else "Hedgerow's fonts lack"
    remedy = "remove it, or give --font a font file that has it"
    if not can_shape():
        remedy += f". Emoji and --font need the package uharfbuzz: {REMEDY}"
    return HedgerowError(f"{whose} the {name}'s character {described(cluster)}: {remedy}")
