"""Our own drawings, and how the build puts them beside Fluent Emoji."""

import importlib
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hedgerow.engine.grids.outlines.art import art_named

TOOLS = Path(__file__).parents[2] / "tools"
SQUARE = '<rect x="1" y="2" width="10" height="10" fill="#f00"/>'


@pytest.fixture
def convert(tmp_path, monkeypatch):
    """Builds one drawing beside a package that has a tile, which is also called slab."""
    monkeypatch.syspath_prepend(TOOLS)
    package = {"icons": {"tile": {"body": SQUARE}}, "aliases": {"slab": {"parent": "tile"}}}
    (tmp_path / "icons.json").write_text(json.dumps(package))
    (tmp_path / "metadata.json").write_text(json.dumps({"categories": {"Symbols": []}}))

    def build(name, body):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">\n{body}\n</svg>\n'
        (tmp_path / f"{name}.svg").write_text(svg)
        importlib.import_module("art").convert(tmp_path / "icons.json", tmp_path, tmp_path / "art")
        return {path.stem: json.loads(path.read_text()) for path in tmp_path.glob("art/*")}

    return build


def test_a_drawing_is_converted_like_an_icon_and_marked_as_ours(convert):
    pictures = convert("box", SQUARE)
    assert pictures["box"].pop("is_own")
    assert pictures["tile"].pop("facing") == "left"
    assert pictures["box"] == pictures["tile"]
    assert pictures["box"]["box"] == [64, 128, 704, 768]


@pytest.mark.parametrize("name", ["tile", "slab"])
def test_a_drawing_may_not_take_an_icons_name(convert, name):
    with pytest.raises(ValueError, match=f"{name}.svg has the name"):
        convert(name, SQUARE)


def test_a_drawing_with_a_stroke_is_refused(convert):
    with pytest.raises(ValueError, match="flat fills"):
        convert("line", '<path d="M0 0L9 9" stroke="#000"/>')


def test_each_drawing_is_served_whole_and_lies_in_its_square():
    paths = sorted(TOOLS.glob("drawings/*.svg"))
    assert paths
    for path in paths:
        art, shapes = art_named(path.stem), ElementTree.parse(path).getroot()
        assert [part[1] for part in art.parts] == [one.get("fill") for one in shapes], path.name
        assert 0 <= min(art.box) <= max(art.box) <= 32 * 64, path.name
        assert not art.needs_credit
