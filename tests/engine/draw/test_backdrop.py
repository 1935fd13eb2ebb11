"""The art behind a maze passes for no wall, and hides no pencil line."""

import re

import pytest
from maze_checks import Drawn

from hedgerow import from_recipe, generate
from hedgerow.engine.draw.backdrop import paled
from hedgerow.engine.draw.drawing import lightness
from hedgerow.engine.draw.figure import Figure
from hedgerow.engine.draw.sheet import Sheet
from hedgerow.engine.draw.style import Style
from hedgerow.engine.grids.outlines.catalogue import ENTRIES
from hedgerow.engine.grids.outlines.illustrated import parts_of


@pytest.mark.parametrize("paper", ["#ffffff", "#fff8e7", "#102040"])
def test_every_colour_is_far_nearer_to_the_paper_than_a_wall_is(paper):
    colours = {part[1] for name, one in ENTRIES.items() if one.icon for part in parts_of(name)}
    assert max(abs(lightness(paled(one, paper)) - lightness(paper)) for one in colours) <= 46


@pytest.mark.parametrize("shape", ["ladybird", "ninja", "swan"])
def test_black_ink_has_only_light_greys_and_no_lines(shape):
    figure = Figure(generate(shape=shape, size="easy", sheet=1)._model)
    art = [p for p in Sheet(figure, Style(ink="black")).picture(False).paths if p.role == "art"]
    assert not any(part.stroke for part in art)
    colours = {part.fill for part in art}
    assert len(colours) > 1
    assert all(one[1:3] == one[3:5] == one[5:] and lightness(one) > 205 for one in colours)


def test_other_peoples_art_is_credited_and_the_sheet_is_still_found():
    def foot(maze, **look):
        return " ".join(Drawn(maze.to_svg(**look), 0.1).texts)

    whale, name = generate(shape="whale", sheet=1), generate(text="Maya", sheet=1)
    assert "Microsoft" in foot(whale, no_caption=True)
    for maze, theme in ((whale, None), (name, "sea"), (generate(sheet=1), "space")):
        assert "Microsoft" in foot(maze, theme=theme)
        assert from_recipe(foot(maze, theme=theme)) == maze
    assert "Microsoft" not in foot(name) + foot(generate(shape="cat"), theme="plain")


def test_every_letter_of_a_name_shows_in_black_ink():
    svg = generate(text="Charlotte", ages=3, sheet=1).to_svg(ink="black")
    fills = re.findall(r'class="art"[^>]* fill="(#\w+)"', svg)
    assert len(fills) >= len("Charlotte")
    assert "#ffffff" not in fills
