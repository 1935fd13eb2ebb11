"""`hedgerow solve` on clean pictures, whose shortest routes are known to the pixel."""

import random

import networkx as nx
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


def test_the_route_is_drawn_wide_and_on_the_floor_alone(solve, tmp_path):
    before = painted(LONG_WAY, 2).resize((330, 270), Image.NEAREST)
    solution = solve(before)
    solution.save(tmp_path / "a.png")
    after = Image.open(tmp_path / "a.png")
    assert {after.getpixel(point) for point in solution.route} == {(232, 71, 43)}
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
        (Image.new("1", (9, 9), 1), {}, "no dark walls"),
        (Image.new("1", (4097, 4096)), {}, "over the limit of 16,777,216 pixels"),
        (painted(LONG_WAY, 3, "white", "black"), {}, "invert it"),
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
