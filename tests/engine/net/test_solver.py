import os
import random
import re
import shutil
import subprocess
from collections import Counter

import networkx as nx
import pytest
from checks import need
from net_checks import Puzzle, random_board, tiles_of, turn

from hedgerow import HedgerowError, net
from hedgerow.engine.net import solver
from hedgerow.engine.net.board import read_id
from hedgerow.engine.net.survey import Survey, home


def test_the_count_of_solutions_agrees_with_brute_force():
    dice, seen = random.Random(1), Counter()
    for _ in range(350):
        size = dice.randint(1, 4), dice.randint(1, 4)
        blanks, barriers = dice.choice([0, 0, 0.2]), dice.choice([0, 0, 0.3])
        puzzle = Puzzle(random_board(dice, *size, dice.random() < 0.5, blanks, barriers))
        tiles = puzzle.tiles.copy()
        if dice.random() < 0.3:
            dice.shuffle(tiles)
        if dice.random() < 0.1:
            tiles[0] = dice.randrange(16)
        game_id = puzzle.with_tiles(tiles)
        expected, answer = Puzzle(game_id).brute_force(), net.solve(game_id)
        assert answer.solutions == min(len(expected), 2), game_id
        assert tiles_of(answer.solution) in expected if expected else answer.solution is None
        seen[answer.solutions] += 1
    assert min(seen[count] for count in range(3)) > 20


@pytest.mark.parametrize(
    ("game_id", "solutions", "solution"),
    [
        ("5x5:142763de6a4ed22cded412654", 1, "881dc37d6a1de829eb7422354"),
        (" 5X5:142763DE6A4ED22CDED412654\r\n", 1, "881dc37d6a1de829eb7422354"),
        ("3x3:0101f1010", 1, "0801f4020"),
        ("2x1:28", 1, "14"),
        ("2x1:2v8", 0, None),
        ("2x2:3333", 0, None),  # Every opening can meet another, but only in a loop.
        ("2x2:1111", 0, None),  # Or only in two islands.
        ("1x1:0", 1, "0"),
    ],
)
def test_known_boards(game_id, solutions, solution):
    assert net.solve(game_id) == net.Answer(game_id.strip(), solutions, solution)


@pytest.mark.heavy
@pytest.mark.parametrize("wrap", [False, True])
def test_large_ambiguous_boards_stay_within_the_work_limit(wrap):
    game_id = random_board(random.Random(3), 70, 70, wrap)
    answer = net.solve(game_id)
    assert answer.solutions == 2
    assert Puzzle(game_id).is_solution(tiles_of(answer.solution))


def test_the_search_stops_at_its_limit():
    with pytest.raises(HedgerowError, match="work limit of 20 steps"):
        solver.solve(read_id(random_board(random.Random(3), 70, 70, True)), limit=20)


@pytest.mark.parametrize(
    ("game_id", "words"),
    [
        ("", "size and a colon"),
        (None, "size and a colon"),
        ("5x5", "size and a colon"),
        ("5x:1", "size and a colon"),
        ("5x5#1234", "random seed"),
        ("0x5:", "1 to 200"),
        ("201x3:1", "1 to 200"),
        ("2x2:12g4", "character 7 is 'g'"),
        ("2x2:v1234", "character 5 is 'v'"),
        ("2x2:12 34", "character 7 is ' '"),
        ("2x2:12v3", "after 3 of its 4 cells"),
        ("2x2:1234h5", "character 10"),
        ("2x2:1234" + "v" * 200_000 + "5", "goes on"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_id_is_told_where(game_id, words):
    with pytest.raises(HedgerowError, match=words):
        net.solve(game_id)


def test_lighting_loops_and_islands_agree_with_networkx():
    dice, flagged = random.Random(4), Counter()
    for _ in range(200):
        width, height = dice.randint(2, 5), dice.randint(2, 5)
        puzzle = Puzzle(random_board(dice, width, height, dice.random() < 0.5, 0.1, 0.1))
        tiles = [dice.choice([tile, tile, 15, 7, 1, 4]) for tile in puzzle.tiles]
        board, graph = read_id(puzzle.with_tiles(tiles)), puzzle.graph(tiles)
        if not graph:
            continue
        seen = Survey(board)
        steps = nx.shortest_path_length(graph, home(board))
        assert seen.steps == [steps.get(cell, -1) for cell in range(len(tiles))]
        sealed = puzzle.sealed(tiles)
        assert sorted(seen.sealed) == sealed
        assert seen.is_whole == Puzzle(puzzle.with_tiles(tiles)).is_solution(tiles)
        graph.remove_edges_from(list(nx.bridges(graph)))
        assert [sides.bit_count() for sides in seen.loops] == [
            graph.degree[cell] if cell in graph else 0 for cell in range(len(tiles))
        ]
        flagged.update(loops=any(seen.loops), islands=bool(sealed))
    assert min(flagged.values()) > 5


def tatham(*arguments, **options):
    program = shutil.which("sgt-net", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    return subprocess.check_output([need(program, "sgt-puzzles"), *arguments], text=True, **options)


def tathams_solution(game_id, folder):
    """From the moves in its saved game: A is anticlockwise, C clockwise and F a half turn."""
    tatham("--generate", "1", "--save", "game", "--with-solutions", game_id, cwd=folder)
    moves = (folder / "game0").read_text().split("SOLVE")[1]
    puzzle = Puzzle(game_id)
    assert moves.count(";L") == len(puzzle.tiles), "its solver left some cells open"
    for move, x, y in re.findall(r";([ACF])(\d+),(\d+)", moves):
        cell = int(y) * puzzle.width + int(x)
        puzzle.tiles[cell] = turn(puzzle.tiles[cell], {"A": -1, "C": 1, "F": 2}[move])
    return puzzle.tiles


@pytest.mark.parametrize("size", ["5x5", "5x5w", "7x7b0.3", "13x11wb0.2", "25x25", "40x40w", "2x9"])
@pytest.mark.heavy
def test_we_solve_tathams_boards(size, tmp_path):
    for seed in range(3):
        game_id = tatham("--generate", "1", f"{size}#{seed}").strip()
        answer = net.solve(game_id)
        assert answer.solutions == 1
        assert tiles_of(answer.solution) == tathams_solution(game_id, tmp_path)
        assert read_id(game_id).game_id() == game_id


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
@pytest.mark.heavy
def test_tatham_solves_our_deals(wrap, grade, tmp_path):
    for number, size in enumerate([(4, 5), (7, 7), (7, 7), (12, 9), (25, 25)], 1):
        dealt = net.deal(*size, deal=number, wrap=wrap, grade=grade)
        assert tathams_solution(dealt.id, tmp_path) == tiles_of(dealt.solution)
