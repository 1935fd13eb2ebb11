"""`hedgerow solve` on clean pictures, whose shortest routes are known to the pixel."""

import math
import random
import sys

import networkx as nx
import numpy as np
import pytest
from cases import further
from found_mazes import assert_shortest, floor_graph, open_gaps, random_maze, tile_rows
from PIL import Image, ImageDraw

import hedgerow


def painted(rows, margin, wall="black", floor="white", mode="RGB"):
    picture = Image.new(mode, (len(rows[0]) + 2 * margin, len(rows) + 2 * margin), floor)
    inked = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "#"]
    ImageDraw.Draw(picture).point([(x + margin, y + margin) for x, y in inked], wall)
    return picture


@pytest.mark.parametrize("seed", [*range(20), *further(*range(20, 40))])
def test_any_picture(seed, solve):
    rng = random.Random(seed)
    rows = tile_rows(random_maze(rng, 3))
    gaps, _ = open_gaps(rng, rows)
    thick, wide, margin = rng.randint(1, 3), rng.randint(1, 4), rng.choice([0, 1, 9])

    def stretched(count):
        return [at for at in range(count) for _ in range(wide if at % 2 else thick)]

    xs, ys = stretched(len(rows[0])), stretched(len(rows))
    pixels = [[rows[y][x] for x in xs] for y in ys]
    colours = rng.choice([("black", "white"), ("#777", "#ddd"), ("navy", "ivory")])
    picture, kind = [
        (painted(pixels, margin, *colours), "JPEG"),
        (painted(pixels, margin, *colours).convert("L"), "BMP"),
        (painted(pixels, margin, *colours).quantize(), "GIF"),
        (painted(pixels, margin, colours[0], (0, 0, 0, 0), "RGBA"), "PNG"),
    ][seed % 4]
    if margin == 9:
        ImageDraw.Draw(picture).rectangle((2, 2, 3, 3), picture.getpixel((9, 9)))
    graph = floor_graph(pixels)
    rim = [(x, y) for x, y in graph if x in (0, len(xs) - 1) or y in (0, len(ys) - 1)]
    ends = [[(x + margin, y + margin) for x, y in rim if (xs[x], ys[y]) == gap] for gap in gaps]
    graph = nx.relabel_nodes(graph, {(x, y): (x + margin, y + margin) for x, y in graph})
    assert_shortest(solve(picture, kind=kind), graph, *ends)


LONG_WAY = ["# # ###", "# #   #", "# ### #", "#     #", "#######"]


@pytest.mark.parametrize("framed", [False, True])
def test_a_route_never_goes_round_the_outside(solve, framed):
    picture = painted(LONG_WAY, 4).resize((60, 52), Image.NEAREST)
    assert solve(picture, start=(20, 16), end=(28, 16)).steps > 40
    maze = hedgerow.generate(12, 12, sheet=5)
    rows = [[" #"[tile] for tile in row] for row in maze.tiles().rows]
    rows[0][1] = rows[-1][-2] = " "
    picture = painted(rows, 6)
    if framed:
        ImageDraw.Draw(picture).rectangle((1, 1, 35, 35), outline="black")
    assert solve(picture).steps == 2 * len(maze.solution)


def test_a_round_maze_is_entered_at_its_gaps(solve):
    picture = Image.new("L", (120, 120), "white")
    pen = ImageDraw.Draw(picture)
    pen.arc((10, 10, 110, 110), 280, 80, "black", 3)
    pen.arc((10, 10, 110, 110), 100, 260, "black", 3)
    pen.line((12, 60, 95, 60), "black", 3)
    solution = solve(picture)
    assert max((x - 60) ** 2 + (y - 60) ** 2 for x, y in solution.route) < 51**2
    assert max(x for x, _ in solution.route) == 96
    assert solution.route[0][1] < 15 < 105 < solution.route[-1][1]


def test_a_round_maze_with_one_gap_ends_in_its_centre(solve):
    picture = Image.new("L", (200, 200), "white")
    for radius, gap in [(90, 270), (66, 90), (42, 0)]:
        box = (100 - radius, 100 - radius, 100 + radius, 100 + radius)
        ImageDraw.Draw(picture).arc(box, gap + 600 / radius, gap - 600 / radius, "black", 3)
    route = solve(picture).route
    assert route[0][1] < 16
    assert max(y for _, y in route) > 160
    assert math.dist(route[-1], (100, 100)) < 4


