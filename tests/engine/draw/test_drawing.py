"""What is drawn is the maze, on every grid and in every style."""

import io
import random
import re
from itertools import pairwise
from math import dist

import networkx as nx
import pytest
from checks import pdf_pages
from maze_checks import (
    GRIDS,
    ISLANDS,
    STYLES,
    Drawn,
    Plan,
    assert_route_is_clear,
    between,
    distance_to,
)
from PIL import Image, ImageChops, ImageFilter

from hedgerow import from_recipe, generate
from hedgerow.engine.maze.options import Options

BASES = {
    "square": "11x9/3",
    "hex": "10x9/3/hex",
    "triangle": "15x7/3/triangle",
    "polar": "6rings/3",
}


def laid_on(maze):
    """The plan of a maze of one level, and where a point of it lies in the maze's pictures."""
    plan = Plan(maze)
    ink = [point for line in Drawn(maze.to_svg(style="thin"), 0.1).lines("walls") for point in line]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*ink, strict=True))
    (x0, x1), (y0, y1) = ((min(axis), max(axis)) for axis in zip(*plan.extremes, strict=True))
    across, down = (right - left) / (x1 - x0), (bottom - top) / (y1 - y0)
    assert across == pytest.approx(down, rel=0.01), "the cells are stretched"
    if maze.grid == "polar":  # The gap takes a little off the top.
        top, down = bottom - (right - left), across
    return plan, lambda point: (left + (point[0] - x0) * across, top + (point[1] - y0) * down)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.heavy
def test_the_drawn_route_crosses_no_drawn_wall(grid, style):
    kinds = ["", "kruskal/start=farthest", "levels=3/braid=0.5", "start=centre/end=left+top-right"]
    kinds += ["shape=cat/wilson"] * (grid != "polar")
    kinds += ["weave=1", "weave=1/levels=2/braid=0.2"] * (grid in ("square", "hex"))
    for kind in kinds:
        assert_route_is_clear(from_recipe(f"{BASES[grid]}/{kind}"), style=style)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.heavy
def test_another_mazes_route_is_caught(grid, style):
    one, other = (
        Drawn(from_recipe(f"{BASES[grid]}/{name}").to_svg(solution=True, style=style))
        for name in ("wilson", "backtracker")
    )
    assert any(map(one.crosses_a_wall, other.lines("route")))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", GRIDS)
def test_walls_gaps_and_route_are_where_the_json_says(grid, style, tmp_path):
    (tmp_path / "islands.txt").write_text("\n".join(ISLANDS))
    other = (
        {"start": "farthest", "rings": 6} if grid == "polar" else {"mask": tmp_path / "islands.txt"}
    )
    for maze in (
        from_recipe(f"{BASES[grid]}/end=left+bottom"),
        generate(grid=grid, sheet=3, **other),
    ):
        plan, at = laid_on(maze)
        drawn = Drawn(maze.to_svg(solution=True, style=style))

        def is_shut(cell, door, plan=plan, at=at, drawn=drawn):
            centre = plan.centres[cell]
            return drawn.crosses_a_wall([at(between(centre, door, share)) for share in (0.8, 1.1)])

        # The outer of two polar cells has their door straight before it.
        shut = {pair for pair, door in plan.doors.items() if is_shut(pair[1], door)}
        assert set(plan.doors) - shut == set(maze.passages)
        gaps = [cell for cell, door in plan.outer_doors if not is_shut(cell, door)]
        assert sorted(gaps) == sorted([maze.start, *maze.exits])

        route = drawn.lines("route")
        cell_size = dist(at(plan.centres[1]), at(plan.centres[2]))
        cell_size = min(cell_size, dist(at((0, 0)), at((0, 1))))
        crossed = {
            pair
            for pair, door in plan.doors.items()
            if distance_to(at(door), route) < cell_size / 5
        }
        assert crossed == {(min(pair), max(pair)) for pair in pairwise(maze.solution)}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_over_and_under_are_plain(grid, style):
    maze = generate(12, 12, sheet=4, grid=grid, weave=1, challenge=5)
    plan, at = laid_on(maze)
    drawn = assert_route_is_clear(maze, style=style)
    route, used = drawn.lines("route"), set()
    for cell in maze.bridges:
        under = next(p for p in maze.passages if plan.is_between(p[0], cell, p[1]))
        deck, tunnel = ([at(plan.centre(c)) for c in cells] for cells in (plan.graph[cell], under))
        assert not drawn.crosses_a_wall([between(*deck, 0.2), between(*deck, 0.8)])
        for share in (0.2, 0.8):
            assert drawn.crosses_a_wall([between(*tunnel, share), between(*tunnel, 0.5)]), "no rail"
        assert (distance_to(at(plan.centre(cell)), route) < 3) == (cell in maze.solution)
        used |= {"over"} if cell in maze.solution else set()
        used |= {"under"} if set(under) <= set(maze.solution) else set()
    assert used == {"over", "under"}


@pytest.mark.parametrize("grid", GRIDS)
def test_an_opening_with_no_gap_has_a_mark(grid):
    maze = from_recipe(f"{BASES[grid]}/start=centre/end=2,2")
    plan, at = laid_on(maze)
    drawn = Drawn(maze.to_svg(), 0.1)
    for role, cell in (("start", maze.start), ("end", maze.end)):
        ink = [point for line in drawn.lines(role) for point in line]
        middle = [(min(axis) + max(axis)) / 2 for axis in zip(*ink, strict=True)]
        assert min(range(maze.cells), key=lambda c: dist(at(plan.centre(c)), middle)) == cell


