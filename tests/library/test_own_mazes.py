"""A programmer's own mazes, masks and routes."""

import json
import pickle
import random
import re
import warnings
from base64 import b64decode
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

import hedgerow
from hedgerow import HedgerowError, from_passages, from_recipe, from_tiles, generate, touching
from hedgerow.output.formats import FORMATS, ending_of

GRIDS = ["square", "hex", "triangle", "polar"]
PASSAGES = [(0, 1), (1, 2), (2, 5), (4, 5), (3, 4)]
SNAKE = from_passages(3, 2, PASSAGES)


def tiles(text):
    return [[int(letter == "#") for letter in row] for row in text.split()]


def route_points(svg):
    """In cells, for a maze of squares."""
    data = re.search(r'<path[^>]*class="route"[^>]*>', svg)[0]
    numbers = [int(one) // 20 for one in re.findall(r"-?\d+", re.search(r' d="(.*?)"', data)[1])]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


@pytest.mark.parametrize("grid", GRIDS)
def test_any_passages_come_back_from_a_recipe_a_file_and_a_pickle(grid, tmp_path):
    near, dice = touching(8, 8, grid=grid), random.Random(1)
    graph = nx.Graph(dict(enumerate(near)))
    assert all(graph.has_edge(*pair) for pair in generate(8, 8, grid=grid, braid=1).passages)
    given = [*nx.random_spanning_tree(graph, seed=1).edges, *dice.sample(list(graph.edges), 9)]
    maze = from_passages(8, 8, iter(given), grid=grid, start=3, end=[4, 20, 30])
    wanted = [tuple(sorted(pair)) for pair in given]
    assert list(maze.carving) == list(dict.fromkeys(wanted))
    lengths = nx.shortest_path_length(nx.Graph(given), 3)
    assert maze.difficulty["length"] == 1 + min(lengths[cell] for cell in (4, 20, 30))
    assert maze.solving("a-star").route[-1] in maze.exits
    maze.save(tmp_path / "m.json")
    link = f"https://a.example/#{maze.recipe.upper()}&title=Mine"
    for again in (
        from_recipe(link),
        hedgerow.load(tmp_path / "m.json"),
        pickle.loads(pickle.dumps(maze)),
    ):
        assert (set(again.passages), again.start, again.exits) == (set(wanted), 3, (4, 20, 30))


def test_passages_take_any_form():
    spots = [[SNAKE.position(cell) for cell in pair] for pair in PASSAGES]
    graph = nx.Graph(PASSAGES)
    forms = [spots, np.array(spots), np.array(PASSAGES, float), map(set, PASSAGES), graph.edges]
    for form in [*forms, nx.to_dict_of_lists(graph)]:
        assert from_passages(3, 2, form, start=np.int8(0), end=np.array([2, 1])) == SNAKE


@pytest.mark.parametrize(
    ("passages", "words"),
    [
        ([*PASSAGES, (2, 3)], r"cell 2 at \(2, 0\) and cell 3 at \(0, 1\), which do not touch"),
        ([(1, 1)], "do not touch"),
        (PASSAGES[:-1], r"to cell 3 at \(0, 1\): add"),
        ([(5, 6)], "cell 6, but the cells are 0 to 5"),
        ([(0, -1)], "cell -1"),
        ([((0, 1), (-1, 1))], r"\(-1, 1\), which is no cell"),
        ([(0, 1.5)], "1.5"),
        ([(0, 1, 2)], "two cells"),
        ([0, 1], "must be a list"),
        (None, "must be a list"),
    ],
)
def test_bad_passages_are_named(passages, words):
    with pytest.raises(HedgerowError, match=words):
        from_passages(3, 2, passages)


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        (SNAKE.recipe.replace("/1/", "/2/"), "no other sheet number"),
        (SNAKE.recipe + "/braid=1", "braid does not apply"),
        (SNAKE.recipe + "/start=random", "random"),
        (SNAKE.recipe[:-1], "copy the whole"),
        (SNAKE.recipe + "0", "copy the whole"),
        ("3x2/1/walls=00", "copy the whole"),
        ("3x2/1/walls=zz", "copy the whole"),
    ],
)
def test_nothing_else_in_a_recipe_varies_its_walls(recipe, words):
    with pytest.raises(HedgerowError, match=words):
        from_recipe(recipe)


def test_it_goes_into_every_format_and_its_foot_finds_no_other_maze(tmp_path):
    for name in FORMATS:
        SNAKE.save(tmp_path / f"m{ending_of(name)}")
    assert hedgerow.solve(tmp_path / "m.csv").steps == 6
    foot = (tmp_path / "m.txt").read_text().splitlines()[-1]
    assert foot == "Width 3, Height 2"
    with pytest.raises(HedgerowError):
        from_recipe(foot)


@pytest.mark.parametrize("options", [{}, {"shape": "heart"}, {"rooms": 2, "prune": 0.5}])
def test_our_tiles_and_our_json_without_its_recipe_give_the_same_maze(options, tmp_path):
    maze, path = generate(12, 12, sheet=3, end=["top", "bottom"], **options), tmp_path / "m.json"
    maze.save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"recipe": None, "solution": []}))
    for own in from_tiles(maze.tiles()), hedgerow.load(path):
        assert (set(own.passages), own.start, own.exits) == (
            set(maze.passages),
            maze.start,
            maze.exits,
        )


def test_json_without_a_recipe_loses_no_level(tmp_path):
    path = tmp_path / "m.json"
    path.write_text(json.dumps({"width": 3, "height": 2, "levels": 2, "passages": PASSAGES}))
    with pytest.raises(HedgerowError, match="levels"):
        hedgerow.load(path)


