"""The fonts of a book: the user's or ours, checked against all that is to be set in them."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from ...engine.book.spec import Book
from ...engine.core.errors import HedgerowError, quote
from ...engine.language import Language
from ..files import explained, named
from ..pictures.fonts import FAMILY, first_missing, font_path
from ..pictures.shaping import check_shaping

_RESTRICTED = 2  # A font's fsType field has this value if it may not be embedded.
_REGULAR = {"wght": 400, "wdth": 100, "ital": 0, "slnt": 0}  # These are a variable font's axes.
_FAMILY_NAME, _STYLE_NAME = 16, 17  # These are keys of a font's table of names.
_IN_ENGLISH = (3, 1, 0x409)
_SIGNS = "0123456789:-\u00a9"
_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # The stairs and the word ISBN need these.


class Faces(NamedTuple):
    """The files of the fonts. ``spare`` has the digits and signs that the user's font lacks."""

    fonts: list[str]
    spare: str = ""


def faces_for(book: Book, scratch: Path) -> Faces:
    """``scratch`` is a folder in which a copy of the user's font can lie until the PDF is made."""
    fonts = [_usable(book.font, scratch)] if book.font else [font_path(), font_path(bold=True)]
    own = [book.title, book.subtitle, book.author, *book.copyright.splitlines()]
    own += [chapter.title for chapter in book.chapters]
    language = Language(book.language)
    keys = [key for key in language.words if key.startswith("book.")] + ["sheet", "level"]
    fixed = "".join(language.say(key, 1, 2) for key in keys)
    check_shaping(*own, language.say("sheet"))
    for font in fonts:
        if what := first_missing("".join([*own, *filter(str.isalpha, fixed)]), font):
            text = next((text for text in own if first_missing(text, font)), "")
            where = f"in {quote(text)}" if text else "in the book's fixed text"
            name = named(book.font) if book.font else FAMILY
            raise HedgerowError(f"the font {name} lacks {what}, {where}: give a font that has it")
    is_short = book.font and first_missing(fixed + _SIGNS + _CAPITALS, fonts[0])
    return Faces(fonts, font_path() if is_short else "")


def _usable(path: str, scratch: Path) -> str:
    """A copy of the user's font that a PDF can hold."""
    copy = scratch / "font.ttf"
    with explained("read", path), Path(path).open("rb") as file:
        try:
            font = TTFont(file, fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
            font.ensureDecompiled(recurse=False)
            if "fvar" in font and "glyf" in font:
                _make_regular(font)
            is_open = font["OS/2"].fsType & 0xF != _RESTRICTED
            if "CFF " in font and not hasattr(font["CFF "].cff[0], "ROS"):
                _make_quadratic(font)
            is_sound = ("glyf" in font or "CFF " in font) and font.getBestCmap()
            font.flavor = None
            font.save(copy)
        except Exception:  # A damaged font fails in any of fontTools' table readers.
            is_sound = False
    if not is_sound:
        raise HedgerowError(f"font {named(path)} cannot be used: give a whole .ttf or .otf file")
    if not is_open:
        raise HedgerowError(f"the licence of font {named(path)} forbids embedding: use another")
    return str(copy)


def _make_regular(font: TTFont) -> None:
    """A variable font's own outlines are often its thinnest, and a PDF cannot vary them."""
    from fontTools.varLib.instancer import instantiateVariableFont

    names = font["name"]
    place = {
        axis.axisTag: min(
            max(_REGULAR.get(axis.axisTag, axis.defaultValue), axis.minValue), axis.maxValue
        )
        for axis in font["fvar"].axes
    }
    for instance in font["fvar"].instances:
        if names.getDebugName(instance.subfamilyNameID) == "Regular":
            place |= instance.coordinates
            break
    family = names.getBestFamilyName()
    instantiateVariableFont(font, place, inplace=True)
    for number, text in ((_FAMILY_NAME, family), (_STYLE_NAME, "Regular")):
        names.removeNames(nameID=number)
        names.setName(text, number, *_IN_ENGLISH)


def _make_quadratic(font: TTFont) -> None:
    """fpdf2 would embed these PostScript outlines as if they were TrueType's, so make them so."""
    shapes, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(shapes)
        shapes[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 2000, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for table in ("CFF ", "VORG"):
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