@pytest.mark.heavy
def test_every_gap_has_a_large_icon_and_an_arrow_clear_of_the_walls():
    dice = random.Random(4)
    recipes = ["58x74/752598757/shape=diamond", "40x40/2/hex/shape=star/start=farthest"]
    for shape in Options.shape.choices * 2:
        size, grid = f"{dice.randint(20, 60)}x{dice.randint(20, 70)}", dice.choice(GRIDS[:3])
        recipes.append(f"{size}/7/{grid}/shape={shape}" + dice.choice(["", "/start=farthest"]))
    for recipe in recipes:
        drawn = Drawn(from_recipe(recipe).to_svg())
        for role, colour in (("start", "#23793b"), ("end", "#c8321e")):
            assert drawn.paths[role][-1].get("fill") == colour, (recipe, "no arrow")
            *icon, arrow = drawn.lines(role)
            heights = [y for line in icon for _, y in line]
            assert max(heights) - min(heights) > 4 / 25.4 * 72, recipe
            assert not any(map(drawn.crosses_a_wall, [*icon, arrow])), recipe


@pytest.mark.parametrize("recipe", ["10x14/{}", "6x6/{}/hex", "5x4/{}/triangle", "3rings/{}"])
def test_text_shows_a_start_or_an_exit_that_has_stairs_on_it(recipe):
    mazes = (from_recipe(recipe.format(n) + "/levels=2/start=farthest") for n in range(122, 2000))
    maze = next(m for m in mazes if any(m.level(cell) for cell in m.neighbours(m.start)))
    assert re.search(r"S\^[A-Z]", str(maze))
    assert "E" in str(maze)


def test_polar_walls_are_true_arcs():
    maze = generate(rings=8, sheet=1)
    _, at = laid_on(maze)
    middle, depth = at((0, 0)), dist(at((0, 0)), at((0, 1)))
    arcs = 0
    for line in Drawn(maze.to_svg(), 0.1).lines("walls"):
        for a, b in pairwise(line):
            if abs(dist(a, middle) - dist(b, middle)) < depth / 2:  # Not a spoke.
                ring = dist(between(a, b, 0.5), middle) / depth - 0.75
                assert ring == pytest.approx(round(ring), abs=0.02)
                arcs += 1
    assert arcs > 300


@pytest.mark.parametrize("grid", GRIDS)
def test_each_staircase_has_its_letter_on_both_levels(grid):
    maze = from_recipe(f"{BASES[grid]}/levels=3")
    stairs = sum(maze.level(a) != maze.level(b) for a, b in maze.passages)
    drawn = Drawn(maze.to_svg(), 0.1)
    letters = [chr(ord("A") + index) for index in range(stairs)]
    assert sorted(text for text in drawn.texts if len(text) == 1) == sorted(letters * 2)
    assert {"Level 1", "Level 2", "Level 3"} <= set(drawn.texts)
    assert len(drawn.paths["stairs"]) == 2 * stairs
    assert all(f"^{letter}" in str(maze) and f"v{letter}" in str(maze) for letter in letters)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", GRIDS)
def test_the_heat_map_darkens_with_the_distance_from_the_start(grid, style):
    maze = from_recipe(f"{BASES[grid]}/start=farthest")
    plan = Plan(maze)
    away = nx.shortest_path_length(plan.graph, maze.start)
    drawn = Drawn(maze.to_svg(heat_map=True, style=style), 0.1)
    assert any(f"({max(away.values())})" in text for text in drawn.texts)
    colours = [bytes.fromhex(path.get("stroke")[1:]) for path in drawn.paths["heat"]]
    greys = [3 * red + 6 * green + blue for red, green, blue in colours]
    assert greys == sorted(set(greys), reverse=True)
    if style != "corridor":  # A band has the outline of each of its cells.
        bands = [path.get("d").count("M") for path in drawn.paths["heat"]]
        steps = sorted(away.values())
        assert sum(bands) == maze.cells
        for band in range(1, len(bands)):
            first = sum(bands[:band])
            assert steps[first - 1] < steps[first], "one distance has two colours"


@pytest.mark.parametrize(
    ("recipe", "style"),
    [("6rings/3/levels=2", "rounded"), ("10x9/3/hex/weave=1/shape=heart", "corridor")],
)
def test_a_pdf_and_a_png_show_the_same(recipe, style, tmp_path):
    def walls_and_route(image):
        red, green, _ = image.convert("RGB").split()
        route = ImageChops.subtract(red, green).point(lambda value: 255 * (value > 120))
        left, top, right, bottom = route.getbbox()
        return [
            layer.crop((left, top, right, bottom)).resize((200, 200), Image.Resampling.BOX)
            for layer in (red.point(lambda value: 255 * (value < 100)), route)
        ]

    for ending in ("pdf", "png"):
        from_recipe(recipe).save(tmp_path / f"maze.{ending}", solution=True, style=style)
    (page,) = pdf_pages((tmp_path / "maze.pdf").read_bytes(), dpi=150)
    png = Image.open(io.BytesIO((tmp_path / "maze.png").read_bytes()))
    for one, other in zip(walls_and_route(page), walls_and_route(png), strict=True):
        assert sum(one.histogram()[128:]) > 1000
        for a, b in ((one, other), (other, one)):
            stray = ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(5)))
            assert sum(stray.histogram()[128:]) < 100
