"""`hedgerow solve` on texts, and the command itself. networkx judges the routes."""

import io
import json
import random
import subprocess
import sys
from dataclasses import FrozenInstanceError
from unittest import mock

import networkx as nx
import pytest
from cases import further
from checks import assert_refused, call
from found_mazes import assert_shortest, floor_graph, open_gaps, random_maze, tile_rows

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


def with_posts(rows, post, inside):
    def piece(x, y, tile):
        if x % 2:
            return "-" * inside if tile == "#" else tile.center(inside)
        return post if y % 2 == 0 else tile.replace("#", "|")

    return ["".join(piece(x, y, tile) for x, tile in enumerate(row)) for y, row in enumerate(rows)]


def untidy(rng, texts):
    indent = " " * rng.choice([0, 0, 3])
    texts = [indent + text.rstrip() + " " * rng.choice([0, 0, 2]) for text in texts]
    texts = rng.choice([[], ["Go-on maze #3", ""], ["# A big one"]]) + texts
    texts += rng.choice([[], [""], ["", "S is the start, and E the end."]])
    return rng.choice(["", "\ufeff"]) + rng.choice(["\n", "\r\n"]).join(texts)


def mark(rng, maze, rows):
    first, last = rng.choice(["SE", "SG", "AB", "se", "sg", "ab"])
    start, *goals = rng.sample(sorted(maze), min(rng.randint(2, 4), len(maze)))
    for x, y in [start, *goals]:
        rows[2 * y + 1][2 * x + 1] = first if (x, y) == start else last
    return start, goals


@pytest.mark.parametrize("seed", [*range(24), *further(*range(24, 120))])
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


@pytest.mark.parametrize("seed", [*range(24), *further(*range(24, 120))])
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


@pytest.mark.parametrize("seed", [*range(15), *further(*range(15, 60))])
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


@pytest.mark.parametrize("seed", [*range(8), *further(*range(8, 30))])
def test_box_drawing_with_no_rows_of_cells(seed, solve, tmp_path):
    rng = random.Random(seed)
    maze = random_maze(rng, 2)
    rows = tile_rows(maze)
    start, goal = (0, 0), max(maze)
    rows[0][1] = rows[-1][-2] = " "
    walls = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "#"}

    def piece(x, y):
        if x % 2:
            return ("─" if (x, y) in walls else " ") * (1 + seed % 3)
        arms = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        return " ╵╶└╷│┌├╴┘─┴┐┤┬┼"[sum(1 << at for at, arm in enumerate(arms) if arm in walls)]

    texts = ["".join(piece(x, y) for x in range(len(rows[0]))) for y in range(0, len(rows), 2)]
    solution = solve(untidy(rng, texts))
    assert_shortest(solution, maze, [start], [goal])
    solution.save(tmp_path / "solved.txt")
    assert hedgerow.solve(tmp_path / "solved.txt") == solution


@pytest.mark.parametrize(
    "form", ["maze = [\n  [{}, {}, {}],\n  [{}, {}, {}],\n]\n", "{:e} {:e} {:e}\n{:e} {:e} {:e}\n"]
)
def test_a_table_keeps_its_notation(form, solve, tmp_path):
    solve(form.format(2, 1, 3, 0, 0, 0)).save(tmp_path / "solved.txt")
    assert (tmp_path / "solved.txt").read_text() == form.format(2, 1, 3, 4, 4, 4)


KINDS = [
    {"width": 6, "height": 4},
    {"width": 6, "height": 5, "braid": 1, "start": "left", "end": ["right", "bottom"]},
    {"width": 5, "height": 5, "start": "centre"},
    {"width": 12, "height": 11, "shape": "heart", "braid": 0.5},
    {"width": 14, "height": 14, "shape": "star"},
]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("sheet", [2, 3])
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


