"""A call names the art that it will read, all at once, before it reads any."""

import pytest
from calls import answer_of

from hedgerow.engine.bridge import MODULES, sheets, stage
from hedgerow.engine.bridge.state import MazesPage
from hedgerow.engine.core import assets
from hedgerow.engine.draw.style import THEME_NAMES
from hedgerow.output.vendor import vendor_text


@pytest.fixture
def art_of(monkeypatch):
    """Runs a call, and gives the files of art that it named together, if it read just those."""

    def run(call):
        needs, read = [], set()

        def reader(name):
            assert any(name in some for some in needs)
            read.add(name)
            return vendor_text(name)

        monkeypatch.setattr(assets, "_reader", reader)
        monkeypatch.setattr("hedgerow.engine.grids.outlines.art._read", {})
        answer_of(call, needs)
        art = [some for some in needs if some and some[0].startswith("art/")]
        assert read == {name for some in art for name in some}
        return art

    return run


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_a_sheet_names_the_art_of_its_theme(theme, art_of):
    art = art_of(sheets.printouts("4x4/3", {"theme": theme}))
    assert len(art) == (0 if theme in ("hedgehog", "plain") else 1)


def test_a_walk_and_a_film_name_their_art(art_of):
    looks = {"pair": "rabbit-carrot"}
    for call in (stage.start_walk("4x4/3", looks), stage.carving("4x4/3", looks)):
        assert art_of(call) == [["art/rabbit.json", "art/carrot.json"]]


def test_a_shapes_art_is_named_before_its_maze_is_made():
    assert next(MazesPage().make("12x12/3/shape=owl")) == ["art/owl.json"]


@pytest.mark.parametrize(
    ("recipe", "looks", "is_plain"),
    [
        ("4x4/3", {"title": "Ёж", "theme": "hedgehog", "qr": None, "ink": "black"}, True),
        ("4x4/3", {"heat_map": "1"}, False),
        ("4x4/3/prim", {}, False),
        ("2rings/3", {}, False),
    ],
)
def test_only_a_plain_sheet_does_without_the_rest_of_the_modules(recipe, looks, is_plain):
    assert (MODULES not in next(sheets.show(recipe, looks))) == is_plain
