"""`hedgerow solve`: mazes are drawn here from networkx graphs, which also judge the routes."""

import io
import json
import random
import subprocess
import sys
from dataclasses import FrozenInstanceError
from itertools import pairwise
from unittest import mock

import networkx as nx
import pytest
from checks import assert_refused, call
from PIL import Image, ImageDraw

import hedgerow
from hedgerow.output.text import lattice, lines

PLUS = "+--+--+--+\n      |  |\n+--+  +  +\n|\n+--+--+--+\n"
HASH = "#######\n#S  # #\n### # #\n#    E#\n#######\n"
MAP = "type octile\nheight 3\nwidth 5\nmap\nS@GWW\n.T.OW\n.S..W\n"
CSV = "1,1,1,1,1\n1,2,1,3,1\n1,0,0,0,1\n1,1,1,1,1\n"
HORSESHOE = """\
###     ###
#         #
# #     # #
# #     # #
# ####### #
#         #
###########
"""
SHAPED = "  # #\n  # #\n### # #\n#     #\n#######\n"


@pytest.fixture
def solve(tmp_path):
    def solve(content, **ends):
        path = tmp_path / "maze"
        if isinstance(content, Image.Image):
            content.save(path, ends.pop("kind", "PNG"))
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return hedgerow.solve(path, **ends)

    return solve


def random_maze(rng, least=1):
    """A spanning tree of cells (x, y), with a few loops."""
    whole = nx.grid_2d_graph(rng.randint(least, 7), rng.randint(max(least, 2), 7))
    nx.set_edge_attributes(whole, {edge: rng.random() for edge in whole.edges}, "weight")
    maze = nx.minimum_spanning_tree(whole)
    maze.add_edges_from(edge for edge in whole.edges if rng.random() < 0.1)
    return maze


def tile_rows(maze):
    width, height = (2 * size + 3 for size in max(maze))
    rows = [["#"] * width for _ in range(height)]
    for (a, b), (c, d) in maze.edges:
        rows[2 * b + 1][2 * a + 1] = rows[2 * d + 1][2 * c + 1] = rows[b + d + 1][a + c + 1] = " "
    return rows


