"""The choice of a book's mazes, held against a count that shares no code with the engine."""

import statistics
from itertools import combinations, pairwise

import pytest
from cases import further
from checks import call

import hedgerow
from hedgerow.engine.book.interior import Interior
from hedgerow.engine.book.planning.bodies import BODIES, CELLS
from hedgerow.engine.book.planning.casting import shapes_for
from hedgerow.engine.book.planning.kinds import Kind
from hedgerow.engine.book.planning.room import Room
from hedgerow.engine.book.spec import Book, Chapter
from hedgerow.engine.draw.style import THEME_NAMES
from hedgerow.engine.grids.outlines import SHAPE_NAMES
from hedgerow.engine.grids.outlines.catalogue import ENTRIES


def reach(maze):
    """The route's cells, and those of each wrong branch to a depth of 20."""
    ways = {}
    for a, b in maze.passages:
        ways.setdefault(a, []).append(b)
        ways.setdefault(b, []).append(a)
    seen, total = set(maze.solution), len(maze.solution)
    branches = [[way] for cell in maze.solution for way in ways[cell] if way not in seen]
    seen.update(front[0] for front in branches)
    for _ in range(20):
        total += len(branches)
        fronts = [{way for cell in front for way in ways[cell]} for front in branches]
        branches = []
        for front in fronts:
            branches += [front - seen] if front - seen else []
            seen |= front
    return total


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(one) + ordered.count(one) / 2 for one in values]


def dots(made):
    return [entry.dots for entry in made._edition.interior.entries]


@pytest.mark.parametrize(
    "keys",
    [
        {"theme": "animals", "ages": "4-8", "count": 30},
        {"theme": "plain", "count": 24, "trim": "6x9"},
        *further(
            *({"theme": theme, "count": 60} for theme in THEME_NAMES),
            {"theme": "plain", "count": 40, "challenge": 5},
            {"theme": "sea", "ages": "9-12", "count": 100},
        ),
    ],
    ids=str,
)
def test_a_book_rises_and_its_dots_say_so(keys):
    made = hedgerow.book(sheet=4821, **keys)
    reaches = list(map(reach, made.mazes))
    assert statistics.correlation(range(len(reaches)), ranks(reaches)) >= 0.9
    assert all(3 * later >= 2 * one for one, later in pairwise(reaches))
    hardnesses = [maze.difficulty["hardness"] for maze in made.mazes]
    assert hardnesses == sorted(hardnesses)
    assert dots(made) == sorted(dots(made))
    assert set(dots(made)) == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("theme", ["dinosaurs", *further("animals", "space", "food")])
def test_a_childs_book_has_scenes_from_the_first_and_no_route_twice(theme):
    mazes = hedgerow.book(theme=theme, ages="4-6", count=20, sheet=2).mazes
    has_roads = ["/scene" in maze.recipe and "shape=" not in maze.recipe for maze in mazes]
    assert has_roads[0]
    assert min(sum(has_roads[:10]) / 10, sum(has_roads) / 20) >= 0.4
    for kind in ("rings/", "shape=", "task=collect", "task=avoid"):
        assert any(kind in maze.recipe for maze in mazes), kind
    for one, other in combinations(mazes, 2):
        if one.grid == other.grid and max(one.cells, other.cells) < 2 * min(one.cells, other.cells):
            a, b = (set(map(maze.position, maze.solution)) for maze in (one, other))
            assert 5 * len(a & b) < 4 * min(len(a), len(b))


@pytest.mark.parametrize(
    ("ages", "trim"), [("3-5", "6x9"), *further(("2-4", "8.5x11"), ("3", "8.5x11"), ("3-5", "5x8"))]
)
def test_the_youngest_get_scenes_from_the_first_too(ages, trim):
    mazes = hedgerow.book(theme="vehicles", ages=ages, trim=trim, count=20, sheet=4242).mazes
    has_scene = ["/scene" in maze.recipe for maze in mazes]
    assert has_scene[0]
    assert sum(has_scene[:10]) >= 4
    assert sum(has_scene) >= 8


def test_a_pair_stands_beside_a_wide_maze_and_arabic_starts_on_the_right():
    made = hedgerow.book(theme="sea", per_page=2, language="ar", count=22, sheet=1)
    walled = [
        maze.recipe
        for maze in made.mazes
        if "/scene" not in maze.recipe and "task" not in maze.recipe
    ]
    assert walled
    assert all("/start=right" in recipe for recipe in walled)


def test_hard_mazes_are_hard_from_the_first():
    def hardnesses(**keys):
        made = hedgerow.book(theme="plain", count=14, trim="5x8", sheet=1, **keys)
        return [maze.difficulty["hardness"] for maze in made.mazes]

    assert min(hardnesses(challenge=5)) > hardnesses()[4]


def test_a_hidden_picture_comes_early():
    recipes = [maze.recipe for maze in hedgerow.book(theme="plain", count=30, sheet=1).mazes]
    assert [at < 12 for at, recipe in enumerate(recipes) if "hidden" in recipe] == [True]


def test_hardness_rises_with_the_challenge_of_a_designed_maze():
    def usual(challenge):
        mazes = [
            hedgerow.generate(algorithm="designed", challenge=challenge, sheet=sheet)
            for sheet in range(1, 41)
        ]
        return statistics.mean(maze.difficulty["hardness"] for maze in mazes)

    assert all(a < b for a, b in pairwise(map(usual, range(1, 6))))
    maze = hedgerow.generate(sheet=3)
    assert (
        f"Hardness {maze.difficulty['hardness']}:" in call("maze", "--sheet", 3, "--stats").stderr
    )


def test_a_workbook_goes_table_by_table_and_then_mixes_them():
    mazes = hedgerow.book(task="times:2-5", ages="7-9", count=15, sheet=1).mazes
    tables = [maze.recipe.split("times:")[1] for maze in mazes]
    assert tables == [*"222555333444", *["2,3,4,5"] * 3]
    hardnesses = [maze.difficulty["hardness"] for maze in mazes]
    assert hardnesses[1:] == sorted(hardnesses[1:])
    assert hardnesses[-1] > 1.5 * hardnesses[0]


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_each_themes_shapes_exist(theme):
    assert set(shapes_for(Chapter({"theme": theme}))) <= set(ENTRIES)


@pytest.mark.parametrize(
    "theme", ["dinosaurs", *further(*sorted(set(THEME_NAMES) - {"dinosaurs"}))]
)
def test_the_figures_for_casting_are_those_of_the_bodies(theme):
    book = Book({"theme": theme, "count": 24, "sheet": 1}, [])
    room = Room(book, book.chapters[0], Interior(book).frames)
    for shape in set(shapes_for(book.chapters[0])) - {*SHAPE_NAMES, "key", "anchor"}:
        kind = Kind(scene=True, shape=shape)
        least = round(room.cells_of(kind, room.size_of(kind, 24)))
        assert BODIES[shape] == [least, *room.size_of(kind, CELLS)], shape