def test_a_maps_gaps_or_the_given_tiles_are_its_ends():
    closed = np.array(tiles("####### #.....# #####.# #.....# #######"), np.int8)
    assert from_tiles(closed) == SNAKE
    opened = closed.copy()
    opened[1, 6] = opened[3, 0] = 0
    maze = from_tiles(opened.astype(bool))
    assert maze == from_tiles(closed, start=(6, 1), end=(0, 3))
    assert "/start=2,0,right/end=0,1,left/" in maze.recipe
    assert from_tiles(opened, start=(0, 3)).solution == maze.solution[::-1]


def test_a_map_that_is_no_lattice_has_a_cell_for_each_floor_tile():
    maze = from_tiles(tiles("#.#### #...## ##...# ####.#"))
    assert (maze.cells, len(maze.passages)) == (8, 8)
    assert [maze.position(cell) for cell in (maze.start, maze.end)] == [(1, 0), (4, 3)]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (tiles("##### #.#.# ##### #...# #####"), r"floor at \(1, 1\) to that at \(3, 1\)"),
        (1 - SNAKE.tiles().to_numpy(), "walls are 0"),
        ([[1, 0], [1]], "row 1"),
        ([[1, 255]], r"255 at \(1, 0\)"),
        (np.zeros((3, 3, 3)), "shape"),
        ([], "empty"),
        ([[1, 1]], "no room"),
    ],
)
def test_a_bad_map_is_named(rows, words):
    with pytest.raises(HedgerowError, match=words):
        from_tiles(rows)


def test_a_mask_may_be_an_array(tmp_path):
    (tmp_path / "m.txt").write_text("###.\n#.##\n....")
    rows = tiles("###. #.## ....")
    maze = generate(mask=tmp_path / "m.txt", sheet=1)
    assert generate(mask=rows, sheet=1) == generate(mask=np.array(rows, bool), sheet=1) == maze
    maze.save(tmp_path / "sheet.txt")
    foot = (tmp_path / "sheet.txt").read_text().splitlines()[-1]
    assert from_recipe(foot, mask=rows) == maze
    with pytest.raises(HedgerowError, match="True for inside"):
        generate(mask=255 * np.array(rows))


def test_a_route_is_drawn_as_it_went_and_is_called_no_solution():
    svg = SNAKE.to_svg(route=[1, (2, 0), 2, 5, 4, 5, 2], title="Trail", style="rounded")
    assert route_points(svg) == [(1, 0), (2, 0), (2, 1), (1, 1), (2, 1), (2, 0)]
    assert "Solution" not in svg
    assert "Solution" in SNAKE.to_svg(solution=True, title="Trail")


@pytest.mark.parametrize(
    ("name", "keywords", "words"),
    [
        ("m.png", {"route": [0, 3]}, r"route\[1\] goes from cell 0 .* no passage"),
        ("m.png", {"route": [0, 9]}, "cell 9"),
        ("m.png", {"route": []}, "empty"),
        ("m.png", {"route": [0], "solution": True}, "not both"),
        ("m.json", {"route": [0]}, "json cannot show a route"),
        ("m.png", {"seed": 1}, "sheet"),
    ],
)
def test_a_bad_route_writes_nothing(name, keywords, words, tmp_path):
    with pytest.raises(HedgerowError, match=words):
        SNAKE.save(tmp_path / name, **keywords)
    assert not list(tmp_path.iterdir())


def test_the_habits_of_other_libraries_are_answered():
    for name in ("generate", "stream", "book", "from_recipe", "from_passages", "from_tiles"):
        with pytest.raises(HedgerowError, match="give sheet"):
            getattr(hedgerow, name)(seed=1)
    with pytest.raises(HedgerowError, match="from_passages"):
        generate(algorithm=lambda grid: [])


def test_a_notebook_shows_routes_and_books():
    assert SNAKE.solution._repr_svg_() == SNAKE.to_svg(solution=True)
    assert route_points(SNAKE.solve(1, 4)._repr_svg_()) == [(1, 0), (2, 0), (2, 1), (1, 1)]
    assert type(pickle.loads(pickle.dumps(SNAKE.solution))) is tuple
    book = hedgerow.book(pack="a4", chapters=[{"mazes": [SNAKE.recipe]}])
    assert book.mazes == (SNAKE,)
    (picture,) = ElementTree.fromstring(book._repr_html_()).iter("img")
    assert b'class="walls"' in b64decode(picture.get("src").split(",")[1])


@pytest.mark.parametrize("keys", [{"pack": "a4"}, {}])
def test_a_book_keeps_it_until_a_swap_puts_an_ordinary_maze_in_its_place(keys, tmp_path):
    own = [from_passages(9, 9, generate(9, 9, sheet=at).passages) for at in (1, 2)]
    chapters = [{"mazes": [one.recipe for one in own]}]
    book = hedgerow.book(sheet=1, chapters=chapters, **keys)
    with warnings.catch_warnings(action="ignore"):  # It is too thin for a printer.
        book.save_spec(tmp_path / "book.toml")
    assert list(hedgerow.book(tmp_path / "book.toml").mazes) == own
    kept, other = hedgerow.book(tmp_path / "book.toml", swaps=[2]).mazes
    assert kept == own[0]
    assert other == generate(9, 9, sheet=other.sheet)
    assert other.passages != own[1].passages


def test_the_game_names_its_own_word_for_a_seed():
    with pytest.raises(hedgerow.HedgerowError, match=r"no seed.*give it as deal"):
        hedgerow.net.deal(seed=1)
