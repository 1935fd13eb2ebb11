"""A saved spec of version 1 gives the mazes and the pairs that release 1.1.0 gave it."""

import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from hedgerow import HedgerowError
from hedgerow.engine.book.interior import in_turn
from hedgerow.engine.book.reading import read_spec
from hedgerow.engine.book.version1 import migrated
from hedgerow.library.pictures import read_for_press

RELEASED = Path(__file__).parents[2] / "released"
# Each maze is its recipe, and then its pair if it has one.
PINS = list(map(json.loads, (RELEASED / "books-with-pairs.jsonl").read_bytes().splitlines()))
CORNERS = {
    "1.png": [(10, 250), (190, 250), (100, 10)],
    "2.png": [(10, 130), (100, 10), (190, 130), (100, 250)],
}


def stencils_of(folder):
    assert folder == "own"
    found = []
    for name, corners in CORNERS.items():
        image, file = Image.new("RGB", (200, 260), "white"), io.BytesIO()
        ImageDraw.Draw(image).polygon(corners, fill="navy")
        image.save(file, "PNG")
        found.append((name, read_for_press(file.getvalue(), image.size)[0]))
    return found


def migrate(keys):
    top, chapters = read_spec({"sheet": 1} | keys, lambda _, value: value)
    top.pop("version", None)
    return migrated(top, chapters, stencils_of, in_turn)


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: str(pin["keys"]["sheet"]))
def test_it_gives_the_released_mazes_and_pairs(pin):
    top, chapters = migrate(pin["keys"])
    mazes = [maze for chapter in chapters or [top] for maze in chapter["mazes"]]
    listed = [f"{maze['recipe']} {maze.get('pair', '')}".strip() for maze in mazes]
    # A rim is how a picture's edge is drawn, which no release had. It changes no wall.
    assert [re.sub(r"/rim=\w+", "", text) for text in listed] == pin["mazes"]


def test_stages_are_written_out_and_only_count_and_swaps_go():
    keys = {"theme": "plain", "grids": ["hex"], "title": "Hives"}
    top, chapters = migrate(keys | {"count": 25, "swaps": [3]})
    assert top == keys | {"sheet": 1}
    assert [(len(one.pop("mazes")), one) for one in chapters] == [
        (8, {"stage": 1}),
        (8, {"stage": 2}),
        (9, {"stage": 3}),
    ]


def test_a_chapter_keeps_its_keys_and_names_its_pictures():
    own = {"title": "Mine", "lines": "Go", "pictures": "own"}
    keys = {"theme": "sea", "pack": "a4", "pages": 6}
    top, (first, rest) = migrate(keys | {"chapter": [own | {"count": 3}, {}]})
    assert top == keys | {"sheet": 1}
    assert [maze["picture"] for maze in first.pop("mazes")] == ["1.png", "2.png", "1.png"]
    assert first == own
    assert [sorted(maze) for maze in rest["mazes"]] == [["pair", "recipe"]]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, "no length"),
        ({"count": 30, "pages": 40}, "no length"),
        ({"count": 30, "chapter": [{"count": 20}]}, "no length"),
        ({"pages": 99_999, "pack": "a4"}, "no length"),
        ({"count": 1000}, "1254 pages"),
        ({"count": 30, "swaps": [31]}, "swaps"),
        ({"count": 1, "pack": "a5", "sizes": "20x20", "ages": "4-6"}, "too fine"),
        ({"count": 1, "pack": "a5", "sizes": "40x40", "theme": "sea"}, "too fine"),
        ({"count": 9, "pack": "a4", "sizes": "2x2"}, "too few different"),
    ],
)
def test_a_spec_that_never_gave_a_book_is_refused(keys, cause):
    with pytest.raises(HedgerowError, match=cause):
        migrate(keys)
