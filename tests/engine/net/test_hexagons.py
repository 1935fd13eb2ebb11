"""Hexagonal and shaped boards: their deals, solutions and IDs."""

import json
import random
from collections import Counter

import networkx as nx
import pytest
from calls import answer_of
from cases import further
from checks import assert_refused, call
from net_checks import Puzzle, random_board
from net_reasoner import GRADES, Reasoner, grade_of

from hedgerow import HedgerowError, net
from hedgerow.engine.bridge import game, game_pictures
from hedgerow.engine.grids.outlines.shapes import shape_named
from hedgerow.engine.net.board import read_id
from hedgerow.engine.net.survey import Survey, home


def assert_sound(dealt, grade):
    puzzle = Puzzle(dealt.id)
    solution = puzzle.read(dealt.solution)
    assert list(Reasoner(puzzle).solutions()) == [solution]
    assert dealt.grade == grade == grade_of(puzzle)
    assert dealt.par == puzzle.par(solution)
    assert net.solve(dealt.id) == net.Answer(dealt.id, 1, dealt.solution)
    if len(solution) <= 16:
        assert puzzle.brute_force() == [solution]


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("grade", GRADES)
def test_a_deal_has_one_solution_and_the_grade_asked_for(wrap, grade):
    sizes = [(3, 3), (3, 4), (4, 3), (4, 4), (3, 24), (25, 4), (7, 7), (12, 9), (25, 25)]
    for number, (width, height) in enumerate(sizes, 1):
        height -= wrap and height % 2
        if height >= 3:
            dealt = net.deal(width, height, deal=number, wrap=wrap, grade=grade, grid="hex")
            assert dealt.id.startswith(f"{width}x{height}{'w' * wrap}hex:")
            assert_sound(dealt, grade)


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("grade", GRADES)
def test_a_shaped_deal_fills_the_largest_piece_of_its_shape(grid, grade):
    for shape, *size in [("heart", 7, 7), ("owl", 9, 13), ("ring", 12, 12), ("kite", 10, 10)]:
        dealt = net.deal(*size, deal=5, grade=grade, grid=grid, shape=shape)
        assert_sound(dealt, grade)
        puzzle, mask = Puzzle(dealt.id), shape_named(shape).mask(read_id(dealt.id).grid.tiling)
        pieces = list(nx.connected_components(puzzle.graph([63 * bool(one) for one in mask])))
        assert set(puzzle.graph(puzzle.tiles)) == max(pieces, key=len)
        assert len(pieces) > 1 or (shape, grid) != ("kite", "square")


@pytest.mark.heavy
@pytest.mark.parametrize(("wrap", "grade"), [*further((False, None)), (True, "easy")])
def test_the_largest_deal(wrap, grade):
    dealt = net.deal(200, 200, deal=1, wrap=wrap, grade=grade, grid="hex")
    puzzle = Puzzle(dealt.id)
    solution = puzzle.read(dealt.solution)
    assert all(solution)
    assert puzzle.is_solution(solution)
    assert dealt.par == puzzle.par(solution)
    assert net.solve(dealt.id) == net.Answer(dealt.id, 1, dealt.solution)


def small_board(dice, sides=6):
    wrap = dice.random() < 0.5
    width, height = dice.randint(1, 4), dice.choice([2, 4]) if wrap else dice.randint(1, 4)
    width = min(width, 3) if wrap and height == 4 else width  # Brute force is slow beyond that.
    return Puzzle(random_board(dice, width, height, wrap, dice.choice([0, 0.2]), sides=sides))


@pytest.mark.parametrize("sides", [4, 6])
@pytest.mark.heavy
def test_the_engine_and_the_reasoner_count_solutions_as_brute_force_does(sides):
    dice, seen = random.Random(1), Counter()
    for _ in range(120):
        puzzle = small_board(dice, sides)
        tiles = puzzle.tiles.copy()
        if dice.random() < 0.3:
            dice.shuffle(tiles)
        if dice.random() < 0.1:
            tiles[0] = dice.randrange(2**sides)
        game_id = puzzle.with_tiles(tiles)
        expected, answer = Puzzle(game_id).brute_force(), net.solve(game_id)
        assert answer.solutions == min(len(expected), 2), game_id
        assert puzzle.read(answer.solution) in expected if expected else answer.solution is None
        assert sorted(Reasoner(Puzzle(game_id)).solutions()) == sorted(expected), game_id
        seen[answer.solutions] += 1
    assert min(seen[count] for count in range(3)) > 8


def test_lighting_loops_and_islands_agree_with_networkx():
    dice, flagged = random.Random(4), Counter()
    for _ in range(160):
        game_id = random_board(dice, dice.randint(2, 5), 4, dice.random() < 0.5, 0.15, sides=6)
        puzzle = Puzzle(game_id)
        tiles = puzzle.read(net.solve(game_id).solution)
        for _ in range(dice.choice([0, 1, 4, 12])):
            tiles[dice.randrange(len(tiles))] = dice.choice([63, 31, 1, 8, dice.randrange(64)])
        board, graph = read_id(puzzle.with_tiles(tiles)), puzzle.graph(tiles)
        seen = Survey(board)
        steps = nx.shortest_path_length(graph, home(board))
        assert seen.steps == [steps.get(cell, -1) for cell in range(len(tiles))]
        assert sorted(seen.sealed) == puzzle.sealed(tiles)
        assert seen.is_whole == Puzzle(puzzle.with_tiles(tiles)).is_solution(tiles)
        bridges = set(map(frozenset, nx.bridges(graph)))
        assert list(seen.loops) == [
            sum(
                side
                for side in puzzle.opposite
                if tile & side and puzzle.meets(tiles, cell, side)
                if {cell, puzzle.beyond(cell, side)} not in bridges
            )
            for cell, tile in enumerate(tiles)
        ]
        flagged.update(loops=any(seen.loops), islands=bool(seen.sealed), whole=seen.is_whole)
    assert min(flagged.values()) > 4


