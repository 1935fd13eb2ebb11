"""A shaped sheet is the maze that it claims to be, and true to its shape."""

import random
import re
from itertools import pairwise
from math import atan2, degrees, dist

import pytest
import shapely
from cases import further
from ink import Ink, assert_sound, rims_of
from maze_checks import GRIDS, ISLANDS, STYLES, Drawn, Plan, assert_route_is_clear, distance_to
from on_paper import on_paper
from PIL import Image, ImageDraw

from hedgerow import HedgerowError, from_recipe, generate, load
from hedgerow.engine.draw.figure import Figure
from hedgerow.engine.draw.sheet import Sheet
from hedgerow.engine.draw.style import Style
from hedgerow.engine.draw.svg import to_svg
from hedgerow.engine.grids.outlines.catalogue import ENTRIES
from hedgerow.output.options import FileStyle
from hedgerow.output.writers import sheet_of

FLAT = GRIDS[:3]
SHAPES = list(ENTRIES)


def check_ink(maze, pixels=700, **look):
    sheet = sheet_of(maze._model, FileStyle(maze._artwork, no_caption=True, **look))
    svg = to_svg(sheet.picture(True))
    return assert_sound(maze, svg, *on_paper(maze, svg, sheet.figure), pixels=pixels)


def corners_of(loop):
    """The turns of more than 30 degrees."""
    points = shapely.LinearRing(loop).simplify(1.2).coords  # A wall is thicker than that.
    ways = [degrees(atan2(b[1] - a[1], b[0] - a[0])) for a, b in pairwise(points)]
    turns = [(b - a + 180) % 360 - 180 for a, b in pairwise([*ways, ways[0]])]
    return [turn for turn in turns if abs(turn) > 30]


@pytest.fixture
def blot(tmp_path):
    """A picture's file: a body with a hole, thin legs, and a spot beside it."""
    image = Image.new("RGB", (500, 400), "white")
    pen = ImageDraw.Draw(image)
    pen.ellipse((20, 20, 400, 260), "teal")
    pen.ellipse((90, 90, 170, 170), "white")
    for x in (120, 200, 280):
        pen.line((x, 200, 2 * x - 200, 385), "brown", 16)
    pen.ellipse((425, 120, 490, 190), "teal")
    image.save(tmp_path / "blot.png")
    return tmp_path / "blot.png"


@pytest.mark.parametrize(("shape", "age"), [("ladybird", 3), ("bee", 5), ("spider", 7)])
def test_sheets_whose_rims_once_crossed(shape, age):
    check_ink(generate(shape=shape, ages=age, sheet=1219))


@pytest.mark.heavy
@pytest.mark.parametrize("age", [3, *further(5, 8)])
def test_the_ink_of_every_shape(age):
    for number, shape in enumerate(SHAPES):
        ink = check_ink(generate(shape=shape, ages=age, sheet=number + age), 600, ink="black")
        assert ink.greys[~ink.walls].mean() > 235, (shape, "the art drinks ink")


@pytest.mark.heavy
@pytest.mark.parametrize("grid", FLAT)
def test_the_ink_of_words_pictures_and_thick_walls_on_every_tiling(grid, blot):
    dice = random.Random(grid)
    kinds = [{"text": "Bo"}, {"text": "علي"}, {"mask": blot, "size": "easy"}]
    sizes = ["8x8", "11x9", "easy", "medium"]
    kinds += [{"shape": shape, "size": dice.choice(sizes)} for shape in dice.sample(SHAPES, 6)]
    for kind in kinds:
        algorithm = dice.choice(["backtracker", "kruskal"])
        maze = generate(grid=grid, sheet=dice.randint(1, 9999), algorithm=algorithm, **kind)
        look = dice.choice([{}, {"style": "rounded"}, {"wall_thickness": 0.4}])
        check_ink(maze, 1200, **look)