def test_arrays(tmp_path):
    maze = hedgerow.generate(6, 5, sheet=3)
    tiles, steps = maze.tiles(), 2 * len(maze.solution) - 2
    table, ends = tiles.to_numpy(), {"start": tiles.start, "end": tiles.goal}
    grey = 255 - 255 * table
    pictures = [grey, np.dstack([grey] * 3), np.dstack([grey] * 3) / 255, Image.fromarray(grey)]
    for array in [tiles.rows, table, table.tolist(), table > 0, table * 1.0, *pictures]:
        assert hedgerow.solve(array, **ends).steps == steps
    assert (
        hedgerow.solve(table, start=np.array(tiles.start), end=np.array(tiles.exits)).steps == steps
    )
    table[tiles.start[::-1]], table[tiles.goal[::-1]] = 2, 3
    assert hedgerow.solve(table).route == hedgerow.solve(tiles).route


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (None, "give the path of a file"),
        (np.zeros(9), "rows of 0"),
        ([[1, 0, 1], [1, 0]], "row 1 has 2 values"),
        ([[1, 0], [-1, 0]], "other values"),
        ([[1, 0], [9, 0]], "other values"),
        ([[1, 0], [[], "#"]], "other values"),
        (np.zeros((4, 4, 7)), "other values"),
    ],
)
def test_an_array_that_is_no_maze(array, message):
    with pytest.raises(hedgerow.HedgerowError, match=message):
        hedgerow.solve(array)


def test_a_notebook_shows_a_solution():
    text, picture = hedgerow.solve([[2, 0], [1, 3]]), hedgerow.solve(painted(LONG_WAY, 3))
    assert (text._repr_html_(), text._repr_png_()) == ("<pre>2,4\n1,3\n</pre>", None)
    assert (picture._repr_html_(), picture._repr_png_()[1:4]) == (None, b"PNG")


def test_only_a_picture_needs_the_extra(solve, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.raises(hedgerow.HedgerowError, match=r"hedgerow\[solve\]"):
        solve(painted(LONG_WAY, 3))
    assert hedgerow.solve([[2, 0], [1, 3]]).steps == 2


def test_a_smooth_coloured_dot_leaves_no_ring_of_wall(solve):
    picture = painted(LONG_WAY, 3).resize((260, 220), Image.NEAREST)
    plain = solve(picture)
    ImageDraw.Draw(picture).rectangle((80, 100, 99, 119), "#27783c", outline="#70a47e")
    assert solve(picture) == plain


def test_an_arrow_does_not_part_a_gap_in_two(solve):
    picture = painted(LONG_WAY, 3).resize((260, 220), Image.NEAREST)
    plain = solve(picture)
    ImageDraw.Draw(picture).line((90, 45, 90, 63), "black", 2)
    assert solve(picture) == plain


def test_the_route_is_drawn_down_the_middle_and_on_the_floor_alone(solve, tmp_path):
    before = painted(LONG_WAY, 2).resize((330, 270), Image.NEAREST)
    solution = solve(before)
    solution.save(tmp_path / "a.png")
    after = Image.open(tmp_path / "a.png")
    assert {after.getpixel(at) for at in [(105, 120), (165, 165), (225, 135)]} == {(232, 71, 43)}
    assert after.getpixel((165, 151)) == (255, 255, 255)
    assert (165, 150) in solution.route
    counts = {colour: count for count, colour in after.getcolors()}
    assert counts[0, 0, 0] == before.convert("L").histogram()[0]
    assert counts[232, 71, 43] > 3 * solution.steps


@pytest.mark.heavy
def test_our_own_sheet(tmp_path):
    maze = hedgerow.generate(4, 3, sheet=2)
    maze.save(tmp_path / "a.png", title="Hello", name_line=True, solution=True)
    route = hedgerow.solve(tmp_path / "a.png").route
    assert route[0] < route[-1]


@pytest.mark.parametrize(
    ("picture", "ends", "message"),
    [
        (Image.new("1", (9, 9), 1), {}, "no walls"),
        (Image.new("1", (4097, 4096)), {}, "over the limit of 16,777,216 pixels"),
        (b"%PDF-1.4 and no more", {}, "damaged"),
        (painted(LONG_WAY, 3), {"start": (0, 99)}, "not in the picture"),
        (painted(LONG_WAY, 3), {"start": (0, 0)}, "outside the outer wall"),
    ],
)
def test_what_cannot_be_read_is_told(picture, ends, message, solve):
    with pytest.raises(hedgerow.HedgerowError, match=message) as refusal:
        solve(picture, **ends)
    assert not isinstance(refusal.value, hedgerow.NoRoute)


def test_no_route(solve):
    with pytest.raises(hedgerow.NoRoute):
        solve(painted([*LONG_WAY[:3], "#  #  #", "#######"], 3))
