"""What a release stored still opens. The files in released/ are added to, and never changed."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from book_checks import Book
from checks import call
from contestants import Clock, Contestant
from fastapi.testclient import TestClient
from net_checks import Puzzle, turn
from playwright.sync_api import expect

import hedgerow
from hedgerow.rankings.database import Database
from hedgerow.server.api import create_api

RELEASED = Path(__file__).parent / "released"


def sample(name):
    return json.loads((RELEASED / name).read_bytes())


@pytest.mark.parametrize("name", ["maze-plain.json", "maze-fancy.json", "maze-dungeon.json"])
def test_a_maze_file(name):
    maze, data = hedgerow.load(RELEASED / name), sample(name)
    assert (maze.recipe, list(maze.solution)) == (data["recipe"], data["solution"])


def test_data_sets(tmp_path):
    for name in ("mazes.jsonl", "mazes.npz"):
        call(
            "maze",
            "--recipe",
            "3x2/1/start=random",
            "--count",
            20,
            "--distinct",
            "-o",
            tmp_path / name,
        )
    old, new = (
        (folder / "mazes.jsonl").read_text().splitlines() for folder in (RELEASED, tmp_path)
    )
    for before, now in zip(old, new, strict=True):
        assert json.loads(before).items() <= json.loads(now).items()
    with np.load(RELEASED / "mazes.npz") as old, np.load(tmp_path / "mazes.npz") as new:
        assert len(old) == 7
        for name, array in old.items():
            np.testing.assert_array_equal(new[name], array, strict=True)


def test_deals():
    for line in (RELEASED / "deals.jsonl").read_text().splitlines():
        dealt = json.loads(line)
        assert vars(hedgerow.net.deal(5, 4, deal=dealt["deal"], wrap=True)) == dealt
        assert hedgerow.net.solve(dealt["id"]).solution == dealt["solution"]


def test_words_and_a_book_spec(tmp_path):
    recipes = sample("recipes.json")
    for word, recipe in recipes["words"].items():
        assert hedgerow.generate(text=word, sheet=1, size="easy").recipe == recipe
    book = Book(tmp_path, RELEASED / "book.toml")
    assert [row["recipe"] for row in book.rows] == recipes["book"]


def test_a_database(tmp_path):
    path, known, clock = str(tmp_path / "old.sqlite"), sample("rankings.json"), Clock()
    with closing(sqlite3.connect(path)) as old:
        old.executescript((RELEASED / "rankings.sql").read_text(encoding="utf-8"))
    with (
        closing(Database(path)) as database,
        TestClient(create_api(database, rates=0, clock=clock)) as client,
    ):
        player = Contestant(client, "Newcomer", clock)
        player.play(50)
        player.token = known["token"]
        assert [list(line) for line in player.table()] == [*known["table"], [3, "Newcomer", 50_000]]
        assert player.play(20)["place"] == 1


@pytest.mark.parametrize("way", ["import", "storage"])
def test_a_players_progress(play, way):
    player = play()
    if way == "import":
        player.press("Menu")
        player.page.set_input_files("#import-file", RELEASED / "progress.json")
    else:
        saved = sample("progress.json")
        stored = {
            f"hedgerow.{name}": json.dumps({"version": 1, "value": saved[name]})
            for name in ("games", "records", "settings")
        }
        player.page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        player.page.reload()
        player.expect_ready()
        player.press("Menu")
    expect(player.page.locator("#bests tbody")).to_contain_text("3×3")
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")
    first, *rest = Puzzle(hedgerow.net.deal(3, 3, deal=2).id).tiles
    player.expect_tiles([turn(first), *rest])