@pytest.mark.parametrize(
    ("path", "spoil", "words"),
    [
        (0, lambda data: data + "M0 0L9000 9000", "touches a wall"),
        (1, lambda data: data[: data.rindex("M")], "leak"),
        (1, lambda data: data + "M0 0L9000 9000", "crosses itself"),
    ],
)
@pytest.mark.heavy
def test_spoilt_ink_is_caught(path, spoil, words):
    maze = generate(size="easy", shape="cat", sheet=1)
    svg = maze.to_svg(solution=True)
    data = re.findall(r'class="walls".* d="(.*?)"', svg)[path]
    with pytest.raises(AssertionError, match=words):
        assert_sound(maze, svg.replace(data, spoil(data)), *on_paper(maze, svg))
    with pytest.raises(AssertionError, match="too narrow"):
        assert_sound(maze, svg, *on_paper(maze, svg), share=1.2)


@pytest.mark.parametrize("grid", FLAT)
def test_the_walls_are_those_of_the_json_and_are_straight(grid):
    maze = generate(size="easy", shape="butterfly", grid=grid, sheet=5, braid=0.3)
    svg, plan = maze.to_svg(), Plan(maze)
    drawn, (centres, width) = Drawn(svg), on_paper(maze, svg)
    zoom = dist(centres[0], centres[-1]) / dist(plan.centre(0), plan.centre(maze.cells - 1))
    for cell, centre in enumerate(centres):  # No cell has moved.
        apart = zoom * dist(plan.centre(cell), plan.centre(0))
        assert dist(centre, centres[0]) == pytest.approx(apart, rel=0.005)
    shut = {pair for pair in plan.doors if drawn.crosses_a_wall([centres[one] for one in pair])}
    assert set(plan.doors) - shut == set(maze.passages)
    drawn.paths["walls"].pop()  # The rim.
    pieces = [
        piece
        for line in drawn.lines("walls")
        for piece in pairwise(line)
        if dist(*piece) > width / 3
    ]
    step = 45 if grid == "square" else 30
    for a, b in pieces:
        assert (degrees(atan2(b[1] - a[1], b[0] - a[0])) + 2) % step < 4


@pytest.mark.heavy
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", FLAT)
def test_the_route_is_clear_with_bridges_and_stairs(grid, style):
    dice = random.Random(grid + style)
    extras = [{"levels": 2}, {"start": "farthest"}, {"weave": int(grid != "triangle")}]
    for shape, extra in zip(dice.sample(SHAPES, 3), extras, strict=True):
        maze = generate(size="easy", shape=shape, grid=grid, sheet=dice.randint(1, 999), **extra)
        assert_route_is_clear(maze, style=style)


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("grid", "style"),
    [
        ("square", "corridor"),
        ("hex", "thin"),
        ("triangle", "rounded"),
        *further(("square", "thin"), ("square", "rounded"), ("hex", "rounded")),
        *further(("hex", "corridor"), ("triangle", "thin"), ("triangle", "corridor")),
    ],
)
def test_no_badge_or_shade_lies_on_a_wall(grid, style):
    weave = int(grid != "triangle")
    maze = generate(size="easy", shape="giraffe", grid=grid, levels=3, weave=weave, sheet=2)
    ink = Ink(maze.to_svg(style=style), 1600)
    assert ink.has("stairs").any()
    assert not (ink.has("stairs") & ink.walls).any()
    if weave and style != "corridor":  # The shade goes under its rails, but beyond no wall.
        land = shapely.union_all(
            shapely.polygons([shapely.LinearRing(one) for one in rims_of(ink.svg)])
        )
        ys, xs = ink.has("tunnel").nonzero()
        assert len(xs)
        assert shapely.contains_xy(land, xs / ink.zoom, ys / ink.zoom).all()


@pytest.mark.parametrize("grid", FLAT)
def test_the_floors_of_the_cells_cover_the_ground_once(grid):
    maze = generate(size="easy", shape="rabbit", grid=grid, sheet=3)
    drawn = Drawn(maze.to_svg(heat_map=True), 0.1)
    floors = [shapely.make_valid(shapely.Polygon(line)) for line in drawn.lines("heat")]
    ground = sum(
        shapely.Polygon(one).area * (-1 if at else 1)
        for at, one in enumerate(rims_of(maze.to_svg()))
    )
    assert sum(floor.area for floor in floors) == pytest.approx(ground, rel=0.01)
    assert shapely.union_all(floors).area == pytest.approx(ground, rel=0.01)


