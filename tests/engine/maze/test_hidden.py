"""A hidden picture shows in the solution, and nowhere before."""

import math
import re
from statistics import mean

import pytest
from clip_art import chick
from maze_checks import GRIDS, Drawn, as_json, check

from hedgerow import HedgerowError, from_recipe, generate, load
from hedgerow.engine.grids.outlines.catalogue import ENTRIES
from hedgerow.engine.maze.genres.hidden import code_of, shape_with

SHAPES = ["heart", "star", "ring", "cat", "giraffe", "t-rex", "anchor", "octopus"]


def places(maze, cells=None):
    return {maze.position(cell) for cell in cells or range(maze.cells)}


def overlap(maze, **outline):
    """Intersection over union of the route and of the same outline as a maze of its own."""
    picture = places(generate(maze.width, maze.height, grid=maze.grid, **outline))
    route = places(maze, maze.solution)
    return len(route & picture) / len(route | picture)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_route_fills_the_picture(shape):
    maze = generate(50, 50, sheet=len(shape), shape=shape, hidden=True)
    check(maze)
    assert maze.cells == 2500
    assert overlap(maze, shape=shape) >= 0.8
    assert math.dist(maze.position(maze.start), maze.position(maze.end)) > 50


@pytest.mark.parametrize("grid", GRIDS[:3])
@pytest.mark.heavy
def test_a_word_and_a_picture_on_each_grid(grid, tmp_path):
    chick().save(tmp_path / "chick.png")
    for outline in ({"text": "Ivy"}, {"picture": tmp_path / "chick.png"}):
        maze = generate(sheet=3, grid=grid, hidden=True, **outline)
        check(maze)
        assert overlap(maze, **outline) >= (0.6 if grid == "triangle" else 0.75)


@pytest.mark.heavy
def test_the_picture_has_the_texture_of_the_rest():
    """Dead ends and straight corridors are about as common inside it as outside."""
    shares = {True: [], False: []}
    for sheet, shape in enumerate(SHAPES, 1):
        maze = generate(50, 50, sheet=sheet, shape=shape, hidden=True)
        picture = places(generate(50, 50, shape=shape))
        for cell in range(maze.cells):
            ways = maze.neighbours(cell)
            kinds = (len(ways) == 1, len(ways) == 2 and sum(ways) == 2 * cell)
            shares[maze.position(cell) in picture].append(kinds)
    for inside, outside in zip(*(zip(*one, strict=True) for one in shares.values()), strict=True):
        assert mean(inside) == pytest.approx(mean(outside), rel=0.3)


@pytest.mark.parametrize("outline", [{"shape": "rabbit"}, {"text": "rabbit"}])
def test_no_word_or_art_gives_it_away(outline, tmp_path):
    for sheet in (1, 2):
        maze = generate(sheet=sheet, hidden=True, **outline)
        svg = maze.to_svg(qr=True) + maze.to_svg() + str(maze) + str(as_json(maze))
        assert not re.search('rabbit|class="(art|ground)"', svg)
        maze.save(tmp_path / "maze.json")
        assert load(tmp_path / "maze.json").passages == maze.passages
    assert "rabbit" not in maze.to_svg(theme="animals")  # A rabbit's shape would bring its pair.


def test_it_is_found_again_from_its_foot():
    for outline, more in (({"shape": "whale"}, ""), ({"text": "Maya"}, " The word “Maya”")):
        maze = generate(sheet=8, hidden=True, **outline)
        assert from_recipe(" ".join(Drawn(maze.to_svg(), 0.1).texts) + more) == maze


def test_each_shape_has_a_code_of_its_own():
    assert [shape_with(code_of(name)) for name in ENTRIES] == list(ENTRIES)


def test_the_answer_fills_its_corridors():
    drawn = Drawn(generate(sheet=1, shape="star", hidden=True).to_svg(solution=True), 0.1)
    assert float(drawn.paths["route"][0].get("stroke-width")) > 0.85 * 20


def test_a_size_too_small_names_one_that_works():
    with pytest.raises(HedgerowError, match="too small to hide") as refusal:
        generate(12, 12, shape="giraffe", hidden=True)
    size = re.search(r"or (\d+x\d+) or more", str(refusal.value))[1]
    assert (
        overlap(generate(size=size, sheet=1, shape="giraffe", hidden=True), shape="giraffe") > 0.7
    )
    for outline in ({"shape": "giraffe"}, {"text": "Maya"}):
        assert overlap(generate(ages=6, sheet=1, hidden=True, **outline), **outline) > 0.7
    with pytest.raises(HedgerowError, match="weave does not apply"):  # Bridges would avoid it.
        generate(shape="star", hidden=True, weave=0.5)
    with pytest.raises(HedgerowError, match="something to hide"):
        generate(hidden=True)
