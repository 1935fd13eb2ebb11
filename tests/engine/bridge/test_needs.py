"""A call names the art that it will read, all at once, before it reads any."""

import pytest
from calls import answer_of

from hedgerow.engine.bridge import MODULES, sheets
from hedgerow.engine.core import assets
from hedgerow.engine.draw.style import THEME_NAMES
from hedgerow.output.vendor import vendor_text


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_a_sheet_names_the_art_of_its_theme(theme, monkeypatch):
    needs, read = [], set()

    def reader(name):
        assert name in needs[1]
        read.add(name)
        return vendor_text(name)

    monkeypatch.setattr(assets, "_reader", reader)
    answer_of(sheets.printouts("4x4/3", {"theme": theme}), needs)
    assert read == set(needs[1])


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
