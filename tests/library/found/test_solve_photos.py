"""`hedgerow solve` on photos: a route passes the cells that networkx finds, or is refused."""

import math
import random
import re
from functools import cache
from itertools import pairwise

import networkx as nx
import pytest
from cases import further
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import hedgerow

CELL, CELLS, MARGIN = 24, 7, 66
SIDE = CELL * CELLS + 2 * MARGIN
START, END = (0, 0), (CELLS - 1, CELLS - 1)


def middle(cell):
    return tuple(MARGIN + CELL * at + CELL // 2 for at in cell)


@cache
def tree():
    whole, rng = nx.grid_2d_graph(CELLS, CELLS), random.Random(4)
    nx.set_edge_attributes(whole, {edge: rng.random() for edge in whole.edges}, "weight")
    return nx.minimum_spanning_tree(whole)


WAY = nx.shortest_path(tree(), START, END)
GAPS = [(START, (0, -1)), (END, (CELLS - 1, CELLS))]


def wall(picture, a, b, colour="black"):
    x, y = ((p + q) // 2 for p, q in zip(middle(a), middle(b), strict=True))
    across, down = (1, CELL // 2 + 1) if a[1] == b[1] else (CELL // 2 + 1, 1)
    ImageDraw.Draw(picture).rectangle((x - across, y - down, x + across, y + down), colour)
    return picture


def drawn(gaps=GAPS):
    picture, passages = Image.new("RGB", (SIDE, SIDE), "#eee"), tree().copy()
    passages.add_edges_from(gaps)
    for a, b in nx.grid_2d_graph(range(-1, CELLS + 1), range(-1, CELLS + 1)).edges:
        if (a in tree() or b in tree()) and not passages.has_edge(a, b):
            wall(picture, a, b)
    return picture


def on_a_table(picture):
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, SIDE, SIDE), outline="#221c18", width=50)
    pen.rectangle((12, SIDE - 9, 24, SIDE + 9), outline="white", width=2)
    return picture


def shaded(picture):
    light = [round(255 - 150 * math.exp(-(((x - 150) / 30) ** 2))) for x in range(SIDE)]
    shadow = Image.frombytes("L", (SIDE, SIDE), bytes(light) * SIDE)
    return ImageChops.multiply(picture, shadow.convert("RGB"))


def blurred(picture):
    return shaded(picture).filter(ImageFilter.GaussianBlur(1))


def assert_follows(solution, points):
    for point in points:
        assert min(math.dist(point, one) for one in solution.route) < 0.8 * CELL
    assert solution.steps < 1.5 * CELL * (len(points) + 1)


def assert_doubted(solve, picture, cause, **ends):
    with pytest.raises(hedgerow.HedgerowError, match=cause) as refusal:
        solve(picture, **ends)
    assert not isinstance(refusal.value, hedgerow.NoRoute)


@pytest.mark.parametrize("scene", [on_a_table, shaded, blurred])
@pytest.mark.parametrize(
    ("degrees", "is_given"),
    [
        (0, True),
        (7, False),
        *further((0, False), (7, True)),
    ],
)
def test_a_table_a_shadow_and_a_tilt_change_no_route(solve, scene, degrees, is_given):
    picture = scene(drawn().rotate(degrees, Image.Resampling.BICUBIC, fillcolor="#eee"))
    turn, centre = 1j ** (-degrees / 90), complex(SIDE, SIDE) / 2
    turned = [(complex(*middle(cell)) - centre) * turn + centre for cell in WAY]
    points = [(round(point.real), round(point.imag)) for point in turned]
    ends = {"start": points[0], "end": points[-1]} if is_given else {}
    assert_follows(solve(picture, **ends), points)


def test_an_end_may_lie_just_outside_its_gap(solve):
    start, end = (middle(outside) for _, outside in GAPS)
    solution = solve(drawn(), start=start, end=end)
    assert (solution.route[0], solution.route[-1]) == (start, end)
    assert_follows(solution, [start, *map(middle, WAY), end])


def test_only_a_clean_picture_has_no_route_for_certain(solve):
    blocked = wall(drawn(), WAY[5], WAY[6])
    with pytest.raises(hedgerow.NoRoute):
        solve(blocked)
    assert_doubted(solve, shaded(blocked), "there may be one: .*shadow")


def test_a_faint_wall_is_not_walked_through(solve):
    ways = (nx.shortest_path(tree(), *side) for side in nx.grid_2d_graph(CELLS, CELLS).edges)
    way = max(ways, key=len)
    picture = shaded(wall(drawn(), way[0], way[-1], "#aaa"))
    assert_follows(solve(picture, start=middle(way[0]), end=middle(way[-1])), [*map(middle, way)])


def test_light_walls(solve):
    assert_follows(solve(ImageChops.invert(drawn())), list(map(middle, WAY)))


@pytest.mark.parametrize(
    ("marks", "way"), [("dots", WAY[::-1]), ("SE", WAY), ("SF", WAY[::-1]), ("AB", WAY[::-1])]
)
def test_two_marks_are_the_ends_of_a_closed_maze(solve, marks, way):
    picture = drawn([])
    pen = ImageDraw.Draw(picture)
    for cell, colour, letter in [(way[0], "#0a3", marks[0]), (way[-1], "red", marks[1])]:
        if marks == "dots":
            pen.circle(middle(cell), 7, colour)
        else:
            pen.text(middle(cell), letter, "black", anchor="mm", font_size=16)
    solution = solve(picture)
    assert math.dist(solution.route[0], middle(way[0])) < 5
    assert_follows(solution, list(map(middle, way)))


@pytest.mark.parametrize("cell", [(x, y) for x in (1, 3, 5) for y in (1, 3)])
def test_a_spot_that_hides_a_wall_is_no_short_cut(solve, cell):
    picture = drawn([])
    ImageDraw.Draw(picture).circle(middle(cell), 18, "#0a3")
    assert_doubted(solve, picture, "may hide a wall", start=middle(cell), end=middle(END))


@pytest.mark.parametrize("task", ["avoid", *further("count:3", "collect", "spell:cat")])
def test_a_sheet_with_a_task_does_not_get_the_shortest_route(tmp_path, task):
    hedgerow.generate(5, 6, sheet=10, task=task).save(tmp_path / "a.svg")
    assert_doubted(hedgerow.solve, tmp_path / "a.svg", "may set a task")


def test_numbers_on_the_only_route_do_no_harm(solve):
    picture = drawn()
    for cell in WAY[3:-3]:
        ImageDraw.Draw(picture).text(middle(cell), "7", "black", anchor="mm", font_size=12)
    assert_follows(solve(picture), list(map(middle, WAY)))


def test_one_gap_alone_leads_nowhere(solve):
    assert_doubted(solve, drawn(GAPS[:1]), "one gap")


@pytest.mark.parametrize("kind", ["PDF", "SVG"])
def test_a_page_is_solved_in_its_own_units(solve, kind):
    if kind == "PDF":
        solution = solve(drawn().convert("1", dither=0).resize((4 * SIDE,) * 2), kind=kind)
        points = [(4 * x, 4 * y) for x, y in map(middle, WAY)]
        assert all(min(math.dist(a, b) for b in solution.route) < 3 * CELL for a in points)
    else:
        dark = drawn().convert("L").tobytes()
        runs = ((*divmod(run.start(), SIDE), len(run[0])) for run in re.finditer(b"\0+", dark))
        data = "".join(f"M{x} {y}h{length}v1H{x}z" for y, x, length in runs)
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="5cm" viewBox="0 0 {SIDE} {SIDE}">'
        solution = solve(f'{svg}<path d="{data}"/></svg>', start=middle(START))
        assert solution.route[0] == middle(START)
        assert_follows(solution, list(map(middle, WAY)))
    assert all(math.dist(a, b) == 1 for a, b in pairwise(solution.route))


def test_of_two_mazes_the_ends_choose(solve):
    both = Image.new("RGB", (2 * SIDE, SIDE))
    both.paste(drawn(), (0, 0))
    both.paste(drawn().transpose(Image.Transpose.ROTATE_90), (SIDE, 0))
    assert_doubted(solve, both, "2 mazes")
    assert_doubted(solve, both, "2 mazes", start=middle(START), end=(SIDE + 150, 150))
    assert_follows(solve(both, start=middle(START), end=middle(END)), list(map(middle, WAY)))


def test_two_gaps_into_a_closed_corner_are_not_the_ends(solve):
    corner = drawn([(START, (0, -1)), ((0, 1), (-1, 1)), (START, (0, 1))])
    for a, b in [(START, (1, 0)), ((0, 1), (1, 1)), ((0, 1), (0, 2))]:
        wall(corner, a, b)
    assert_doubted(solve, corner, "no gap that leads far in")


@pytest.mark.parametrize("degrees", [0, 3])
def test_a_frame_that_touches_the_maze_or_is_broken_gives_no_way_round(solve, degrees):
    far = max(tree(), key=lambda at: (at[0] == 0) * nx.shortest_path_length(tree(), START, at))
    picture = drawn([(START, (0, -1)), (far, (-1, far[1]))])
    pen = ImageDraw.Draw(picture)
    pen.rectangle((30, 30, SIDE - 30, SIDE - 30), outline="black", width=3)
    pen.line((SIDE - MARGIN, 150, SIDE - 30, 150), "black", 3)
    ends = {"start": middle(START), "end": middle(far)}
    assert_doubted(solve, picture.rotate(degrees, fillcolor="#eee"), "inside a frame", **ends)
    assert_doubted(solve, picture.rotate(degrees, fillcolor="#eee"), "no gap")
    pen.rectangle((120, 20, 144, 40), "#eee")
    pen.rectangle((20, 220, 40, 244), "#eee")
    assert_doubted(solve, picture.rotate(degrees, fillcolor="#eee"), "inside a frame")


def test_a_bay_is_no_short_cut_between_two_gaps(solve):
    rows = ["##### #####", *["#   # #   #"] * 2, "#         #", *["#   # #   #"] * 4]
    rows += ["#   ###   #", "#         #", "###########"]
    tones = bytes(255 * (letter == " ") for row in rows for letter in row)
    picture = Image.frombytes("L", (11, 11), tones).resize((88, 88), Image.Resampling.NEAREST)
    assert_doubted(solve, picture, "may be a bay", start=(20, 28), end=(68, 28))
    assert_doubted(solve, picture, "may be a bay", start=(36, 28), end=(52, 28))
    assert solve(picture, start=(44, 4), end=(68, 28)).steps == 48


def test_floor_that_bridges_may_join_is_not_said_to_have_no_route(solve):
    bridged = wall(wall(drawn(), WAY[3], WAY[4]), WAY[8], WAY[9])
    assert_doubted(solve, bridged, "there may be one: .*bridges")


@pytest.mark.heavy
def test_hollow_walls_are_no_corridors(tmp_path):
    hedgerow.generate(size="easy", sheet=73, grid="hex", weave=0.5).save(tmp_path / "a.png")
    assert_doubted(hedgerow.solve, tmp_path / "a.png", "give --start|may be")


@pytest.mark.heavy
def test_a_zigzag_outer_wall_is_a_maze_and_a_qr_code_is_none(tmp_path):
    hedgerow.generate(size="easy", sheet=9187, grid="hex").save(tmp_path / "a.png", qr=True)
    route = hedgerow.solve(tmp_path / "a.png").route
    assert math.dist(route[0], route[-1]) > 2500


@pytest.mark.heavy
def test_a_level_is_no_frame_round_its_stairs(tmp_path):
    hedgerow.generate(6, 6, sheet=4851, levels=2).save(tmp_path / "a.png")
    assert_doubted(hedgerow.solve, tmp_path / "a.png", "2 mazes or levels")
