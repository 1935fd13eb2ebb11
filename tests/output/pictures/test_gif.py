"""Animations, as Pillow reads them."""

import zipfile

import pytest
from checks import call
from PIL import Image, ImageSequence

import hedgerow

ROUTE, EARTH, VISITED = (0xE8, 0x47, 0x2B), (0xC9, 0xB9, 0x9B), (0xA8, 0xD2, 0xF5)
MAZE = hedgerow.generate(4, 3, sheet=2)
CIRCLING = "10x14/3/braid=1/start=centre"


def frames(path):
    """For each frame, how many pixels have each colour, and how long it shows."""
    with Image.open(path) as gif:
        assert (gif.format, gif.info["loop"]) == ("GIF", 0)
        return [
            ({rgb: n for n, rgb in one.convert("RGB").getcolors()}, one.info["duration"])
            for one in ImageSequence.Iterator(gif)
        ]


def areas(path, colour):
    """In thousands of pixels, so that an icon's or an edge's few do not count."""
    return [counts.get(colour, 0) // 1000 for counts, _ in frames(path)]


def test_the_carving_takes_the_earth_away_a_passage_at_a_time(tmp_path):
    MAZE.save(tmp_path / "a.gif")
    earth = areas(tmp_path / "a.gif", EARTH)
    assert len(earth) == len(MAZE.carving) + 1
    assert earth == sorted(set(earth), reverse=True)
    assert (earth[-1], areas(tmp_path / "a.gif", ROUTE)[-1]) == (0, 0)


def test_a_search_spreads_and_rests_on_its_route_with_the_same_bytes_each_time(tmp_path):
    path = tmp_path / "a.gif"
    MAZE.save(path, solver="a-star")
    visited, times = areas(path, VISITED), [time for _, time in frames(path)]
    assert len(visited) == MAZE.solving("a-star").visited + 1
    assert visited == sorted(visited)
    assert visited[0] == 0 < visited[-1]
    assert areas(path, ROUTE)[-1] > 0
    assert times[-1] >= 10 * max(times[:-1])
    other = tmp_path / "b.gif"
    assert call("maze", "--recipe", MAZE.recipe, "--solver", "a*", "-o", other).returncode == 0
    assert other.read_bytes() == path.read_bytes()


@pytest.mark.heavy
def test_a_follower_that_circles_has_no_route_and_gives_its_reason(tmp_path):
    flags = ["--solver", "wall-follower", "-o", tmp_path / "a.gif"]
    assert "passes no exit" not in call("maze", "--recipe", MAZE.recipe, *flags).stderr
    assert "passes no exit" in call("maze", "--recipe", CIRCLING, *flags).stderr
    assert areas(tmp_path / "a.gif", ROUTE)[-1] == 0


def test_a_solution_is_the_animation_that_ends_on_the_route(tmp_path):
    flags = ["maze", "--size", "2x2", "--solver", "bfs"]
    assert call(*flags, "-o", tmp_path / "a.gif", "--solution", tmp_path / "b.gif").returncode == 0
    assert call(*flags, "--count", 1, "--format", "gif", "-o", tmp_path / "a.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.namelist() == ["maze-001.gif", "index.csv"]
        archive.extractall(tmp_path)
    names = ["a.gif", "b.gif", "maze-001.gif"]
    assert [areas(tmp_path / name, ROUTE)[-1] > 0 for name in names] == [False, True, True]


@pytest.mark.parametrize(
    "recipe", ["1x2/1", "2rings/1/levels=2", "4x4/1/hex/weave=1", "6x6/1/shape=heart"]
)
@pytest.mark.heavy
def test_other_kinds_with_looks(recipe, tmp_path):
    maze = hedgerow.from_recipe(recipe)
    maze.save(tmp_path / "a.gif", solver="dead-end-filling", title="متاهة", background="#fff8e0")
    counts, _ = frames(tmp_path / "a.gif")[-1]
    assert max(counts, key=counts.get) == (0xFF, 0xF8, 0xE0)
    assert ROUTE in counts


@pytest.mark.parametrize(
    ("name", "look", "words"),
    [
        ("a.gif", {"heat_map": True}, "heat map does not apply to gif"),
        ("a.gif", {"style": "corridor"}, "style does not apply to gif"),
        ("a.gif", {"qr": True}, "qr does not apply to gif"),
        ("a.gif", {"paper": "a4"}, "paper does not apply to gif"),
        ("a.gif", {"solver": "best"}, "a-star"),
        ("a.png", {"solver": "a-star"}, "solver does not apply to png: leave it out, or write gif"),
    ],
)
def test_what_cannot_be_shown_is_refused_by_name(name, look, words, tmp_path):
    with pytest.raises(hedgerow.HedgerowError, match=words):
        MAZE.save(tmp_path / name, **look)


def test_the_limit(tmp_path):
    with pytest.raises(hedgerow.HedgerowError, match=r"101x100 is too large for gif.*10,000"):
        hedgerow.generate(101, 100).save(tmp_path / "a.gif")