@pytest.mark.parametrize("name", ["5x4hex/1", "5x4whex/1", "9x9hex/1/owl", "9x9/1/owl", "4x3w/1"])
def test_the_page_is_told_each_cells_neighbours(name):
    game_id = answer_of(game.read(name))["id"]
    puzzle, layout = Puzzle(game_id), game.layout(game_id)
    twins, stride = [int(twin) for twin in layout["twins"].split()], layout["stride"]
    for cell, tile in enumerate(puzzle.tiles):
        for k in range(puzzle.sides):
            other, twin = puzzle.beyond(cell, 1 << k), twins[cell * stride + k]
            if tile and other is not None and puzzle.tiles[other]:
                assert (twin // stride, 1 << twin % stride) == (other, puzzle.opposite[1 << k])
            else:
                assert twin == -1


@pytest.mark.parametrize(("shape", "art"), [("owl", ["art/owl.json"]), ("heart", [])])
def test_the_page_is_told_to_fetch_a_shapes_picture_first(shape, art):
    """Then it comes through the service worker, which has the journey's for playing offline."""
    for asked in (game.read(f"9x9/1/{shape}"), game_pictures.picture(shape, "en")):
        assert next(asked) == art


@pytest.mark.parametrize(
    ("game_id", "solutions", "solution"),
    [
        ("2x1hex:0220", 1, "0108"),
        ("1x3hex:010301", 0, None),
        ("1x3hex:010501", 1, "201402"),  # South-east, and then south-west.
        (" 2X2HEX:00020010\n", 1, "00200004"),
        ("2x2hex:03030300", 0, None),  # Every opening can meet another, but only in a loop.
    ],
)
def test_known_boards(game_id, solutions, solution):
    assert net.solve(game_id) == net.Answer(game_id.strip(), solutions, solution)


@pytest.mark.parametrize(
    ("game_id", "problem", "words"),
    [
        ("2x1hex", "start", "size and a colon"),
        ("2x1hexw:0108", "start", "size and a colon"),
        ("201x1hex:01", "size", "from 1 to 200"),
        ("2x3whex:" + "01" * 6, "odd", "height is even"),
        ("2x1hex:010g", "character", "character 11 is 'g'"),
        ("2x1hex:01v08", "character", "character 10 is 'v'"),
        ("2x1hex:0140", "tile", "character 10 is 40, and a hexagon is at most 3f"),
        ("2x1hex:14", "short", "after 1 of its 2 cells"),
        ("2x1hex:010", "short", "after 1 of its 2 cells"),
        ("2x1hex:01080", "long", "character 12, after the last of its 2 cells"),
        ("2x1:0108", "long", "character 7, after the last of its 2 cells"),
    ],
)
def test_a_malformed_id_is_told_where(game_id, problem, words):
    with pytest.raises(HedgerowError, match=words):
        net.solve(game_id)
    assert answer_of(game.read(game_id))["problem"] == f"id.{problem}"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("deal --grid triangle", ["'triangle'", "square or hex"]),
        ("deal --grid hex --wrap --size 6x5", ["even", "it is 5"]),
        ("deal --size 6x5whex", ["even", "it is 5"]),
        ("deal --size 6x6hex --grid square", ["'6x6hex'", "--grid square"]),
        ("deal --size 2x6hex", ["width", "3 to 200"]),
        ("deal --shape elefant", ["'elefant'", "did you mean elephant"]),
        ("deal --shape owl --wrap", ["cannot wrap"]),
        ("deal --shape owl --size 3x3hex", ["3x3 is too small", "owl"]),
        ("solve 6x5whex/1", ["even", "it is 5"]),
        ("solve 9x9hex/1/easy/nothing", ["no shape 'nothing'"]),
        ("solve 9x9w/1/owl", ["cannot wrap"]),
    ],
)
def test_bad_input_to_the_command(arguments, words):
    result = call("net", *arguments.split())
    assert_refused(result, *words)
    assert not result.stdout


@pytest.mark.parametrize(
    ("name", "arguments", "options"),
    [
        ("7x7hex/12", "--grid hex", {"grid": "hex"}),
        ("7x7hex/12", "--size 7x7HEX", {"grid": "hex"}),
        (
            "5x8whex/12/hard",
            "--size 5x8whex --grade hard",
            {"width": 5, "height": 8, "wrap": True, "grade": "hard", "grid": "hex"},
        ),
        ("7x7/12/owl", "--shape Owl", {"shape": "owl"}),
        (
            "7x7hex/12/easy/t-rex",
            "--grid hex --grade easy --shape t-rex",
            {"grid": "hex", "grade": "easy", "shape": "t-rex"},
        ),
    ],
)
def test_the_command_deals_and_solves_by_id_name_and_link(name, arguments, options):
    dealt = net.deal(deal=12, **options)
    printed = call("net", "deal", "--deal", 12, "--format", "json", *arguments.split()).stdout
    assert json.loads(printed) == vars(dealt)
    links = [f"https://example.org/play/#{one}" for one in (name, dealt.id.replace(":", "%3A"))]
    texts = [dealt.id, dealt.id.upper(), name, *links]
    assert call("net", "solve", *texts).stdout.split() == [dealt.solution] * len(texts)
    for text in texts:
        read = answer_of(game.read(text))
        assert (read["id"], read["grade"], read["par"]) == (dealt.id, dealt.grade, dealt.par)
        assert read["name"] == (name if name in text else None)