def open_gaps(rng, rows):
    """Open two sides of the outer wall, and give their tiles and the cells behind them."""
    right, bottom = len(rows[0]) - 1, len(rows) - 1
    x, y = rng.randrange(1, right, 2), rng.randrange(1, bottom, 2)
    u, v = rng.randrange(1, right, 2), rng.randrange(1, bottom, 2)
    gaps = rng.sample([(x, 0), (0, y), (u, bottom), (right, v)], 2)
    for x, y in gaps:
        rows[y][x] = " "
    return gaps, [(min(x, right - 1) // 2, min(y, bottom - 1) // 2) for x, y in gaps]


def with_posts(rows, post, inside):
    def piece(x, y, tile):
        if x % 2:
            return "-" * inside if tile == "#" else tile.center(inside)
        return post if y % 2 == 0 else tile.replace("#", "|")

    return ["".join(piece(x, y, tile) for x, tile in enumerate(row)) for y, row in enumerate(rows)]


def untidy(rng, texts):
    indent = " " * rng.choice([0, 0, 3])
    # A row of floor alone keeps its spaces, since an empty line is refused.
    texts = [indent + (text.rstrip() or text) + " " * rng.choice([0, 0, 2]) for text in texts]
    texts = rng.choice([[], ["Go-on maze #3", ""], ["# A big one"]]) + texts
    texts += rng.choice([[], [""], ["", "S is the start, and E the end."]])
    return rng.choice(["", "\ufeff"]) + rng.choice(["\n", "\r\n"]).join(texts)


def floor_graph(rows):
    graph = nx.grid_2d_graph(len(rows[0]), len(rows))
    graph.remove_nodes_from([(x, y) for x, y in graph if rows[y][x] == "#"])
    return graph


def assert_shortest(solution, graph, starts, goals):
    route = solution.route
    if route[0] not in starts or route[-1] not in goals:
        route = route[::-1]
    assert route[0] in starts
    assert route[-1] in goals
    assert all(graph.has_edge(a, b) for a, b in pairwise(route))
    distances = nx.multi_source_dijkstra_path_length(graph, set(starts), weight=lambda *_: 1)
    assert solution.steps == len(route) - 1 == min(distances[goal] for goal in goals)


def mark(rng, maze, rows):
    first, last = rng.choice(["SE", "SG", "AB", "se", "sg", "ab"])
    start, *goals = rng.sample(sorted(maze), min(rng.randint(2, 4), len(maze)))
    for x, y in [start, *goals]:
        rows[2 * y + 1][2 * x + 1] = first if (x, y) == start else last
    return start, goals


@pytest.mark.parametrize("seed", range(120))
def test_any_drawing_of_posts(seed, solve, tmp_path):
    rng = random.Random(seed)
    maze = random_maze(rng, 2)
    rows = tile_rows(maze)
    _, (start, *goals) = open_gaps(rng, rows)
    if seed % 2:
        start, goals = mark(rng, maze, rows)
    solution = solve(untidy(rng, with_posts(rows, rng.choice("+o.*#"), rng.randint(1, 5))))
    assert_shortest(solution, maze, [start], goals)
    solution.save(tmp_path / "solved.txt")
    assert hedgerow.solve(tmp_path / "solved.txt") == solution


@pytest.mark.parametrize("seed", range(120))
def test_any_drawing_of_blocks(seed, solve, tmp_path):
    rng = random.Random(seed)
    maze = random_maze(rng, 2)
    rows = tile_rows(maze)
    (start, *goals), _ = open_gaps(rng, rows)
    wide = 1 if seed % 2 else rng.randint(1, 2)
    if seed % 2:
        start, goals = mark(rng, maze, rows)
        start, *goals = [(2 * x + 1, 2 * y + 1) for x, y in [start, *goals]]
    rows = [[tile for tile in row for _ in range(wide)] for row in rows]
    letters = str.maketrans("# ", rng.choice("#█%X*") + rng.choice("  .·_"))
    solution = solve(untidy(rng, ["".join(row).translate(letters) for row in rows]))

    def widened(ends):
        right = len(rows[0]) - 1
        sideways = {0: [0], right // wide: [right]}
        return [(u, y) for x, y in ends for u in sideways.get(x, range(x * wide, (x + 1) * wide))]

    assert_shortest(solution, floor_graph(rows), widened([start]), widened(goals))
    solution.save(tmp_path / "solved.txt")
    assert hedgerow.solve(tmp_path / "solved.txt") == solution


@pytest.mark.parametrize("seed", range(60))
def test_blocks_with_no_outer_wall_are_floor_to_their_edges(seed, solve, tmp_path):
    rng = random.Random(seed)
    rows = [rng.choices("#  ", k=9) for _ in range(6)]
    start, goal = rng.sample(sorted(floor_graph(rows)), 2)
    rows[start[1]][start[0]], rows[goal[1]][goal[0]] = "AB"
    graph, text = floor_graph(rows), "\n".join(map("".join, rows))
    if nx.has_path(graph, start, goal):
        assert_shortest(solve(text), graph, [start], [goal])
        solve(text).save(tmp_path / "solved.txt")
        assert hedgerow.solve(tmp_path / "solved.txt") == solve(text)
    else:
        with pytest.raises(hedgerow.NoRoute):
            solve(text)


@pytest.mark.parametrize(
    "form", ["maze = [\n  [{}, {}, {}],\n  [{}, {}, {}],\n]\n", "{:e} {:e} {:e}\n{:e} {:e} {:e}\n"]
)
def test_a_table_keeps_its_notation(form, solve, tmp_path):
    solve(form.format(2, 1, 3, 0, 0, 0)).save(tmp_path / "solved.txt")
    assert (tmp_path / "solved.txt").read_text() == form.format(2, 1, 3, 4, 4, 4)


def painted(rows, margin, wall="black", floor="white", mode="RGB"):
    picture = Image.new(mode, (len(rows[0]) + 2 * margin, len(rows) + 2 * margin), floor)
    inked = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "#"]
    ImageDraw.Draw(picture).point([(x + margin, y + margin) for x, y in inked], wall)
    return picture


@pytest.mark.parametrize("seed", range(40))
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


KINDS = [
    {"width": 6, "height": 4},
    {"width": 6, "height": 5, "braid": 1, "start": "left", "end": ["right", "bottom"]},
    {"width": 5, "height": 5, "start": "centre"},
    {"width": 12, "height": 11, "shape": "heart", "braid": 0.5},
    {"width": 14, "height": 14, "shape": "star"},
]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("sheet", range(1, 5))
def test_our_own_files(kind, sheet, solve, tmp_path):
    maze = hedgerow.generate(**kind, sheet=sheet)
    left, top = map(min, zip(*map(maze.position, range(maze.cells)), strict=True))

    def drawn(cell):  # A drawing is counted from its own first row and column.
        return maze.position(cell)[0] - left, maze.position(cell)[1] - top

    graph = nx.Graph((drawn(a), drawn(b)) for a, b in maze.passages)
    ends = [drawn(maze.start)], [drawn(cell) for cell in maze.exits]
    maze.save(tmp_path / "a.txt", title="A to B", name_line=True, solution=sheet > 2)
    maze.save(tmp_path / "a.json")
    assert_shortest(hedgerow.solve(tmp_path / "a.txt"), graph, *ends)
    assert hedgerow.solve(tmp_path / "a.json").steps == len(maze.solution) - 1
    letters = lattice._BOX._replace(inside=1 if sheet % 2 else 3)
    boxes = "\n".join(lines.maze_lines(maze._model, sheet > 2, letters=letters))
    assert_shortest(solve(boxes), graph, *ends)
    maze.save(tmp_path / "a.csv", solution=sheet > 2)
    assert hedgerow.solve(tmp_path / "a.csv").steps == 2 * (len(maze.solution) - 1)


def test_two_gaps_on_one_bay_are_not_joined_by_it(solve):
    drawing = """
        +--+  +--+
        |S      E|
        +  +  +  +
        |  |  |  |
        +  +--+  +
        |        |
        +--+--+--+
        """
    assert solve(drawing).steps == 2  # Every post is there, so the bay is a corridor.
    drawing = """
        +--+     +--+
        |S         E|
        +  +     +  +
        |  |     |  |
        +  +--+--+  +
        |           |
        +--+--+--+--+
        """
    assert solve(drawing).steps == 7


def test_our_own_sheet_and_stream(tmp_path):
    maze = hedgerow.generate(4, 3, sheet=2)
    maze.save(tmp_path / "a.png", title="Hello", name_line=True, solution=True)
    route = hedgerow.solve(tmp_path / "a.png").route
    assert route[0] < route[-1]
    steps = len(hedgerow.generate(9, 7, sheet=1, algorithm="eller").solution) - 1
    for name, expected in (("s.txt", steps), ("s.png", 2 * steps + 2)):
        call("stream", "--size", "9x7", "--sheet", "1", "-o", tmp_path / name)
        assert hedgerow.solve(tmp_path / name).steps == expected


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ({"grid": "hex"}, "slanted"),
        ({"grid": "triangle"}, "slanted"),
        ({"grid": "polar"}, "curved"),
        ({"levels": 2}, "levels"),
        ({"weave": 1}, "bridge"),
    ],
)
def test_other_kinds_are_refused_as_text_and_solved_as_json(kind, cause, solve, tmp_path):
    maze = hedgerow.generate(size="easy", sheet=3, **kind)
    with pytest.raises(hedgerow.HedgerowError, match=rf"line \d+.*{cause}.*JSON"):
        solve(str(maze))
    maze.save(tmp_path / "a.json")
    assert hedgerow.solve(tmp_path / "a.json").route == tuple(map(maze.position, maze.solution))


