"""Reads the user's font file, and makes of it what a PDF can hold."""

import io
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont, getTableClass

from ...engine.core.errors import HedgerowError
from ..files import explained, named

_MAX_BYTES = 200_000_000
_RESTRICTED = 2  # A font's fsType field has this value if it may not be embedded.
_REGULAR = {"wght": 400, "wdth": 100, "ital": 0, "slnt": 0}  # These are a variable font's axes.
_FAMILY_NAME, _STYLE_NAME = 16, 17  # These are keys of a font's table of names.
_IN_ENGLISH = (3, 1, 0x409)


class OwnFont(NamedTuple):
    """``data`` is an unpacked file. ``regular`` is the place of that weight on its axes, if any."""

    data: bytes
    regular: dict[str, float]
    may_embed: bool


def read_font(path: str) -> OwnFont:
    """Of a collection, the first font is taken."""
    with explained("read", path), Path(path).open("rb") as file:
        data = file.read(_MAX_BYTES)
    if data.startswith(b"wOF2") and not find_spec("brotli"):
        remedy = "pip install brotli, or give a .ttf or .otf file"
        raise HedgerowError(f"font {named(path)} is packed as WOFF2: {remedy}")
    with _refusing_damage(path):
        font = _opened(data)
        # To fetch a table's bytes shows whether the file is whole, and is quick.
        tables = {tag for tag in font.reader.tables if font.reader[tag]}
        if not (tables & {"glyf", "CFF ", "CFF2"} and font.getBestCmap()):
            raise ValueError("The font has no outlines of letters.")
        may_embed = "OS/2" not in font or font["OS/2"].fsType & 0xF != _RESTRICTED
        return OwnFont(_saved(font) if font.flavor else data, _regular(font), may_embed)


def check_licence(path: str, font: OwnFont) -> None:
    if not font.may_embed:
        raise HedgerowError(f"the licence of font {named(path)} forbids embedding: use another")


def embeddable(path: str, own: OwnFont, text: str = "") -> bytes:
    """One font of one weight. Given all the ``text`` to be set, it is cut down to that first.

    The rest of the work takes as long as there are glyphs, and a Chinese font has 30,000.
    """
    check_licence(path, own)
    with _refusing_damage(path):
        font = _opened(own.data)
        if text:
            _cut_down(font, text)
        font.ensureDecompiled(recurse=False)
        if own.regular:
            _make_regular(font, own.regular)
        if "CFF2" in font or ("CFF " in font and not hasattr(font["CFF "].cff[0], "ROS")):
            _make_quadratic(font)
        if "OS/2" not in font:
            raise ValueError("fpdf2 reads this table, which some old fonts lack.")
        return _saved(font)


@contextmanager
def _refusing_damage(path: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # A damaged font fails in any of fontTools' table readers.
        problem = f"font {named(path)} cannot be used"
        raise HedgerowError(f"{problem}: give a whole .ttf or .otf file") from None


def _opened(data: bytes) -> TTFont:
    return TTFont(io.BytesIO(data), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)


def _saved(font: TTFont) -> bytes:
    file = io.BytesIO()
    font.flavor = None
    font.save(file)
    return file.getvalue()


def _regular(font: TTFont) -> dict[str, float]:
    """A variable font's own outlines are often its thinnest."""
    if "fvar" not in font:
        return {}
    place = {
        axis.axisTag: min(
            max(_REGULAR.get(axis.axisTag, axis.defaultValue), axis.minValue), axis.maxValue
        )
        for axis in font["fvar"].axes
    }
    for instance in font["fvar"].instances:
        if font["name"].getDebugName(instance.subfamilyNameID) == "Regular":
            return place | dict(instance.coordinates)
    return place


def _cut_down(font: TTFont, text: str) -> None:
    from fontTools import subset

    options = subset.Options(layout_features=["*"], name_IDs=["*"], notdef_outline=True)
    options.legacy_kern = options.name_legacy = True
    # It warns of each table that it drops without being told to.
    known = {tag for tag in font.reader.tables if hasattr(getTableClass(tag), "subset_glyphs")}
    options.drop_tables += [*set(font.reader.tables) - known - {*options.no_subset_tables}]
    cutter = subset.Subsetter(options)
    # HarfBuzz may take a letter apart, and puts a dotted circle under a lone mark.
    forms = [unicodedata.normalize(form, text) for form in ("NFC", "NFD")]
    cutter.populate(text="".join([text, *forms, " \u25cc"]))
    cutter.subset(font)


def _make_regular(font: TTFont, place: dict[str, float]) -> None:
    """A PDF cannot vary a font."""
    from fontTools.varLib.instancer import instantiateVariableFont

    names = font["name"]
    family = names.getBestFamilyName()
    instantiateVariableFont(font, place, inplace=True)
    for number, text in ((_FAMILY_NAME, family), (_STYLE_NAME, "Regular")):
        names.removeNames(nameID=number)
        names.setName(text, number, *_IN_ENGLISH)


def _make_quadratic(font: TTFont) -> None:
    """fpdf2 would embed these PostScript outlines as if they were TrueType's, so make them so."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    shapes, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(shapes)
        shapes[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 2000, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for table in ("CFF ", "CFF2", "VORG"):
        if table in font:
            del font[table]
    font.sfntVersion, font.recalcBBoxes = "\0\1\0\0", True
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupPost()
    for name, glyph in glyphs.items():
        font["hmtx"][name] = font["hmtx"][name][0], getattr(glyph, "xMin", 0)
