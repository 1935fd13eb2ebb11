"""Random openings are any different cells, follow from the sheet number, and move no passage."""

from collections import Counter

import pytest
from maze_checks import GRIDS, check

import hedgerow
from hedgerow.engine.maze.making import Ground
from hedgerow.engine.maze.parse import read_recipe


def test_every_pair_of_cells_is_as_likely_on_one_ground():
    ground = Ground(read_recipe("3x2/1/start=random"))
    mazes = [ground.maze(read_recipe(f"3x2/{sheet}/start=random")) for sheet in range(1, 1501)]
    pairs = Counter((maze.start, maze.end) for maze in mazes)
    assert set(pairs) == {(a, b) for a in range(6) for b in range(6) if a != b}
    assert sum((count - 50) ** 2 / 50 for count in pairs.values()) < 58  # Chi squared, at 0.1%.
    again = hedgerow.generate(3, 2, sheet=1500, start="random", end="random")
    assert (again.start, again.end) == (mazes[-1].start, mazes[-1].end)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("levels", [1, 3])
def test_the_passages_stay(grid, levels):
    kind = {"grid": grid, "levels": levels, "weave": int(grid == "hex"), "braid": 0.2, "sheet": 5}
    usual = hedgerow.generate(8, 8, **kind)
    for start, end in (("random", None), (None, "random"), ("random", ["random"] * 3)):
        maze = hedgerow.generate(8, 8, start=start, end=end, **kind)
        check(maze)
        assert maze.passages == usual.passages
        assert len(set(maze.exits) - set(maze.bridges)) == (3 if start and end else 1)


@pytest.mark.parametrize("kind", ["designed", "designed/levels=2", "shape=heart", "challenge=2"])
@pytest.mark.parametrize("end", ["random", "farthest", "random+top"])
def test_they_go_with_other_kinds(kind, end):
    check(hedgerow.from_recipe(f"9x9/3/{kind}/start=random/end={end}"))


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ("2x1/1/start=random/end=random+random", "too few cells"),
        ("5x5/1/start=random/end=top+left+2,0", "^end 2,0 and end top fall on one cell"),
        ("40x40/1/shape=heart/hidden/start=random", "hidden picture"),
        ("20x20/1/lines=1/end=random/text=ab", "through a name"),
    ],
)
def test_refusals(recipe, words):
    with pytest.raises(hedgerow.HedgerowError, match=words):
        hedgerow.from_recipe(recipe)
