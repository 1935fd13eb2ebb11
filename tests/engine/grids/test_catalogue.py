"""The shapes that have art: their names, their cells, and the art that decides those."""

import io
import json
from pathlib import Path

import probe
import pytest
import resvg_py
from cases import further
from checks import assert_refused, call
from PIL import Image, ImageChops, ImageFilter

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.engine.core import assets
from hedgerow.engine.grids.outlines import SHAPE_NAMES, illustrated
from hedgerow.engine.grids.outlines.catalogue import ENTRIES, GROUPS
from hedgerow.engine.language import TAGS
from hedgerow.engine.language.shape_words import group_title, shape_words
from hedgerow.engine.maze.options import Options
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.output import vendor

ROOT = Path(__file__).parents[3]
PINS = json.loads((ROOT / "tests/released/shapes.json").read_bytes())
WITH_ART = [name for name in ENTRIES if name not in SHAPE_NAMES]
SAMPLE = WITH_ART[::16]


def test_every_name_is_its_own_and_has_words():
    names = [entry.name for _, entries in GROUPS for entry in entries]
    assert len(set(names)) == len(names) >= 150 + len(SHAPE_NAMES)
    for name in names:
        assert not Options.grid.accepts(name)
        assert not Options.algorithm.accepts(name)
        assert Options.shape.read(name.upper().replace("-", " ")) == name
        assert len({shape_words(name, tag)[0] for tag in TAGS}) == len(TAGS)
    assert all(group_title(group, tag) for group, _ in GROUPS for tag in TAGS)


@pytest.mark.heavy
def test_released_shapes_keep_their_mazes():
    assert {pin["answer"][0].split("shape=")[1] for pin in PINS} == set(WITH_ART)
    assert [probe.pin(*pin["ask"]) for pin in PINS] == [pin["answer"] for pin in PINS]


@pytest.mark.parametrize("name", [*SAMPLE, *further(*sorted({*WITH_ART} - {*SAMPLE}))])
def test_a_silhouette_is_what_someone_elses_renderer_fills(name):
    shape = illustrated.illustrated(name)
    left, top, right, bottom = shape.art.box
    paths = "".join(
        f'<path d="{data}" fill-rule="{"evenodd" if even_odd else "nonzero"}"/>'
        for data, _, even_odd in shape.art.parts
    )
    size = f'width="{shape.width}" height="{shape.height}"'
    view = f'viewBox="{left} {top} {right - left} {bottom - top}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view}>{paths}</svg>'
    theirs = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg)))).getchannel("A")
    ours = Image.new("L", theirs.size)
    for y in range(shape.height):
        spans = shape.spans(y)
        for first, end in zip(spans[::2], spans[1::2], strict=True):
            ours.paste(255, (first, y, end, y + 1))
    assert ImageChops.subtract(theirs, ours).getextrema()[1] < 255  # No whole dot is missed.
    assert ImageChops.subtract(ours, theirs.filter(ImageFilter.MaxFilter(7))).getextrema()[1] < 200


def test_other_art_is_refused(monkeypatch):
    monkeypatch.setattr(illustrated, "_kept", {})
    monkeypatch.setattr("hedgerow.engine.grids.outlines.art._read", {})
    monkeypatch.setattr(assets, "_reader", lambda _: vendor.vendor_text("art/mammoth.json"))
    with pytest.raises(HedgerowError, match=r"art of the shape elephant .* install Hedgerow again"):
        generate(shape="elephant", size="easy")


def test_missing_art_is_named_and_spares_the_simple_shapes(monkeypatch, tmp_path):
    monkeypatch.setattr(illustrated, "_kept", {})
    monkeypatch.setattr("hedgerow.engine.grids.outlines.art._read", {})
    monkeypatch.setattr(vendor, "FOLDER", tmp_path)
    with pytest.raises(HedgerowError, match=r"art/elephant\.json is missing"):
        generate(shape="elephant", size="easy")
    assert generate(shape="cat", size="easy").to_svg()


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("elefant", "did you mean elephant?"),
        ("lino", "did you mean lion?"),
        ("dinosaur", "t-rex or diplodocus"),
        ("слон", "elephant"),
        ("فيل", "elephant"),
        ("zzz", "try heart"),
        (7, "try heart"),
    ],
)
def test_an_unknown_name_gets_a_few_suggestions(typed, hint):
    with pytest.raises(HedgerowError, match="hedgerow shapes") as caught:
        generate(shape=typed, size="easy")
    assert hint in str(caught.value)
    assert len(str(caught.value)) < 120


def test_a_shape_before_the_numbers_is_a_title_and_after_them_is_read():
    for name in WITH_ART:
        assert read_recipe(f"{name} Width 8, Height 9, Sheet number 5").text == "8x9/5"
        assert probe.read(f"{name} 8 9 5")["key"] == "unclear"  # It could be either.
        for text in (f"8 9 5 {name}", f"Width 8, Height 9, Sheet number 5 {name}"):
            assert read_recipe(text).text == f"8x9/5/shape={name}"
    for text in ("Friday 18 26 5 shape=t-rex", "18x26/5/T-Rex"):
        assert from_recipe(text).recipe == "18x26/5/shape=t-rex"


def test_the_command_lists_them_in_ascii():
    listing = call("shapes").stdout
    assert [line.split()[0] for line in listing.splitlines()] == list(ENTRIES)
    assert listing.isascii()
    assert_refused(call("maze", "--shape", "elefant"), "elephant", "hedgerow shapes")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "arguments",
    [
        ("maze", "--shape", "whale", "--count", "2", "--format", "svg", "-o", "out.zip"),
        ("book", "--shapes", "whale,t-rex,heart", "--count", "3", "--pack", "a4", "-o", "a.pdf"),
    ],
)
def test_batches_and_books_take_them(tmp_path, arguments):
    result = call(*arguments, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