@pytest.mark.parametrize("grid", FLAT)
def test_a_circle_is_round_and_a_star_keeps_its_points(grid):
    maze = generate(size="medium", shape="circle", grid=grid, sheet=1)
    (rim,) = rims_of(maze.to_svg())
    middle = [(min(axis) + max(axis)) / 2 for axis in zip(*rim, strict=True)]
    radii = [dist(point, middle) for point in rim]
    assert max(radii) - min(radii) < 0.15 * on_paper(maze, maze.to_svg())[1]
    assert corners_of(rim) == []
    (rim,) = rims_of(generate(size="medium", shape="star", grid=grid, sheet=1).to_svg())
    assert len([turn for turn in corners_of(rim) if turn > 80]) == 5
    assert len([turn for turn in corners_of(rim) if turn < -30]) == 5


@pytest.mark.parametrize("size", ["22x28", "26x33", "31x40"])
def test_a_diamond_has_four_straight_edges(size):
    (rim,) = rims_of(generate(size=size, shape="diamond", sheet=1).to_svg())
    tips = [pick(rim, key=lambda point, k=k: point[k]) for pick in (min, max) for k in (0, 1)]
    cell = (tips[2][0] - tips[0][0]) / int(size.split("x")[0])
    assert max(distance_to(point, [[*tips, tips[0]]]) for point in rim) < 0.12 * cell


def test_a_word_keeps_its_corners_with_its_letters_and_without():
    maze = generate(text="TILE", sheet=1)
    bare = to_svg(Sheet(Figure(from_recipe(maze.recipe)._model), Style()).picture(False))
    for svg in (maze.to_svg(), bare):
        assert len([turn for turn in corners_of(rims_of(svg)[0]) if turn > 60]) >= 16
    assert from_recipe(maze.recipe).to_svg() == maze.to_svg()


def test_a_text_mask_stays_stepped(tmp_path):
    (tmp_path / "mask.txt").write_text("\n".join(ISLANDS))
    maze = generate(mask=tmp_path / "mask.txt", sheet=1)
    for same in (maze, from_recipe(maze.recipe)):
        for line in Drawn(same.to_svg(), 0.1).lines("walls"):
            assert all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(line))


@pytest.mark.parametrize("grid", FLAT)
@pytest.mark.parametrize("kind", ["picture", "mask"])
@pytest.mark.heavy
def test_a_pictures_walls_and_rim_come_back_from_its_recipe_and_its_file(kind, grid, blot):
    def lines(maze):
        svg = maze.to_svg()
        return re.findall(r'viewBox=".*?"|<path class="(?:walls|start|end)".*', svg)

    maze = generate(size="easy", grid=grid, sheet=4, **{kind: blot})
    maze.save(blot.with_suffix(".json"))
    assert lines(from_recipe(maze.recipe)) == lines(load(blot.with_suffix(".json"))) == lines(maze)
    assert len(maze.recipe) < 450
    without = from_recipe(maze.recipe.split("/rim=")[0])
    assert without.passages == maze.passages


@pytest.mark.parametrize("spoil", [lambda r: r[:-2], lambda r: r[:-3], lambda r: r + "z1" * 400])
def test_a_damaged_rim_is_refused(spoil, blot):
    with pytest.raises(HedgerowError, match=r"rim .* is damaged"):
        from_recipe(spoil(generate(picture=blot, size="easy").recipe))


@pytest.mark.heavy
def test_any_rim_that_a_link_may_hold_gives_a_sound_maze(blot):
    """Its polygons are scribbles that cross, run either way round, and miss the cells."""
    head, dice = (
        generate(mask=blot, size="easy", sheet=1).recipe.split("/rim=")[0],
        random.Random(1),
    )
    digits = "0123456789abcdefghijklmnopqrstuvwxy"
    for _ in range(12):
        rim = ""
        for _ in range(dice.randint(1, 4)):
            steps = [(dice.randint(-17, 17), dice.randint(-12, 12)) for _ in range(3)]
            steps += [(-x, -y) for x, y in dice.sample(steps, 3)]
            rim += "z01y01p" + "".join(digits[x + 17] + digits[y + 17] for x, y in steps)
        check_ink(from_recipe(f"{head}/rim={rim}"))
