"""The numbered objects of a PDF, and the file that holds them."""

from __future__ import annotations

import math
from hashlib import sha256

from ..draw.drawing import SHARE_BEFORE
from .cff import font_file
from .paths import backdrop, colour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..draw.drawing import Drawing, Label, Letter
    from ..text.setter import Setter

_HEADER = "%PDF-1.5\n%\u00e2\u00e3\n"  # Its second line marks the file as binary.
_UNICODE_MAP = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
    "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
    "1 begincodespacerange <0000> <ffff> endcodespacerange\n"
    "{}endcmap CMapName currentdict /CMap defineresource pop end end"
)
_MOST_MAPPED = 100  # In one block of such a map.


class Document:
    """A PDF but for its streams, which the host keeps in the order in which they are added.

    Each font is made for the file, and has one glyph for each different letter in it.
    """

    def __init__(self, setter: Setter) -> None:
        self._setter = setter
        self._fonts: list[str] = []
        self._letters: dict[str, list[Letter]] = {}
        self._codes: dict[Letter, str] = {}
        self._pages: list[str] = []
        self._named_fonts = self._named_pictures = ""  # As the pages' resources list them.
        self._objects: list[tuple[str, bool]] = []  # Its entries, and whether it has a stream.

    def add_page(self, page: Drawing) -> tuple[str, str]:
        """Its stream is its `operators`, between the two texts that this gives."""
        text = "".join([self._label(label, page) for label in page.labels])
        self._pages.append(f"/Contents {self._add('', True)} {_boxes(page)}")
        return "q " + backdrop(page), "Q\n" + text

    def add_picture(self, picture: dict[str, int]) -> str:
        """Gives its name. Its stream is its levels, which follow that of its mask if it has one.

        ``picture`` has its width and height, and any of is_grey, has_mask, is_jpeg and is_smooth.
        """
        kind = f"/Subtype /Image /Width {picture['width']} /Height {picture['height']}"
        kind += " /BitsPerComponent 8" + (" /Interpolate true" if picture.get("is_smooth") else "")
        if picture.get("has_mask"):
            kind += " /SMask " + self._add(kind + " /ColorSpace /DeviceGray", True)
        kind += " /ColorSpace " + ("/DeviceGray" if picture.get("is_grey") else "/DeviceRGB")
        name = f"/P{len(self._objects)}"
        entries = kind + (" /Filter /DCTDecode" if picture.get("is_jpeg") else "")
        self._named_pictures += f"{name} {self._add(entries, True)}"
        return name

    def add_fonts(self) -> list[bytes]:
        """Gives their streams. They follow the last page."""
        return [stream for family in self._fonts for stream in self._add_font(family)]

    def finish(self, about: dict[str, str], lengths: list[int], is_deflated: bool) -> list[str]:
        """The text before each stream of these lengths, and after the last, to be put in UTF-8.

        ``about`` may have a title, an author, a language, and for a book the binding: L2R or R2L.
        ``is_deflated`` is whether the host has compressed every stream that is no JPEG.
        """
        resources = self._add(f"/Font <<{self._named_fonts}>> /XObject <<{self._named_pictures}>>")
        tree = len(self._objects) + len(self._pages) + 1
        common = f"/Type /Page /Parent {tree} 0 R /Resources {resources}"
        kids = [self._add(f"{common} {page}") for page in self._pages]
        self._add(f"/Type /Pages /Count {len(kids)} /Kids [{' '.join(kids)}]")
        names = _said("Title", about.get("title")) + _said("Author", about.get("author"))
        root = f"/Type /Catalog /Pages {tree} 0 R" + _said("Lang", about.get("language"))
        if binding := about.get("binding"):
            root += f" /PageLayout /TwoPageRight /ViewerPreferences <</Direction /{binding}>>"
        trailer = f"/Info {self._add('/Creator (Hedgerow)' + names)} /Root {self._add(root)}"
        return self._texts(iter(lengths), is_deflated, trailer)

    def _texts(self, lengths: Iterator[int], is_deflated: bool, trailer: str) -> list[str]:
        texts, table, offset = [[_HEADER]], ["0000000000 65535 f \n"], len(_HEADER.encode())
        for number, (entries, has_stream) in enumerate(self._objects, 1):
            table.append(f"{offset:010} 00000 n \n")
            text = f"{number} 0 obj\n<<{entries}>>\nendobj\n"
            if has_stream:
                length = next(lengths)
                code = " /Filter /FlateDecode" if is_deflated and "/Filter" not in entries else ""
                before = f"{number} 0 obj\n<<{entries}{code} /Length {length}>>\nstream\n"
                texts[-1].append(before)
                texts.append([])
                text, offset = "\nendstream\nendobj\n", offset + len(before) + length
            texts[-1].append(text)
            offset += len(text)
        texts[-1] += [f"xref\n0 {len(table)}\n"] + table
        texts[-1].append(f"trailer\n<</Size {len(table)} {trailer}>>\nstartxref\n{offset}\n%%EOF\n")
        return ["".join(parts) for parts in texts]

    def _add(self, entries: str, has_stream: bool = False) -> str:
        """Gives a reference to the object."""
        self._objects.append((entries, has_stream))
        return f"{len(self._objects)} 0 R"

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

    def _add_font(self, family: str) -> list[bytes]:
        letters = self._letters[family]
        # Six capitals before its name tell one part of a font from another.
        digest = sha256("".join([f"{one.width}{one.data}" for one in letters]).encode()).digest()
        name = "".join([chr(65 + byte % 26) for byte in digest[:6]]) + "+" + family
        program, box = font_file(name, letters)
        file = self._add("/Subtype /CIDFontType0C", True)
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
        font = self._add(
            f"/Type /Font /Subtype /Type0 /BaseFont /{name} /Encoding /Identity-H"
            + f" /DescendantFonts [{glyphs}] /ToUnicode {self._add('', True)}"
        )
        self._named_fonts += f"/F{self._fonts.index(family)} {font}"
        return [program, _unicode_map(letters)]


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