@pytest.mark.parametrize(
    ("text", "ends", "steps"),
    [
        (MAP, {"start": (0, 0), "end": (2, 0)}, 6),
        (MAP, {"start": "3, 0", "end": "4,2"}, 3),
        (CSV, {}, 4),
        ("Level one\n\n" + CSV.replace(",", ";"), {}, 4),
        ("10111\n10001\n11101\n", {}, 4),
        ("S.#.\n..#E\n....\n", {}, 6),
        ("# # # # #\n# S # E #\n#       #\n# # # # #\n", {}, 4),
        ("#####\n#S   \n#####\n", {}, 3),
        (HASH, {"end": (5, 1)}, 8),
        (HASH, {"end": (1, 1)}, 0),
        (HASH, {"end": [(5, 1), "1,3", [5, 2]]}, 6),
        (PLUS.replace("\n", "\n\n"), {}, 3),
        ("+--+--+\n\n+--+--+\n", {}, 1),
        ("#S###\n#---#\n###-#\n#---#\n#E###\n", {}, 8),
        ("+S +--+\n|     |\n+--+ E+\n", {}, 1),
        ("+--+--+\n|S |E |\n|  |  |\n+  +  +\n|     |\n|     |\n+--+--+\n", {}, 3),
        ("      +--+--+\nin ->       |\n      +--+  +\n", {}, 1),
        (PLUS.encode("utf-16"), {}, 3),
        (HASH.replace("E", "F"), {}, 6),
        (HASH.replace("\n", "\n\n"), {}, 6),
        ("2\n1 1 5 3 1 1\n5 3 1 1 0 0\n3 3 1 1 1 0\n" + HASH.replace("#", "x"), {}, 6),
        (HORSESHOE, {"start": (1, 1), "end": (9, 1)}, 16),
        (HASH.replace("S", "P").replace("E", "o"), {"start": (1, 1), "end": (5, 3)}, 6),
        ("5 4\n1 1\n" + CSV.replace(",", " "), {}, 4),
        ("A    \n ### \n   # \n## #B\n", {}, 7),
        ("     \n ### \n A#B \n#####\n", {}, 10),
        ("  S\n## ####\n#     #\n#### ##\n    E\n", {}, 6),
        ("#####\n#S  #\n# ## \n#  E#\n#####\n", {}, 4),
        ("#AB \n  # \n##  \n", {}, 1),
        (SHAPED, {"start": (3, 0), "end": (5, 2)}, 6),
    ],
)
def test_notations(text, ends, steps, solve):
    assert solve(text, **ends).steps == steps


