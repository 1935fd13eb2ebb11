"""The numbered objects of a PDF."""

from __future__ import annotations

import math
from hashlib import sha256

from ..draw.drawing import SHARE_BEFORE
from .cff import font_file
from .paths import backdrop, colour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..draw.drawing import Drawing, Label, Letter
    from ..text.setter import Setter

_UNICODE_MAP = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
    "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
    "1 begincodespacerange <0000> <ffff> endcodespacerange\n"
    "{}endcmap CMapName currentdict /CMap defineresource pop end end"
)
_MOST_MAPPED = 100  # In one block of such a map.


class Document:
    """It sets each page's labels, and at the end gives all objects that the host has not made.

    Each font is made for the file, and has one glyph for each different letter in it.
    """

    def __init__(self, setter: Setter) -> None:
        self._setter = setter
        self._fonts: list[str] = []
        self._letters: dict[str, list[Letter]] = {}
        self._codes: dict[Letter, str] = {}
        self._pages: list[str] = []
        self._objects: list[tuple[str, bytes]] = []
        self._first = 0

    def add_page(self, page: Drawing, number: int) -> tuple[str, str]:
        """What stands before and after its `operators` in the object that has this number."""
        text = "".join([self._label(label, page) for label in page.labels])
        self._pages.append(f"/Contents {number} 0 R {_boxes(page)}")
        return "q " + backdrop(page), "Q\n" + text

    def objects(
        self, first: int, pictures: Iterable[int], about: dict[str, str]
    ) -> list[tuple[str, bytes]]:
        """Objects from the number ``first`` on: a dictionary's entries, and perhaps a stream.

        ``pictures`` has the numbers of the host's pictures. Number 7 has the name /P7.
        ``about`` may have a title, an author, a language, and for a book the binding: L2R or R2L.
        The last two objects are the `trailer`'s Info and Root.
        """
        self._first, self._objects = first, []
        fonts = "".join([f"/F{at} {self._font(name)}" for at, name in enumerate(self._fonts)])
        images = "".join([f"/P{number} {number} 0 R" for number in pictures])
        resources = self._add(f"/Font <<{fonts}>> /XObject <<{images}>>")
        tree = first + len(self._objects) + len(self._pages)
        common = f"/Type /Page /Parent {tree} 0 R /Resources {resources}"
        kids = [self._add(f"{common} {page}") for page in self._pages]
        self._add(f"/Type /Pages /Count {len(kids)} /Kids [{' '.join(kids)}]")
        self._add(
            "/Creator (Hedgerow)"
            + _said("Title", about.get("title"))
            + _said("Author", about.get("author"))
        )
        root = f"/Type /Catalog /Pages {tree} 0 R" + _said("Lang", about.get("language"))
        if about.get("binding"):
            root += (
                f" /PageLayout /TwoPageRight /ViewerPreferences <</Direction /{about['binding']}>>"
            )
        self._add(root)
        return self._objects

    def _add(self, entries: str, stream: bytes = b"") -> str:
        self._objects.append((entries, stream))
        return f"{self._first + len(self._objects) - 1} 0 R"

    def _label(self, label: Label, page: Drawing) -> str:
        steps, font = [], ""
        letters = self._setter.letters(label)
        size, width = label.fitted(letters)
        for letter in letters:
            code = self._code(letter)
            if letter.font != font:
                steps.append("> Tj " if font else "")
                font = letter.font
                steps.append(f"/F{self._fonts.index(font)} {size:.3f} Tf <")
            steps.append(code)
        if not steps:
            return ""
        place = label_matrix(label, width, page)
        return f"BT {colour(label.colour, 'rg')} {place} Tm {''.join(steps)}> Tj ET\n"

    def _code(self, letter: Letter) -> str:
        if letter not in self._codes:
            if letter.font not in self._letters:
                self._fonts.append(letter.font)
                self._letters[letter.font] = []
            self._letters[letter.font].append(letter)
            self._codes[letter] = f"{len(self._letters[letter.font]):04x}"
        return self._codes[letter]

    def _font(self, family: str) -> str:
        letters = self._letters[family]
        # Six capitals before its name tell one part of a font from another.
        digest = sha256("".join([f"{one.width}{one.data}" for one in letters]).encode()).digest()
        name = "".join([chr(65 + byte % 26) for byte in digest[:6]]) + "+" + family
        program, box = font_file(name, letters)
        file = self._add("/Subtype /CIDFontType0C", program)
        descriptor = self._add(
            f"/Type /FontDescriptor /FontName /{name} /Flags 4 /FontBBox [{_spaced(box)}]"
            + " /ItalicAngle 0 /Ascent 800 /Descent -200 /CapHeight 700 /StemV 80"
            + f" /FontFile3 {file}"
        )
        glyphs = self._add(
            f"/Type /Font /Subtype /CIDFontType0 /BaseFont /{name} /FontDescriptor {descriptor}"
            + " /CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>>"
            + f" /W [1 [{_spaced([letter.width for letter in letters])}]]"
        )
        return self._add(
            f"/Type /Font /Subtype /Type0 /BaseFont /{name} /Encoding /Identity-H"
            + f" /DescendantFonts [{glyphs}] /ToUnicode {self._add('', _unicode_map(letters))}"
        )


def trailer(sizes: list[int]) -> str:
    """The end of a file, from the bytes that its header and each of its objects take."""
    table, offset, count = [], sizes[0], len(sizes)
    for size in sizes[1:]:
        table.append(f"{offset:010} 00000 n \n")
        offset += size
    return (
        f"xref\n0 {count}\n0000000000 65535 f \n{''.join(table)}trailer\n"
        + f"<</Size {count} /Info {count - 2} 0 R /Root {count - 1} 0 R>>\n"
        + f"startxref\n{offset}\n%%EOF\n"
    )


def label_matrix(label: Label, width: float, page: Drawing) -> str:
    """It moves the origin to the left end of a label of this width, and turns x along it."""
    cos, sin = math.cos(math.radians(label.angle)), math.sin(math.radians(label.angle))
    back = width * SHARE_BEFORE[label.align]
    x, y = label.x - back * cos + page.bleed, page.height - label.y + back * sin + page.bleed
    return f"{cos:.5f} {0 - sin:.5f} {sin:.5f} {cos:.5f} {x:.3f} {y:.3f}"


def _boxes(page: Drawing) -> str:
    """The entries that give a page's size."""
    width, height = page.untrimmed
    insets = [("Media", 0.0)] + ([("Bleed", 0.0), ("Trim", page.bleed)] if page.bleed else [])
    return " ".join(
        [
            f"/{name}Box [{by:.2f} {by:.2f} {width - by:.2f} {height - by:.2f}]"
            for name, by in insets
        ]
    )


def _unicode_map(letters: list[Letter]) -> bytes:
    pairs = [f"<{code:04x}> <{_utf16(one.character)}>\n" for code, one in enumerate(letters, 1)]
    blocks = [pairs[at : at + _MOST_MAPPED] for at in range(0, len(pairs), _MOST_MAPPED)]
    texts = [f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks]
    return _UNICODE_MAP.format("".join(texts)).encode()


def _said(key: str, text: str | None) -> str:
    return f" /{key} <feff{_utf16(text)}>" if text else ""


def _utf16(text: str) -> str:
    """In hexadecimal."""
    units = []
    for code in map(ord, text):
        above = code - 0x10000
        units += [code] if above < 0 else [0xD800 + (above >> 10), 0xDC00 + (above & 0x3FF)]
    return "".join([f"{unit:04x}" for unit in units])


def _spaced(numbers: list[int]) -> str:
    return " ".join(map(str, numbers))
