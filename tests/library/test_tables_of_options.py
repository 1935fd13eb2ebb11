"""What cannot read the tables of options and looks is held to them."""

import inspect
from pathlib import Path
from typing import get_type_hints

import pytest

import hedgerow
from hedgerow.engine.maze.options import OPTIONS, REQUEST
from hedgerow.output.options import FILE_LOOKS

MANUAL = "".join(
    page.read_text(encoding="utf-8") for page in (Path(__file__).parents[2] / "docs").glob("*.md")
)


def test_generate_has_a_keyword_for_each_option_with_its_default():
    parameters = dict(inspect.signature(hedgerow.generate).parameters)
    assert [parameters.pop(name).default for name in ("width", "height")] == [None, None]
    assert parameters.pop("paper").default is None  # A look, which ages need.
    assert parameters.pop("font").default is None  # It is a look, and also draws the text.
    assert parameters.pop("photo").default is None  # It is a look, and may decide the size.
    assert parameters.pop("language").default is None  # It is a look, and chooses an alphabet.
    assert parameters.pop("min_route").default is None  # It chooses the sheet number.
    assert set(parameters) == {option.key for option in REQUEST + OPTIONS}
    for option in REQUEST + OPTIONS:
        default = parameters[option.key].default
        assert default is None or option.read(default) == option.default, option.key


def test_the_type_of_the_looks_has_each_look():
    assert set(get_type_hints(hedgerow.Look)) == {look.key for look in FILE_LOOKS}


def test_the_type_of_the_difficulty_has_each_figure():
    assert set(get_type_hints(hedgerow.Difficulty)) == set(hedgerow.generate(3, 3).difficulty)


@pytest.mark.parametrize("option", REQUEST + OPTIONS + FILE_LOOKS, ids=lambda option: option.key)
def test_an_option_is_in_the_manual_and_its_menu_holds_values_that_it_takes(option):
    assert "--" + option.key.replace("_", "-") in MANUAL
    assert [value for value, _ in option.menu if option.write(option.read(value)) != value] == []