@pytest.mark.parametrize(
    ("content", "ends", "message"),
    [
        (PLUS.replace("+--+  +  +", "+-+  +  +"), {}, "line 3, column 2: .*whole wall"),
        (PLUS.replace("      |  |", "     |  |"), {}, "line 2, column 6: .*inside a cell"),
        (PLUS.replace("+--+  +  +", "+--+"), {}, "line 3, column 7: .*no post"),
        (PLUS.replace("+--+  +  +\n", ""), {}, "line 3: .*differ"),
        (PLUS.replace("|\n+--+--+--+", "|"), {}, "line 4: .*no line of posts below"),
        (PLUS + "Maze two\n" + PLUS, {}, "line 6: .*two drawings"),
        (HASH + "Maze two\n" + HASH, {}, "line 6: .*two drawings"),
        (HASH.replace("### # #", ""), {}, "line 3: an empty line"),
        (CSV + "\n" + CSV.replace("2", "0"), {}, "line 5: an empty line"),
        (HASH.replace("### # #", "## # #"), {}, "line 3: it has 6 characters"),
        (HASH.replace("### # #", "#### # #"), {}, "line 3: it has 8 characters"),
        (HASH.replace("### # #", "###?# #"), {}, r"line 3, column 4: '\?'"),
        (HASH.replace("E", "S"), {}, "2 starts.*--start"),
        (HASH.replace("E", " "), {}, "no goal is marked.*no gap: give --end"),
        (PLUS.replace("+--+--+--+", "+  +--+--+"), {}, "4 gaps.*--start X,Y and --end"),
        (HASH, {"start": (0, 0)}, "start 0,0 is in a wall"),
        (HASH, {"end": (7, 1)}, "from 0,0 to 6,4"),
        (HASH, {"end": (-1, 1)}, "end must be X,Y"),
        (HASH, {"end": "1.5,2"}, "end must be X,Y"),
        (MAP, {}, "give --start X,Y and --end X,Y"),
        (MAP.replace(".T.OW", ".T.O"), {}, "line 6: .*width 5"),
        (MAP.replace(".S..W\n", ""), {}, "line 6: .*height is 3"),
        (MAP.replace("T", "Q"), {}, "line 6, column 2: 'Q'"),
        (CSV.replace("0,0,0", "0,7,0"), {}, "line 3: value 3 is '7'"),
        (CSV.replace("0,0,0", "0,0"), {}, "line 3: it has 4 numbers"),
        (" _ _\n|_  |\n|_ _|\n", {}, "line 2: .*underscores"),
        ('{"format": ', {}, "line 1, column 12: .*JSON"),
        ("Dear diary,\nnothing today.\n", {}, "no maze"),
        ("", {}, "empty"),
        (b"\xdb\xdb\xdb\n", {}, "UTF-8"),
        (Image.new("1", (9, 9), 1), {}, "no dark walls"),
        (Image.new("1", (4097, 4096)), {}, "over the limit of 16,777,216 pixels"),
        (HASH.replace("S", "P"), {}, "'P' is not.*give 1,1 as --start"),
        (painted(LONG_WAY, 3, "white", "black"), {}, "invert it"),
        (painted(LONG_WAY, 3), {"start": (0, 0)}, "outside the outer wall"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_cannot_be_read_is_told(content, ends, message, solve):
    with pytest.raises(hedgerow.HedgerowError, match=message) as refusal:
        solve(content, **ends)
    assert not isinstance(refusal.value, hedgerow.NoRoute)


def test_no_route(solve, tmp_path):
    with pytest.raises(hedgerow.NoRoute):
        solve(MAP, start=(2, 0), end=(3, 0))
    with pytest.raises(hedgerow.NoRoute):
        solve(painted([*LONG_WAY[:3], "#  #  #", "#######"], 3))
    (tmp_path / "a").write_text(HASH.replace("#    E#", "#   #E#"))
    result = call("solve", tmp_path / "a", "-o", tmp_path / "b")
    assert (result.returncode, result.stdout) == (1, "")
    assert "no route from 1,1 to 5,3" in result.stderr
    assert not (tmp_path / "b").exists()


def test_the_command(tmp_path):
    (tmp_path / "a.txt").write_text(HASH)

    def run(*arguments):
        return call("solve", "a.txt", *arguments, cwd=tmp_path)

    result = run()
    assert result.stdout == "#######\n#S**# #\n###*# #\n#  **E#\n#######\n"
    assert result.stderr == "6 steps from 1,1 to 5,3\n"
    answer = {"steps": 1, "route": [[1, 1], [2, 1]]}
    assert json.loads(run("--end", "2,1", "--end", "3,3", "--format", "json").stdout) == answer
    assert run("--end", "2,1", "-o", "b.json").stdout == "1 step from 1,1 to 2,1\n"
    assert json.loads((tmp_path / "b.json").read_text()) == answer
    assert_refused(run("-o", "a.txt"), "would replace the input")
    assert_refused(run("-o", "a.png"), "as text")
    assert_refused(call("solve", tmp_path / "none"), "cannot read")
    with mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(PLUS.encode()))):
        assert json.loads(call("solve", "-", "--format", "json").stdout)["steps"] == 3


def test_a_solution_is_frozen_and_spares_its_input(solve, tmp_path):
    solution = solve(HASH)
    with pytest.raises(FrozenInstanceError):
        solution.steps = 0
    with pytest.raises(hedgerow.HedgerowError, match="would replace the input"):
        solution.save(tmp_path / "maze")


def test_a_cp1252_console_gets_ascii_and_the_import_stays_light(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    code = (
        "import sys, hedgerow; assert 'hedgerow.library.found' not in sys.modules;"
        "from hedgerow.cli import main; main()"
    )
    command = [sys.executable, "-c", code, "solve", "-"]
    result = subprocess.run(command, input=HASH.replace("#", "█").encode(), capture_output=True)
    assert result.stdout.split(b"\n")[1].strip() == b"#S**# #"
