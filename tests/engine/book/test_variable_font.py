"""A variable font is set in its Regular weight, whatever its default."""

import io
from pathlib import Path

import pypdf
import pytest
from checks import call
from fontTools.cffLib import CFFFontSet
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def save_bars(path: Path, instances: dict[str, int]) -> None:
    """Every letter is a bar, as thick as half the weight. The default is the thinnest."""
    letters = {code: f"u{code}" for code in range(32, 127)}
    names = [".notdef", *letters.values()]
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 700), (50, 700), (50, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(letters)
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Thin"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.setupFvar(
        [("wght", 100, 100, 900, "Weight")],
        [{"stylename": name, "location": {"wght": at}} for name, at in instances.items()],
    )
    thicker = [(0, 0), (0, 0), (400, 0), (400, 0), *[(0, 0)] * 4]
    builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, thicker)] for name in names})
    builder.save(path)


@pytest.mark.parametrize(("instances", "thickness"), [({}, 200), ({"Regular": 500}, 250)])
def test_a_spec_finds_it_at_home_and_sets_it_regular(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, instances: dict[str, int], thickness: int
) -> None:
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    save_bars(home / "bars.ttf", instances)
    (tmp_path / "spec.toml").write_text('count = 1\npack = "a4"\nfont = "~/bars.ttf"')
    result = call("book", "spec.toml", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    fonts = pypdf.PdfReader(tmp_path / "spec.pdf").pages[0]["/Resources"]["/Font"].values()
    (ours,) = [font for font in fonts if "Bars" in font["/BaseFont"]]
    assert "Thin" not in ours["/BaseFont"]
    data = ours["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile3"].get_data()
    embedded = CFFFontSet()
    embedded.decompile(io.BytesIO(data), None)
    glyphs = embedded[0].CharStrings
    assert glyphs["cid00001"].calcBounds(glyphs) == (0, 0, thickness, 700)