def test_our_own_stream(tmp_path):
    steps = len(hedgerow.generate(9, 7, sheet=1, algorithm="eller").solution) - 1
    for name, expected in (("s.txt", steps), ("s.png", 2 * steps + 2)):
        call("stream", "--size", "9x7", "--sheet", "1", "-o", tmp_path / name)
        assert hedgerow.solve(tmp_path / name).steps == expected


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
    unmarked = drawing.replace("S", " ").replace("E", " ")
    for ends in ({"start": (0, 0)}, {"start": (0, 1), "end": (2, 0)}):  # It may be a corridor.
        with pytest.raises(hedgerow.HedgerowError, match=r"at 1,0 .line 3.*cross a bay"):
            solve(unmarked, **ends)
    assert solve(unmarked, start=(1, 2)).steps == 4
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
        (CSV.replace("1", "1E+00"), {}, 4),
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
        (HASH.replace("### # #\n", "\n### # #\n").replace(" ", "."), {}, 6),
        (HASH.replace("### # #\n", "\n### # #\n"), {}, 6),
        (CSV.replace("3,1\n", "3,1\n\n,,,,\n"), {}, 4),
        ("#######\n#S#   #\n# # ###\n\n### # #\n#   #E#\n#######\n", {}, 8),
        ("S #  #\n ## #\n\n### #E\n", {}, 8),
        ("S\n\n\n ## #\n#    \n\n    E\n", {}, 10),
        ("X X X X\ns _ X X\nX _ _ g\nX X X X\n", {}, 4),
        ("#####\n3 # 2\n#   #\n#####\n", {}, 6),
        ("#####\n#k#k#\n#k k#\n#####\n", {"start": (1, 1), "end": (3, 1)}, 4),
        ("2\n1 1 3 1 10 20 30 40\n3 1 1 1 10 20 30 40\n#####\n#s_e#\n#___#\n#####\n", {}, 2),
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
        ("######\n#S  ##\n\n##  E#\n######\n", {}, "line 3: an empty line may be floor"),
        ("S #\n\n## \n\n  #\n\n #E\n", {}, "line 2: an empty line may be floor"),
        ((HASH + "\n" + HASH).replace(" ", "."), {}, "line 6: an empty line may part two"),
        ("┌─┬─┐\n│ ╶─┤\n└───┘\n", {}, "line 2: its walls do not meet"),
        ("#1###\n# 3 #\n###2#\n", {}, "'1' is not"),
        ("#####\n#P?P#\n#####\n", {"start": (1, 1), "end": (3, 1)}, r"'\?' is not"),
        (CSV + "\n" + CSV.replace("2", "0"), {}, "line 5: an empty line"),
        (HASH.replace("### # #", "## # #"), {}, "line 3: it has 6 characters"),
        (HASH.replace("### # #", "#### # #"), {}, "line 3: it has 8 characters"),
        (HASH.replace("### # #", "###?# #"), {}, r"line 3, column 4: '\?'"),
        (HASH.replace("E", "S"), {}, "2 starts.*--start"),
        (HASH.replace("E", " "), {}, "no goal is clearly marked.*no gap.*: give --end"),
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
        (HASH.replace("S", "P"), {}, "'P' is not.*give 1,1 as --start"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_cannot_be_read_is_told(content, ends, message, solve):
    with pytest.raises(hedgerow.HedgerowError, match=message) as refusal:
        solve(content, **ends)
    assert not isinstance(refusal.value, hedgerow.NoRoute)


def test_a_file_over_the_limit_is_named_whatever_it_is_for(monkeypatch, solve, tmp_path):
    monkeypatch.setattr("hedgerow.output.files._MAX_BYTES", len(HASH))
    assert solve(HASH).steps == 6
    with pytest.raises(hedgerow.HedgerowError, match="maze': it is over the limit"):
        solve(HASH + "\n")
    with pytest.raises(hedgerow.HedgerowError, match="maze': it is over the limit"):
        hedgerow.generate(mask=tmp_path / "maze")


def test_no_route(solve, tmp_path):
    with pytest.raises(hedgerow.NoRoute):
        solve(MAP, start=(2, 0), end=(3, 0))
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


@pytest.mark.heavy
def test_a_cp1252_console_gets_ascii_and_the_import_stays_light(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    code = (
        "import sys, hedgerow; assert 'hedgerow.library.found' not in sys.modules;"
        "from hedgerow.cli import main; main()"
    )
    command = [sys.executable, "-c", code, "solve", "-"]
    result = subprocess.run(command, input=HASH.replace("#", "█").encode(), capture_output=True)
    assert result.stdout.split(b"\n")[1].strip() == b"#S**# #"
