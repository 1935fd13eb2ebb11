"""A smooth outline is the same maze, wide enough everywhere, and true to its shape."""

import random
from itertools import pairwise
from math import atan2, degrees, dist

import pytest
from maze_checks import GRIDS, ISLANDS, STYLES, Drawn, Plan, assert_route_is_clear, distance_to
from PIL import Image, ImageDraw
from widths import assert_wide_enough

from hedgerow import from_recipe, generate
from hedgerow.engine.draw.figure import Figure
from hedgerow.engine.draw.sheet import Sheet
from hedgerow.engine.draw.style import Style
from hedgerow.engine.draw.svg import to_svg
from hedgerow.engine.maze.options import Options
from hedgerow.output.writers import sheet_of

FLAT = GRIDS[:3]


def placer(figure):
    """A function from a figure's points to those of its picture."""
    walls = next(p for p in Sheet(figure, Style()).picture(False).paths if p.role == "walls")
    return lambda point: (walls.x + point[0] * walls.scale, walls.y + point[1] * walls.scale)


def on_paper(maze):
    """Where the walker stands in each cell, and the side of a square of a cell's area."""
    figure = sheet_of(maze._model, Style()).figure
    at, (across, down) = placer(figure), figure.tiling.step
    centres = [at(figure.centre(cell)) for cell in range(maze.cells)]
    return centres, dist(at((0, 0)), at((0, (across * down) ** 0.5)))


def rim_of(maze):
    """As the engine draws it with no host, which would add a word's letters."""
    svg = to_svg(Sheet(Figure(maze._model), Style()).picture(False))
    return max(Drawn(svg, 0.1).lines("ground"), key=len)


def corners_of(loop):
    """The turns of more than 30 degrees."""
    ways = [degrees(atan2(b[1] - a[1], b[0] - a[0])) for a, b in pairwise(loop) if a != b]
    turns = [(b - a + 180) % 360 - 180 for a, b in pairwise([*ways, ways[0]])]
    return [turn for turn in turns if abs(turn) > 30]


@pytest.mark.parametrize("grid", FLAT)
def test_no_corridor_or_gap_is_narrower_than_six_tenths(grid):
    dice = random.Random(grid)
    kinds = [{"text": word} for word in ("Bo", "علي")]
    kinds += [
        {"shape": shape, "size": dice.choice(["8x8", "11x9", "easy", "easy", "medium"])}
        for shape in dice.sample(Options.shape.choices, 12)
    ]
    for kind in kinds:
        algorithm = dice.choice(["backtracker", "kruskal"])
        maze = generate(grid=grid, sheet=dice.randint(1, 9999), algorithm=algorithm, **kind)
        assert_wide_enough(maze, *on_paper(maze), maze.to_svg())


def test_a_narrow_corridor_is_caught():
    maze = generate(size="easy", shape="cat", sheet=1)
    with pytest.raises(AssertionError, match="too narrow"):
        assert_wide_enough(maze, *on_paper(maze), maze.to_svg(), share=0.85)


@pytest.mark.parametrize("grid", FLAT)
def test_the_bent_walls_are_those_of_the_json(grid):
    maze = generate(size="easy", shape="butterfly", grid=grid, sheet=5, braid=0.3)
    figure, drawn, shut = sheet_of(maze._model, Style()).figure, Drawn(maze.to_svg()), set()
    at, grid = placer(figure), figure.grid
    for side, twin in enumerate(grid.twin):
        (a, k), b = divmod(side, 1 << grid.shift), twin >> grid.shift
        if a > b:
            continue
        way = [figure.centre(a), figure.centre(b)]
        if figure.bent.is_askew(grid.place(a), k, grid.place(b)):
            way.insert(1, figure.door(a, k))
        shut |= {(a, b)} if drawn.crosses_a_wall([at(point) for point in way]) else set()
    assert set(Plan(maze).doors) - shut == set(maze.passages)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", FLAT)
def test_the_route_follows_the_bent_cells(grid, style):
    dice = random.Random(grid + style)
    for shape in dice.sample(Options.shape.choices, 4):
        extra = dice.choice(
            [{"levels": 2}, {"start": "farthest"}, {"weave": int(grid != "triangle")}]
        )
        maze = generate(size="easy", shape=shape, grid=grid, sheet=dice.randint(1, 999), **extra)
        assert_route_is_clear(maze, style=style)


@pytest.mark.parametrize("grid", FLAT)
def test_a_circle_is_round_and_a_star_keeps_its_points(grid):
    maze = generate(size="medium", shape="circle", grid=grid, sheet=1)
    rim = rim_of(maze)
    middle = [(min(axis) + max(axis)) / 2 for axis in zip(*rim, strict=True)]
    radii = [dist(point, middle) for point in rim]
    assert max(radii) - min(radii) < 0.2 * on_paper(maze)[1]
    assert corners_of(rim) == []
    star = corners_of(rim_of(generate(size="medium", shape="star", grid=grid, sheet=1)))
    assert len([turn for turn in star if turn > 80]) == 5


def test_a_word_is_smoothed_from_its_link_alone_and_keeps_its_corners():
    assert corners_of(rim_of(generate(text="O", sheet=1))) == []
    maze = generate(text="TILE", sheet=1)
    assert len([turn for turn in corners_of(rim_of(maze)) if abs(turn) > 80]) >= 24
    assert from_recipe(maze.recipe).to_svg() == maze.to_svg()


def test_a_text_mask_stays_stepped_and_a_pictures_does_not(tmp_path):
    (tmp_path / "mask.txt").write_text("\n".join(ISLANDS))
    maze = generate(mask=tmp_path / "mask.txt", sheet=1)
    for same in (maze, from_recipe(maze.recipe)):
        for line in Drawn(same.to_svg(), 0.1).lines("walls"):
            assert all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(line))
    disc = Image.new("L", (400, 300), 255)
    ImageDraw.Draw(disc).ellipse((10, 10, 390, 290), 0)
    disc.save(tmp_path / "disc.png")
    assert corners_of(rim_of(generate(mask=tmp_path / "disc.png", sheet=1))) == []


@pytest.mark.parametrize("size", ["22x28", "26x33", "31x40"])
def test_a_diamond_has_four_straight_edges(size):
    drawn = Drawn(generate(size=size, shape="diamond", sheet=1).to_svg(), 0.1)
    drawn.paths["rim"] = drawn.paths["walls"][1:]
    points = [point for line in drawn.lines("rim") for point in line]
    tips = [pick(points, key=lambda point, k=k: point[k]) for pick in (min, max) for k in (0, 1)]
    cell = (tips[2][0] - tips[0][0]) / int(size.split("x")[0])
    strays = sorted(distance_to(point, [[*tips, tips[0]]]) for point in points)
    assert strays[len(strays) * 9 // 10] < 0.2 * cell
